"""The one-line ruling on an assault: "colossus vs archer"."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.ruling import Reason, Refusal, Ruling, because
from ptwgen.core.words import find, fold, listed, sentence
from ptwgen.pocket.model.hexes import Hexes, joined, nearest_distance, parse_joined
from ptwgen.pocket.model.map import HouseRules, Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fight, State, Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules import odds
from ptwgen.pocket.rules.reach import Finding, can_shoot, in_range, reaches, sky_reach, sky_reply
from ptwgen.pocket.rules.setup import hex_words
from ptwgen.pocket.rules.standing import cannot_fly, cannot_stand
from ptwgen.pocket.rules.strength import Bonus, Strength, reply, strength, tally

_FORM = "write ATTACKER vs DEFENDER, as in: colossus vs archer"
_UNSEEN = (
    "Not checked: other units, as support or in the way, and a close assault's step, with any "
    "tunnel or hazard roll. A tracked game checks them all."
)
_KEYS = ("attacker", "defender", "destroy", "lose", "target_destroyed", "attacker_destroyed")


class _Party(NamedTuple):
    """A unit, and whatever followed its "@"."""

    unit: Unit
    distance: int | None = None
    sky: bool = False
    hexes: Hexes = ()


def assault(
    words: Sequence[str],
    units: Sequence[Unit],
    house: HouseRules,
    board: Map | None = None,
    ranged: bool = False,
    rerolls: str | None = None,
    dice: str | None = None,
    enemy_dice: str | None = None,
) -> Ruling[None]:
    """The odds, and with both sides' dice the result. A map shows only its terrain."""
    attacker, defender = _parties(words, units)
    stated = _stated(rerolls)
    if (dice is None) != (enemy_dice is None):
        raise InputError("give both sides' dice, as in: --dice 6,1/3,1 --enemy-dice 3/4,2")
    names = attacker.unit.name, defender.unit.name
    if attacker.unit == defender.unit:
        names = f"the attacking {names[0]}", f"the defending {names[1]}"
    try:
        if attacker.hexes or defender.hexes:
            allowed, sides = _on_tiles(board, attacker, defender, ranged, stated, names)
        else:
            allowed, sides = _at_a_distance(house, attacker, defender, ranged, stated, names)
    except Refusal as refusal:
        return replace(refusal.ruling, facts=dict.fromkeys(_KEYS))
    fight = Fight(sides[0].fighter, sides[1].fighter)
    chances = odds.odds_text(fight.attacker, fight.defender, names)
    reasons = (*allowed, *sides[0].reasons, *sides[1].reasons)
    facts = dict.fromkeys(_KEYS) | odds.facts(fight.attacker, fight.defender)
    if dice is None or enemy_dice is None:
        return Ruling(True, chances, reasons, facts=facts)
    return _result(fight, names, (dice, enemy_dice), (*reasons, because(chances)), facts)


def _result(
    fight: Fight,
    names: tuple[str, str],
    dice: tuple[str, str],
    reasons: tuple[Reason, ...],
    facts: dict[str, Any],
) -> Ruling[None]:
    fighters = []
    for fighter, who, text in zip((fight.attacker, fight.defender), names, dice, strict=True):
        hand, notes = odds.checked(odds.parse_hand(text), fighter, who)
        fighters.append(replace(fighter, hand=hand))
        reasons = (*reasons, *notes)
    fight = Fight(fighters[0], fighters[1])
    falls = [fighter in odds.fallen(fight) for fighter in fighters]
    fallen = [who for who, fell in zip(names, falls, strict=True) if fell]
    verdict = f"Defeated: {listed(fallen)}." if fallen else "Neither unit falls."
    facts = facts | {"attacker_destroyed": falls[0], "target_destroyed": falls[1]}
    return Ruling(True, verdict, (*reasons, *odds.working(fight, names)), facts=facts)


def _parties(words: Sequence[str], units: Sequence[Unit]) -> tuple[_Party, _Party]:
    words = hex_words(words[0]) if len(words) == 1 else words
    folded = [fold(word) for word in words]
    if folded.count("vs") != 1 or "vs" in (folded[0], folded[-1]):
        raise InputError(_FORM)
    at = folded.index("vs")
    return _party(" ".join(words[:at]), units), _party(" ".join(words[at + 1 :]), units)


def _party(text: str, units: Sequence[Unit]) -> _Party:
    who, at, place = text.rpartition("@")
    if not at:
        return _Party(find(text, units))
    unit, place = find(who, units), place.strip()
    if fold(place) == "sky":
        return _Party(unit, sky=True)
    if not re.fullmatch("-?[0-9]*", place):
        return _Party(unit, hexes=parse_joined(place))
    if not re.fullmatch("[1-9][0-9]{0,2}", place):
        raise InputError(f"{quoted(text)} needs a distance from 1 to 999, a tile or sky after @")
    return _Party(unit, distance=int(place))


def _stated(rerolls: str | None) -> list[list[Bonus]]:
    found = re.fullmatch(r"\s*([0-9]{1,2})\s*(?:[:,/]\s*([0-9]{1,2})\s*)?", rerolls or "0:0")
    if not found:
        raise InputError(f"{quoted(rerolls or '')} is not two counts of re-rolls, such as 2:1")
    why = "as you counted"
    return [[Bonus(int(count or 0), why, ("hex.reroll",))] for count in found.groups()]


_Matched = tuple[list[Reason], tuple[Strength, Strength]]


def _at_a_distance(
    house: HouseRules,
    attacker: _Party,
    defender: _Party,
    ranged: bool,
    stated: list[list[Bonus]],
    names: tuple[str, str],
) -> _Matched:
    one, other = attacker.unit, defender.unit
    given = attacker.distance or defender.distance
    tiles = given or (2 if ranged else 1)
    if attacker.sky or defender.sky:
        checks = _sky_checks(attacker, defender)
        answer = None if attacker.sky else sky_reply(other, house)
    else:
        checks = [can_shoot(one)] * ranged + [in_range(one, other, tiles)] * (tiles > 1)
        answer = in_range(other, one, tiles) if tiles > 1 else None
        if ranged and not given:
            text = "The shot is taken to be from 2 tiles; UNIT@3 gives another distance."
            checks.append(Finding(True, because(text)))
    tokens = _tokens(attacker, defender)
    first = tally(tokens[0], one, None, stated[0], names[0])
    return _passing(checks, names), (first, tally(tokens[1], other, answer, stated[1], names[1]))


def _on_tiles(
    board: Map | None,
    attacker: _Party,
    defender: _Party,
    ranged: bool,
    stated: list[list[Bonus]],
    names: tuple[str, str],
) -> _Matched:
    if board is None:
        raise InputError("tiles need a map; add --map, or give a distance, as in archer@3")
    if not all(party.hexes or party.sky for party in (attacker, defender)):
        raise InputError("give both units' tiles, as in: archer@B2 vs lurker@B4")
    tokens = _tokens(attacker, defender)
    for index, party in enumerate((attacker, defender)):
        before = Position(board, State(tokens[:index]))
        if party.hexes and (reason := cannot_stand(before, party.unit, party.hexes)):
            raise InputError(f"{party.unit.name} cannot be on {joined(party.hexes)}. {reason.text}")
    position = Position(board, State(tokens))
    if attacker.sky or defender.sky:
        checks = _sky_checks(attacker, defender)
    else:
        far = nearest_distance(attacker.hexes, defender.hexes) > 1
        checks = [can_shoot(attacker.unit)] * ranged + [reaches(position, *tokens)] * far
    checks.append(Finding(True, because(_UNSEEN)))
    return _passing(checks, names), (
        strength(position, tokens[0], None, stated[0], names[0]),
        strength(position, tokens[1], reply(position, *tokens[::-1]), stated[1], names[1]),
    )


def _tokens(attacker: _Party, defender: _Party) -> tuple[Token, Token]:
    return (
        Token(1, "red", attacker.unit.name, "sky" if attacker.sky else "map", attacker.hexes),
        Token(2, "blue", defender.unit.name, "sky" if defender.sky else "map", defender.hexes),
    )


def _sky_checks(attacker: _Party, defender: _Party) -> list[Finding]:
    grounded = (cannot_fly(None, party.unit) for party in (attacker, defender) if party.sky)
    checks = [Finding(False, reason) for reason in grounded if reason]
    return [*checks, sky_reach(attacker.unit, attacker.sky, defender.sky)]


def _passing(checks: list[Finding], names: tuple[str, str]) -> list[Reason]:
    """The working of the checks, or a Refusal for the first that fails."""
    for holds, reason in checks:
        if not holds:
            raise Refusal(sentence(f"{names[0]} cannot assault {names[1]}."), reason)
    return [reason for _, reason in checks]
