"""A map file that may be faulty: as much of it as can be read, and its keys for changing."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ptwgen.catalog import AnyMap
from ptwgen.core.cells import Cell, block
from ptwgen.core.design.recipe import Symmetry
from ptwgen.core.errors import Faults, InputError
from ptwgen.core.legend import BaseTerrain
from ptwgen.core.sides import Side
from ptwgen.core.words import fold
from ptwgen.designer.map_text.revision import plain, read_root
from ptwgen.files.documents import game_of
from ptwgen.files.map_keys import read_grid
from ptwgen.files.nodes import Items
from ptwgen.files.schema import Fields
from ptwgen.files.side_keys import read_sides
from ptwgen.pocket.design import generator as hex_generator
from ptwgen.pocket.files import map_file as hex_file
from ptwgen.pocket.model import map as hex_map
from ptwgen.ptw.design import generator as square_generator
from ptwgen.ptw.files import map_file as square_file
from ptwgen.ptw.model import map as square_map
from ptwgen.ptw.model.terrain import Terrain

# A key that a file lacks goes in after the first of these that it has.
_NEIGHBOURS = {
    "description": ("name",),
    "legend": ("grid",),
    "sky": ("legend", "grid"),
    "locations": ("legend", "grid"),
    "starting_funds": ("blue",),
}


class Site(NamedTuple):
    """An entry under `locations`, with those of its squares that are on the board."""

    keys: dict[str, Any]
    record: Fields
    cells: frozenset[Cell]

    @property
    def name(self) -> str:
        return str(self.record.get("name", get(self.keys, "name") or ""))


class Draft:
    """An InputError means that not even the grid can be read. Edits change `keys` alone."""

    def __init__(self, data: bytes, name: str = "") -> None:
        self.root = read_root(data, name)
        self.keys: dict[str, Any] = plain(self.root)
        self.game = game_of(self.root)
        self.hexes = self.game != "ptw"
        self.letters: dict[str, str] = (hex_map if self.hexes else square_map).Map.letters
        self.record = (hex_file if self.hexes else square_file).MAP.read(self.root, "", Faults())
        grid = read_grid(self.record, self.letters, Faults(), hex_map.NO_TILE * self.hexes)
        if grid is None:
            raise InputError("the map has no grid that can be painted; mend its text first")
        self.grid = grid
        self.legend = tuple(
            BaseTerrain(letter, it["name"], it["like"], it.get("color"))
            for letter, it in self.record.get("legend", {}).items()
        )
        self.columns, self.rows = len(grid.letters[0]), len(grid.letters)
        self.sites = [] if self.hexes else self._sites()

    def _sites(self) -> list[Site]:
        records = {place: record for record, place in self.record.get("locations", [])}
        node = self.root.get("locations")
        nodes = node.items if isinstance(node, Items) else [node] if node else []
        return [
            Site(keys, records[node.place], self._squares(records[node.place]))
            for node, keys in zip(nodes, listed(get(self.keys, "locations")), strict=False)
            if node.place in records and isinstance(keys, dict)
        ]

    def _squares(self, record: Fields) -> frozenset[Cell]:
        cells: set[Cell] = set()
        for one, other in {corners for found, _ in record.get("squares", []) for corners in found}:
            if self.has(Cell(min(one.row, other.row), min(one.col, other.col))):
                cells.update(block(self.nearest(one), self.nearest(other)))
        return frozenset(cells)

    def has(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.columns

    def nearest(self, cell: Cell) -> Cell:
        return Cell(min(cell.row, self.rows - 1), min(cell.col, self.columns - 1))

    def cells(self) -> list[Cell]:
        return block(Cell(0, 0), Cell(self.rows - 1, self.columns - 1))

    def twins(self, cells: Iterable[Cell], symmetry: Symmetry) -> frozenset[Cell]:
        """The same cells as seen from the other end, as a generated map would have them."""
        twin_of = (hex_generator if self.hexes else square_generator).twin_of
        found = (twin_of(cell, self.columns, self.rows, symmetry == "mirror") for cell in cells)
        return frozenset(() if symmetry == "none" else filter(self.has, found))

    def camp(self, side: Side) -> dict[str, Any]:
        """What could be read of a side's keys."""
        return dict(self.record.get(side, {}))

    def funds(self, side: Side) -> int:
        sides = read_sides(self.record, Faults())
        shared = square_file.starting_funds(self.record, sides, Faults()).get(side, 0)
        return int(self.camp(side).get("starting_funds", shared))

    def group(self, key: str) -> dict[str, Any]:
        """The keys under one of the map's own, which is added if need be."""
        if not isinstance(get(self.keys, key), dict):
            put(self.keys, key, {})
        found: dict[str, Any] = get(self.keys, key)
        return found

    def stand_in(self) -> AnyMap:
        """A map that can be drawn but not played: whatever is off the board is pulled onto it."""
        red = self.nearest(self.camp("red").get("base", Cell(0, 0)))
        blue = self.nearest(self.camp("blue").get("base", Cell(self.rows, self.columns)))
        keys: dict[str, Any] = {"name": "", "grid": self.grid.letters, "units": ()}
        if self.hexes:
            sides = hex_map.Camp("red", red), hex_map.Camp("blue", blue)
            return hex_map.Map(**keys, sides=sides, legend=self.legend)
        camps = tuple(
            square_map.Camp(side, base, build_rows=self._depth(side))
            for side, base in (("red", red), ("blue", blue))
        )
        legend = tuple(Terrain(it.letter, it.name, it.like, it.color) for it in self.legend)
        return square_map.Map(**keys, sides=camps, locations=self._locations(), legend=legend)

    def _depth(self, side: Side) -> int:
        return min(self.rows, int(self.camp(side).get("build_rows", 1)))

    def _locations(self) -> tuple[square_map.Location, ...]:
        found = []
        taken: set[Cell] = set()
        for site in self.sites:
            if squares := tuple(sorted(site.cells - taken)):
                name, value = site.record.get("name", "?"), site.record.get("value", 0)
                found.append(square_map.Location(name, value, squares, site.record.get("owner")))
                taken.update(squares)
        return tuple(found)


def listed(value: Any) -> list[Any]:
    """A file may give one item alone in place of a list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def spelling(keys: dict[str, Any], key: str) -> str:
    """The key as this file spells it."""
    return next((own for own in keys if fold(own) == fold(key)), key)


def get(keys: dict[str, Any], key: str) -> Any:
    return keys.get(spelling(keys, key))


def put(keys: dict[str, Any], key: str, value: Any) -> None:
    """Set a key, or with None take it out."""
    own = spelling(keys, key)
    if value is None:
        keys.pop(own, None)
        return
    order = list(keys)
    before = [it for near in _NEIGHBOURS.get(key, ()) if (it := spelling(keys, near)) in keys]
    later = order[order.index(before[0]) + 1 :] if before and own not in keys else []
    keys[own] = value
    for moved in later:
        keys[moved] = keys.pop(moved)
