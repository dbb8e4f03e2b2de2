"""The squares under a token, and the distance between tokens."""

from collections.abc import Sequence
from functools import cache

from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.units import Unit


def covered(unit: Unit, square: Square) -> tuple[Square, ...]:
    """The squares under a token that stands here. A large one stands on its top-left square."""
    return _block(square) if unit.size == "large" else (square,)


@cache
def _block(corner: Square) -> tuple[Square, ...]:
    row, col = corner
    return corner, Square(row, col + 1), Square(row + 1, col), Square(row + 1, col + 1)


def distance(one: Sequence[Square], other: Sequence[Square]) -> int:
    """Steps between the nearest squares of two tokens, each given in reading order."""
    (top, left), (bottom, right) = one[0], one[-1]
    (other_top, other_left), (other_bottom, other_right) = other[0], other[-1]
    return max(top - other_bottom, other_top - bottom, left - other_right, other_left - right, 0)


def span(squares: Sequence[Square]) -> str:
    """Where a token is, in words: "B2", or "B2:C3" for a large one."""
    return f"{squares[0]}:{squares[-1]}" if len(squares) > 1 else str(squares[0])
