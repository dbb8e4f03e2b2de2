"""What a game draws for the kit."""

from typing import Protocol, TypeVar

M = TypeVar("M", contravariant=True)
S = TypeVar("S", covariant=True)
E = TypeVar("E", covariant=True)


class Artwork(Protocol[M, S, E]):
    """A game's artwork/api.py."""

    def tokens_printed(self, board: M, /) -> dict[tuple[str, str], int]:
        """By side and unit name."""
