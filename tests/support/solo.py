"""The computer playing typed lines, as it does in a tracked game."""

from ptwgen.ptw.bot import api
from ptwgen.ptw.language.spelling import spell


def next_lines(board, state, seed=0, level="normal"):
    return [spell(command) for command in api.computer(level)(board, state, seed)]


def play_turn(table, seed=0, level="normal", one_at_a_time=False, most=500):
    """Its lines until the turn or the game ends. A refused line raises."""
    lines, turn = [], table.state.turn
    while table.state.turn == turn and not table.state.winner:
        planned = next_lines(table.board, table.state, seed, level)
        for line in planned[:1] if one_at_a_time else planned:
            if table.state.turn == turn and not table.state.winner:
                lines.append(line)
                table.do(line)
        assert len(lines) < most, lines[-10:]
    return lines
