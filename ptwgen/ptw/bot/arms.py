"""What the odds say about each kind of unit, in a form that is quick to add up."""

from functools import lru_cache
from statistics import fmean

from ptwgen.ptw.model.map import Map
from ptwgen.ptw.rules import odds
from ptwgen.ptw.rules.combat import can_hit


class Arms:
    """Units go by name here, which is much quicker to look up than a whole Unit."""

    def __init__(self, board: Map) -> None:
        self.units = board.unit
        self.faces = {unit.name: odds.faces(unit) for unit in board.units}
        self.fire = {name: fmean(faces) for name, faces in self.faces.items()}
        self.price = {unit.name: max(1, unit.cost) for unit in board.units}
        self.chance = lru_cache(maxsize=2**15)(self._chance)
        self.range = lru_cache(maxsize=2**15)(self._range)
        self.backlash = lru_cache(maxsize=2**15)(self._backlash)

    def only_carries(self, unit: str) -> bool:
        """Whether it is a ferry, too weak to be sent into a fight."""
        return self.units[unit].carries > 0 and self.fire[unit] < 1

    def _chance(self, attackers: tuple[str, ...], needed: int) -> float:
        return float(odds.chance(tuple(sorted(self.faces[name] for name in attackers)), needed))

    def _range(self, unit: str, target: str | None) -> int:
        """The farthest that it can hurt this target from, or -1. None is a base."""
        shooter, victim = self.units[unit], self.units[target] if target else None
        if self.fire[unit]:
            for distance in range(shooter.range, -1, -1):
                if can_hit(shooter, victim, distance):
                    return distance
        return -1

    def _backlash(self, unit: str, target: str, damage: int = 0) -> float:
        """What a token with this much damage can expect to lose by taking the return fire."""
        return self.price[unit] * self.chance((target,), self.units[unit].health - damage)
