"""What the checker says of a draft, and which cells it is talking about."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from ptwgen import catalog
from ptwgen.core.board import Board
from ptwgen.core.cells import Cell, block
from ptwgen.core.errors import Fault, InputError, Place, visible
from ptwgen.designer.checking import placed_warnings
from ptwgen.designer.editing import forces
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.editing.terrain import typed_rows
from ptwgen.files.nodes import follow, texts
from ptwgen.files.sources import SourceFiles

MAX_FINDINGS = 101  # The reader's hundred, and its count of the rest.


class Finding(Struct):
    kind: Literal["fault", "warning"]
    cause: str
    file: str | None  # Unless it is the map itself.
    line: int | None
    cells: list[str]


def plain_cause(fault: Fault) -> str:
    """Without the advice about flags, and with quotes where a terminal has backticks."""
    return visible(fault.cause).replace("`", "'")


def checked(
    data: bytes, name: str, sources: SourceFiles, draft: Draft | None
) -> tuple[Board | None, list[Finding]]:
    """The map and its warnings if it can be played, or else its faults."""

    def finding(kind: Literal["fault", "warning"], fault: Fault, cells: Iterable[Cell]) -> Finding:
        file, line, _ = fault.place or Place(name)
        other = None if file == name else visible(file)
        return Finding(kind, plain_cause(fault), other, line or None, [*map(str, sorted(cells))])

    try:
        board = catalog.map_from_text(data, name, sources)
    except InputError as error:
        faults = error.faults[:MAX_FINDINGS]
        return None, [finding("fault", it, _blamed(it, draft) if draft else ()) for it in faults]
    warnings = placed_warnings(board, sources)[:MAX_FINDINGS]
    return board, [finding("warning", it, (Cell(*at) for at in it.cells)) for it in warnings]


def _blamed(fault: Fault, draft: Draft) -> Collection[Cell]:
    """The fault's own cells, or else those of the thing that it stands at."""
    if own := {draft.nearest(Cell(*at)) for at in fault.cells if min(at) >= 0}:
        return own
    place = fault.place
    if place is None or place.file != draft.root.place.file:
        return ()
    return _in_grid(place, draft) or _in_locations(place, draft) or _in_forces(place, draft)


def _in_grid(place: Place, draft: Draft) -> list[Cell]:
    """The unknown letters of that row, or else all of it."""
    for row, typed in enumerate(typed_rows(draft)):
        read = draft.grid.letters[row]
        if typed != read and follow(draft.root, "grid", row).line == place.line:
            cells = block(Cell(row, 0), Cell(row, draft.columns - 1))
            return [it for it, a, b in zip(cells, typed, read, strict=False) if a != b] or cells
    return []


def _in_locations(place: Place, draft: Draft) -> Collection[Cell]:
    for site in draft.sites:
        places = [site.record.place, *site.record.places.values()]
        places += (entry.place for entry in site.record.get("squares", []))
        if min(places) <= place <= max(places):
            return site.cells
    return ()


def _in_forces(place: Place, draft: Draft) -> set[Cell]:
    nodes = filter(None, map(draft.root.get, ("setup", "reinforcements")))
    there = [text.text for node in nodes for text in texts(node) if text.place == place]
    lines = (line for text in there for line in forces.lines(draft) if line.text in text)
    return {cell for line in lines for cell in line.cells if draft.grid.has(cell)}
