"""Shapes as PDF drawing operators, formatted once however many files will hold them.

The canvas's own drawing methods would take several times as long as all the rest of a build.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from ptwgen.core.art import Picture
from ptwgen.printing import text
from ptwgen.printing.drawing.colors import channels
from ptwgen.printing.drawing.paths import as_path, placing
from ptwgen.printing.drawing.shapes import (
    PT,
    Circle,
    Color,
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

_STEPS = str.maketrans(
    {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
)
_FORM_COST, _STEP_COST = 12_000, 100  # In time, as characters of plain operators.


class Letters(NamedTuple):
    """Each file numbers its own fonts and their characters, so text is left for it to write."""

    face: fonts.Face
    size: float
    text: str


class Form:
    """A drawing or an image that may be placed many times."""

    def __init__(
        self, name: str, box: tuple[int, int, int, int], body: "Content | Picture"
    ) -> None:
        self.name, self.box, self.body = name, box, body
        self.uses = 0

    @cached_property
    def inline(self) -> "Content | None":
        """Its operators, if repeating them costs less than the object that a PDF form takes."""
        if isinstance(self.body, Picture):
            return None
        length = sum(len(it) if isinstance(it, str) else _STEP_COST for it in self.body.steps)
        return self.body if (self.uses - 1) * length < _FORM_COST else None


class Content:
    """The operators of a page or a form, in millimetres. Any number of files may hold it."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.steps: list[str | Letters | Form] = []
        self.forms: dict[Form, None] = {}  # In order, for repeatable bytes.


class Painter:
    """Paints pages that share their forms."""

    def __init__(self) -> None:
        self._forms: dict[Drawing | Picture, Form] = {}

    def page(self, drawing: Drawing) -> Content:
        content, code = Content(drawing), list[str]()
        self._paint(drawing.shapes, content, code)
        content.steps.append(_joined(code))
        return content

    def _paint(self, shapes: Iterable[Shape], content: Content, code: list[str]) -> None:
        """`code` gathers plain operators, up to the next step that is a file's to write."""
        fill: Color | None = None
        pen: Pen | None = None
        for shape in shapes:
            if isinstance(shape, Text):
                if shape.color != fill:
                    code.append(f"{_rgb(fill := shape.color)} rg")
                _text(shape, content, code)
            elif isinstance(shape, (Use, Image)):
                self._place(shape, content, code)
            elif isinstance(shape, Group):
                clip = f"{_outline(shape.clip)}W n" if shape.clip else ""
                code.append(f"q {_matrix(shape)} {clip}")
                self._paint(shape.shapes, content, code)
                code.append("Q")
            else:
                if shape.fill and shape.fill != fill:
                    code.append(f"{_rgb(fill := shape.fill)} rg")
                if shape.pen and shape.pen != pen:
                    code.append(_pen(pen := shape.pen))
                code.append(_figure(shape))

    def _place(self, shape: Use | Image, content: Content, code: list[str]) -> None:
        thing = shape.drawing if isinstance(shape, Use) else shape.picture
        form = self._forms.get(thing) or self._new_form(thing)
        form.uses += 1
        content.forms[form] = None
        _within(_matrix(shape), form, content, code)

    def _new_form(self, thing: Drawing | Picture) -> Form:
        if isinstance(thing, Picture):
            form = Form(f"I{len(self._forms)}", (0, 0, 1, 1), thing)
        else:
            body = self.page(thing)
            # A form is clipped to its box, and a drawing may lean out of its stated size.
            reach = round(max(thing.width, thing.height)) + 10
            form = Form(f"D{len(self._forms)}", (-reach, -reach, 2 * reach, 2 * reach), body)
        return self._forms.setdefault(thing, form)


def _within(matrix: str, step: Letters | Form, content: Content, code: list[str]) -> None:
    code.append(f"q {matrix}")
    content.steps += (_joined(code), step)
    code[:] = ["Q"]


def _joined(code: list[str]) -> str:
    return "\n".join(code).replace(".000 ", " ")


def _text(shape: Text, content: Content, code: list[str]) -> None:
    x, size = text.left_edge(shape), round(shape.size, 2)
    runs = fonts.runs(shape.text, shape.font)
    for face, run in runs:
        matrix = f".352778 0 0 -.352778 {x:.3f} {shape.y:.3f} cm"
        _within(matrix, Letters(face, size, run), content, code)
        if runs[1:]:
            x += face.advance(run) * size * PT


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
    return _traced(path.ops, tuple(path.points))


@lru_cache(maxsize=500)
def _traced(ops: str, points: tuple[float, ...]) -> str:
    """Each side's tokens and cards have the same outlines."""
    return ops.translate(_STEPS) % points


def _matrix(shape: Group | Use | Image) -> str:
    if isinstance(shape, Image):  # It is a unit square, and its y runs upwards.
        foot = shape.y + shape.height
        return f"{shape.width:.3f} 0 0 {-shape.height:.3f} {shape.x:.3f} {foot:.3f} cm"
    if shape.scale == 1 and not shape.turn:
        return f"1 0 0 1 {shape.x:.3f} {shape.y:.3f} cm"
    return f"{_turned(shape.scale, shape.turn)} {shape.x:.3f} {shape.y:.3f} cm"


@lru_cache(maxsize=1000)
def _turned(scale: float, turn: float) -> str:
    return " ".join(f"{n:.6f}" for n in placing(0, 0, scale, turn)[:4])


@lru_cache(maxsize=1000)
def _rgb(color: Color) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in channels(color))


@lru_cache(maxsize=1000)
def _pen(pen: Pen) -> str:
    dash = " ".join(f"{length:.3f}" for length in pen.dash)
    return f"{_rgb(pen.color)} RG {pen.width:.3f} w {pen.round:d} J {pen.round:d} j [{dash}] 0 d"
