"""A line that asks about the rules gets the one rule that is sure, or a choice of the nearest."""

from typing import Any

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, join
from ptwgen.core.rulebook import MapRules, Rule
from ptwgen.core.ruling import Choice, Ruling
from ptwgen.lookup import rule_lookup
from ptwgen.lookup.rule_search import search
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.matcher import finds
from ptwgen.reading.tokens import Line


def look_up(query: str, book: MapRules) -> Ruling[Any]:
    """The answer to `rule QUERY`."""
    try:
        return rule_lookup.look_up(query, book)
    except InputError:
        if near := search(query, book).rules:
            cause = _("No rule answers {question} well.", question=quoted(query))
            raise _offering(cause, near) from None
        raise


def has_rule(line: Line, book: MapRules) -> bool:
    """Whether a line that the grammar cannot read may be answered as if it began with `rule`."""
    units = {it.value for here in line.tokens for it in here.get("UNIT", ())}
    how_much = line.has("how_many", "how_far", "most", "least") or finds("what ... need", line)
    figures = line.has("UNIT", "UNITS", "SIDE") and (how_much or finds("NUM tile", line))
    # No rule's text sets one unit against another, has its figures, or says who holds a location.
    if len(units) > 1 or figures or line.has("LOCATION"):
        return False
    return search(line.text, book).sure


def with_nearest(error: InputError, text: str, book: MapRules) -> InputError:
    """The grammar's refusal of a line, which also offers the rules that are near to it."""
    if isinstance(error, UnreadError) and not error.choices and (near := search(text, book).rules):
        return _offering(error.faults[0].cause, near)
    return error


def _offering(cause: str, near: list[Rule]) -> UnreadError:
    choices = tuple(Choice(rule.shown_title, f"rule {rule.id}") for rule in near[:3])
    heading = _("{cause} The nearest rules are:", cause=cause)
    rules = ", ".join(f"{choice.command} ({choice.label})" for choice in choices)
    return UnreadError(join([heading, rules]), choices=choices, heading=heading)
