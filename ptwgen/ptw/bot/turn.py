"""What the computer has in front of it while it plays one turn."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from ptwgen.ptw.bot.atlas import Atlas
from ptwgen.ptw.state import State, Token
from ptwgen.sides import enemy


class Style(Struct, frozen=True):
    """How the computer weighs things. Every score is in funds. The numbers come from self-play."""

    caution: float = 0.3  # The share of a likely loss that it fears.
    haste: float = 0.22  # The share of a token's price that it would give to arrive a turn sooner.
    grip: float = 2.0  # The turns of income that taking a location is worth.
    siege: float = 3.0  # What one point of damage to the base is worth.
    margin: float = 1.3  # The force that it sends, for each 1 of the enemy's.
    zeal: float = 1.4  # What an enemy token is worth, for each 1 of its price.
    march: float = 0.5
    curve: float = 1
    pool: float = 2
    wary: float = 40
    company: float = 1.0
    spare: float = 0.4
    outset: float = 1.5
    heads: float = 2.4
    numbers: float = 0.3
    speed: float = 0.15
    reach: float = 0.09
    quotas: Mapping[str, float] | None = None  # Set shares of its army, for testing prices.


class Turn:
    """Whoever carries out a command puts the new `state` here before asking for the next."""

    def __init__(self, atlas: Atlas, state: State, seed: int) -> None:
        self.atlas = atlas
        self.arms = atlas.arms
        self.board = atlas.board
        self.state = state
        self.seed = seed
        self.side = state.active
        self.foe = enemy(state.active)
        self.style = Style()
        # Ties go by chance. Reading order would favour one end of the board.
        self.random = Random(seed * 100_003 + state.turn).random

    def worth(self, token: Token) -> int:
        """Its price, with its passengers'."""
        price = self.arms.price
        if not self.board.unit[token.unit].carries:
            return price[token.unit]
        return price[token.unit] + sum(price[it.unit] for it in self.state.passengers(token))

    def bounty(self, token: Token) -> float:
        """What destroying this enemy is worth: more if it holds a location or besieges the base."""
        location = self.atlas.holds(token.unit).get(token.square)
        bounty = self.style.zeal * self.worth(token) + (location.value / 3 if location else 0)
        base, radius = self.board.camp(self.side).base, self.arms.range(token.unit, None)
        if token.square in self.atlas.ring(token.unit, (base,), radius):
            bounty += 2 * self.style.siege * self.arms.fire[token.unit]
        return bounty

    def siege(self) -> float:
        """What a point of damage to the enemy base is worth, which grows as the base weakens."""
        done = self.state.base_damage[self.foe] / self.board.house_rules.base_health
        return self.style.siege * (1 + 2 * done)
