"""A ruling, in the pieces that a page lays out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from msgspec import Struct

from ptwgen.core import rulebook
from ptwgen.core.dice import TooFewDice
from ptwgen.core.ruling import Choice, Ruling
from ptwgen.tracked.history import LogEntry

House = Mapping[str, object] | None

# A sentence that tells a player at the prompt what to type. The app has a button for it.
_TYPING = re.compile(r"[^.]*(?:`|[Tt]ype '|use '|'(?:hit|status)\b)[^.]*\.?")


class Cited(Struct):
    id: str
    title: str
    origin: str
    label: str
    text: str


class Chance(Struct):
    label: str
    share: float
    percent: str
    fraction: str


class Wanted(Struct):
    """The real dice that a ruling needs, counting those already given."""

    needed: int
    why: str


class Offer(Struct):
    """A button, and the command behind it. With `confirm`, the ruling is shown first."""

    label: str
    line: str
    confirm: bool = False


class Answer(Struct):
    allowed: bool
    verdict: str
    working: Sequence[str] = ()
    rules: Sequence[Cited] = ()
    odds: Sequence[Chance] = ()
    rolls: Sequence[int] = ()
    choices: Sequence[Offer] = ()
    wanted: Wanted | None = None
    facts: Mapping[str, Any] | None = None


def answer(ruling: Ruling[Any], house: House) -> Answer:
    return Answer(
        ruling.allowed,
        _for_tapping(ruling.verdict) or ruling.verdict,
        _working(reason.text for reason in ruling.reasons),
        _cite_all(ruling.rules, house),
        fight_odds(ruling) if ruling.allowed else (),
        choices=[_offer(choice) for choice in ruling.choices],
        facts=ruling.facts,
    )


def recorded(entry: LogEntry, house: House) -> Answer:
    """The ruling as a save holds it."""
    working, rules = _working(entry.working), _cite_all(entry.rules, house)
    rolls = [face for _, face in entry.dice]
    return Answer(True, _for_tapping(entry.verdict) or entry.verdict, working, rules, rolls=rolls)


def cite(rule: rulebook.Rule, house: House) -> Cited:
    return Cited(rule.id, rule.title, rule.origin, rule.label(house), rule.wording(house))


def wanted(short: TooFewDice) -> Wanted:
    # With no better reason to hand, a roll gives its own label, which is not meant for players.
    return Wanted(short.needed, "" if short.why.startswith("the last for") else short.why)


def fight_odds(ruling: Ruling[Any]) -> list[Chance]:
    if ruling.facts.get("destroy") is None:
        return []
    rider = ", before re-rolls" if "defender" in ruling.facts else ""
    return [
        chance(f"target falls{rider}", Fraction(ruling.facts["destroy"])),
        chance(f"an attacker falls{rider}", Fraction(ruling.facts["lose"])),
    ]


def chance(label: str, share: Fraction) -> Chance:
    exact = str(share) if 1 < share.denominator < 100_000 else ""
    return Chance(label, float(share), percent(share), exact)


def percent(share: Fraction) -> str:
    """Rounding never turns a doubt into a certainty."""
    whole = round(share * 100)
    return {0: "<1%", 100: ">99%"}.get(whole, f"{whole}%") if 0 < share < 1 else f"{whole}%"


def _offer(choice: Choice) -> Offer:
    return Offer(choice.label, choice.command, confirm=True)


def _working(lines: Iterable[str]) -> list[str]:
    return [text for line in lines if (text := _for_tapping(line))]


def _for_tapping(text: str) -> str:
    return (_TYPING.sub("", text) if "`" in text or " '" in text else text).strip()


def _cite_all(ids: Iterable[str], house: House) -> list[Cited]:
    cited = []
    for id in ids:
        with suppress(KeyError):  # A save may cite a rule that this version does not have.
            cited.append(cite(rulebook.rule(id), house))
    return cited
