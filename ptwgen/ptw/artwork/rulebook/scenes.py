"""Pictures of the real map for the rulebook: all of it as it is set up, and parts of it in play."""

import math
from collections.abc import Sequence
from functools import partial

from ptwgen.core.board import side_name
from ptwgen.core.messages import _
from ptwgen.printing import text
from ptwgen.printing.art.looks import looks
from ptwgen.printing.drawing.paths import polygons
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Point, Rect, Shape, Use
from ptwgen.printing.rulebook.diagram import arrow, label
from ptwgen.printing.rulebook.lesson import PICTURE_WIDTH
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork import camps
from ptwgen.ptw.artwork.regions import box_of, centre_of, rings
from ptwgen.ptw.artwork.rulebook.sketch import coin, token_shapes
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.model.state import State, blank
from ptwgen.ptw.rules.setup import set_up

SQUARE = board_art.SMALL_SQUARE
_AXES = 3.5  # Room for the columns' letters and the rows' numbers.
_SMALLEST = 2.0  # A square of a picture of the set-up that is worth having.


class Scenes:
    def __init__(self, board: Map, theme: Theme) -> None:
        self.board, self.theme, self.looks = board, theme, looks(board.units)
        size = board.columns * SQUARE, board.rows * SQUARE
        lines = [
            polygons(rings(zone, SQUARE), None, Pen(theme.side(side).main, 0.6))
            for side, zone in board.build_zone.items()
        ]
        ground = Use(board_art.small_ground(board, theme))
        self._ground = Drawing(*size, [ground, board_art.frame(board, theme, SQUARE), *lines])

    def set_up(self, width: float, height: float) -> Drawing | None:
        board, theme = self.board, self.theme
        square = min((width - _AXES) / board.columns, (height - _AXES) / board.rows, 12)
        if square < _SMALLEST:
            return None
        state = after(board, blank(board), set_up(board))
        shapes = [
            self._coin(place, place.squares, square) for place in board.locations if square > 4
        ]
        shapes += token_shapes(board, state.tokens.values(), self.looks, theme, square)
        for side in board.turn_order:
            if rows := board.build_rows(side):
                y = rows.stop * square - 1.9 if rows.start == 0 else rows.start * square + 1.9
                words = _("{side} build line", side=side_name(board, side))
                shapes.append(label(words, (board.columns * square / 2, y), theme.side(side).main))
        return self._whole(shapes, square)

    def with_overlays(
        self, laid: Sequence[Location], width: float, height: float
    ) -> Drawing | None:
        """The printed board, with these locations' overlays lying on it."""
        board, theme = self.board, self.theme
        square = min((width - _AXES) / board.columns, (height - _AXES) / board.rows)
        if square < _SMALLEST:
            return None
        shapes: list[Shape] = []
        for place in laid:
            shapes.append(polygons(rings(place.squares, square), theme.gold, Pen(theme.ink, 0.4)))
            middle = centre_of(place.squares, square)
            spots = (centre_of([at], square) for at in place.squares)
            x, y = min(spots, key=partial(math.dist, middle))
            shapes.append(text.centred(str(place.value), x, y, text.MIN_SIZE, theme.ink))
        return self._whole(shapes, square)

    def _whole(self, on_top: Sequence[Shape], square: float) -> Drawing:
        board, axes = self.board, board_art.axes(self.board, self.theme, square, (2, 2), 6)
        shapes = [*self._with_bases(square), *on_top, *axes]
        size = board.columns * square + _AXES, board.rows * square + _AXES
        return Drawing(*size, [Group(shapes, _AXES, _AXES)])

    def around(
        self,
        squares: Sequence[Square],
        state: State,
        clear: Point | None = None,
        least_rows: int = 2,
    ) -> Drawing:
        """The part of the board that has these squares, with the tokens on it.

        With `clear`, an arrow runs through them, and stops that far short of each end.
        """
        board, theme, cols = self.board, self.theme, [at.col for at in squares]
        top, rows = _window([at.row for at in squares], least_rows, board.rows)
        left, columns = _window(cols, 5, board.columns)
        square = min(SQUARE, PICTURE_WIDTH / columns, SQUARE * max(2.7, least_rows) / rows)
        if square < SQUARE:
            left, columns = _window(cols, int(PICTURE_WIDTH / square), board.columns)
        view = Box(left * square, top * square, columns * square, rows * square)

        def shown(at: Square) -> bool:
            return 0 <= at.row - top < rows and 0 <= at.col - left < columns

        tokens = [token for token in state.tokens.values() if shown(token.square)]
        shapes: list[Shape] = [
            Group(self._with_bases(square), clip=Rect(*view)),
            Rect(*view, None, Pen(theme.ink, 0.3, round=False)),
        ]
        for place in board.locations:
            free = [at for at in place.squares if shown(at) and not (state.on(at) or at in squares)]
            shapes += [self._coin(place, free[-1:], square)] if free else []
        shapes += token_shapes(board, tokens, self.looks, theme, square)
        if clear:
            way = [centre_of([at], square) for at in squares]
            shapes.append(arrow(way, theme.side(state.active).main, clear))
        return Drawing(view.width, view.height, [Group(shapes, -view.x, -view.y)])

    def _with_bases(self, square: float) -> list[Shape]:
        shapes: list[Shape] = [Use(self._ground, scale=square / SQUARE)]
        for at, side in self.board.bases.items():
            shapes += camps.base(self.theme.side(side), box_of(at, square))
        return shapes

    def _coin(self, location: Location, squares: Sequence[Square], square: float) -> Shape:
        worth = coin(location, max(5.5, square * 0.7), self.theme)
        x, y = centre_of(squares, square)
        return Use(worth, x - worth.width / 2, y - worth.height / 2)


def _window(wanted: Sequence[int], least: int, length: int) -> tuple[int, int]:
    """The start and the size of a run along one axis that holds these, centred where it can be."""
    size = min(length, max(least, max(wanted) - min(wanted) + 1))
    start = (min(wanted) + max(wanted) + 1 - size) // 2
    return max(0, min(start, length - size)), size
