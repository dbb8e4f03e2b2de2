"""What a kit is made of, and the choices that shape it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ptwgen.core.words import counted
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


class Part(NamedTuple):
    name: str  # Of its file.
    title: str
    detail: str  # For the cover's list.
    pages: Callable[[], list[Page]]
    # For a part that is slow on a big map: sets just the user's words, to see whether they fit.
    proof: Callable[[], object] | None = None


def cards_part(count: int, pages: Callable[[], list[Page]], sets: int = 1) -> Part:
    detail = counted(count, "card") + " for each player" * (sets > 1)
    return Part("cards", "Unit cards", detail, pages)


def rules_part(pages: Callable[[], list[Page]]) -> Part:
    return Part("rules", "Rules", "The rulebook, and a one-page reference", pages)
