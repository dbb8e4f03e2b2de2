"""One combat: who may fire, what the dice deal, and who takes the return fire."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.core.words import listed, sentence
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import dice_keys
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance


class Attacker(Struct, frozen=True):
    name: str
    unit: Unit
    distance: int
    taken: int = 0  # Damage that it has already.
    cargo: int = 0  # What its passengers cost.
    stance: Stance = IN_THE_OPEN
    vital: bool = False  # Losing it loses the game.
    id: int = 0

    def takes(self, damage: int) -> int:
        """What is left of the return fire after its cover."""
        return max(0, damage - self.stance.cover)

    def survives(self, damage: int) -> bool:
        return self.taken + self.takes(damage) < self.unit.health


class Target(Struct, frozen=True):
    name: str
    unit: Unit | None  # None for a base.
    health: int
    taken: int = 0
    has_fired: bool = False  # Back, earlier this turn.
    fires_once: bool = False
    stance: Stance = IN_THE_OPEN
    side: Side | None = None
    id: int = 0


class Combat(NamedTuple):
    attackers: tuple[Attacker, ...]
    target: Target


class Reply(Struct, frozen=True):
    """The return fire."""

    roll: int
    damage: int  # After cover.
    hit: int  # An index into the attackers.
    destroyed: bool


class Outcome(Struct, frozen=True):
    rolls: tuple[int, ...]  # The attackers'.
    damage: int
    destroyed: bool
    reply: Reply | None


def damage(unit: Unit, roll: int, cover: int = 0) -> int:
    return max(0, roll - unit.damage_modifier - cover)


def range_of(unit: Unit, stance: Stance = IN_THE_OPEN) -> int:
    """Terrain never cuts a range below 1, and never raises one of 0 by cutting it."""
    return max(min(unit.range, 1), unit.range + stance.range)


def can_hit(unit: Unit, target: Unit | None, distance: int, stance: Stance = IN_THE_OPEN) -> bool:
    return _barred_by(unit, target, distance, stance) is None


def _barred_by(unit: Unit, target: Unit | None, distance: int, stance: Stance) -> str | None:
    if (target.domain if target else "land") not in unit.targets:
        return "targets"
    if distance > range_of(unit, stance):
        return "range"
    return "submerged" if target and target.submerged and distance > 1 else None


def cannot_hit(
    name: str, unit: Unit, target: Unit | None, distance: int, stance: Stance = IN_THE_OPEN
) -> Reason | None:
    """Why the token so named cannot fire at this target."""
    name = sentence(name)
    match _barred_by(unit, target, distance, stance):
        case "targets":
            kind = target.domain if target else "land"
            return because(f"{name} cannot hit {kind} targets.", "targets")
        case "range":
            has, short = _range_in_words(unit, stance), distance - range_of(unit, stance)
            text = f"{name} has range {has} and is {distance} away: {short} short."
            return because(text, "attack", "range", *_range_rules(stance))
        case "submerged":
            text = f"{name} is {distance} away, and must be within 1 of a submerged target."
            return because(text, "submerged")
    return None


def _range_in_words(unit: Unit, stance: Stance) -> str:
    if not stance.range:
        return str(unit.range)
    return f"{range_of(unit, stance)} ({unit.range}, {stance.range:+} for {stance.range_from})"


def _range_rules(stance: Stance) -> list[str]:
    return ["terrain.range"] if stance.range else []


def range_notes(combat: Combat) -> list[Reason]:
    """A line for each shot that only the terrain brings into range."""
    attackers, target = combat
    shots = [(it.name, it.unit, it.stance, it.distance) for it in attackers]
    if target.unit:
        shots += [
            (target.name, target.unit, target.stance, attackers[i].distance)
            for i in exposed(combat)
        ]
    notes = (
        because(sentence(f"{name} has range {_range_in_words(unit, stance)}."), "terrain.range")
        for name, unit, stance, distance in shots
        if distance > unit.range
    )
    return list(dict.fromkeys(notes))


def exposed(combat: Combat) -> list[int]:
    """The attackers, by index, that the target can fire back at."""
    attackers, target = combat
    if target.unit is None or (target.has_fired and target.fires_once):
        return []
    unit, stance = target.unit, target.stance
    return [i for i, it in enumerate(attackers) if can_hit(unit, it.unit, it.distance, stance)]


def take_hit(combat: Combat, damage: int, choice: int | None) -> int:
    """Who takes return fire: the player's choice, else one that survives, else the cheapest."""
    if choice is not None:
        return choice

    def loss(index: int) -> tuple[bool, bool, int]:
        it = combat.attackers[index]
        return (
            (False, False, 0) if it.survives(damage) else (True, it.vital, it.unit.cost + it.cargo)
        )

    return min(exposed(combat), key=loss)


def check(combat: Combat, choice: int | None = None) -> None:
    """Refuse a combat that cannot be fought as declared."""
    target = combat.target
    found = (
        cannot_hit(it.name, it.unit, target.unit, it.distance, it.stance) for it in combat.attackers
    )
    if reasons := [reason for reason in found if reason]:
        raise Refusal(f"That attack on {target.name} is not allowed.", *reasons)
    if choice is not None and (able := exposed(combat)) and choice not in able:
        raise wrong_hit(combat.attackers[choice].name, [combat.attackers[i].name for i in able])


def wrong_hit(name: str, able: Sequence[str]) -> Refusal:
    text = f"It must go to an attacker that the target can hit: {listed(able, 'or')}."
    return Refusal(f"{name} cannot take the return fire.", because(text, "return-fire"))


def fight(
    combat: Combat, dice: Dice, choice: int | None = None, turn: int | None = None
) -> Outcome:
    """Roll it out. `choice` is who takes the return fire. A one-line ruling has no `turn`."""
    check(combat, choice)
    attackers, target = combat
    replies = bool(exposed(combat))
    who = "one for each attacker" if len(attackers) > 1 else "one for the attacker"
    dice.need(len(attackers) + replies, f"{who}, then one for the return fire" if replies else who)
    ours, theirs = (
        [(it.unit.name, it.id) for it in attackers],
        (target.unit.name, target.id) if target.unit else None,
    )
    *keys, reply_key = dice_keys.combat(turn, ours, target.side, theirs)
    rolls = tuple(map(dice.roll, keys))
    dealt = sum(_damages(combat, rolls))
    reply = None
    if replies and target.unit:
        roll = dice.roll(reply_key)
        back = damage(target.unit, roll)
        hit = take_hit(combat, back, choice)
        reply = Reply(roll, attackers[hit].takes(back), hit, not attackers[hit].survives(back))
    return Outcome(rolls, dealt, target.taken + dealt >= target.health, reply)


def _damages(combat: Combat, rolls: Sequence[int]) -> list[int]:
    cover = combat.target.stance.cover
    return [damage(it.unit, roll, cover) for it, roll in zip(combat.attackers, rolls, strict=True)]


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
    reasons = range_notes(combat)
    for it, roll in zip(attackers, outcome.rolls, strict=True):
        who = f"{it.name}, at distance {it.distance},"
        reasons.append(_shot(who, it.unit, roll, target.stance, "attack", "range"))
    parts = _damages(combat, outcome.rolls)
    rule = "attack" if target.unit else "victory"
    reasons.append(because(toll(target.name, parts, target.taken, target.health), rule))
    reply = outcome.reply
    if not (reply and target.unit):
        return [*reasons, no_reply(combat)]
    fires = "fires back as it falls, and" if outcome.destroyed else "fires back and"
    rules = ["return-fire", "return-fire.each"] if target.has_fired else ["return-fire"]
    it = attackers[reply.hit]
    reasons.append(
        _shot(sentence(f"{target.name} {fires}"), target.unit, reply.roll, it.stance, *rules)
    )
    if reply.damage:
        if len(exposed(combat)) > 1:
            reasons.append(_why_hit(it, reply, choice))
        reasons.append(because(toll(it.name, [reply.damage], it.taken, it.unit.health)))
    return reasons


def _shot(who: str, unit: Unit, roll: int, victim: Stance, *rules: str) -> Reason:
    modifier, dealt = unit.damage_modifier, damage(unit, roll, victim.cover)
    working = f"{roll} {'+' if modifier < 0 else '-'} {abs(modifier)}"
    if victim.cover:
        working = f"{working} - {victim.cover} (cover of {victim.cover_from})"
        rules = *rules, "terrain.cover"
    if roll < modifier + victim.cover:
        return because(
            f"{who} rolls {roll}: {working} is under 0, so 0 damage.", *rules, "attack.floor"
        )
    return because(f"{who} rolls {roll}: {working} = {dealt} damage.", *rules)


def toll(name: str, parts: Sequence[int], taken: int, health: int) -> str:
    terms = [*([f"{taken} from before"] if taken else []), *map(str, parts)]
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
    unit, stance = target.unit, target.stance
    bars = dict.fromkeys(_barred_by(unit, it.unit, it.distance, stance) for it in attackers)
    causes = {
        "range": f"its range is only {_range_in_words(unit, stance)}",
        "targets": f"it can hit {listed(target.unit.targets) or 'no'} targets only",
        "submerged": "it cannot hit a submerged token from more than 1 away",
    }
    rules = [bar for bar in bars if bar]
    why = listed(causes[bar] for bar in rules)
    return because(f"No return fire: {why}.", "return-fire", *rules, *_range_rules(stance))
