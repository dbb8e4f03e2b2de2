"""A game's parts as finished pages: each part by itself, and all of them as one kit."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from ptwgen.core.board import Board
from ptwgen.core.errors import Fault, Faults, InputError, quoted, suggest
from ptwgen.core.messages import _, listed
from ptwgen.files.sources import SourceFiles
from ptwgen.kit.job import Job
from ptwgen.kit.proofing import proofread
from ptwgen.printing.components.cover import ContentsLine, cover_page
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.parts import Options, Part
from ptwgen.printing.pieces import Piece
from ptwgen.printing.sheets import packing
from ptwgen.printing.sheets.duplex import two_sided
from ptwgen.printing.sheets.packing import Sheet
from ptwgen.printing.sheets.page import Page, PageSetup, with_footers
from ptwgen.printing.sheets.paper import local_paper

WHOLE = "kit"
COVER = "cover"
PART_NAMES = (WHOLE, COVER, "board", "overlays", "tiles", "tokens", "cards", "scoresheet", "rules")


class Section(NamedTuple):
    title: str
    pages: Sequence[Page]


class Kit(Struct, frozen=True):
    parts: dict[str, Section]  # Each is complete by itself.
    whole: list[Section]  # The last sheets of several parts may have become one.


class _Laid(NamedTuple):
    part: Part
    pages: list[Page]
    last: Sheet | None  # The plan of the last page, if it holds pieces.


def assemble(job: Job, only: Collection[str] = ()) -> Kit:
    """The finished pages. An InputError lists every text that cannot be printed."""
    board, setup, options, parts = job.board, job.setup, job.options, job.parts
    _check_names(only, [WHOLE, COVER, *(part.name for part in parts)], options.starter)
    everything = not only or WHOLE in only or COVER in only  # The cover counts the others' pages.
    laid: dict[str, _Laid] = {}
    with proofread(board, job.sources) as faults:
        for done, part in enumerate(parts):
            job.progress(_("Laying out parts"), done, len(parts))
            with faults.at(None):
                if everything or part.name in only:
                    laid[part.name] = _lay(part, setup, options.starter)
        laid = {name: it for name, it in laid.items() if it.pages}
        if only and not laid and not faults:
            raise InputError(_("this kit has no {parts} to print", parts=listed(only, "or")))
        sections = {name: _section(it.part.title, it.pages, setup) for name, it in laid.items()}
        whole = _sharing(laid, sections, setup) if everything else {}
        if everything and "board" in laid and not options.starter:
            contents = _contents([it.part for it in laid.values()], whole, 3 if setup.duplex else 2)
            sheet = laid["board"].pages[0]
            page = cover_page(board, job.cover, contents, sheet, setup, options.link)
            sections = {COVER: _section(page.title, with_footers([page], setup), setup), **sections}
            whole = {(COVER,): sections[COVER], **whole}
    return Kit(sections, list(whole.values()))


def obstacles(board: Board, sources: SourceFiles) -> list[Fault]:
    """What would stop a build with the usual options. It draws no board, so it is quick."""
    job, found = Job(board, Options(local_paper())), Faults()
    with found.at(None), proofread(board, sources) as faults:
        for part in job.parts:
            for draw in [part.proof] if part.proof else [part.pages, part.pieces]:
                with faults.at(None):
                    draw()
        cover = job.cover._replace(picture=lambda room: Drawing(room.width, room.height, []))
        cover_page(board, cover, [], job.setup.page("Board", []), job.setup)
    return found.in_order()


def _lay(part: Part, setup: PageSetup, starter: bool) -> _Laid:
    wanted = [it for it in part.pieces() if it.need == "essential" or not starter]
    sheets = packing.plan(wanted, setup)
    pages = part.pages() + packing.pages_of(sheets, wanted, setup, part.title, part.note)
    return _Laid(part, with_footers(pages, setup), sheets[-1] if sheets else None)


def _section(title: str, pages: Sequence[Page], setup: PageSetup) -> Section:
    return Section(title, two_sided(pages, setup.back_offset) if setup.duplex else pages)


def _sharing(
    laid: Mapping[str, _Laid], sections: Mapping[str, Section], setup: PageSetup
) -> dict[tuple[str, ...], Section]:
    """The kit's sections, by the parts in each. Last sheets are pooled if that saves paper."""
    pool = _pool(laid, setup)
    pooled = tuple(pool)
    whole: dict[tuple[str, ...], Section] = {}
    for name, (part, pages, _rest) in laid.items():
        if name not in pooled:
            whole[name,] = sections[name]
        elif pages[:-1]:
            whole[name,] = _section(part.title, pages[:-1], setup)
        if pooled[-1:] == (name,):
            title = "  ·  ".join(laid[it].part.title for it in pooled)
            note = next(laid[it].part.note for it in pooled)
            shared = packing.pack([it for tail in pool.values() for it in tail], setup, title, note)
            whole[pooled] = _section(title, with_footers(shared, setup), setup)
    return whole


def _pool(laid: Mapping[str, _Laid], setup: PageSetup) -> dict[str, list[Piece]]:
    """The pieces of the last sheets that are best laid out together, by part."""
    tails = {name: it.last.pieces for name, it in laid.items() if it.last}
    fewer = {
        name: part.fewer()
        for name, (part, pages, _rest) in laid.items()
        if part.fewer and name in tails and not pages[1:]
    }
    best: dict[str, list[Piece]] = {}
    saved = 0
    for choice in [tails, tails | fewer] if fewer else [tails]:
        for group in (it for size in range(2, len(tails) + 1) for it in combinations(tails, size)):
            needed = [it for name in group for it in choice[name] if it.need != "spare"]
            if (saving := len(group) - len(packing.plan(needed, setup))) > saved:
                best, saved = {name: choice[name] for name in group}, saving
    return best


def _contents(
    parts: Sequence[Part], whole: Mapping[tuple[str, ...], Section], first: int
) -> list[ContentsLine]:
    numbered = list(
        enumerate(((names, page) for names, it in whole.items() for page in it.pages), first)
    )
    return [
        ContentsLine(
            part.title,
            part.detail,
            {number: page.essential for number, (names, page) in numbered if part.name in names},
        )
        for part in parts
    ]


def _check_names(only: Collection[str], known: Sequence[str], starter: bool) -> None:
    for name in only:
        if starter and name in (COVER, "scoresheet"):
            raise InputError(f"a starter kit has no {name}", flag_hint="leave out --starter")
        if name in PART_NAMES and name not in known:
            raise InputError(f"this game's kit has no {name}; choose from {', '.join(known)}")
        if name not in known:
            raise InputError(f"this kit has no part called {quoted(name)}{suggest(name, known)}")
