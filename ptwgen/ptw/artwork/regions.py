"""Where squares lie, and their outlines: exact for locations, wandering for shores and woods."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from msgspec import structs

from ptwgen.printing.drawing.paths import Ring, corners_only, inset, outlines, polygons, rounded
from ptwgen.printing.drawing.shapes import Box, Color, Path, Pen, Point
from ptwgen.ptw.model.map import Square


def scatter(x: float, y: float) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same place."""
    mixed = (round(x * 8) * 73856093 ^ round(y * 8) * 19349663) * 2654435761 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 2246822519 >> 12 & 0xFFFF) / 0x10000


def rings(squares: Iterable[Square], square: float) -> list[list[Point]]:
    return [[(x * square, y * square) for x, y in ring] for ring in corner_rings(squares)]


def floor(squares: Iterable[Square], fill: Color, square: float) -> Path:
    return polygons([corners_only(ring) for ring in rings(squares, square)], fill)


def box_of(at: Square, square: float) -> Box:
    return Box(at.col * square, at.row * square, square, square)


def centre_of(squares: Collection[Square], square: float) -> Point:
    rows, cols = zip(*squares, strict=True)
    return (sum(cols) / len(cols) + 0.5) * square, (sum(rows) / len(rows) + 0.5) * square


def corner_rings(cells: Iterable[tuple[int, int]]) -> list[list[Point]]:
    """The outlines of these rows and columns of a grid, by the numbers of its lines."""
    every = dict.fromkeys(cells)
    edges: list[tuple[Point, Point]] = []
    for y, x in every:
        if (y - 1, x) not in every:
            edges.append(((x, y), (x + 1, y)))
        if (y, x + 1) not in every:
            edges.append(((x + 1, y), (x + 1, y + 1)))
        if (y + 1, x) not in every:
            edges.append(((x + 1, y + 1), (x, y + 1)))
        if (y, x - 1) not in every:
            edges.append(((x, y + 1), (x, y)))
    return outlines(edges)


class Region:
    """Joined squares of one terrain. Where they reach the board's edge, they run on off it."""

    def __init__(self, squares: Collection[Square], columns: int, rows: int, square: float) -> None:
        beyond = {
            Square(r, c)
            for row, col in squares
            for r in _with_outside(row, rows)
            for c in _with_outside(col, columns)
        }
        self.square, self.width, self.height = square, columns * square, rows * square
        self.rings = rings(sorted(beyond), square)

    def shape(self, depth: float, fill: Color | None, pen: Pen | None = None) -> Path:
        """A wandering outline, about `depth` of a square inside the true one."""
        wandering = [self._wander(ring, depth) for ring in self.rings]
        path = rounded(wandering, self.square, fill, pen)
        points = list(path.points)
        points[::2] = _clamped(points[::2], self.width)
        points[1::2] = _clamped(points[1::2], self.height)
        return structs.replace(path, points=tuple(points))

    def _wander(self, ring: Ring, depth: float) -> list[Point]:
        moved = inset(ring, depth * self.square)
        points = []
        for (x, y), (start, end) in zip(ring, pairwise([*moved, moved[0]]), strict=True):
            dx, dy = end[0] - start[0], end[1] - start[1]
            for along in (0.13, 0.38, 0.63, 0.87):
                sway = (scatter(x / self.square + along, y / self.square) - 0.4) * (0.1 + depth / 3)
                points.append(
                    (start[0] + dx * along - dy * sway, start[1] + dy * along + dx * sway)
                )
        return points


def _clamped(values: Iterable[float], most: float) -> list[float]:
    return [0 if it < 0 else most if it > most else it for it in values]


def _with_outside(line: int, count: int) -> list[int]:
    return [line, *([-1] if line == 0 else []), *([count] if line == count - 1 else [])]
