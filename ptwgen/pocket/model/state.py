"""All that changes during a skirmish."""

from typing import Literal

from msgspec import Struct

from ptwgen.core.sides import Side
from ptwgen.pocket.model.hexes import Hexes
from ptwgen.pocket.model.map import Tile

Zone = Literal["map", "sky", "reserves", "lost"]
Pool = Literal["offense", "defense"]
POOLS: tuple[Pool, Pool] = ("offense", "defense")


class Token(Struct, frozen=True):
    id: int
    side: Side
    unit: str
    place: Zone
    hexes: Hexes = ()  # Empty unless it is on the map.

    @property
    def tag(self) -> str:
        """The id as it is typed. The sign keeps it from being read as a tile or a die."""
        return f"#{self.id}"


class Hand(Struct, frozen=True):
    """The dice that one unit shows, each pool from high to low."""

    offense: tuple[int, ...] = ()
    defense: tuple[int, ...] = ()

    def pool(self, pool: Pool) -> tuple[int, ...]:
        return self.offense if pool == "offense" else self.defense

    def rerolled(self, pool: Pool, old: int, new: int) -> "Hand":
        dice = list(self.pool(pool))
        dice[dice.index(old)] = new
        ranked = tuple(sorted(dice, reverse=True))
        return Hand(ranked, self.defense) if pool == "offense" else Hand(self.offense, ranked)


class Fighter(Struct, frozen=True):
    """One unit's part in a fight: how many dice it throws, and the re-rolls it has left."""

    token: int
    side: Side
    offense: int
    defense: int
    rerolls: int
    hand: Hand = Hand()


class Fight(Struct, frozen=True):
    attacker: Fighter
    defender: Fighter
    chooser: Side | None = None  # Who may re-roll now. None until the dice are thrown.
    passed: bool = False  # Whether the last choice was a pass.

    def sides(self, side: Side) -> tuple[Fighter, Fighter]:
        """This side's fighter, then its opponent."""
        first = self.attacker.side == side
        return (self.attacker, self.defender) if first else (self.defender, self.attacker)


class Assault(Struct, frozen=True):
    """An assault under way: one fight, or several if a Mega Unit's step met several enemies."""

    attacker: int
    targets: tuple[int, ...]  # Those still to be fought, the present one included.
    advance: Hexes  # Where the attacker goes if it clears the way. Empty if it stays.
    ordered: int = 0  # How many of the targets, from the first, the defender has put in order.
    fight: Fight | None = None  # None while the defender's order is awaited.


class State(Struct, frozen=True):
    tokens: tuple[Token, ...] = ()
    flipped: tuple[Tile, ...] = ()  # Tunnels that are now wasteland.
    active: Side = "red"
    turn: int = 1
    assault: Assault | None = None
    over: bool = False
    winner: Side | None = None  # None in a game that is over means a draw.
