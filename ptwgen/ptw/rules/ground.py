"""What the map alone does to a unit: where it may stand, what a step costs, cover and range."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ptwgen.core.ruling import Reason, because
from ptwgen.ptw.model.map import Map, Square, around
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.terrain import BUILT_IN, OPEN, WASTELAND, Cost, Terrain
from ptwgen.ptw.model.units import ROOM, Unit

Flipped = tuple[Square, ...]  # The tunnels that a game has turned to wasteland.

_ANY_LAND_UNIT = Unit("", 0, 0, 0, "small", 0, 0)


class Effect(NamedTuple):
    """What one terrain does to one unit."""

    name: str
    cost: Cost = 1  # Of a step that starts there.
    usual_cost: Cost = 1  # For a unit that it makes no exception for.
    cost_rules: tuple[str, ...] = ()
    closed: tuple[str, ...] = ()  # The rules that keep it out. Empty if it may enter.
    cover: int = 0
    range: int = 0


class Stance(Struct, frozen=True):
    """What a token gains in a combat from where it stands, and from which terrain."""

    cover: int = 0
    cover_from: str = ""
    range: int = 0
    range_from: str = ""


IN_THE_OPEN = Stance()


def effect(terrain: Terrain, unit: Unit) -> Effect:
    if unit.flies:  # Rule terrain.air.
        return Effect(terrain.name)
    # Each decides what the one before it leaves unsaid.
    chain = terrain, BUILT_IN[terrain.like], OPEN
    keys = unit.name, unit.size, "default"
    priced, key = next((it, key) for it in chain for key in keys if key in it.move)
    kinds = {unit.name, unit.size, unit.domain, "all"}
    gate = next((it for it in chain if kinds.intersection(it.closed_to + it.open_to)), None)
    closed = gate.rules.get("closed", ("terrain.closed",)) if gate else ()
    return Effect(
        terrain.name,
        cost=priced.move[key],
        usual_cost=next(it.move["default"] for it in chain if "default" in it.move),
        cost_rules=priced.rules.get("move", ("terrain.move",)),
        closed=closed if gate and kinds.intersection(gate.closed_to) else (),
        cover=next(it.cover for it in chain if it.cover is not None),
        range=next(it.range for it in chain if it.range is not None),
    )


class Exits(NamedTuple):
    cost: Cost  # Of any step from here.
    squares: tuple[Square, ...]


class Ground(dict[Square, Exits]):
    """The map as one unit meets it. Its steps from each square are worked out when first asked."""

    def __init__(self, board: Map, unit: Unit, flipped: Flipped) -> None:
        self.board, self.unit, self._flipped = board, unit, frozenset(flipped)
        self._effects = {letter: effect(it, unit) for letter, it in board.terrains.items()}
        if unit.digs:  # By the time that it leaves a tunnel, it has flipped it.
            for letter, terrain in board.terrains.items():
                if terrain.like == "tunnel":
                    here = self._effects[letter]
                    self._effects[letter] = self._effects[WASTELAND]._replace(
                        name=here.name, closed=here.closed
                    )
        self.cheapest_step = min(it.cost for it in self._effects.values())
        self._open: dict[Square, bool] = {}

    def __missing__(self, square: Square) -> Exits:
        exits = tuple(filter(self.allows, around(square)))
        found = self[square] = Exits(self.dearest(square).cost, exits)
        return found

    def allows(self, square: Square) -> bool:
        if square not in self._open:
            self._open[square] = square in self.board.terrain and not self.objection(square)
        return self._open[square]

    def at(self, square: Square) -> Effect:
        flipped = square in self._flipped
        return self._effects[WASTELAND if flipped else self.board.grid[square[0]][square[1]]]

    def under(self, square: Square) -> list[Effect]:
        return [self.at(part) for part in covered(self.unit, square) if part in self.board.terrain]

    def dearest(self, square: Square) -> Effect:
        """The terrain that sets the cost of a step from here."""
        return max(self.under(square), key=lambda it: (it.cost, it.usual_cost))

    def stance(self, square: Square) -> Stance:
        under = self.under(square)
        bare, low = min(under, key=lambda it: it.cover), min(under, key=lambda it: it.range)
        return Stance(bare.cover, bare.name, low.range, low.name)

    def objection(self, square: Square) -> Reason | None:
        """Why the unit could not stand here even on an empty board."""
        board, unit = self.board, self.unit
        large = ("size.large",) if unit.size == "large" else ()
        for part in covered(unit, square):
            if part not in board.terrain:
                return because(f"{unit.name} on {square} would hang off the board.", *large)
            if part in board.bases:
                owner = board.name_of(board.bases[part])
                return because(f"{part} is {owner}'s base.", "base", *large)
            if (there := self.at(part)).closed:
                text = f"{unit.name} cannot enter the {there.name} on {part}."
                return because(text, *there.closed, *large)
        return None


def ground(board: Map, unit: Unit, flipped: Flipped = ()) -> Ground:
    # The built-in tunnel and wasteland do the same to every unit.
    key = unit.name, flipped if board.legend else ()
    if key not in board.memo:
        board.memo[key] = Ground(board, unit, key[1])
    found: Ground = board.memo[key]
    return found


def bad_ground(board: Map, unit: Unit, square: Square, flipped: Flipped = ()) -> Reason | None:
    return ground(board, unit, flipped).objection(square)


def stance(board: Map, unit: Unit, square: Square, flipped: Flipped = ()) -> Stance:
    return ground(board, unit, flipped).stance(square) if board.legend else IN_THE_OPEN


def stuck_warning(board: Map, unit: Unit, square: Square, flipped: Flipped = ()) -> list[Reason]:
    """A line for a token that stops where it can never pay to leave."""
    here = ground(board, unit, flipped).dearest(square)
    if board.house_rules.always_one_step or not 0 < unit.movement < here.cost:
        return []
    text = (
        f"Warning: {unit.name} can never leave this {here.name}. "
        f"A step out costs {here.cost}, and it has {unit.movement}."
    )
    return [because(text, "forest.stuck")]


def closed_to_bases(board: Map, square: Square) -> bool:
    terrain = board.terrains[board.grid[square.row][square.col]]
    return all(effect(terrain, replace(_ANY_LAND_UNIT, size=size)).closed for size in ROOM)
