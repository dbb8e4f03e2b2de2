"""A scrap of board for one of the rulebook's examples, on which the real rules can be asked."""

from collections.abc import Sequence

from msgspec import structs

from ptwgen.core.sides import Side
from ptwgen.printing.chits import plain_token
from ptwgen.printing.looks import Look
from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Box, Drawing, Group, Pen, Point, Rect, Shape
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import locations
from ptwgen.ptw.artwork.chits import chit_width
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.model.map import Camp, Location, Map, Square
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import State, Token, blank
from ptwgen.ptw.model.units import Unit

_ELSEWHERE = (Camp("red", Square(-9, -9)), Camp("blue", Square(-9, -8)))
_QUARTERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))


def coin(location: Location, least: float, theme: Theme) -> Drawing:
    """A location's value as the board shows it."""
    size = locations.coin_width(location, least)
    badge = locations.Badge(Box(0, 0, size, size), ribbon=Box(0, 0, 0, 0))
    return Drawing(size, size, locations.draw_badge(location, badge, theme, size))


class Sketch:
    """It has the map's house rules, and whatever terrain and tokens the example needs."""

    def __init__(
        self, board: Map, theme: Theme, grid: str, square: float, location: Location | None = None
    ) -> None:
        places = (location,) if location else ()
        self.board = Map(
            name=board.name,
            grid=tuple(grid.split()),
            sides=_ELSEWHERE,
            units=board.units,
            locations=places,
            house_rules=board.house_rules,
        )
        self.theme, self.square = theme, square
        self.tokens: dict[int, Token] = {}
        self.marks: list[Shape] = []

    @property
    def state(self) -> State:
        return structs.replace(blank(self.board), tokens=dict(self.tokens))

    def place(self, side: Side, unit: Unit, row: int, col: int) -> Token:
        token = Token(len(self.tokens) + 1, side, unit.name, covered(unit, Square(row, col)))
        self.tokens[token.id] = token
        return token

    def centre(self, square: Square) -> Point:
        return (square.col + 0.5) * self.square, (square.row + 0.5) * self.square

    def corner(self, square: Square) -> Point:
        """Near the top right, where a tick or a cross goes."""
        return (square.col + 1) * self.square - 1.6, square.row * self.square + 1.6

    def drawing(self, looks: dict[str, Look], under: Sequence[Shape] = ()) -> Drawing:
        board, theme, square = self.board, self.theme, self.square
        width, height = board.columns * square, board.rows * square
        floors = [
            locations.floor(it.squares, locations.paving(theme), square) for it in board.locations
        ]
        rules = [(n * square, 0.0, n * square, height) for n in range(1, board.columns)]
        rules += [(0.0, n * square, width, n * square) for n in range(1, board.rows)]
        shapes = [*terrain(board.grid, theme, square), *floors, lines(rules, Pen(theme.grid, 0.2))]
        for location in board.locations:
            shapes += locations.border(location.squares, theme, square)
        shapes += [Rect(0, 0, width, height, None, Pen(theme.ink, 0.3, round=False)), *under]
        shapes += (self._token(token, looks[token.unit]) for token in self.tokens.values())
        return Drawing(width, height, [*shapes, *self.marks])

    def _token(self, token: Token, look: Look) -> Shape:
        width = chit_width(self.board.unit[token.unit].size, self.square) - 0.3
        x, y = locations.centre_of(token.squares, self.square)
        sharing = [other for other in self.tokens.values() if other.squares == token.squares]
        if len(sharing) > 1:
            across, down = _QUARTERS[sharing.index(token)]
            x, y = x + across * (width / 2 + 0.15), y + down * (width / 2 + 0.15)
        face = plain_token(look, token.side, width, self.theme)
        return Group(face.shapes, x - width / 2, y - width / 2)
