"""A ruling, in the pieces that a page lays out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from ptwgen.core import rulebook
from ptwgen.core.chances import Chance, chance, fight_chances
from ptwgen.core.dice import TooFewDice
from ptwgen.core.ruling import Choice, Ruling
from ptwgen.core.views import Offer
from ptwgen.tracked.history import LogEntry

__all__ = ["Answer", "Chance", "answer", "chance", "cite", "fight_odds", "recorded", "wanted"]

House = Mapping[str, object] | None

# A sentence that tells a player at the prompt what to type. The app has a button for it.
_TYPING = re.compile(r"[^.]*(?:`|[Tt]ype '|use '|'(?:hit|status)\b)[^.]*\.?")


class Cited(Struct):
    id: str
    title: str
    origin: str
    label: str
    text: str


class Wanted(Struct):
    """The real dice that a ruling needs, counting those already given."""

    needed: int
    why: str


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
    return fight_chances(ruling.facts)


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
