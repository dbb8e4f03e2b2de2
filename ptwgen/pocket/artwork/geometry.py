"""Where hexes lie on paper. `tile` is always a tile's size across its flats, in millimetres."""

from collections.abc import Iterable, Sequence

from ptwgen.core.cells import Cell
from ptwgen.pocket.model import hexes
from ptwgen.printing.drawing.paths import outlines
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Point, Shape

TILE = 30.0
_EDGE = 3**-0.5
_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))  # In half edges and half tiles.


def edge(tile: float) -> float:
    """The length of one side, which is also how far a corner is from the centre."""
    return tile * _EDGE


def centre(cell: Cell, tile: float) -> Point:
    """The box round A1 starts at the origin."""
    x, y = hexes.centre(cell)
    return x * tile + edge(tile), (y + 0.5) * tile


def hexagon(x: float, y: float, tile: float) -> list[Point]:
    """The corners about this centre, clockwise from the top left."""
    return [(x + across * edge(tile) / 2, y + down * tile / 2) for across, down in _CORNERS]


def corners(cell: Cell, tile: float) -> list[Point]:
    return hexagon(*centre(cell, tile), tile)


def extent(cells: Iterable[Cell], tile: float) -> Box:
    xs, ys = zip(*(centre(cell, tile) for cell in cells), strict=True)
    between = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return between.inset(-edge(tile), -tile / 2)


def outline(cells: Iterable[Cell], tile: float) -> list[list[Point]]:
    """The rings round these hexes. Corners are matched as whole numbers, so they cannot drift."""
    edges: list[tuple[Point, Point]] = []
    for row, col in cells:
        ring = [(3 * col + 2 + x, 2 * row + col % 2 + 1 + y) for x, y in _CORNERS]
        edges += zip(ring, [*ring[1:], ring[0]], strict=True)
    return [[(x * edge(tile) / 2, y * tile / 2) for x, y in ring] for ring in outlines(edges)]


def cropped(shapes: Sequence[Shape], cells: Iterable[Cell], tile: float) -> Drawing:
    """Shapes that lie on a board, in a picture that is just large enough for these hexes."""
    box = extent(cells, tile)
    return Drawing(box.width, box.height, [Group(shapes, -box.x, -box.y)])
