"""Shapes as PDF drawing operators.

reportlab's canvas would format every page again for each file that holds it, at several times
the cost of all the rest of a build.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from ptwgen.core.art import Picture
from ptwgen.printing import text
from ptwgen.printing.colors import channels
from ptwgen.printing.paths import as_path, placing
from ptwgen.printing.shapes import (
    PT,
    Circle,
    Color,
    Drawing,
    Font,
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
from ptwgen.printing.writers.pdf_objects import Stream, Subset, Uses, image

_STEPS = str.maketrans(
    {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
)


class Painter:
    """Paints pages that share their fonts, forms and images. Paint them all before saving any."""

    def __init__(self) -> None:
        self._forms: dict[Drawing, tuple[str, Stream]] = {}
        self._images: dict[Picture, tuple[str, Stream, float]] = {}
        self._subsets: dict[fonts.Face, list[Subset]] = {}
        self._codes: dict[tuple[fonts.Face, str], tuple[Subset, int]] = {}
        self._encoded: dict[tuple[str, Font], list[tuple[Subset, str]]] = {}

    def page(self, drawing: Drawing) -> tuple[Stream, Uses]:
        uses = Uses()
        to_millimetres = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {drawing.height / PT:.3f} cm\n"
        return Stream((to_millimetres + self._paint(drawing.shapes, uses)).encode()), uses

    def _paint(self, shapes: Iterable[Shape], uses: Uses) -> str:
        code = []
        fill: Color | None = None
        pen: Pen | None = None
        for shape in shapes:
            if isinstance(shape, Text):
                if shape.color != fill:
                    code.append(f"{_rgb(fill := shape.color)} rg")
                code.append(self._text(shape, uses))
            elif isinstance(shape, Use):
                name, uses.pictures[name] = self._form(shape.drawing)
                code.append(f"q {_matrix(shape)} /{name} Do Q")
            elif isinstance(shape, Group):
                clip = f"{_outline(shape.clip)}W n" if shape.clip else ""
                code.append(f"q {_matrix(shape)} {clip}\n{self._paint(shape.shapes, uses)}\nQ")
            elif isinstance(shape, Image):
                code.append(self._image(shape, uses))
            else:
                if shape.fill and shape.fill != fill:
                    code.append(f"{_rgb(fill := shape.fill)} rg")
                if shape.pen and shape.pen != pen:
                    code.append(_pen(pen := shape.pen))
                code.append(_figure(shape))
        return "\n".join(code)

    def _form(self, drawing: Drawing) -> tuple[str, Stream]:
        if drawing not in self._forms:
            uses = Uses()
            code = self._paint(drawing.shapes, uses)
            # A form is clipped to its box, and a drawing may lean out of its stated size.
            reach = round(max(drawing.width, drawing.height)) + 10
            box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
            form = Stream(code.encode(), f"/Type /XObject /Subtype /Form /BBox [{box}]")
            form.uses = uses
            self._forms[drawing] = f"D{len(self._forms)}", form
        return self._forms[drawing]

    def _image(self, shape: Image, uses: Uses) -> str:
        if shape.picture not in self._images:
            self._images[shape.picture] = (f"I{len(self._images)}", *image(shape.picture))
        name, uses.pictures[name], aspect = self._images[shape.picture]
        height = min(shape.height, shape.width / aspect)
        x, y = shape.x + (shape.width - height * aspect) / 2, shape.y + (shape.height + height) / 2
        return f"q {height * aspect:.3f} 0 0 {-height:.3f} {x:.3f} {y:.3f} cm /{name} Do Q"

    def _text(self, shape: Text, uses: Uses) -> str:
        code = f"BT .352778 0 0 -.352778 {text.left_edge(shape):.3f} {shape.y:.3f} Tm"
        for subset, codes in self._encode(shape.text, shape.font):
            uses.fonts[subset.name] = subset
            code += f" /{subset.name} {shape.size:.2f} Tf <{codes}> Tj"
        return code + " ET"

    def _encode(self, words: str, font: Font) -> list[tuple[Subset, str]]:
        if (words, font) not in self._encoded:
            coded = [
                self._codes.get((face, letter)) or self._new_code(face, letter)
                for face, run in fonts.runs(words, font)
                for letter in run
            ]
            self._encoded[words, font] = [
                (subset, bytes([code for _, code in run]).hex())
                for subset, run in groupby(coded, lambda pair: pair[0])
            ]
        return self._encoded[words, font]

    def _new_code(self, face: fonts.Face, letter: str) -> tuple[Subset, int]:
        subsets = self._subsets.setdefault(face, [])
        if not subsets or (subsets[-1].full and not letter.isascii()):
            subsets.append(Subset(f"F{sum(map(len, self._subsets.values()))}", face))
        self._codes[face, letter] = subsets[-1], subsets[-1].add(letter)
        return self._codes[face, letter]


def _figure(shape: Rect | Circle | Path) -> str:
    outline = _outline(shape)
    if not outline or not (shape.fill or shape.pen):
        return ""
    if not shape.fill:
        return outline + "S"
    even_odd = isinstance(shape, Path) and shape.even_odd
    return outline + ("B" if shape.pen else "f") + ("*" if even_odd else "")


def _outline(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Rect) and not shape.radius:
        return f"{shape.x:.3f} {shape.y:.3f} {shape.width:.3f} {shape.height:.3f} re "
    path = as_path(shape)
    return path.ops.translate(_STEPS) % tuple(path.points)


def _matrix(shape: Group | Use) -> str:
    if shape.scale == 1 and not shape.turn:
        return f"1 0 0 1 {shape.x:.3f} {shape.y:.3f} cm"
    return " ".join(f"{n:.6f}" for n in placing(shape.x, shape.y, shape.scale, shape.turn)) + " cm"


@lru_cache(maxsize=1000)
def _rgb(color: Color) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in channels(color))


@lru_cache(maxsize=1000)
def _pen(pen: Pen) -> str:
    dash = " ".join(f"{length:.3f}" for length in pen.dash)
    return f"{_rgb(pen.color)} RG {pen.width:.3f} w {pen.round:d} J {pen.round:d} j [{dash}] 0 d"
