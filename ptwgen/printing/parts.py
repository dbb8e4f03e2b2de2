"""What a kit is made of, and the choices that shape it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ptwgen.printing.drawing.shapes import Point
from ptwgen.printing.pieces import Piece
from ptwgen.printing.sheets.page import Page

CELL = 30


class Options(NamedTuple):
    paper: str = "a4"
    theme: str = "color"  # A bundled name or a path.
    square: float = CELL  # Millimetres across a square, or across a hex tile's flats.
    poster: bool = False
    locations: bool = True
    standees: bool = False
    fonts: tuple[Path, ...] = ()
    starter: bool = False
    duplex: bool = False
    bleed: float = 0  # Millimetres.
    back_offset: Point = (0, 0)  # Millimetres to the right and down, as a back is seen.
    dpi: float = 150
    link: str = ""  # The address of this map's referee.


class Part(Struct, frozen=True):
    """One file of a kit. It has whole pages, or else pieces to be laid out on sheets."""

    name: str  # Of its file.
    title: str
    detail: str  # For the cover's list.
    pages: Callable[[], list[Page]] = list
    pieces: Callable[[], list[Piece]] = list
    # What may stand in for its one sheet of pieces, if that saves the whole kit a sheet.
    fewer: Callable[[], list[Piece]] | None = None
    note: str = ""  # How to cut the pieces out.
    # For pages that are slow on a big map: sets just the user's words, to see whether they fit.
    proof: Callable[[], object] | None = None
