"""Making, judging and writing maps of either game."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from msgspec import NODEFAULT, Struct, structs

from ptwgen.catalog import AnyMap, SquareMap, map_from_text
from ptwgen.core.design.map_warning import MapWarning
from ptwgen.core.design.recipe import Recipe
from ptwgen.core.design.sketch import CannotFit
from ptwgen.core.errors import Fault, InputError, quoted
from ptwgen.core.sides import SIDES
from ptwgen.files.map_writer import write_map
from ptwgen.pocket.model import map as hex_map
from ptwgen.pocket.model.units import Unit as HexUnit
from ptwgen.ptw.model import map as square_map
from ptwgen.ptw.model.units import Unit as SquareUnit

ATTEMPTS = 60


def _key(letters: Mapping[str, str]) -> str:
    return "   ".join(f"{letter} {terrain}" for letter, terrain in letters.items())


_SQUARE_NOTES = {
    "grid": _key(square_map.Map.letters),
    "legend": "More terrain, each kind following the rules of the one that it is like.",
    "locations": "Each pays its value every turn to the side that controls it. A1 is top left.",
    "red": "Red starts at the top and plays first. Each side places new tokens in its build rows.",
    "units": "Bundled sets (see `ptwgen list`), your own unit files, or units written out.",
    "setup": "Tokens on the board at the start.",
}
_HEX_NOTES = _SQUARE_NOTES | {
    "grid": f"{_key(hex_map.LETTERS)}   {hex_map.NO_TILE} no tile\n"
    "Water is a hazard. Columns B, D, F... sit half a tile lower than their neighbours.",
    "sky": "The Sky tile, for fliers.",
    "red": "Red plays first. Reserves come on beside their own side's base.",
}


class NewMap(NamedTuple):
    board: AnyMap
    document: dict[str, Any]
    text: str


def warnings(board: AnyMap) -> list[MapWarning]:
    if isinstance(board, SquareMap):
        from ptwgen.ptw.design import warnings as square_warnings

        return square_warnings.warnings(board)
    from ptwgen.pocket.design import warnings as hex_warnings

    return hex_warnings.warnings(board)


def new_map(recipe: Recipe) -> NewMap:
    """The first of the seed's drafts that earns no warning."""
    from ptwgen.pocket.design import generator as hex_generator
    from ptwgen.ptw.design import generator

    draft = generator.draft if recipe.game == "ptw" else hex_generator.draft
    random = Random(recipe.seed)
    advice = "try another seed, less terrain or a bigger map"
    for _ in range(ATTEMPTS):
        try:
            made = _finished({"game": recipe.game} | draft(recipe, random), recipe)
        except CannotFit as failure:
            advice = str(failure)
        else:
            if not warnings(made.board):
                return made
    columns, rows = recipe.size
    raise InputError(f"these options do not fit a fair {columns}x{rows} map; {advice}")


def _finished(document: dict[str, Any], recipe: Recipe) -> NewMap:
    try:
        board = map_from_text(map_yaml(document))
    except InputError as error:
        # Only the name can be at fault, and there is no file yet for a line number to mean much.
        raise InputError(Fault(fault.cause) for fault in error.faults) from None
    if isinstance(board, SquareMap):
        from ptwgen.ptw.design.funds import starting_funds

        funds = dict(zip(SIDES, starting_funds(board), strict=True))
        document["starting_funds"] = funds
        camps = {s: structs.replace(board.camp(s), starting_funds=funds[s]) for s in SIDES}
        board = structs.replace(board, sides=tuple(camps.values()))
    comment = (
        f"Made by: {recipe.command}\n"
        "Edit it as you like, then try it with `ptwgen map show`, `check` and `build`."
    )
    return NewMap(board, document, map_yaml(document, comment))


def map_yaml(document: Mapping[str, Any], comment: str = "") -> str:
    """A map file with these keys, less any that only say what is so anyway. Nothing is checked."""
    hexes = document.get("game") == "pocket-tactics"
    keys = _without_empty(document)
    rules = hex_map.HouseRules if hexes else square_map.HouseRules
    keys["house_rules"] = _unusual(keys.get("house_rules", {}), rules)
    keys["units"] = [_unit(it, HexUnit if hexes else SquareUnit) for it in keys.get("units", ())]
    keys["locations"] = [_location(it) for it in keys.get("locations", ())]
    funds = keys.get("starting_funds")
    if isinstance(funds, Mapping) and "red" in funds and funds["red"] == funds.get("blue"):
        keys["starting_funds"] = funds["red"]
    return write_map(_without_empty(keys), _HEX_NOTES if hexes else _SQUARE_NOTES, comment)


def _without_empty(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _without_empty(value) if isinstance(value, Mapping) else value
        for key, value in keys.items()
        if value not in (None, "", [], (), {})
    }


def _unusual(keys: Mapping[str, Any], struct: type[Struct]) -> dict[str, Any]:
    usual = {field.name: field.default for field in structs.fields(struct)}
    return {
        key: value
        for key, value in keys.items()
        if value is not None
        and (tuple(value) if isinstance(value, list) else value) != usual.get(key, NODEFAULT)
    }


def _unit(entry: Any, struct: type[Struct]) -> Any:
    if not isinstance(entry, Mapping):
        return entry
    if isinstance(entry.get("art"), Mapping):
        raise InputError(f"the picture of {quoted(str(entry.get('name')))} needs a file name")
    return _unusual(entry, struct)


def _location(keys: Mapping[str, Any]) -> dict[str, Any]:
    squares = keys.get("squares", "")
    joined = squares if isinstance(squares, str) else ", ".join(squares)
    return _without_empty({**keys, "squares": joined})
