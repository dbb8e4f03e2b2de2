"""The dice and the re-rolls that each unit brings to a fight, item by item."""

from collections.abc import Sequence
from typing import NamedTuple

from ptwgen.core.ruling import Reason, because
from ptwgen.core.words import counted, sentence
from ptwgen.pocket.model.hexes import SIZES, joined, nearest_distance
from ptwgen.pocket.model.position import Position, located, name
from ptwgen.pocket.model.state import Fighter, Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.reach import Finding, reaches, sky_reply


class Bonus(NamedTuple):
    rerolls: int
    why: str
    rules: tuple[str, ...]


class Strength(NamedTuple):
    fighter: Fighter
    reasons: tuple[Reason, ...]


def match_up(position: Position, attacker: Token, defender: Token) -> tuple[Strength, Strength]:
    """Both units' strengths, as things stand on the map."""
    return (
        strength(position, attacker, None, (), name(attacker)),
        strength(position, defender, reply(position, defender, attacker), (), name(defender)),
    )


def reply(position: Position, defender: Token, attacker: Token) -> Finding | None:
    """Whether the defender can hit back, where that is in question."""
    if attacker.place == "sky":
        return None
    if defender.place == "sky":
        return sky_reply(position.unit(defender), position.house)
    if nearest_distance(defender.hexes, attacker.hexes) == 1:
        return None
    return reaches(position, defender, attacker)


def strength(
    position: Position, token: Token, offense: Finding | None, more: Sequence[Bonus], title: str
) -> Strength:
    if overhang := position.overhang(token.hexes):
        offense = Finding(False, because(f"It overhangs at {joined(overhang)}.", "mega.overhang"))
    bonuses = [*_support(position, token), *_advantage(position, token), *more]
    return tally(token, position.unit(token), offense, bonuses, title)


def tally(
    token: Token, unit: Unit, offense: Finding | None, bonuses: Sequence[Bonus], title: str
) -> Strength:
    """A unit's strength, given any doubt over its offense and the re-rolls from its position."""
    if unit.mega:
        size = SIZES[unit.shape]
        bonuses = [*bonuses, Bonus(size - 1, f"a base of {size} hexes", ("mega.reroll",))]
    rerolls = sum(bonus.rerolls for bonus in bonuses)
    dice = unit.offense if offense is None or offense.holds else 0
    total = f"{title}: {dice} offense, {unit.defense} defense, {counted(rerolls, 're-roll')}."
    reasons = [because(sentence(total), "hex.assault")]
    if offense:
        none = "" if offense.holds else "No offense dice. "
        reasons.append(because(f"  {none}{offense.reason.text}", *offense.reason.rules))
    for count, why, rules in bonuses:
        if count:
            text = f"  +{counted(count, 're-roll')}: {why} [{rules[-1]}]"
            reasons.append(because(text, *rules))
    return Strength(Fighter(token.id, token.side, dice, unit.defense, rerolls), tuple(reasons))


def _support(position: Position, token: Token) -> list[Bonus]:
    rules = ("sky", "hex.reroll") if token.place == "sky" else ("hex.reroll",)
    return [
        Bonus(position.house.support_rerolls, f"support from {located(ally)}", rules)
        for ally in position.allies_beside(token)
    ]


def _advantage(position: Position, token: Token) -> list[Bonus]:
    unit, each = position.unit(token), position.house.terrain_rerolls
    if token.place == "sky":
        return [Bonus(each, "terrain advantage in the Sky", ("sky", "hex.reroll"))]
    rules = ("hex.reroll", "mega.terrain", "mega.terrain.each") if unit.mega else ("hex.reroll",)
    return [
        Bonus(each, f"terrain advantage, {position.terrain_name(tile)} on {tile}", rules)
        for tile in position.tiles(token.hexes)
        if position.terrain[tile] in unit.terrain
    ]
