"""One combat: who may fire, what the dice deal, and who takes the return fire."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.words import counted, listed, sentence
from ptwgen.ptw.model.units import Unit


class Attacker(NamedTuple):
    name: str
    unit: Unit
    distance: int
    taken: int = 0  # Damage that it has already.
    cargo: int = 0  # What its passengers cost.

    def survives(self, damage: int) -> bool:
        return self.taken + damage < self.unit.health


class Target(NamedTuple):
    name: str
    unit: Unit | None  # None for a base.
    health: int
    taken: int = 0
    has_fired: bool = False  # Back, earlier this turn.
    fires_once: bool = False


class Combat(NamedTuple):
    attackers: tuple[Attacker, ...]
    target: Target


class Reply(NamedTuple):
    """The return fire."""

    roll: int
    damage: int
    hit: int  # An index into the attackers.
    destroyed: bool


class Outcome(NamedTuple):
    rolls: tuple[int, ...]  # The attackers'.
    damage: int
    destroyed: bool
    reply: Reply | None


def damage(unit: Unit, roll: int) -> int:
    return max(0, roll - unit.damage_modifier)


def can_hit(unit: Unit, target: Unit | None, distance: int) -> bool:
    return _barred_by(unit, target, distance) is None


def _barred_by(unit: Unit, target: Unit | None, distance: int) -> str | None:
    if (target.domain if target else "land") not in unit.targets:
        return "targets"
    if distance > unit.range:
        return "range"
    return "submerged" if target and target.submerged and distance > 1 else None


def cannot_hit(name: str, unit: Unit, target: Unit | None, distance: int) -> Reason | None:
    """Why the token so named cannot fire at this target."""
    name = sentence(name)
    match _barred_by(unit, target, distance):
        case "targets":
            kind = target.domain if target else "land"
            return because(f"{name} cannot hit {kind} targets.", "targets")
        case "range":
            short = distance - unit.range
            text = f"{name} has range {unit.range} and is {distance} away: {short} short."
            return because(text, "attack", "range")
        case "submerged":
            text = f"{name} is {distance} away, and must be within 1 of a submerged target."
            return because(text, "submerged")
    return None


def exposed(combat: Combat) -> list[int]:
    """The attackers, by index, that the target can fire back at."""
    unit = combat.target.unit
    if unit is None or (combat.target.has_fired and combat.target.fires_once):
        return []
    return [i for i, it in enumerate(combat.attackers) if can_hit(unit, it.unit, it.distance)]


def take_hit(combat: Combat, damage: int, choice: int | None) -> int:
    """Who takes return fire: the player's choice, else one that survives, else the cheapest."""
    if choice is not None:
        return choice

    def loss(index: int) -> tuple[bool, int]:
        it = combat.attackers[index]
        return (False, 0) if it.survives(damage) else (True, it.unit.cost + it.cargo)

    return min(exposed(combat), key=loss)


def check(combat: Combat, choice: int | None = None) -> None:
    """Refuse a combat that cannot be fought as declared."""
    target = combat.target
    found = (cannot_hit(it.name, it.unit, target.unit, it.distance) for it in combat.attackers)
    if reasons := [reason for reason in found if reason]:
        raise Refusal(f"That attack on {target.name} is not allowed.", *reasons)
    if choice is not None and (able := exposed(combat)) and choice not in able:
        raise wrong_hit(combat.attackers[choice].name, [combat.attackers[i].name for i in able])


def wrong_hit(name: str, able: Sequence[str]) -> Refusal:
    text = f"It must go to an attacker that the target can hit: {listed(able, 'or')}."
    return Refusal(f"{name} cannot take the return fire.", because(text, "return-fire"))


def fight(combat: Combat, dice: Dice, choice: int | None = None, when: str = "combat") -> Outcome:
    """Roll it out. `choice` is who takes the return fire; `when` labels the dice."""
    check(combat, choice)
    attackers, target = combat
    replies = bool(exposed(combat))
    who = "one for each attacker" if len(attackers) > 1 else "one for the attacker"
    dice.need(len(attackers) + replies, who + ", then one for the return fire" * replies)
    rolls = tuple([dice.roll(f"{when}: {it.name} attacks {target.name}") for it in attackers])
    dealt = sum([damage(it.unit, roll) for it, roll in zip(attackers, rolls, strict=True)])
    reply = None
    if replies and target.unit:
        first = min(it.name for it in attackers)
        roll = dice.roll(f"{when}: {target.name} fires back at {first}")
        back = damage(target.unit, roll)
        hit = take_hit(combat, back, choice)
        reply = Reply(roll, back, hit, not attackers[hit].survives(back))
    return Outcome(rolls, dealt, target.taken + dealt >= target.health, reply)


def facts(outcome: Outcome) -> dict[str, Any]:
    reply = outcome.reply
    return {
        "rolls": [*outcome.rolls, *([reply.roll] if reply else [])],
        "damage": outcome.damage,
        "target_destroyed": outcome.destroyed,
        "return_damage": reply.damage if reply else None,
        "hit": reply.hit + 1 if reply else None,
        "attacker_destroyed": bool(reply and reply.destroyed),
    }


def verdict(combat: Combat, outcome: Outcome) -> str:
    target, reply = combat.target, outcome.reply
    text = fate(target.name, outcome.damage, outcome.destroyed)
    if target.unit is None and not outcome.destroyed:
        left = target.health - target.taken - outcome.damage
        text = f"{sentence(target.name)} takes {outcome.damage} damage and has {left} left."
    if reply and reply.damage:
        return f"{text} {fate(combat.attackers[reply.hit].name, reply.damage, reply.destroyed)}"
    return f"{text} The return fire misses." if reply else text


def fate(name: str, damage: int, destroyed: bool) -> str:
    if destroyed:
        return f"{sentence(name)} is destroyed."
    return f"{sentence(name)} " + (f"survives {damage} damage." if damage else "is unharmed.")


def working(combat: Combat, outcome: Outcome, choice: int | None) -> list[Reason]:
    """The arithmetic, die by die."""
    attackers, target = combat
    shots = list(zip(attackers, outcome.rolls, strict=True))
    reasons = [
        _shot(f"{it.name}, at distance {it.distance},", it.unit, roll, "attack", "range")
        for it, roll in shots
    ]
    parts = [damage(it.unit, roll) for it, roll in shots]
    rule = "attack" if target.unit else "victory"
    reasons.append(because(toll(target.name, parts, target.taken, target.health), rule))
    reply = outcome.reply
    if not (reply and target.unit):
        return [*reasons, no_reply(combat)]
    fires = f"{sentence(target.name)} fires back" + " as it falls," * outcome.destroyed + " and"
    rules = ["return-fire", *["return-fire.each"] * target.has_fired]
    reasons.append(_shot(fires, target.unit, reply.roll, *rules))
    if reply.damage:
        it = attackers[reply.hit]
        if len(exposed(combat)) > 1:
            reasons.append(_why_hit(it, reply, choice))
        reasons.append(because(toll(it.name, [reply.damage], it.taken, it.unit.health)))
    return reasons


def _shot(who: str, unit: Unit, roll: int, *rules: str) -> Reason:
    modifier, dealt = unit.damage_modifier, damage(unit, roll)
    text = f"{who} rolls {roll}: {roll} {'+' if modifier < 0 else '-'} {abs(modifier)}"
    if roll < modifier:
        return because(f"{text} is under 0, so 0 damage.", *rules, "attack.floor")
    return because(f"{text} = {dealt} damage.", *rules)


def toll(name: str, parts: Sequence[int], taken: int, health: int) -> str:
    terms = [f"{taken} from before"] * bool(taken) + [str(part) for part in parts]
    total = taken + sum(parts)
    added = f"{' + '.join(terms)} = " if len(terms) > 1 else ""
    return f"Damage on {name}: {added}{total}, against health {health}."


def _why_hit(it: Attacker, reply: Reply, choice: int | None) -> Reason:
    if choice is not None:
        text = f"The attacking player gives the hit to {it.name}."
    elif reply.destroyed:
        text = f"No attacker in range can survive it, so the referee picks the cheapest, {it.name}."
    else:
        text = f"The referee gives the hit to {it.name}, which can survive it."
    return because(text, "return-fire", "return-fire.each")


def no_reply(combat: Combat) -> Reason:
    """Why the target does not fire back."""
    attackers, target = combat
    if target.unit is None:
        return because("A base does not fire back.", "base")
    if target.has_fired and target.fires_once:
        return because("No return fire: it has fired back already this turn.", "return-fire.each")
    bars = dict.fromkeys(_barred_by(target.unit, it.unit, it.distance) for it in attackers)
    causes = {
        "range": f"its range is only {counted(target.unit.range, 'square')}",
        "targets": f"it can hit {listed(target.unit.targets) or 'no'} targets only",
        "submerged": "it cannot hit a submerged token from more than 1 away",
    }
    rules = [bar for bar in bars if bar]
    why = listed(causes[bar] for bar in rules)
    return because(f"No return fire: {why}.", "return-fire", *rules)
