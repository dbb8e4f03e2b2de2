"""The sides of a game."""

from typing import Final

from msgspec import Struct

from ptwgen.core.cells import Cell

Side = str  # A side's name in lower case, with hyphens for spaces, as in commands and JSON.

RED_AND_BLUE: Final = ("red", "blue")  # The sides of a map that names none of its own.
MAX_SIDES = 4


def side_id(name: str) -> Side:
    return "-".join(name.lower().split())


class BaseCamp(Struct, frozen=True, omit_defaults=True):
    """What a map says of one side, in either game."""

    name: str  # As it stands in the middle of a sentence: "red", "Nordmark".
    base: Cell
    color: str | None = None  # "#rrggbb". With None, the theme picks.
    team: str = ""
    units: tuple[str, ...] = ()  # Only the sides that list a unit may field it.

    @property
    def id(self) -> Side:
        return side_id(self.name)
