"""What the map alone allows a unit: where it may stand, and what each step costs."""

from typing import NamedTuple

from ptwgen.core.ruling import Reason, because
from ptwgen.ptw.model.map import Map, Square, around
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.units import Unit


def bad_ground(board: Map, unit: Unit, square: Square) -> Reason | None:
    """Why this unit could not stand here even on an empty board."""
    large = ("size.large",) if unit.size == "large" else ()
    for part in covered(unit, square):
        terrain = board.terrain.get(part)
        if terrain is None:
            return because(f"{unit.name} on {square} would hang off the board.", *large)
        if part in board.bases:
            return because(f"{part} is {board.bases[part]}'s base.", "base", *large)
        if terrain == "lake" and unit.domain == "land":
            return because(f"{part} is a lake.", "lake", *large)
        if terrain != "lake" and unit.domain == "sea":
            return because(f"{part} is not a lake, and {unit.name} is a ship.", "sea", *large)
    return None


def in_forest(board: Map, unit: Unit, square: Square) -> bool:
    """Whether forest slows this unit when it stands here."""
    return unit.slowed_by_forest and "forest" in map(board.terrain.get, covered(unit, square))


class Exits(NamedTuple):
    cost: int  # Of any step from here.
    squares: tuple[Square, ...]


class Ground(dict[Square, Exits]):
    """One unit's steps from each square, worked out when first asked for and then kept."""

    def __init__(self, board: Map, unit: Unit) -> None:
        self.board = board
        self.unit = unit

    def __missing__(self, square: Square) -> Exits:
        board, unit = self.board, self.unit
        beside = [s for s in around(square) if s in board.terrain]
        exits = tuple(s for s in beside if not bad_ground(board, unit, s))
        found = self[square] = Exits(2 if in_forest(board, unit, square) else 1, exits)
        return found


def ground(board: Map, unit: Unit) -> Ground:
    if unit.name not in board.memo:
        board.memo[unit.name] = Ground(board, unit)
    found: Ground = board.memo[unit.name]
    return found


def stuck_warning(board: Map, unit: Unit, square: Square) -> list[Reason]:
    """A line for a token that stops where it can never pay to leave."""
    if (
        unit.movement != 1
        or board.house_rules.always_one_step
        or not in_forest(board, unit, square)
    ):
        return []
    text = f"Warning: {unit.name} can never leave this forest. A step out costs 2, and it has 1."
    return [because(text, "forest.stuck")]


def closed_to_bases(board: Map, square: Square) -> bool:
    return board.terrain.get(square) == "lake"
