"""The rules that the lesson leaves out, by topic, with their examples."""

from collections.abc import Callable, Collection, Mapping

from msgspec import Struct

from ptwgen.core.rulebook import Rule
from ptwgen.printing.rulebook.book import WIDE, Book, Example, called_out, rule_text
from ptwgen.printing.rulebook.disputes import HEADING, disputes
from ptwgen.printing.sheets.flow import Sizes, flow_tightly
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.blocks import Block, column_width
from ptwgen.printing.text.typeset import Style, figure, section

_SIZES = Sizes(8.75, 7.5)


class Details(Struct, frozen=True):
    taught: Collection[str]  # The ids of the rules that the lesson has given.
    everyday: Collection[str]  # Those of the rulings that are not left to the closing section.
    examples: Mapping[str, Example | None]  # By the id of the rule that each follows.
    preface: Callable[[Style], list[Block]]


def pages(book: Book, details: Details, setup: PageSetup, closing: bool) -> list[Page]:
    """With `closing`, the section for disputes comes last."""
    topics: dict[str, list[Rule]] = {}
    for rule in book.rules.values():
        early = rule.origin != "ruling" or rule.id in details.everyday or book.changed(rule)
        if rule.id not in details.taught and (early or details.examples.get(rule.id)):
            topics.setdefault(rule.topic, []).append(rule)
    columns = 2 if setup.area.width > WIDE else 1

    def set_in(size: float) -> list[Block]:
        style = Style(setup.theme, column_width(setup.area.width, columns), size)
        blocks = details.preface(style)
        for topic, members in topics.items():
            blocks.append(section(topic, style))
            for rule in members:
                example = details.examples.get(rule.id)
                blocks.append(_in_full(book, rule, style)._replace(leads=bool(example)))
                blocks += [figure(*example, style)] if example else []
        return [*blocks, section(HEADING, style), *disputes(book, style)] if closing else blocks

    return flow_tightly(set_in, _SIZES, setup, "The details", columns)


def _in_full(book: Book, rule: Rule, style: Style) -> Block:
    if not book.changed(rule):
        return rule_text(book, rule, style)
    return called_out(rule_text(book, rule, style.narrowed(style.width - 4)), style)
