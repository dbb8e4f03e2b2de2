"""A Pocket-Tactics map, with its forces and house rules."""

from functools import cached_property
from typing import Annotated, Any, Literal, cast

from msgspec import Meta, Struct, structs

from ptwgen.cells import Cell
from ptwgen.legend import CustomTerrain
from ptwgen.pocket.units import Unit
from ptwgen.sides import Side

Tile = Cell
Terrain = Literal["field", "forest", "hills", "village", "water", "tunnel", "wasteland"]
LETTERS: dict[str, Terrain] = {
    ".": "field",
    "F": "forest",
    "H": "hills",
    "V": "village",
    "L": "water",
    "T": "tunnel",
    "W": "wasteland",
}
NO_TILE = "-"
HAZARDS: tuple[Terrain, ...] = ("water",)
FACTIONS = ("hearthguard", "mirefolk")  # The unit sets of a map that names none.


class HouseRules(Struct, frozen=True):
    tunnel_roll: Literal["per-tile", "per-move"] = "per-tile"
    sky_retaliation: Literal["any", "ranged"] = "any"
    # The rest belong to the stand-ins and the reconstructed core rules.
    deploy_range: Annotated[int, Meta(ge=1, le=3)] = 1
    random_range: Annotated[int, Meta(ge=0, le=3)] = 0  # 0 is the whole map.
    ordinary_tunnels: Literal["open", "closed"] = "open"
    hazard_fails: Annotated[int, Meta(ge=0, le=6)] = 3
    support_rerolls: Annotated[int, Meta(ge=0, le=3)] = 1
    terrain_rerolls: Annotated[int, Meta(ge=0, le=3)] = 1


class Camp(Struct, frozen=True):
    base: Tile
    reserves: tuple[str, ...] = ()  # Unit names, one for each token.


class Placement(Struct, frozen=True):
    """One token in play at the start. With no tiles, it is on the Sky tile."""

    side: Side
    unit: str
    tiles: tuple[Tile, ...]


class Map(Struct, frozen=True, dict=True, tag="pocket-tactics", tag_field="game"):
    name: str
    grid: tuple[str, ...]  # Rows of upper-case letters.
    red: Camp
    blue: Camp
    units: tuple[Unit, ...]
    sky: bool = False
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
    def terrain(self) -> dict[Tile, Terrain]:
        """Every tile in reading order, with the kind of terrain whose rules it follows."""
        kinds = LETTERS | {custom.letter: cast(Terrain, custom.like) for custom in self.legend}
        return {
            Tile(row, col): kinds[letter]
            for row, letters in enumerate(self.grid)
            for col, letter in enumerate(letters)
            if letter != NO_TILE
        }

    @cached_property
    def unit(self) -> dict[str, Unit]:
        """Units by exact name. For a name that a player typed, use `words.find`."""
        return {unit.name: unit for unit in self.units}

    def camp(self, side: Side) -> Camp:
        return self.red if side == "red" else self.blue
