"""Mega Units and tunnels. A failed roll can end the turn, so the computer digs last of all."""

from ptwgen.ptw.bot.atlas import Field
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.state import Token
from ptwgen.ptw.rules.routes import route, tunnels_entered
from ptwgen.ptw.rules.tunnels import tunnels_on

_ROUT = 0.6  # A token sent to reserves comes back free, but has the whole way to walk again.
_PER_ROLL = 0.6  # Better than the odds of one roll: a square that flips stays flipped.


def must_dig(turn: Turn, token: Token, square: Square) -> bool:
    way = turn.board.unit[token.unit].digs and route(turn.board, turn.state, token, square)
    return bool(way and tunnels_on(turn.board, turn.state, token, way.path))


def allow_for_rolls(turn: Turn, token: Token, standings: Field) -> None:
    """Add the enemies that a square's tunnels would send home, and discount it for the rolls."""
    board, state, here = turn.board, turn.state, standings[token.square]
    for square, standing in standings.items():
        tunnels = tunnels_entered(board, state, board.unit[token.unit], token.square, square)
        caught = [
            other
            for tunnel in tunnels
            for other in state.on(tunnel)
            if other.side == turn.foe and not board.unit[other.unit].flies
        ]
        gain = standing - here + _ROUT * sum(map(turn.bounty, caught))
        standings[square] = here + gain * _PER_ROLL ** len(tunnels)
