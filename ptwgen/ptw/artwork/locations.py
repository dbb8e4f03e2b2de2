"""A location's grey border, and the badge that gives its value and name."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ptwgen.printing import text
from ptwgen.printing.colors import WHITE, mix, on
from ptwgen.printing.glyphs import side_mark
from ptwgen.printing.paths import corners_only, inset, polygons
from ptwgen.printing.scenery import house
from ptwgen.printing.shapes import Box, Circle, Color, Path, Pen, Point, Rect, Shape
from ptwgen.printing.theme import Ground, Theme
from ptwgen.ptw.artwork.regions import rings, scatter
from ptwgen.ptw.model.map import Location, Square

BORDER = 0.07  # Of a square, as are the badge's sizes.
_COIN = 0.44
_WIDTHS = (1.7, 0.82)
# Where the houses of a square stand, and how wide they are.
_PLOTS = (
    ((0.66, 0.42, 0.3), (0.33, 0.76, 0.36)),
    ((0.33, 0.54, 0.28), (0.68, 0.74, 0.34)),
    ((0.6, 0.4, 0.26), (0.28, 0.64, 0.24), (0.66, 0.76, 0.3)),
)


class Seams(NamedTuple):
    """Where a drawing will be cut into sheets."""

    xs: Sequence[float] = ()
    ys: Sequence[float] = ()

    def cross(self, box: Box) -> bool:
        across = any(box.x < x < box.right for x in self.xs)
        return across or any(box.y < y < box.bottom for y in self.ys)


class Badge(NamedTuple):
    coin: Box
    ribbon: Box

    @property
    def box(self) -> Box:
        wide = max(self, key=lambda part: part.width)
        return Box(wide.x, self.coin.y, wide.width, self.ribbon.bottom - self.coin.y)


def paving(theme: Theme) -> Color:
    return mix(theme.panel, theme.location, 0.1 * theme.solid)


def floor(squares: Collection[Square], fill: Color, square: float) -> Path:
    return polygons([corners_only(ring) for ring in rings(squares, square)], fill)


def border(squares: Collection[Square], theme: Theme, square: float) -> list[Shape]:
    """A grey wall that lies wholly inside the squares, so that neighbours each keep their own."""
    width = max(0.5, square * BORDER * (1 if theme.solid else 0.7))
    outline = [corners_only(ring) for ring in rings(squares, square)]
    wall = Pen(theme.location, width, round=False)
    stitch = Pen(mix(theme.location, WHITE, 0.6), width / 6, (width, width * 0.7), round=False)
    middle = [inset(ring, width / 2) for ring in outline]
    return [polygons(middle, None, wall), polygons(middle, None, stitch)]


def place_badge(
    location: Location, square: float, seams: Seams, bases: Collection[Square] = ()
) -> Badge:
    """As near the centre as it can be while whole: inside, on one sheet, and clear of a base."""
    free = set(location.squares).difference(bases) or set(location.squares)
    centre = centre_of(location.squares, square)
    points = sorted(
        _points(free, square), key=lambda point: (math.dist(point, centre), point[::-1])
    )
    for width in _WIDTHS:
        ribbon = _ribbon_size(location.name, width * square, square)
        for point in points:
            badge = _badge_at(point, ribbon, square)
            # A narrow badge at the centre is better than a wide one far from it.
            if width != _WIDTHS[-1] and math.dist(point, centre) > 0.75 * square:
                break
            room = badge.box.inset(-BORDER * square)
            if not seams.cross(room) and free.issuperset(_under(room, square)):
                return badge
    # Only a square that is wider than the paper has no whole place.
    return _badge_at(centre_of([min(free)], square), ribbon, square)


def small_badge(location: Location, square: float, bases: Collection[Square]) -> Badge | None:
    """A badge for a map in small, where legible words take more room than a square has.

    It may lean out of the location. If the name would swamp the map, its ribbon is empty.
    """
    across = coin_width(location, min(square * 0.6, 8))
    if across > square * min(2, len(location.squares)):
        return None
    point = place_badge(Location("", 0, location.squares), square, Seams(), bases).box.centre
    width, height = (
        text.width(location.name, _name_size(square), "bold") + 2,
        _name_size(square) / 2,
    )
    if width > square * 2.6:
        width = height = 0
    return _coin_over_ribbon(point, across, (width, height))


def coin_width(location: Location, least: float) -> float:
    """It grows if the value's figures need the room."""
    return max(least, text.width(str(location.value), text.MIN_SIZE, "bold") / 0.7)


def draw_badge(location: Location, badge: Badge, theme: Theme, square: float) -> list[Shape]:
    shapes = _coin(location, badge.coin, theme)
    if badge.ribbon.width:
        plate = mix(theme.location, theme.ink, 0.55) if theme.solid else WHITE
        pen = None if theme.solid else Pen(theme.location, 0.3)
        words = badge.ribbon.inset(0.8, 0.2)
        shapes.append(Rect(*badge.ribbon, plate, pen, max(0.7, square * 0.035)))
        shapes += text.fit(location.name, words, _name_size(square), on(plate), "bold")
    return shapes


def houses(
    squares: Iterable[Square], taken: Sequence[Box], theme: Theme, square: float
) -> Iterator[Shape]:
    """Pale buildings on these squares, wherever nothing else stands. They are only for looks."""
    village, floor = theme.ground("village"), paving(theme)
    pale = Ground(*(mix(c, floor, 0.45) for c in (village.fill, village.mid, village.dark)))
    for row, col in squares:
        for x, y, width in _PLOTS[int(scatter(col + 0.5, row) * len(_PLOTS))]:
            x, y, width = (col + x) * square, (row + y) * square, width * square
            plot = Box(x - width / 2, y - width * 0.8, width, width * 0.8)
            if not any(plot.overlaps(box) for box in taken):
                yield house(x, y, width, pale)


def _coin(location: Location, box: Box, theme: Theme) -> list[Shape]:
    """The value on a disc, with the mark of the side that holds it at the start."""
    (x, y), radius = box.centre, box.width / 2
    ring = Pen(theme.location, radius * 0.16)
    value = str(location.value)
    size = min(radius * 3.1, radius * 1.45 / text.width(value, 1, "bold"))
    shapes: list[Shape] = [
        Circle(x, y, radius * 0.92, mix(theme.gold, WHITE, 0.25), ring),
        text.centred(value, x, y, max(size, text.MIN_SIZE), theme.ink),
    ]
    if location.owner:
        at = x + radius * 0.82, y - radius * 0.66
        color = theme.side(location.owner).main
        shapes.append(side_mark(location.owner, *at, radius * 0.34, color, Pen(WHITE, radius / 16)))
    return shapes


def centre_of(squares: Collection[Square], square: float) -> Point:
    rows, cols = zip(*squares, strict=True)
    return (sum(cols) / len(cols) + 0.5) * square, (sum(rows) / len(rows) + 0.5) * square


def _points(squares: Collection[Square], square: float) -> set[Point]:
    """The squares' centres, and the midpoints between neighbours."""
    steps = [(down, right) for down in (0.5, 1) for right in (0.5, 1)]
    return {
        ((c + right) * square, (r + down) * square) for r, c in squares for down, right in steps
    }


def _under(box: Box, square: float) -> Iterator[Square]:
    for row in range(math.floor(box.y / square), math.ceil(box.bottom / square)):
        for col in range(math.floor(box.x / square), math.ceil(box.right / square)):
            yield Square(row, col)


def _name_size(square: float) -> float:
    return max(text.MIN_SIZE, square * 0.31)


def _ribbon_size(name: str, widest: float, square: float) -> Point:
    """One line if it can be, and else as many small ones as the square has room for."""
    size = _name_size(square)
    if not name or text.fits(name, widest - 2, square, "bold", 1, max(text.MIN_SIZE, size * 0.8)):
        width = text.width(name, size, "bold") + 4 if name else widest
        return min(widest, width), text.line_height(size) + 1
    size = max(text.MIN_SIZE, size * 0.75)
    lines = len(text.wrap(name, widest - 1.6, size, "bold"))
    return widest, min(lines * text.line_height(size) + 0.8, square * 0.56)


def _badge_at(point: Point, ribbon: Point, square: float) -> Badge:
    _, height = ribbon
    across = min(_COIN * square, (square * 0.84 - height) / 0.9)
    return _coin_over_ribbon(point, across, ribbon)


def _coin_over_ribbon(point: Point, across: float, ribbon: Point) -> Badge:
    (x, y), (width, height) = point, ribbon
    top = y - (across * 0.9 + height) / 2
    return Badge(
        Box(x - across / 2, top, across, across),
        Box(x - width / 2, top + across * 0.9, width, height),
    )
