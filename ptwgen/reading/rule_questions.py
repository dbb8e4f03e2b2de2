"""A line that asks about the rules gets the one rule that is sure, or a choice of the nearest."""

from collections.abc import Callable
from typing import Any

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, join
from ptwgen.core.rulebook import MapRules, Rule
from ptwgen.core.ruling import Choice, Ruling
from ptwgen.lookup import rule_lookup
from ptwgen.lookup.rule_search import search
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.matcher import finds
from ptwgen.reading.queries import ASKING
from ptwgen.reading.tokens import Line


def look_up(query: str, book: MapRules) -> Ruling[Any]:
    """The answer to `rule QUERY`."""
    found = search(query, book)
    try:
        return rule_lookup.look_up(query, book, found)
    except InputError:
        if found.rules:
            cause = _("No rule answers {question} well.", question=quoted(query))
            raise _offering(cause, found.rules) from None
        raise


def rule_for(line: Line, error: InputError, book: Callable[[], MapRules]) -> Ruling[Any]:
    """The sure rule for a line that the grammar refused. Or that refusal, with the nearest."""
    if not _is_about_rules(line):
        raise error
    found = search(line.text, rules := book())
    if found.sure and not _is_beyond_rules(line):
        return rule_lookup.look_up(line.text, rules, found)
    if isinstance(error, UnreadError) and not error.choices and found.rules:
        raise _offering(error.faults[0].cause, found.rules)
    raise error


def _is_about_rules(line: Line) -> bool:
    """Whether it is a question that gives no figure."""
    # "In one turn" and "two tanks" are wording, which the rule must account for like any other.
    numbers = {line.pieces[it.start].text for here in line.tokens for it in here.get("NUM", ())}
    if numbers - {"one", "two"} or line.has("CELL", "ID", "FACES"):
        return False
    return line.has("query", "is", *ASKING)


def _is_beyond_rules(line: Line) -> bool:
    """No rule's text sets one unit against another, has its figures, or names a location."""
    units = {it.value for here in line.tokens for it in here.get("UNIT", ())}
    how_much = line.has("how_many", "how_far", "most", "least") or finds("what ... need", line)
    figures = line.has("UNIT", "UNITS", "SIDE") and (how_much or finds("NUM tile", line))
    return len(units) > 1 or figures or line.has("LOCATION")


def _offering(cause: str, near: list[Rule]) -> UnreadError:
    choices = tuple(Choice(rule.shown_title, f"rule {rule.id}") for rule in near[:3])
    heading = _("{cause} The nearest rules are:", cause=cause)
    rules = ", ".join(f"{choice.command} ({choice.label})" for choice in choices)
    return UnreadError(join([heading, rules]), choices=choices, heading=heading)
