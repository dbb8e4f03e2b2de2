"""ptwgen build: print a kit."""

import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ptwgen.cli import options, output
from ptwgen.cli.progress import Progress
from ptwgen.cli.whole_number import whole_number
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.errors import InputError, quoted, suggest, visible
from ptwgen.core.words import counted
from ptwgen.files.sources import SourceFiles
from ptwgen.printing.sheets.paper import PAPERS, local_paper

FORMATS = ("pdf", "svg", "png")
SMALLEST, LARGEST = 15, 80
WIDEST_BLEED = 10
# The tiles of the 3D-printed Pocket-Tactics are this wide across their flats.
PRESETS = {"3d": 26.0}


def _length(given: str, least: float, most: float) -> float:
    found = re.fullmatch(r"([0-9]*[.,]?[0-9]+) *(mm|cm|in)?", given.strip().lower())
    units = {None: 1, "mm": 1, "cm": 10, "in": 25.4}
    size = float(found[1].replace(",", ".")) * units[found[2]] if found else -1
    if not least <= size <= most:
        raise click.BadParameter(f"give from {least:g} to {most:g} mm, not {quoted(given)}")
    return round(size, 3)


def _size(ctx: click.Context, param: click.Parameter, given: str) -> float:
    return PRESETS.get(given.lower()) or round(_length(given, SMALLEST, LARGEST), 2)


bleed_option = click.option(
    "--bleed",
    metavar="MM",
    default="0",
    callback=lambda ctx, param, given: _length(given, 0, WIDEST_BLEED),
    help="Colour past each piece's edge, so that a slightly wrong cut does not show.",
)


def _words(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    """Words from a flag that takes commas, and may be repeated."""
    words = re.findall(r"[^\s,]+", ",".join(given).lower())
    if given and not words:
        raise click.BadParameter("name at least one")
    return list(dict.fromkeys(words))


@click.command()
@click.argument("map_ref", metavar="[MAP]", default=DEFAULT_MAP)
@click.option(
    "-o", "--output", "folder", metavar="DIR", type=Path, help="Where to write.  [default: out/MAP]"
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="[default: a4 or letter, by your locale]",
)
@click.option(
    "--square",
    "--tile",
    "square",
    metavar="MM",
    default="30",
    show_default=True,
    callback=_size,
    help="A square's side, or a hex tile across its flats; 3d is 26, for the 3D-printed game.",
)
@click.option("--theme", metavar="THEME", default="color", help="color, low-ink, or your own file.")
@click.option(
    "--only",
    metavar="PART,...",
    multiple=True,
    callback=_words,
    help="Just these: kit, cover, board, overlays, tiles, tokens, cards, scoresheet, rules.",
)
@click.option(
    "--format",
    "formats",
    metavar="pdf,svg,png",
    multiple=True,
    default=["pdf"],
    callback=_words,
    help="SVG and PNG give a file for each page.  [default: pdf]",
)
@options.units
@options.house
@options.location
@click.option("--starter", is_flag=True, help="Only the least that is needed to play.")
@click.option("--duplex", is_flag=True, help="For two-sided printing, with the backs of cards.")
@bleed_option
@click.option(
    "--dpi",
    metavar="N",
    type=whole_number(30, 1200),
    default=150,
    show_default=True,
    help="The resolution of PNG pages.",
)
@click.option("--link", metavar="URL", help="Print a QR code for the referee at this address.")
@click.option("--poster", is_flag=True, help="The board on one page, for a print shop.")
@click.option("--no-locations", is_flag=True, help="Leave locations off the board, for overlays.")
@click.option("--standees", is_flag=True, help="Tokens that fold over and stand up.")
@click.option(
    "--font",
    "fonts",
    metavar="FILE",
    multiple=True,
    type=Path,
    help="A TrueType font for characters that ours lack.",
)
@click.option("--force", is_flag=True, help="Replace files that ptwgen did not write.")
@click.option("--watch", is_flag=True, help="Build again on every save, until Ctrl-C.")
def build(watch: bool, **flags: Any) -> None:
    """Print a kit: board, tokens, cards, scoresheet and rules.

    MAP is a bundled map's name (see `ptwgen list`) or a map file.
    """
    for name in flags["formats"]:
        if name not in FORMATS:
            raise InputError(f"there is no format {quoted(name)}{suggest(name, FORMATS)}")
    if watch:
        from ptwgen.cli.watch import keep_building

        keep_building(lambda sources: _build(sources, **flags))
    else:
        _build(SourceFiles(), **flags)


def _shown(path: Path) -> str:
    return visible(click.format_filename(path)).replace("\n", "\\n")


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """Being told to end counts as Ctrl-C, so that drafts are cleared and a swap is rolled back."""
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def _build(
    sources: SourceFiles,
    map_ref: str,
    folder: Path | None,
    paper: str | None,
    only: list[str],
    formats: list[str],
    units: tuple[str, ...],
    house: tuple[str, ...],
    no_locations: bool,
    force: bool,
    link: str | None,
    locations: tuple[str, ...],
    **looks: Any,
) -> None:
    from ptwgen import catalog, kit
    from ptwgen.printing.links import address

    board = catalog.load_map(map_ref, units, house, sources, locations)
    output.warn_of(sources.skipped)
    stem = sources.opened[0].stem
    folder = folder or Path("out", stem.strip(". ") or "map")
    link = "" if link is None else address(link, stem)
    choices = kit.Options(paper or local_paper(), locations=not no_locations, link=link, **looks)
    with _ending_tidily(), Progress() as progress:
        built = kit.build(board, folder, choices, only, formats, sources, progress, force)
    whole = not only or "kit" in only
    pages = built.kit_pages if whole else sum(built.pages.get(part, 0) for part in only)
    sizes = []
    if built.poster and (whole or "board" in only):
        sizes.append(f"a poster of {built.poster}")
        pages -= 2 if choices.duplex else 1
    if pages:
        amount = counted(pages // 2, "sheet") if choices.duplex else counted(pages, "page")
        sizes.append(f"{amount} of {PAPERS[choices.paper].name}")
    output.say(f"{board.name}: {', and '.join(sizes)}")
    for name in (name for name in built.files if name.endswith(".pdf")):
        click.echo(f"  {_shown(folder / name)}")
    for kind in (kind for kind in formats if kind != "pdf"):
        count = sum(name.endswith(kind) for name in built.files)
        click.echo(f"  {_shown(folder)}: {counted(count, f'{kind.upper()} file')}")
    if not whole and "pdf" in formats and (folder / "kit.pdf").exists():
        output.warn("kit.pdf is from an earlier build; leave out --only to renew it.")
    if choices.duplex:
        output.say("Print at 100% (Actual size), on both sides, flipping on the long edge.")
    else:
        output.say("Print at 100% (Actual size), on one side of the paper.")
