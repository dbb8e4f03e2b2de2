"""Reading the numbers and unit names in what a player typed."""

from collections.abc import Sequence

from ptwgen.errors import InputError, quoted
from ptwgen.ptw.map import Map
from ptwgen.ptw.units import Unit
from ptwgen.words import find, fold, split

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


def count(word: str) -> int:
    return number(word, "the number of tokens", 1, MAX_COUNT)


def some_of(board: Map, words: Sequence[str]) -> tuple[int, Unit]:
    """Reads "[N] UNIT"."""
    if len(words) > 1 and is_number(words[0]):
        return count(words[0]), find(" ".join(words[1:]), board.units)
    return 1, find(" ".join(words), board.units)


def names_unit(board: Map, word: str) -> bool:
    """Whether this is a unit's whole name, however much it looks like something else."""
    return fold(word) in {fold(unit.name) for unit in board.units}


def words_of(text: str | Sequence[str]) -> list[str]:
    """The words of a line, or of a shell's arguments. A whole line in quotes is still a line."""
    if isinstance(text, str):
        return split(text)
    return split(text[0]) if len(text) == 1 else list(text)


def counted_words(board: Map, words: Sequence[str]) -> list[tuple[int, str]]:
    """Reads "3 tank, infantry" as 3 of "tank" and 1 of "infantry"."""
    found = []
    many = None
    for word in filter(None, (word.strip(", ") for word in words)):
        if many is None and is_number(word):
            many = count(word)
        elif word.casefold() not in ("and", "+") or names_unit(board, word):
            found.append((many or 1, word))
            many = None
    if many:
        raise InputError(f"{many} of what? Put the number before the unit, as in: {many} tank")
    return found
