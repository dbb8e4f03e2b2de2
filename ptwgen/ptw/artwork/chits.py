"""What tokens and markers have in common: their sizes, and each side's ground."""

from ptwgen.printing.colors import WHITE, mix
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


def is_hollow(side: Side, theme: Theme) -> bool:
    """With both sides on white, blue's art is drawn in outline to tell it from red's."""
    return side == "blue" and not theme.solid


def ground(side: Side, width: float, theme: Theme) -> list[Shape]:
    """Red has cut corners and blue a round frame, so they differ even with no colour or fill."""
    paint, whole = theme.side(side), Box(0, 0, width, width)
    corner = width**0.5 * 0.58
    if side == "blue":
        frame = Pen(paint.main, 0.18 + width / 130)
        return [Rect(*whole, paint.fill), Rect(*whole.inset(0.1 + width / 45), None, frame, corner)]
    face = whole.inset(0.25)  # A white edge lets the cut line show between two dark tokens.
    leg = corner * 0.75
    wedges = [
        [(x, y), (x + across, y), (x, y + down)]
        for x, across in ((face.x, leg), (face.right, -leg))
        for y, down in ((face.y, leg), (face.bottom, -leg))
    ]
    color = mix(paint.fill, theme.ink, 0.6) if theme.solid else paint.main
    return [Rect(*whole, WHITE), Rect(*face, paint.fill), polygons(wedges, color)]
