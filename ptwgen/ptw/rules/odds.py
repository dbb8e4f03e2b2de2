"""The exact chances in a combat."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Any

from msgspec import Struct

from ptwgen.core.dice import FACES
from ptwgen.core.messages import _, count_of, decimal, join, listed, named, pgettext
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.ptw.rules import firing
from ptwgen.ptw.rules.combat import check, no_reply, preliminaries
from ptwgen.ptw.rules.firing import Combat, Reply, Shots
from ptwgen.ptw.rules.matchup import Faces
from ptwgen.ptw.rules.shot_words import terms


class Odds(Struct, frozen=True):
    destroy: Fraction
    lose: Fraction  # That an attacker is destroyed.
    average: Fraction  # Damage dealt.
    splash: tuple[Fraction, ...] = ()  # That each bystander that it can hit is destroyed.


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


def _replies(combat: Combat, back: Shots, choice: int | None) -> list[Reply]:
    """The return fire on each roll."""
    return [firing.return_fire(combat, back, roll, choice) for roll in FACES] if back else []


def odds(combat: Combat, choice: int | None = None) -> Odds:
    out, back, needed = firing.attacks(combat), firing.replies(combat), combat.target.left
    replies = _replies(combat, back, choice)
    # Only a first strike ties one side's dice to the other's. So take each attacker that the
    # target's may silence, with the number of its rolls that do.
    cases = Counter(firing.silenced(out, back, reply) for reply in replies) or {(): len(FACES)}

    def dice(shots: Shots, unrolled: tuple[int, ...] = ()) -> tuple[Faces, ...]:
        return tuple(sorted([shot.faces for n, shot in shots.items() if n not in unrolled]))

    def destroys(shots: Shots, needed: int) -> Fraction:
        ways = [chance(dice(shots, case), needed) * rolls for case, rolls in cases.items()]
        return sum(ways[1:], ways[0]) / len(FACES)

    lose = Fraction(sum([reply.destroyed for reply in replies]), len(FACES))
    if lose and not firing.strikes_first(back):
        lose *= 1 - chance(dice({n: shot for n, shot in out.items() if shot.first}), needed)
    dealt = sum([sum(map(sum, dice(out, case))) * rolls for case, rolls in cases.items()])
    splash = tuple([destroys(shots, other.left) for other, shots in firing.splashes(combat)])
    return Odds(destroys(out, needed), lose, Fraction(dealt, len(FACES) ** 2), splash)


def in_words(chance: Fraction) -> str:
    """A percentage that never rounds a doubt to a certainty, with the fraction if it is short."""
    if chance in (0, 1):
        return _("certain") if chance else pgettext("chance", "none")
    percent = round(float(chance) * 100, 1)
    text = decimal(f"{percent:g}%")
    if percent == 100:
        text = _("over {percent}", percent=decimal("99.9%"))
    elif not percent:
        text = _("under {percent}", percent=decimal("0.1%"))
    short = chance.denominator < 100_000
    return _("{chance} ({percent})", chance=chance, percent=text) if short else text


def forecast(combat: Combat, choice: int | None = None) -> Ruling[Any]:
    """The odds as a ruling."""
    check(combat, choice)
    target = combat.target
    found = odds(combat, choice)
    reasons = [*preliminaries(combat), *die_changes(combat), *_dice(combat)]
    average = f"{round(float(found.average), 1):g}"
    text = _(
        "It takes {damage} damage to destroy {target}; the attack averages {average}.",
        damage=target.left,
        target=target.name,
        average=average,
    )
    reasons.append(because(text, "attack" if target.unit else "victory"))
    for (other, _shots), splash in zip(firing.splashes(combat), found.splash, strict=True):
        text = _(
            "Chance that splash destroys {token}: {chance}.",
            token=other.name,
            chance=in_words(splash),
        )
        reasons.append(because(text, "ability.splash"))
    verdict = _(
        "Chance to destroy {target}: {destroy}. Chance to lose an attacker: {lose}.",
        target=target.name,
        destroy=in_words(found.destroy),
        lose=in_words(found.lose),
    )
    facts: dict[str, Any] = {"destroy": str(found.destroy), "lose": str(found.lose)}
    if found.splash:
        facts["splash"] = list(map(str, found.splash))
    return Ruling(True, verdict, (*reasons, *_risk(combat, choice)), facts=facts)


def die_changes(combat: Combat) -> list[Reason]:
    """What cover and abilities add to the attackers' dice, or take off."""
    changes = []
    for n, shot in firing.attacks(combat).items():
        unit = named(combat.attackers[n].unit.name)
        for amount, source, rules in terms(shot, combat.target.fighter):
            blanks = {"source": source, "amount": abs(amount)}
            if amount < 0:
                text = _("{Source} takes {amount} off each die.", **blanks)
            else:
                text = _("{Source} adds {amount} for {unit}.", **blanks, unit=unit)
            changes.append(because(text, *rules))
    return list(dict.fromkeys(changes))


def _dice(combat: Combat) -> list[Reason]:
    """What each kind of die deals."""
    out, reasons = firing.attacks(combat), []
    alike = Counter((it.unit.name, out[n]) for n, it in enumerate(combat.attackers))
    for (name, shot), count in alike.items():
        faces, units = join(map(str, shot.faces), ", "), count_of(count, name)
        if count > 1:
            text = _("Each of {units} deals {faces} on rolls of 1 to 6.", units=units, faces=faces)
        else:
            text = _("{unit} deals {faces} on rolls of 1 to 6.", unit=named(name), faces=faces)
        reasons.append(because(text, "attack", *(["attack.floor"] if shot.bonus < -1 else [])))
    return reasons


def _risk(combat: Combat, choice: int | None) -> list[Reason]:
    attackers, back = combat.attackers, firing.replies(combat)
    if not back:
        return no_reply(combat)
    deadly = listed((it.roll for it in _replies(combat, back, choice) if it.destroyed), "or")
    rules = ["return-fire"]
    if len(back) == 1 or choice is not None:
        name = attackers[min(back) if choice is None else choice].name
        text = _("Its return fire destroys {token} on a roll of {rolls}.", token=name, rolls=deadly)
        safe = _("Its return fire destroys {token} on no roll.", token=name)
    else:
        text = _(
            "Its return fire destroys an attacker on a roll of {rolls}, "
            "if the toughest in range takes the hit.",
            rolls=deadly,
        )
        safe = _(
            "Its return fire destroys an attacker on no roll, "
            "if the toughest in range takes the hit."
        )
        rules.append("return-fire.each")
    for n, shot in back.items():
        rules += [rule for term in terms(shot, attackers[n].fighter) for rule in term[2]]
    return [because(text if deadly else safe, *dict.fromkeys(rules))]
