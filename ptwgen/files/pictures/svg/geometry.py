"""SVG's shapes and transforms. What cannot be worked out exactly is a ValueError."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping

from fontTools.misc.transform import Transform
from msgspec import structs

from ptwgen.core.art import Figure
from ptwgen.files.pictures.svg.markup import length, numbers

_STEPS = 12  # Points at which a curve is measured.
_MITRE_LIMIT = 4  # SVG's usual one, in pen widths.


Bounds = tuple[float, float, float, float]  # Left, top, right and bottom.


def path_data(tag: str, given: Mapping[str, str]) -> str:
    def lengths(*names: str) -> list[float]:
        return [length(given.get(name, "0")) for name in names]

    match tag:
        case "path":
            return given.get("d", "")
        case "line":
            return "M{} {}L{} {}".format(*lengths("x1", "y1", "x2", "y2"))
        case "polyline" | "polygon":
            return f"M{given.get('points', '')}{'Z' if tag == 'polygon' else ''}"
        case "circle" | "ellipse":
            x, y, rx, ry = lengths("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
            return _rounded(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry)
        case "rect":
            radii = "rx" if "rx" in given else "ry", "ry" if "ry" in given else "rx"
            return _rounded(*lengths("x", "y", "width", "height", *radii))
    raise ValueError(tag)


def _rounded(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    if min(width, height) <= 0 or min(rx, ry) < 0:
        raise ValueError("it has no size")
    if not (rx and ry):
        return f"M{x} {y}h{width}v{height}h{-width}Z"
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    arc, across, down = f"a{rx} {ry} 0 0 1", width - 2 * rx, height - 2 * ry
    return (
        f"M{x + rx} {y}h{across}{arc} {rx} {ry}v{down}{arc} {-rx} {ry}"
        f"h{-across}{arc} {-rx} {-ry}v{-down}{arc} {rx} {-ry}Z"
    )


def transformed(matrix: Transform, text: str) -> Transform:
    for name, inside in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        match name, numbers(inside) if re.fullmatch(r"[-+.,eE\d\s]*", inside) else []:
            case "matrix", [_, _, _, _, _, _] as six:
                matrix = matrix.transform(six)
            case "translate", [_] | [_, _] as by:
                matrix = matrix.translate(*by)
            case "scale", [_] | [_, _] as by:
                matrix = matrix.scale(*by)
            case "rotate", [angle, *centre]:
                x, y = centre or (0, 0)
                matrix = matrix.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
            case _:
                raise ValueError(name)
    return matrix


def moved(figure: Figure, matrix: Transform) -> Figure:
    a, b, c, d, e, f = matrix
    scale = math.hypot(a, b)
    even = (
        math.isclose(scale, math.hypot(c, d), rel_tol=0.01) and abs(a * c + b * d) < scale**2 / 99
    )
    if figure.stroke and not even:
        raise ValueError("the pen is stretched")
    pairs = zip(figure.points[::2], figure.points[1::2], strict=True)
    points = tuple(n for x, y in pairs for n in (a * x + c * y + e, b * x + d * y + f))
    return structs.replace(figure, points=points, width=figure.width * scale)


def is_rectangle(figure: Figure) -> bool:
    xs, ys = ({round(n, 3) for n in figure.points[start::2]} for start in (0, 1))
    corners = set(zip(figure.points[::2], figure.points[1::2], strict=True))
    plain = bool(figure.fill and re.fullmatch("MLLLL?Z?", figure.ops))
    return plain and len(xs) == len(ys) == 2 and len(corners) >= 4


def bounds(figures: Iterable[Figure]) -> Bounds:
    xs: list[float] = []
    ys: list[float] = []
    for figure in figures:
        for line in _lines(figure):
            reach = figure.width / 2
            xs += (point.real + way for point in line for way in (-reach, reach))
            ys += (point.imag + way for point in line for way in (-reach, reach))
            for tip in _mitres(line, reach) if reach and not figure.round else ():
                xs.append(tip.real)
                ys.append(tip.imag)
    return min(xs), min(ys), max(xs), max(ys)


def _lines(figure: Figure) -> Iterator[list[complex]]:
    """The points along each part of the figure."""
    points = map(complex, figure.points[::2], figure.points[1::2])
    for part in figure.ops.split("M")[1:]:
        line = [next(points)]
        for op in part:
            if op == "C":
                a, b, c, d = line[-1], next(points), next(points), next(points)
                for t in (step / _STEPS for step in range(1, _STEPS + 1)):
                    u = 1 - t
                    line.append(u**3 * a + 3 * u * t * (u * b + t * c) + t**3 * d)
            else:
                line.append(next(points) if op == "L" else line[0])
        if part.strip("Z"):
            yield line


def _mitres(line: list[complex], reach: float) -> Iterator[complex]:
    """The tips of a line's sharp corners."""
    line = [b for a, b in zip([None, *line], line, strict=False) if a != b]
    if line[0] == line[-1]:
        line += line[1:2]
    for before, corner, after in zip(line, line[1:], line[2:], strict=False):
        back, on = ((end - corner) / abs(end - corner) for end in (before, after))
        sine = abs(back - on) / 2  # Of half the corner's angle.
        if sine < 1 / _MITRE_LIMIT:
            raise ValueError("SVG and PDF cut so sharp a corner differently")
        if inward := back + on:
            yield corner - inward / abs(inward) * reach / sine
