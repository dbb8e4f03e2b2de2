"""Squares and tiles, named as in a spreadsheet."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import N_, _

MAX_SIDE = 100

_NAME = re.compile(r"([A-Za-z]{1,2})0*([1-9][0-9]{0,2})")
_MISNAMED = {
    "square": N_("{word} is not a square; write a column and a row, such as B3"),
    "tile": N_("{word} is not a tile; write a column and a row, such as B3"),
}


class Cell(NamedTuple):
    """Counted from 0 at the top left. Cells sort in reading order."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"{column_name(self.col)}{self.row + 1}"


def column_name(col: int) -> str:
    """Left of A come -A and -B."""
    if col < 0:
        return "-" + column_name(-1 - col)
    high, low = divmod(col, 26)
    return (chr(64 + high) if high else "") + chr(65 + low)


def is_cell(word: str) -> bool:
    return _NAME.fullmatch(word) is not None


def parse_cell(word: str, what: Literal["square", "tile"] = "square") -> Cell:
    found = _NAME.fullmatch(word.strip())
    if not found:
        raise misnamed(word, what)
    col = 0
    for letter in found[1].upper():
        col = col * 26 + ord(letter) - 64
    return Cell(int(found[2]) - 1, col - 1)


def misnamed(word: str, what: Literal["square", "tile"]) -> InputError:
    return InputError(_(_MISNAMED[what], word=quoted(word)))


def on_board(cell: Cell, columns: int, rows: int) -> Cell:
    """The cell itself, or an InputError if it lies outside a board of this size."""
    if not (0 <= cell.row < rows and 0 <= cell.col < columns):
        last = Cell(rows - 1, columns - 1)
        raise InputError(
            _("{cell} is off the board, which runs from A1 to {last}", cell=cell, last=last)
        )
    return cell


def parse_ranges(text: str) -> list[tuple[Cell, Cell]]:
    """The corners of each range in text such as "B3:C4, F5"."""
    ranges = []
    for part in re.findall(r"[^\s,;+]+", re.sub(r"\s*(?:[:–-]|\.\.)\s*", ":", text)):
        first, colon, last = part.partition(":")
        ranges.append((parse_cell(first), parse_cell(last if colon else first)))
    return ranges


def block(corner: Cell, other: Cell) -> list[Cell]:
    (top, bottom), (left, right) = sorted((corner.row, other.row)), sorted((corner.col, other.col))
    return [Cell(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]


def relettered(grid: Iterable[str], cells: Iterable[Cell], letter: str) -> list[str]:
    """A map's rows of letters, with this letter on these cells."""
    rows = list(grid)
    for row, col in cells:
        rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
    return rows


def name_ranges(cells: Iterable[Cell]) -> list[str]:
    """A few ranges that cover exactly these cells."""
    left = set(cells)
    names = []
    for first in sorted(left):
        if first not in left:
            continue
        last = first
        while Cell(last.row, last.col + 1) in left:
            last = Cell(last.row, last.col + 1)
        while left.issuperset(block(first, Cell(last.row + 1, last.col))):
            last = Cell(last.row + 1, last.col)
        left.difference_update(block(first, last))
        names.append(str(first) if first == last else f"{first}:{last}")
    return names


def clumps(cells: Collection[Cell], beside: Callable[[Cell], Iterable[Cell]]) -> list[list[Cell]]:
    """The joined groups among these cells, in reading order."""
    left = set(cells)
    groups = []
    for first in sorted(cells):
        if first in left:
            left.remove(first)
            group = [first]
            for cell in group:
                joined = left.intersection(beside(cell))
                left -= joined
                group.extend(joined)
            groups.append(sorted(group))
    return groups
