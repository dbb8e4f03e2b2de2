"""The printed kit's artwork on the app's pages."""

import sys
from itertools import count

from ptwgen.printing import text
from ptwgen.printing.drawing.shapes import Box, Drawing, Point
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.svg import svg_text
from ptwgen.views.interface import Art, Target

THEME = load_theme()

_serials = count()
# An exported site shows pictures that were drawn at export beside those drawn in the browser.
_LETTER = "b" if sys.platform == "emscripten" else "p"


# A name that could not be printed is no reason to stop a game: the panels spell it out.
drawing_for_screen = text.noting_misfits


def picture(drawing: Drawing) -> str:
    """SVG whose ids clash with those of no other picture on the page."""
    return svg_text(drawing, embed_fonts=False, prefix=f"{_LETTER}{next(_serials)}")


def tappable(drawing: Drawing, cells: list[Target]) -> Art:
    for cell in cells:
        cell.points = [(round(x, 2), round(y, 2)) for x, y in cell.points]
    return Art(drawing.width, drawing.height, picture(drawing), cells)


def corners(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
