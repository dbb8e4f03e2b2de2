"""What someone asks of a new map."""

import re
from typing import Literal

from msgspec import Struct

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.rulebook import GameId
from ptwgen.core.words import listed

Symmetry = Literal["turn", "mirror", "none"]
SYMMETRIES: tuple[Symmetry, ...] = ("turn", "mirror", "none")

USUAL_SIZE: dict[GameId, tuple[int, int]] = {"ptw": (12, 16), "pocket-tactics": (9, 8)}
LEAST_SIZE: dict[GameId, tuple[int, int]] = {"ptw": (6, 8), "pocket-tactics": (6, 6)}
MOST_OF_A_TERRAIN = 40
MOST_TERRAIN = 50
MOST_LOCATIONS = 99


class Recipe(Struct, frozen=True):
    """None leaves a choice to the generator."""

    game: GameId = "ptw"
    columns: int | None = None
    rows: int | None = None
    seed: int = 0
    name: str | None = None
    forest: int | None = None  # Percent of the ground between the two sides' homes.
    lake: int | None = None
    tunnels: bool = False
    locations: int | None = None
    symmetry: Symmetry = "turn"
    blank: bool = False

    def __post_init__(self) -> None:
        for value, options in ((self.game, USUAL_SIZE), (self.symmetry, SYMMETRIES)):
            if value not in options:
                raise InputError(f"choose {listed(options, 'or')}, not {quoted(str(value))}")
        self._check_size()
        self._check_terrain()
        if self.locations is not None and self.game != "ptw":
            raise InputError("only PTW maps have locations")
        if self.locations is not None and not 1 <= self.locations <= MOST_LOCATIONS:
            raise InputError(f"a new map can have 1 to {MOST_LOCATIONS} locations")
        if self.name is not None and not self.name.strip():
            raise InputError("the map's name is empty")

    @property
    def size(self) -> tuple[int, int]:
        columns, rows = USUAL_SIZE[self.game]
        return (
            columns if self.columns is None else self.columns,
            rows if self.rows is None else self.rows,
        )

    @property
    def command(self) -> str:
        """The command that makes the same map again, whatever it is then called."""
        columns, rows = self.size
        words = ["ptwgen map new", f"--size {columns}x{rows} --seed {self.seed}"]
        usual = Recipe()
        for flag in ("game", "forest", "lake", "locations", "symmetry", "tunnels", "blank"):
            if (value := getattr(self, flag)) != getattr(usual, flag):
                words.append(f"--{flag}" if value is True else f"--{flag} {value}")
        return " ".join(words)

    def _check_size(self) -> None:
        (columns, rows), (least_columns, least_rows) = self.size, LEAST_SIZE[self.game]
        if max(columns, rows) > MAX_SIDE:
            raise InputError(f"{columns}x{rows} is too big; the limit is {MAX_SIDE}x{MAX_SIDE}")
        if columns < least_columns or rows < least_rows:
            least = f"{least_columns} columns and {least_rows} rows"
            raise InputError(f"{columns}x{rows} is too small; a new map needs at least {least}")

    def _check_terrain(self) -> None:
        for kind, percent in (("forest", self.forest), ("lake", self.lake)):
            if percent is not None and not 0 <= percent <= MOST_OF_A_TERRAIN:
                raise InputError(f"{kind} must be 0 to {MOST_OF_A_TERRAIN} percent, not {percent}")
        if (total := (self.forest or 0) + (self.lake or 0)) > MOST_TERRAIN:
            raise InputError(f"forest and lake come to {total}%; the limit is {MOST_TERRAIN}%")
        if self.blank and (total or self.tunnels):
            raise InputError("a blank map cannot also have forest, lake or tunnels")


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(?i)\s*([0-9]{1,9})\s*(?:[x×*,]|by)\s*([0-9]{1,9})\s*", text)
    if not found:
        raise InputError(f"{quoted(text)} is not a size; write columns by rows, such as 12x16")
    return int(found[1]), int(found[2])
