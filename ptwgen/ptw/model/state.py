"""A PTW game at one moment. States are shared, so nothing in one is ever changed in place."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from ptwgen.core.cells import relettered
from ptwgen.core.messages import join, named
from ptwgen.core.sides import Side
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.terrain import WASTELAND, Cost, exact

# The Funds phase needs no decision, so a game never rests in it.
Phase = Literal["mobilize", "move", "attack", "second-move"]
PHASES: tuple[Phase, ...] = ("mobilize", "move", "attack", "second-move")


class Token(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    side: Side
    unit: str
    squares: tuple[Square, ...]  # In reading order. A passenger has none.
    aboard: int | None = None  # Its carrier's id.
    # The rest lasts for one turn.
    damage: int = 0
    spent: Cost = 0  # Movement used.
    attacked: bool = False
    fired_back: bool = False
    began: Square | None = None  # Where it began this phase, if it has moved since.

    @property
    def square(self) -> Square:
        return self.squares[0]

    @property
    def tag(self) -> str:
        """Its id as players type it, which no square or number can be mistaken for."""
        return f"#{self.id}"

    def __str__(self) -> str:
        """A token with id 0 is only supposed, as in a one-line ruling."""
        return join([named(self.unit), self.tag]) if self.id else named(self.unit)


class Shot(Struct, frozen=True):
    """Return fire that has just landed, and that the attacker may still give to another token."""

    damage: int  # Before the cover of whichever token takes it.
    by: Side
    exposed: tuple[int, ...]
    before: tuple[Token, ...]  # The token that was hit, then its passengers, as they were.
    damages: tuple[int, ...] = ()  # These two are as in the event.
    first: bool = False


class State(Struct, frozen=True, dict=True):
    funds: dict[Side, int]
    base_damage: dict[Side, int]  # What that side's own base has taken.
    control: dict[str, Side | None]  # By location name.
    reserves: dict[Side, tuple[str, ...]]  # Unit names.
    tokens: dict[int, Token]
    active: Side
    round: int = 1
    phase: Phase = "mobilize"
    winner: Side | None = None  # For a team, its first side.
    flipped: tuple[Square, ...] = ()  # Tunnel squares that are now wasteland.
    turn: int = 0  # Turns begun. Unlike the round it cannot be edited, so it keys the dice.
    last_id: int = 0
    shot: Shot | None = None
    out: tuple[Side, ...] = ()  # In the order in which they went.
    held: dict[Side, dict[int, int]] = {}  # Funds phases running, by the index of a hold goal.

    @cached_property
    def ids_on(self) -> dict[Square, tuple[int, ...]]:
        """The tokens on each square that has any, by rising id."""
        found: dict[Square, tuple[int, ...]] = {}
        for id in sorted(self.tokens):
            for square in self.tokens[id].squares:
                found[square] = (*found.get(square, ()), id)
        return found

    def on(self, square: Square) -> list[Token]:
        return [self.tokens[id] for id in self.ids_on.get(square, ())]

    def on_any(self, squares: Iterable[Square]) -> list[Token]:
        """The tokens that cover any of these squares, each once."""
        return list({token.id: token for square in squares for token in self.on(square)}.values())

    def army(self, side: Side) -> list[Token]:
        """This side's tokens on the board, which leaves out passengers."""
        return [token for token in self.tokens.values() if token.side == side and token.squares]

    def passengers(self, carrier: Token) -> list[Token]:
        return [token for token in self.tokens.values() if token.aboard == carrier.id]


def blank(board: Map) -> State:
    """A game before anything has happened in it."""
    return State(
        funds=dict.fromkeys(board.turn_order, 0),
        base_damage=dict.fromkeys(board.turn_order, 0),
        control={location.name: None for location in board.locations},
        reserves=dict.fromkeys(board.turn_order, ()),
        tokens={},
        active=board.turn_order[0],
    )


def movement_left(board: Map, token: Token) -> Cost:
    return exact(max(0, board.unit[token.unit].movement - token.spent))


def is_tunnel(board: Map, state: State, square: Square) -> bool:
    return board.terrain.get(square) == "tunnel" and square not in state.flipped


def grid(board: Map, state: State) -> list[str]:
    """The map's rows of letters as they are now, with flipped tunnels as wasteland."""
    return relettered(board.grid, state.flipped, WASTELAND)
