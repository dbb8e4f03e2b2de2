"""What artwork is made of: plain data in millimetres, from the top left, with y downwards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from ptwgen.core.art import Picture

Color = str  # "#rrggbb"
Point = tuple[float, float]
Font = Literal["regular", "bold", "italic", "bold-italic", "title"]
Anchor = Literal["start", "middle", "end"]

PT = 25.4 / 72  # Millimetres in a point. Only type is sized in points.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)


class Pen(Struct, frozen=True):
    color: Color
    width: float = 0.25
    dash: tuple[float, ...] = ()
    round: bool = True  # Round ends and corners, or else flat and sharp ones.


class Rect(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    fill: Color | None = None
    pen: Pen | None = None
    radius: float = 0


class Circle(Struct, frozen=True):
    x: float
    y: float
    radius: float
    fill: Color | None = None
    pen: Pen | None = None


class Path(Struct, frozen=True):
    """Lines and curves. The functions in `paths` make these."""

    ops: str  # A letter a step, as in SVG: M and L take two of the numbers, C six, and Z none.
    points: tuple[float, ...]
    fill: Color | None = None
    pen: Pen | None = None
    even_odd: bool = False


class Text(Struct, frozen=True):
    """One line, with its baseline at y."""

    x: float
    y: float
    text: str
    size: float
    color: Color
    font: Font = "regular"
    anchor: Anchor = "start"


class Image(Struct, frozen=True):
    """A PNG or JPEG that fills its box. `pictures.picture` makes these, in proportion."""

    x: float
    y: float
    width: float
    height: float
    picture: Picture


class Group(Struct, frozen=True):
    """Shapes that are clipped, then scaled and turned clockwise about their origin, then moved."""

    shapes: "Sequence[Shape]"
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    clip: Rect | Path | None = None


class Drawing(Struct, frozen=True, eq=False):
    """A finished picture. It equals only itself, and a file holds it once however often used."""

    width: float
    height: float
    shapes: "Sequence[Shape]"
    bleed: float = 0  # As a page or a file, it is this much larger all round, to be trimmed off.

    def plus(self, *shapes: "Shape") -> "Drawing":
        """A copy with these shapes on top."""
        return Drawing(self.width, self.height, [*self.shapes, *shapes], self.bleed)


class Use(Struct, frozen=True):
    """A copy of a drawing, placed as a group is."""

    drawing: Drawing
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0


Shape = Rect | Circle | Path | Text | Image | Group | Use
