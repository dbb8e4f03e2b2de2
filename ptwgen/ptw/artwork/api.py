"""What this game draws for the kit: see `printing.interface.Artwork`."""

from ptwgen.ptw.artwork import supply
from ptwgen.ptw.model.map import Map


def tokens_printed(board: Map) -> dict[tuple[str, str], int]:
    wanted = supply.wanted(board)
    return {(side, it.name): wanted[it.name] for side in board.camps for it in board.army(side)}
