"""A unit on the table: a square token that sits inside a tile, or a Mega Unit's base of hexes."""

from collections.abc import Sequence

from ptwgen.core.cells import Cell
from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork.geometry import centre, corners, edge, outline
from ptwgen.pocket.artwork.terrain import SMALLEST_LETTERED
from ptwgen.pocket.model.units import Unit
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import glyph, side_mark
from ptwgen.printing.art.looks import Look
from ptwgen.printing.components.ability_signs import beside_art
from ptwgen.printing.components.cards import Stat
from ptwgen.printing.components.chits import ground, plain_token, side_art, stat_plate
from ptwgen.printing.drawing.colors import mix
from ptwgen.printing.drawing.paths import inset, polygon, polygons, rounded
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Point, Shape, Text
from ptwgen.printing.theme import Theme

# A square that is any wider would cover the tile's name, and then its corners.
_TOKEN_WIDTH = 0.68
# The weight and dashes of a Mega base's frame.
_FRAMES: dict[str, tuple[float, tuple[float, ...]]] = {
    "diamond": (1, ()),
    "disc": (1, ()),
    "triangle": (2.6, ()),
    "square": (2.2, (0.07, 0.07)),
}


def token_width(tile: float) -> float:
    return tile * _TOKEN_WIDTH


def stats(unit: Unit) -> list[Stat]:
    return [
        Stat("offense", _("Offense"), str(unit.offense)),
        Stat("defense", _("Defense"), str(unit.defense)),
        Stat("range", _("Range"), str(unit.range)),
    ]


def shows_name(unit: Unit, tile: float) -> bool:
    """Whether its token has room for the whole name, or goes by its initials."""
    if unit.mega:
        return text.fits(named(unit.name), *_mega_name(0, 0, tile)[2:], "bold")
    return text.fits(named(unit.name), token_width(tile) * 0.86 - 0.6, 2.4, "bold", lines=1)


class TokenArt:
    """One side's token of a unit, for tiles of one size."""

    def __init__(self, unit: Unit, look: Look, side: Side, theme: Theme, tile: float) -> None:
        self.unit, self.look, self.side, self.theme, self.tile = unit, look, side, theme, tile
        self.paint = theme.side(side)

    def square(self) -> Drawing:
        look, side, theme, width = self.look, self.side, self.theme, token_width(self.tile)
        if self.tile < SMALLEST_LETTERED:
            return plain_token(look, side, width, theme)
        body = Box(0, 0, width, width).inset(width * 0.07)
        name = body._replace(height=max(2.4, width * 0.15))
        bar = Box(body.x, body.bottom - _bar_height(width), body.width, _bar_height(width))
        art = Box(body.x, name.bottom, body.width, bar.y - name.bottom).inset(1, width * 0.025)
        signs, art = beside_art(self.unit.abilities, art, width)
        shapes = [
            *ground(side, width, theme),
            *self._name(name.inset(0.3, 0), width * 0.37, lines=1),
            *self._stat_bar(bar),
            *side_art(look, art, self.paint),
            *signs,
        ]
        return Drawing(width, width, shapes)

    def on_hexes(self, cells: Sequence[Cell], margin: float = 0) -> list[Shape]:
        """A Mega Unit on these hexes of a board. A margin leaves a rim of the terrain showing."""
        paint, tile = self.paint, self.tile
        rings = [inset(ring, margin) for ring in outline(cells, tile)]
        seam = Pen(mix(paint.fill, paint.ink, 0.35), tile / 120)
        shapes: list[Shape] = [polygons(rings, paint.fill)]
        seams = polygons([corners(cell, tile) for cell in cells], None, seam)
        shapes.append(Group([seams], clip=polygons(rings)) if margin else seams)
        # As on the tokens, each side has a frame of its own.
        weight, dashes = _FRAMES[paint.emblem]
        pen = Pen(paint.ink, tile / 70 * weight, tuple(tile * dash for dash in dashes), not dashes)
        frame = [inset(ring, tile / 25) for ring in rings]
        shapes.append(rounded(frame, tile / 7 if paint.emblem == "disc" else 0.01, None, pen))
        cut = Pen(self.theme.cut if self.theme.solid else paint.main)
        shapes += (polygon(ring, None, cut) for ring in rings)
        return shapes + self._faces(cells, tile - 2 * margin)

    def _faces(self, cells: Sequence[Cell], room: float) -> list[Shape]:
        """The art on the first hex, or a flower's middle; the name under it; marks on the rest."""
        unit, tile, ink = self.unit, self.tile, self.paint.ink
        spots = sorted((centre(cell, tile) for cell in cells), key=lambda spot: spot[::-1])
        x, y = spots.pop(len(spots) // 2 if unit.shape == "flower" else 0)
        art = Box(x, y, 0, 0).inset(-tile * 0.56 if unit.shape == "flower" else -room * 0.35)
        shapes: list[Shape] = []
        if unit.abilities and tile >= SMALLEST_LETTERED:  # A hex is widest across its middle.
            band = art.inset(-room * 0.03, room * 0.19)
            shapes, left = beside_art(unit.abilities, band, token_width(room))
            art = art._replace(x=left.x, width=left.width).inset(0, room * 0.04)
        shapes += side_art(self.look, art, self.paint)
        if tile >= SMALLEST_LETTERED:
            x, y = spots.pop()
            bar = Box(x - room * 0.36, y + room * 0.05, room * 0.72, _bar_height(room * 0.85))
            shapes += [*self._name(_mega_name(x, y, room), room * 0.36), *self._stat_bar(bar)]
            if spots:
                shapes += self._mega_badge(spots.pop(0), room)
            else:  # A pair has no hex to spare for the badge.
                size = max(text.MIN_SIZE, room * 0.22)
                shapes += self._caption(_("+1 re-roll"), (x, y + room * 0.31), room * 0.74, size)
        return shapes + [side_mark(self.paint, x, y, tile / 9, ink) for x, y in spots]

    def _mega_badge(self, spot: Point, room: float) -> list[Shape]:
        (x, y), size = spot, max(text.MIN_SIZE, room * 0.25)
        return [
            text.centred(_("MEGA"), x, y - room * 0.2, size, self.paint.ink),
            text.centred(f"+{self.unit.size - 1}", x, y, room * 0.62, self.paint.ink),
            *self._caption(_("re-rolls"), (x, y + room * 0.2), room * 0.8, size),
        ]

    def _caption(self, words: str, centre: Point, width: float, size: float) -> list[Text]:
        """One line, or none if it is too long: the card says the same."""
        box = Box(*centre, 0, 0).inset(-width / 2, -text.line_height(size) / 2)
        fits = text.fits(words, box.width, box.height, lines=1)
        return text.fit(words, box, size, self.paint.ink, lines=1) if fits else []

    def _name(self, box: Box, size: float, lines: int | None = None) -> list[Text]:
        whole = text.fits(named(self.unit.name), box.width, box.height, "bold", lines)
        words = named(self.unit.name) if whole else self.look.initials
        return text.fit(words, box, size, self.paint.ink, "bold", lines=lines)

    def _stat_bar(self, bar: Box) -> list[Shape]:
        """Each figure beside its sign, or alone if there is room for no more."""
        figures, (plate, ink) = stats(self.unit), stat_plate(bar, self.paint)
        shapes, step = [plate], bar.width / len(figures)
        widest = max(text.width(stat.value, 1, "bold") for stat in figures)
        size = max(text.MIN_SIZE, min(bar.height * 2.3, step * 0.45 / widest))
        sign, y = min(bar.height * 0.56, step - widest * size - 0.8), bar.centre[1]
        for n, stat in enumerate(figures):
            x = bar.x + (n + 0.5) * step
            if sign > 1.2:
                shapes.append(glyph(stat.glyph, x - widest * size / 2 - 0.1, y, sign, ink))
                x += sign / 2 + 0.1
            shapes.append(text.centred(stat.value, x, y, size, ink))
        return shapes


def _mega_name(x: float, y: float, tile: float) -> Box:
    return Box(x - edge(tile) * 0.66, y - tile * 0.24, edge(tile) * 1.32, tile * 0.27)


def _bar_height(width: float) -> float:
    return max(2.6, width * 0.2)
