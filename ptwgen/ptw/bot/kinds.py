"""What the rules say of each unit on one map, in tables that are quick to look up.

Throughout the bot a square is its number in reading order, and movement is counted in halves.
"""

from collections import Counter
from collections.abc import Container
from itertools import compress
from math import sqrt

from ptwgen.ptw.model.map import Map, around
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules.funds import counts_as
from ptwgen.ptw.rules.ground import (
    IN_THE_OPEN,
    Flipped,
    Stance,
    abilities_of,
    gifts_of,
    ground,
    stance,
    stuck_warning,
    with_gifts,
)
from ptwgen.ptw.rules.matchup import Fighter, matchup, range_of, shots
from ptwgen.ptw.rules.room import SQUARE_ROOM

Reach = dict[int, int]  # The cost of getting to each square.
# The cost of the next step, of every later one if a house rule fixes that, and else by square.
Steps = tuple[int, int, list[int]]

NOWHERE = -1
STEP = 2  # On open ground.
_SOUGHT = 3  # How much more a token is on ground that gives it an ability.


def eases(unit: Unit, stance: Stance) -> bool:
    """Whether it pays no more than `STEP` to leave."""
    return any("terrain" in ability.ignores for ability in abilities_of(unit, stance))


def mends(unit: Unit, stance: Stance) -> int:
    return sum([ability.repair for ability in abilities_of(unit, stance)])


class Kind:
    """One unit. Its lists are by square, and a large token is on its top-left one."""

    def __init__(self, board: Map, unit: Unit, flipped: Flipped) -> None:
        self.unit = unit
        self.name: str = unit.name
        self.price: int = max(1, unit.cost)
        self.health: int = unit.health
        self.movement: int = 2 * unit.movement
        self.room: int = min(ROOM[unit.size], SQUARE_ROOM)  # Taken in each of its squares.
        self.large: bool = unit.size == "large"
        self.digs: bool = unit.digs
        self.carries: int = unit.carries
        self.layer: int = int(unit.flies)  # Tokens get in the way only of those in their layer.
        self.fire: float = sum(matchup(Fighter(unit), None, unit.range).faces) / 6  # On a base.
        self.armed: bool = self.fire > 0 or any(it.damage > 0 for it in board.abilities_in_play)
        self.only_carries: bool = unit.carries > 0 and self.fire < 1
        columns, steps, cells = board.columns, ground(board, unit, flipped), list(board.terrain)
        self.parts: tuple[int, ...] = (0, 1, columns, columns + 1) if self.large else (0,)
        self.allowed: list[bool] = [steps.allows(it) for it in cells]
        self.footing: list[bool] = [  # Where it can stand, and leave again.
            steps.allows(it) and not stuck_warning(board, unit, it, flipped) for it in cells
        ]
        self.cost: list[int] = [round(2 * steps.dearest(it).cost) for it in cells]
        self.cheapest_step: int = min(self.cost)
        paid = list(compress(self.cost, self.allowed)) or [STEP]
        self.delay: float = sum(paid) / sum([min(cost, STEP) for cost in paid]) - 1  # By terrain.
        number = {cell: n for n, cell in enumerate(cells) if self.allowed[n]}
        self.exits: list[list[int]] = [
            [number[it] for it in around(cell) if it in number] for cell in cells
        ]
        self.stances = [stance(board, unit, it, flipped) for it in cells]
        self.cover: list[int] = [it.cover for it in self.stances]
        self.longest_range: int = max(range_of(unit, it) for it in set(self.stances))
        self._harms: dict[Kind | None, bool] = {}
        self._note_abilities(board)
        self.location: list[int] = [NOWHERE] * len(cells)  # The richest that it counts for.
        self.sites: dict[int, set[int]] = {}  # Every location that it touches.
        for index, location in sorted(enumerate(board.locations), key=lambda it: it[1].value):
            for row, col in location.squares:
                for part in self.parts:
                    if (square := row * columns + col - part) >= 0 and self.allowed[square]:
                        self.sites.setdefault(square, set()).add(index)
                        if self.heads[square]:
                            self.location[square] = index
        self.holds: int = max([self.heads[square] for square in self.sites], default=0)

    def _note_abilities(self, board: Map) -> None:
        unit, kinds = self.unit, set(self.stances)
        heads = {it: counts_as(unit, it) for it in kinds}
        self.heads: list[int] = [heads[it] for it in self.stances]  # For control.
        self.gives: bool = any(gifts_of(unit, it) for it in kinds)
        repairs = {it: mends(unit, it) for it in kinds}
        self.lends_repair: int = sum([ability.repair for ability in gifts_of(unit)])
        self.repairs: list[int] = [repairs[it] for it in self.stances]
        # Whatever an ally might give it is counted, so that no plan of ours can be refused.
        gifts = [it for it in board.abilities_in_play if it.for_allies]
        stands = {
            it: any(a.move_or_fire for a in abilities_of(unit, with_gifts(it, gifts)))
            for it in kinds
        }
        self.stands: list[bool] = [stands[it] for it in self.stances]  # It moves or it fires.
        # Where it will fight, in shares. Rare ground counts for more, since tokens seek it out.
        self.haunts: dict[Stance, float] = {IN_THE_OPEN: 1.0}
        if board.abilities_in_play and any(self.allowed):
            counts, usual = Counter(compress(self.stances, self.allowed)), abilities_of(unit)
            draws = {
                it: sqrt(n) * (1 if abilities_of(unit, it) == usual else _SOUGHT)
                for it, n in counts.items()
            }
            self.haunts = {it: draw / sum(draws.values()) for it, draw in draws.items()}

    def spread(self, start: int, left: int, steps: Steps, blocked: Container[int]) -> Reach:
        """As `routes.reach`."""
        costs, exits, (first, fixed, usual) = {start: 0}, self.exits, steps
        waiting = {first: [start]}
        while waiting and (total := min(waiting)) <= left:
            for here in waiting.pop(total):
                for square in exits[here]:
                    if square not in costs and square not in blocked:
                        costs[square] = total
                        if total < left:
                            step = fixed or usual[square]
                            waiting.setdefault(total + step, []).append(square)
        return costs

    def can_harm(self, target: "Kind | None") -> bool:
        """From anywhere. A target of None is a base."""
        if target not in self._harms:
            victim = Fighter(target.unit) if target else None
            self._harms[target] = any(shots(Fighter(self.unit, it), victim) for it in self.haunts)
        return self._harms[target]
