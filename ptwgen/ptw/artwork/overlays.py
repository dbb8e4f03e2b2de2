"""Locations to cut out and lay on the board, wherever the players like."""

from msgspec import structs

from ptwgen.core.cells import block, parse_ranges
from ptwgen.printing.colors import WHITE
from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Circle, Drawing, Group, Pen, Point, Rect, Shape
from ptwgen.printing.sheets import packing, tiling
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import locations
from ptwgen.ptw.artwork.locations import Seams
from ptwgen.ptw.artwork.terrain import OPEN, features
from ptwgen.ptw.model.map import Location, Map, Square

_GAP = 3
_BLANKS = ("A1:B2", "A1", "A1:A2", "A1:B1", "A1:A2, B2", "A1:C1", "A1:B2", "A1", "A1:C2")
_FEWEST_BLANKS = 2


def pages(board: Map, setup: PageSetup, square: float) -> list[Page]:
    """Each location, and as many blanks as there is spare paper for."""
    blanks = [overlay(_blank(ranges), setup, square) for ranges in _BLANKS]
    pieces = [overlay(place, setup, square, board) for place in board.locations]
    pieces += blanks[:_FEWEST_BLANKS]
    sheets = packing.sheets_needed(pieces, setup, _GAP)
    for blank in blanks[_FEWEST_BLANKS:]:
        whole = packing.fits_a_sheet(blank.width, blank.height, setup)
        if whole and packing.sheets_needed([*pieces, blank], setup, _GAP) <= sheets:
            pieces.append(blank)
    note = "Cut round the outside of each grey border. An overlay does not change the terrain."
    return packing.pack(pieces, setup, "Location overlays", note, _GAP, (square, square))


def overlay(
    location: Location, setup: PageSetup, square: float, board: Map | None = None
) -> Drawing:
    """A location of exactly its own shape. One with no name is a blank to write on.

    Given its `board`, it shows the terrain that it covers there.
    """
    grid = _covered(location, board) if board else []
    squares, (width, height) = _at_origin(location), _size(location, square)
    theme, badge = setup.theme, _badge(location, setup, square)
    whole = packing.fits_a_sheet(width, height, setup)
    floor = locations.floor(squares, locations.paving(theme) if location.name else WHITE, square)
    shapes: list[Shape] = [floor]
    plots = [at for at in squares if not grid or grid[at.row][at.col] == OPEN]
    if board and len(plots) < len(squares):
        bare = set(block(Square(0, 0), Square(len(grid) - 1, len(grid[0]) - 1)))
        land = features(grid, theme, square, board.legend, bare)
        shapes += [Group(land, clip=floor)] if whole else land  # Each sheet would repeat a group.
    shapes += [_grid(squares, theme, square), *locations.border(squares, theme, square)]
    if location.name:
        shapes += locations.houses(plots, badge, theme, square)
        shapes += locations.draw_badge(location, badge, theme, square)
    else:
        shapes += _blank_badge(badge, theme)
    return Drawing(width, height, shapes)


def proof(board: Map, setup: PageSetup, square: float) -> list[list[Shape]]:
    """Only the badges, which hold all of the user's words."""
    return [
        locations.draw_badge(it, _badge(it, setup, square), setup.theme, square)
        for it in board.locations
    ]


def _at_origin(location: Location) -> tuple[Square, ...]:
    top, left = map(min, zip(*location.squares, strict=True))
    return tuple(Square(row - top, col - left) for row, col in location.squares)


def _size(location: Location, square: float) -> Point:
    down, across = (max(axis) - min(axis) + 1 for axis in zip(*location.squares, strict=True))
    return across * square, down * square


def _badge(location: Location, setup: PageSetup, square: float) -> locations.Badge:
    size, seams = _size(location, square), Seams()
    if not packing.fits_a_sheet(*size, setup):
        seams = Seams(*tiling.plan(*size, setup, (square, square))[1:])
    return locations.place_badge(
        structs.replace(location, squares=_at_origin(location)), square, seams
    )


def _covered(location: Location, board: Map) -> list[str]:
    """The terrain letters of the block round a location, with all outside it left open."""
    own = set(location.squares)
    rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*own, strict=True))
    return ["".join(board.grid[r][c] if (r, c) in own else OPEN for c in cols) for r in rows]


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
