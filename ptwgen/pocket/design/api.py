"""Making and judging Pocket-Tactics maps: see `design.interface.Design`."""

from collections.abc import Mapping, Sequence

from ptwgen.design.interface import Sizes
from ptwgen.design.map_warning import MapWarning
from ptwgen.pocket.design.generator import draft, twin_of
from ptwgen.pocket.design.warnings import warnings
from ptwgen.pocket.model.hexes import footprints, joined
from ptwgen.pocket.model.map import NO_TILE, Map, Tile

SIZES: Mapping[int, Sizes] = {
    2: Sizes((9, 8), (6, 6)),
    3: Sizes((9, 9), (7, 7)),
    4: Sizes((11, 10), (9, 8)),
}
NOTES: Mapping[str, str] = {
    "grid": "Water is a hazard. Columns B, D, F... sit half a tile lower than their neighbours.",
    "sky": "The Sky tile, for fliers.",
    "red": "Red plays first. Reserves come on beside their own side's base.",
    "sides": "In turn order. Reserves come on beside their own side's base.",
}
GAP = NO_TILE
COLUMN_STEP = 2  # High and low columns take turns.


def token_warnings(board: Map) -> list[MapWarning]:
    """A hex kit always has all the tokens that its map brings on."""
    return []


def place_word(board: Map, unit: str, cells: Sequence[Tile]) -> str:
    return joined(covered_by(board, unit, cells)) if cells else "sky"


def covered_by(board: Map, unit: str, cells: Sequence[Tile]) -> Sequence[Tile]:
    """A Mega Unit is turned to cover the most of the cells, and then the most free tiles."""
    free = board.terrain.keys() - board.bases.keys()
    ways = footprints(board.unit[unit].shape, cells[0])
    return max(ways, key=lambda way: (len({*way} & {*cells}), len({*way} & free)))


def contents(board: Map) -> list[str]:
    return []


def start_notes(board: Map) -> list[str]:
    return []
