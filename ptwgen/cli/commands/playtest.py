"""`ptwgen map playtest` and `map balance`: the computer plays a map against itself."""

import secrets
from pathlib import Path

import click

from ptwgen.cli import options, output
from ptwgen.cli.progress import Progress
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.players import DEFAULT_LEVEL, LEVELS, Level

_GAMES = click.IntRange(1, 100_000)
_level = click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default=DEFAULT_LEVEL,
    show_default=True,
    help="How well the computer plays. hard is much slower.",
)


def _picture(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise click.BadParameter(f"{quoted(path.name)} must end in .png, .svg or .pdf")
    return path


def _or_any(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


@click.command()
@click.argument("ref", metavar="MAP")
@click.option(
    "--games",
    type=_GAMES,
    metavar="N",
    default=100,
    help="Other sides start half as many again, to measure the first player's edge.  "
    "[default: 100]",
)
@_level
@click.option(
    "--strategies",
    is_flag=True,
    help="Also play N games with each single-unit army and simple plan.",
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
    level: Level,
    strategies: bool,
    seed: int | None,
    units: tuple[str, ...],
    house: tuple[str, ...],
    heat_map: Path | None,
    as_json: bool,
) -> None:
    """Have the computer play a map against itself, on every core.

    The same seed gives the same report.
    """
    from ptwgen import catalog
    from ptwgen.cli.playtest_text import print_report
    from ptwgen.designer.playtest import playtest as play

    board = catalog.load_map(ref, units, house)
    with Progress() as bar:
        report = play(
            board,
            games,
            _or_any(seed),
            level=level,
            strategies=strategies,
            progress=lambda done, of: bar("Playing", min(done, of - 1), of),
        )
    if not as_json:
        print_report(report)
    if heat_map:
        from ptwgen.kit import export_heat_map

        try:
            export_heat_map(report, heat_map)
        except InputError as error:
            output.print_errors(error.faults, as_json, **report.as_json())
            raise click.exceptions.Exit(output.BAD_INPUT) from None
        click.echo(f"Wrote {click.format_filename(heat_map)}", err=as_json)
    if as_json:
        output.print_json(report.as_json())
