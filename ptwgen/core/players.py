"""The computer players."""

from typing import Protocol, TypeVar

M = TypeVar("M", covariant=True)
S = TypeVar("S", covariant=True)
C = TypeVar("C", covariant=True)


class Players(Protocol[M, S, C]):
    """A game's bot/api.py."""
