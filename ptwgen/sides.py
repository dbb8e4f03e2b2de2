"""Red and blue."""

from typing import Literal

from ptwgen.errors import InputError, quoted
from ptwgen.words import fold

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")


def enemy(side: Side) -> Side:
    return "blue" if side == "red" else "red"


def parse_side(word: str) -> Side:
    for side in SIDES:
        if fold(word) == side:
            return side
    raise InputError(f"{quoted(word)} is not a side; use red or blue")
