"""The face of one token. As room runs out it keeps the art first, then the name, then the stats."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import glyph
from ptwgen.printing.art.looks import Look
from ptwgen.printing.components.ability_signs import beside_art
from ptwgen.printing.components.cards import Stat
from ptwgen.printing.components.chits import ground, side_art, stat_plate
from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.paths import lines
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Font, Pen, Shape, Text
from ptwgen.printing.liveries import Livery
from ptwgen.printing.theme import Theme
from ptwgen.ptw.model.modifier import spelled
from ptwgen.ptw.model.units import Size, Unit

_LEAST_ART = 3.3  # Millimetres. Below this a silhouette is a blot.
_FIGURE_GAP = 0.5
_SMALL_LINE = text.line_height(text.MIN_SIZE)

# Stats as drawn, and the box that they leave for the art.
_Laid = tuple[list[Shape], Box]


def chit_width(size: Size, square: float) -> float:
    """A little under its share of the board, so that a rough cut still fits between the lines."""
    clearance = square / 15
    medium = square - clearance
    return {"small": medium / 2, "medium": medium, "large": medium + square}[size]


def stats(unit: Unit) -> list[Stat]:
    return [
        Stat("movement", _("Movement"), str(unit.movement)),
        Stat("range", _("Range"), str(unit.range)),
        Stat("damage", _("Modifier"), spelled(unit.damage_modifier)),
        Stat("health", _("Health"), str(unit.health)),
    ]


def token_face(unit: Unit, look: Look, side: Side, theme: Theme, square: float) -> Drawing:
    width, paint = chit_width(unit.size, square), theme.side(side)
    body = _inside(width)
    shapes = ground(side, width, theme)
    title = _title(named(unit.name), width, paint.ink)
    if not title and not isinstance(look.art, int):
        title = _title(look.initials, width, paint.ink)
    if title:
        shapes += title
        top = title[-1].y + title[-1].size * text.PT * 0.3
        body = Box(body.x, top, body.width, body.bottom - top)
    figures = stats(unit)
    laid = _stat_bar(figures, body, paint) or _stat_line(figures, body, paint)
    drawn, art = laid or ([], body)
    signs, art = beside_art(unit.abilities, art, width)
    # A name tells a token from its like; where there is little room, that has to do.
    look = look._replace(shared=look.shared and width > 20)
    drawn += side_art(look, art, paint)
    return Drawing(width, width, shapes + drawn + signs)


def shows_name(unit: Unit, square: float) -> bool:
    """Whether its token has room for the whole name, or goes by its initials."""
    return bool(_title(named(unit.name), chit_width(unit.size, square), WHITE))


def _inside(width: float) -> Box:
    return Box(0, 0, width, width).inset(0.2 + width / 20)


def _title(name: str, width: float, ink: Color) -> list[Text]:
    """The name in as few lines as it takes, or nothing if it would crowd out the art."""
    if _inside(width).height < _SMALL_LINE + _LEAST_ART:
        return []
    box = _inside(width).inset(width / 45, 0)
    size = max(text.MIN_SIZE, width**0.5 * 1.55)
    most = max(1, int(width * 0.4 / _SMALL_LINE))
    fonts: tuple[Font, ...] = ("bold", "regular")
    for rows in range(1, most + 1):
        for font in fonts:
            height = max(rows * _SMALL_LINE, text.line_height(size) * (1 + (rows > 1) * 0.7))
            if text.fits(name, box.width, height, font, rows):
                room = box._replace(height=height)
                return text.fit(name, room, size, ink, font, place="top", lines=rows)
    return []


def _stat_bar(figures: Sequence[Stat], body: Box, paint: Livery) -> _Laid | None:
    """Along the foot, each figure under its sign."""
    height = body.width**0.75 * 0.64
    widths = [text.width(stat.value, 1, "bold") for stat in figures]
    size = min(height * 1.45, body.width * 0.62 / sum(widths))
    if body.width < 16 or size < text.MIN_SIZE:
        return None
    bar = Box(body.x, body.bottom - height, body.width, height)
    plate, ink = stat_plate(bar, paint)
    shapes = [plate]
    for stat, cell in zip(figures, _cells(bar, widths, size), strict=True):
        x = cell.centre[0]
        shapes += [
            glyph(stat.glyph, x, bar.y + height * 0.27, height * 0.32, mix(ink, WHITE, 0.2)),
            text.centred(stat.value, x, bar.y + height * 0.71, size, ink),
        ]
    art = body._replace(height=body.height - height)
    return shapes, art.inset(body.width / 25, body.width / 35)


def _stat_line(figures: Sequence[Stat], body: Box, paint: Livery) -> _Laid | None:
    """Bare figures along the foot, in the usual order: their signs would be blots.

    The die is in lighter type, so that its digits do not run into its neighbours'.
    """
    fonts: list[Font] = ["bold" if stat.value.isdigit() else "regular" for stat in figures]
    widths = [text.width(stat.value, 1, font) for stat, font in zip(figures, fonts, strict=True)]
    size = max(text.MIN_SIZE, body.width / 2)
    height = text.cap_height(size) + 1.1
    art = body._replace(height=body.height - height).inset(0.3, 0.45)
    if sum(widths) * size + _FIGURE_GAP * len(figures) > body.width or art.height < _LEAST_ART:
        return None
    bar = Box(body.x, body.bottom - height, body.width, height)
    plate, ink = stat_plate(bar, paint)
    cells = _cells(bar, widths, size)
    rules = lines(
        ((it.x, it.y, it.x, it.bottom) for it in cells[1:]),
        Pen(mix(ink, WHITE, 0.3), 0.15, round=False),
    )
    said = zip(figures, cells, fonts, strict=True)
    words = (text.centred(stat.value, *cell.centre, size, ink, font) for stat, cell, font in said)
    return [plate, rules, *words], art


def _cells(bar: Box, widths: Sequence[float], size: float) -> list[Box]:
    """Each figure has its own width in type of this size, and an even share of the rest."""
    spare = (bar.width - sum(widths) * size) / len(widths)
    edges = accumulate((width * size + spare for width in widths), initial=bar.x)
    return [bar._replace(x=left, width=right - left) for left, right in pairwise(edges)]
