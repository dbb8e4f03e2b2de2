"""A rule by its id, or the rules that use a word, as a ruling."""

from collections.abc import Iterator, Mapping
from typing import Any

from ptwgen.core.errors import InputError, quoted, suggest
from ptwgen.core.rulebook import GAMES, Rule, all_rules, rules, search
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.core.words import counted

_GAME_NAMES = {"ptw": "Practical Tactical Warfare", "pocket-tactics": "Pocket-Tactics"}


def look_up(query: str, house: Mapping[str, object] | None) -> Ruling[Any]:
    """With no query, the index of all rules."""
    if not query.strip():
        return Ruling(True, "The rules, by id:", tuple(_index()))
    found = search(query, house)
    if not found:
        raise InputError(f"no rule mentions {quoted(query)}{suggest(query, all_rules())}")
    if len(found) > 1:
        cited = because("", *(rule.id for rule in found))
        return Ruling(True, f"{counted(len(found), 'rule')} mention {quoted(query)}.", (cited,))
    [rule] = found
    kin = [id for id in all_rules() if id.startswith(f"{rule.id}.")]
    return Ruling(True, f"{rule.title}.", (because("", rule.id, *kin), *_background(rule, house)))


def _background(rule: Rule, house: Mapping[str, object] | None) -> Iterator[Reason]:
    if rule.gap:
        yield because(f"Why we had to decide: {rule.gap}")
    for key, setting in rule.settings(house).items():
        others = [other for other in rule.otherwise if other.startswith(f"{key}=")]
        choices = (
            f" You can also set {', '.join(others)}." if others and not rule.changed(house) else ""
        )
        yield because(f"House rule in force: {key}={str(setting).lower()}.{choices}")


def _index() -> Iterator[Reason]:
    for game in GAMES:
        yield because(_GAME_NAMES[game])
        yield from (because(f"  {rule.id:<22} {rule.title}") for rule in rules(game).values())
