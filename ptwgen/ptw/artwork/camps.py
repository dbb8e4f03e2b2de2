"""Each side's part of the board: its build zone, build line and base."""

from collections.abc import Iterator
from functools import lru_cache

from ptwgen.core.messages import _
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.icons import icon
from ptwgen.printing.components.chits import base_name
from ptwgen.printing.drawing.colors import mix, on
from ptwgen.printing.drawing.paths import line, path, polygon
from ptwgen.printing.drawing.shapes import Box, Circle, Drawing, Group, Pen, Rect, Shape, Use
from ptwgen.printing.liveries import Livery
from ptwgen.printing.theme import Ground, Theme
from ptwgen.ptw.artwork.motifs import SIZE
from ptwgen.ptw.artwork.terrain import plain, turf
from ptwgen.ptw.model.map import Map, Square

_LABEL_EVERY = 6  # Columns.
_FORTS = {
    "diamond": (
        (7.5, 2),
        (22.5, 2),
        (28, 7.5),
        (28, 22.5),
        (22.5, 28),
        (7.5, 28),
        (2, 22.5),
        (2, 7.5),
    ),
    "triangle": ((15, 0.8), (28, 9), (28, 27), (2, 27), (2, 9)),
    "square": ((3, 3), (27, 3), (27, 27), (3, 27)),
}
_TEETH = {
    "diamond": "l1.7-2.6 1.7 2.6z",
    "disc": "a1.7 2.2 0 0 1 3.4 0z",
    "triangle": "l.85-2.4 .85 1.6 .85-1.6 .85 2.4z",
    "square": "v-2.1h3.4v2.1z",
}
# For the neighbour in each direction: the corner where that edge starts, and how it is turned.
_EDGES = {(1, 0): (0, 1, 0), (0, -1): (0, 0, 90), (-1, 0): (1, 0, 180), (0, 1): (1, 1, -90)}


def zone(board: Map, side: Side, theme: Theme, square: float) -> Iterator[Shape]:
    """The ground behind the build line, washed with the side's colour."""
    grass, tint = plain(theme, board.legend), theme.side(side).tint
    washed = Ground(mix(grass.fill, tint, 0.62), mix(grass.mid, tint, 0.45), grass.dark)
    return turf(board.build_zone[side], washed, square)


def _border(board: Map, side: Side) -> Iterator[tuple[Square, Square]]:
    """Each square of the build zone that has a neighbour outside it, and that neighbour."""
    own = board.build_zone[side]
    for at in sorted(own):
        for down, right in _EDGES:
            beyond = Square(at.row + down, at.col + right)
            if beyond not in own and beyond in board.terrain:
                yield at, beyond


def build_line(board: Map, side: Side, theme: Theme, square: float) -> Iterator[Shape]:
    """Lines that meet lie side by side, so that each shows."""
    length, order = _length(theme.side(side)), board.turn_order
    earlier = [board.build_zone[it] for it in order[: order.index(side)]]
    others = [board.build_zone[it] for it in order if it != side]
    for at, beyond in _border(board, side):
        down, right = beyond.row - at.row, beyond.col - at.col
        x, y, turn = _EDGES[down, right]
        inward = 0.047 * sum(at in it and beyond not in it for it in earlier)
        inward += 0.023 * any(beyond in it and at not in it for it in others)
        x_at, y_at = at.col + x - right * inward, at.row + y - down * inward
        yield Use(length, x_at * square, y_at * square, square / SIZE, turn)


def line_labels(
    board: Map, side: Side, theme: Theme, square: float, taken: set[Square]
) -> Iterator[Shape]:
    """The line's name on a tab every few squares, clear of their names. Each adds to `taken`."""
    paint, size = theme.side(side), max(text.MIN_SIZE, square * 0.21)
    wordings = _("{side} BUILD LINE", side=paint.name.upper()), _("BUILD LINE")
    words = next((it for it in wordings if text.width(it, size, "bold") + 2.5 <= square), "")
    width = max(text.width(words, size, "bold") + 2.5, square * 0.84)  # It hides the teeth.
    height = text.line_height(size) + square * 0.04
    tab: list[Shape] = [
        Rect(-width / 2, -height, width, height, paint.main, radius=0.8),
        text.centred(words, 0, -height / 2, size, on(paint.main)),
    ]
    others = [zone for it, zone in board.build_zone.items() if it != side]
    # A tab lies in the square above a level line, or to the left of an upright one.
    stretches: dict[tuple[bool, int, int], list[tuple[int, Square]]] = {}
    for at, beyond in _border(board, side) if words else ():
        host, level = min(at, beyond), at.col == beyond.col
        across, along = host if level else host[::-1]
        if host not in taken and not any(beyond in zone for zone in others):
            stretch = stretches.setdefault((level, across, along // _LABEL_EVERY), [])
            stretch.append((along, host))
    for (level, *_where), stretch in stretches.items():
        host = stretch[(len(stretch) - 1) // 2][1]
        if host not in taken and (len(stretch) > 1 or len(stretches) <= 2):
            taken.add(host)
            x, y = (host.col + 0.5, host.row + 1.0) if level else (host.col + 1.0, host.row + 0.5)
            yield Group(tab, x * square, y * square, turn=0 if level else -90)


def base(paint: Livery, box: Box) -> list[Shape]:
    """A fort that fills the box, with its name if that can be read."""
    label = Box(box.centre[0], box.y + box.height * 0.715, 0, 0).inset(-box.width * 0.34, -1.6)
    size = max(text.MIN_SIZE, box.width * 0.235)
    name = base_name(paint, label, size) if box.width >= 17 else []
    return [Use(_fort(paint, bool(name)), box.x, box.y, box.width / SIZE), *name]


@lru_cache(maxsize=32)
def _length(paint: Livery) -> Drawing:
    """One square's length of line, whose teeth point home. Each side's have their own shape."""
    teeth = path("".join(f"M{x} 0{_TEETH[paint.emblem]}" for x in (3.3, 13.3, 23.3)), paint.main)
    pen = Pen(paint.main, 1.4 if paint.solid else 0.9, round=False)
    return Drawing(SIZE, 0, [teeth, line(0, 0, SIZE, 0, pen)])


@lru_cache(maxsize=32)
def _fort(paint: Livery, named: bool) -> Drawing:
    rim, inner = Pen(paint.main, 0.9), Pen(paint.ink, 0.25)
    walls: list[Shape]
    if ring := _FORTS.get(paint.emblem):
        within = [(15 + (x - 15) * 0.9, 15 + (y - 15) * 0.9) for x, y in ring]
        walls = [polygon(ring, paint.fill, rim), polygon(within, None, inner)]
    else:
        walls = [Circle(15, 15, 13.2, paint.fill, rim), Circle(15, 15, 11.9, None, inner)]
    keep = Box(7.5, 6, 15, 12.5) if named else Box(7, 7, 16, 16)
    return Drawing(SIZE, SIZE, [*walls, icon("base", keep, paint.ink)])
