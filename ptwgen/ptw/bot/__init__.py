"""The computer player. It only chooses commands: the referee judges each like anyone else's."""

from ptwgen.ptw.bot.atlas import atlas_of
from ptwgen.ptw.bot.player import Computer
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.language.spelling import spell
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State


def next_command(board: Map, state: State, seed: int = 0) -> str:
    """A line for the side whose turn it is, in any game that is not over.

    Each line spends funds, reserves, movement or an attack, or ends a phase, so a turn always ends.
    """
    return spell(next(Computer().commands(Turn(atlas_of(board), state, seed))))
