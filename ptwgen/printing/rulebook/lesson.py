"""The page that teaches the game: the goal, the set-up, and play shown step by step."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ptwgen.core.board import Board, side_name
from ptwgen.core.messages import _, listed, ngettext
from ptwgen.printing import text
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.shapes import Box, Circle, Drawing, Group, Pen, Use
from ptwgen.printing.rulebook.book import Book, house_rules, special_rules, tinted, ways_to_win
from ptwgen.printing.sheets.flow import flow_tightly, in_columns
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.blocks import GUTTER, Block, abreast, column_width, stack
from ptwgen.printing.text.typeset import (
    LEAST_SIZE,
    USUAL_SIZE,
    Style,
    beside,
    bullet,
    paragraph,
    pictured,
    section,
)

PICTURE_WIDTH = 38.0  # The most for a step's picture.
AGE = 9

_EXAMPLE_WIDTH = 77.0
_MOST_UNEVEN = 20.0  # A set-up that is this much longer than the goal starts underneath it.
_TALLEST_TOP = 150.0  # Of the goal and the set-up side by side.

Entry = tuple[str, str]  # A few words in bold, and the rest.


class Step(NamedTuple):
    title: str
    points: Sequence[str]
    story: str = ""  # What happens in the example.
    picture: Drawing | None = None
    chief: bool = False  # Its example is the last to give way on a full page.


def nothing(style: Style) -> list[Block]:
    return []


class Lesson(NamedTuple):
    minutes: float  # Of a usual game.
    dice: str
    goal: Sequence[Entry]
    set_up: Drawing | None
    getting_ready: Sequence[Entry]
    heading: str
    steps: Sequence[Step]
    intro: str = ""
    footnote: str = ""
    tables: Callable[[Style], list[Block]] | None = None  # The reference has these too.
    more: Callable[[Style], list[Block]] = nothing


def set_up_room(setup: PageSetup) -> tuple[float, float]:
    """The most that the picture of the set-up may be, across and down."""
    page = Style(setup.theme, setup.area.width, USUAL_SIZE)
    return page.width * (0.36 if page.wide else 0.46), 70


def order_of_play(board: Board) -> Entry:
    first, *others = (side_name(board, side) for side in board.turn_order)
    rest = _("Next: {sides}. One turn each is a round.", sides=listed(others))
    return _("{side} goes first.", side=first), rest


def giving_up() -> Entry:
    return _("Giving up."), _(
        "If you see no way to win, you may give up on your turn. You then lose."
    )


def to_nearest_five(minutes: float) -> int:
    return max(5, 5 * round(minutes / 5))


def blocks(book: Book, lesson: Lesson, style: Style) -> list[Block]:
    return [
        _facts(book.board, lesson, style),
        *_top(book, lesson, style),
        *special_rules(book.board, style),
        *house_rules(book, book.rules.values(), style, most=2),
        *(lesson.tables or nothing)(style),
        *lesson.more(style),
        section(lesson.heading, style, lesson.intro),
        *(_step(number, step, style) for number, step in enumerate(lesson.steps, 1)),
        paragraph(lesson.footnote, style._replace(size=LEAST_SIZE), color=style.theme.muted),
    ]


def pages(book: Book, lesson: Lesson, setup: PageSetup, alone: bool) -> list[Page]:
    """One sheet, if it can be done by leaving out what players can best do without."""

    def lay_out(lesson: Lesson) -> list[Page]:
        return flow_tightly(partial(blocks, book, lesson), setup, _("Learn to play"), 1)

    if len(whole := lay_out(lesson)) == 1:
        return whole
    return next((page for cut in _cuts(lesson, alone) if len(page := lay_out(cut)) == 1), whole)


def without_tables(lesson: Lesson) -> Lesson:
    def pointer(style: Style) -> list[Block]:
        return [paragraph("", style, _("The tables of units and terrain are in “Reference”."))]

    return lesson._replace(tables=pointer) if lesson.tables else lesson


def _cuts(lesson: Lesson, alone: bool) -> Iterator[Lesson]:
    """Ever shorter lessons. One that is `alone` has no reference to leave its tables to."""
    if lesson.tables and not alone:
        yield (lesson := without_tables(lesson))
    steps = [step if step.chief else Step(step.title, step.points) for step in lesson.steps]
    yield lesson._replace(steps=steps, intro="")
    yield lesson._replace(steps=[Step(step.title, step.points) for step in steps], intro="")


def _facts(board: Board, lesson: Lesson, style: Style) -> Block:
    """What the side of a box would say."""
    least, most = (to_nearest_five(lesson.minutes * share) for share in (0.8, 1.25))
    facts = [
        ngettext("{count} player", "{count} players", len(board.sides)),
        _("Age {age} and up", age=AGE),
        _("{least} to {most} minutes", least=least, most=max(most, least + 5)),
        lesson.dice,
    ]
    words = ("     •     " if style.wide else "  •  ").join(facts)
    box = Box(0, 0, style.width - 2, style.leading)
    shapes = text.fit(words, box.inset(1, -0.8), style.size, style.theme.ink, "bold")
    return tinted([Block(box.height, shapes)], style, 1)


def _top(book: Book, lesson: Lesson, style: Style) -> list[Block]:
    """The goal and the set-up: beside the picture if there is one, and else side by side."""

    def goal(column: Style) -> list[Block]:
        first, *others = (paragraph(rest, column, lead) for lead, rest in lesson.goal)
        ways = (paragraph(way, column, font="bold") for way in ways_to_win(book.board))
        return [section(_("The goal"), column), first, *ways, *others]

    def set_up(column: Style) -> list[Block]:
        entries = (paragraph(rest, column, lead) for lead, rest in lesson.getting_ready)
        return [section(_("Set up"), column), *entries]

    if not (picture := lesson.set_up):
        half = style.narrowed(column_width(style.width, 2))
        left, right = goal(half), set_up(half)
        both = abreast([stack(left), stack(right)], [half.width + GUTTER, 0])
        if stack(right).height > stack(left).height + _MOST_UNEVEN:
            both = in_columns([*left, *right], 2, style.width)
        if style.wide and both.height < _TALLEST_TOP:
            return [both._replace(gap=2.5)]
        return [*goal(style), *set_up(style)]
    column = style.narrowed(style.width - picture.width - GUTTER)
    words = [*goal(column), *set_up(column)]
    level = 2
    while level < len(words) and (
        stack(words[:level]).height < picture.height or words[level - 1].leads
    ):
        level += 1
    shown = Block(picture.height, [Use(picture, -0.3)])  # Its frame stays out of the margin.
    top = abreast([stack(words[:level]), shown], [column.width + GUTTER, 0])
    return [top._replace(gap=2.5), *[*goal(style), *set_up(style)][level:]]


def _step(number: int, step: Step, style: Style) -> Block:
    """The rule, which runs round its example. On a narrow page the example goes underneath."""
    level = bool(step.story) and style.wide
    example = _example(step, style.narrowed(_EXAMPLE_WIDTH) if level else style)
    disc = _numbered(number, style)
    full = beside(disc, style)
    short = full.narrowed(full.width - _EXAMPLE_WIDTH - 3) if level else full
    set_point = bullet if step.points[1:] else paragraph
    rows = [paragraph("", short._replace(size=style.size + 1.5), step.title)]
    for point in step.points:
        column = short if stack(rows).height < example.height else full
        rows.append(set_point(point, column)._replace(gap=0.4))
    words = stack(rows)
    rule = Block(words.height, [*disc.shapes, Group(words.shapes, style.width - full.width)], 1.5)
    if level:
        return abreast([rule, example._replace(gap=0)], [style.width - _EXAMPLE_WIDTH, 0])
    return stack([rule, example._replace(gap=1.2)])._replace(gap=3) if step.story else rule


def _example(step: Step, style: Style) -> Block:
    if not step.story:
        return Block(0, [])
    inner = style.narrowed(style.width - 2.4).aside()
    if not step.picture:
        return tinted([paragraph(step.story, inner)], style, 1.2)
    centred = Use(step.picture, (PICTURE_WIDTH - step.picture.width) / 2)
    shown = Drawing(PICTURE_WIDTH, step.picture.height, [centred])
    return tinted([pictured(shown, paragraph(step.story, beside(shown, inner)))], style, 1.2)


def _numbered(number: int, style: Style) -> Drawing:
    theme, radius = style.theme, 2.6
    fill, pen = (theme.gold, None) if theme.solid else (WHITE, Pen(theme.ink, 0.3))
    figure = text.centred(str(number), radius, radius - 0.3, 9.5, theme.ink)
    return Drawing(
        2 * radius, 2 * radius, [Circle(radius, radius - 0.3, radius, fill, pen), figure]
    )
