"""Putting a printed kit together, for either game, and exporting a game's position and score."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from ptwgen.catalog import AnyMap, SquareMap
from ptwgen.core.errors import Fault, Faults, InputError, quoted, suggest
from ptwgen.files.folders import replace_files
from ptwgen.files.saving import save
from ptwgen.files.sources import SourceFiles
from ptwgen.kit import outputs
from ptwgen.kit.outputs import COVER, PART_NAMES, WHOLE, Progress, Section
from ptwgen.printing import text
from ptwgen.printing.cover import ContentsLine, cover_page
from ptwgen.printing.looks import looks
from ptwgen.printing.parts import Options as Options
from ptwgen.printing.parts import Part
from ptwgen.printing.shapes import Drawing
from ptwgen.printing.sheets.page import PageSetup, stacked, with_footers
from ptwgen.printing.sheets.paper import PAPERS, local_paper
from ptwgen.printing.text import fonts
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.pdf import pdf_bytes
from ptwgen.printing.writers.png import png_bytes

if TYPE_CHECKING:
    from ptwgen.ptw.artwork.heat import Report


class Built(NamedTuple):
    files: list[str]
    pages: dict[str, int]  # By part.
    poster: str  # The size of the board's page, if it is not the paper's.


def _silently(doing: str, done: int, total: int) -> None:
    pass


def build(
    board: AnyMap,
    folder: Path,
    options: Options,
    only: Collection[str] = (),
    formats: Collection[str] = ("pdf",),
    sources: SourceFiles | None = None,
    progress: Progress = _silently,
    force: bool = False,
) -> Built:
    """Write the kit's files, or `only` those of some parts. On any failure nothing changes."""
    with fonts.using(options.fonts):
        sections = lay_out(board, options, only, sources, progress)
        wanted = only or [WHOLE, *(part for part in sections if part != COVER)]
        files = outputs.files(board.name, sections, wanted, formats, progress)
        names = replace_files(
            folder, files, lambda name: outputs.supersedes(name, only or PART_NAMES, formats), force
        )
    poster = (
        sections["board"].pages[0].odd_size(PAPERS[options.paper]) if "board" in sections else ""
    )
    return Built(names, {part: len(section.pages) for part, section in sections.items()}, poster)


def kit_pdf(board: AnyMap, options: Options, sources: SourceFiles | None = None) -> bytes:
    """The bytes that `build` gives kit.pdf."""
    with fonts.using(options.fonts):
        sections = lay_out(board, options, sources=sources)
        [(_, data)] = outputs.files(board.name, sections, [WHOLE], ["pdf"], _silently)
    return data


def lay_out(
    board: AnyMap,
    options: Options,
    only: Collection[str] = (),
    sources: SourceFiles | None = None,
    progress: Progress = _silently,
) -> dict[str, Section]:
    """The finished pages of each part. An InputError lists every text that cannot be printed."""
    setup = PageSetup(PAPERS[options.paper], load_theme(options.theme, sources), board.name)
    game = _artwork(board)
    parts: list[Part] = game.parts(board, setup, options)
    _check_names(only, [WHOLE, COVER, *(part.name for part in parts)])
    everything = not only or WHOLE in only or COVER in only  # The cover counts the others' pages.
    sections = {}
    with _proofread(_users_texts(board), sources or SourceFiles()) as faults:
        for done, part in enumerate(parts):
            progress("Laying out parts", done, len(parts))
            with faults.at(None):
                if (everything or part.name in only) and (pages := part.pages()):
                    sections[part.name] = Section(part.title, with_footers(pages, setup))
        if everything and "board" in sections:
            found = [part for part in parts if part.name in sections]
            entries = [ContentsLine(p.title, p.detail, len(sections[p.name].pages)) for p in found]
            first = sections["board"].pages[0]
            cover = cover_page(game.cover(board, setup.theme, options), entries, first, setup)
            sections = {COVER: Section("Cover", with_footers([cover], setup)), **sections}
    return sections


def obstacles(board: AnyMap, sources: SourceFiles) -> list[Fault]:
    """What would stop a build with the usual options. It draws no board, so it is quick."""
    options, game = Options(local_paper()), _artwork(board)
    setup = PageSetup(PAPERS[options.paper], load_theme(), board.name)
    found = Faults()
    with found.at(None), _proofread(_users_texts(board), sources) as faults:
        for part in game.parts(board, setup, options):
            with faults.at(None):
                (part.proof or part.pages)()
        cover = game.cover(board, setup.theme, options)
        cover = cover._replace(picture=lambda room: Drawing(room.width, room.height, []))
        cover_page(cover, [], setup.page("Board", []), setup)
    return found.in_order()


def unit_obstacles(units: Sequence[Any], sources: SourceFiles) -> list[Fault]:
    """What would stop a build with these units. Their words have least room on their cards."""
    from ptwgen.pocket.artwork.cards import unit_card as hex_card
    from ptwgen.ptw.artwork.cards import unit_card
    from ptwgen.ptw.model.units import Unit

    found, look, theme = Faults(), looks(units), load_theme()
    with found.at(None), _proofread(_units_texts(units), sources):
        for unit in units:
            (unit_card if isinstance(unit, Unit) else hex_card)(unit, look[unit.name], theme)
    return found.in_order()


def export_position(board: AnyMap, state: Any, path: Path) -> None:
    save(path, position_file(board, state, path.name))


def export_scoresheet(board: AnyMap, state: Any, events: Sequence[Any], path: Path) -> None:
    save(path, scoresheet_file(board, state, events, path.name))


def position_file(board: AnyMap, state: Any, name: str) -> bytes:
    """A picture of the game as it stands: PDF, SVG or PNG, by the name's suffix."""
    with _proofread(_users_texts(board), SourceFiles()):
        if isinstance(board, SquareMap):
            from ptwgen.ptw.artwork.position import picture

            drawing = picture(board, state, load_theme())
        else:
            from ptwgen.pocket.artwork.position import picture as hex_picture

            drawing = hex_picture(board, state, load_theme())
    return _file([drawing], name, board.name)


def scoresheet_file(board: AnyMap, state: Any, events: Sequence[Any], name: str) -> bytes:
    """The scoresheet, filled in from the game so far."""
    setup = PageSetup(PAPERS[local_paper()], load_theme(), board.name)
    with _proofread(_users_texts(board), SourceFiles()):
        if isinstance(board, SquareMap):
            from ptwgen.ptw.artwork import scoresheet

            pages = scoresheet.pages(board, setup, state, events)
        else:
            from ptwgen.pocket.artwork import scoresheet as reserves_and_losses

            pages = reserves_and_losses.pages(board, setup, state)
    return _file([page.drawing for page in with_footers(pages, setup)], name, board.name)


def export_heat_map(report: "Report", path: Path) -> None:
    """Save a picture of where a playtest's fighting was."""
    from ptwgen.ptw.artwork.heat import heat_map

    with _proofread(_users_texts(report.board), SourceFiles()):
        drawing = heat_map(report.board, report, load_theme())
    save(path, _file([drawing], path.name, report.board.name))


def _file(drawings: Sequence[Drawing], name: str, title: str) -> bytes:
    match Path(name).suffix.lower():
        case ".pdf":
            return pdf_bytes(drawings, title)
        case ".png":
            return png_bytes(stacked(drawings))
        case ".svg":
            from ptwgen.printing.writers.svg import svg_text

            return svg_text(stacked(drawings)).encode()
        case _:
            raise InputError(f"{quoted(name)} must end in .pdf, .svg or .png")


def _artwork(board: AnyMap) -> ModuleType:
    if isinstance(board, SquareMap):
        from ptwgen.ptw.artwork import parts

        return parts
    from ptwgen.pocket.artwork import parts as hex_parts

    return hex_parts


def _check_names(only: Collection[str], known: Sequence[str]) -> None:
    for name in only:
        if name in PART_NAMES and name not in known:
            raise InputError(f"this game's kit has no {name}; choose from {', '.join(known)}")
        if name not in known:
            raise InputError(f"this kit has no part called {quoted(name)}{suggest(name, known)}")


@contextmanager
def _proofread(texts: Sequence[str], sources: SourceFiles) -> Iterator[Faults]:
    """Refuse the user's texts that no font has, and those that the block could not fit."""
    faults = Faults()
    texts = [words for words in dict.fromkeys(texts) if words]
    for words in texts:
        try:
            fonts.runs(words, "regular")
        except InputError as error:
            faults.add(str(error), sources.where(words))
    with text.noting_misfits() as misfits:
        yield faults
    for words in dict.fromkeys(misfits):
        # The line may be ours, with the user's words inside it.
        theirs = max((own for own in texts if own in words), key=len, default=words)
        faults.add(text.too_long(theirs), sources.where(theirs))
    faults.raise_any()


def _users_texts(board: AnyMap) -> list[str]:
    texts = [board.name, board.description, *(custom.name for custom in board.legend)]
    texts += _units_texts(board.units)
    if isinstance(board, SquareMap):
        texts += (place.name for place in board.locations)
    return texts


def _units_texts(units: Sequence[Any]) -> list[str]:
    return [words for unit in units for words in (unit.name, unit.text)]
