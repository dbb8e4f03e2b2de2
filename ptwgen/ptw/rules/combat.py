"""One combat, rolled out, and the ruling on it."""

from collections.abc import Sequence
from typing import Any

from ptwgen.core.dice import Dice
from ptwgen.core.messages import _, join, listed
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import dice_keys, shot_words
from ptwgen.ptw.rules.firing import (
    Attacker,
    Combat,
    Outcome,
    Reply,
    Shots,
    Splash,
    Target,
    answers,
    attacks,
    damages,
    exposed,
    replies,
    return_fire,
    silenced,
    splashes,
    strikes_first,
)
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance
from ptwgen.ptw.rules.matchup import Fighter, matchup
from ptwgen.ptw.rules.shot_words import cannot_hit

__all__ = ["Attacker", "Combat", "Outcome", "Target", "exposed"]


def damage(unit: Unit, roll: int) -> int:
    """By the unit's own figures, before terrain and abilities."""
    return max(0, roll - unit.damage_modifier)


def can_hit(unit: Unit, target: Unit | None, distance: int, stance: Stance = IN_THE_OPEN) -> bool:
    return not matchup(Fighter(unit, stance), Fighter(target) if target else None, distance).barred


def check(combat: Combat, choice: int | None = None) -> None:
    """Refuse a combat that cannot be fought as declared."""
    attackers, target = combat
    found = (cannot_hit(it.name, it.fighter, target.fighter, it.distance) for it in attackers)
    if reasons := [reason for reason in found if reason]:
        raise not_allowed(target, reasons)
    if choice is not None and (able := exposed(combat)) and choice not in able:
        raise wrong_hit(attackers[choice].name, [attackers[i].name for i in able])


def not_allowed(target: Target, reasons: Sequence[Reason]) -> Refusal:
    return Refusal(_("That attack on {target} is not allowed.", target=target.name), *reasons)


def wrong_hit(name: str, able: Sequence[str]) -> Refusal:
    text = _(
        "It must go to an attacker that the target can hit: {tokens}.", tokens=listed(able, "or")
    )
    return Refusal(
        _("{token} cannot take the return fire.", token=name), because(text, "return-fire")
    )


def fight(
    combat: Combat, dice: Dice, choice: int | None = None, turn: int | None = None
) -> Outcome:
    """Roll it out. `choice` is who takes the return fire. A one-line ruling has no `turn`."""
    check(combat, choice)
    attackers, target = combat
    out, back = attacks(combat), replies(combat)
    early = [] if strikes_first(back) else [n for n, shot in out.items() if shot.first]
    # If a first strike may silence the target, its die is asked for only once it is known to live.
    dice.need(len(out) + bool(back and not early), _dice_wanted(len(out), bool(back and not early)))
    ours = [(it.unit.name, it.id) for it in attackers]
    theirs = (target.unit.name, target.id) if target.unit else None
    *keys, reply_key = dice_keys.combat(turn, ours, target.side, theirs)
    rolls = tuple(map(dice.roll, keys))
    reply = None
    if back and not (early and sum(out[n].damage(rolls[n]) for n in early) >= target.left):
        dice.need(1, _dice_wanted(len(out), True))
        reply = return_fire(combat, back, dice.roll(reply_key), choice)
    unrolled = silenced(out, back, reply) if reply else ()
    dealt = sum(damages(out, rolls, unrolled))
    splashed = [(other, sum(damages(shots, rolls, unrolled))) for other, shots in splashes(combat)]
    hurt = tuple([Splash(other, total, total >= other.left) for other, total in splashed])
    return Outcome(rolls, dealt, dealt >= target.left, reply, unrolled, hurt)


def _dice_wanted(attackers: int, reply: bool) -> str:
    if attackers > 1 and reply:
        return _("one for each attacker, then one for the return fire")
    if reply:
        return _("one for the attacker, then one for the return fire")
    return _("one for each attacker") if attackers > 1 else _("one for the attacker")


def facts(outcome: Outcome) -> dict[str, Any]:
    reply = outcome.reply
    found = {
        "rolls": [*outcome.rolls, *([reply.roll] if reply else [])],
        "damage": outcome.damage,
        "target_destroyed": outcome.destroyed,
        "return_damage": reply.damage if reply else None,
        "hit": reply.hit + 1 if reply else None,
        "attacker_destroyed": bool(reply and reply.destroyed),
    }
    splash = [
        {
            "unit": it.token.unit and it.token.unit.name,
            "damage": it.damage,
            "destroyed": it.destroyed,
        }
        for it in outcome.splashes
    ]
    rare = {"unrolled": [n + 1 for n in outcome.unrolled], "splash": splash}
    return found | {key: value for key, value in rare.items() if value}


def verdict(combat: Combat, outcome: Outcome) -> str:
    target, reply = combat.target, outcome.reply
    said = [fate(target.name, outcome.damage, outcome.destroyed)]
    if target.unit is None and not outcome.destroyed:
        said = [
            _(
                "{Base} takes {damage} damage and has {left} left.",
                base=target.name,
                damage=outcome.damage,
                left=target.left - outcome.damage,
            )
        ]
    said += [fate(it.token.name, it.damage, it.destroyed) for it in outcome.splashes]
    if reply and reply.damage:
        said.append(fate(combat.attackers[reply.hit].name, reply.damage, reply.destroyed))
    elif reply:
        said.append(_("The return fire misses."))
    return join(said)


def fate(name: str, damage: int, destroyed: bool) -> str:
    if destroyed:
        return _("{Token} is destroyed.", token=name)
    if damage:
        return _("{Token} survives {damage} damage.", token=name, damage=damage)
    return _("{Token} is unharmed.", token=name)


def working(combat: Combat, outcome: Outcome, choice: int | None) -> list[Reason]:
    """The arithmetic, die by die, in the order in which it counts."""
    out, back = attacks(combat), replies(combat)
    ours = _attack_working(combat, out, outcome)
    if outcome.reply:
        theirs = _reply_working(combat, back, outcome, outcome.reply, choice)
    elif back:
        text = _("No return fire: a first strike has destroyed it.")
        theirs = [because(text, "ability.first-strike")]
    else:
        theirs = no_reply(combat)
    return [*preliminaries(combat), *(theirs + ours if strikes_first(back) else ours + theirs)]


def preliminaries(combat: Combat) -> list[Reason]:
    """What the terrain and abilities settle before a die is rolled."""
    attackers, target = combat
    out, back, fighter = attacks(combat), replies(combat), target.fighter
    found = []
    for n, it in enumerate(attackers):
        found += shot_words.notes(it.name, it.fighter, fighter, it.distance, out[n])
    for n, shot in back.items():
        assert fighter
        found += shot_words.notes(
            target.name, fighter, attackers[n].fighter, attackers[n].distance, shot
        )
    first = [attackers[n].name for n, shot in out.items() if shot.first and back]
    if first := first + [target.name] * strikes_first(back):
        found.append(
            because(_("First to roll: {tokens}.", tokens=listed(first)), "ability.first-strike")
        )
    return list(dict.fromkeys(found))


def _attack_working(combat: Combat, out: Shots, outcome: Outcome) -> list[Reason]:
    attackers, target = combat
    reasons = []
    for n, (attacker, roll) in enumerate(zip(attackers, outcome.rolls, strict=True)):
        blanks = {"token": attacker.name, "roll": roll}
        if n in outcome.unrolled:
            text = _("{Token} is destroyed before it rolls, so the {roll} is unused.", **blanks)
            reasons.append(because(text, "ability.first-strike"))
            continue
        total = shot_words.arithmetic(out[n], target.fighter, roll)
        blanks |= {"distance": attacker.distance, "sum": total.text}
        text = _("{token}, at distance {distance}, rolls {roll}: {sum}.", **blanks)
        reasons.append(because(text, "attack", "range", *total.rules))
    if parts := damages(out, outcome.rolls, outcome.unrolled):
        rule = "attack" if target.unit else "victory"
        reasons.append(because(toll(target.name, parts, target.taken, target.health), rule))
    for other, shots in splashes(combat):
        for n in (n for n in shots if n not in outcome.unrolled):
            total = shot_words.arithmetic(shots[n], other.fighter, outcome.rolls[n])
            text = _(
                "The die of {token} also counts against {other}: {sum}.",
                token=attackers[n].name,
                other=other.name,
                sum=total.text,
            )
            reasons.append(because(text, "ability.splash", *total.rules))
        if parts := damages(shots, outcome.rolls, outcome.unrolled):
            reasons.append(because(toll(other.name, parts, other.taken, other.health)))
    return reasons


def _reply_working(
    combat: Combat, back: Shots, outcome: Outcome, reply: Reply, choice: int | None
) -> list[Reason]:
    target, hit = combat.target, combat.attackers[reply.hit]
    total = shot_words.arithmetic(back[reply.hit], hit.fighter, reply.roll)
    blanks = {"target": target.name, "roll": reply.roll, "sum": total.text}
    if outcome.destroyed and not strikes_first(back):
        text = _("{Target} fires back as it falls, and rolls {roll}: {sum}.", **blanks)
    else:
        text = _("{Target} fires back and rolls {roll}: {sum}.", **blanks)
    rules = ["return-fire", "return-fire.each"] if target.has_fired else ["return-fire"]
    reasons = [because(text, *rules, *total.rules)]
    if reply.damage:
        if len(back) > 1:
            reasons.append(_why_hit(hit.name, reply, choice))
        reasons.append(because(toll(hit.name, [reply.damage], hit.taken, hit.unit.health)))
    return reasons


def toll(name: str, parts: Sequence[int], taken: int, health: int) -> str:
    terms = [*([_("{damage} from before", damage=taken)] if taken else []), *map(str, parts)]
    total = taken + sum(parts)
    added = join([join(terms, " + "), total], " = ") if len(terms) > 1 else total
    return _(
        "Damage on {token}: {sum}, against health {health}.", token=name, sum=added, health=health
    )


def _why_hit(name: str, reply: Reply, choice: int | None) -> Reason:
    if choice is not None:
        text = _("The attacking player gives the hit to {token}.", token=name)
    elif reply.destroyed:
        text = _(
            "No attacker in range can survive it, so the referee picks the cheapest, {token}.",
            token=name,
        )
    else:
        text = _("The referee gives the hit to {token}, which can survive it.", token=name)
    return because(text, "return-fire", "return-fire.each")


def no_reply(combat: Combat) -> list[Reason]:
    """Why the target can fire back at none of the attackers."""
    target = combat.target
    if not (fighter := target.fighter):
        return [because(_("A base does not fire back."), "base")]
    if target.has_fired and target.fires_once:
        return [
            because(_("No return fire: it has fired back already this turn."), "return-fire.each")
        ]
    return list(dict.fromkeys(shot_words.no_answer(fighter, it) for it in answers(combat).values()))
