"""What the computer has in front of it while it plays one turn.

Every score in this package is in funds. The weights were tuned by self-play.
"""

from random import Random

from ptwgen.core.sides import enemy
from ptwgen.ptw.bot.atlas import Atlas
from ptwgen.ptw.model.state import State, Token

_ZEAL = 1.4  # What an enemy token is worth, for each 1 of its price.
_SIEGE = 3.0  # What a point of damage to an unharmed base is worth.
_PATIENCE = 12  # Rounds.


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
        self.own_base = (self.board.camp(self.side).base,)  # As squares, like a token's.
        self.enemy_base = (self.board.camp(self.foe).base,)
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
        bounty = _ZEAL * self.worth(token) + (location.value / 3 if location else 0)
        radius = self.arms.range(token.unit, None)
        if token.square in self.atlas.ring(token.unit, self.own_base, radius):
            bounty += 2 * _SIEGE * self.arms.fire[token.unit]
        return bounty

    def impatience(self) -> float:
        """From 1, rising once the armies have had time to meet, so that no stand-off lasts."""
        return 1 + max(0, self.state.round - self.board.rows / 2) / _PATIENCE

    def damage_to_win(self) -> int:
        return self.board.house_rules.base_health - self.state.base_damage[self.foe]

    def scent(self) -> float:
        """How keen it is on the enemy base: from 1 when that is unharmed, to 3 as it falls."""
        return 1 + 2 * self.state.base_damage[self.foe] / self.board.house_rules.base_health

    def siege(self) -> float:
        """What a point of damage to the enemy base is worth."""
        return _SIEGE * self.scent()
