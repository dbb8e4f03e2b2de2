"""ptwgen build: print a kit."""

import re
from pathlib import Path
from typing import Any

import click

from ptwgen.cli import options, output, print_options
from ptwgen.cli.progress import Progress, ending_tidily
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.errors import InputError, quoted, with_suggestion
from ptwgen.core.messages import _, join, named, ngettext
from ptwgen.files.sources import SourceFiles
from ptwgen.printing.sheets.paper import PAPERS, local_paper

FORMATS = ("pdf", "svg", "png", "cut")


def _words(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    """Words from a flag that takes commas, and may be repeated."""
    words = re.findall(r"[^\s,]+", ",".join(given).lower())
    if given and not words:
        raise click.BadParameter("name at least one")
    return list(dict.fromkeys(words))


@click.command()
@click.argument("map_ref", metavar="[MAP]", default=DEFAULT_MAP)
@print_options.folder("out/MAP")
@print_options.paper
@print_options.square
@print_options.theme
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
    metavar="pdf,svg,png,cut",
    multiple=True,
    default=["pdf"],
    callback=_words,
    help="SVG and PNG give a file for each page, and cut an SVG of its cut lines.  [default: pdf]",
)
@options.map_changes
@click.option("--starter", is_flag=True, help="Only the least that is needed to play.")
@click.option("--duplex", is_flag=True, help="For two-sided printing, with the backs of cards.")
@print_options.back_offset
@print_options.bleed
@print_options.dpi(150)
@click.option("--link", metavar="URL", help="Print a QR code for the referee at this address.")
@click.option("--poster", is_flag=True, help="The board on one page, for a print shop.")
@click.option("--no-locations", is_flag=True, help="Leave locations off the board, for overlays.")
@click.option("--standees", is_flag=True, help="Tokens that fold over and stand up.")
@print_options.fonts
@print_options.force
@click.option("--watch", is_flag=True, help="Build again on every save, until Ctrl-C.")
def build(watch: bool, **flags: Any) -> None:
    """Print a kit: board, tokens, cards, scoresheet and rules.

    MAP is a bundled map's name (see `ptwgen list`) or a map file.
    """
    for name in flags["formats"]:
        if name not in FORMATS:
            cause = _("there is no format {word}", word=quoted(name))
            raise InputError(with_suggestion(cause, name, FORMATS))
    if any(flags["back_offset"]) and not flags["duplex"]:
        raise InputError(_("--back-offset moves the backs of pages, so it needs --duplex"))
    if watch:
        from ptwgen.cli.watch import keep_building

        keep_building(lambda sources: _build(sources, **flags))
    else:
        _build(SourceFiles(), **flags)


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
    from ptwgen.core.errors import Fault
    from ptwgen.kit.outputs import format_of
    from ptwgen.printing.components.links import address

    board = catalog.load_map(map_ref, units, house, sources, locations)
    output.warn_of(sources.skipped)
    if any(unit.count is not None for unit in board.units):  # Otherwise the kit works them out.
        lacking = catalog.game_of(board).design.token_warnings(board)
        output.warn_of(Fault(it.cause, sources.at(*it.path)) for it in lacking)
    stem = sources.opened[0].stem
    folder = folder or Path("out", stem.strip(". ") or "map")
    link = "" if link is None else address(link, stem)
    choices = kit.Options(paper or local_paper(), locations=not no_locations, link=link, **looks)
    with ending_tidily(), Progress() as progress:
        built = kit.build(board, folder, choices, only, formats, sources, progress, force)
    whole = not only or "kit" in only
    pages = built.kit_pages if whole else sum(built.pages.get(part, 0) for part in only)
    sizes = []
    if built.poster and (whole or "board" in only):
        sizes.append(_("a poster of {size}", size=built.poster))
        pages -= 2 if choices.duplex else 1
    size = PAPERS[choices.paper].name
    if pages and choices.duplex:
        sheets = pages // 2
        sizes.append(
            ngettext("{count} sheet of {paper}", "{count} sheets of {paper}", sheets, paper=size)
        )
    elif pages:
        sizes.append(
            ngettext("{count} page of {paper}", "{count} pages of {paper}", pages, paper=size)
        )
    amount = _("{others}, and {last}", others=sizes[0], last=sizes[1]) if sizes[1:] else join(sizes)
    output.say(join([named(board.name), amount], ": "))
    for name in (name for name in built.files if name.endswith(".pdf")):
        click.echo(f"  {print_options.shown(folder / name)}")
    for kind in (kind for kind in formats if kind != "pdf"):
        count = sum(format_of(name) == kind for name in built.files)
        files = (
            ngettext("{count} cut file", "{count} cut files", count)
            if kind == "cut"
            else ngettext("{count} {kind} file", "{count} {kind} files", count, kind=kind.upper())
        )
        click.echo("  " + join([print_options.shown(folder), files], ": "))
    if not whole and "pdf" in formats and (folder / "kit.pdf").exists():
        output.warn(_("kit.pdf is from an earlier build; leave out --only to renew it."))
    if choices.duplex:
        output.say(_("Print at 100% (Actual size), on both sides, flipping on the long edge."))
    else:
        output.say(_("Print at 100% (Actual size), on one side of the paper."))
