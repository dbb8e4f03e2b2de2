"""The maps on offer, and what a page needs to know of one."""

from typing import Any

from flask import Blueprint, Response

from ptwgen.core import bundled
from ptwgen.core.errors import InputError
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
    return reply({"ref": ref, **art.described(games_folder().load_map(ref))})


@maps.get("/<ref>/art")
@slow()
def artwork(ref: str) -> Response:
    return reply(art.map_art(games_folder().load_map(ref)))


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
        "game": board.game,
        "columns": board.columns,
        "rows": board.rows,
        "description": board.description,
    }
