"""The PTW board, at true size or as a small overview."""

from collections.abc import Iterator, Sequence
from functools import cache

from ptwgen.core.sides import SIDES
from ptwgen.printing import text
from ptwgen.printing.colors import BLACK, WHITE, mix
from ptwgen.printing.paths import line
from ptwgen.printing.shapes import Box, Color, Drawing, Pen, Rect, Shape, Text, Use
from ptwgen.printing.sheets import tiling
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import camps, locations
from ptwgen.ptw.artwork.locations import Badge, Seams
from ptwgen.ptw.artwork.terrain import OPEN, features, look_of, terrain, turf
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.model.terrain import LETTERS

SQUARE = 30
_UNCUT = Seams()
_NAME_INSET = 0.1  # Of a square. It clears a location's border and a build line's teeth.


def pages(board: Map, setup: PageSetup, square: float = SQUARE, poster: bool = False) -> list[Page]:
    if poster:
        return tiling.poster(drawing(board, setup.theme, square), setup, "Board")
    cuts = plan(board, setup, square)
    whole = drawing(board, setup.theme, square, Seams(cuts.xs, cuts.ys))
    return tiling.tile(whole, setup, "Board", (square, square))


def proof(board: Map, setup: PageSetup, square: float = SQUARE) -> list[list[Shape]]:
    """Only the badges, which hold all of the user's words that might not fit."""
    seams = Seams(*plan(board, setup, square)[1:])
    return [
        locations.draw_badge(
            it, locations.place_badge(it, square, seams, board.bases), setup.theme, square
        )
        for it in board.locations
    ]


def plan(board: Map, setup: PageSetup, square: float) -> tiling.Plan:
    return tiling.plan(board.columns * square, board.rows * square, setup, (square, square))


def drawing(board: Map, theme: Theme, square: float = SQUARE, seams: Seams = _UNCUT) -> Drawing:
    """The whole board, with the top left of A1 at the origin."""
    badges = [locations.place_badge(place, square, seams, board.bases) for place in board.locations]
    near = {
        at: badge
        for place, badge in zip(board.locations, badges, strict=True)
        for at in place.squares
    }
    shapes = _ground(board, theme, square)
    for at, side in board.bases.items():
        shapes += camps.base(side, _base_box(board, at, square), theme)
        shapes += camps.line_labels(board, side, theme, square, {*near, *board.bases})
    for place, badge in zip(board.locations, badges, strict=True):
        shapes += locations.houses(_plots(board, place), badge, theme, square)
        shapes += locations.draw_badge(place, badge, theme, square)
    shapes += _names(board, theme, square, near)
    shapes += _legend_names(board, theme, square)
    return Drawing(board.columns * square, board.rows * square, shapes)


def overview(board: Map, theme: Theme, square: float) -> Drawing:
    """The board in small, without the words that would be too small to read."""
    shapes = _ground(board, theme, square)
    for at, side in board.bases.items():
        crowded = at in board.location_at
        shapes += camps.base(
            side, _base_box(board, at, square) if crowded else _box(at, square), theme
        )
    for place in board.locations:
        badge = locations.small_badge(place, square, board.bases)
        if badge:  # Keep a ribbon that leans out of its location on the map.
            x = min(max(badge.ribbon.x, 0), board.columns * square - badge.ribbon.width)
            badge = badge._replace(ribbon=badge.ribbon._replace(x=x))
        shapes += locations.houses(_plots(board, place), badge or (), theme, square)
        if badge:
            shapes += locations.draw_badge(place, badge, theme, square)
    return Drawing(board.columns * square, board.rows * square, shapes)


def _ground(board: Map, theme: Theme, square: float) -> list[Shape]:
    paving = locations.paving(theme)
    front = range(camps.line_row(board, "red"), camps.line_row(board, "blue"))
    shapes = [
        *turf(front, board.columns, theme.ground("open"), square),
        *(shape for side in SIDES for shape in camps.zone(board, side, theme, square)),
        *(locations.floor(place.squares, paving, square) for place in board.locations),
        *features(board.grid, theme, square, board.legend, board.location_at),
    ]
    width, height = board.columns * square, board.rows * square
    pen = Pen(theme.grid, min(0.3, square / 70), round=False)
    shapes += (line(n * square, 0, n * square, height, pen) for n in range(1, board.columns))
    shapes += (line(0, n * square, width, n * square, pen) for n in range(1, board.rows))
    for place in board.locations:
        shapes += locations.border(place.squares, theme, square)
    for side in SIDES:
        shapes += camps.build_line(board, side, theme, square)
    return [*shapes, Rect(0, 0, width, height, None, Pen(theme.ink, 0.5, round=False))]


def _plots(board: Map, place: Location) -> list[Square]:
    free = (at for at in place.squares if at not in board.bases)
    return [at for at in free if board.grid[at.row][at.col] == OPEN]


def _base_box(board: Map, at: Square, square: float) -> Box:
    """A base leaves room for its square's name, and for a badge that has nowhere else to go."""
    box, place = _box(at, square), board.location_at.get(at)
    if place and set(place.squares).issubset(board.bases):
        return Box(box.x + square * 0.05, box.y + square * 0.24, square * 0.3, square * 0.3)
    return Box(box.x + square * 0.11, box.y + square * 0.12, square * 0.86, square * 0.86)


def _box(at: Square, square: float) -> Box:
    return Box(at.col * square, at.row * square, square, square)


def _names(board: Map, theme: Theme, square: float, near: dict[Square, Badge]) -> Iterator[Shape]:
    """Each square's name, in its top left corner unless a badge is there."""
    size = max(text.MIN_SIZE, square * 0.24)
    height = text.cap_height(size)
    looks = {letter: _name_colors(letter, board, theme) for letter in set("".join(board.grid))}
    for at in board.terrain:
        name, letter = str(at), board.grid[at.row][at.col]
        room = _box(at, square).inset(square * _NAME_INSET)
        label = Box(room.x, room.y, text.width(name, size), height)
        if at in near:
            label = _clear_corner(label, room, near[at])
        ink, plate = looks[letter]
        if (
            letter != OPEN
            or (at in board.bases and square < SQUARE)
            or any(map(label.overlaps, near.get(at, ())))
        ):
            yield Use(_plate(round(label.width, 1), height, plate), label.x, label.y)
        yield Text(label.x, label.bottom, name, size, ink)


def _name_colors(letter: str, board: Map, theme: Theme) -> tuple[Color, Color]:
    """The ink of a name on this terrain, and the plate that lifts it off shores and trees."""
    _, ground = look_of(letter, theme, board.legend)
    return mix(ground.dark, BLACK, 0.55), mix(ground.fill, WHITE, 0.68)


@cache
def _plate(width: float, height: float, fill: Color) -> Drawing:
    return Drawing(
        width, height, [Rect(*Box(0, 0, width, height).inset(-0.7, -0.6), fill, None, 1)]
    )


def _clear_corner(label: Box, room: Box, parts: Sequence[Box]) -> Box:
    xs, ys = (label.x, room.right - label.width), (label.y, room.bottom - label.height)
    corners = (label._replace(x=x, y=y) for y in ys for x in xs)
    return next((c for c in corners if not any(map(c.inset(-0.8).overlaps, parts))), label)


def _legend_names(board: Map, theme: Theme, square: float) -> Iterator[Shape]:
    """Terrain of the map's own is named where it lies. The cover's key has names too long here."""
    size = text.MIN_SIZE
    for custom in board.legend:
        width = text.width(custom.name, size) + 2
        for at in board.terrain if width < square * 0.85 else ():
            here = board.grid[at.row][at.col] == custom.letter
            if here and at not in board.bases and at not in board.location_at:
                x, y = (at.col + 0.5) * square, (at.row + 0.8) * square
                yield Rect(x - width / 2, y - 1.4, width, 2.8, WHITE, radius=1.4)
                yield text.centred(custom.name, x, y, size, theme.ink, "regular")


def key(board: Map, theme: Theme, square: float) -> dict[str, Drawing]:
    """A sample of each terrain on the map, by its name."""
    names = {letter: kind.title() for letter, kind in LETTERS.items()}
    names |= {custom.letter: f"{custom.name} (as {custom.like})" for custom in board.legend}
    used = set("".join(board.grid))
    frame = Rect(0, 0, square, square, None, Pen(theme.grid, 0.3))
    return {
        name: Drawing(square, square, [*terrain([letter], theme, square, board.legend), frame])
        for letter, name in names.items()
        if letter in used
    }
