"""Locations to cut out and lay on the board. Each shows the ground that it was printed for."""

from collections.abc import Collection, Sequence
from itertools import product

from msgspec import structs

from ptwgen.core.cells import block, parse_ranges
from ptwgen.printing.components.signs import goal_cells
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.paths import corners_only, polygon
from ptwgen.printing.drawing.shapes import Circle, Drawing, Group, Path, Pen, Rect, Shape
from ptwgen.printing.pieces import Need, Piece
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork import locations
from ptwgen.ptw.artwork.regions import corner_rings
from ptwgen.ptw.artwork.terrain import OPEN, features, plain, turf
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.rules.overlays import covered

_BLANKS = ("A1:B2", "A1:B1", "A1:A2", "A1:A2, B2", "A1:C1", "A1:C2")
_FINE = 4  # An outline is found on a grid with this many cells to a square's side.


def pieces(board: Map, theme: Theme, square: float, need: Need) -> list[Piece]:
    """Each location, and blanks to write on."""
    badges = board_art.badges(board, square)
    found = [_overlay(board, *placed, theme, square)._replace(need=need) for placed in badges]
    for number, ranges in enumerate(_BLANKS):
        squares = tuple(at for corners in parse_ranges(ranges) for at in block(*corners))
        blank, spare = _blank(board, squares, theme, square), number or board.locations
        found.append(
            blank._replace(name=f"Blank {number + 1}", need="spare" if spare else "optional")
        )
    return found


def _overlay(
    board: Map, place: Location, badge: locations.Badge, theme: Theme, square: float
) -> Piece:
    rows, cols = zip(*place.squares, strict=True)
    top, left = min(rows), min(cols)
    grid = [letters[left : max(cols) + 1] for letters in board.grid[top : max(rows) + 1]]
    x, y, own = -left * square, -top * square, covered(place)
    taken = {*board.bases, *goal_cells(board)}
    taken.update(at for part in badge.parts for at in locations.under(part, square))
    on_board = [
        *board_art.fixtures(board, own, theme, square),
        *board_art.contents(board, place, badge, theme, square),
        *board_art.legend_names(board, own, theme, square, taken),
    ]
    squares = [Square(row - top, col - left) for row, col in place.squares]
    piece = _piece(board, grid, squares, [Group(on_board, x, y)], theme, square)
    box = badge.box._replace(x=badge.box.x + x, y=badge.box.y + y)
    return piece._replace(name=place.name, keep_whole=(box,))


def _blank(board: Map, squares: tuple[Square, ...], theme: Theme, square: float) -> Piece:
    down, across = (max(axis) + 1 for axis in zip(*squares, strict=True))
    coin, ribbon, _ = locations.place_badge(Location("", 0, squares), square, blank=True)
    badge: list[Shape] = [
        Circle(*coin.centre, coin.width * 0.46, WHITE, Pen(theme.location, coin.width * 0.08)),
        Rect(*ribbon, WHITE, Pen(theme.location, 0.3), 1),
    ]
    return _piece(board, [OPEN * across] * down, squares, badge, theme, square)


def _piece(
    board: Map,
    grid: Sequence[str],
    squares: Collection[Square],
    on_top: Sequence[Shape],
    theme: Theme,
    square: float,
) -> Piece:
    """These squares of a grid that is just large enough for them."""
    columns, rows, outline = len(grid[0]), len(grid), _outline(set(squares), square)
    ground = [
        *turf(
            block(Square(0, 0), Square(rows - 1, columns - 1)), plain(theme, board.legend), square
        ),
        *features(grid, theme, square, board.legend, set(squares)),
        *board_art.grid_lines(columns, rows, theme, square),
    ]
    shapes = [
        Group(ground, clip=outline),
        *locations.border(squares, theme, square),
        *on_top,
        structs.replace(outline, pen=Pen(theme.ink, 0.2, round=False)),
    ]
    face = Drawing(columns * square, rows * square, shapes)
    return Piece("", "overlay", face, outline=outline, ground=theme.location)


def _outline(squares: set[Square], square: float) -> Path:
    """One cut round the outside: holes stay in, and squares that meet at a corner get a bridge."""
    steps = list(product(range(_FINE), repeat=2))
    cells = {(row * _FINE + r, col * _FINE + c) for row, col in squares for r, c in steps}
    for (row, col), across in product(squares, (-1, 1)):
        beside = {(row, col + across), (row + 1, col)}
        if (row + 1, col + across) in squares and beside.isdisjoint(squares):
            y, x = (row + 1) * _FINE, (col + (across > 0)) * _FINE
            cells.update(product((y - 1, y), (x - 1, x)))
    outer = min(corner_rings(sorted(cells)), key=min)
    return polygon([(x * square / _FINE, y * square / _FINE) for x, y in corners_only(outer)])
