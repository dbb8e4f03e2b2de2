"""What a game offers to those who make its maps."""

from typing import Protocol, TypeVar

M = TypeVar("M", covariant=True)


class Design(Protocol[M]):
    """A game's design/api.py."""
