"""Locations to cut out and lay on the board, wherever the players like."""

from msgspec import structs

from ptwgen.cells import block, parse_ranges
from ptwgen.printing import packing, tiling
from ptwgen.printing.colors import WHITE
from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Circle, Drawing, Pen, Rect, Shape
from ptwgen.printing.sheets import Page, Press
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import locations
from ptwgen.ptw.artwork.locations import Seams
from ptwgen.ptw.map import Location, Map, Square

_GAP = 3
_BLANKS = ("A1:B2", "A1", "A1:A2", "A1:B1", "A1:A2, B2", "A1:C1", "A1:B2", "A1", "A1:C2")
_FEWEST_BLANKS = 2


def pages(board: Map, press: Press, square: float) -> list[Page]:
    """Each location, and as many blanks as there is spare paper for."""
    blanks = [overlay(_blank(ranges), press, square) for ranges in _BLANKS]
    pieces = [overlay(place, press, square) for place in board.locations] + blanks[:_FEWEST_BLANKS]
    sheets = packing.sheets_needed(pieces, press, _GAP)
    for blank in blanks[_FEWEST_BLANKS:]:
        whole = packing.fits_a_sheet(blank.width, blank.height, press)
        if whole and packing.sheets_needed([*pieces, blank], press, _GAP) <= sheets:
            pieces.append(blank)
    note = "Cut round the outside of each grey border. The terrain under an overlay still counts."
    return packing.pack(pieces, press, "Location overlays", note, _GAP, (square, square))


def overlay(location: Location, press: Press, square: float) -> Drawing:
    """A location of exactly its own shape. One with no name is a blank to write on."""
    rows, cols = zip(*location.squares, strict=True)
    top, left = min(rows), min(cols)
    squares = tuple(Square(row - top, col - left) for row, col in location.squares)
    location = structs.replace(location, squares=squares)
    width, height = (max(cols) - left + 1) * square, (max(rows) - top + 1) * square
    seams = Seams()
    if not packing.fits_a_sheet(width, height, press):
        seams = Seams(*tiling.plan(width, height, press, (square, square))[1:])
    theme, badge = press.theme, locations.place_badge(location, square, seams)
    shapes = [
        locations.floor(squares, locations.paving(theme) if location.name else WHITE, square),
        _grid(squares, theme, square),
        *locations.border(squares, theme, square),
    ]
    if location.name:
        shapes += locations.houses(squares, badge, theme, square)
        shapes += locations.draw_badge(location, badge, theme, square)
    else:
        shapes += _blank_badge(badge, theme)
    return Drawing(width, height, shapes)


def _blank(ranges: str) -> Location:
    return Location("", 0, tuple(at for corners in parse_ranges(ranges) for at in block(*corners)))


def _grid(squares: tuple[Square, ...], theme: Theme, square: float) -> Shape:
    every = set(squares)
    edges = [(c, r, c + 1, r) for r, c in squares if Square(r - 1, c) in every]
    edges += [(c, r, c, r + 1) for r, c in squares if Square(r, c - 1) in every]
    scaled = [(x * square, y * square, x2 * square, y2 * square) for x, y, x2, y2 in edges]
    return lines(scaled, Pen(theme.grid, 0.3, round=False))


def _blank_badge(badge: locations.Badge, theme: Theme) -> list[Shape]:
    coin, ribbon = badge
    pen = Pen(theme.location, 0.3)
    return [
        Circle(*coin.centre, coin.width * 0.46, WHITE, Pen(theme.location, coin.width * 0.08)),
        Rect(*ribbon, WHITE, pen, 1),
    ]
