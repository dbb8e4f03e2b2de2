"""The rules that the lesson leaves out, by topic, with their examples."""

from collections.abc import Callable, Collection, Mapping

from msgspec import Struct

from ptwgen.core.messages import _
from ptwgen.core.rulebook import Rule
from ptwgen.printing.rulebook.book import Book, Example, called_out, credit, rule_text
from ptwgen.printing.rulebook.lesson import nothing
from ptwgen.printing.sheets.flow import flow_tightly
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style, figure, section


class Details(Struct, frozen=True):
    taught: Collection[str]  # The ids of the rules that the lesson has given.
    rare: Collection[str]  # Those that may go under the reference, to save a page.
    examples: Mapping[str, Example | None]  # By the id of the rule that each follows.
    preface: Callable[[Style], list[Block]]
    closing: Callable[[Style], list[Block]] = nothing
    left_out: Collection[Rule] = ()


def rare_rules(book: Book, details: Details) -> list[Rule]:
    rules = (rule for rule in book.rules.values() if rule.id in details.rare)
    return [rule for rule in rules if not book.changed(rule)]


def blocks(book: Book, details: Details, style: Style) -> list[Block]:
    topics: dict[str, list[Rule]] = {}
    for rule in book.rules.values():
        wanted = rule.id not in details.taught or details.examples.get(rule.id)
        if rule not in details.left_out and (wanted or book.changed(rule)):
            topics.setdefault(rule.topic, []).append(rule)
    found = details.preface(style)
    for topic, members in topics.items():
        # A mark that all of a topic's rules have is given once, in its heading.
        shared, *others = {book.mark(rule) for rule in members}
        found.append(section(_(topic), style, "" if others else shared))
        for rule in members:
            example = details.examples.get(rule.id)
            words = _in_full(book, rule, style, marked=bool(others))
            found.append(words._replace(leads=bool(example)))
            found += [figure(*example, style, _("Example."))] if example else []
    return found + details.closing(style)


def pages(book: Book, details: Details, setup: PageSetup, credited: bool = False) -> list[Page]:
    def set_in(style: Style) -> list[Block]:
        return blocks(book, details, style) + [credit(book, style)] * credited

    return flow_tightly(set_in, setup, _("The details"), 2)


def _in_full(book: Book, rule: Rule, style: Style, marked: bool) -> Block:
    if not book.changed(rule):
        return rule_text(book, rule, style, marked)
    return called_out(rule_text(book, rule, style.narrowed(style.width - 4), marked), style)
