"""The exact chances in a combat."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from msgspec import Struct

from ptwgen.core.dice import FACES
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.core.words import listed
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.combat import Combat, check, damage, exposed, no_reply, range_notes, take_hit

Faces = tuple[int, ...]  # The damage that each face of one attacker's die deals.


class Odds(Struct, frozen=True):
    destroy: Fraction
    lose: Fraction  # That an attacker is destroyed.
    average: Fraction  # Damage dealt.


def faces(unit: Unit, cover: int = 0) -> Faces:
    return tuple([damage(unit, roll, cover) for roll in FACES])


@lru_cache(maxsize=4096)
def chance(dice: tuple[Faces, ...], needed: int) -> Fraction:
    """That these dice deal at least `needed` between them."""
    # The ways to deal each total are the digits of one huge number, in a base too large to
    # carry. Adding a die is then a few shifts, and totals that are enough are simply cut off.
    throws = len(FACES) ** len(dice)
    digit = throws.bit_length() + 1
    needed = max(0, min(needed, sum(map(max, dice)) + 1))
    too_little = (1 << digit * needed) - 1
    ways = 1 & too_little
    for die in dice:
        ways = sum([ways << digit * dealt for dealt in die]) & too_little
    failures = ways % ((1 << digit) - 1)  # The sum of the digits, as in casting out nines.
    return Fraction(throws - failures, throws)


def _deadly_rolls(combat: Combat, choice: int | None) -> list[int]:
    """The return rolls that destroy an attacker."""
    unit = combat.target.unit
    if not (unit and exposed(combat)):
        return []
    return [
        roll
        for roll, back in zip(FACES, faces(unit), strict=True)
        if not combat.attackers[take_hit(combat, back, choice)].survives(back)
    ]


def odds(combat: Combat, choice: int | None = None) -> Odds:
    dice = tuple(sorted([faces(it.unit, combat.target.stance.cover) for it in combat.attackers]))
    return Odds(
        destroy=chance(dice, combat.target.health - combat.target.taken),
        lose=Fraction(len(_deadly_rolls(combat, choice)), len(FACES)),
        average=Fraction(sum(map(sum, dice)), len(FACES)),
    )


def in_words(chance: Fraction) -> str:
    """A percentage that never rounds a doubt to a certainty, with the fraction if it is short."""
    if chance in (0, 1):
        return "certain" if chance else "none"
    percent = round(float(chance) * 100, 1)
    text = {0.0: "under 0.1%", 100.0: "over 99.9%"}.get(percent, f"{percent:g}%")
    return f"{chance} ({text})" if chance.denominator < 100_000 else text


def forecast(combat: Combat, choice: int | None = None) -> Ruling[Any]:
    """The odds as a ruling."""
    check(combat, choice)
    attackers, target = combat
    found = odds(combat, choice)
    reasons, cover = range_notes(combat), target.stance.cover
    if cover:
        text = f"The cover of {target.stance.cover_from} takes {cover} off each die."
        reasons.append(because(text, "terrain.cover"))
    for unit in {it.unit.name: it.unit for it in attackers}.values():
        count = sum(it.unit.name == unit.name for it in attackers)
        who = f"Each of {count} {unit.name}" if count > 1 else unit.name
        floor = ["attack.floor"] if unit.damage_modifier + cover > 1 else []
        dealt = ", ".join(map(str, faces(unit, cover)))
        reasons.append(because(f"{who} deals {dealt} on rolls of 1 to 6.", "attack", *floor))
    needed = f"It takes {target.health - target.taken} damage to destroy {target.name}"
    average = f"the attack averages {round(float(found.average), 1):g}"
    reasons.append(because(f"{needed}; {average}.", "attack" if target.unit else "victory"))
    reasons.append(_risk(combat, choice))
    verdict = (
        f"Chance to destroy {target.name}: {in_words(found.destroy)}. "
        f"Chance to lose an attacker: {in_words(found.lose)}."
    )
    facts = {"destroy": str(found.destroy), "lose": str(found.lose)}
    return Ruling(True, verdict, tuple(reasons), facts=facts)


def _risk(combat: Combat, choice: int | None) -> Reason:
    able = exposed(combat)
    if not able:
        return no_reply(combat)
    deadly = _deadly_rolls(combat, choice)
    text = f"on a roll of {listed(deadly, 'or')}" if deadly else "on no roll"
    cover = ["terrain.cover"] if any(combat.attackers[i].stance.cover for i in able) else []
    if len(able) == 1 or choice is not None:
        name = combat.attackers[able[0] if choice is None else choice].name
        return because(f"Its return fire destroys {name} {text}.", "return-fire", *cover)
    text = f"Its return fire destroys an attacker {text}, if the toughest in range takes the hit."
    return because(text, "return-fire", "return-fire.each", *cover)
