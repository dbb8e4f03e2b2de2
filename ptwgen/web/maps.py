"""The maps on offer, and what a page needs to know of one."""

from typing import Any

from flask import Blueprint, Response

from ptwgen.catalog import AnyMap, SquareMap
from ptwgen.core import bundled
from ptwgen.core.errors import InputError
from ptwgen.core.rulebook import GameId
from ptwgen.core.words import typed
from ptwgen.pocket.artwork import token_face as hex_face
from ptwgen.pocket.model.hexes import SIZES
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.markers import base_marker
from ptwgen.ptw.artwork.stats import stats
from ptwgen.ptw.model.units import Unit
from ptwgen.table import art
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import slow
from ptwgen.web.messages import reply

MAX_LISTED = 200

maps = Blueprint("maps", __name__, url_prefix="/api/maps")


@maps.get("")
@slow()
def listing() -> Response:
    """The default map comes first. One that cannot be read is listed with its faults."""
    refs = sorted(games_folder().map_refs(), key=lambda ref: ref != bundled.DEFAULT_MAP)
    return reply([_summary(ref) for ref in refs[:MAX_LISTED]])


@maps.get("/<ref>")
@slow()
def details(ref: str) -> Response:
    return reply({"ref": ref, **described(games_folder().load_map(ref))})


@maps.get("/<ref>/art")
@slow()
def artwork(ref: str) -> Response:
    return reply(art.map_art(games_folder().load_map(ref)))


def game_of(board: AnyMap) -> GameId:
    return "ptw" if isinstance(board, SquareMap) else "pocket-tactics"


def described(board: AnyMap) -> dict[str, Any]:
    """Each `word` is a name as it is typed in a command."""
    facts: dict[str, Any] = {
        "name": board.name,
        "game": game_of(board),
        "units": [_unit(unit) for unit in board.units],
        "faces": art.faces(board),
    }
    if isinstance(board, SquareMap):
        facts["base"] = art.picture(base_marker("blue", art.THEME, SQUARE))
        facts["base_health"] = board.house_rules.base_health
        facts["starting_funds"] = board.red.starting_funds
        facts["locations"] = [
            {"name": it.name, "word": typed(it.name), "value": it.value, "owner": it.owner}
            for it in board.locations
        ]
    return facts


def _unit(unit: Any) -> dict[str, Any]:
    squares = isinstance(unit, Unit)
    figures = stats(unit) if squares else hex_face.stats(unit)
    return {
        "name": unit.name,
        "word": typed(unit.name),
        "cost": unit.cost,
        "stats": {stat.label: stat.value for stat in figures},
        "hexes": 1 if squares else SIZES[unit.shape],
    }


def _summary(ref: str) -> dict[str, Any]:
    own = ref not in bundled.names(bundled.MAPS)
    try:
        board = games_folder().load_map(ref)
    except InputError as error:
        return {"ref": ref, "name": ref, "own": own, "faults": list(map(str, error.faults))}
    return {
        "ref": ref,
        "name": board.name,
        "own": own,
        "game": game_of(board),
        "columns": board.columns,
        "rows": board.rows,
        "description": board.description,
    }
