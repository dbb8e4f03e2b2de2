"""Putting pages in order for a printer that turns each sheet on its long edge."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from ptwgen.core.messages import _
from ptwgen.printing import text
from ptwgen.printing.drawing.paths import lines, placing, transformed
from ptwgen.printing.drawing.shapes import (
    Box,
    Circle,
    Drawing,
    Group,
    Pen,
    Point,
    Rect,
    Shape,
    Text,
)
from ptwgen.printing.sheets.page import MARGIN, Page, PageSetup
from ptwgen.printing.sheets.paper import MOST_OFFSET
from ptwgen.printing.theme import Theme

BLANK = "Blank"


def two_sided(pages: Sequence[Page], offset: Point = (0, 0)) -> list[Page]:
    """An even number of upright pages, so that nothing lands on the back of a piece."""
    waiting, ordered = list(reversed(pages)), []
    while waiting:
        front = waiting.pop()
        if front.back:
            title = _("{page}, backs", page=front.title)
            back = _upright(Page(front.back, title, essential=front.essential), clockwise=False)
            back = _moved(back, offset)
        elif front.prose and waiting and waiting[-1].prose:
            back = _upright(waiting.pop(), clockwise=False)
        else:
            width, height = sorted((front.drawing.width, front.drawing.height))
            back = Page(Drawing(width, height, []), BLANK, essential=front.essential)
        ordered += [_upright(front, clockwise=True), back]
    return ordered


def _moved(page: Page, offset: Point) -> Page:
    """What is moved past the margin is cut off there."""
    if not any(offset):
        return page
    width, height = page.drawing.width, page.drawing.height
    printable = Rect(*Box(0, 0, width, height).inset(MARGIN))
    moved = Group([Group(page.drawing.shapes, *offset)], clip=printable)
    return structs.replace(page, drawing=Drawing(width, height, [moved]))


def _upright(page: Page, clockwise: bool) -> Page:
    """Printers disagree on how to turn a landscape page, so they are given none."""
    width, height = page.drawing.width, page.drawing.height
    if width <= height:
        return page
    x, y, turn = (height, 0.0, 90) if clockwise else (0.0, width, -90)
    turned = Drawing(height, width, [Group(page.drawing.shapes, x, y, turn=turn)])
    matrix = placing(x, y, turn=turn)
    return structs.replace(
        page, drawing=turned, cuts=lambda: [transformed(it, matrix) for it in page.cuts()]
    )


def cross(at: Point, setup: PageSetup) -> Shape:
    x, y = at
    return lines([(x - 7, y, x + 7, y), (x, y - 7, x, y + 7)], Pen(setup.theme.ink, 0.5, (), False))


def alignment_test(at: Point, setup: PageSetup) -> Drawing:
    """The back of a page that has a `cross` at this point.

    Only its ring moves with the offset, so the grid always reads the whole correction.
    """
    paper, theme, (right, down) = setup.paper, setup.theme, setup.back_offset
    x, y = paper.width - at[0], at[1]
    how = [
        _(
            "Print just this sheet, and hold it up to a light with this side towards you. "
            "If the cross lies in the ring, the backs will line up."
        ),
        _(
            "If not, read X and Y at the middle of the cross: each small square is 1 mm. "
            "Then build the kit again with them, X first, like this:"
        ),
        "--duplex --back-offset 2,-1.5",
        _("If the grid is at the wrong end, set the printer to flip on the long edge."),
    ]
    left = MOST_OFFSET + 14
    words = Box(left, -9, paper.width - MARGIN - x - left, 36)
    still: list[Shape] = [
        *_grid(theme),
        Text(left, -11, _("Alignment test"), 12, theme.ink, "title"),
        *text.fit("\n".join(how), words, 9, theme.ink, anchor="start", place="top"),
    ]
    ring = Circle(x, y, 1.5, None, Pen(theme.ink, 0.5))
    return Drawing(paper.width, paper.height, [ring, Group(still, x - right, y - down)])


def _grid(theme: Theme) -> Iterator[Shape]:
    """In millimetres about the origin."""
    end = MOST_OFFSET
    for step, pen in ((1, Pen(theme.rule, 0.1)), (5, Pen(theme.ink, 0.2))):
        marks = range(-end, end + 1, step)
        yield lines([it for n in marks for it in ((n, -end, n, end), (-end, n, end, n))], pen)
    for n in range(-end, end + 1, 5):
        yield text.centred(str(n), n, end + 2, 7, theme.ink, "regular")
        yield text.centred(str(n), end + 3, n, 7, theme.ink, "regular")
    yield text.centred("X", 0, end + 5.5, 9, theme.ink)
    yield text.centred("Y", end + 7, 0, 9, theme.ink)
