"""Reading a Pocket-Tactics map, and refusing an impossible one."""

from typing import Any

from msgspec import structs

from ptwgen.core.cells import parse_cell
from ptwgen.core.errors import Faults, InputError
from ptwgen.files import schema
from ptwgen.files.maps.interface import Overrides
from ptwgen.files.maps.map_keys import LINES, read_grid, shared_keys
from ptwgen.files.maps.map_reader import MapReader, canonical_map, check_fielded
from ptwgen.files.maps.scenario_keys import read_goals, scenario_keys
from ptwgen.files.maps.side_keys import NOWHERE, check_sides, is_short_form, side_keys
from ptwgen.files.nodes import Keys
from ptwgen.files.schema import Fields, Key
from ptwgen.files.sources import SourceFiles
from ptwgen.pocket.files.unit_file import UNITS, units_for
from ptwgen.pocket.model.hexes import joined
from ptwgen.pocket.model.map import HAZARDS, LETTERS, NO_TILE, Camp, HouseRules, Map
from ptwgen.pocket.model.terrain import OTHER_NAMES, OwnTerrain
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.setup import MAX_TOKENS, check_fit, parse_placement, parse_reserve

_BASE = Key(schema.text().then(lambda word: parse_cell(word, "tile")), "Its tile.", True)
_RESERVES = {"reserves": Key(LINES, 'Units waiting to deploy, such as scout or "2 wardens".')}
_FEATURE = {"feature": Key(schema.flag(), "A raised tile: it blocks shots, and can be controlled.")}
MAP = schema.fields(
    {
        **shared_keys("pocket-tactics", LETTERS, HouseRules, _FEATURE, OTHER_NAMES),
        "sky": Key(schema.flag(), "Whether the Sky tile is in play."),
        **side_keys(_BASE, UNITS.map_key, _RESERVES, _RESERVES),
        "units": UNITS.map_key,
        "setup": Key(LINES, 'Units in play at the start: "red colossus C3+C4", "blue moth sky".'),
        **scenario_keys(has_locations=False),
    }
)


def read_map(root: Keys, sources: SourceFiles, faults: Faults, flags: Overrides) -> Map:
    """The map, with the flags laid over it. Raises every fault at once."""
    record = MAP.read(root, "the map", faults)
    units = units_for([keys["name"] for keys in record.get("legend", {}).values()])
    reader = MapReader(record, units, HouseRules, sources, faults, flags)
    if flags.locations:
        faults.add("a Pocket-Tactics map has no locations for --location to move")
    if (grid := read_grid(record, LETTERS, faults, blank=NO_TILE)) is None:
        raise InputError(faults.in_order())
    board = Map(
        **reader.head(grid),
        sides=tuple(Camp(**camp) for _, camp in reader.camps(grid)),
        legend=tuple(OwnTerrain(letter, **keys) for letter, keys in reader.legend.items()),
        sky=record.get("sky", False),
    )
    check_sides(board, reader.sides, faults)
    for camp, keys in zip(board.sides, reader.sides, strict=True):
        _check_base(board, camp, keys, faults)
    board = _with_forces(board, reader)
    board = structs.replace(board, victory=read_goals(record, board, (), faults))
    reader.raise_any()
    return board


def _check_base(board: Map, camp: Camp, keys: Fields, faults: Faults) -> None:
    kind = board.terrain.get(camp.base)
    if camp.base != NOWHERE and (kind is None or kind in HAZARDS):
        where = f"in {board.terrain_name(camp.base)}" if kind else "where there is no tile"
        faults.add(f"{camp.name}'s base at {camp.base} is {where}", keys.at("base"), [camp.base])


def _with_forces(board: Map, reader: MapReader[Unit]) -> Map:
    faults, camps, total = reader.faults, [], 0
    for camp, keys in zip(board.sides, reader.sides, strict=True):
        names: list[str] = []
        for text, place in faults.until_full(keys.get("reserves", [])):
            with faults.at(place):
                more = parse_reserve(text, board)
                check_fielded(board, camp.id, more[0])
                names += more
            if total + len(names) > MAX_TOKENS:
                cause = f"that makes {total + len(names):,} units in reserves"
                raise InputError(f"{cause}; the limit is {MAX_TOKENS}", place)
        total += len(names)
        camps.append(structs.replace(camp, reserves=tuple(names)))
    board, placed = reader.with_placements(
        structs.replace(board, sides=tuple(camps)),
        lambda line: [parse_placement(line, board)],
        MAX_TOKENS - total,
    )
    places = dict(placed)  # Of two equal lines, it is the later that does not fit.
    for placement, cause in check_fit(board):
        faults.add(cause, places[placement], placement.tiles)
    return board


def canonical(board: Map) -> dict[str, Any]:
    sides = [{"reserves": list(camp.reserves)} for camp in board.sides]
    short = {it.id: {"base": str(it.base), "reserves": list(it.reserves)} for it in board.sides}
    placed = (
        (token, joined(token.tiles) or "sky") for token in (*board.setup, *board.reinforcements)
    )
    own = {"sky": board.sky, **(short if is_short_form(board) else {})}
    return canonical_map(board, own, sides, placed)
