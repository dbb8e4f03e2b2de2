"""One combat: who may fire, what the dice deal, and who takes the return fire."""

from ptwgen.ptw.units import Unit


def damage(unit: Unit, roll: int) -> int:
    return max(0, roll - unit.damage_modifier)
