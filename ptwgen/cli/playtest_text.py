"""What a playtest or a search for fair funds found, for a terminal."""

from collections.abc import Iterator, Sequence
from math import ceil

import click

from ptwgen.cli import output
from ptwgen.core.cells import Cell, column_name
from ptwgen.core.errors import visible
from ptwgen.core.victory import names_of
from ptwgen.core.words import counted, sentence
from ptwgen.designer.balance import Balance
from ptwgen.designer.report import Report
from ptwgen.designer.shares import SURE, Estimate, percentages

# Characters 1 to 9 say it all. These backgrounds, of a terminal's 256 colours, only repeat it.
_GLOW = (230, 229, 228, 221, 220, 214, 208, 202, 166)
_BASES = "#@%&"  # In turn order. Letters would be taken for terrain.


def print_report(report: Report) -> None:
    _title(report)
    verdicts = report.verdict, *report.strategy_verdicts, report.snowball_verdict
    for line in (*verdicts, *report.caveats):
        if line:
            output.say(line)
    for section in (_results, _strategies, _snowballs, _locations, _units, _heat):
        if lines := list(section(report)):
            click.echo("\n".join(["", *lines]))


def print_balance(found: Balance) -> None:
    _title(found.after)
    output.say("\n".join([found.verdict, *found.lopsided]))
    for heading, report in ("As it was", found.before), ("On fresh seeds", found.after):
        if lines := _aligned(list(_wins(report))):
            click.secho(f"\n{heading}, in {counted(report.games, 'game')}", bold=True)
            click.echo("\n".join(lines))


def _title(report: Report) -> None:
    games = counted(report.games, "game")
    title = f"{report.board.name}: {games}, seed {report.seed}, level {report.level}"
    click.secho(visible(title), bold=True)


def _interval(share: Estimate) -> str:
    return f"{share.low:.0%} to {share.high:.0%}"


def _wins(report: Report) -> Iterator[tuple[str, str]]:
    if not report.shares:
        return
    playing = report.board.teams
    wins = [report.wins(team[0]) for team in playing]
    for team, won, percent in zip(playing, wins, percentages(wins), strict=True):
        who = sentence(names_of(report.board, team))
        label = f"{who} wins" if len(team) == 1 else f"{who} win"
        yield label, f"{won:,} ({percent}%; 95% interval {_interval(report.shares[team[0]])})"


def _results(report: Report) -> list[str]:
    facts = list(_wins(report))
    if report.draws:
        facts.append(("Drawn", f"{report.draws:,}"))
    given_up = f"{report.unfinished:,}, given up after {report.round_limit} rounds"
    facts.append(("Unfinished", given_up if report.unfinished else "0"))
    if edge := report.first_player_edge:
        points, least, most = (f"{round(100 * it):+}" for it in edge)
        extra = counted(report.swapped_games, "more game")
        facts.append(("First player's edge", f"{points} points (95% interval {least} to {most}),"))
        facts.append(("", f"counting {extra} that another side started"))
    if rounds := report.rounds:
        facts.append(("Rounds", f"median {report.median_rounds}, from {rounds[0]} to {rounds[-1]}"))
    return _aligned(facts)


def _aligned(facts: Sequence[tuple[str, str]]) -> list[str]:
    width = max((len(label) for label, _ in facts), default=0)
    return [visible(f"{label:{width}}  {text}") for label, text in facts]


def _strategies(report: Report) -> list[str]:
    rows = [
        [it.name, f"{it.share.value:.0%}", _interval(it.share)] for it in report.trials if it.share
    ]
    return _table([f"Against {report.level}", "Wins", "95% interval"], rows)


def _snowballs(report: Report) -> list[str]:
    rows = [
        [lead.text, f"{games:,}", f"{won.value:.0%}", _interval(won)]
        for lead, games, won in report.snowballs
    ]
    return _table(["Whoever", "Games", "Wins", "95% interval"], rows)


def _side_names(report: Report) -> list[str]:
    return [sentence(report.board.name_of(side)) for side in report.board.turn_order]


def _locations(report: Report) -> list[str]:
    rows = []
    for name, value in (report.economy.locations if report.economy else {}).items():
        held = [report.held(name, side) for side in report.board.turn_order]
        shares = percentages([*held, report.turns - sum(held)])
        rows.append([name, str(value), *(f"{it}%" for it in shares)])
    return _table(["Turns held", "Value", *_side_names(report), "Nobody"], rows)


def _units(report: Report) -> Iterator[str]:
    rows = [
        [
            name,
            *(f"{report.bought(name, side):.1f}" for side in report.board.turn_order),
            str(report.needed(name)),
            str(printed),
        ]
        for name, printed in report.printed.items()
    ]
    if not rows:
        return
    yield from _table(["Bought in a game", *_side_names(report), "Tokens needed", "Printed"], rows)
    enough = report.enough_tokens or 0
    yield output.wrapped("Needed: enough of that unit for any side in 95% of games.")
    yield output.wrapped(
        f"The printed tokens were enough for {int(100 * enough + 1e-9)}% of games."
    )
    if enough < SURE:
        yield "To print more, give a unit a `count`."


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """No lines, if there are no rows."""
    cells = [[visible(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
        for name, *rest in cells
    ]
    return [click.style(lines[0], bold=True), *lines[1:]] if rows else []


def _heat(report: Report) -> Iterator[str]:
    board, heat = report.board, report.heat
    if not heat:
        yield "No token was ever attacked."
        return
    hottest = max(heat, key=heat.__getitem__)
    marks = dict(zip(board.turn_order, _BASES, strict=False))
    width = 3 if board.columns <= 24 else 2 if board.columns <= 26 else 1

    def drawn(cell: Cell) -> str:
        if side := board.bases.get(cell):
            return click.style(f"{marks[side]:^{width}}", reverse=True, bold=True)
        if cell in heat:
            level = ceil(len(_GLOW) * (heat[cell] / heat[hottest]))
            return click.style(f"{level:^{width}}", fg=16, bg=_GLOW[level - 1])
        letter = board.grid[cell.row][cell.col] if cell in board.terrain else " "
        return click.style(f"{letter:^{width}}", dim=True)

    yield click.style("Where the fighting was", bold=True)
    names = "".join(f"{column_name(col)[-1]:^{width}}" for col in range(board.columns))
    yield click.style(f"    {names}".rstrip(), dim=True)
    for row in range(board.rows):
        cells = (drawn(Cell(row, col)) for col in range(board.columns))
        yield click.style(f"{row + 1:>3} ", dim=True) + "".join(cells).rstrip()
    yield f"1 to 9: attacks on tokens there, up to {heat[hottest]:.1f} a game on {hottest}."
    bases = "  ".join(f"{mark} {board.name_of(side)}" for side, mark in marks.items())
    yield output.wrapped(visible(f"Bases: {bases}.  Other places show the map's own letters."))
