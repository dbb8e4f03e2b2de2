"""How a game's position is shown in a terminal and in the app."""

from typing import Protocol, TypeVar

M = TypeVar("M", covariant=True)
S = TypeVar("S", covariant=True)
E = TypeVar("E", covariant=True)


class Views(Protocol[M, S, E]):
    """A game's views/api.py."""
