"""The one-line rulings on an attack: "tank@2 infantry vs base"."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ptwgen.core.abilities import Ability
from ptwgen.core.dice import FACES, Dice
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, join, named
from ptwgen.core.ruling import Refusal, Ruling, because, noting_unused
from ptwgen.ptw.language.line_up import line_up
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.rules import combat as combats
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import (
    Asked,
    Forecast,
    Party,
    answer_of,
    answering,
    fight_forecast,
    noting_goal,
    with_chance,
)

_OF_ATTACKER = "lost", "returns", "taken"
_NO_COMBAT = {
    "rolls": [],
    "damage": 0,
    "target_destroyed": False,
    "return_damage": None,
    "hit": None,
    "attacker_destroyed": False,
}


def combat(asked: Asked[Map]) -> Ruling[Any]:
    hit = asked.fields.get("hit")
    choice = None if hit is None else hit - 1
    try:
        fight, notes = line_up(asked)
        if hit is not None and not 1 <= hit <= len(fight.attackers):
            counts = {"hit": hit, "number": len(fight.attackers)}
            raise InputError(_("the hit cannot go to attacker {hit} of {number}", **counts))
        if asked.query.thrown not in (None, len(fight.attackers)):
            raise ImpossibleError(_("Each attacker rolls one die."))
        if "reply" in asked.fields:
            return _return_fire_alone(asked, fight, choice)
        if early := _before_return_fire(asked, fight, choice):
            return early
        outcome = combats.fight(fight, asked.dice, choice)
    except Refusal as refusal:
        return replace(refusal.ruling, facts=dict(_NO_COMBAT))
    verdict, working = combats.verdict(fight, outcome), combats.working(fight, outcome, choice)
    if outcome.destroyed and fight.target.unit is None:
        several = asked.board and asked.board.sides[2:]
        verdict = join([verdict, _("Its side is out.") if several else _("The attacker wins!")])
    ruling: Ruling[Any] = Ruling(True, verdict, (*notes, *working), facts=combats.facts(outcome))
    lost = ruling.facts["attacker_destroyed"]
    return answering(
        asked,
        noting_goal(asked, noting_unused(ruling, asked.dice)),
        **_of_target(fight, outcome),
        lost=lost,
        returns=not lost,
        taken=ruling.facts["return_damage"] or 0,
        replies=outcome.reply is not None,
    )


def _of_target(fight: combats.Combat, outcome: combats.Outcome) -> dict[str, int]:
    fell, dealt = outcome.destroyed, outcome.damage
    total = fight.target.taken + dealt
    answers = {"destroyed": fell, "survives": not fell, "damage": dealt, "harmed": dealt > 0}
    return answers | {"total": total, "left": max(0, fight.target.health - total)}


def _outcomes(
    fight: combats.Combat, rolls: Sequence[int], choice: int | None = None
) -> list[combats.Outcome]:
    """Of the attackers' dice, with each face of the return die."""
    return [combats.fight(fight, Dice([*rolls, face]), choice) for face in FACES]


def _before_return_fire(
    asked: Asked[Map], fight: combats.Combat, choice: int | None
) -> Ruling[Any] | None:
    """What the attackers' dice have done, if only that was asked and no other die can change it."""
    rolls, asks = asked.dice.real or (), asked.query.asks
    if len(rolls) != len(fight.attackers) or asks in ("", *_OF_ATTACKER):
        return None
    first, *others = _outcomes(fight, rolls, choice)
    if first.reply is None or any(
        _of_target(fight, it) != _of_target(fight, first) for it in others
    ):
        return None
    target = fight.target
    blanks = {"target": target.name, "damage": first.damage, "left": target.health - target.taken}
    verdict = _("That is {damage} damage, and it takes {left} to destroy {target}.", **blanks)
    if first.destroyed:
        verdict = _("That is {damage} damage, which destroys {target}.", **blanks)
    reasons = because("", "attack"), because(_("It fires back: roll one more die."), "return-fire")
    facts = _NO_COMBAT | {"rolls": list(rolls), "damage": first.damage}
    facts |= {"target_destroyed": first.destroyed, "attacker_destroyed": None}
    ruling: Ruling[Any] = Ruling(True, verdict, reasons, facts=facts)
    return answering(asked, noting_goal(asked, ruling), **_of_target(fight, first), replies=True)


def _return_fire_alone(asked: Asked[Map], fight: combats.Combat, choice: int | None) -> Ruling[Any]:
    """What the return die has done, if the attackers' dice cannot change that."""
    throws = ([face] * len(fight.attackers) + [asked.fields["reply"]] for face in FACES)
    reply, *others = {combats.fight(fight, Dice(it), choice).reply for it in throws}
    if others or asked.query.rolls or asked.query.asks not in ("", "outcome", *_OF_ATTACKER):
        raise ImpossibleError(_("Give one die for each attacker, and then the return die."))
    dealt, lost = (reply.damage, reply.destroyed) if reply else (0, False)
    verdict: str = _("The target cannot fire back.")
    if reply:
        blanks = {"damage": dealt, "token": fight.attackers[reply.hit].name}
        verdict = _("The return fire deals {damage} damage, which {token} survives.", **blanks)
        if lost:
            verdict = _("The return fire deals {damage} damage, and destroys {token}.", **blanks)
    facts = {"return_damage": dealt if reply else None, "attacker_destroyed": lost}
    ruling: Ruling[Any] = Ruling(True, verdict, (because("", "return-fire"),), facts=facts)
    return answering(asked, ruling, lost=lost, returns=not lost, taken=dealt)


def need(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.rules.odds import die_changes

    fight, notes = line_up(asked)
    wanted, blanks = asked.query.asks or "destroyed", {"target": fight.target.name}
    outcomes = {face: _outcomes(fight, [face]) for face in FACES}
    enough = [face for face in FACES if any(_of_target(fight, it)[wanted] for it in outcomes[face])]
    dealt = join((str(max((it.damage for it in outcomes[face]))) for face in FACES), ", ")
    figures = {"dealt": dealt, "left": fight.target.health - fight.target.taken, **blanks}
    text = _("Rolls of 1 to 6 deal {dealt}. It takes {left} to destroy {target}.", **figures)
    reasons = *notes, *die_changes(fight), because(text, "attack")
    if not enough:
        return Ruling(True, _("No one roll is enough."), reasons, facts={"answer": None})
    if wanted == "harmed":
        return answer_of(enough[0], _("That or more harms {target}.", **blanks), *reasons)
    return answer_of(enough[0], _("That or more destroys {target}.", **blanks), *reasons)


def damage(asked: Asked[Map]) -> Ruling[Any]:
    """With no target named, it is the damage to an ordinary one in the open."""
    from ptwgen.ptw.rules.odds import die_changes

    query, unit = asked.query, asked.unit(asked.query.units[0])
    aims = ((it, gap) for it in (None, *asked.units) for gap in range(1, unit.range + 1))
    aim, gap = next((it for it in aims if combats.can_hit(unit, *it)), (None, 1))
    against = query.against or Party(aim and aim.name, at=query.units[0].at or gap)
    fight = line_up(replace(asked, query=replace(query, against=against)))[0]
    if not query.against:
        fight = _against_anyone(fight)
    why = *die_changes(fight), because("", "attack")
    if query.rolls is None and not fight.attackers[1:]:
        dealt = join((str(_outcomes(fight, [face])[0].damage) for face in FACES), ", ")
        verdict = _("{unit} deals {dealt} on rolls of 1 to 6.", unit=named(unit.name), dealt=dealt)
        least = next((face for face in FACES if _outcomes(fight, [face])[0].damage), None)
        return answering(asked, Ruling(True, verdict, why), need=least)
    if query.asks == "need" or len(query.rolls or ()) != len(fight.attackers):
        raise ImpossibleError(_("Each attacker rolls one die."))
    total = _outcomes(fight, query.rolls or ())[0].damage
    verdict = _("That deals {damage} damage.", damage=total)
    return answer_of(total > 0 if query.asks else total, verdict, *why)


def _against_anyone(fight: combats.Combat) -> combats.Combat:
    """Without the abilities that depend on who the target is."""

    def general(held: Sequence[Ability]) -> tuple[Ability, ...]:
        return tuple(ability for ability in held if not ability.vs)

    attackers = []
    for attacker in fight.attackers:
        unit, stance = attacker.fighter
        unit = replace(unit, abilities=general(unit.abilities))
        stance = replace(stance, abilities=general(stance.abilities), gifts=general(stance.gifts))
        attackers.append(replace(attacker, unit=unit, stance=stance))
    plain = fight.target.unit and replace(fight.target.unit, abilities=())
    return combats.Combat(tuple(attackers), replace(fight.target, unit=plain))


def combat_forecast(asked: Asked[Map]) -> Forecast:
    return fight_forecast(odds(asked), destroy=_("target falls"), lose=_("an attacker falls"))


def odds(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.rules.odds import forecast, in_words

    try:
        fight, notes = line_up(asked)
        ruling = forecast(fight)
    except Refusal as refusal:
        ruling = replace(refusal.ruling, facts={"destroy": "0", "lose": "0"})
        return answering(asked, ruling, possible=False)
    ruling = noting_goal(asked, replace(ruling, reasons=(*notes, *ruling.reasons)))
    ruling = with_chance(asked.query.asks, ruling, in_words)
    possible = ruling.facts["destroy"] != "0"
    return answering(asked, ruling, possible=possible, replies=bool(combats.exposed(fight)))
