"""The computer playing typed lines, one at a time, as it does in a tracked game."""

from ptwgen.ptw.bot import next_command


def play_turn(table, seed=0, most=500):
    """Its lines until the turn or the game ends. A refused line raises."""
    lines, turn = [], table.state.turn
    while table.state.turn == turn and not table.state.winner:
        lines.append(next_command(table.board, table.state, seed))
        table.do(lines[-1])
        assert len(lines) < most, lines[-10:]
    return lines
