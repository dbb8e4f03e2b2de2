"""Reading the numbers and unit names in what a player typed."""

from collections.abc import Sequence

from ptwgen.errors import InputError, quoted
from ptwgen.ptw.map import Map
from ptwgen.ptw.units import Unit
from ptwgen.words import find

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
    """Reads "[N] UNIT". A lone word is the unit, even if it is a number."""
    if len(words) > 1 and is_number(words[0]):
        return count(words[0]), find(" ".join(words[1:]), board.units)
    return 1, find(" ".join(words), board.units)
