"""Changing a draft's set-up, reinforcements and reserves, which a file gives as lines of words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ptwgen.core.board import Board
from ptwgen.core.cells import Cell, parse_cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.sides import Side
from ptwgen.core.words import find, fold, split, typed
from ptwgen.design.recipe import Symmetry
from ptwgen.designer.editing import edits
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.map_text.keys import Group, as_words, get, put

_PLACE = re.compile(r"\s+[^\s+]+(?:\s*\+\s*[^\s+]+)*\s*$")  # "C7", "C3 + C4" or "sky".
_CELL = re.compile(r"(?<![\w-])[A-Za-z]{1,2}[1-9][0-9]{0,2}\b")


class Line(NamedTuple):
    """A line such as "blue 3 infantry C7" in its parts, which join up again even if faulty."""

    round: int  # 0 for the set-up.
    text: str
    side: Side | None
    side_words: str
    what: str
    where: str

    @property
    def cells(self) -> list[Cell]:
        return [parse_cell(name) for name in _CELL.findall(self.where)]

    def moved(self, move: Callable[[Cell], Cell]) -> "Line":
        return self._replace(where=_CELL.sub(lambda it: str(move(parse_cell(it[0]))), self.where))


def _holders(draft: Draft) -> Iterator[tuple[Group, str, int]]:
    yield draft.keys, "setup", 0
    for keys in draft.entries("reinforcements"):
        given = get(keys, "round")
        yield keys, "add", given if isinstance(given, int) else 1


def _line(draft: Draft, round: int, text: str) -> Line:
    place = _PLACE.search(text)
    words = text[: place.start() if place else None].split()
    side, rest = draft.outline.leading_side(words[:-1])
    count = len(words[:-1]) - len(rest)
    parts = " ".join(words[:count]), " ".join(words[count:]), place[0].strip() if place else ""
    return Line(round, text, side, *parts)


def lines(draft: Draft) -> list[Line]:
    return [
        _line(draft, round, str(text))
        for holder, key, round in _holders(draft)
        for text in as_words(get(holder, key))
    ]


def rewrite(draft: Draft, change: Callable[[Line], Line | None]) -> None:
    """Pass each line through `change`, which gives None to drop it."""
    for holder, key, round in list(_holders(draft)):
        before = [_line(draft, round, str(text)) for text in as_words(get(holder, key))]
        after = [(old, change(old)) for old in before]
        if any(old != new for old, new in after):
            kept = [
                old.text if old == new else f"{new.side_words} {new.what} {new.where}".strip()
                for old, new in after
                if new
            ]
            put(holder, key, kept or None)
            if not kept and round:
                rest = [it for it in draft.entries("reinforcements") if it is not holder]
                put(draft.keys, "reinforcements", rest or None)


def dropped(draft: Draft, line: Line) -> Line | None:
    """For `rewrite`, when an edit of something else takes this line with it."""
    draft.side_effects.append(f"The token “{line.text}” is removed.")
    return None


def place(draft: Draft, edit: edits.Place) -> None:
    board, side = draft.stand_in(), draft.side(edit.side)
    unit, cells = find(edit.unit, board.units).name, sorted(draft.named(edit.cells))
    for owner, at in [(side, cells), *_twin_token(draft, board, side, unit, cells, edit.mirror)]:
        where = draft.game.design.place_word(board, unit, at)
        _append(draft, edit.round, f"{owner} {typed(unit)} {where}")


def _twin_token(
    draft: Draft, board: Board, side: Side, unit: str, cells: list[Cell], mirror: Symmetry
) -> Iterator[tuple[Side, list[Cell]]]:
    """The side and cells of a token's mirror image, unless it can have none."""
    other = draft.twin_side(side, mirror)
    under = {*draft.game.design.covered_by(board, unit, cells)} if cells else set()
    twins = draft.twins(under, mirror)
    if other and board.may_field(other, unit) and len(twins - under) == len(under):
        yield other, sorted(twins)


def _append(draft: Draft, round: int, line: str) -> None:
    for holder, key, due in _holders(draft):
        if due == round:
            put(holder, key, [*as_words(get(holder, key)), line])
            return
    arrival = {"round": round, "add": [line]}
    put(draft.keys, "reinforcements", [*draft.entries("reinforcements"), arrival])


def lift(draft: Draft, edit: edits.Lift) -> None:
    board, due = draft.stand_in(), [it for it in lines(draft) if it.round == edit.round]
    going = [it for it in due if it.text == edit.line][:1]
    if not going:
        raise InputError(f"{quoted(edit.line)} is no longer on the map")
    [line] = going
    count, unit = _counted(line.what, board)
    if line.side and unit:
        for other, cells in _twin_token(draft, board, line.side, unit, line.cells, edit.mirror):
            alike = (it for it in due if _counted(it.what, board) == (count, unit))
            going += [it for it in alike if it.side == other and _stands(it, cells)][:1]

    def unless_going(line: Line) -> Line | None:
        if line not in going:
            return line
        going.remove(line)
        return None

    rewrite(draft, unless_going)


def _stands(line: Line, cells: list[Cell]) -> bool:
    """A line names all of its token's cells, or only the first."""
    return sorted(line.cells) in (cells, cells[:1])


def _counted(text: str, board: Board) -> tuple[int, str | None]:
    """The count and the unit in words such as "2 wardens". An unknown unit is None."""
    first, *rest = split(text) or [""]
    named = any(fold(unit.name) == fold(text) for unit in board.units)
    count, words = (first[:9], rest) if first.isdecimal() and not named else ("1", [first, *rest])
    with suppress(InputError):
        return int(count), find(" ".join(words), board.units).name
    return int(count), None


def reserves(draft: Draft, board: Board, side: Side) -> Counter[str]:
    found: Counter[str] = Counter()
    for text, _ in draft.sides[side].get("reserves", []):
        count, unit = _counted(text, board)
        found.update({unit: count} if unit else {})
    return found


def reserve(draft: Draft, edit: edits.Reserve) -> None:
    draft.require("reserves", "sides", "reserves")
    board, keys = draft.stand_in(), draft.side_keys(edit.side)
    name = find(edit.unit, board.units).name
    entries = as_words(get(keys, "reserves"))
    own = [n for n, text in enumerate(entries) if _counted(str(text), board)[1] == name]
    rest = [text for n, text in enumerate(entries) if n not in own]
    if edit.count:
        rest.insert(own[0] if own else len(rest), _some(edit.count, name))
    put(keys, "reserves", rest or None)


def _some(count: int, unit: str) -> str:
    return typed(unit) if count == 1 else f"{count} {typed(unit)}"


def rename_unit(draft: Draft, old: str, new: str) -> None:
    board = draft.stand_in()

    def renamed(words: str) -> str:
        count, unit = _counted(words, board)
        return _some(count, new) if unit == old else words

    rewrite(draft, lambda line: line._replace(what=renamed(line.what)))
    for side in (side for side in draft.sides if old in reserves(draft, board, side)):
        keys = draft.side_keys(side)
        put(keys, "reserves", [renamed(str(it)) for it in as_words(get(keys, "reserves"))])
