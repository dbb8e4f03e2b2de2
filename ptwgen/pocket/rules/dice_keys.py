"""The key of each die in a game on hexes. Players never see these.

A die depends only on the game's seed and its key, and saves record their rolls by key. So every
spelling here is frozen: a change would alter the dice of seeded games and of undone rolls.
"""

from ptwgen.pocket.model.hexes import Hexes, joined
from ptwgen.pocket.model.state import Fight, Fighter, Pool

# For the one-line rulings, which have no turn and no token.
HAZARD = "the hazard"
LANDING = "the landing"
RANDOM_MOVE = "the random move"


def open_die(number: int) -> str:
    """A "?" among the dice of a one-line assault."""
    return f"die {number}"


def landing(turn: int, token: int) -> str:
    return f"turn {turn}: #{token} lands"


def random_move(turn: int, token: int) -> str:
    return f"turn {turn}: #{token} drifts"


def random_die(move: str, attempt: int, number: int) -> str:
    return f"{move}, try {attempt}, die {number}"


def tunnels(turn: int, token: int) -> str:
    return f"turn {turn}: #{token} tunnels"


def hazard(turn: int, token: int, to: Hexes) -> str:
    return f"turn {turn}: #{token} enters {joined(to)}"


def throw(turn: int, fight: Fight, fighter: Fighter, pool: Pool, number: int) -> str:
    return f"{_fighter(turn, fight, fighter)} {pool} {number}"


def reroll(turn: int, fight: Fight, fighter: Fighter) -> str:
    """It leaves out which die it is, so that an undo cannot shop around for a better roll."""
    return f"{_fighter(turn, fight, fighter)} re-roll with {fighter.rerolls} left"


def _fighter(turn: int, fight: Fight, fighter: Fighter) -> str:
    return f"turn {turn}: #{fight.attacker.token} v #{fight.defender.token}, {fighter.side}"
