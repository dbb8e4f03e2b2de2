"""A game as it stands: the map with its units, the Sky, and each side's reserves and losses."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from ptwgen.core.cells import Cell
from ptwgen.core.messages import N_, _, named
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork import board as boards
from ptwgen.pocket.artwork import geometry
from ptwgen.pocket.artwork.geometry import TILE
from ptwgen.pocket.artwork.terrain import plate
from ptwgen.pocket.artwork.token_face import TokenArt, token_width
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token, Zone
from ptwgen.pocket.rules.referee import outcome
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import side_mark
from ptwgen.printing.art.looks import looks
from ptwgen.printing.bounds import around
from ptwgen.printing.components.goals import result
from ptwgen.printing.drawing.colors import mix
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Group, Pen, Point, Rect, Shape, Use
from ptwgen.printing.sheets.page import headed
from ptwgen.printing.theme import Theme

Faces = Callable[[str, Side], Drawing]

_PAD = 3.0
_LABEL = 7.0
_NARROWEST = 130.0


class Scene:
    """The picture, and where things are in it. Trays go under the map, from the top down."""

    def __init__(self, board: Map, state: State, theme: Theme) -> None:
        self.position, self.theme = Position(board, state), theme
        ground = boards.drawing(self.position.face_up, theme, TILE)
        box = Box(0, 0, ground.width, ground.height)
        if hexes := [*self.position.board.tiles, *self.position.occupant]:
            land = geometry.extent(hexes, TILE)
            box = land if state.laid else around([box, land])
        box = box.inset(-1)
        self._width, self._y = max(box.width, _NARROWEST), box.height
        self._origin = (self._width - box.width) / 2 - box.x, -box.y
        on_map = [*ground.shapes, *units(board, state.tokens, theme, TILE)]
        self._shapes: list[Shape] = [Group(on_map, *self._origin)]
        self._face = faces(self.position.board, theme, TILE)
        self.aside: dict[int, Box] = {}  # The tokens that are not on the map, by id.
        self.captions: list[tuple[str, float, float]] = []  # Each tray's heading, and its start.
        self.sky = self._add_sky() if board.sky else None
        self._add_row("reserves", N_("{side} reserves"))
        self._add_row("lost", N_("{side} losses"))
        self.drawing = Drawing(self._width, self._y + 0.5, self._shapes)

    def centre(self, cell: Cell) -> Point:
        x, y = geometry.centre(cell, TILE)
        return self._origin[0] + x, self._origin[1] + y

    def corners(self, cell: Cell) -> list[Point]:
        return geometry.hexagon(*self.centre(cell), TILE)

    def _add_sky(self) -> Box:
        sky, tokens = self.theme.ground("sky"), self.position.tokens(place="sky")
        box = Box(
            0.5, self._y + _PAD, self._width - 1, self._height(self._width - 1, len(tokens) or 1)
        )
        self._tray(box, _("The Sky"), tokens, sky.fill, mix(sky.dark, self.theme.ink, 0.3))
        self._y = box.bottom
        return box

    def _add_row(self, place: Zone, title: str) -> None:
        width = (self._width - 1 - _PAD) / 2
        sides = self.theme.sides
        for pair in (sides[n : n + 2] for n in range(0, len(sides), 2)):
            held = [self.position.tokens(paint.side, place) for paint in pair]
            height = self._height(width, max(map(len, held)))
            for n, (paint, tokens) in enumerate(zip(pair, held, strict=True)):
                box = Box(0.5 + n * (width + _PAD), self._y + _PAD, width, height)
                label = _(title, side=paint.name)
                label = label if tokens else _("{tray}: none", tray=label)
                self._tray(box, label, tokens, paint.tint, paint.main)
                self._shapes.append(side_mark(paint, box.right - 5, box.y + 4.5, 2, paint.main))
            self._y += _PAD + height

    def _across(self, width: float) -> int:
        return int((width - _PAD) // (token_width(TILE) + _PAD))

    def _height(self, width: float, count: int) -> float:
        return _LABEL + 2 + -(-count // self._across(width)) * (token_width(TILE) + _PAD)

    def _tray(self, box: Box, label: str, tokens: Sequence[Token], fill: Color, ink: Color) -> None:
        self._shapes += [
            Rect(*box, fill, Pen(ink, 0.4), 2.5),
            *text.fit(
                label, Box(box.x + _PAD, box.y + 1.5, box.width - 11, 6), 12, ink, "bold", "start"
            ),
        ]
        self.captions.append((label, box.x + 1, box.y + 3))
        size = token_width(TILE)
        for n, token in enumerate(tokens):
            row, col = divmod(n, self._across(box.width))
            x, y = box.x + _PAD + col * (size + _PAD), box.y + _LABEL + 2 + row * (size + _PAD)
            self.aside[token.id] = Box(x, y, size, size)
            self._shapes += framed(self._face(token.unit, token.side), x, y, self.theme)


def picture(board: Map, state: State, theme: Theme) -> Drawing:
    """The scene under a heading that says how the game stands."""
    seen = Scene(board, state, theme)
    tagged = seen.drawing.plus(*(_tag(token, seen, theme) for token in state.tokens))
    return headed(tagged, named(board.name), _standing(board, state), theme)


def faces(board: Map, theme: Theme, tile: float) -> Faces:
    """Square tokens by unit name and side, each drawn only once."""
    look = looks(board.units)
    return cache(
        lambda name, side: TokenArt(board.unit[name], look[name], side, theme, tile).square()
    )


def units(board: Map, tokens: Iterable[Token], theme: Theme, tile: float) -> list[Shape]:
    """The tokens that are on the map, to lay over a board with tiles of this size."""
    look, face, half = looks(board.units), faces(board, theme, tile), token_width(tile) / 2
    shapes: list[Shape] = []
    for token in (token for token in tokens if token.hexes):
        if (unit := board.unit[token.unit]).mega:
            art = TokenArt(unit, look[token.unit], token.side, theme, tile)
            shapes += art.on_hexes(token.hexes, tile * 0.125)
        else:
            x, y = geometry.centre(token.hexes[0], tile)
            shapes += framed(face(token.unit, token.side), x - half, y - half, theme)
    return shapes


def framed(face: Drawing, x: float, y: float, theme: Theme) -> list[Shape]:
    """A token with the edge that scissors would give it."""
    return [Use(face, x, y), Rect(x, y, face.width, face.height, None, Pen(theme.ink, 0.2))]


def _tag(token: Token, seen: Scene, theme: Theme) -> Shape:
    """The id that commands take, on the token's left edge."""
    if token.hexes:
        x, y = seen.centre(token.hexes[0])
        x -= token_width(TILE) / 2 + 1
    else:
        box = seen.aside[token.id]
        x, y = box.x + 1, box.centre[1]
    return Group(plate(token.tag, x, y, TILE, Pen(theme.ink, 0.15)))


def _standing(board: Map, state: State) -> str:
    if ended := outcome(board, state):
        return result(board, ended)
    side = named(board.name_of(state.active))
    if state.assault:
        return _("Turn {turn}: {side} is making an assault", turn=state.turn, side=side)
    return _("Turn {turn}: {side} to play", turn=state.turn, side=side)
