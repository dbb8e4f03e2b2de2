"""Writing SVG pictures. This is the only module that uses svgwrite."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Any

import svgwrite
from msgspec import structs

from ptwgen.core.errors import visible
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.shapes import (
    PT,
    Box,
    Circle,
    Drawing,
    Group,
    Image,
    Path,
    Pen,
    Rect,
    Shape,
    Text,
    Use,
)
from ptwgen.printing.text import fonts
from ptwgen.printing.text.right_to_left import is_backwards
from ptwgen.printing.text.web_fonts import font_faces

_FAMILIES = "'DejaVu Sans Condensed', 'Arial Narrow', sans-serif"
_HAIRLINE = Pen("#808080", 0.025)
_STEPS = str.maketrans({"M": "M%g %g", "L": "L%g %g", "C": "C%g %g %g %g %g %g"})

Element = Any  # svgwrite has no types.


def svg_text(
    drawing: Drawing, embed_fonts: bool = True, prefix: str = "", cuts: Sequence[Path] = ()
) -> str:
    """An SVG at true size, with a unit of one millimetre.

    `prefix` starts every id, so that several pictures can share a web page.
    `cuts` are for a cutting machine.
    """
    writer = _Writer(drawing, prefix)
    if embed_fonts:  # A file on its own, then, which may be shown on any background.
        writer.add(writer.svg, [Rect(*writer.page, WHITE)])
    writer.add(writer.svg, drawing.shapes)
    if cuts:
        writer.add_cut_layer(cuts)
    if embed_fonts:
        letters: dict[fonts.Face, set[str]] = {}
        for text, element in writer.texts:
            runs = fonts.runs(text.text, text.font)
            for face, run in runs:
                letters.setdefault(face, set()).update(run)
            if any(map(is_backwards, text.text)):  # The embedded font has only the printed forms.
                element.text = "".join(run for _, run in runs)
                element["unicode-bidi"] = "bidi-override"
            element.attribs.pop("font-style", None)  # The embedded font already leans.
            own = dict.fromkeys(f"'{face.family}'" for face, _ in runs)
            element["font-family"] = ", ".join([*own, _FAMILIES])
        writer.svg.embed_stylesheet(font_faces(letters))
    return str(writer.svg.tostring())


class _Writer:
    def __init__(self, drawing: Drawing, prefix: str) -> None:
        self.page = Box(0, 0, drawing.width, drawing.height).inset(-drawing.bleed or 0)
        x, y, width, height = map(_short, self.page)
        self.svg = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"),
            viewBox=f"{x} {y} {width} {height}",
            font_family=_FAMILIES,
            text_rendering="geometricPrecision",
            debug=False,
        )
        self.prefix = prefix
        self.ids: dict[object, str] = {}
        self.texts: list[tuple[Text, Element]] = []

    def add(self, parent: Element, shapes: Iterable[Shape]) -> Element:
        for shape in shapes:
            parent.add(self._element(shape))
        return parent

    def add_cut_layer(self, cuts: Sequence[Path]) -> None:
        """As Inkscape writes a layer, in hairlines for a cutter to follow."""
        self.svg["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
        hairlines = Group([structs.replace(cut, pen=_HAIRLINE) for cut in cuts])
        layer = self.add(self.svg.add(self.svg.g(id="cut")), [hairlines])
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": "cut"})

    def _element(self, shape: Shape) -> Element:
        match shape:
            case Text():
                return self._text(shape)
            case Use():
                return self.svg.use(f"#{self._id_of(shape.drawing)}", transform=_transform(shape))
            case Group():
                group = self.add(self.svg.g(transform=_transform(shape)), shape.shapes)
                if shape.clip:
                    group["clip-path"] = f"url(#{self._id_of(shape.clip)})"
                return group
            case Image():
                at, size = _pair(shape.x, shape.y), _pair(shape.width, shape.height)
                encoded = b64encode(shape.picture.data).decode()
                return self.svg.image(f"data:image/{shape.picture.kind};base64,{encoded}", at, size)
        return self._figure(shape)

    def _text(self, shape: Text) -> Element:
        element = self.svg.text(visible(shape.text), _pair(shape.x, shape.y), fill=shape.color)
        element["font-size"] = _short(shape.size * PT)
        if shape.font not in ("regular", "italic"):
            element["font-weight"] = "bold"
        if shape.font in ("italic", "bold-italic"):
            element["font-style"] = "italic"
        if shape.anchor != "start":
            element["text-anchor"] = shape.anchor
        if "  " in shape.text:
            element["xml:space"] = "preserve"
        self.texts.append((shape, element))
        return element

    def _figure(self, shape: Rect | Circle | Path) -> Element:
        if isinstance(shape, Rect):
            at, size = _pair(shape.x, shape.y), _pair(shape.width, shape.height)
            radius = min(shape.radius, shape.width / 2, shape.height / 2)
            element = self.svg.rect(at, size, rx=_short(radius) if radius else None)
        elif isinstance(shape, Circle):
            element = self.svg.circle(_pair(shape.x, shape.y), _short(shape.radius))
        else:
            points = tuple(round(number, 3) for number in shape.points)
            element = self.svg.path(shape.ops.translate(_STEPS) % points)
            element["fill-rule"] = "evenodd" if shape.even_odd else None
        element["fill"] = shape.fill or "none"
        if pen := shape.pen:
            element.update({"stroke": pen.color, "stroke-width": _short(pen.width)})
            if pen.round:
                element.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
            if pen.dash:
                element["stroke-dasharray"] = " ".join(map(_short, pen.dash))
        return element

    def _id_of(self, thing: Drawing | Rect | Path) -> str:
        """A drawing, or an outline to clip to, is defined when it is first used."""
        if thing not in self.ids:
            id = self.ids[thing] = f"{self.prefix}d{len(self.ids)}"
            if isinstance(thing, Drawing):
                self.add(self.svg.defs.add(self.svg.g(id=id)), thing.shapes)
            else:
                self.add(self.svg.defs.add(self.svg.clipPath(id=id)), [thing])
        return self.ids[thing]


def _transform(shape: Group | Use) -> str:
    turn = f" rotate({shape.turn:g})" if shape.turn else ""
    scale = f" scale({shape.scale:g})" if shape.scale != 1 else ""
    return f"translate({_short(shape.x)} {_short(shape.y)}){turn}{scale}"


def _pair(x: float, y: float) -> tuple[str, str]:
    return _short(x), _short(y)


def _short(number: float) -> str:
    return f"{round(number, 3):g}"
