"""Each side's ground, which the square tokens of both games stand on."""

from ptwgen.core.messages import _
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import side_mark
from ptwgen.printing.art.icons import unit_art
from ptwgen.printing.art.looks import Look
from ptwgen.printing.drawing.colors import WHITE, lightness, mix
from ptwgen.printing.drawing.paths import lines, polygons
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Pen, Rect, Shape
from ptwgen.printing.liveries import Livery
from ptwgen.printing.theme import Theme


def ground(side: Side, width: float, theme: Theme) -> list[Shape]:
    """Each side has an edge of its own, so that they differ even with no colour or fill."""
    paint, whole = theme.side(side), Box(0, 0, width, width)
    corner, band = width**0.5 * 0.58, 0.35 + width / 36
    color = mix(paint.fill, theme.ink, 0.6) if theme.solid else paint.main
    if lightness(paint.fill) < 0.2:
        color = mix(paint.fill, WHITE, 0.55)
    edge: Shape
    match paint.emblem:
        case "diamond":  # Cut corners.
            leg = corner * 0.8
            wedges = [
                [(x, y), (x + across, y), (x, y + down)]
                for x, across in ((0, leg), (width, -leg))
                for y, down in ((0, leg), (width, -leg))
            ]
            edge = polygons(wedges, color)
        case "disc":  # A round frame.
            line = paint.ink if paint.main == paint.fill else paint.main
            edge = Rect(*whole.inset(0.1 + width / 45), None, Pen(line, 0.18 + width / 130), corner)
        case "triangle":  # A stripe down each side.
            stripes = [(x, 0, x, width) for x in (band / 2, width - band / 2)]
            edge = lines(stripes, Pen(color, band, round=False))
        case "square":  # Battlements.
            inner = whole.inset(band / 2)
            edge = Rect(*inner, None, Pen(color, band, (inner.width / 10,) * 2, round=False))
    return [Rect(*whole, paint.fill), edge]


def stat_plate(bar: Box, paint: Livery) -> tuple[Shape, Color]:
    """What a token's figures stand on, and their ink."""
    if not paint.solid:
        return lines([(bar.x, bar.y, bar.right, bar.y)], Pen(paint.ink, 0.25)), paint.ink
    return Rect(*bar, WHITE, radius=bar.height / 4 if paint.emblem == "disc" else 0), paint.dark


def side_band(paint: Livery, label: str, band: Box, spare: float = 1) -> list[Shape]:
    """A heading in the side's colours, which leaves `spare` free at its right."""
    words = Box(band.x + band.height + 0.5, band.y, band.width - band.height - spare, band.height)
    return [
        Rect(*band, paint.fill, None if paint.solid else Pen(paint.main, 0.3)),
        side_mark(paint, band.x + band.height * 0.56, band.centre[1], band.height / 3.6, paint.ink),
        *text.fit(label, words, band.height + 3, paint.ink, "bold", "start"),
    ]


def base_name(paint: Livery, box: Box, size: float) -> list[Shape]:
    """The name on a base. One that is too long for the box gets a wider plate."""
    name, plate = paint.name.upper(), box.inset(-box.width / 5, (box.height - 5.4) / 2)
    for words in (_("{side} BASE", side=name), name):
        if text.fits(words, box.width, box.height, "bold", lines=1):
            return [*text.fit(words, box, size, paint.ink, "bold", lines=1)]
    if not text.fits(paint.name, plate.width - 1, plate.height, "bold"):
        return []
    return [
        Rect(*plate, paint.fill, Pen(paint.main, 0.3), 1),
        *text.fit(paint.name, plate.inset(0.5, 0), size, paint.ink, "bold"),
    ]


def side_art(look: Look, box: Box, paint: Livery) -> list[Shape]:
    return unit_art(look, box, paint.ink, paint.fill, paint.hollow)


def plain_token(look: Look, side: Side, width: float, theme: Theme) -> Drawing:
    """A token with only its art, for a diagram or a table."""
    box = Box(0, 0, width, width)
    art = side_art(look, box.inset(width * 0.14), theme.side(side))
    edge = Rect(*box.inset(0.14), None, Pen(theme.side(side).main, 0.28, round=False))
    return Drawing(width, width, [*ground(side, width, theme), *art, edge])
