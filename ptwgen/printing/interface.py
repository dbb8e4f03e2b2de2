"""What a game draws for the kit."""

from typing import Protocol, TypeVar

M = TypeVar("M", covariant=True)
S = TypeVar("S", covariant=True)
E = TypeVar("E", covariant=True)


class Artwork(Protocol[M, S, E]):
    """A game's artwork/api.py."""
