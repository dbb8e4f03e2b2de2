"""Splitting a large drawing over sheets at true size, with all that is needed to join them."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct, structs

from ptwgen.core.errors import InputError
from ptwgen.core.messages import _
from ptwgen.printing import text
from ptwgen.printing.bounds import bounds
from ptwgen.printing.drawing.paths import Line, as_path, corner_marks, lines, polygon
from ptwgen.printing.drawing.shapes import (
    Box,
    Drawing,
    Group,
    Path,
    Pen,
    Point,
    Rect,
    Shape,
    Text,
    Use,
)
from ptwgen.printing.sheets.page import FOOTER, MARGIN, Page, PageSetup
from ptwgen.printing.sheets.paper import Paper

_LEAD = 5.0  # Above and to the left of the picture: trim marks and neighbours' names.
_TAB = 9.0  # Below and to the right: glue tabs.
_RULER = 6.0
OVERLAP = 0.6  # The picture runs on past a seam, so that a wobbly cut shows no white.
_LARGEST_PAGE = 5080  # PDF readers stop at 200 inches.
_NARROWEST_PAGE = 210  # The ruler and its caption need this much.

Avoid = Mapping[Box, float]  # The harm of a cut through each box. `math.inf` is worth more sheets.


class Plan(Struct, frozen=True):
    """Where a drawing is cut, its outer edges included, and which way up the paper goes."""

    setup: PageSetup
    xs: list[float]
    ys: list[float]

    @property
    def across(self) -> int:
        return len(self.xs) - 1

    @property
    def down(self) -> int:
        return len(self.ys) - 1

    def cuts_through(self, box: Box) -> bool:
        box = box.inset(1e-6)
        across = any(box.x < x < box.right for x in self.xs[1:-1])
        return across or any(box.y < y < box.bottom for y in self.ys[1:-1])


def plan(
    width: float, height: float, setup: PageSetup, step: Point = (1, 1), avoid: Avoid | None = None
) -> Plan:
    """The fewest sheets, cut only at multiples of `step`, and of those the least harmful."""
    ways = setup, setup.turned()
    for way in ways:
        if width <= way.area.width + 1e-6 and height <= way.area.height + 1e-6:
            return Plan(way, [0, width], [0, height])
    columns = [(box.x, box.right, harm) for box, harm in (avoid or {}).items()]
    rows = [(box.y, box.bottom, harm) for box, harm in (avoid or {}).items()]
    plans = []
    for way in ways:
        harm_x, xs = _cuts(width, _room(way).width, step[0], columns)
        harm_y, ys = _cuts(height, _room(way).height, step[1], rows)
        plans.append((Plan(way, xs, ys), harm_x + harm_y))
    return min(plans, key=lambda it: (math.isinf(it[1]), it[0].across * it[0].down, it[1]))[0]


def tile(
    drawing: Drawing, setup: PageSetup, title: str, step: Point = (1, 1), avoid: Avoid | None = None
) -> list[Page]:
    return split(drawing, plan(drawing.width, drawing.height, setup, step, avoid), title)


def split(drawing: Drawing, cuts: Plan, title: str) -> list[Page]:
    if cuts.across * cuts.down == 1:
        return [_alone(drawing, cuts.setup, title)]
    shares = _share_out(drawing.shapes, cuts.xs[1:-1], cuts.ys[1:-1])
    return [_part(shown, number, cuts, title) for number, shown in enumerate(shares, 1)]


def _alone(drawing: Drawing, setup: PageSetup, title: str) -> Page:
    """It needs no tabs, and the ruler gives way to it."""
    area = setup.area
    spare = area.height - drawing.height - _RULER
    top = area.y + min(13, max(0, spare / 2))
    at = Box(area.centre[0] - drawing.width / 2, top, drawing.width, drawing.height)
    shapes: list[Shape] = [Group(drawing.shapes, at.x, at.y), _trim_marks(at, setup)]
    page = setup.page(title, shapes + (ruler(setup) if spare >= 0 else []))
    return structs.replace(page, cuts=lambda: [as_path(Rect(*at))])


def _part(shown: list[Shape], number: int, cuts: Plan, title: str) -> Page:
    """It has tabs for the sheets to the right and below, and names those above and to the left."""
    setup, room, (row, col) = cuts.setup, _room(cuts.setup), divmod(number - 1, cuts.across)
    (left, right), (top, bottom) = cuts.xs[col : col + 2], cuts.ys[row : row + 2]
    window = Box(left, top, right - left, bottom - top)
    down = room.y + min(8, (room.height - window.height) / 2)
    at = window._replace(x=room.centre[0] - window.width / 2, y=down)
    (x, y), tab_right, tab_below = at.centre, col < cuts.across - 1, row < cuts.down - 1
    shapes: list[Shape] = []
    if row > 0:
        shapes.append(Group(_edge(number - cuts.across, at.width, setup), x, at.y))
    if col > 0:
        shapes.append(Group(_edge(number - 1, at.height, setup), at.x, y, turn=-90))
    if tab_below:
        shapes.append(Group(_tab(number, number + cuts.across, at.width, setup), x, at.bottom))
    if tab_right:
        shapes.append(Group(_tab(number, number + 1, at.height, setup), at.right, y, turn=-90))
    shapes += [
        Group(shown, at.x - left, at.y - top, clip=Rect(*window.inset(-OVERLAP))),
        _trim_marks(at, setup),
        *_seams(at, window, setup),
        *ruler(setup),
    ]
    note = _(
        "Trim on the corner marks, leaving the tabs on. Glue each tab under the sheet it names."
    )
    page = setup.page(title, shapes, note, _("Sheet {number}", number=number))
    outline = _with_tabs(at, tab_right, tab_below)
    return structs.replace(page, tiled=(cuts.across, cuts.down), cuts=lambda: [outline])


def _with_tabs(at: Box, tab_right: bool, tab_below: bool) -> Path:
    x, y = at.centre
    right = [(at.right + out, y + along) for along, out in _tab_corners(at.height)]
    below = [(x - along, at.bottom + out) for along, out in _tab_corners(at.width)]
    ring = [(at.x, at.y), *(right if tab_right else [right[0], right[-1]])]
    return polygon(ring + (below[1:] if tab_below else below[-1:]))


def clamped(ends: Line, area: Box) -> Line:
    """A level or upright line, cut back to the area."""
    x1, x2 = (min(max(x, area.x), area.right) for x in ends[::2])
    y1, y2 = (min(max(y, area.y), area.bottom) for y in ends[1::2])
    return x1, y1, x2, y2


def poster(drawing: Drawing, setup: PageSetup, title: str) -> list[Page]:
    """The whole drawing on one page of its own size, for a print shop."""
    border = 2 * MARGIN + _LEAD + _TAB
    width = max(drawing.width + border, _NARROWEST_PAGE)
    height = drawing.height + border + _RULER + FOOTER
    if max(width, height) > _LARGEST_PAGE:
        raise InputError(
            f"the poster would be {width:.0f} by {height:.0f} mm, and a PDF page stops at "
            f"{_LARGEST_PAGE} mm; choose a smaller size"
        )
    paper = Paper("Poster", math.ceil(width), math.ceil(height))
    return tile(drawing, PageSetup(paper, setup.theme, setup.name), title)


def ruler(setup: PageSetup) -> list[Shape]:
    """A bar in centimetres above and inches below, which shows up a print that was scaled."""
    area, ink = setup.area, setup.theme.ink
    x, y = area.x + 0.5, area.bottom - 2.2
    ticks = [(x + n * 5, y, x + n * 5, y - (1 if n % 2 else 2)) for n in range(21)]
    ticks += [(x + n * 25.4, y, x + n * 25.4, y + 1.6) for n in range(4)]
    words = _("Must measure 100 mm (lower marks: inches). If not, print at 100% or Actual size.")
    room = Box(x + 103, y - 2.9, area.right - x - 103, 5.1)
    return [
        lines([(x, y, x + 100, y), *ticks], Pen(ink, 0.25, round=False)),
        *text.fit(words, room, 6.5, setup.theme.muted, anchor="start"),
    ]


def _room(setup: PageSetup) -> Box:
    x, y, width, height = setup.area
    return Box(x + _LEAD, y + _LEAD, width - _LEAD - _TAB, height - _LEAD - _TAB - _RULER)


def _cuts(
    length: float,
    room: float,
    step: float,
    spans: Sequence[tuple[float, float, float]],
    extra: int = 0,
) -> tuple[float, list[float]]:
    """The cuts that do least harm to the spans, and then share the length out most evenly."""
    if length <= room + 1e-6:
        return 0, [0, length]
    if step > room:
        step, spans = 1, ()
    steps = math.ceil(length / step - 1e-6)
    sheets = math.ceil(steps / math.floor(room / step + 1e-6)) + extra
    even = [math.ceil(steps * n / sheets) * step for n in range(sheets)] + [length]

    @cache
    def harm(at: float) -> float:
        return sum(cost for start, end, cost in spans if start + 1e-6 < at < end - 1e-6)

    if not any(map(harm, even[1:-1])):
        return 0, even
    places = [n * step for n in range(1, steps)]
    best: dict[float, tuple[float, list[float]]] = {0: (0, [0])}  # By the last cut.
    for aim in even[1:]:
        onward = {}
        for at in places if aim < length else [length]:
            if before := [it for last, it in best.items() if 0 < at - last <= room + 1e-6]:
                cost, cuts = min(before)
                onward[at] = cost + harm(at) + abs(at - aim) / 1e4, [*cuts, at]
        best = onward
    if math.isinf(best[length][0]) and not extra:
        return min(best[length], _cuts(length, room, step, spans, 1), key=lambda it: it[0])
    return best[length]


def _share_out(shapes: Sequence[Shape], xs: list[float], ys: list[float]) -> list[list[Shape]]:
    """The shapes that each sheet shows some of, with seams at these places."""
    across = len(xs) + 1
    shown: list[list[Shape]] = [[] for sheet in range(across * (len(ys) + 1))]
    for shape in shapes:
        if isinstance(shape, Group) and (shape.scale, shape.turn) == (1, 0):
            inner = _share_out(shape.shapes, [x - shape.x for x in xs], [y - shape.y for y in ys])
            for sheet, share in zip(shown, inner, strict=True):
                sheet += [structs.replace(shape, shapes=share)] if share else []
            continue
        box = bounds(shape)
        cols = range(bisect_left(xs, box.x), bisect_right(xs, box.right) + 1)
        rows = range(bisect_left(ys, box.y), bisect_right(ys, box.bottom) + 1)
        if isinstance(shape, Path) and len(shape.points) * (len(cols) * len(rows) - 1) > 2000:
            shape = Use(Drawing(box.right, box.bottom, [shape]))  # Stored only once.
        for row in rows:
            for col in cols:
                shown[row * across + col].append(shape)
    return shown


def _trim_marks(at: Box, setup: PageSetup) -> Path:
    marks = (clamped(mark, setup.area) for mark in corner_marks(at, 1.2, _LEAD - 0.5))
    return lines(marks, Pen(setup.theme.ink, 0.25, round=False))


def _seams(at: Box, window: Box, setup: PageSetup) -> list[Shape]:
    """A line on each edge that must be cut exactly, where the picture may have none of its own."""
    edges = [(at.x, at.y, at.right, at.y)] * bool(window.y)
    edges += [(at.x, at.y, at.x, at.bottom)] * bool(window.x)
    return [lines(edges, Pen(setup.theme.cut, 0.2, round=False))] if edges else []


def _edge(neighbour: int, length: float, setup: PageSetup) -> list[Shape]:
    words = _("Cut along this edge, then lay it on the tab of sheet {next}", next=neighbour)
    words = words if text.width(words, 7) < length else _("To sheet {next}", next=neighbour)
    return [Text(0, -1.9, words, 7, setup.theme.muted, anchor="middle")]


def _tab_corners(length: float) -> list[Point]:
    half, depth = length / 2, _TAB - 0.5
    slope = min(depth * 0.7, half / 3)
    return [(-half, 0), (slope - half, depth), (half - slope, depth), (half, 0)]


def _tab(number: int, neighbour: int, length: float, setup: PageSetup) -> list[Shape]:
    """It names its own sheet too, since trimming takes the footer off."""
    theme, corners = setup.theme, _tab_corners(length)
    half, depth = corners[2]
    wordings = (
        _("This is sheet {number}.  Glue under sheet {next}.", number=number, next=neighbour),
        _("Glue under sheet {next}", next=neighbour),
    )
    fitting = (it for it in wordings if text.width(it, 8, "bold") < 2 * half)
    words = next(fitting, str(neighbour))
    return [
        polygon(corners, theme.panel, Pen(theme.cut, 0.2)),
        text.centred(words, 0, depth / 2 + 0.3, 8, theme.muted),
    ]
