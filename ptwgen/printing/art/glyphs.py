"""Small signs that tokens, cards and scoresheets share."""

from functools import lru_cache

from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.paths import discs, path, placing, polygon, transformed
from ptwgen.printing.drawing.shapes import Circle, Color, Drawing, Pen, Rect, Shape, Use
from ptwgen.printing.liveries import Livery
from ptwgen.printing.theme import Theme

# About the origin, and 10 across. Overlaps are holes.
_GLYPHS = {
    "movement": "M-5-1.7H0V-4.6L5 0L0 4.6V1.7H-5Z",
    "range": "".join(discs(radius, (0, 0)) for radius in (5, 3.5, 1.8)),
    "damage": "M-3-4.5H3Q4.5-4.5 4.5-3V3Q4.5 4.5 3 4.5H-3Q-4.5 4.5-4.5 3V-3"
    "Q-4.5-4.5-3-4.5Z" + discs(1.15, (-2.2, 2.2), (0, 0), (2.2, -2.2)),
    "health": "M0 4.7C-3 2.2-5 .4-5-1.8C-5-5-1.2-5.4 0-2.6C1.2-5.4 5-5 5-1.8C5 .4 3 2.2 0 4.7Z",
    "offense": "M5-5L4.6-2.4L-.6 2.4L.8 3.8L-.2 4.8L-2 3L-4 5L-5 4L-3 2L-4.8 .2"
    "L-3.8-.8L-2.4 .6L2.4-4.6Z",
    "defense": "M0-5Q2-3.7 4.3-3.7Q4.6 2.6 0 5Q-4.6 2.6-4.3-3.7Q-2-3.7 0-5Z",
    "burst": "M0-5L1.1-3L3.2-4.1L2.9-1.8L5-1.2L3.3 .4L4.6 2.5L2.3 2.5L1.9 4.8"
    "L.1 3.3L-1.6 5L-2.1 2.6L-4.4 2.8L-3.3 .6L-5-1L-2.9-1.7L-3.3-4L-1.1-3Z",
}
_EMBLEMS = {
    "diamond": ((0, -1), (1, 0), (0, 1), (-1, 0)),
    "triangle": ((0, -0.95), (1, 0.8), (-1, 0.8)),
    "square": ((-0.76, -0.76), (0.76, -0.76), (0.76, 0.76), (-0.76, 0.76)),
}
_PAIRS = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)]


def glyph(name: str, x: float, y: float, size: float, color: Color) -> Shape:
    """A sign `size` across, centred on the point."""
    return Use(_glyph(name, color), x - size / 2, y - size / 2, size / 10)


def die(face: int, x: float, y: float, size: float, theme: Theme) -> Shape:
    """A die's face, centred on the point."""
    return Use(_die(face, theme.ink), x - size / 2, y - size / 2, size / 10)


def side_mark(
    side: Livery, x: float, y: float, radius: float, fill: Color | None, pen: Pen | None = None
) -> Shape:
    """The side's emblem, which tells it from the others without colour."""
    if side.emblem == "disc":
        return Circle(x, y, radius * 0.86, fill, pen)
    return polygon([(x + a * radius, y + b * radius) for a, b in _EMBLEMS[side.emblem]], fill, pen)


@lru_cache(maxsize=256)
def _glyph(name: str, color: Color) -> Drawing:
    return Drawing(10, 10, [transformed(path(_GLYPHS[name], color, even_odd=True), placing(5, 5))])


@lru_cache(maxsize=64)
def _die(face: int, ink: Color) -> Drawing:
    pips = [pip for pair in _PAIRS[: face // 2] for pip in pair] + [(0, 0)] * (face % 2)
    body = Rect(0.3, 0.3, 9.4, 9.4, WHITE, Pen(ink, 0.6), 2)
    return Drawing(10, 10, [body, *(Circle(5 + 2.4 * x, 5 + 2.4 * y, 0.95, ink) for x, y in pips)])
