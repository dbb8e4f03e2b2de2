"""A PTW board and its tokens, drawn for the app: see `views.interface.Pictures`."""

from typing import Any

from msgspec.structs import replace

from ptwgen.core.messages import _, join, named
from ptwgen.core.sides import Side
from ptwgen.core.words import typed
from ptwgen.printing.drawing.shapes import Box
from ptwgen.printing.screen import THEME, corners, drawing_for_screen, picture, tappable
from ptwgen.ptw.artwork.board import SQUARE, drawing
from ptwgen.ptw.artwork.markers import base_marker
from ptwgen.ptw.artwork.terrain_key import swatch as terrain_swatch
from ptwgen.ptw.artwork.token_face import stats
from ptwgen.ptw.artwork.tokens import token_set
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State, grid
from ptwgen.ptw.model.terrain import Terrain
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import gifts_of, terrain_names
from ptwgen.ptw.rules.matchup import Fighter, matchup
from ptwgen.ptw.views.detail import thinned
from ptwgen.views.interface import Area, Art, Brush, Target


@drawing_for_screen()
def map_art(board: Map) -> Art:
    cells = [_target(board, at) for at in board.terrain]
    areas = [Area(it.name, it.value, list(map(str, it.squares))) for it in board.locations]
    return replace(tappable(thinned(drawing(board, THEME.for_map(board))), cells), areas=areas)


def game_art(board: Map, state: State) -> Art:
    """The board with today's tunnels. The page lays the tokens and the owners' marks on it."""
    bare = tuple(replace(it, owner=None) for it in board.locations)
    return map_art(replace(board, grid=tuple(grid(board, state)), locations=bare))


@drawing_for_screen()
def faces(board: Map) -> dict[Side, dict[str, str]]:
    found: dict[Side, dict[str, str]] = {side: {} for side in board.turn_order}
    for (unit, side), face in token_set(board, THEME.for_map(board)).items():
        found[side][unit] = picture(face)
    return found


def unit_facts(board: Map, unit: str) -> dict[str, Any]:
    return {"stats": {stat.label: stat.value for stat in stats(board.unit[unit])}, "hexes": 1}


@drawing_for_screen()
def map_facts(board: Map) -> dict[str, Any]:
    return {
        "bases": {
            side: picture(base_marker(side, THEME.for_map(board), SQUARE))
            for side in board.turn_order
        },
        "base_health": board.house_rules.base_health,
        "funds": {side: camp.starting_funds for side, camp in board.camps.items()},
        "fighting_terrain": [
            {"name": it.name, "cover": it.cover or 0, "range": it.range or 0}
            | {"abilities": [ability.label for ability in it.abilities]}
            for it in board.terrains.values()
            if it.cover or it.range or _has_a_say(board, it)
        ],
        "fighters": {unit.name: _fighter(board, unit) for unit in board.units},
        "locations": [
            {"name": it.name, "word": typed(it.name), "value": it.value, "owner": it.owner}
            for it in board.locations
        ],
    }


def _has_a_say(board: Map, terrain: Terrain) -> bool:
    """Whether it gives an ability, or is the condition of one."""
    names = terrain_names(terrain)
    wanted = (ability for ability in board.abilities_in_play if ability.terrain)
    return bool(terrain.abilities) or any(ability.holds_on(names) for ability in wanted)


def _fighter(board: Map, unit: Unit) -> dict[str, Any]:
    """What the combat form should ask of it."""
    lent = [it for terrain in board.legend for it in terrain.abilities]
    lent += [it for it in board.abilities_in_play if it.for_allies]
    return {
        "nearest": max(1, matchup(Fighter(unit), None, 1).nearest),
        "gives": [ability.label for ability in gifts_of(unit)],
        "small": unit.size == "small",
        "may_splash": any(ability.splash for ability in (*unit.abilities, *lent)),
    }


def _target(board: Map, at: Square) -> Target:
    owner = board.bases.get(at)
    base = owner and _("Base of {side}", side=board.named(owner))
    words = [str(at), base or named(board.terrain_name(at))]
    if location := board.location_at.get(at):
        words.append(named(location.name))
    box = Box(at.col * SQUARE, at.row * SQUARE, SQUARE, SQUARE)
    return Target(str(at), join(words, ", "), corners(box), at)


whole_grid = map_art
table_art = game_art


def brushes(board: Map) -> list[Brush]:
    return []


@drawing_for_screen()
def swatch(board: Map, letter: str) -> str:
    return picture(terrain_swatch(board.terrains[letter], THEME.for_map(board), SQUARE))
