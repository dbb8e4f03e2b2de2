"""The maps on offer, and what a page needs to know of one."""

from typing import Any

from ptwgen.catalog import game_of
from ptwgen.core import bundled
from ptwgen.core.errors import InputError
from ptwgen.core.views import Art
from ptwgen.table import art
from ptwgen.table.folder import GamesFolder
from ptwgen.table.messages import causes

MAX_LISTED = 200


def listing(folder: GamesFolder) -> list[dict[str, Any]]:
    """The default map comes first. One that cannot be read is listed with its faults."""
    refs = sorted(folder.map_refs(), key=lambda ref: ref != bundled.DEFAULT_MAP)
    return [_summary(folder, ref) for ref in refs[:MAX_LISTED]]


def details(folder: GamesFolder, ref: str) -> dict[str, Any]:
    return {"ref": ref, **art.described(folder.load_map(ref))}


def artwork(folder: GamesFolder, ref: str) -> Art:
    return art.map_art(folder.load_map(ref))


def _summary(folder: GamesFolder, ref: str) -> dict[str, Any]:
    own = ref not in bundled.names(bundled.MAPS)
    try:
        board = folder.load_map(ref)
    except InputError as error:
        return {"ref": ref, "name": ref, "own": own, "faults": causes(error, folder.path)}
    game = game_of(board)
    return {
        "ref": ref,
        "name": board.name,
        "own": own,
        "game": game.id,
        "game_title": game.title,
        "columns": board.columns,
        "rows": board.rows,
        "description": board.description,
        "sides": art.sides(board),
    }
