"""The starting funds of a new map."""

from ptwgen.ptw.map import STARTING_FUNDS, Map


def starting_funds(board: Map) -> tuple[int, int]:
    """Red's and blue's. Blue gets more, to make up for moving second."""
    return STARTING_FUNDS, STARTING_FUNDS + 10
