"""Opening a map or a unit set of either game, by bundled name or by path."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from msgspec import defstruct, structs

from ptwgen.errors import Faults, InputError, quoted
from ptwgen.files import bundled
from ptwgen.files.documents import game_of, is_map, read_document
from ptwgen.files.map_keys import house_rules
from ptwgen.files.nodes import Keys
from ptwgen.files.shelf import Shelf, Source, within_limit
from ptwgen.files.unit_sets import Roster, UnitFormat
from ptwgen.pocket import map as hex_map
from ptwgen.ptw import map as square_map
from ptwgen.rulebook import Game

SquareMap = square_map.Map
HexMap = hex_map.Map
AnyMap = SquareMap | HexMap


def load_map(
    ref: str, units: Collection[str] = (), house: Collection[str] = (), shelf: Shelf | None = None
) -> AnyMap:
    """A map, with more unit sets and any KEY=VALUE house rules laid over it."""
    shelf = shelf or Shelf()
    return _map_in(shelf.find(ref, bundled.MAPS, "map"), shelf, units, house)


def load_square_map(
    ref: str, units: Collection[str] = (), house: Collection[str] = ()
) -> SquareMap:
    if isinstance(board := load_map(ref, units, house), SquareMap):
        return board
    raise InputError(f"{quoted(board.name)} is a Pocket-Tactics map, and this needs a PTW map")


def load_hex_map(ref: str, units: Collection[str] = (), house: Collection[str] = ()) -> HexMap:
    if isinstance(board := load_map(ref, units, house), HexMap):
        return board
    raise InputError(f"{quoted(board.name)} is a PTW map, and this needs a Pocket-Tactics map")


def map_from_text(text: str | bytes, name: str = "map.yaml", shelf: Shelf | None = None) -> AnyMap:
    """A map that is not on disk. Messages call it `name`."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _map_in(within_limit(Source(Path(name), data)), shelf or Shelf())


def load_units(refs: Collection[str], game: Game) -> tuple[Any, ...]:
    """The game's usual units, and then those of these sets."""
    faults = Faults()
    roster = Roster(unit_format(game), Shelf(), faults)
    for ref in (*roster.format.default_sets, *refs):
        with faults.at(None):
            roster.add_set(ref)
    faults.raise_any()
    return roster.units


def load_house(map_ref: str | None, house: Collection[str]) -> dict[str, Any]:
    """A map's house rules with these laid over them. With no map, those of both games."""
    if map_ref:
        return load_map(map_ref, house=house).house
    both = square_map.HouseRules, hex_map.HouseRules
    fields = {f.name: f for rules in both for f in structs.fields(rules)}
    either = defstruct("HouseRules", [(f.name, f.type, f.default) for f in fields.values()])
    faults = Faults()
    settings = house_rules(either, {}, house, faults)
    faults.raise_any()
    return structs.asdict(settings)


def load_either(ref: str, shelf: Shelf) -> AnyMap | tuple[Any, ...]:
    """The map or the units, whichever this names."""
    among = bundled.UNITS if bundled.named(ref, bundled.UNITS) else bundled.MAPS
    source = shelf.find(ref, among, "map or unit set")
    faults = Faults()
    with faults.at(None):
        root = read_document(source, shelf, faults)
        if is_map(root) or root.get("units") is None:
            return _read_map(root, source, shelf, faults)
        roster = Roster(unit_format(game_of(root)), shelf, faults)
        roster.add_document(root, source)
        if not faults:
            return roster.units
    raise InputError(faults.in_order())


def unit_format(game: Game) -> UnitFormat[Any]:
    if game == "ptw":
        from ptwgen.ptw import unit_file

        return unit_file.UNITS
    from ptwgen.pocket import unit_file as hex_unit_file

    return hex_unit_file.UNITS


def canonical(board: AnyMap) -> dict[str, Any]:
    """The map with every key spelled out, and no paths."""
    if isinstance(board, SquareMap):
        from ptwgen.ptw import map_file

        return map_file.canonical(board)
    from ptwgen.pocket import map_file as hex_map_file

    return hex_map_file.canonical(board)


def _map_in(
    source: Source, shelf: Shelf, units: Collection[str] = (), house: Collection[str] = ()
) -> AnyMap:
    faults = Faults()
    with faults.at(None):
        root = read_document(source, shelf, faults)
        if not is_map(root) and root.get("units") is not None:
            raise InputError("this is a unit set, not a map; add it with --units", root.place)
        return _read_map(root, source, shelf, faults, units, house)
    raise InputError(faults.in_order())


def _read_map(
    root: Keys,
    source: Source,
    shelf: Shelf,
    faults: Faults,
    units: Collection[str] = (),
    house: Collection[str] = (),
) -> AnyMap:
    if game_of(root) == "ptw":
        from ptwgen.ptw import map_file

        return map_file.read_map(root, source, shelf, faults, units, house)
    from ptwgen.pocket import map_file as hex_map_file

    return hex_map_file.read_map(root, source, shelf, faults, units, house)
