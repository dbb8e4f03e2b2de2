"""What a game draws for the kit."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from ptwgen.core.sides import Side
from ptwgen.printing.art.looks import Look
from ptwgen.printing.components.cover import Cover
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.parts import Options, Part
from ptwgen.printing.pieces import Tabletop
from ptwgen.printing.rulebook.binding import Rulebook
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme

M = TypeVar("M", contravariant=True)
S = TypeVar("S", contravariant=True)
E = TypeVar("E", contravariant=True)


class Artwork(Protocol[M, S, E]):
    """A game's artwork/api.py. Each theme that it is given has been through `Theme.for_map`."""

    def parts(self, board: M, setup: PageSetup, options: Options, /) -> list[Part]:
        """The kit in order, up to its rulebook. Nothing is drawn yet."""

    def cover(self, board: M, theme: Theme, options: Options, /) -> Cover: ...

    def tabletop(self, board: M, theme: Theme, options: Options, /) -> Tabletop: ...

    def rulebook(self, board: M, setup: PageSetup, options: Options, /) -> Rulebook: ...

    def unit_card(self, unit: Any, look: Look, theme: Theme, /) -> Drawing: ...

    def tokens_printed(self, board: M, /) -> Mapping[tuple[Side, str], int]:
        """By side and unit name."""

    def own_texts(self, board: M, /) -> Sequence[str]:
        """The designer's words in the keys that only this game has."""

    def position(self, board: M, state: S, theme: Theme, /) -> Drawing:
        """A picture of a game as it stands."""

    def score_pages(
        self, board: M, setup: PageSetup, state: S, events: Sequence[E], /
    ) -> list[Page]:
        """The scoresheet, filled in from the game so far."""
