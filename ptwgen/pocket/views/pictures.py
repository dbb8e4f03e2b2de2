"""A hex map and its units, drawn for the app: see `views.interface.Pictures`."""

from typing import Any

from msgspec.structs import replace

from ptwgen.core.cells import block
from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork import geometry
from ptwgen.pocket.artwork import position as position_art
from ptwgen.pocket.artwork.board import drawing
from ptwgen.pocket.artwork.geometry import TILE
from ptwgen.pocket.artwork.terrain import by_letter, sky_tile
from ptwgen.pocket.artwork.token_face import stats
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.pocket.model.state import State
from ptwgen.pocket.views.laying import brushes as brushes
from ptwgen.pocket.views.laying import place_names
from ptwgen.pocket.views.laying import table_art as table_art
from ptwgen.printing.drawing.shapes import Drawing, Shape, Use
from ptwgen.printing.screen import THEME, corners, drawing_for_screen, picture, tappable
from ptwgen.views.interface import SKY, Art, Target

SKY_SIZE = 1.6 * TILE


@drawing_for_screen()
def map_art(board: Map) -> Art:
    cells = [
        Target(str(at), f"{at}, {named(board.terrain_name(at))}", geometry.corners(at, TILE), at)
        for at in board.terrain
    ]
    return tappable(drawing(board, THEME.for_map(board)), cells)


@drawing_for_screen()
def game_art(board: Map, state: State) -> Art:
    """The whole position, with the Sky, reserves and losses."""
    scene, position = position_art.Scene(board, state, THEME.for_map(board)), Position(board, state)
    cells = [
        Target(str(at), f"{at}, {kind}", scene.corners(at), at)
        for at, kind in sorted(place_names(position).items())
    ]
    if scene.sky:
        cells.append(Target(SKY, _("The Sky"), corners(scene.sky)))
    for id, box in scene.aside.items():
        token = position.token[id]
        cells.append(Target(token.tag, whereabouts(token.place), corners(box)))
    return replace(tappable(scene.drawing, cells), captions=scene.captions)


@drawing_for_screen()
def faces(board: Map) -> dict[Side, dict[str, str]]:
    face = position_art.faces(board, THEME.for_map(board), TILE)
    return {
        side: {unit: picture(face(unit, side)) for unit in board.unit} for side in board.turn_order
    }


def unit_facts(board: Map, unit: str) -> dict[str, Any]:
    figures = {stat.label: stat.value for stat in stats(board.unit[unit])}
    return {"stats": figures, "hexes": board.unit[unit].size}


def map_facts(board: Map) -> dict[str, Any]:
    return {"sky": board.sky}


@drawing_for_screen()
def whole_grid(board: Map) -> Art:
    tiles = block(Tile(0, 0), Tile(board.rows - 1, board.columns - 1))
    kinds = {at: board.terrain_name(at) if at in board.terrain else "no tile" for at in tiles}
    cells = [Target(str(at), f"{at}, {kinds[at]}", geometry.corners(at, TILE), at) for at in tiles]
    room = geometry.extent(tiles, TILE)
    shapes: list[Shape] = [*drawing(board, THEME.for_map(board)).shapes] if board.terrain else []
    if not board.sky:
        return tappable(Drawing(room.right, room.bottom, shapes), cells)
    sky, left = sky_tile(THEME.for_map(board), SKY_SIZE), room.right + TILE / 6
    outline = geometry.hexagon(left + sky.width / 2, sky.height / 2, SKY_SIZE)
    whole = Drawing(left + sky.width, max(room.bottom, sky.height), [*shapes, Use(sky, left, 0)])
    return tappable(whole, [*cells, Target(SKY, "The Sky", outline)])


@drawing_for_screen()
def swatch(board: Map, letter: str) -> str:
    return picture(by_letter(replace(board, grid=(letter,)), THEME.for_map(board), TILE)[letter])
