"""A PTW map, with its units and house rules: all that is fixed before the first turn."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, cast

from msgspec import Struct, structs

from ptwgen.cells import Cell, on_board, parse_cell
from ptwgen.legend import CustomTerrain
from ptwgen.ptw.units import Unit
from ptwgen.sides import Side

if TYPE_CHECKING:
    from ptwgen.ptw.ground import Ground

Square = Cell
Terrain = Literal["open", "forest", "lake", "tunnel", "wasteland", "airstrip"]
LETTERS: dict[str, Terrain] = {
    ".": "open",
    "F": "forest",
    "L": "lake",
    "T": "tunnel",
    "W": "wasteland",
    "A": "airstrip",
}
STARTING_FUNDS = 100


class HouseRules(Struct, frozen=True):
    base_health: int = 51
    mixed_squares: bool = True
    control: Literal["keep", "occupy"] = "keep"
    forest: Literal["step", "whole-move"] = "step"
    always_one_step: bool = False
    return_fire: Literal["every-attack", "once-per-turn"] = "every-attack"
    failed_tunnel: Literal["turn", "token"] = "turn"
    tunnel_roll: Literal["per-tile", "per-move"] = "per-tile"


class Location(Struct, frozen=True):
    name: str
    value: int
    squares: tuple[Square, ...]  # In reading order.
    owner: Side | None = None


class Camp(Struct, frozen=True):
    """One side's end of the board."""

    base: Square
    build_rows: int
    starting_funds: int = STARTING_FUNDS


class Placement(Struct, frozen=True):
    """One token on the board at the start. A large one is placed by its top-left square."""

    side: Side
    unit: str
    square: Square


class Map(Struct, frozen=True, dict=True, tag="ptw", tag_field="game"):
    name: str
    grid: tuple[str, ...]  # Rows of upper-case letters.
    red: Camp
    blue: Camp
    units: tuple[Unit, ...]
    locations: tuple[Location, ...] = ()
    house_rules: HouseRules = HouseRules()
    setup: tuple[Placement, ...] = ()
    legend: tuple[CustomTerrain, ...] = ()
    description: str = ""

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def house(self) -> dict[str, Any]:
        return structs.asdict(self.house_rules)

    @cached_property
    def terrain(self) -> dict[Square, Terrain]:
        """Every square in reading order, with the kind of terrain whose rules it follows."""
        kinds = LETTERS | {custom.letter: cast(Terrain, custom.like) for custom in self.legend}
        return {
            Square(row, col): kinds[letter]
            for row, letters in enumerate(self.grid)
            for col, letter in enumerate(letters)
        }

    @cached_property
    def unit(self) -> dict[str, Unit]:
        """Units by exact name. For a name that a player typed, use `words.find`."""
        return {unit.name: unit for unit in self.units}

    @cached_property
    def location_at(self) -> dict[Square, Location]:
        return {square: location for location in self.locations for square in location.squares}

    @cached_property
    def bases(self) -> dict[Square, Side]:
        return {self.red.base: "red", self.blue.base: "blue"}

    @cached_property
    def airstrips(self) -> list[Square]:
        return [square for square, kind in self.terrain.items() if kind == "airstrip"]

    @cached_property
    def grounds(self) -> dict[str, "Ground"]:
        """Where `ground.ground` keeps what it has worked out about this map, by unit name."""
        return {}

    def camp(self, side: Side) -> Camp:
        return self.red if side == "red" else self.blue

    def build_zone(self, side: Side) -> range:
        """The rows behind this side's build line."""
        depth = self.camp(side).build_rows
        return range(depth) if side == "red" else range(self.rows - depth, self.rows)

    def square(self, word: str) -> Square:
        """The square that a player named; an InputError if there is none."""
        return on_board(parse_cell(word), self.columns, self.rows)


def around(square: Square) -> list[Square]:
    """The eight neighbours, whether or not they are on the board."""
    row, col = square
    return [Square(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
