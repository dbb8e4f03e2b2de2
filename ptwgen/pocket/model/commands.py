"""What a player can ask for, with every name resolved. Whether it is legal is judged later."""

from msgspec import Struct

from ptwgen.pocket.model.hexes import Hexes
from ptwgen.pocket.model.state import Hand, Pool, Token

Rolls = tuple[int, ...] | None  # Real dice, or None to let the referee roll.


class Move(Struct, frozen=True):
    """A step, a hop, a slide or a landing; with no hexes, a flight to the Sky."""

    token: Token
    to: Hexes
    rolls: Rolls = None


class Deploy(Struct, frozen=True):
    token: Token
    to: Hexes
    rolls: Rolls = None


class Charge(Struct, frozen=True):
    """A close assault on the map: a step into enemies."""

    token: Token
    to: Hexes
    named: Token | None = None  # The enemy that the player pointed at.
    rolls: Rolls = None


class Aim(Struct, frozen=True):
    """An assault without a step: a shot, or a fight between two units in the Sky."""

    token: Token
    target: Token
    rolls: Rolls = None


class Order(Struct, frozen=True):
    targets: tuple[Token, ...]


class Throw(Struct, frozen=True):
    """The attacker's and the defender's real dice, or None to let the referee roll."""

    hands: tuple[Hand, Hand] | None = None


class Reroll(Struct, frozen=True):
    pool: Pool
    face: int
    rolls: Rolls = None


class Pass(Struct, frozen=True):
    pass


class Edit(Struct, frozen=True):
    words: tuple[str, ...]


TurnAction = Move | Deploy | Charge | Aim
AssaultStep = Order | Throw | Reroll | Pass
Command = TurnAction | AssaultStep | Edit
