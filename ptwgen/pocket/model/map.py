"""A Pocket-Tactics map, with its forces and house rules."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from ptwgen.core.board import BaseMap
from ptwgen.core.cells import Cell
from ptwgen.core.legend import BaseTerrain
from ptwgen.core.rulebook import GameId
from ptwgen.core.sides import BaseCamp, Side
from ptwgen.pocket.model.terrain import BUILT_IN, Terrain
from ptwgen.pocket.model.units import Unit

Tile = Cell
LETTERS = {terrain.letter: kind for kind, terrain in BUILT_IN.items()}
NO_TILE = "-"
HAZARDS = tuple(kind for kind, terrain in BUILT_IN.items() if terrain.hazard)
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


class Camp(BaseCamp, frozen=True):
    reserves: tuple[str, ...] = ()  # Unit names, one for each token.


class Placement(Struct, frozen=True, omit_defaults=True):
    """One token that the map puts in play. With no tiles, it is on the Sky tile."""

    side: Side
    unit: str
    tiles: tuple[Tile, ...]
    round: int = 0  # When a reinforcement arrives.


class Map(
    BaseMap[Camp, Unit, BaseTerrain], frozen=True, dict=True, kw_only=True, tag="pocket-tactics"
):
    game: ClassVar[GameId] = "pocket-tactics"
    letters: ClassVar[dict[str, str]] = LETTERS

    house_rules: HouseRules = HouseRules()
    sky: bool = False
    setup: tuple[Placement, ...] = ()
    reinforcements: tuple[Placement, ...] = ()

    @cached_property
    def kinds(self) -> dict[str, Terrain]:
        """The built-in terrain that each letter is like."""
        likes = LETTERS | {custom.letter: custom.like for custom in self.legend}
        return {letter: BUILT_IN[like] for letter, like in likes.items()}

    @cached_property
    def tunnels(self) -> frozenset[Tile]:
        return frozenset(tile for tile, kind in self.terrain.items() if BUILT_IN[kind].flips_to)

    def favours(self, unit: Unit, letter: str) -> bool:
        return unit.favours(self.kinds[letter].like, self.terrain_names[letter])
