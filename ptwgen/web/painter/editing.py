"""Carrying out an edit on a map file."""

from collections.abc import Iterable
from pathlib import Path

from ptwgen.core.cells import Cell, on_board, parse_cell
from ptwgen.core.design.sketch import OPEN
from ptwgen.core.errors import InputError
from ptwgen.core.sides import SIDES, Side, enemy
from ptwgen.designer.map_text.revision import like, revised, text_of
from ptwgen.files.map_writer import ruler
from ptwgen.files.sources import Source, within_limit
from ptwgen.web.painter import edits, locations, terrain
from ptwgen.web.painter.draft import Draft, get, put


def edited(data: bytes, name: str, edit: edits.Edit) -> bytes:
    """The very same bytes, if the edit changes nothing."""
    if isinstance(edit, edits.Rewrite):
        changed = data if edit.text == text_of(data) else like(data, edit.text)
    else:
        draft = Draft(data, name)
        _change(draft, edit)
        changed = revised(data, draft.keys)
        if isinstance(edit, edits.Resize) and edit.columns not in (None, draft.columns):
            changed = _with_ruler(changed, draft.columns, edit.columns or 0)
    return within_limit(Source(Path(name), changed)).data


def _change(draft: Draft, edit: edits.Edit) -> None:
    if isinstance(edit, edits.OfLocations):
        _change_locations(draft, edit)
    elif isinstance(edit, edits.OfCamps):
        _change_camps(draft, edit)
    elif isinstance(edit, edits.Paint):
        cells = _cells(draft, edit.cells)
        terrain.paint(draft, cells | draft.twins(cells, edit.mirror), edit.letter)
    elif isinstance(edit, edits.Terrain):
        terrain.define(draft, edit)
    elif isinstance(edit, edits.Forget):
        terrain.forget(draft, edit.letter)
    elif isinstance(edit, edits.Resize):
        _resize(draft, edit.columns or draft.columns, edit.rows or draft.rows)
    elif isinstance(edit, edits.Label):
        put(draft.keys, edit.key, " ".join(edit.text.split()) or None)
    elif isinstance(edit, edits.Sky):
        put(draft.keys, "sky", edit.on)
    elif isinstance(edit, edits.Forces):
        lines = [line.strip() for line in edit.text.splitlines() if line.strip()]
        keys = draft.group(edit.side) if edit.side else draft.keys
        put(keys, "reserves" if edit.side else "setup", lines or None)


def _cells(draft: Draft, names: Iterable[str]) -> frozenset[Cell]:
    return frozenset(on_board(parse_cell(name), draft.columns, draft.rows) for name in names)


def _change_locations(draft: Draft, edit: edits.OfLocations) -> None:
    match edit:
        case edits.Claim(location=int(number)):
            locations.extend(draft, number, _cells(draft, edit.cells), edit.mirror)
        case edits.Claim():
            locations.add(draft, _cells(draft, edit.cells), edit.mirror)
        case edits.Release():
            cells = _cells(draft, edit.cells)
            locations.release(draft, cells | draft.twins(cells, edit.mirror))
        case edits.Describe():
            locations.describe(draft, edit)
        case edits.Delete():
            locations.delete(draft, edit.location, edit.mirror)


def _change_camps(draft: Draft, edit: edits.OfCamps) -> None:
    if isinstance(edit, edits.Base):
        [cell] = _cells(draft, [edit.cell])
        _move_base(draft, edit.side, cell)
        for twin in draft.twins([cell], edit.mirror):
            _move_base(draft, enemy(edit.side), twin)
    elif draft.hexes:
        raise InputError("only PTW maps have build lines and funds")
    elif isinstance(edit, edits.Line):
        for side in [edit.side] if edit.mirror == "none" else SIDES:
            put(draft.group(side), "build_rows", edit.rows)
    else:
        _set_funds(draft, edit.side, edit.funds)


def _move_base(draft: Draft, side: Side, cell: Cell) -> None:
    if draft.camp(side).get("base") != cell:
        put(draft.group(side), "base", str(cell))


def _set_funds(draft: Draft, side: Side, funds: int) -> None:
    """Wherever the file keeps them."""
    if funds == draft.funds(side):
        return
    if get(draft.group(side), "starting_funds") is not None:
        put(draft.group(side), "starting_funds", funds)
    elif isinstance(get(draft.keys, "starting_funds"), dict):
        put(draft.group("starting_funds"), side, funds)
    else:
        put(draft.keys, "starting_funds", {it: draft.funds(it) for it in SIDES} | {side: funds})


def _resize(draft: Draft, columns: int, rows: int) -> None:
    """At the right and the bottom, so that cells keep their names. Blue's base follows its edge."""
    letters = [*terrain.typed_rows(draft), *[""] * rows][:rows]
    terrain.set_rows(draft, [row[:columns].ljust(columns, OPEN) for row in letters])
    locations.release(draft, {it for it in draft.cells() if it.row >= rows or it.col >= columns})
    for side in SIDES:
        if base := draft.camp(side).get("base"):
            row = base.row + (rows - draft.rows if side == "blue" and not draft.hexes else 0)
            _move_base(draft, side, Cell(max(0, min(row, rows - 1)), min(base.col, columns - 1)))


def _with_ruler(data: bytes, before: int, after: int) -> bytes:
    """Keep the comment that names the columns in step with the grid."""
    old, new = ("\n".join(["", *ruler(columns), "grid:"]) for columns in (before, after))
    text = text_of(data)
    return like(data, text.replace(old, new)) if old in text else data
