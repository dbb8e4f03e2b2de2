"""`ptwgen map playtest`: the computer plays a map against itself, and says what it found."""

import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ptwgen.cli import options, output
from ptwgen.cli.progress import Progress
from ptwgen.core.cells import Cell, column_name
from ptwgen.core.errors import InputError, quoted, visible
from ptwgen.core.sides import SIDES
from ptwgen.core.words import counted

if TYPE_CHECKING:
    from ptwgen.ptw.design.playtest_report import Report

MOST_GAMES = 100_000
# Characters 1 to 9 say it all. These backgrounds, of a terminal's 256 colours, only repeat it.
_GLOW = (230, 229, 228, 221, 220, 214, 208, 202, 166)
_GROUND = {"lake": ("~", "cyan"), "forest": ("^", "green")}


def _picture(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise click.BadParameter(f"{quoted(path.name)} must end in .png, .svg or .pdf")
    return path


@click.command()
@click.argument("ref", metavar="MAP")
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    metavar="N",
    default=100,
    help="Half as many again are played with blue starting, to measure the first player's edge.  "
    "[default: 100]",
)
@options.seed
@options.units
@options.house
@click.option(
    "--heat-map",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_picture,
    help="Also draw the fighting on the board's art: .png, .svg or .pdf.",
)
@options.as_json
def playtest(
    ref: str,
    games: int,
    seed: int | None,
    units: tuple[str, ...],
    house: tuple[str, ...],
    heat_map: Path | None,
    as_json: bool,
) -> None:
    """Have the computer play a PTW map against itself, on every core.

    The same seed gives the same report.
    """
    from ptwgen import catalog
    from ptwgen.ptw.design.playtest import playtest as play

    board = catalog.load_map(ref, units, house)
    if not isinstance(board, catalog.SquareMap):
        raise InputError(
            f"{quoted(board.name)} is a Pocket-Tactics map, and the computer plays only PTW maps"
        )
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    with Progress() as bar:
        report = play(
            board, games, seed, progress=lambda done, of: bar("Playing", min(done, of - 1), of)
        )
    if not as_json:
        _print(report)
    if heat_map:
        from ptwgen.kit import export_heat_map

        export_heat_map(report, heat_map)
        click.echo(f"Wrote {click.format_filename(heat_map)}", err=as_json)
    if as_json:
        output.print_json(report.as_json())


def _print(report: "Report") -> None:
    title = f"{report.board.name}: {counted(report.games, 'game')}, seed {report.seed}"
    click.secho(visible(title), bold=True)
    output.say(report.verdict)
    for section in (_results, _locations, _units, _heat):
        if lines := list(section(report)):
            click.echo("\n".join(["", *lines]))


def _results(report: "Report") -> Iterator[str]:
    from ptwgen.ptw.bot.match import round_limit

    if red := report.red_share:
        blue = (1 - red.value, 1 - red.high, 1 - red.low)
        for side, (value, low, high) in zip(SIDES, (red, blue), strict=True):
            share = f"{value:.0%}; 95% interval {low:.0%} to {high:.0%}"
            yield _fact(f"{side.title()} wins", f"{report.wins(side):,} ({share})")
    stopped = f", given up after {round_limit(report.board)} rounds" * bool(report.wins(None))
    yield _fact("Unfinished", f"{report.wins(None):,}{stopped}")
    if edge := report.first_player_edge:
        points, least, most = (f"{round(100 * it):+}" for it in edge)
        yield _fact("First player's edge", f"{points} points (95% interval {least} to {most}),")
        yield _fact("", f"counting {counted(len(report.swapped), 'more game')} that blue started")
    if rounds := report.rounds:
        yield _fact("Rounds", f"median {report.median_rounds}, from {rounds[0]} to {rounds[-1]}")


def _fact(label: str, text: str) -> str:
    return f"{label:21}{text}"


def _locations(report: "Report") -> list[str]:
    rows = []
    for it in report.board.locations:
        red, blue = (report.held(it.name, side) for side in SIDES)
        rows.append(
            [it.name, str(it.value), *(f"{x:.0%}" for x in (red, blue, abs(1 - red - blue)))]
        )
    return _table(["Turns held", "Value", "Red", "Blue", "Nobody"], rows) if rows else []


def _units(report: "Report") -> Iterator[str]:
    from ptwgen.ptw.design.playtest_report import SURE

    rows = [
        [
            name,
            *(f"{report.bought(name, side):.1f}" for side in SIDES),
            str(report.needed(name)),
            str(report.printed[name]),
        ]
        for name in report.board.unit
    ]
    yield from _table(["Bought in a game", "Red", "Blue", "Tokens needed", "Printed"], rows)
    enough = report.enough_tokens or 0
    advice = "To print more, give a unit a `count`." * (enough < SURE)
    for line in (
        "Needed: enough of that unit for either side in 95% of games.",
        f"The printed tokens were enough for {int(100 * enough + 1e-9)}% of games. {advice}",
    ):
        yield output.wrapped(line.rstrip())


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [headings, *([visible(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
        for name, *rest in cells
    ]
    return [click.style(lines[0], bold=True), *lines[1:]]


def _heat(report: "Report") -> Iterator[str]:
    board, levels = report.board, report.heat_levels(len(_GLOW))
    if not levels:
        yield "No token was ever fired at."
        return
    hottest = max(report.heat, key=report.heat.__getitem__)
    yield click.style("Where the fighting was", bold=True)
    width = 3 if board.columns <= 24 else 2 if board.columns <= 26 else 1
    names = "".join(f"{column_name(col)[-1]:^{width}}" for col in range(board.columns))
    yield click.style(f"    {names}".rstrip(), dim=True)
    for row in range(board.rows):
        squares = (_square(report, Cell(row, col), levels, width) for col in range(board.columns))
        yield click.style(f"{row + 1:>3} ", dim=True) + "".join(squares).rstrip()
    yield f"1 to 9: shots at tokens there, up to {report.heat[hottest]:.1f} a game on {hottest}."
    yield "R, B: the bases.  Never fired at: . open  ^ forest  ~ lake"


def _square(report: "Report", square: Cell, levels: dict[Cell, int], width: int) -> str:
    if side := report.board.bases.get(square):
        return click.style(f"{side[0].upper():^{width}}", fg="bright_white", bg=side, bold=True)
    if level := levels.get(square):
        return click.style(f"{level:^{width}}", fg=16, bg=_GLOW[level - 1])
    glyph, color = _GROUND.get(report.board.terrain[square], (".", None))
    return click.style(f"{glyph:^{width}}", fg=color, dim=not color)
