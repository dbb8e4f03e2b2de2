"""Each side's end of the board: its build zone, build line and base."""

from collections.abc import Collection, Iterator
from functools import cache

from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.colors import mix, on
from ptwgen.printing.icons import icon
from ptwgen.printing.paths import line, path, polygon
from ptwgen.printing.shapes import Box, Circle, Drawing, Pen, Rect, Shape, Use
from ptwgen.printing.theme import Ground, Theme
from ptwgen.ptw.artwork.motifs import SIZE
from ptwgen.ptw.artwork.terrain import turf
from ptwgen.ptw.model.map import Map, Square

_LABEL_EVERY = 6  # Columns.
_WALLS = ((7.5, 2), (22.5, 2), (28, 7.5), (28, 22.5), (22.5, 28), (7.5, 28), (2, 22.5), (2, 7.5))


def zone(board: Map, side: Side, theme: Theme, square: float) -> Iterator[Shape]:
    """The ground behind the build line, washed with the side's colour."""
    grass, tint = theme.ground("open"), theme.side(side).tint
    washed = Ground(mix(grass.fill, tint, 0.62), mix(grass.mid, tint, 0.45), grass.dark)
    return turf(board.build_rows(side), board.columns, washed, square)


def line_row(board: Map, side: Side) -> int:
    """How many rows lie above this side's build line."""
    rows = board.build_rows(side)
    return rows.stop if side == "red" else rows.start


def _lines_meet(board: Map) -> bool:
    return line_row(board, "red") == line_row(board, "blue")


def build_line(board: Map, side: Side, theme: Theme, square: float) -> Iterator[Shape]:
    y, length = line_row(board, side) * square, _length(side, theme)
    if _lines_meet(board):  # Side by side, so that both show.
        y += square * (-0.023 if side == "red" else 0.023)
    for col in range(board.columns):
        yield Use(length, col * square, y, square / SIZE)


def line_labels(
    board: Map, side: Side, theme: Theme, square: float, taken: Collection[Square]
) -> Iterator[Shape]:
    """The line's name on a tab every few squares. It sits above, clear of the squares' names."""
    words, size = f"{side.upper()} BUILD LINE", max(text.MIN_SIZE, square * 0.21)
    width, height = text.width(words, size, "bold") + 2.5, text.line_height(size) + square * 0.04
    width = max(width, square * 0.84)  # It hides that square's teeth.
    row, y = line_row(board, side) - 1, line_row(board, side) * square - height
    if width > square or _lines_meet(board):
        return
    for first in range(0, board.columns, _LABEL_EVERY):
        cols = range(first, min(first + _LABEL_EVERY, board.columns))
        if free := [col for col in cols if Square(row, col) not in taken]:
            x = (min(free, key=lambda col: abs(col - first - 2.4)) + 0.5) * square
            yield Rect(x - width / 2, y, width, height, theme.side(side).main, radius=0.8)
            yield text.centred(words, x, y + height / 2, size, on(theme.side(side).main))


def base(side: Side, box: Box, theme: Theme) -> list[Shape]:
    """A fort that fills the box, with its name if that can be read."""
    words, size = f"{side.upper()} BASE", max(text.MIN_SIZE, box.width * 0.235)
    named = box.width >= 21
    shapes: list[Shape] = [Use(_fort(side, theme, named), box.x, box.y, box.width / SIZE)]
    if named:
        at = box.centre[0], box.y + box.height * 0.715
        shapes.append(text.centred(words, *at, size, theme.side(side).ink))
    return shapes


@cache
def _length(side: Side, theme: Theme) -> Drawing:
    """One square's length of line. Its teeth point home: sharp for red, and round for blue."""
    color = theme.side(side).main
    tooth = "l1.7-2.6 1.7 2.6z" if side == "red" else "a1.7 2.2 0 0 0 3.4 0z"
    teeth = path("".join(f"M{x} 0{tooth}" for x in (3.3, 13.3, 23.3)), color)
    pen = Pen(color, 1.4 if theme.solid else 0.9, round=False)
    return Drawing(SIZE, 0, [teeth, line(0, 0, SIZE, 0, pen)])


@cache
def _fort(side: Side, theme: Theme, named: bool) -> Drawing:
    colors = theme.side(side)
    rim, inner = Pen(colors.main, 0.9), Pen(colors.ink, 0.25)
    walls: list[Shape]
    if side == "red":
        within = [(15 + (x - 15) * 0.9, 15 + (y - 15) * 0.9) for x, y in _WALLS]
        walls = [polygon(_WALLS, colors.fill, rim), polygon(within, None, inner)]
    else:
        walls = [Circle(15, 15, 13.2, colors.fill, rim), Circle(15, 15, 11.9, None, inner)]
    keep = Box(7.5, 5.5, 15, 13) if named else Box(7, 6, 16, 16)
    return Drawing(SIZE, SIZE, [*walls, icon("base", keep, colors.ink)])
