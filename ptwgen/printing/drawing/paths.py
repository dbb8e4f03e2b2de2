"""Making paths: lines, polygons, and the outlines of groups of squares or tiles."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from msgspec import structs

from ptwgen.files.pictures.svg.path_data import parse_path_data
from ptwgen.printing.drawing.shapes import Box, Circle, Color, Path, Pen, Point, Rect

Ring = Sequence[Point]
Line = tuple[float, float, float, float]  # From one point to another.
Matrix = tuple[float, float, float, float, float, float]

# How far along its tangents a Bézier curve's handles lie, to draw a quarter circle.
KAPPA = 0.5523
_HANDLE = 1 - KAPPA  # The same, measured from the corner.


def line(x1: float, y1: float, x2: float, y2: float, pen: Pen) -> Path:
    return Path("ML", (x1, y1, x2, y2), None, pen)


def lines(ends: Iterable[Line], pen: Pen) -> Path:
    """Many separate lines as one shape."""
    points = tuple(chain.from_iterable(ends))
    return Path("ML" * (len(points) // 4), points, None, pen)


def corner_marks(box: Box, near: float, far: float) -> Iterator[Line]:
    """Each side of the box, carried on past its corners from `near` to `far`."""
    for x, across in ((box.x, -1), (box.right, 1)):
        for y, down in ((box.y, -1), (box.bottom, 1)):
            yield x + near * across, y, x + far * across, y
            yield x, y + near * down, x, y + far * down


def polyline(points: Sequence[Point], pen: Pen) -> Path:
    return Path("M" + "L" * (len(points) - 1), tuple(chain.from_iterable(points)), None, pen)


def polygon(points: Ring, fill: Color | None = None, pen: Pen | None = None) -> Path:
    return polygons([points], fill, pen)


def polygons(rings: Sequence[Ring], fill: Color | None = None, pen: Pen | None = None) -> Path:
    """A ring that runs the other way round makes a hole."""
    ops = "".join("M" + "L" * (len(ring) - 1) + "Z" for ring in rings)
    return Path(ops, tuple(n for ring in rings for point in ring for n in point), fill, pen)


def path(
    data: str, fill: Color | None = None, pen: Pen | None = None, even_odd: bool = False
) -> Path:
    """A path from SVG path data; a ValueError if that is malformed."""
    return Path(*parse_path_data(data), fill, pen, even_odd)


def discs(radius: float, *centres: Point) -> str:
    """As path data."""
    half = f"a{radius} {radius} 0 0 0"
    both = f"{half} {2 * radius} 0{half} {-2 * radius} 0Z"
    return "".join(f"M{x - radius} {y}{both}" for x, y in centres)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: Color | None = None, pen: Pen | None = None
) -> Path:
    left, right, top, bottom, kx, ky = x - rx, x + rx, y - ry, y + ry, rx * KAPPA, ry * KAPPA
    points = (
        *(right, y),
        *(right, y + ky, x + kx, bottom, x, bottom),
        *(x - kx, bottom, left, y + ky, left, y),
        *(left, y - ky, x - kx, top, x, top),
        *(x + kx, top, right, y - ky, right, y),
    )
    return Path("MCCCCZ", points, fill, pen)


def rounded(
    rings: Sequence[Ring], radius: float, fill: Color | None = None, pen: Pen | None = None
) -> Path:
    """Polygons with each corner rounded off, from at most `radius` along its two sides."""
    ops = ""
    points: list[float] = []
    for ring in rings:
        op = "M"
        for before, (x, y), after in _corners(ring):
            ax, ay = _towards(before[0] - x, before[1] - y, radius)
            bx, by = _towards(after[0] - x, after[1] - y, radius)
            # Where two corners use up their side, no line lies between them.
            if op == "M" or math.hypot(x + ax - points[-2], y + ay - points[-1]) > 1e-6:
                ops += op
                points += (x + ax, y + ay)
            op, ops = "L", ops + "C"
            points += (x + ax * _HANDLE, y + ay * _HANDLE, x + bx * _HANDLE, y + by * _HANDLE)
            points += (x + bx, y + by)
        ops += "Z"
    return Path(ops, tuple(points), fill, pen)


def as_path(shape: Rect | Circle | Path) -> Path:
    if isinstance(shape, Path):
        return shape
    if isinstance(shape, Circle):
        return ellipse(shape.x, shape.y, shape.radius, shape.radius, shape.fill, shape.pen)
    left, top, right, bottom = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
    ring = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if shape.radius:
        radius = min(shape.radius, shape.width / 2, shape.height / 2)
        return rounded([ring], radius, shape.fill, shape.pen)
    return polygon(ring, shape.fill, shape.pen)


def placing(x: float, y: float, scale: float = 1, turn: float = 0) -> Matrix:
    """The matrix that places a group."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return cos, sin, -sin, cos, x, y


def transformed(shape: Path, matrix: Matrix) -> Path:
    """The path with its points moved as by an SVG matrix. Its pen stays as it is."""
    a, b, c, d, e, f = matrix
    pairs = zip(shape.points[::2], shape.points[1::2], strict=True)
    points = tuple(n for x, y in pairs for n in (a * x + c * y + e, b * x + d * y + f))
    return structs.replace(shape, points=points)


def outlines(edges: Iterable[tuple[Point, Point]]) -> list[list[Point]]:
    """The rings round a group of cells, given every cell's edges clockwise.

    Shared edges cancel, so their ends must be equal exactly. Cells that meet only at a corner get
    separate outlines there.
    """
    every = dict.fromkeys(edges)
    onward: dict[Point, list[Point]] = {}
    outer = [(start, end) for start, end in every if (end, start) not in every]
    for start, end in outer:
        onward.setdefault(start, []).append(end)
    rings = []
    walked: set[tuple[Point, Point]] = set()
    for start, end in outer:
        ring = []
        while (start, end) not in walked:
            walked.add((start, end))
            ring.append(start)
            start, end = end, max((_bend(start, end, to), to) for to in onward[end])[1]
        if ring:
            rings.append(ring)
    return rings


def corners_only(ring: Ring) -> list[Point]:
    return [at for before, at, after in _corners(ring) if abs(_bend(before, at, after)) > 1e-6]


def inset(ring: Ring, by: float) -> list[Point]:
    """A ring from `outlines`, with each side moved this far into the cells."""
    points = []
    for before, (x, y), after in _corners(ring):
        (ax, ay), (bx, by_) = _inward(before, (x, y)), _inward((x, y), after)
        reach = by / (1 + ax * bx + ay * by_)
        points.append((x + (ax + bx) * reach, y + (ay + by_) * reach))
    return points


def _corners(ring: Ring) -> Iterator[tuple[Point, Point, Point]]:
    return zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True)


def _bend(before: Point, at: Point, after: Point) -> float:
    """Positive for a turn to the right."""
    return (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])


def _inward(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (start[1] - end[1]) / length, (end[0] - start[0]) / length


def _towards(dx: float, dy: float, reach: float) -> Point:
    """At most halfway."""
    length = math.hypot(dx, dy)
    share = reach / length if length > 2 * reach else 0.5
    return dx * share, dy * share
