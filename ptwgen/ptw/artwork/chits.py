"""The sizes of tokens and markers."""

from ptwgen.ptw.model.units import Size


def chit_width(size: Size, square: float) -> float:
    """A little under its share of the board, so that a rough cut still fits between the lines."""
    clearance = square / 15
    medium = square - clearance
    return {"small": medium / 2, "medium": medium, "large": medium + square}[size]
