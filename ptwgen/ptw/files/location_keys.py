"""A PTW map's locations: as its file gives them, and where `--location` says that they lie."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ptwgen.core.art import FOR_PAGE, LOCATION_ART
from ptwgen.core.cells import block, clumps, parse_ranges
from ptwgen.core.errors import Faults, InputError, Place, quoted
from ptwgen.core.words import find, fold
from ptwgen.files import schema
from ptwgen.files.maps.art import read_art
from ptwgen.files.maps.map_keys import SQUARES, Grid, refuse_vast
from ptwgen.files.maps.side_keys import NOBODY
from ptwgen.files.schema import Fields, Key
from ptwgen.files.sources import SourceFiles
from ptwgen.ptw.model.map import Location, Map, Square, around

LOCATION = schema.fields(
    {
        "name": Key(schema.text(), "What players call it.", True),
        "value": Key(schema.whole(0, 100_000), "What it pays each turn.", True),
        "squares": Key(SQUARES, 'Joined squares and ranges, such as "B3:C4".', True),
        "owner": Key(schema.text(), "The side that controls it at the start."),
        "art": Key(schema.text(1000), f"{', '.join(LOCATION_ART)}, or a picture's path."),
        "build": Key(schema.flag(), "Its holder may buy there, while no enemy is in it."),
    }
)


def read_locations(
    record: Fields, board: Map, grid: Grid, sources: SourceFiles, faults: Faults
) -> tuple[Location, ...]:
    entries: list[Fields] = [entry for entry, _ in record.get("locations", [])]
    refuse_vast(entries, "squares")
    found: list[Location] = []
    named: dict[str, Place] = {}
    taken: dict[Square, str] = {}
    for entry in faults.until_full(entries):
        name, place = entry.get("name", ""), entry.at("name")
        if name and (first := named.setdefault(fold(name), place)) is not place:
            faults.add(f"{quoted(name)} is already a location, on line {first.line}", place)
        owner = None
        if fold(entry.get("owner", "none")) not in NOBODY:
            with faults.at(entry.at("owner")):
                owner = board.side(entry["owner"])
        read_art(entry, LOCATION_ART, "motif", FOR_PAGE, sources, faults)
        before = len(faults)
        squares = grid.cells(entry, "squares", faults)
        with faults.at(entry.at("squares")):
            _check_shape(name or "this location", squares, taken, whole=len(faults) == before)
        value, art, build = entry.get("value", 0), entry.get("art"), entry.get("build", False)
        found.append(Location(name, value, squares, owner, art, build))
    return tuple(found)


def _check_shape(
    name: str, squares: Sequence[Square], taken: dict[Square, str], whole: bool = True
) -> None:
    """Refuse a location that overlaps one of those `taken`, or is in pieces. It is then taken."""
    if shared := [square for square in squares if square in taken]:
        cause = f"{quoted(name)} overlaps {quoted(taken[shared[0]])} at {shared[0]}"
        raise InputError(cause, cells=shared)
    taken.update(dict.fromkeys(squares, name))
    if whole and len(groups := clumps(squares, around)) > 1:
        apart = f"{groups[1][0]} does not touch the part with {groups[0][0]}"
        cause = f"the squares of {quoted(name)} must be joined, but {apart}"
        raise InputError(cause, cells=[groups[0][0], groups[1][0]])


def relocated(board: Map, flags: Collection[str]) -> Map:
    """The map with its overlays where the players laid them, each given as NAME=SQUARES."""
    if not flags:
        return board
    faults, flag = Faults(), Place("--location")
    laid = {location.name: location for location in board.locations}
    for text in flags:
        with faults.at(flag):
            name, _, where = text.rpartition("=")
            if not name or not where.strip():
                raise InputError(f"{quoted(text)} should be NAME=SQUARES, such as Mill=C4")
            location = find(name, board.locations, "location")
            laid[location.name] = replace(location, squares=_laid_on(board, location, where))
    taken: dict[Square, str] = {}
    for location in laid.values():
        with faults.at(flag):
            _check_shape(location.name, location.squares, taken)
    faults.raise_any()
    kept = {name: location for name, location in laid.items() if location.squares}
    # A goal cannot be met once one of its locations is taken away.
    goals = tuple(goal for goal in board.victory if kept.keys() >= set(goal.locations))
    return replace(board, locations=tuple(kept.values()), victory=goals)


def _laid_on(board: Map, location: Location, where: str) -> tuple[Square, ...]:
    if fold(where) == "off":
        return ()
    held, ranges = Grid(board.grid).holding, set(parse_ranges(where))
    squares = sorted({at for first, last in ranges for at in block(held(first), held(last))})
    if not squares:
        raise InputError(f"{quoted(where)} names no square; give one such as C4, or off")
    if squares[1:]:
        return tuple(squares)
    down = squares[0].row - min(at.row for at in location.squares)
    across = squares[0].col - min(at.col for at in location.squares)
    moved = tuple(Square(at.row + down, at.col + across) for at in location.squares)
    if not all(at in board.terrain for at in moved):
        raise InputError(f"{quoted(location.name)} would hang off the board from {squares[0]}")
    return moved
