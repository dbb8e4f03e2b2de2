"""The token sheets: both sides' units, flat or as standees, and the markers."""

from ptwgen.core.sides import SIDES, Side
from ptwgen.printing import text
from ptwgen.printing.glyphs import side_mark
from ptwgen.printing.looks import Look, looks
from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Box, Drawing, Pen, Rect, Shape, Use
from ptwgen.printing.sheets.packing import pack, sheets_needed
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.chits import chit_width
from ptwgen.ptw.artwork.markers import markers
from ptwgen.ptw.artwork.supply import counts as counts
from ptwgen.ptw.artwork.token_face import shows_name, token_face
from ptwgen.ptw.model.map import Map

_FLAT = "Cut the rows, then the tokens. Figures, where they fit: movement, range, modifier, health."
_STANDING = "Cut solid lines, fold dashed ones, glue the faces back to back and spread the feet."


def token_set(board: Map, theme: Theme, square: float = 30) -> dict[tuple[str, Side], Drawing]:
    """A token of each kind, by unit name and side."""
    look = looks(board.units)
    return {
        (unit.name, side): token_face(unit, look[unit.name], side, theme, square)
        for side in SIDES
        for unit in board.units
    }


def pages(board: Map, setup: PageSetup, square: float, standees: bool = False) -> list[Page]:
    copies, theme = counts(board), setup.theme
    pieces: list[Drawing] = []
    for (name, side), face in token_set(board, theme, square).items():
        pieces += [standee(face, side, theme) if standees else face] * copies[name]
    keys = [
        _key(name, look, theme, square)
        for name, look in looks(board.units).items()
        if copies[name] and not shows_name(board.unit[name], square)
    ]
    # Spare damage markers are not worth a sheet of their own.
    choices = ([*pieces, *markers(board, theme, square, few), *keys] for few in (False, True))
    pieces = min(choices, key=lambda choice: sheets_needed(choice, setup))
    return pack(pieces, setup, "Tokens", _STANDING if standees else _FLAT)


def standee(face: Drawing, side: Side, theme: Theme) -> Drawing:
    """A foot, two faces head to head, and a foot. Folded, it covers what the flat token does."""
    width, paint = face.width, theme.side(side)
    shapes: list[Shape] = [
        Rect(0, 0, width, 3 * width, paint.tint),
        Use(face, width, 1.5 * width, turn=180),
        Use(face, 0, 1.5 * width),
        *(side_mark(side, width / 2, y * width, width / 8, paint.main) for y in (0.25, 2.75)),
    ]
    folds = [(0, y * width, width, y * width) for y in (0.5, 1.5, 2.5)]
    shapes.append(lines(folds, Pen(paint.ink, 0.25, (1, 1), round=False)))
    return Drawing(width, 3 * width, shapes)


def _key(name: str, look: Look, theme: Theme, square: float) -> Drawing:
    """A slip with the full name of a unit whose tokens have room only for initials."""
    box = Box(0, 0, 70, max(12, chit_width("small", square)))
    words = box.inset(1.5, 1)._replace(x=14, width=box.width - 15.5)
    shapes: list[Shape] = [
        text.centred(f"{look.initials} =", 7, box.height / 2, 9, theme.ink),
        *text.fit(name, words, 9, theme.ink, anchor="start"),
    ]
    return Drawing(box.width, box.height, shapes)
