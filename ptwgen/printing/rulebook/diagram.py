"""The marks that explain a rulebook's diagrams, and the line of working under them."""

import math
from collections.abc import Sequence

from ptwgen.printing import text
from ptwgen.printing.art.glyphs import die, glyph
from ptwgen.printing.drawing.colors import WHITE, on
from ptwgen.printing.drawing.paths import lines, polygon, polyline
from ptwgen.printing.drawing.shapes import (
    Circle,
    Color,
    Drawing,
    Group,
    Pen,
    Point,
    Rect,
    Shape,
    Text,
)
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style, beside, paragraph, pictured
from ptwgen.printing.theme import Theme

_HEAD = 2.3
_WORDS = 8


def arrow(
    points: Sequence[Point], color: Color, clear: Point = (0, 0), dash: bool = False
) -> Shape:
    """An arrow through these points, stopping `clear` short of the first and of the last."""
    start, tip = _short(points[1], points[0], clear[0]), _short(points[-2], points[-1], clear[1])
    neck = _short(points[-2], tip, _HEAD)
    across, down = (tip[1] - neck[1]) * 0.55, (neck[0] - tip[0]) * 0.55
    head = [tip, (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down)]
    shaft = [start, *points[1:-1], neck]
    return Group(
        [
            polyline(shaft, Pen(WHITE, 1.2)),
            polygon(head, WHITE, Pen(WHITE, 0.5)),
            polyline(shaft, Pen(color, 0.7, (1.4, 0.9) if dash else (), round=not dash)),
            polygon(head, color),
        ]
    )


def badge(words: str, at: Point, theme: Theme, strong: bool = True) -> Shape:
    """A number on a disc. One that is not `strong` is hollow and struck through."""
    (x, y), radius = at, max(2.4, text.width(words, _WORDS, "bold") / 2 + 0.6)
    if strong:
        fill = theme.ink if theme.solid else WHITE
        disc = Circle(x, y, radius, fill, Pen(WHITE if theme.solid else theme.ink, 0.3))
        return Group([disc, text.centred(words, x, y, _WORDS, on(fill))])
    disc = Circle(x, y, radius, WHITE, Pen(theme.muted, 0.2))
    number = text.centred(words, x, y, _WORDS, theme.muted, "regular")
    return Group([disc, number, verdict(False, (x + radius, y - radius), theme, 1.5)])


def label(words: str, at: Point, color: Color) -> Shape:
    """A few words on a white plate, centred on a point."""
    width = text.width(words, text.MIN_SIZE, "bold") + 2
    plate = Rect(at[0] - width / 2, at[1] - 1.4, width, 2.8, WHITE, Pen(color, 0.25), 1.4)
    return Group([plate, text.centred(words, *at, text.MIN_SIZE, color)])


def verdict(yes: bool, at: Point, theme: Theme, radius: float = 2.1) -> Shape:
    """A tick or a cross."""
    color = theme.ground("forest").dark if yes else theme.red.main
    pen = Pen(WHITE if theme.solid else color, 0.3)
    disc = Circle(0, 0, 1, color if theme.solid else WHITE, Pen(pen.color, 0.14))
    if yes:
        mark = polyline([(-0.48, 0.02), (-0.14, 0.38), (0.5, -0.36)], pen)
    else:
        mark = lines([(-0.38, -0.38, 0.38, 0.38), (-0.38, 0.38, 0.38, -0.38)], pen)
    return Group([disc, mark], *at, radius)


def working(parts: Sequence[Drawing | int | str], theme: Theme, die_size: float = 5.2) -> Drawing:
    """Pictures, dice and short labels in a row. A number is a die."""
    height = max([die_size, *(part.height for part in parts if isinstance(part, Drawing))])
    shapes: list[Shape] = []
    x, y = 0.0, height / 2
    for part in parts:
        if isinstance(part, Drawing):
            shapes.append(Group(part.shapes, x, y - part.height / 2))
            x += part.width + 1.6
        elif isinstance(part, int):
            shapes.append(die(part, x + die_size / 2, y, die_size, theme))
            x += die_size * 1.18
        else:
            shapes.append(Text(x, y + text.cap_height(_WORDS) / 2, part, _WORDS, theme.ink))
            x += text.width(part, _WORDS) + 1.2
    return Drawing(x - 1, height, shapes)


def sign(name: str, theme: Theme) -> Drawing:
    """One of the tokens' signs, to stand among words."""
    return Drawing(3.4, 3.4, [glyph(name, 1.7, 1.7, 3.4, theme.ink)])


def explained(picture: Drawing, lead: str, words: str, style: Style) -> Block:
    return pictured(picture, paragraph(words, beside(picture, style), lead))


def cut_out(piece: Drawing, theme: Theme) -> Drawing:
    """A piece with the edge that scissors would give it, as a low-ink one has none of its own."""
    edge = Rect(0, 0, piece.width, piece.height, None, Pen(theme.cut, 0.2, round=False))
    return piece.plus(edge)


def pile(drawings: Sequence[Drawing], gap: float = 1.4) -> Drawing:
    """One under another, with their left edges in line."""
    shapes: list[Shape] = []
    y = 0.0
    for drawing in drawings:
        shapes.append(Group(drawing.shapes, 0, y))
        y += drawing.height + gap
    return Drawing(max(drawing.width for drawing in drawings), y - gap, shapes)


def spacer(width: float) -> Drawing:
    return Drawing(width, 0, [])


def _short(start: Point, end: Point, by: float) -> Point:
    share = by / math.dist(start, end)
    return end[0] + (start[0] - end[0]) * share, end[1] + (start[1] - end[1]) * share
