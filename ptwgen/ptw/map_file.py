"""Reading a PTW map, and refusing an impossible one."""

from collections.abc import Collection
from typing import Any

from msgspec import structs

from ptwgen.cells import MAX_SIDE, block, clumps, name_ranges, parse_cell, parse_ranges
from ptwgen.errors import Faults, InputError, Place, quoted
from ptwgen.files import schema
from ptwgen.files.map_keys import (
    Grid,
    canonical_head,
    house_rules,
    read_base,
    read_grid,
    shared_keys,
)
from ptwgen.files.nodes import Keys, Node
from ptwgen.files.schema import At, Key, Kind, Record
from ptwgen.files.shelf import Shelf, Source
from ptwgen.files.unit_sets import Roster, canonical_unit
from ptwgen.ptw.map import (
    LETTERS,
    STARTING_FUNDS,
    Camp,
    HouseRules,
    Location,
    Map,
    Placement,
    Square,
    around,
)
from ptwgen.ptw.unit_file import UNITS
from ptwgen.sides import SIDES, Side
from ptwgen.words import fold, typed

_MOST_NAMED = 20 * MAX_SIDE**2
_FUNDS = schema.whole(0, 1_000_000)
_FUNDS_BY_SIDE = schema.fields({side: Key(_FUNDS, f"What {side} starts with.") for side in SIDES})


def _starting_funds(node: Node, what: str, faults: Faults) -> dict[str, int]:
    if isinstance(node, Keys):
        return _FUNDS_BY_SIDE.read(node, what, faults)
    return dict.fromkeys(SIDES, _FUNDS.read(node, what, faults))


_LOCATION = schema.fields(
    {
        "name": Key(schema.text(), "What players call it.", True),
        "value": Key(schema.whole(0, 100_000), "What it pays each turn.", True),
        "squares": Key(
            schema.list_of(schema.text(100_000).then(parse_ranges)),
            'Joined squares and ranges, such as "B3:C4".',
            True,
        ),
        "owner": Key(
            schema.choice(SIDES, dict.fromkeys(("none", "nobody", "neutral"))),
            "Who controls it at the start.",
        ),
    }
)
_CAMP = schema.fields(
    {
        "base": Key(schema.text().then(parse_cell), "The base's square.", True),
        "build_rows": Key(schema.whole(1, MAX_SIDE), "Rows behind the build line.", True),
        "starting_funds": Key(_FUNDS, "In place of the map's starting_funds, for this side."),
    }
)
MAP = schema.fields(
    shared_keys("ptw", LETTERS, HouseRules)
    | {
        "locations": Key(schema.list_of(_LOCATION), "The places that pay whoever controls them."),
        "red": Key(_CAMP, "The side at the top, which plays first.", True),
        "blue": Key(_CAMP, "The side at the bottom.", True),
        "starting_funds": Key(
            Kind(_starting_funds, {"anyOf": [_FUNDS.schema, _FUNDS_BY_SIDE.schema]}),
            f"One number, or one for each side; {STARTING_FUNDS} when absent.",
        ),
        "units": UNITS.map_key,
        "setup": Key(
            schema.list_of(schema.text(300), commas=True),
            'Tokens on the board at the start, such as "blue 3 infantry C7".',
        ),
    }
)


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
    grid = read_grid(record, LETTERS, faults)
    if grid is None:
        raise InputError(faults.in_order())
    red, blue = (_camp(side, record, grid, faults) for side in SIDES)
    board = Map(
        name=record.get("name", ""),
        grid=grid.letters,
        red=red,
        blue=blue,
        units=roster.units,
        locations=_locations(record.get("locations", []), grid, faults),
        house_rules=rules,
        legend=grid.legend,
        description=record.get("description", ""),
    )
    _check_camps(board, record, faults)
    if "setup" in record and roster.whole:
        board = _set_up(board, record["setup"], faults)
    faults.raise_any()
    return board


# Stands in for a base that could not be read, so that the rest can still be checked.
_NOWHERE = Square(-1, -1)


def _camp(side: Side, record: Record, grid: Grid, faults: Faults) -> Camp:
    camp = record.get(side, Record(record.place))
    base = read_base(side, camp, grid, faults) or _NOWHERE
    funds = record.get("starting_funds", {}).get(side, STARTING_FUNDS)
    return Camp(base, camp.get("build_rows", 0), camp.get("starting_funds", funds))


def _check_camps(board: Map, record: Record, faults: Faults) -> None:
    red, blue = board.red.build_rows, board.blue.build_rows
    if red and blue and red + blue > board.rows:
        cause = f"the build lines cross: red has {red} rows and blue {blue}, of {board.rows} in all"
        faults.add(cause, record["blue"].at("build_rows"))
    for side in SIDES:
        base, zone = board.camp(side).base, board.build_zone(side)
        if board.terrain.get(base) == "lake":
            faults.add(f"{side}'s base at {base} is in a lake", record[side].at("base"))
        if base != _NOWHERE and zone and base.row not in zone:
            rows = f"rows {zone[0] + 1} to {zone[-1] + 1}" if zone[1:] else f"row {zone[0] + 1}"
            cause = f"{side}'s base at {base} is beyond its own build line; put it in {rows}"
            faults.add(cause, record[side].at("base"))


def _locations(entries: list[At[Record]], grid: Grid, faults: Faults) -> tuple[Location, ...]:
    _refuse_vast(entries)
    found: list[Location] = []
    named: dict[str, Place] = {}
    taken: dict[Square, str] = {}
    for record, _ in entries:
        name, place = record.get("name", ""), record.at("name")
        if name and (first := named.setdefault(fold(name), place)) is not place:
            faults.add(f"{quoted(name)} is already a location, on line {first.line}", place)
        with faults.at(record.at("squares")):
            squares = _squares(record, grid, taken, faults)
            found.append(Location(name, record.get("value", 0), squares, record.get("owner")))
    return tuple(found)


def _refuse_vast(entries: list[At[Record]]) -> None:
    """Before any range is spelled out, as thousands of overlapping ones would take minutes."""
    total = 0
    for record, _ in entries:
        for ranges, place in record.get("squares", []):
            for a, b in ranges:
                sides = (abs(a.row - b.row) + 1, abs(a.col - b.col) + 1)
                total += min(sides[0] * sides[1], MAX_SIDE**2)
            if total > _MOST_NAMED:
                cause = f"the locations overlap too much; the limit is {_MOST_NAMED:,} squares"
                raise InputError(cause, place)


def _squares(
    record: Record, grid: Grid, taken: dict[Square, str], faults: Faults
) -> tuple[Square, ...]:
    name = quoted(record.get("name", "this location"))
    squares: set[Square] = set()
    before = len(faults)
    ranges = {corners: place for found, place in record.get("squares", []) for corners in found}
    for (first, last), place in ranges.items():
        with faults.at(place):
            squares.update(block(grid.holding(first), grid.holding(last)))
    if shared := squares.intersection(taken):
        raise InputError(f"{name} overlaps {taken[min(shared)]} at {min(shared)}")
    taken.update(dict.fromkeys(squares, name))
    groups = clumps(squares, around)
    if len(faults) == before and len(groups) > 1:
        apart = f"{groups[1][0]} does not touch the part with {groups[0][0]}"
        raise InputError(f"the squares of {name} must be joined, but {apart}")
    if "squares" in record and not ranges and not faults:
        raise InputError(f"{name} has no squares")
    return tuple(sorted(squares))


def _set_up(board: Map, lines: list[At[str]], faults: Faults) -> Map:
    from ptwgen.ptw.setup import check_fit, parse_placements

    placed: list[At[Placement]] = []
    for line, place in lines:
        with faults.at(place):
            placed += [At(placement, place) for placement in parse_placements(line, board)]
    board = structs.replace(board, setup=tuple(placement for placement, _ in placed))
    for index, cause in check_fit(board):
        faults.add(cause, placed[index].place)
    return board


def canonical(board: Map) -> dict[str, Any]:
    """The map with every key spelled out, in the file's own terms."""
    return {
        **canonical_head("ptw", board),
        "locations": [
            {"name": p.name, "value": p.value, "squares": name_ranges(p.squares), "owner": p.owner}
            for p in board.locations
        ],
        **{
            side: {"base": str(board.camp(side).base), "build_rows": board.camp(side).build_rows}
            for side in SIDES
        },
        "starting_funds": {side: board.camp(side).starting_funds for side in SIDES},
        "units": [canonical_unit(unit) for unit in board.units],
        "house_rules": board.house,
        "setup": [
            f"{side} {typed(unit)} {square}"
            for side, unit, square in map(structs.astuple, board.setup)
        ],
    }
