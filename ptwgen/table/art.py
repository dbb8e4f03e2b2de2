"""The printed kit's artwork as SVG, with the places in it that can be tapped."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from msgspec import Struct, structs

from ptwgen.catalog import AnyMap, HexMap, SquareMap
from ptwgen.core.cells import Cell
from ptwgen.core.sides import SIDES, Side
from ptwgen.pocket.artwork import board as hex_board
from ptwgen.pocket.artwork import geometry
from ptwgen.pocket.artwork import position as hex_position
from ptwgen.pocket.model import state as hex_state
from ptwgen.pocket.model.hexes import hex_name
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.printing import text
from ptwgen.printing.shapes import Box, Drawing, Point
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.svg import svg_text
from ptwgen.ptw.artwork import board as square_board
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.tokens import token_set
from ptwgen.ptw.model import state as square_state
from ptwgen.table.detail import thinned

THEME = load_theme()
SKY = "sky"

_serials = count()


class Target(Struct):
    """A square, a tile, the Sky, or a token that lies beside the map."""

    name: str
    label: str  # For screen readers.
    points: Sequence[Point]


class Art(Struct):
    width: float
    height: float
    svg: str
    cells: list[Target]


@contextmanager
def drawing_for_screen() -> Iterator[None]:
    """A name that could not be printed is no reason to stop a game: the panels spell it out."""
    with text.noting_misfits():
        yield


def picture(drawing: Drawing) -> str:
    """SVG whose ids clash with those of no other picture on the page."""
    return svg_text(drawing, embed_fonts=False, prefix=f"p{next(_serials)}")


@drawing_for_screen()
def faces(board: AnyMap) -> dict[Side, dict[str, str]]:
    """A token of each kind, by side and unit name."""
    if isinstance(board, SquareMap):
        drawn = token_set(board, THEME)
    else:
        face = hex_position.faces(board, THEME, geometry.TILE)
        drawn = {(it.name, side): face(it.name, side) for it in board.units for side in SIDES}
    return {side: {it.name: picture(drawn[it.name, side]) for it in board.units} for side in SIDES}


@drawing_for_screen()
def map_art(board: AnyMap) -> Art:
    """The bare board."""
    if isinstance(board, SquareMap):
        drawing = thinned(square_board.drawing(board, THEME))
        boxes = {at: Box(at.col * SQUARE, at.row * SQUARE, SQUARE, SQUARE) for at in board.terrain}
        cells = [Target(str(at), _square_label(board, at), _ring(box)) for at, box in boxes.items()]
    else:
        drawing = hex_board.drawing(board, THEME)
        cells = [
            Target(str(at), f"{at}, {kind}", geometry.corners(at, geometry.TILE))
            for at, kind in board.terrain.items()
        ]
    return _art(drawing, cells)


def square_game_art(board: SquareMap, state: square_state.State) -> Art:
    """The board with today's tunnels and flags. The page lays the tokens on it."""
    held = tuple(structs.replace(it, owner=state.control[it.name]) for it in board.locations)
    return map_art(
        structs.replace(board, grid=tuple(square_state.grid(board, state)), locations=held)
    )


@drawing_for_screen()
def hex_game_art(board: HexMap, state: hex_state.State) -> Art:
    """The whole position, with the Sky, reserves and losses."""
    scene, position = hex_position.scene(board, state, THEME), Position(board, state)
    kinds: dict[Cell, str] = {**dict.fromkeys(position.occupant, "no tile"), **position.terrain}
    kinds |= {at: f"{side} base" for at, side in position.base.items()}
    cells = [
        Target(hex_name(at), f"{hex_name(at)}, {kind}", scene.corners(at))
        for at, kind in sorted(kinds.items())
    ]
    if scene.sky:
        cells.append(Target(SKY, "The Sky", _ring(scene.sky)))
    for id, box in scene.aside.items():
        token = position.token[id]
        cells.append(Target(token.tag, whereabouts(token.place), _ring(box)))
    return _art(scene.drawing, cells)


def _art(drawing: Drawing, cells: list[Target]) -> Art:
    for cell in cells:
        cell.points = [(round(x, 2), round(y, 2)) for x, y in cell.points]
    return Art(drawing.width, drawing.height, picture(drawing), cells)


def _ring(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def _square_label(board: SquareMap, at: Cell) -> str:
    words = [str(at), f"{board.bases[at]} base" if at in board.bases else board.terrain[at]]
    if location := board.location_at.get(at):
        words.append(location.name)
    return ", ".join(words)
