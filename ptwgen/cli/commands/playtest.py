"""`ptwgen map playtest` and `map balance`: the computer plays a map against itself."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ptwgen.cli import options, output
from ptwgen.cli.progress import Progress
from ptwgen.core.errors import InputError, quoted
from ptwgen.files.output.saving import free_path, save
from ptwgen.players import CONFIRMING_GAMES, DEFAULT_LEVEL, LEVELS, Level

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


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    with Progress() as bar:
        yield lambda done, total: bar(doing, min(done, total - 1), total)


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
@options.map_changes
@click.option(
    "--heat-map",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_picture,
    help="Also draw the fighting on the board's art: .png, .svg or .pdf.",
)
@click.option("--force", is_flag=True, help="Replace the heat map's FILE if it exists.")
@options.as_json
def playtest(
    ref: str,
    games: int,
    level: Level,
    strategies: bool,
    seed: int | None,
    heat_map: Path | None,
    force: bool,
    as_json: bool,
    **changes: Any,
) -> None:
    """Have the computer play a map against itself, on every core.

    The same seed gives the same report.
    """
    from ptwgen import catalog
    from ptwgen.cli.playtest_text import print_report
    from ptwgen.designer.playtest import playtest as play

    board = catalog.load_map(ref, **changes)
    if heat_map:
        free_path(heat_map, force)
    with _progress("Playing") as progress:
        report = play(
            board, games, _or_any(seed), level=level, strategies=strategies, progress=progress
        )
    if not as_json:
        print_report(report)
    if heat_map:
        from ptwgen.kit import export_heat_map

        with _keeping(report.as_json(), as_json):
            export_heat_map(report.board, report.heat, report.caption, heat_map, force)
        click.echo(f"Wrote {click.format_filename(heat_map)}", err=as_json)
    if as_json:
        output.print_json(report.as_json())


@click.command()
@click.argument("ref", metavar="MAP")
@click.option(
    "--games",
    type=_GAMES,
    metavar="N",
    default=CONFIRMING_GAMES,
    show_default=True,
    help="How many confirm the result. The search plays up to a few times that.",
)
@_level
@options.seed
@click.option("-o", "--out", "file", metavar="FILE", help="Write the map with the new funds.")
@click.option("--force", is_flag=True, help="Replace FILE, which may be the map itself.")
@options.as_json
def balance(
    ref: str,
    games: int,
    level: Level,
    seed: int | None,
    file: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Find the starting funds that give each side of a PTW map an even chance.

    Ctrl-C stops it, and nothing is written. The same seed gives the same result.
    """
    from ptwgen import catalog
    from ptwgen.cli.playtest_text import print_balance
    from ptwgen.core import bundled
    from ptwgen.designer import balance as search
    from ptwgen.designer.map_text import moved, with_funds
    from ptwgen.files.sources import SourceFiles

    sources = SourceFiles()
    board = catalog.load_map(ref, shelf=sources)
    path = free_path(file, force) if file else None
    with _progress("Balancing") as progress:
        found = search.balance(board, games, _or_any(seed), level=level, progress=progress)
    if not as_json:
        print_balance(found)
    if path:
        with _keeping(found.as_json(), as_json):
            # It is read afresh, in case it was edited while the games were played.
            source = SourceFiles().find(ref, bundled.MAPS, "map")
            data = with_funds(source.data, str(source.path), found.funds, sources)
            save(path, moved(data, source.path, path), force)
        click.echo(f"Wrote {click.format_filename(path)}", err=as_json)
    elif found.changed and not as_json:
        click.echo("\nTo write these funds into a map file, add -o FILE.")
    if as_json:
        output.print_json(found.as_json())


@contextmanager
def _keeping(results: dict[str, Any], as_json: bool) -> Iterator[None]:
    """If a file cannot be written, the JSON still has the results, beside the errors."""
    try:
        yield
    except InputError as error:
        output.print_errors(error.faults, as_json, **results)
        raise click.exceptions.Exit(output.BAD_INPUT) from None
