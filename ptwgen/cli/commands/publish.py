"""ptwgen export pieces, shop and tts: a game's pieces as files for other people."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ptwgen.cli import options, output, print_options
from ptwgen.cli.progress import Progress, ending_tidily
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.messages import _, join, named, ngettext
from ptwgen.files.sources import SourceFiles
from ptwgen.printing.sheets.paper import local_paper


def _export_command(function: Callable[..., None]) -> click.Command:
    default = f"out/MAP-{function.__name__}"
    for option in (
        print_options.force,
        print_options.fonts,
        options.map_changes,
        print_options.theme,
        print_options.square,
        print_options.folder(default),
        click.argument("map_ref", metavar="[MAP]", default=DEFAULT_MAP),
    ):
        function = option(function)
    return click.command()(function)


@_export_command
@print_options.dpi(300)
@print_options.bleed
def pieces(**flags: Any) -> None:
    """A PNG of each different face and back, and a manifest."""
    name, folder, files = _export("pieces", **flags)
    output.say(join([name, ngettext("{count} picture", "{count} pictures", len(files) - 1)], ": "))
    click.echo(f"  {print_options.shown(folder / 'manifest.json')}")


@_export_command
@print_options.paper
def shop(**flags: Any) -> None:
    """Cards, tokens, board, booklet and box, for a print shop."""
    name, folder, files = _export("shop", **flags)
    output.say(join([name, ngettext("{count} PDF file", "{count} PDF files", len(files))], ": "))
    for file in files:
        click.echo(f"  {print_options.shown(folder / file)}")
    output.say(_("They are in RGB, with 3.175 mm of bleed. The box's second page is its die line."))
    output.say(_("The Game Crafter takes pictures: use 'ptwgen export pieces --bleed 3.175'."))
    output.say(_("DriveThruCards needs cards.pdf converted to PDF/X-1a by another program."))


@_export_command
@click.option("--url", metavar="BASE", help="The web address that DIR will have, to play online.")
def tts(**flags: Any) -> None:
    """A Tabletop Simulator save, with the game set up."""
    name, folder, files = _export("tts", **flags)
    more = len(files) - 1
    output.say(
        ngettext(
            "{map}: a save, and {count} file for it",
            "{map}: a save, and {count} files for it",
            more,
            map=name,
        )
    )
    click.echo(f"  {print_options.shown(folder / 'save.json')}")
    output.say(_("Copy save.json and save.png to Tabletop Simulator's Saves folder."))
    if flags["url"]:
        output.say(_("Upload the assets folder, so that it is under the address that you gave."))
    else:
        output.say(_("Its pictures are on this computer only. For others to see them, give --url."))
    output.say(
        _("These saves follow the program's published types, but none has been loaded in it.")
    )


def _export(
    kind: str,
    map_ref: str,
    folder: Path | None,
    units: tuple[str, ...],
    house: tuple[str, ...],
    locations: tuple[str, ...],
    force: bool,
    paper: str | None = None,
    url: str | None = None,
    **looks: Any,
) -> tuple[str, Path, list[str]]:
    from ptwgen import catalog
    from ptwgen.kit import Options, exports
    from ptwgen.kit.job import Job

    sources = SourceFiles()
    board = catalog.load_map(map_ref, units, house, sources, locations)
    output.warn_of(sources.skipped)
    folder = folder or Path("out", f"{sources.opened[0].stem.strip('. ') or 'map'}-{kind}")
    choices = Options(paper or local_paper(), **looks)
    with ending_tidily(), Progress() as progress:
        files = exports.export(kind, Job(board, choices, sources, progress), folder, force, url)
    return named(board.name), folder, files
