"""A scrap of board for one of the rulebook's examples, on which the real rules can be asked."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from ptwgen.core.sides import Side
from ptwgen.printing.art.looks import Look
from ptwgen.printing.components.chits import plain_token
from ptwgen.printing.drawing.paths import lines
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Point, Rect, Shape
from ptwgen.printing.rulebook.diagram import arrow
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import locations
from ptwgen.ptw.artwork.regions import centre_of
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.artwork.token_face import chit_width
from ptwgen.ptw.model.map import Camp, Location, Map, Square
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import State, Token, blank
from ptwgen.ptw.model.units import Unit

_NOWHERE = Square(-9, -9)
_QUARTERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))


def coin(location: Location, least: float, theme: Theme) -> Drawing:
    """A location's value as the board shows it."""
    size = locations.coin_width(location, least)
    badge = locations.Badge(Box(0, 0, size, size), ribbon=Box(0, 0, 0, 0))
    return Drawing(size, size, locations.draw_badge(location, badge, theme, size))


class Sketch:
    """It has the map's house rules, and whatever terrain and tokens the example needs."""

    def __init__(self, board: Map, theme: Theme, grid: str, square: float) -> None:
        self.board = Map(
            name=board.name,
            grid=tuple(grid.split()),
            sides=tuple(Camp(it.name, _NOWHERE) for it in board.sides),
            units=board.units,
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
        return centre_of([square], self.square)

    def aim(self, token: Token, target: Token, clear: float) -> None:
        ends = [self.centre(token.square), self.centre(target.square)]
        self.marks.append(arrow(ends, self.theme.side(token.side).main, (clear, clear), dash=True))

    def corner(self, square: Square) -> Point:
        """Near the top right, where a tick or a cross goes."""
        return (square.col + 1) * self.square - 1.6, square.row * self.square + 1.6

    def drawing(self, looks: dict[str, Look], under: Sequence[Shape] = ()) -> Drawing:
        board, theme, square = self.board, self.theme, self.square
        width, height = board.columns * square, board.rows * square
        rules = [(n * square, 0.0, n * square, height) for n in range(1, board.columns)]
        rules += [(0.0, n * square, width, n * square) for n in range(1, board.rows)]
        shapes = [*terrain(board.grid, theme, square), lines(rules, Pen(theme.grid, 0.2))]
        shapes += [Rect(0, 0, width, height, None, Pen(theme.ink, 0.3, round=False)), *under]
        shapes += token_shapes(board, self.tokens.values(), looks, theme, square)
        return Drawing(width, height, [*shapes, *self.marks])


def token_shapes(
    board: Map, tokens: Iterable[Token], looks: dict[str, Look], theme: Theme, square: float
) -> Iterator[Shape]:
    """Plain tokens on their squares. Those that share one take a quarter each."""
    sharing: dict[tuple[Square, ...], list[Token]] = {}
    for token in tokens:
        sharing.setdefault(token.squares, []).append(token)
    for squares, group in sharing.items():
        for token, (across, down) in zip(group, _QUARTERS, strict=False):
            size = board.unit[token.unit].size
            # A lone small token is drawn larger than life, or its art could not be made out.
            width = (
                square * 0.68
                if size == "small" and not group[1:]
                else chit_width(size, square) - 0.3
            )
            x, y = centre_of(squares, square)
            if group[1:]:
                x, y = x + across * square / 4, y + down * square / 4
            face = plain_token(looks[token.unit], token.side, width, theme)
            yield Group(face.shapes, x - width / 2, y - width / 2)
