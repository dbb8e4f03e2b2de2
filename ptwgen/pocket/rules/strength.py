"""The dice, bonuses and re-rolls that each unit brings to a fight, item by item."""

from collections.abc import Sequence
from typing import NamedTuple

from ptwgen.core.abilities import Ability
from ptwgen.core.messages import N_, _, join, named, ngettext, sentence
from ptwgen.core.ruling import Reason, because
from ptwgen.pocket.model.hexes import joined, nearest_distance
from ptwgen.pocket.model.map import HouseRules, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fighter, Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.abilities import die_bonuses, in_fight
from ptwgen.pocket.rules.movement import overhang_rule
from ptwgen.pocket.rules.reach import Finding, can_reach, reaches, sky_reply

_DIE_BONUS = {
    "offense": N_("+{amount} on one offense die: {ability}"),
    "defense": N_("+{amount} on one defense die: {ability}"),
}


class Bonus(NamedTuple):
    rerolls: int
    why: str
    rules: tuple[str, ...]


class Strength(NamedTuple):
    fighter: Fighter
    reasons: tuple[Reason, ...]


def match_up(position: Position, attacker: Token, defender: Token) -> tuple[Strength, Strength]:
    """Both units' strengths, as things stand on the map."""
    answer = reply(position, defender, attacker)
    ours = in_fight(position, attacker, defender, attacking=True)
    theirs = in_fight(position, defender, attacker, attacking=False)
    return (
        strength(position, attacker, None, (), position.name(attacker), ours),
        strength(position, defender, answer, (), position.name(defender), theirs),
    )


def fighters(position: Position, attacker: Token, defender: Token) -> tuple[Fighter, Fighter]:
    """As `match_up`, without the words."""

    def fighter(token: Token, other: Token, strikes: bool) -> Fighter:
        unit = position.unit(token)
        offense = unit.offense if strikes and not position.overhang(token.hexes) else 0
        held = in_fight(position, token, other, token is attacker)
        earned = rerolls(position, token) + sum(it.rerolls for it in held)
        bonuses = die_bonuses(held, offense, unit.defense)
        return Fighter(token.id, token.side, offense, unit.defense, earned, bonuses=bonuses)

    if defender.place == "sky":
        answers = (
            attacker.place == "sky" or sky_reply(position.unit(defender), position.house).holds
        )
    else:
        answers = can_reach(position, defender, attacker)
    return fighter(attacker, defender, True), fighter(defender, attacker, answers)


def rerolls(position: Position, token: Token) -> int:
    unit, house = position.unit(token), position.house
    favoured = 1 if token.place == "sky" else len(_favoured(position, token))
    support = house.support_rerolls * len(position.allies_beside(token))
    return support + house.terrain_rerolls * favoured + unit.size - 1


def _favoured(position: Position, token: Token) -> list[Tile]:
    unit = position.unit(token)
    return [tile for tile in position.tiles(token.hexes) if position.favours(unit, tile)]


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
    position: Position,
    token: Token,
    offense: Finding | None,
    more: Sequence[Bonus],
    title: str,
    held: Sequence[Ability] = (),
) -> Strength:
    if overhang := position.overhang(token.hexes):
        offense = overhanging(_("It overhangs at {tiles}.", tiles=joined(overhang)))
    bonuses = [*_support(position, token), *_advantage(position, token), *more]
    return tally(token, position.unit(token), offense, bonuses, title, held)


def overhanging(text: str) -> Finding:
    return Finding(False, because(text, "mega.overhang", "mega.overhang.when"))


def sky_advantage(house: HouseRules) -> Bonus:
    return Bonus(house.terrain_rerolls, _("terrain advantage in the Sky"), ("sky", "hex.reroll"))


def tally(
    token: Token,
    unit: Unit,
    offense: Finding | None,
    bonuses: Sequence[Bonus],
    title: str,
    held: Sequence[Ability] = (),
) -> Strength:
    """A unit's strength, given any doubt over its offense, its re-rolls and its abilities."""
    bonuses = [*bonuses, *(Bonus(it.rerolls, it.label, ("hex.reroll",)) for it in held)]
    if unit.mega:
        base = _("a base of {size} hexes", size=unit.size)
        bonuses.append(Bonus(unit.size - 1, base, ("mega.reroll",)))
    earned = sum(bonus.rerolls for bonus in bonuses)
    dice = unit.offense if offense is None or offense.holds else 0
    total = ngettext(
        "{Token}: {offense} offense, {defense} defense, {count} re-roll.",
        "{Token}: {offense} offense, {defense} defense, {count} re-rolls.",
        earned,
        token=title,
        offense=dice,
        defense=unit.defense,
    )
    reasons = [because(sentence(total), "hex.assault")]
    if offense:
        why = offense.reason.text
        text = why if offense.holds else join([_("No offense dice."), why])
        reasons.append(_item(text, *offense.reason.rules))
    for count, why, rules in bonuses:
        if count:
            text = ngettext(
                "+{count} re-roll: {reason} [{rule}]",
                "+{count} re-rolls: {reason} [{rule}]",
                count,
                reason=why,
                rule=rules[-1],
            )
            reasons.append(_item(text, *rules))
    for ability in held:
        for it in die_bonuses([ability], dice, unit.defense):
            text = _(_DIE_BONUS[it.pool], amount=it.amount, ability=ability.label)
            reasons.append(_item(join([text, "[hex.bonus]"]), "hex.bonus"))
    spendable = die_bonuses(held, dice, unit.defense)
    fighter = Fighter(token.id, token.side, dice, unit.defense, earned, bonuses=spendable)
    return Strength(fighter, tuple(reasons))


def _item(text: str, *rules: str) -> Reason:
    """A line that is indented under the total."""
    return because(join(["  ", text], ""), *rules)


def _support(position: Position, token: Token) -> list[Bonus]:
    bonuses = []
    for ally in position.allies_beside(token):
        rules = ("sky",) if token.place == "sky" else overhang_rule(position, ally, token)
        rules += ("hex.reroll",) if ally.side == token.side else ("sides.team", "hex.reroll")
        why = _("support from {token}", token=position.located(ally))
        bonuses.append(Bonus(position.house.support_rerolls, why, rules))
    return bonuses


def _advantage(position: Position, token: Token) -> list[Bonus]:
    if token.place == "sky":
        return [sky_advantage(position.house)]
    unit, each = position.unit(token), position.house.terrain_rerolls
    rules = ("hex.reroll", "mega.terrain", "mega.terrain.each") if unit.mega else ("hex.reroll",)
    bonuses = []
    for tile in _favoured(position, token):
        terrain = named(position.terrain_name(tile))
        why = _("terrain advantage, {terrain} on {tile}", terrain=terrain, tile=tile)
        bonuses.append(Bonus(each, why, rules))
    return bonuses
