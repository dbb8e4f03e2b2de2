"""Reading a PTW map, and refusing an impossible one."""

from typing import Any

from msgspec import structs

from ptwgen.core.cells import MAX_SIDE, name_ranges, parse_cell
from ptwgen.core.errors import Faults, InputError
from ptwgen.core.words import fold
from ptwgen.files import schema
from ptwgen.files.maps.art import canonical_art
from ptwgen.files.maps.interface import Overrides
from ptwgen.files.maps.map_keys import LINES, SQUARES, Grid, read_grid, shared_keys
from ptwgen.files.maps.map_reader import MapReader, canonical_map
from ptwgen.files.maps.scenario_keys import read_goals, scenario_keys
from ptwgen.files.maps.side_keys import NOWHERE, check_sides, is_short_form, side_keys
from ptwgen.files.maps.unit_sets import MAX_TOKENS
from ptwgen.files.nodes import Keys, Node
from ptwgen.files.schema import Fields, Key
from ptwgen.files.sources import SourceFiles
from ptwgen.ptw.files.location_keys import LOCATION, read_locations, relocated
from ptwgen.ptw.files.terrain_keys import TERRAIN, read_terrain
from ptwgen.ptw.files.unit_file import UNITS
from ptwgen.ptw.model.map import STARTING_FUNDS, Camp, HouseRules, Map, around
from ptwgen.ptw.model.terrain import LETTERS
from ptwgen.ptw.model.units import Unit

_FUNDS = schema.whole(0, 1_000_000)
_FUNDS_BY_SIDE = {"type": "object", "additionalProperties": _FUNDS.schema}

_BASE = Key(schema.text().then(parse_cell), "The base's square.", True)
_OWN_FUNDS = Key(_FUNDS, "In place of the map's starting_funds, for this side.")
_SHORT = {
    "build_rows": Key(schema.whole(1, MAX_SIDE), "Rows behind the build line.", True),
    "starting_funds": _OWN_FUNDS._replace(also=("funds",)),
}
_FULL = {
    "build": Key(SQUARES, "Where it places new tokens; around its base when absent."),
    "funds": _OWN_FUNDS._replace(also=("starting_funds",)),
}
MAP = schema.fields(
    {
        **shared_keys("ptw", LETTERS, HouseRules, TERRAIN),
        "locations": Key(schema.list_of(LOCATION), "The places that pay whoever controls them."),
        **side_keys(_BASE, UNITS.map_key, _SHORT, _FULL),
        "starting_funds": Key(
            schema.raw({"anyOf": [_FUNDS.schema, _FUNDS_BY_SIDE]}),
            f"One number, or one for each side; {STARTING_FUNDS} when absent.",
        ),
        "units": UNITS.map_key,
        "setup": Key(LINES, 'Tokens on the board at the start, such as "blue 3 infantry C7".'),
        **scenario_keys(has_locations=True),
    }
)


def read_map(root: Keys, sources: SourceFiles, faults: Faults, flags: Overrides) -> Map:
    """The map, with the flags laid over it. Raises every fault at once."""
    record = MAP.read(root, "the map", faults)
    reader = MapReader(record, UNITS, HouseRules, sources, faults, flags)
    funds = starting_funds(record, reader.sides, faults)
    if (grid := read_grid(record, LETTERS, faults)) is None:
        raise InputError(faults.in_order())
    board = Map(
        **reader.head(grid),
        sides=tuple(_camp(keys, camp, funds, grid, faults) for keys, camp in reader.camps(grid)),
        legend=tuple(read_terrain(*it, reader.roster, faults) for it in reader.legend.items()),
    )
    board = structs.replace(board, locations=read_locations(record, board, grid, sources, faults))
    check_sides(board, reader.sides, faults)
    _check_camps(board, reader.sides, faults)
    goals = read_goals(record, board, board.locations, faults)
    board = _set_up(structs.replace(board, victory=goals), reader)
    reader.raise_any()
    return relocated(board, flags.locations)


def starting_funds(record: Fields, sides: list[Fields], faults: Faults) -> dict[str, int]:
    """What the map's own key gives each side, by its name."""
    names = [side["name"] for side in sides]
    node: Node | None = record.get("starting_funds")
    with faults.at(record.at("starting_funds")):
        if isinstance(node, Keys):
            keys = {fold(name): Key(_FUNDS) for name in names}
            if node.place.file != record.place.file:  # Inherited, perhaps from other sides.
                node = Keys([it for it in node.pairs if fold(it[0].text) in keys], node.place)
            given = schema.fields(keys).read(node, "starting_funds", faults)
            return {name: given.get(fold(name), STARTING_FUNDS) for name in names}
        if node:
            return dict.fromkeys(names, _FUNDS.read(node, "starting_funds", faults))
    return dict.fromkeys(names, STARTING_FUNDS)


def _camp(
    keys: Fields, camp: dict[str, Any], funds: dict[str, int], grid: Grid, faults: Faults
) -> Camp:
    own = keys.get("funds", keys.get("starting_funds", funds[keys["name"]]))
    build = grid.cells(keys, "build", faults)
    if camp["base"] != NOWHERE and not keys.places.keys() & {"build", "build_rows"}:
        build = tuple(filter(grid.has, around(camp["base"])))
    return Camp(**camp, build_rows=keys.get("build_rows", 0), build=build, starting_funds=own)


def _check_camps(board: Map, sides: list[Fields], faults: Faults) -> None:
    from ptwgen.ptw.rules.ground import closed_to_bases

    for seat, (camp, keys) in enumerate(zip(board.sides, sides, strict=True)):
        base, rows, zone = camp.base, board.build_rows(camp.id), board.build_zone[camp.id]
        if base != NOWHERE and closed_to_bases(board, base):
            cause = f"{camp.name}'s base at {base} is in the {board.terrain_name(base)}"
            faults.add(f"{cause}, where no land token can be", keys.at("base"), [base])
        if base != NOWHERE and rows and base.row not in rows:
            span = f"rows {rows[0] + 1} to {rows[-1] + 1}" if rows[1:] else f"row {rows[0] + 1}"
            cause = f"{camp.name}'s base at {base} is beyond its own build line; put it in {span}"
            faults.add(cause, keys.at("base"), [base])
        for other in board.sides[:seat]:
            shared = sorted(zone & board.build_zone[other.id] & board.terrain.keys())
            if shared and camp.build_rows:
                depths = f"red has {other.build_rows} rows and blue {camp.build_rows}"
                cause = f"the build lines cross: {depths}, of {board.rows} in all"
                faults.add(cause, keys.at("build_rows"), shared)
            elif shared and "build" in keys and not board.allied(camp.id, other.id):
                cause = f"{camp.name}'s build squares overlap {other.name}'s at {shared[0]}"
                faults.add(cause, keys.at("build"), shared)


def _set_up(board: Map, reader: MapReader[Unit]) -> Map:
    if not reader.record.keys() & {"setup", "reinforcements"}:
        return board
    from ptwgen.ptw.language.phrases import parse_placements
    from ptwgen.ptw.rules.setup import check_fit

    board, placed = reader.with_placements(
        board, lambda line: parse_placements(line, board), MAX_TOKENS
    )
    for index, cause in check_fit(board):
        reader.faults.add(cause, placed[index].place, [placed[index].value.square])
    return board


def canonical(board: Map) -> dict[str, Any]:
    short = {it.id: {"base": str(it.base), "build_rows": it.build_rows} for it in board.sides}
    own = {
        "locations": [
            {"name": it.name, "value": it.value, "squares": name_ranges(it.squares)}
            | {"owner": it.owner, "art": canonical_art(it.art), "build": it.build}
            for it in board.locations
        ],
        **(short if is_short_form(board) and board.sides[0].build_rows else {}),
        "starting_funds": {it.id: it.starting_funds for it in board.sides},
    }
    sides = (
        {"build": name_ranges(board.build_zone[it.id]), "funds": it.starting_funds}
        for it in board.sides
    )
    placed = ((token, token.square) for token in (*board.setup, *board.reinforcements))
    return canonical_map(board, own, sides, placed)
