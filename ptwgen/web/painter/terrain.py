"""Changing a draft's grid and legend. Rows keep their spacing and their comments."""

import re
from collections.abc import Iterable
from string import ascii_uppercase, digits
from typing import Any

from ptwgen.core.cells import Cell
from ptwgen.core.design.sketch import OPEN
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.legend import BaseTerrain
from ptwgen.designer.map_text.revision import row_text
from ptwgen.pocket.model.map import NO_TILE
from ptwgen.web.painter.draft import Draft, get, put, spelling
from ptwgen.web.painter.edits import Terrain


def typed_rows(draft: Draft) -> list[str]:
    """The grid's letters, unknown ones and ragged rows included."""
    return [letters for line in _lines(draft) if (letters := _letters(line))]


def paint(draft: Draft, cells: Iterable[Cell], letter: str) -> None:
    customs = (custom.letter for custom in draft.legend)
    if letter not in {*draft.letters, *customs, NO_TILE * draft.hexes}:
        raise InputError(f"this map has no terrain {quoted(letter)}")
    rows = typed_rows(draft)
    for row, col in cells:
        rows[row] = rows[row][:col].ljust(col, OPEN) + letter + rows[row][col + 1 :]
    set_rows(draft, rows)


def set_rows(draft: Draft, rows: list[str]) -> None:
    lines, waiting = [], iter(rows)
    model: Any = ""
    for line in _lines(draft):
        if not _letters(line):
            lines.append(line)
        elif row := next(waiting, None):
            lines.append(_relettered(line, row))
            model = line if isinstance(line, list) else row_text(line).partition("#")[0].rstrip()
        else:
            lines += re.findall("#.*", row_text(line))
    lines += (_relettered(model, row) for row in waiting)
    as_list = isinstance(get(draft.keys, "grid"), list)
    put(draft.keys, "grid", lines if as_list else "\n".join(lines).rstrip() + "\n")


def _lines(draft: Draft) -> list[Any]:
    grid = get(draft.keys, "grid")
    return grid if isinstance(grid, list) else row_text(grid).rstrip().split("\n")


def _letters(line: Any) -> str:
    typed = row_text(line).partition("#")[0].replace("…", "...")
    return "".join(letter.upper()[0] for letter in typed if not letter.isspace())


def _relettered(line: Any, row: str) -> Any:
    if _letters(line) == row:
        return line
    if isinstance(line, list):
        return list(row)
    letters = row_text(line).partition("#")[0].strip()
    gap = re.search(" +", letters)
    return row_text(line).replace(letters, (gap[0] if gap else "").join(row), 1)


def define(draft: Draft, edit: Terrain) -> None:
    if edit.letter:
        letter = _custom(draft, edit.letter).letter
    else:
        taken = {
            *draft.letters,
            *(it.letter for it in draft.legend),
            *"".join(typed_rows(draft)),
        }
        choices = re.findall("[A-Z0-9]", edit.name.upper() + ascii_uppercase + digits)
        if not (letter := next((it for it in choices if it not in taken), "")):
            raise InputError("the legend has no letters left")
    legend = draft.group("legend")
    keys = found if isinstance(found := get(legend, letter), dict) else {}
    put(keys, "name", edit.name)
    put(keys, "like", edit.like)
    put(keys, "colour" if spelling(keys, "colour") in keys else "color", edit.color)
    put(legend, letter, keys)


def forget(draft: Draft, letter: str) -> None:
    like = _custom(draft, letter).like
    usual = next(key for key, kind in draft.letters.items() if kind == like)
    set_rows(draft, [row.replace(letter, usual) for row in typed_rows(draft)])
    legend = draft.group("legend")
    put(legend, letter, None)
    put(draft.keys, "legend", legend or None)


def _custom(draft: Draft, letter: str) -> BaseTerrain:
    for custom in draft.legend:
        if custom.letter == letter:
            return custom
    raise InputError(f"the legend has no terrain {quoted(letter)}")
