"""What a kit is made of, and the choices that shape it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ptwgen.printing.sheets import Page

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


def print_step(paper: str) -> tuple[str, str]:
    return "Print", (
        f"Print on {paper}, one side only, at 100% or Actual size, never Fit to page. "
        "Check the ruler below. Thin card is best for the pieces."
    )


def board_step(sheets: int) -> tuple[str, str]:
    if sheets == 1:
        return (
            "Trim",
            "The board is one piece. Trim it on the corner marks, or play on it as it is.",
        )
    return "Join", (
        "Trim each board sheet on its corner marks, leaving the tabs on. "
        "Glue each tab under the sheet that it names, lining up the grid."
    )
