"""How a game's position is shown in a terminal and in the app, and the shapes that pages get."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from ptwgen.core.cells import Cell
from ptwgen.core.sides import Side
from ptwgen.reading.questions import Scene
from ptwgen.views.corrections import Form
from ptwgen.views.deeds import Deeds

M = TypeVar("M", contravariant=True)
S = TypeVar("S", contravariant=True)
E = TypeVar("E", contravariant=True)

SKY = "sky"  # The name of the Sky among a picture's targets.


class Offer(Struct):
    """A button, and the command behind it. With `confirm`, the ruling is shown first."""

    label: str
    line: str
    confirm: bool = False
    command: Any = None  # The same as data. None if the referee gave only the line.


class Piece(Struct, omit_defaults=True):
    id: int
    side: Side
    unit: str
    cells: list[str]  # Where a tap finds it. A passenger has its carrier's.
    note: str
    idle: bool = False  # It has nothing left to do in this phase.
    box: tuple[float, float, float] | None = None  # Left, top and size, if the page draws it.
    damage: int = 0
    spent: float = 0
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
    # For an attack that several may join: who is in it, and who else could be.
    attackers: Sequence[int] = ()
    able: Sequence[int] = ()


class Options(Struct):
    hint: str
    marks: Sequence[Mark] = ()
    offers: Sequence[Offer] = ()
    # The lines that ask why not, for a tap on any other cell or enemy. The cell goes between.
    elsewhere: tuple[str, str] | None = None
    at_enemy: tuple[str, str] | None = None


class Target(Struct):
    """A square, a tile, the Sky, or a token that lies beside the map."""

    name: str
    label: str  # For screen readers.
    points: Sequence[tuple[float, float]]
    at: Cell | None = None  # As commands give it. None for what is not on the grid.
    vacant: bool = False  # It has no tile and no unit, so the page does not write its name on it.


class Area(Struct):
    """A location."""

    name: str
    value: int
    cells: list[str]


class Art(Struct):
    """The printed kit's artwork as SVG, with the places in it that can be tapped."""

    width: float
    height: float
    svg: str
    cells: list[Target]
    areas: Sequence[Area] = ()
    # Headings that the page sets at a size that can be read, each with the middle of its left end.
    captions: Sequence[tuple[str, float, float]] = ()


class Brush(Struct, omit_defaults=True):
    """Something to lay. A tap sends `command`, with its cell in a list under `key`."""

    label: str
    command: Any
    key: str
    svg: str = ""  # A terrain's picture.
    side: Side = ""  # Whose base it is.


class App(Protocol[M, S, E]):
    """A game's views/app.py: a position as data, and what each tap would mean."""

    def position(self, board: M, state: S, /) -> dict[str, Any]:
        """The game's own part of the view.

        Every game has `active`, `doing` (a sentence whose blank `side` the page fills), `clock`,
        `tokens` (Pieces), and `offers` and `buttons` (Offers). The page shows `funds`, `phases`,
        `shop`, `aside`, `fight` and `unready` (what a new table still lacks) where it finds them.
        """

    def pieces(self, board: M, state: S, /) -> list[Piece]: ...

    def options(self, board: M, state: S, tokens: Sequence[int], unit: str | None, /) -> Options:
        """For the chosen tokens, or a unit to be placed, or neither."""

    def corrections(self, board: M, state: S, token: int | None, /) -> Form: ...

    def touched(self, events: Iterable[E], /) -> list[str]:
        """The cells where these events took place."""

    def added(self, events: Iterable[E], /) -> list[int]:
        """The ids of the tokens that these events bring into the game."""

    def deeds(self, board: M, before: S, events: Sequence[E], /) -> Deeds:
        """What one command did."""

    def art_key(self, state: S, /) -> object:
        """All that `game_art` depends on."""


class Pictures(Protocol[M, S]):
    """A game's views/pictures.py. It measures text, and so loads the font reader."""

    def map_art(self, board: M, /) -> Art:
        """The bare board."""

    def whole_grid(self, board: M, /) -> Art:
        """For the painter: the bare board, with the Sky and a target for each gap in its grid."""

    def swatch(self, board: M, letter: str, /) -> str:
        """One cell of this terrain, as SVG."""

    def game_art(self, board: M, state: S, /) -> Art:
        """The position, less any Piece that has a `box`."""

    def table_art(self, board: M, state: S, /) -> Art:
        """The position, with a target for each empty place in and round it."""

    def brushes(self, board: M, /) -> list[Brush]:
        """What can be laid on the table during a game. It may be nothing."""

    def faces(self, board: M, /) -> dict[Side, dict[str, str]]:
        """A token of each kind as SVG, by side and unit name."""

    def unit_facts(self, board: M, unit: str, /) -> dict[str, Any]:
        """`stats` by label, and `hexes`: how many cells a player names to place it."""

    def map_facts(self, board: M, /) -> dict[str, Any]:
        """What only this game's maps have, such as locations."""


class Terminal(Protocol[M, S]):
    """A game's views/terminal.py."""

    def draw(self, board: M, state: S | None = None, /) -> list[str]:
        """The map, or a position on it, as lines for a terminal."""

    def draw_scene(self, board: M, scene: Scene, /) -> list[str]:
        """The board as a one-line ruling supposes it."""
