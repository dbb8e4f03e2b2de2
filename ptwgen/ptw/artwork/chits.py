"""What tokens and markers have in common: their sizes, and each side's ground."""

from ptwgen.printing.colors import mix
from ptwgen.printing.paths import polygons
from ptwgen.printing.shapes import Box, Pen, Rect, Shape
from ptwgen.printing.theme import Theme
from ptwgen.ptw.units import Size
from ptwgen.sides import Side


def chit_width(size: Size, square: float) -> float:
    """A little under its share of the board, so that a rough cut still fits between the lines."""
    clearance = square / 15
    medium = square - clearance
    return {"small": medium / 2, "medium": medium, "large": medium + square}[size]


def ground(side: Side, width: float, theme: Theme) -> list[Shape]:
    """Red has cut corners and blue a round frame, so they differ even with no colour or fill."""
    paint, whole = theme.side(side), Box(0, 0, width, width)
    shapes: list[Shape] = [Rect(*whole, paint.fill)]
    corner = width**0.5 * 0.58
    if side == "blue":
        frame = Pen(paint.main, 0.25 + width / 200)
        return [*shapes, Rect(*whole.inset(0.2 + width / 50), None, frame, corner)]
    wedges = [
        [(x, y), (abs(x - corner), y), (x, abs(y - corner))] for x in (0, width) for y in (0, width)
    ]
    color = mix(paint.fill, theme.ink, 0.6) if theme.solid else paint.main
    return [*shapes, polygons(wedges, color)]
