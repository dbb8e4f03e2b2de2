"""Reading the numbers and unit names in what a player typed."""

import re
from collections.abc import Sequence

from ptwgen.core.dice import FACES
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.words import find, fold, plural, split
from ptwgen.ptw.model.map import Map, Placement
from ptwgen.ptw.model.units import Unit

MAX_COUNT = 1000
MAX_NUMBER = 999_999_999


def is_number(word: str) -> bool:
    return word.isascii() and word.removeprefix("-").isdigit()


def number(word: str, what: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if not (is_number(word) and len(word) < 20 and least <= int(word) <= most):
        raise InputError(
            f"{what} must be a whole number from {least} to {most:,}, not {quoted(word)}"
        )
    return int(word)


def count(word: str, most: int = MAX_COUNT) -> int:
    return number(word, "the number of tokens", 1, most)


def some_of(board: Map, words: Sequence[str], most: int = MAX_COUNT) -> tuple[int, Unit]:
    """Reads "[N] UNIT"."""
    if len(words) > 1 and is_number(words[0]):
        return count(words[0], most), find(" ".join(words[1:]), board.units)
    return 1, find(" ".join(words), board.units)


def names_unit(board: Map, word: str) -> bool:
    """Whether this is a unit's whole name, however much it looks like something else."""
    return fold(word) in {fold(unit.name) for unit in board.units}


def words_of(board: Map, text: str | Sequence[str]) -> list[str]:
    """The words of a line, or of a shell's arguments, with each unit's name as one word.

    A whole line in quotes is still a line.
    """
    if isinstance(text, str):
        return with_whole_names(board, split(text))
    if len(text) == 1 and not names_unit(board, text[0]):
        return words_of(board, text[0])
    return with_whole_names(board, text)


def with_whole_names(board: Map, words: Sequence[str]) -> list[str]:
    """Joins "troop transport" and drops the "a" of "a tank": any such word could name a unit."""
    exact = {fold(unit.name) for unit in board.units}
    forms = {form for name in exact for form in (name, plural(name), f"{name}s")}
    longest = max((name.count("_") + 1 for name in exact), default=1)

    def one_name(run: Sequence[str]) -> bool:
        parts = [fold(word) for word in (*run[:-1], run[-1].partition("@")[0].rstrip(","))]
        # Where each word is also a count or a unit of its own, that is what was written.
        apart = len(run) > 1 and all(part in forms or is_number(part) for part in parts)
        return "_".join(parts) in forms and not apart

    found: list[str] = []
    at = 0
    while at < len(words):
        runs = (words[at : at + size] for size in range(longest, 0, -1))
        name = next(filter(one_name, runs), None)
        if name and found and fold(found[-1]) in {"a", "an"} - exact:
            found.pop()
        found.append(" ".join(name) if name else words[at])
        at += len(name) if name else 1
    return found


def counted_words(board: Map, words: Sequence[str], most: int = MAX_COUNT) -> list[tuple[int, str]]:
    """Reads "3 tank, infantry" as 3 of "tank" and 1 of "infantry"."""
    found = []
    many = None
    for word in filter(None, (it.strip() for arg in words for it in _uncommaed(board, arg))):
        if many is None and is_number(word):
            many = count(word, most)
        elif word.casefold() not in ("and", "+") or names_unit(board, word):
            found.append((many or 1, word))
            many = None
    if many:
        dice = "; dice go with no spaces, as in --rolls 5,4" * (many in FACES)
        raise InputError(f"{many} of what? A count goes before its unit, as in {many} tank{dice}")
    return found


def _uncommaed(board: Map, word: str) -> list[str]:
    """The names in "tank,infantry". A comma in a number or in a unit's own name parts nothing."""
    if re.fullmatch("[0-9]{1,3}(,[0-9]{3})+", word):
        return [word.replace(",", "")]
    if "," in word and any("," in unit.name for unit in board.units):
        return [word.strip(",")]
    return word.split(",")


def parse_placements(text: str, board: Map) -> list[Placement]:
    """Reads "blue 3 infantry C7", giving a placement for each token."""
    return read_placements(split(text), board)


def read_placements(words: Sequence[str], board: Map) -> list[Placement]:
    if len(words) < 3:
        raise InputError(
            f"{quoted(' '.join(words))} needs a side, a unit and a square, "
            f"as in '{board.turn_order[0]} 3 infantry C7'"
        )
    side, rest = board.leading_side(words[:-2])
    side = side or board.side(words[0])
    count, unit = some_of(board, [*rest, words[-2]])
    return [Placement(side, unit.name, board.square(words[-1]))] * count
