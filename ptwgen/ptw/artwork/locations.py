"""A location's grey border, and the badge that gives its value and name."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ptwgen.core.art import Picture
from ptwgen.core.messages import named
from ptwgen.printing import text
from ptwgen.printing.art.art_names import location_art
from ptwgen.printing.art.glyphs import side_mark
from ptwgen.printing.art.pictures import picture
from ptwgen.printing.bounds import around
from ptwgen.printing.components.signs import sign
from ptwgen.printing.drawing.colors import WHITE, mix, on
from ptwgen.printing.drawing.paths import corners_only, inset, polygons
from ptwgen.printing.drawing.shapes import Box, Circle, Pen, Point, Rect, Shape, Use
from ptwgen.printing.sheets.tiling import Plan
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.landmarks import MOTIFS, landmark
from ptwgen.ptw.artwork.regions import centre_of, rings
from ptwgen.ptw.model.map import Location, Map, Square

BORDER = 0.07  # Of a square, as are the badge's sizes.
_COIN = 0.44
_SIGN = 0.46  # Of the coin.
_WIDTHS = (1.7, 0.82)
_TO_WRITE_IN = 0.3  # The height of a blank ribbon.
# Where a picture may stand in its square, and how wide it is: the first that is free is used.
_PLOTS = (
    (0.52, 0.8, 0.48),
    *((x, y, 0.38) for y in (0.62, 0.86) for x in (0.32, 0.68)),
    *((x, y, 0.3) for y in (0.46, 0.86) for x in (0.72, 0.27)),
)


Signs = tuple[str, ...]  # Their names.


class Badge(NamedTuple):
    coin: Box
    ribbon: Box
    signs: Signs = ()

    @property
    def sign_boxes(self) -> list[Box]:
        """To the left of the coin, and then to its right."""
        (x, y), across = self.coin.centre, self.coin.width
        points = [(x + side * across * 0.69, y + across * 0.1) for side in (-1, 1)]
        return [Box(*at, 0, 0).inset(-across * _SIGN / 2) for at in points[: len(self.signs)]]

    @property
    def parts(self) -> list[Box]:
        return [self.coin, self.ribbon, *self.sign_boxes]

    @property
    def box(self) -> Box:
        return around(self.parts)


def border(squares: Collection[Square], theme: Theme, square: float) -> list[Shape]:
    """A grey wall that lies wholly inside the squares, so that neighbours each keep their own."""
    width = max(0.5, square * BORDER * (1 if theme.solid else 0.7))
    outline = [corners_only(ring) for ring in rings(squares, square)]
    wall = Pen(theme.location, width, round=False)
    stitch = Pen(mix(theme.location, WHITE, 0.6), width / 6, (width, width * 0.7), round=False)
    middle = [inset(ring, width / 2) for ring in outline]
    return [polygons(middle, None, wall), polygons(middle, None, stitch)]


def signs_of(board: Map, location: Location) -> Signs:
    goal = any(location.name in it.locations for it in board.victory)
    return ("goal",) * goal + ("build",) * location.build


def place_badge(
    location: Location,
    square: float,
    taken: Collection[Square] = (),
    signs: Signs = (),
    seams: Plan | None = None,
    blank: bool = False,
) -> Badge:
    """At the centre, or as near it as it can be while inside, off `taken` and on one sheet."""
    free = set(location.squares).difference(taken) or set(location.squares)
    centre = centre_of(location.squares, square)
    points = sorted(_points(free, square), key=lambda it: (math.dist(it, centre), it[::-1]))
    ribbons = [
        (width, square * _TO_WRITE_IN)
        if blank
        else _ribbon_size(named(location.name), width, square)
        for width in (share * square for share in _WIDTHS)
    ]
    for point, on_coin, ribbon in product([centre, *points], (True, False), ribbons):
        badge = _badge_at(point, ribbon, square, on_coin, signs)
        room = badge.box.inset(-BORDER * square)
        if free.issuperset(under(room, square)) and not (seams and seams.cuts_through(room)):
            return badge
    return _badge_at(centre_of([min(free)], square), ribbons[-1], square, False, signs)


def small_badge(board: Map, location: Location, square: float) -> Badge | None:
    """A badge for a map in small, where legible words take more room than a square has.

    It may lean out of the location, but not off the map. A name that would swamp it is left out.
    """
    across = coin_width(location, min(square * 0.6, 8))
    if across > square * min(2, len(location.squares)):
        return None
    x, y = place_badge(Location("", 0, location.squares), square, board.bases).coin.centre
    size = _name_size(square)
    width, height = text.width(named(location.name), size, "bold") + 2, size / 2
    if width > square * 2.6:
        width = height = 0
    signs = signs_of(board, location)
    badge = _coin_over_ribbon((x, y + height / 4), across, (width, height), signs)
    left = min(max(badge.ribbon.x, 0), board.columns * square - width)
    return badge._replace(ribbon=badge.ribbon._replace(x=left))


def coin_width(location: Location, least: float) -> float:
    """It grows if the value's figures need the room."""
    return max(least, text.width(str(location.value), text.MIN_SIZE, "bold") / 0.7)


def draw_badge(location: Location, badge: Badge, theme: Theme, square: float) -> list[Shape]:
    shapes = _coin(location, badge.coin, theme)
    for name, box in zip(badge.signs, badge.sign_boxes, strict=True):
        shapes += sign(name, box.centre, box.width, theme)
    if badge.ribbon.width:
        plate = mix(theme.location, theme.ink, 0.55) if theme.solid else WHITE
        pen = None if theme.solid else Pen(theme.location, 0.3)
        words = badge.ribbon.inset(0.8, 0.2)
        shapes.append(Rect(*badge.ribbon, plate, pen, max(0.7, square * 0.035)))
        shapes += text.fit(named(location.name), words, _name_size(square), on(plate), "bold")
    return shapes


def pictures(
    location: Location, squares: Iterable[Square], taken: Sequence[Box], theme: Theme, square: float
) -> Iterator[Shape]:
    """The location's art on these squares, wherever nothing else stands. It is only for looks."""
    art, drawn = location_art(location.name, location.art), 0
    for row, col in squares:
        for x, y, width in _PLOTS:
            x, y, width = (col + x) * square, (row + y) * square, width * square
            plot = Box(x - width / 2, y - width, width, width)
            if not any(plot.overlaps(box) for box in taken):
                if isinstance(art, Picture):
                    yield picture(art, plot, theme.ground("village").dark)
                else:
                    name = MOTIFS[art][drawn % len(MOTIFS[art])]
                    yield Use(landmark(name, theme), x, y, width / 10)
                drawn += 1
                break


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
        owner = theme.side(location.owner)
        shapes.append(side_mark(owner, *at, radius * 0.34, owner.main, Pen(WHITE, radius / 16)))
    return shapes


def _points(squares: Collection[Square], square: float) -> set[Point]:
    """The squares' centres, and the midpoints between neighbours."""
    steps = [(down, right) for down in (0.5, 1) for right in (0.5, 1)]
    return {
        ((c + right) * square, (r + down) * square) for r, c in squares for down, right in steps
    }


def under(box: Box, square: float) -> Iterator[Square]:
    for row in range(math.floor(box.y / square), math.ceil(box.bottom / square)):
        for col in range(math.floor(box.x / square), math.ceil(box.right / square)):
            yield Square(row, col)


def _name_size(square: float) -> float:
    return max(text.MIN_SIZE, square * 0.31)


def _ribbon_size(name: str, widest: float, square: float) -> Point:
    """One line if it can be, and else as many small ones as the square has room for."""
    size = _name_size(square)
    if not name or text.fits(name, widest - 2, square, "bold", 1, max(text.MIN_SIZE, size * 0.8)):
        width = text.width(name, size, "bold") + 4 if name else square * 0.9
        return min(widest, width), text.line_height(size) + 1
    size = max(text.MIN_SIZE, size * 0.75)
    lines = len(text.wrap(name, widest - 1.6, size, "bold"))
    return widest, min(lines * text.line_height(size) + 0.8, square * 0.56)


def _badge_at(point: Point, ribbon: Point, square: float, on_coin: bool, signs: Signs) -> Badge:
    """With the point at the centre of the coin, or else of the whole badge."""
    _, height = ribbon
    across = min(_COIN * square, (square * 0.84 - height) / 0.9)
    lower = height / 2 - across * 0.05 if on_coin else 0
    return _coin_over_ribbon((point[0], point[1] + lower), across, ribbon, signs)


def _coin_over_ribbon(point: Point, across: float, ribbon: Point, signs: Signs) -> Badge:
    (x, y), (width, height) = point, ribbon
    top = y - (across * 0.9 + height) / 2
    coin = Box(x - across / 2, top, across, across)
    return Badge(coin, Box(x - width / 2, top + across * 0.9, width, height), signs)
