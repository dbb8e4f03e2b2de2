"""What the checker says of a draft, and which cells it is talking about."""

import re
from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from ptwgen import catalog, designer
from ptwgen.core.cells import Cell, block, parse_cell
from ptwgen.core.errors import Fault, InputError, Place, visible
from ptwgen.core.sides import SIDES
from ptwgen.files.nodes import follow, texts
from ptwgen.files.sources import SourceFiles
from ptwgen.web.messages import without_flags
from ptwgen.web.painter.draft import Draft
from ptwgen.web.painter.terrain import typed_rows

MAX_FINDINGS = 100

_CELL = re.compile(r"\b[A-Z]{1,2}[1-9][0-9]{0,2}\b")
# Users' words, examples and the board's extent name no cell that is at fault.
_ASIDES = re.compile(r"(?<!\w)'.*?'(?!\w)|(?:runs from|such as) .*")


class Finding(Struct):
    kind: Literal["fault", "warning"]
    cause: str
    file: str | None  # Unless it is the map itself.
    line: int | None
    cells: list[str]


def findings(data: bytes, name: str, sources: SourceFiles, draft: Draft | None) -> list[Finding]:
    """Every fault. Warnings need a map that can be played, so they come once there is none."""

    def finding(
        kind: Literal["fault", "warning"], cause: str, place: Place | None, cells: Iterable[Cell]
    ) -> Finding:
        file = visible(place.file) if place and place.file != name else None
        line = place.line if place else None
        cause = visible(without_flags(cause))
        return Finding(kind, cause, file, line or None, [str(it) for it in sorted(cells)])

    try:
        board = catalog.map_from_text(data, name, sources)
    except InputError as error:
        return [
            finding("fault", fault.cause, fault.place, _blamed(fault, draft) if draft else ())
            for fault in error.faults[:MAX_FINDINGS]
        ]
    warned = [(it.cause, sources.at(*it.path), it.cells) for it in designer.warnings(board)]
    warned += ((fault.cause, fault.place, ()) for fault in sources.skipped)
    return [finding("warning", *warning) for warning in warned[:MAX_FINDINGS]]


def named_cells(text: str, draft: Draft) -> set[Cell]:
    return set(filter(draft.has, map(parse_cell, _CELL.findall(text))))


def _blamed(fault: Fault, draft: Draft) -> Collection[Cell]:
    """The cells that a fault names, or else those of the thing that it stands at."""
    place = fault.place
    if place is None or place.file != draft.root.place.file:
        return ()
    return (
        named_cells(_ASIDES.sub("", fault.cause), draft)
        or _in_grid(place, draft)
        or _in_locations(place, draft)
        or _in_camps(place, draft)
        or _in_setup(place, draft)
    )


def _in_grid(place: Place, draft: Draft) -> list[Cell]:
    """The unknown letters of that row, or else all of it."""
    for row, typed in enumerate(typed_rows(draft)):
        if typed != (read := draft.grid.letters[row]) and _row_line(draft, row) == place.line:
            cells = block(Cell(row, 0), Cell(row, draft.columns - 1))
            return [it for it, a, b in zip(cells, typed, read, strict=False) if a != b] or cells
    return []


def _row_line(draft: Draft, row: int) -> int:
    return follow(draft.root, "grid", row).line


def _in_locations(place: Place, draft: Draft) -> Collection[Cell]:
    for site in draft.sites:
        places = [site.record.place, *site.record.places.values()]
        places += (entry.place for entry in site.record.get("squares", []))
        if min(places) <= place <= max(places):
            return site.cells
    return ()


def _in_camps(place: Place, draft: Draft) -> list[Cell]:
    """For a base that is off the board, where it is drawn; for build lines, where they cross."""
    for side in SIDES:
        if "base" in draft.camp(side) and place == follow(draft.root, side, "base"):
            return [draft.nearest(draft.camp(side)["base"])]
    if place != follow(draft.root, "blue", "build_rows"):
        return []
    red, blue = (draft.camp(side).get("build_rows", 0) for side in SIDES)
    return [cell for cell in draft.cells() if draft.rows - blue <= cell.row < red]


def _in_setup(place: Place, draft: Draft) -> set[Cell]:
    setup = draft.root.get("setup")
    lines = [line.text for line in texts(setup) if line.place == place] if setup else []
    return named_cells(" ".join(lines).upper(), draft)
