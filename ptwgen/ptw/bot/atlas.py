"""What the computer works out about a map once, and keeps for every game on it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from heapq import heapify, heappop, heappush
from typing import Literal, NamedTuple

from ptwgen.core.cells import block
from ptwgen.core.sides import Side
from ptwgen.ptw.bot.arms import Arms
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.model.state import Token, blank
from ptwgen.ptw.rules import mobilize
from ptwgen.ptw.rules.ground import bad_ground, ground, stuck_warning
from ptwgen.ptw.rules.routes import reach

Squares = tuple[Square, ...]
Field = dict[Square, float]  # Turns of travel to a goal, from each square that has a way there.

FAR = 1000.0
_SQUARES_KEPT = 2_000_000  # In each cache.
_WAIT_FOR_FERRY = 2.0
_DIGGING = 0.5  # Turns lost for each tunnel square under a Mega Unit.


class Goal(NamedTuple):
    """Somewhere to go: into a location, within range of a target, onto a token or beside it."""

    kind: Literal["hold", "shoot", "meet", "board"]
    squares: Squares
    target: str | None = None  # The unit to shoot. None is a base.


class Atlas:
    def __init__(self, board: Map) -> None:
        self.board = board
        self.arms = Arms(board)
        self.blank = blank(board)
        self.carriers = [unit for unit in board.units if unit.carries and unit.movement]
        widest = 2 * max((unit.movement + unit.range for unit in board.units), default=0) + 1
        fields = lru_cache(maxsize=_SQUARES_KEPT // len(board.terrain))
        patches = lru_cache(maxsize=_SQUARES_KEPT // min(widest**2, len(board.terrain)))
        self.on_foot = fields(self._on_foot)
        self.riding = fields(self._riding)
        self.to_ferry = fields(self._to_ferry)
        self.ring = patches(self._ring)
        self.strides = patches(self._strides)
        self.footing = cache(self._footing)
        self.holds = cache(self._holds)
        self.camp = cache(self._camp)
        self.surroundings = patches(self._surroundings)
        self._square = {square: square for square in board.terrain}

    def _footing(self, name: str) -> frozenset[Square]:
        """Where this unit can stand and not be trapped."""
        board, unit = self.board, self.board.unit[name]
        return frozenset(
            square
            for square in board.terrain
            if not (bad_ground(board, unit, square) or stuck_warning(board, unit, square))
        )

    def _holds(self, name: str) -> dict[Square, Location]:
        """The squares on which this unit counts for a location."""
        unit, at = self.board.unit[name], self.board.location_at
        footing = () if unit.flies else sorted(self.footing(name))
        touched = {s: [at[part] for part in covered(unit, s) if part in at] for s in footing}
        return {s: max(found, key=lambda it: it.value) for s, found in touched.items() if found}

    def _camp(self, name: str, side: Side) -> list[Square]:
        """Where a land or sea unit could be bought if nothing were in the way."""
        return mobilize.places(self.board, self.blank, side, self.board.unit[name])

    def _surroundings(self, squares: Squares, radius: int) -> frozenset[Square]:
        return frozenset(near for square in squares for near in self.within((square,), radius))

    def within(self, squares: Squares, radius: int) -> Iterator[Square]:
        """The squares at most this far from a token."""
        (top, left), (bottom, right) = squares[0], squares[-1]
        corner = Square(max(0, top - radius), max(0, left - radius))
        last = Square(
            min(self.board.rows - 1, bottom + radius), min(self.board.columns - 1, right + radius)
        )
        return map(self._square.__getitem__, block(corner, last))

    def _ring(self, name: str, squares: Squares, radius: int) -> dict[Square, int]:
        """Where this unit would be at most this far from a token, with the distances."""
        unit = self.board.unit[name]
        apart = {s: distance(covered(unit, s), squares) for s in self.within(squares, radius + 1)}
        return {square: steps for square, steps in apart.items() if steps <= radius}

    def _strides(self, name: str, square: Square) -> Squares:
        """Where this unit could get in one turn if it had the board to itself."""
        token = Token(0, "red", name, covered(self.board.unit[name], square))
        return tuple(reach(self.board, self.blank, token))

    def _on_foot(self, name: str, goal: Goal) -> Field:
        return self._spread(name, dict.fromkeys(self._arrivals(name, goal), 0.0))

    def _arrivals(self, name: str, goal: Goal) -> Iterable[Square]:
        unit = self.board.unit[name]
        if goal.kind == "meet":
            return goal.squares[:1]
        if goal.kind == "board":
            return self.ring(name, goal.squares, 1)
        if goal.kind == "shoot":
            return self.ring(name, goal.squares, self.arms.range(name, goal.target))
        inside = [s for s, at in self.holds(name).items() if at.squares == goal.squares]
        if inside or unit.domain == "land":
            return inside
        # A ship or an aircraft that cannot hold a location may still cover it with fire.
        radius = self.arms.range(name, None)
        return [s for square in goal.squares for s in self.ring(name, (square,), radius)]

    def _riding(self, carrier: str, passenger: str, goal: Goal) -> Field:
        """For a carrier: the turns to take a passenger there, with the walk at the end."""
        walk = self.on_foot(passenger, goal)
        return self._spread(carrier, self._beside(carrier, passenger, walk, 0))

    def _to_ferry(self, name: str, goal: Goal) -> Field:
        """For a token with no way there on foot: the turns to a shore, and from it by carrier."""
        domain = self.board.unit[name].domain
        shores: Field = {}
        for carrier in self.carriers:
            if domain in carrier.passengers and carrier.domain != domain:
                ride = self.riding(carrier.name, name, goal)
                for s, turns in self._beside(name, carrier.name, ride, _WAIT_FOR_FERRY).items():
                    shores[s] = min(turns, shores.get(s, FAR))
        return self._spread(name, shores)

    def _beside(self, name: str, other: str, field: Field, delay: float) -> Field:
        """Another unit's field, as this unit sees it from the squares next to that one's."""
        found: Field = {}
        for square in sorted(field, key=field.__getitem__, reverse=True):
            beside = self.ring(name, covered(self.board.unit[other], square), 1)
            found.update(dict.fromkeys(beside, field[square] + delay))
        return found

    def _spread(self, name: str, ends: Field) -> Field:
        """Dijkstra's search, backwards from the ends."""
        unit, footing = self.board.unit[name], self.footing(name)
        steps = ground(self.board, unit)
        queue = [(turns, square) for square, turns in ends.items() if square in footing]
        heapify(queue)
        field = {square: turns for turns, square in queue}
        while queue and unit.movement:
            turns, here = heappop(queue)
            if turns > field[here]:
                continue
            if unit.digs:
                turns += _DIGGING * sum(
                    self.board.terrain[s] == "tunnel" for s in covered(unit, here)
                )
            for square in steps[here].squares:
                if square in footing:
                    total = turns + steps[square].cost / unit.movement
                    if total < field.get(square, FAR) - 1e-9:
                        field[square] = total
                        heappush(queue, (total, square))
        return field


@lru_cache(maxsize=4)
def atlas_of(board: Map) -> Atlas:
    return Atlas(board)
