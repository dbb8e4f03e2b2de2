"""The starting funds of a new map, from playtests of 400 generated ones."""

from ptwgen.ptw.model.map import STARTING_FUNDS, Map


def starting_funds(board: Map) -> tuple[int, int]:
    """Red's and blue's, which depend on the room between the build lines.

    Red reaches the locations first, so blue usually needs more. On the smallest boards red's
    advance hands blue the first shot, which makes up for that.
    """
    room = (board.rows - board.red.build_rows - board.blue.build_rows) * board.columns
    extra = 0 if room < 32 else 10 if room < 72 else 20
    return STARTING_FUNDS, STARTING_FUNDS + extra
