"""What a game is played with. Sheets and exports are all layouts of pieces."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.files.maps.unit_sets import MAX_TOKENS
from ptwgen.printing import text
from ptwgen.printing.art.looks import Look
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.paths import as_path
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Path, Pen, Point, Rect, Shape, Use
from ptwgen.printing.theme import Theme

Kind = Literal["card", "token", "marker", "overlay", "tile", "board"]
# A starter kit has only the essential pieces. Spare ones are printed where paper is left over.
Need = Literal["essential", "optional", "spare"]


class Piece(NamedTuple):
    name: str
    kind: Kind
    face: Drawing
    count: int = 1  # type: ignore[assignment]
    side: Side | None = None
    back: Drawing | None = None  # As seen when the piece is turned over from left to right.
    outline: Path | None = None  # Where it is cut, if not round the face's box.
    ground: Color = WHITE  # The face's colour at its edge, which runs on into a bleed.
    back_ground: Color = WHITE
    need: Need = "essential"
    keep_whole: tuple[Box, ...] = ()  # What a seam should miss, if it takes several sheets.
    cells: tuple[tuple[Point, ...], ...] = ()  # The corners of each, if it covers several hexes.
    label: str = ""  # What players call it, unless `name` is one from the map.

    @property
    def width(self) -> float:
        return self.face.width

    @property
    def height(self) -> float:
        return self.face.height

    @property
    def cut(self) -> Path:
        return self.outline or as_path(Rect(0, 0, self.width, self.height))

    def rim(self, bleed: float, back: bool = False) -> Shape:
        """Its ground, reaching this far past the cut."""
        color = self.back_ground if back else self.ground
        if self.outline:
            return structs.replace(self.outline, fill=color, pen=Pen(color, 2 * bleed))
        return Rect(*Box(0, 0, self.width, self.height).inset(-bleed), color)

    def bled(self, bleed: float, back: bool = False) -> Drawing:
        """The face or the back on its rim. The size and origin are still those of the cut."""
        shown = self.back if back and self.back else self.face
        if not bleed:
            return shown
        return Drawing(self.width, self.height, [self.rim(bleed, back), Use(shown)])


class Placed(NamedTuple):
    """One copy of the piece of this name and side, with the centre of its face at a point."""

    name: str
    side: Side | None
    at: Point
    turn: float = 0  # Degrees, clockwise.


class Tally(NamedTuple):
    """A number that a side keeps on its scoresheet, as it is at the start."""

    side: Side
    label: str
    start: int


class Tabletop(Struct, frozen=True):
    """The board in one piece, and the start of a game. Points are from the board's top left."""

    board: Piece
    cells: Mapping[Cell, Point]
    set_up: Sequence[Placed]  # From the bottom up. What lies beside the board is outside its box.
    counters: Sequence[Tally] = ()


def area_of(pieces: Iterable[Piece]) -> float:
    """Of every copy, in square millimetres."""
    return sum(piece.width * piece.height * piece.count for piece in pieces)


def merged(pieces: Iterable[Piece]) -> list[Piece]:
    """Each different piece once, with its counts added up."""
    found: dict[tuple[object, ...], Piece] = {}
    for piece in pieces:
        key = piece.face, piece.back
        first = found.get(key)
        found[key] = first._replace(count=first.count + piece.count) if first else piece
    return list(found.values())


def name_slip(name: str, look: Look, height: float, theme: Theme) -> Piece:
    """The full name of a unit whose tokens have room only for its initials."""
    box = Box(0, 0, 70, max(12, height))
    words = box.inset(1.5, 1)._replace(x=14, width=box.width - 15.5)
    shapes: list[Shape] = [
        text.centred(f"{look.initials} =", 7, box.height / 2, 9, theme.ink),
        *text.fit(named(name), words, 9, theme.ink, anchor="start"),
    ]
    face, label = Drawing(box.width, box.height, shapes), _("{unit} name slip", unit=named(name))
    return Piece(f"{name} name slip", "marker", face, label=label)


def check_token_total(total: int) -> None:
    """The unit reader knows only each `count`; this total has the kit's own counts in it too."""
    if total > MAX_TOKENS:
        raise InputError(
            f"this kit would have {total:,} tokens, and the limit is {MAX_TOKENS:,}; "
            "give the units a lower count"
        )
