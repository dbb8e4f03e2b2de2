"""The sheet to keep beside the board: the chief rules in brief, and the tables."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ptwgen.core.messages import _
from ptwgen.core.rulebook import Rule
from ptwgen.printing.components.links import link_card
from ptwgen.printing.rulebook.book import (
    Book,
    credit,
    house_rules,
    rule_text,
    special_rules,
    ways_to_win,
)
from ptwgen.printing.rulebook.lesson import nothing
from ptwgen.printing.sheets.flow import flow_tightly, in_columns
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.blocks import Block, column_width
from ptwgen.printing.text.typeset import USUAL_SIZE, Style, paragraph, section


class Topic(NamedTuple):
    """A heading of the reference. Each part is rule ids, with spaces between."""

    chief: str
    lesser: str = ""


class Reference(Struct, frozen=True):
    topics: Mapping[str, Topic]  # By heading.
    tables: Callable[[Style], list[Block]]
    opening: Callable[[Style], list[Block]] = nothing
    link: str = ""  # The address of the map's referee.
    rare: Sequence[Rule] = ()  # Rules that the details have left to it.


def blocks(book: Book, sheet: Reference, depth: int, style: Style) -> list[Block]:
    """A `depth` of 1 gives each topic's chief rules, and one of 2 its lesser rules too."""
    ids = {name: " ".join(topic[:depth]).split() for name, topic in sheet.topics.items()}
    tabular = style._replace(size=min(style.size, USUAL_SIZE))
    found = [*sheet.opening(style), *_digest(book, ids, style), *sheet.tables(tabular)]
    if sheet.rare:
        rules = [rule_text(book, rule, _column(style)) for rule in sheet.rare]
        found += [section(_("Rare cases"), style), *_abreast(rules, style)]
    if sheet.link:
        card = link_card(sheet.link, style.width, style.theme)
        found.append(Block(card.height, card.shapes, gap=1.5))
    return [*found, credit(book, style)]


def pages(book: Book, sheet: Reference, setup: PageSetup) -> list[Page]:
    """The chief rules, the tables and any rare rules, on one page if it can be done.

    First the type shrinks, then the lesser rules are left to the rulebook, and then the chief ones.
    Tables are never cut short, and may run on.
    """

    sheet = replace(sheet, tables=cache(sheet.tables))

    def lay_out(depth: int) -> list[Page]:
        return flow_tightly(partial(blocks, book, sheet, depth), setup, _("Reference"), 1)

    if len(whole := lay_out(2)) == 2:
        return next((shorter for depth in (1, 0) if len(shorter := lay_out(depth)) == 1), whole)
    return whole


def _digest(book: Book, topics: Mapping[str, Sequence[str]], style: Style) -> list[Block]:
    """The rules with these ids, in columns, after the map's goals. No house rule is left out."""
    column, left, blocks = _column(style), dict(book.rules), []
    for topic, ids in topics.items():
        if briefs := [rule_text(book, left.pop(id), column) for id in ids if id in left]:
            blocks += [section(topic, column), *briefs]
    return [
        *house_rules(book, left.values(), style, most=len(left)),
        *(paragraph(way, style, font="bold") for way in ways_to_win(book.board)),
        *special_rules(book.board, style),
        *_abreast(blocks, style),
    ]


def _column(style: Style) -> Style:
    return style.narrowed(column_width(style.width, 3)) if style.wide else style


def _abreast(blocks: Sequence[Block], style: Style) -> Sequence[Block]:
    """In three columns, on a page that is wide enough."""
    return [in_columns(blocks, 3, style.width)] if blocks and style.wide else blocks
