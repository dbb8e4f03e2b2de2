"""The one-line ruling on an assault: "colossus vs archer"."""

from fractions import Fraction
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import replace

from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, listed, named, ngettext
from ptwgen.core.ruling import Reason, Refusal, Ruling, because, hint, noting_unused
from ptwgen.core.sides import RED_AND_BLUE, Side
from ptwgen.core.words import typed
from ptwgen.pocket.language.fighters import Party, fighting, is_hard_case, party_of
from ptwgen.pocket.language.supposing import terrain_of
from ptwgen.pocket.model.hexes import Hexes, joined, nearest_distance, slides
from ptwgen.pocket.model.map import HouseRules, Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import POOLS, Fight, Hand, State, Token
from ptwgen.pocket.model.units import MOST_APART
from ptwgen.pocket.rules import dice_keys, odds, reach
from ptwgen.pocket.rules.abilities import against, in_fight, supposed
from ptwgen.pocket.rules.entering import risks
from ptwgen.pocket.rules.movement import enemies_met, not_in_tunnels
from ptwgen.pocket.rules.reach import Finding
from ptwgen.pocket.rules.standing import cannot_fly, cannot_stand
from ptwgen.pocket.rules.strength import (
    Bonus,
    Strength,
    overhanging,
    reply,
    sky_advantage,
    strength,
    tally,
)
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import (
    Asked,
    Forecast,
    answer_of,
    answering,
    fight_forecast,
    noting_goal,
    with_chance,
)

_UNSEEN = N_("Not checked: other units, as support or in the way. A tracked game checks them.")
_HAZARD = N_("{Terrain} is a hazard: {unit} rolls first if that is all it will stand on.")
_KEYS = ("attacker", "defender", "destroy", "lose", "target_destroyed", "attacker_destroyed")


class _Case(NamedTuple):
    parties: tuple[Party, Party]
    distance: int | None
    ranged: bool
    board: Map | None
    house: HouseRules
    tokens: tuple[Token, Token]
    names: tuple[str, str]
    counted: list[list[Bonus]]  # The re-rolls that the players have counted for each unit.


# The working that allows the assault, and both strengths unless it has no fight.
_Matched = tuple[list[Reason], tuple[Strength, Strength] | None]


def assault(asked: Asked[Map]) -> Ruling[None]:
    """The odds, and with both sides' dice the result. A map shows only its terrain."""
    ruling = noting_goal(asked, _assault(asked))
    facts = ruling.facts
    answers: dict[str, int] = {}
    for prefix, role in (("", "attacker"), ("enemy_", "defender")):
        answers |= {prefix + key: number for key, number in (facts[role] or {}).items()}
    if (fell := facts["target_destroyed"]) is not None:
        lost = facts["attacker_destroyed"]
        answers |= {"destroyed": fell, "survives": not fell, "lost": lost, "returns": not lost}
    elif asked.query.steps is None:
        ruling = with_chance(asked.query.asks, ruling, _before_rerolls)
    if facts["destroy"] is not None or not ruling.allowed:
        answers |= {"possible": facts["destroy"] not in (None, "0")}
    replies = bool(answers["enemy_offense"]) if facts["defender"] else None
    return answering(asked, ruling, **answers, replies=replies)


def _before_rerolls(chance: Fraction) -> str:
    return _("{chance}, before re-rolls", chance=odds.show_chance(chance))


def assault_odds(asked: Asked[Map]) -> Forecast:
    query = replace(asked.query, hands=(), steps=None, rolls=None)
    found = _assault(asked.about(query))
    if "advance" in found.facts:
        advance = _("the attacker advances, before re-rolls")
        return fight_forecast(found, advance=advance, fall=_("the attacker falls, before re-rolls"))
    destroy, lose = _("target falls, before re-rolls"), _("an attacker falls, before re-rolls")
    return fight_forecast(found, destroy=destroy, lose=lose)


def dice_of(asked: Asked[Map]) -> Ruling[None]:
    (said,) = asked.query.units
    party, house = party_of(asked, said), convert(asked.house, HouseRules)
    if said.at not in (None, "sky"):
        raise ImpossibleError(_("Name its terrain, or ask about an assault."))
    token, name = Token(1, RED_AND_BLUE[0], party.unit.name, "map", ()), named(party.unit.name)
    offense = overhanging(_("It overhangs.")) if party.overhangs else None
    bonuses = [*_stated_advantage(asked.board, house, party), *_counted(house, party)]
    held = supposed(asked.board, party.unit, party.ground)[0]
    held = [it for it in held if not (it.vs or it.when or it.at or it.vs_not_on)]
    fighter, (first, *rest) = tally(token, party.unit, offense, bonuses, name, held)
    ruling: Ruling[None] = Ruling(True, first.text, (because("", *first.rules), *rest))
    counts = {key: getattr(fighter, key) for key in ("rerolls", *POOLS)}
    return answering(asked, ruling, **counts, **{f"any_{key}": n > 0 for key, n in counts.items()})


def steps_of(asked: Asked[Map]) -> Ruling[None]:
    unit = asked.unit(asked.query.units[0])
    held = [it for it in supposed(asked.board, unit, None)[0] if it.steps or it.flying]
    steps = 1 + sum(it.steps for it in held)
    verdict = _("{unit} has {movement} movement.", unit=named(unit.name), movement=steps)
    why = [
        because(_("{ability}: {text}", ability=it.label, text=it.sentence), *it.rules)
        for it in held
    ]
    return answer_of(steps, verdict, because("", "mega.slide" if unit.mega else "hex.move"), *why)


def range_of(asked: Asked[Map]) -> Ruling[None]:
    unit, tiles = asked.unit(asked.query.units[0]), asked.fields.get("range")
    most = reach.range_against(unit, unit)
    verdict = _("{unit} has range {most}.", unit=named(unit.name), most=most)
    why = because("", "hex.range", *(["mega.range"] if unit.range > 1 else []))
    if tiles is None:
        return answer_of(most, verdict, why)
    return answer_of(tiles <= most, verdict, why, allowed=tiles <= most)


def _assault(asked: Asked[Map]) -> Ruling[None]:
    if asked.query.hands and asked.query.steps is not None:
        text = _("Give the dice with --rolls, in the order in which they are thrown.")
        raise ImpossibleError(text)
    try:
        if is_hard_case(asked):
            from ptwgen.pocket.language.dispute_question import hard_case

            ruling = hard_case(asked)
        else:
            ruling = _one_fight(asked)
    except Refusal as refusal:
        ruling = refusal.ruling
    return replace(ruling, facts=dict.fromkeys(_KEYS) | ruling.facts)


def _one_fight(asked: Asked[Map]) -> Ruling[None]:
    case = _case(asked)
    on_tiles = any(token.hexes for token in case.tokens)
    reasons, sides = _on_tiles(case) if on_tiles else _at_a_distance(case)
    if sides is None:
        verdict = _("There is no fight: {unit} makes a tunnel roll instead.", unit=case.names[0])
        return Ruling(True, verdict, tuple(reasons))
    fight = Fight(sides[0].fighter, sides[1].fighter)
    chances = odds.odds_text(fight.attacker, fight.defender, case.names)
    reasons += [*sides[0].reasons, *sides[1].reasons]
    facts = odds.facts(fight.attacker, fight.defender)
    ruling: Ruling[None] = Ruling(True, chances, tuple(reasons), facts=facts)
    if asked.query.steps is not None:
        from ptwgen.pocket.language.dispute_question import step_by_step
        from ptwgen.pocket.rules.dispute import in_a_fight

        table = in_a_fight((case.parties[0].unit, case.parties[1].unit), fight)
        return step_by_step(asked, table, ruling)
    if _only_the_blow(asked, fight):
        fight = Fight(replace(fight.attacker, defense=0), replace(fight.defender, offense=0))
        ruling = _result(fight, _hands(asked, fight), case.names, ruling)
        names = {"one": case.names[0], "other": case.names[1]}
        verdict = _("The defense of {other} holds against the offense of {one}.", **names)
        if ruling.facts["target_destroyed"]:
            verdict = _("The offense of {one} defeats {other}.", **names)
        return replace(ruling, verdict=verdict, facts=ruling.facts | {"attacker_destroyed": None})
    hands = _hands(asked, fight)
    return noting_unused(_result(fight, hands, case.names, ruling), asked.dice) if hands else ruling


def _only_the_blow(asked: Asked[Map], fight: Fight) -> bool:
    """Whether just the target's fall is asked about, with just the dice that decide it."""
    query, (ours, theirs) = asked.query, (fight.attacker.offense, fight.defender.defense)
    fits = len(query.rolls or ()) == ours + theirs and query.thrown in (None, ours)
    return bool(query.rolls) and fits and query.asks in ("destroyed", "survives")


def _hands(asked: Asked[Map], fight: Fight) -> list[Hand]:
    """The dice that were given, as two hands or as one run of numbers."""
    dice = asked.dice

    def thrown() -> int:
        return dice.roll(dice_keys.open_die(len(dice.rolled)))

    if asked.query.hands:
        return [
            odds.ranked(*([face or thrown() for face in pool] for pool in (it.offense, it.defense)))
            for it in asked.query.hands
        ]
    if not dice.real:
        return []
    counts = [count for it in (fight.attacker, fight.defender) for _pool, count in it.pools]
    if asked.query.thrown not in (None, sum(counts[:2])):
        ours = dict(fight.attacker.pools)
        text = _("The attacker throws {offense} offense and {defense} defense.", **ours)
        raise ImpossibleError(text)
    dice.need(sum(counts), _("offense and then defense, the attacker's first"))
    pools = [[thrown() for _n in range(count)] for count in counts]
    return [odds.ranked(*pools[:2]), odds.ranked(*pools[2:])]


def _result(
    fight: Fight, hands: list[Hand], names: tuple[str, str], before: Ruling[None]
) -> Ruling[None]:
    fighters, shown, reasons = [], [], [*before.reasons, because(before.verdict)]
    for fighter, who, given in zip((fight.attacker, fight.defender), names, hands, strict=True):
        hand, notes = odds.checked(given, fighter, who)
        spent = Hand(*(odds.best_spent(hand.pool(it), fighter.amounts(it)) for it in POOLS))
        if spent != hand:
            dice = f"{odds.show(spent.offense)}/{odds.show(spent.defense)}"
            text = _("With bonuses spent, {unit} shows {dice}.", unit=who, dice=dice)
            notes.append(because(text, "hex.bonus"))
        fighters.append(replace(fighter, hand=spent))
        shown.append({"offense": given.offense, "defense": given.defense})
        reasons += notes
    fight = Fight(fighters[0], fighters[1])
    falls = [fighter in odds.fallen(fight) for fighter in fighters]
    fallen = [who for who, fell in zip(names, falls, strict=True) if fell]
    verdict = _("Defeated: {units}.", units=listed(fallen)) if fallen else _("Neither unit falls.")
    facts = {"attacker_destroyed": falls[0], "target_destroyed": falls[1], "hands": shown}
    reasons += odds.working(fight, names)
    return Ruling(True, verdict, tuple(reasons), facts=before.facts | facts)


def _case(asked: Asked[Map]) -> _Case:
    attacker, defender = fighting(asked)
    parties, house = (attacker, defender), convert(asked.house, HouseRules)
    places = (said.at for said in (*asked.query.units, asked.query.against) if said)
    apart = {at for at in places if isinstance(at, int)}
    if len(apart) > 1 or not all(0 < tiles <= MOST_APART for tiles in apart):
        raise ImpossibleError(_("Give one distance, from 1 to {most}.", most=MOST_APART))
    one, other = (
        Token(id, side, party.unit.name, "sky" if party.sky else "map", party.hexes)
        for id, side, party in zip((1, 2), _sides(asked.board, *parties), parties, strict=True)
    )
    names = named(one.unit), named(other.unit)
    if one.unit == other.unit:
        names = _("attacking {unit}", unit=names[0]), _("defending {unit}", unit=names[1])
    counted = [
        [Bonus(count, _("as you counted"), ("hex.reroll",)), *_counted(house, party)]
        for count, party in zip((*asked.query.support, 0, 0), parties, strict=False)
    ]
    distance, ranged = min(apart, default=None), asked.fields.get("ranged", False)
    return _Case(parties, distance, ranged, asked.board, house, (one, other), names, counted)


def _counted(house: HouseRules, party: Party) -> list[Bonus]:
    return [
        Bonus(party.allies * house.support_rerolls, _("support"), ("hex.reroll",)),
        Bonus(party.favoured * house.terrain_rerolls, _("terrain advantage"), ("hex.reroll",)),
    ]


def _sides(board: Map | None, attacker: Party, defender: Party) -> tuple[Side, Side]:
    """Those that were named, and otherwise two enemies that could field the units."""
    options = []
    for party in (attacker, defender):
        sides = [party.side] if party.side else board.turn_order if board else RED_AND_BLUE
        options.append([it for it in sides if not board or board.may_field(it, party.unit.name)])
        if not options[-1]:
            text = _("{unit} belongs to another side's army", unit=named(party.unit.name))
            raise InputError(text)
    pairs = [(one, other) for one in options[0] for other in options[1]]
    return min(pairs, key=lambda pair: _allied(board, *pair))


def _allied(board: Map | None, one: Side, other: Side) -> bool:
    return board.allied(one, other) if board else one == other


def _at_a_distance(case: _Case) -> _Matched:
    (attacker, defender), given, ranged = case.parties, case.distance, case.ranged
    one, other = attacker.unit, defender.unit
    tiles = given or (2 if ranged else 1)
    if attacker.sky or defender.sky:
        checks = _sky_checks(case)
        answer = None if attacker.sky else reach.sky_reply(other, case.house)
    else:
        checks = [reach.can_shoot(one)] if ranged else []
        checks += [reach.in_range(one, other, tiles)] if tiles > 1 else []
        answer = reach.in_range(other, one, tiles) if tiles > 1 else None
        if ranged and not given:
            text = _("The shot is taken to be from 2 tiles; UNIT@3 gives another distance.")
            checks.append(Finding(True, because(text)))

    def strength_of(seat: int, party: Party, offense: Finding | None) -> Strength:
        offense = overhanging(_("It overhangs.")) if party.overhangs else offense
        bonuses = [*_stated_advantage(case.board, case.house, party), *case.counted[seat]]
        foe = case.parties[1 - seat]
        apart = tiles if not (party.sky or foe.sky) else 1 + (party.sky != foe.sky)
        held = supposed(case.board, party.unit, party.ground)[0]
        theirs = supposed(case.board, foe.unit, foe.ground)[1]
        held = against(held, foe.unit, theirs, not seat, apart)
        return tally(case.tokens[seat], party.unit, offense, bonuses, case.names[seat], held)

    reasons = _passing(case, checks)
    if (name := defender.terrain) and not checks:
        terrain = terrain_of(case.board, name)
        if terrain.hazard and not one.favours(terrain.like, name):
            text = _(_HAZARD, terrain=named(name), unit=named(one.name))
            reasons.append(because(text, "hex.hazard"))
    return reasons, (strength_of(0, attacker, None), strength_of(1, defender, answer))


def _stated_advantage(board: Map | None, house: HouseRules, party: Party) -> list[Bonus]:
    if party.sky:
        return [sky_advantage(house)]
    if not (name := party.terrain):
        return []
    count = house.terrain_rerolls if party.unit.favours(terrain_of(board, name).like, name) else 0
    why = ngettext(
        "terrain advantage, one tile of {terrain}",
        "terrain advantage, {count} tiles of {terrain}",
        party.tiles,
        terrain=named(name),
    )
    rules = ("hex.reroll", "mega.terrain.each") if party.unit.mega else ("hex.reroll",)
    return [Bonus(count * party.tiles, why, rules)]


def _on_tiles(case: _Case) -> _Matched:
    (attacker, defender), (position, reasons) = case.tokens, _position(case)
    if not (attacker.hexes and defender.hexes):
        reasons += _passing(case, _sky_checks(case))
    else:
        tiles = nearest_distance(attacker.hexes, defender.hexes)
        checks = [reach.can_shoot(position.unit(attacker))] if case.ranged else []
        checks += [reach.reaches(position, attacker, defender)] if tiles > 1 else []
        reasons += _passing(case, checks)
        if not checks:
            to = _step_into(position, attacker, defender)
            reasons += [*reach.judge_charge(position, attacker, to), *risks(position, attacker, to)]
            if not not_in_tunnels(position, attacker, to):
                smashed = _("If that tunnel is already smashed, ask again without the tiles.")
                return [*reasons, hint(smashed)], None
    answer = reply(position, defender, attacker)
    ours = in_fight(position, attacker, defender, attacking=True)
    theirs = in_fight(position, defender, attacker, attacking=False)
    return [*reasons, because(_(_UNSEEN))], (
        strength(position, attacker, None, case.counted[0], case.names[0], ours),
        strength(position, defender, answer, case.counted[1], case.names[1], theirs),
    )


def _position(case: _Case) -> tuple[Position, list[Reason]]:
    """The two units on the map, and what has been assumed. An impossible place is an InputError."""
    board, parties = case.board, case.parties
    if board is None:
        raise InputError(_("tiles need a map; add --map, or give a distance, as in archer@3"))
    if not all(party.hexes or party.sky for party in parties):
        raise InputError(_("give both units' tiles, as in: archer@B2 vs lurker@B4"))
    for seat, party in enumerate(parties):
        before, unit = Position(board, State(case.tokens[:seat])), party.unit
        names = {"unit": named(unit.name), "tiles": joined(party.hexes)}
        if party.hexes and (why := cannot_stand(before, unit, party.hexes)):
            raise InputError(_("{unit} cannot be on {tiles}. {Reason}", reason=why.text, **names))
        if party.overhangs and not before.overhang(party.hexes):
            raise InputError(_("{unit} does not overhang on {tiles}", **names))
    under = (tile for party in parties if party.unit.mega for tile in party.hexes)
    smashed = tuple(tile for tile in under if tile in board.tunnels)
    text = _(
        "A Mega Unit has smashed any tunnel that it stands on: {smashed}.", smashed=listed(smashed)
    )
    reasons = [because(text, "mega.tunnel")] if smashed else []
    return Position(board, State(case.tokens, smashed)), reasons


def _step_into(position: Position, token: Token, target: Token) -> Hexes:
    """Of the steps that meet the target, one that has room and leads to a fight, if any does."""
    steps = [to for to in slides(token.hexes) if target in enemies_met(position, token, to)]
    return max(
        steps,
        key=lambda to: (
            reach.has_room_to_charge(position, token, to),
            bool(not_in_tunnels(position, token, to)),
            -len(risks(position, token, to)),
        ),
    )


def _sky_checks(case: _Case) -> list[Finding]:
    (attacker, defender), distance, ranged = case.parties, case.distance, case.ranged
    placed = attacker.sky or attacker.hexes or attacker.terrain or distance or ranged
    if not (placed or cannot_fly(case.board, attacker.unit)):
        text = _(
            "{Unit} can fly, so say where it is: {word}@sky, or {word}@1 on the map.",
            unit=named(attacker.unit.name),
            word=typed(attacker.unit.name),
        )
        raise ImpossibleError(text)
    grounded = (cannot_fly(case.board, it.unit) for it in (attacker, defender) if it.sky)
    checks = [Finding(False, reason) for reason in grounded if reason]
    return [*checks, reach.sky_reach(attacker.unit, attacker.sky, defender.sky)]


def _passing(case: _Case, checks: list[Finding]) -> list[Reason]:
    """The working of the checks, or a Refusal for the first that fails."""
    one, other = (token.side for token in case.tokens)
    if _allied(case.board, one, other):
        checks = [reach.same_team(one == other)]
    for holds, reason in checks:
        if not holds:
            names = {"token": case.names[0], "target": case.names[1]}
            raise Refusal(_("{Token} cannot assault {target}.", **names), reason)
    return [reason for _holds, reason in checks]
