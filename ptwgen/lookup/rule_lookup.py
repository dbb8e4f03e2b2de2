"""The answer to a question about the rules, as a ruling."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _
from ptwgen.core.rulebook import GAMES, MapRules, Rule, all_rules, rules
from ptwgen.core.ruling import Reason, Ruling, because, hint
from ptwgen.lookup.rule_search import Found, mentions, search

_GAME_NAMES = {"ptw": "Practical Tactical Warfare", "pocket-tactics": "Pocket-Tactics"}


def look_up(query: str, book: MapRules, found: Found | None = None) -> Ruling[Any]:
    """The one rule that best answers it, of this map's game only. With no query, the index."""
    if not query.strip():
        return Ruling(True, _("The rules, by id:"), tuple(_index(book)))
    # A ruling may cite the other game's rule, as on Mega Units. Its full id still finds it.
    borrowed = all_rules().get(query.lower()) if "." in query else None
    foreign = borrowed is not None and borrowed not in book.all()
    found = Found([borrowed], True, True) if borrowed and foreign else found or search(query, book)
    if not found.likely:
        cause = _(
            "no rule mentions {question}; 'rule' alone lists them all", question=quoted(query)
        )
        raise InputError(cause)
    best, *others = found.rules
    game = _game_of(best) if foreign or book.game is None else ""
    verdict = f"{best.shown_title} ({game})." if game else f"{best.shown_title.rstrip('.')}."
    if not found.sure:
        verdict = _("No rule is sure to answer that. The nearest is: {rule}", rule=verdict)
    reasons = [because(note) for name, note in book.notes.items() if mentions(query, name)]
    reasons += [because("", best.id), *_background(best, book)]
    if book.game is None and any(_game_of(rule) not in ("", game) for rule in others):
        reasons.append(hint(_("Both games have rules on this. Name a map to keep to one.")))
    if others:
        reasons.append(hint(_("See also: {rules}.", rules=_titles(others))))
    return Ruling(True, verdict, tuple(reasons))


def _titles(found: list[Rule]) -> str:
    return ", ".join(f"{rule.id} ({rule.shown_title})" for rule in found)


def _game_of(rule: Rule) -> str:
    """Empty for a rule that both games have."""
    games = [game for game in GAMES if rule.id in rules(game)]
    return _GAME_NAMES[games[0]] if len(games) == 1 else ""


def _background(rule: Rule, book: MapRules) -> Iterator[Reason]:
    if rule.gap and not book.replaced(rule):
        yield because(_("Why we had to decide: {gap}", gap=rule.shown_gap))
    for key, setting in rule.settings(book.house).items():
        yield because(_("House rule in force: {setting}.", setting=f"{key}={str(setting).lower()}"))
        others = [other for other in rule.otherwise if other.startswith(f"{key}=")]
        if others and not rule.changed(book.house):
            yield because(_("You can also set {settings}.", settings=", ".join(others)))


def _index(book: MapRules) -> Iterator[Reason]:
    def heading(rule: Rule) -> str:
        return rule.shown_topic if rule in book.own else _game_of(rule) or _("Both games")

    for title, group in groupby(book.all(), heading):
        yield because(title)
        yield from (because(f"  {rule.id:<22} {rule.shown_title}") for rule in group)
