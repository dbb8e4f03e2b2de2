"""Reading a Pocket-Tactics map, and refusing an impossible one."""

from collections.abc import Collection
from typing import Any

from msgspec import structs

from ptwgen.cells import parse_cell
from ptwgen.errors import Faults, InputError
from ptwgen.files import schema
from ptwgen.files.map_keys import (
    Grid,
    canonical_head,
    house_rules,
    read_base,
    read_grid,
    shared_keys,
)
from ptwgen.files.nodes import Keys
from ptwgen.files.schema import At, Key, Record
from ptwgen.files.shelf import Shelf, Source
from ptwgen.files.unit_sets import Roster, canonical_unit
from ptwgen.pocket.hexes import joined
from ptwgen.pocket.map import HAZARDS, LETTERS, NO_TILE, Camp, HouseRules, Map, Placement, Tile
from ptwgen.pocket.setup import MAX_TOKENS, check_fit, parse_placement, parse_reserve
from ptwgen.pocket.unit_file import UNITS
from ptwgen.sides import SIDES, Side
from ptwgen.words import typed

_LINES = schema.list_of(schema.text(300), commas=True)
_CAMP = schema.fields(
    {
        "base": Key(schema.text().then(lambda word: parse_cell(word, "tile")), "Its tile.", True),
        "reserves": Key(_LINES, 'Units waiting to deploy, such as scout or "2 wardens".'),
    }
)
MAP = schema.fields(
    shared_keys("pocket-tactics", LETTERS, HouseRules)
    | {
        "sky": Key(schema.flag(), "Whether the Sky tile is in play."),
        "red": Key(_CAMP, "The side that plays first.", True),
        "blue": Key(_CAMP, "The other side.", True),
        "units": UNITS.map_key,
        "setup": Key(_LINES, 'Units in play at the start: "red colossus C3+C4", "blue moth sky".'),
    }
)

# Stands in for a base that could not be read, so that the rest can still be checked.
_UNREAD = Camp(Tile(-99, -99))


def read_map(
    root: Keys,
    source: Source,
    shelf: Shelf,
    faults: Faults,
    units: Collection[str] = (),
    house: Collection[str] = (),
) -> Map:
    """The map, with more unit sets and house rules laid over it. Raises every fault at once."""
    record = MAP.read(root, "the map", faults)
    roster = Roster(UNITS, shelf, faults)
    roster.add_for_map(record, source, units)
    rules = house_rules(HouseRules, record.get("house_rules", {}), house, faults)
    if (grid := read_grid(record, LETTERS, faults, blank=NO_TILE)) is None:
        raise InputError(faults.in_order())
    board = Map(
        name=record.get("name", ""),
        description=record.get("description", ""),
        grid=grid.letters,
        red=_UNREAD,
        blue=_UNREAD,
        units=roster.units,
        sky=record.get("sky", False),
        house_rules=rules,
        legend=grid.legend,
    )
    for side in SIDES:
        camp = record.get(side, Record(record.place))
        base = _base(board, grid, side, camp, faults)
        reserves = _reserves(board, camp, faults) if roster.whole else ()
        board = structs.replace(board, **{side: Camp(base, reserves)})
    if roster.whole:
        board = _set_up(board, record, faults)
    faults.raise_any()
    return board


def _base(board: Map, grid: Grid, side: Side, camp: Record, faults: Faults) -> Tile:
    if (base := read_base(side, camp, grid, faults)) is None:
        return _UNREAD.base
    kind = board.terrain.get(base)
    if kind is None or kind in HAZARDS:
        where = f"in {kind}" if kind else "where there is no tile"
        faults.add(f"{side}'s base at {base} is {where}", camp.at("base"))
    elif base == board.red.base:
        faults.add(f"both bases are on {base}; give each side its own tile", camp.at("base"))
    return base


def _reserves(board: Map, camp: Record, faults: Faults) -> tuple[str, ...]:
    names: list[str] = []
    for text, place in camp.get("reserves", []):
        with faults.at(place):
            names += parse_reserve(text, board)
        _limit(len(board.red.reserves) + len(names), At(text, place))
    return tuple(names)


def _set_up(board: Map, record: Record, faults: Faults) -> Map:
    placed: list[At[Placement]] = []
    for line in record.get("setup", []):
        with faults.at(line.place):
            placed.append(At(parse_placement(line.value, board), line.place))
        _limit(len(board.red.reserves) + len(board.blue.reserves) + len(placed), line)
    board = structs.replace(board, setup=tuple(placement for placement, _ in placed))
    for index, cause in check_fit(board):
        faults.add(cause, placed[index].place)
    return board


def _limit(tokens: int, line: At[str]) -> None:
    if tokens > MAX_TOKENS:
        cause = f"that makes {tokens:,} units in play and reserves; the limit is {MAX_TOKENS}"
        raise InputError(cause, line.place)


def canonical(board: Map) -> dict[str, Any]:
    """The map with every key spelled out, in the file's own terms."""
    camps = {side: board.camp(side) for side in SIDES}
    return {
        **canonical_head("pocket-tactics", board),
        "sky": board.sky,
        **{s: {"base": str(c.base), "reserves": list(c.reserves)} for s, c in camps.items()},
        "units": [canonical_unit(unit) for unit in board.units],
        "house_rules": board.house,
        "setup": [f"{p.side} {typed(p.unit)} {joined(p.tiles) or 'sky'}" for p in board.setup],
    }
