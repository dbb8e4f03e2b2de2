"""A plain SVG, such as an icon, as outlines: sharp at any size, and far quicker than rendering.

Only flat fills and strokes are read. Anything else is a ValueError, and is left to the renderer.
"""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from msgspec import msgpack, structs

from ptwgen.core.art import Figure, Outlines, Picture, Purpose, is_grey
from ptwgen.files.color_names import hex_code
from ptwgen.files.pictures.svg import geometry
from ptwgen.files.pictures.svg.geometry import Bounds
from ptwgen.files.pictures.svg.markup import (
    SVG,
    declarations,
    is_stretched,
    length,
    local,
    page_of,
    rules,
)
from ptwgen.files.pictures.svg.path_data import parse_path_data

_ACROSS = 100  # The longer side of the result.
_MOST_NUMBERS = 20_000  # Beyond this, a sheet of tokens would be slow to show and to print.
_MOST_DEPTH = 110
_INHERITED = {
    **{"fill": "black", "fill-rule": "nonzero", "color": "black", "stroke": "none"},
    **{"stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter"},
}
# What we cannot draw, with the value at which each has no effect.
_EFFECTS = {
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), "1"),
    **dict.fromkeys(("filter", "mask", "clip-path", "stroke-dasharray", "vector-effect"), "none"),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "none"),
    **dict.fromkeys(("paint-order", "mix-blend-mode"), "normal"),
    **dict.fromkeys(("transform-origin", "background", "background-color", "systemLanguage"), ""),
    "visibility": "visible",
}
_UNSEEN = {"defs", "title", "desc", "style"}


def as_outlines(root: Element, purpose: Purpose) -> Picture | None:
    """None if the drawing is not plain, or is blank."""
    page = page_of(root)
    try:
        figures = list(_Tracer(root).figures(root, _INHERITED, Identity, 0))
        if not page or not figures or is_stretched(root) or "transform" in root.attrib:
            return None
        if purpose.icon and _is_backdrop(figures[0], figures[1:]):
            del figures[0]
        x, y, width, height = page
        return _picture(figures, (x, y, x + width, y + height), purpose)
    except (ValueError, ArithmeticError):
        return None


def _picture(figures: list[Figure], page: Bounds, purpose: Purpose) -> Picture:
    drawn = geometry.bounds(figures)
    left, top, right, bottom = *map(max, drawn[:2], page[:2]), *map(min, drawn[2:], page[2:])
    if not (left < right < math.inf and top < bottom < math.inf):
        raise ValueError("nothing is on the page")
    scale = _ACROSS / max(right - left, bottom - top)
    fitted = Identity.scale(scale).translate(-left, -top)
    placed = [geometry.moved(figure, fitted) for figure in figures]
    if not all(abs(number) < 1e5 for it in placed for number in (*it.points, it.width)):
        raise ValueError("it reaches too far")
    color, *others = _colors(figures)
    block = len(figures) == 1 and geometry.is_rectangle(figures[0]) and color != "#ffffff"
    if others or block or not (purpose.icon or is_grey(color)):
        color = ""
    outlines = Outlines((right - left) * scale, (bottom - top) * scale, placed)
    return Picture("svg", msgpack.encode(outlines), color or None)


def _colors(figures: list[Figure]) -> set[str]:
    return {color for it in figures for color in (it.fill, it.stroke) if color}


def _is_backdrop(first: Figure, rest: list[Figure]) -> bool:
    """Whether this is the white or black square that a one-colour icon often comes on."""
    if first.fill not in ("#000000", "#ffffff") or len(inks := _colors(rest)) != 1:
        return False
    behind, whole = geometry.bounds([first]), geometry.bounds([first, *rest])
    return first.fill not in inks and geometry.is_rectangle(first) and behind == whole


class _Tracer:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.named = {it.get("id"): it for it in reversed(list(root.iter()))}
        self.room = _MOST_NUMBERS
        self.classes: list[tuple[str, list[tuple[str, str]]]] = []
        for sheet in root.iter(f"{{{SVG}}}style"):
            for selectors, body in rules(sheet.text or ""):
                for selector in map(str.strip, selectors.split(",")):
                    if not re.fullmatch(r"\.[\w-]+", selector):
                        raise ValueError(selector)
                    self.classes.append((selector[1:], declarations(body)))

    def figures(
        self, element: Element, outer: dict[str, str], matrix: Transform, depth: int
    ) -> Iterator[Figure]:
        tag = local(element.tag)
        if tag in _UNSEEN or not element.tag.startswith(f"{{{SVG}}}"):
            return
        own = self._properties(element)
        if own.get("display") == "none":
            return
        self._spend(1, depth)
        style = {name: own.get(name, value).strip() for name, value in outer.items()}
        matrix = geometry.transformed(matrix, element.get("transform", ""))
        if tag in ("g", "a") or element is self.root:
            for child in element:
                yield from self.figures(child, style, matrix, depth + 1)
        elif tag == "use" and (link := own.get("href", ""))[:1] == "#" and link[1:] in self.named:
            shifted = matrix.translate(length(own.get("x", "0")), length(own.get("y", "0")))
            yield from self.figures(self.named[link[1:]], style, shifted, depth + 1)
        else:
            data = geometry.path_data(tag, element.attrib)
            self._spend(len(data) // 20, depth)
            figure = _painted(Figure(*parse_path_data(data)), style)
            self._spend(len(figure.points), depth)
            if figure.points[2:] and (figure.fill or figure.stroke):
                yield geometry.moved(figure, matrix)

    def _spend(self, numbers: int, depth: int) -> None:
        self.room -= numbers
        if self.room < 0 or depth > _MOST_DEPTH:
            raise ValueError("there is too much of it")

    def _properties(self, element: Element) -> dict[str, str]:
        names = element.get("class", "").split()
        styled = dict(pair for name, pairs in self.classes if name in names for pair in pairs)
        styled.update(declarations(element.get("style", "")))
        own = element.attrib | styled
        effects = (own[name] != idle for name, idle in _EFFECTS.items() if name in own)
        if "transform" in styled or any(effects):
            raise ValueError("it has an effect")
        return own


def _painted(figure: Figure, style: dict[str, str]) -> Figure:
    fill, stroke = (_paint(style[name], style["color"]) for name in ("fill", "stroke"))
    width = length(style["stroke-width"])
    if style["fill-rule"] not in ("nonzero", "evenodd"):
        raise ValueError(style["fill-rule"])
    figure = structs.replace(figure, fill=fill, even_odd=style["fill-rule"] == "evenodd")
    if not stroke or width <= 0:
        return figure
    # Our pens have round ends and corners, or flat and sharp ones.
    ends, corners = style["stroke-linecap"], style["stroke-linejoin"]
    if not re.search("[^Z]M|[^Z]$", figure.ops):
        ends = "round" if corners == "round" else "butt"
    elif re.fullmatch("(M[LC])+", figure.ops):
        corners = "round" if ends == "round" else "miter"
    if (ends, corners) not in (("round", "round"), ("butt", "miter")):
        raise ValueError(ends)
    return structs.replace(figure, stroke=stroke, width=width, round=ends == "round")


def _paint(value: str, current: str) -> str | None:
    if value in ("none", "transparent"):
        return None
    if not (color := hex_code(current if value.lower() == "currentcolor" else value)):
        raise ValueError(value)
    return color
