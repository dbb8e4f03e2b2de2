"""What a game offers to those who make its maps."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from ptwgen.core.cells import Cell
from ptwgen.design.map_warning import MapWarning
from ptwgen.design.recipe import Recipe

M = TypeVar("M", contravariant=True)


class Sizes(NamedTuple):
    """Of a new map, each as columns and rows."""

    usual: tuple[int, int]
    least: tuple[int, int]
    square: bool = False  # Whether only a square board is fair.


class Design(Protocol[M]):
    """A game's design/api.py."""

    SIZES: Mapping[int, Sizes]  # By the number of sides.
    NOTES: Mapping[str, str]  # The comment that a new file has above each key.
    GAP: str  # The grid's letter for no cell, if it has one.
    COLUMN_STEP: int  # The fewest columns by which a map can shift and keep its shape.

    def draft(self, recipe: Recipe, random: Random, /) -> dict[str, Any]:
        """One attempt, as the keys of a map file. It may raise CannotFit, or earn a warning."""

    def warnings(self, board: M, /) -> list[MapWarning]: ...

    def token_warnings(self, board: M, /) -> list[MapWarning]:
        """Those of the warnings that say a kit would lack tokens."""

    def contents(self, board: M, /) -> list[str]:
        """Counts of what this game's maps have beyond units, such as "3 locations"."""

    def start_notes(self, board: M, /) -> list[str]:
        """Lines on what each side starts with that the drawn board does not show."""

    def place_word(self, board: M, unit: str, cells: Sequence[Cell], /) -> str:
        """Where a line of `setup` says that a unit is, if it is put on or about these cells."""

    def covered_by(self, board: M, unit: str, cells: Sequence[Cell], /) -> Sequence[Cell]:
        """The cells under a unit that is put on or about these."""

    def twin_of(self, cell: Cell, columns: int, rows: int, mirrored: bool, /) -> Cell:
        """The same place, as seen from the other end. It may lie off the grid."""
