"""What both kinds of game tell the page about their tokens, and about what a tap would do."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ptwgen.core.sides import Side
from ptwgen.table.answers import Offer


class Piece(Struct, omit_defaults=True):
    id: int
    side: Side
    unit: str
    cells: list[str]  # Where a tap finds it. A passenger has its carrier's.
    note: str
    idle: bool = False  # It has nothing left to do in this phase.
    box: tuple[float, float, float] | None = None  # Left, top and size, if the page draws it.
    damage: int = 0
    spent: int = 0
    attacked: bool = False
    aboard: int | None = None
    riders: int = 0
    zone: str = "map"  # A hex unit may also be in the Sky, in reserves or lost.


class Mark(Struct, omit_defaults=True):
    """Something to be done by tapping any of `cells`."""

    kind: Literal["go", "attack"]
    cells: Sequence[str]
    offer: Offer
    tag: str = ""  # Its cost or its odds.
    covers: Sequence[str] = ()  # The cells to outline while it awaits a yes.
    # For a PTW attack, whose line ends in "with": who is in it, and who else could be.
    attackers: Sequence[int] = ()
    able: Sequence[int] = ()


class Options(Struct):
    hint: str
    marks: Sequence[Mark] = ()
    offers: Sequence[Offer] = ()
    # The lines that ask why not, for a tap on any other cell or enemy. The cell goes between.
    elsewhere: tuple[str, str] | None = None
    at_enemy: tuple[str, str] | None = None
