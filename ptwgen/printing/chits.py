"""Each side's ground, which the square tokens of both games stand on."""

from ptwgen.core.sides import Side
from ptwgen.printing.colors import WHITE, mix
from ptwgen.printing.icons import unit_art
from ptwgen.printing.looks import Look
from ptwgen.printing.paths import polygons
from ptwgen.printing.shapes import Box, Drawing, Pen, Rect, Shape
from ptwgen.printing.theme import Theme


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


def side_art(look: Look, box: Box, side: Side, theme: Theme) -> list[Shape]:
    paint = theme.side(side)
    return unit_art(look, box, paint.ink, paint.fill, is_hollow(side, theme))


def plain_token(look: Look, side: Side, width: float, theme: Theme) -> Drawing:
    """A token with only its art, for a diagram or a table."""
    box = Box(0, 0, width, width)
    art = side_art(look, box.inset(width * 0.14), side, theme)
    edge = Rect(*box.inset(0.14), None, Pen(theme.side(side).main, 0.28, round=False))
    return Drawing(width, width, [*ground(side, width, theme), *art, edge])
