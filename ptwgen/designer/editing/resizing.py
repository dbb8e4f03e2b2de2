"""Growing or shrinking a draft at any edge. All that lies on the board moves with its ground."""

import math
from collections.abc import Iterable, Set
from typing import NamedTuple

from ptwgen.core.cells import MAX_SIDE, Cell, name_ranges, relettered
from ptwgen.core.errors import InputError
from ptwgen.design.recipe import Symmetry
from ptwgen.design.sketch import OPEN
from ptwgen.designer.editing import edits, forces, goals, locations, sides, terrain
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.map_text.keys import put_cells


class _Margins(NamedTuple):
    """The lines to add at each edge, or to take away."""

    top: int
    bottom: int
    left: int
    right: int


def resize(draft: Draft, edit: edits.Resize) -> None:
    wider = (edit.columns or draft.columns) - draft.columns
    higher = (edit.rows or draft.rows) - draft.rows
    margins = _Margins(
        *_shared_out(higher, edit.top, edit.mirror != "none", 1),
        *_shared_out(wider, edit.left, edit.mirror == "turn", draft.game.design.COLUMN_STEP),
    )
    if not any(margins):
        return
    size = draft.columns + margins.left + margins.right, draft.rows + margins.top + margins.bottom
    if not 1 <= min(size) <= max(size) <= MAX_SIDE:
        raise InputError(f"a map has 1 to {MAX_SIDE} columns and rows, not {size[0]}x{size[1]}")
    grid = _grid(draft, margins, edit.mirror)
    ground = _Ground(margins, _tiles(grid, draft.gap))
    _move_areas(draft, ground)
    _move_tokens(draft, ground)
    _move_bases(draft, ground, grid, edit.mirror)
    terrain.set_rows(draft, grid, margins.top)
    draft.ground_shift = margins.top, margins.left


def _shared_out(change: int, at_start: bool, at_both: bool, step: int) -> tuple[int, int]:
    """The change at two opposite edges. At the first, it is rounded up to whole steps."""
    if not (at_start or at_both):
        return 0, change
    each = int(math.copysign(math.ceil(abs(change) / (2 if at_both else 1) / step) * step, change))
    return each, each if at_both else 0


def _grid(draft: Draft, margins: _Margins, mirror: Symmetry) -> list[str]:
    typed = [row[: draft.columns].ljust(draft.columns, OPEN) for row in terrain.typed_rows(draft)]
    grid = _stretched(typed, margins, OPEN, draft.gap)
    if not draft.gap or mirror == "none":
        return grid
    # Hexes in one row do not all have their twins in one row, so the two edges can come to differ.
    bare = _stretched(typed, margins, draft.gap, "")
    old, new = _tiles(bare, draft.gap), _tiles(grid, draft.gap)
    twin = {at: _twin(draft, at, grid, mirror) for at in old ^ new}
    added = {at for at in new - old if 0 <= twin[at].row < len(grid)}
    grown = relettered(bare, added | {twin[at] for at in added} - old, OPEN)
    lost = old - new
    return relettered(grown, old & (lost | {twin[at] for at in lost}), draft.gap)


def _stretched(rows: list[str], margins: _Margins, fill: str, gap: str) -> list[str]:
    columns = _lengthened(_transposed(rows), margins.top, margins.bottom, fill, gap)
    return _lengthened(_transposed(columns), margins.left, margins.right, fill, gap)


def _lengthened(lines: list[str], before: int, after: int, fill: str, gap: str) -> list[str]:
    """An island of tiles keeps its coast: it gains and loses tiles inside the gaps at its ends."""
    while gap and before < 0 and all(line[0] == gap for line in lines):
        lines, before = [line[1:] for line in lines], before + 1
    while gap and after < 0 and all(line[-1] == gap for line in lines):
        lines, after = [line[:-1] for line in lines], after + 1
    found = []
    for line in lines:
        land = line.strip(gap)
        if len(land) <= -min(0, before) - min(0, after):
            found.append(_padded(line, before, after, gap or fill))
        else:
            found.append(line.replace(land, _padded(land, before, after, fill), 1))
    return found


def _padded(line: str, before: int, after: int, fill: str) -> str:
    kept = line[max(0, -before) : len(line) + min(0, after)]
    return kept.rjust(len(kept) + before, fill).ljust(len(line) + before + after, fill)


def _transposed(lines: list[str]) -> list[str]:
    return ["".join(letters) for letters in zip(*lines, strict=True)]


def _tiles(grid: list[str], gap: str) -> set[Cell]:
    return {Cell(r, c) for r, row in enumerate(grid) for c, it in enumerate(row) if it != gap}


def _twin(draft: Draft, cell: Cell, grid: list[str], mirror: Symmetry) -> Cell:
    return draft.game.design.twin_of(cell, len(grid[0]), len(grid), mirror == "mirror")


class _Ground(NamedTuple):
    """Where the old board's cells are on the new one."""

    margins: _Margins
    tiles: set[Cell]

    def shifted(self, cell: Cell) -> Cell:
        return Cell(cell.row + self.margins.top, cell.col + self.margins.left)

    def nearest(self, cell: Cell) -> Cell:
        if cell in self.tiles:
            return cell
        return min(sorted(self.tiles) or [Cell(0, 0)], key=lambda other: math.dist(cell, other))

    def clipped(self, cells: Iterable[Cell]) -> Set[Cell]:
        return self.tiles.intersection(map(self.shifted, cells))

    def lost(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if self.shifted(cell) not in self.tiles]


def _move_areas(draft: Draft, ground: _Ground) -> None:
    def tell_of_loss(what: str, cells: Set[Cell]) -> None:
        if lost := ground.lost(cells):
            draft.side_effects.append(f"{what} loses {', '.join(name_ranges(lost))}.")

    for site in draft.sites:
        if kept := ground.clipped(site.cells):
            tell_of_loss(f"The location {site.name}", site.cells)
        locations.reshape(draft, site, kept)
    for keys, record in draft.read("victory"):
        if (cells := draft.squares(record, "to")) == (kept := ground.clipped(cells)):
            continue
        if kept:
            tell_of_loss(f"The goal “{goals.as_written(keys)}”", cells)
            put_cells(keys, "to", kept)
        else:
            goals.remove(draft, keys)
    for keys, record in draft.read("sides"):
        if (cells := draft.squares(record, "build")) != (kept := ground.clipped(cells)):
            tell_of_loss(f"The build zone of {record.get('name')}", cells)
            put_cells(keys, "build", kept or {ground.nearest(ground.shifted(min(cells)))})


def _move_tokens(draft: Draft, ground: _Ground) -> None:
    def carried(line: forces.Line) -> forces.Line | None:
        if ground.lost(at for at in line.cells if at in draft.outline.terrain):
            return forces.dropped(draft, line)
        return line.moved(lambda at: _nameable(ground.shifted(at)))

    forces.rewrite(draft, carried)


def _move_bases(draft: Draft, ground: _Ground, grid: list[str], mirror: Symmetry) -> None:
    moved: dict[str, Cell] = {}
    for seat, side in enumerate(draft.sides):
        base, twin = ground.shifted(old := draft.base(side)), draft.twin_side(side, mirror)
        if "build_rows" in draft.sides[side]:  # It keeps to its own end, behind its line.
            base = Cell(old.row + (len(grid) - draft.rows if seat else 0), base.col)
        if base not in ground.tiles:
            draft.side_effects.append(f"The base of {draft.title(side)} moves in from the edge.")
        if twin in moved and draft.base(twin) in draft.twins([old], mirror):
            base = _twin(draft, moved[twin], grid, mirror)
        moved[side] = ground.nearest(base)
        sides.set_base(draft, side, moved[side])


def _nameable(cell: Cell) -> Cell:
    """A token that was already off the board stays in the file, for the checker to point out."""
    return Cell(max(0, cell.row), max(0, cell.col))
