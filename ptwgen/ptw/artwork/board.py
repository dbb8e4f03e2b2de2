"""The PTW board, at true size or as a small overview."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from ptwgen.core.cells import clumps, column_name
from ptwgen.core.messages import _, named
from ptwgen.printing import text
from ptwgen.printing.art.art_names import PATTERN
from ptwgen.printing.components import ability_signs, signs
from ptwgen.printing.drawing.colors import BLACK, WHITE, mix
from ptwgen.printing.drawing.paths import line
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Pen, Point, Rect, Shape, Text, Use
from ptwgen.printing.sheets import tiling
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import camps, locations
from ptwgen.ptw.artwork.locations import Badge
from ptwgen.ptw.artwork.regions import box_of, floor
from ptwgen.ptw.artwork.terrain import OPEN, features, look_of, plain, turf
from ptwgen.ptw.model.map import Location, Map, Square, around
from ptwgen.ptw.model.terrain import LETTERS

SQUARE = 30
SMALL_SQUARE = 7.6
_NAME_INSET = 0.1  # Of a square. It clears a location's border and a build line's teeth.


def pages(board: Map, setup: PageSetup, square: float = SQUARE, poster: bool = False) -> list[Page]:
    if poster:
        return tiling.poster(drawing(board, setup.theme, square), setup, _("Board"))
    # Seams follow the squares' edges, so they miss the bases, and leave most badges in place.
    avoid = {badge.box: 1 for _place, badge in badges(board, square)}
    plan = tiling.plan(board.columns * square, board.rows * square, setup, (square, square), avoid)
    return tiling.split(drawing(board, setup.theme, square, plan), plan, _("Board"))


def proof(board: Map, theme: Theme, square: float) -> list[list[Shape]]:
    """Only the badges, which hold all of the user's words that might not fit."""
    return [locations.draw_badge(*placed, theme, square) for placed in badges(board, square)]


def badges(
    board: Map, square: float, plan: tiling.Plan | None = None
) -> list[tuple[Location, Badge]]:
    taken = {*board.bases, *signs.goal_cells(board)}
    return [
        (place, locations.place_badge(place, square, taken, locations.signs_of(board, place), plan))
        for place in board.locations
    ]


def drawing(
    board: Map, theme: Theme, square: float = SQUARE, plan: tiling.Plan | None = None
) -> Drawing:
    """The whole board, with the top left of A1 at the origin."""
    placed = badges(board, square, plan)
    near = {at: badge.parts for place, badge in placed for at in place.squares}
    shapes = [*_ground(board, theme, square), frame(board, theme, square)]
    shapes += fixtures(board, board.terrain, theme, square)
    taken = {*near, *board.bases, *signs.goal_cells(board)}
    for side in board.turn_order:
        shapes += camps.line_labels(board, side, theme, square, taken)
    for place, badge in placed:
        shapes += contents(board, place, badge, theme, square)
    shapes += _names(board, theme, square, near)
    shapes += legend_names(board, board.terrain, theme, square, taken)
    return Drawing(board.columns * square, board.rows * square, shapes)


def fixtures(board: Map, squares: Collection[Square], theme: Theme, square: float) -> list[Shape]:
    """The bases and goals on these squares, and the signs of what their terrain grants."""
    shapes = _goals(board, squares, theme, square)
    grants = {it.letter: it.abilities for it in board.legend if it.abilities}
    for at in squares if grants else ():
        if abilities := grants.get(board.grid[at.row][at.col]):
            room = box_of(at, square).inset(square * _NAME_INSET)
            size = square * min(0.15, 0.7 / len(abilities))
            shapes += ability_signs.column(abilities, room.right - size, room.y, size)
    for at, side in board.bases.items():
        if at in squares:
            shapes += camps.base(theme.side(side), _base_box(board, at, square))
    return shapes


def contents(board: Map, place: Location, badge: Badge, theme: Theme, square: float) -> list[Shape]:
    """What stands in a location: its pictures and its badge."""
    pictures = locations.pictures(place, _plots(board, place), badge.parts, theme, square)
    return [*pictures, *locations.draw_badge(place, badge, theme, square)]


def _goals(board: Map, squares: Collection[Square], theme: Theme, square: float) -> list[Shape]:
    shapes: list[Shape] = []
    for at, sides in signs.goal_cells(board).items():
        if at in squares:
            box, pen = box_of(at, square), signs.goal_pen(sides, square, theme)
            x, y = box.centre
            shapes.append(Rect(*box.inset(square * 0.04), None, pen))
            shapes += signs.goal_mark(sides, (x, y - square * 0.02), square * 0.46, theme)
    return shapes


def overview(board: Map, theme: Theme, room: Box, largest: float) -> Drawing:
    """The board made small to fit the room, without the words that could not then be read."""
    square = min(largest, room.width / board.columns, room.height / board.rows)
    ground = Use(small_ground(board, theme), scale=square / SMALL_SQUARE)
    shapes = [ground, frame(board, theme, square), *_goals(board, board.terrain, theme, square)]
    for at, side in board.bases.items():
        box = _base_box(board, at, square) if at in board.location_at else box_of(at, square)
        shapes += camps.base(theme.side(side), box)
    for place in board.locations:
        if badge := locations.small_badge(board, place, square):
            shapes += contents(board, place, badge, theme, square)
        else:
            shapes += locations.pictures(place, _plots(board, place), (), theme, square)
    return Drawing(board.columns * square, board.rows * square, shapes)


def small_ground(board: Map, theme: Theme) -> Drawing:
    """It has no words in it, so the cover and the rulebook can scale and crop the same one."""
    found: Drawing | None = board.memo.get(key := (small_ground, theme))
    if found is None:
        size = board.columns * SMALL_SQUARE, board.rows * SMALL_SQUARE
        found = board.memo[key] = Drawing(*size, _ground(board, theme, SMALL_SQUARE))
    return found


def _ground(board: Map, theme: Theme, square: float) -> list[Shape]:
    paving = mix(theme.panel, theme.location, 0.1 * theme.solid)
    zoned = {at for zone in board.build_zone.values() for at in zone}
    shapes = [
        *turf((at for at in board.terrain if at not in zoned), plain(theme, board.legend), square),
        *(shape for side in board.turn_order for shape in camps.zone(board, side, theme, square)),
        *(floor(place.squares, paving, square) for place in board.locations),
        *features(board.grid, theme, square, board.legend, board.location_at),
    ]
    shapes += grid_lines(board.columns, board.rows, theme, square)
    for place in board.locations:
        shapes += locations.border(place.squares, theme, square)
    for side in board.turn_order:
        shapes += camps.build_line(board, side, theme, square)
    return shapes


def grid_lines(columns: int, rows: int, theme: Theme, square: float) -> Iterator[Shape]:
    pen = Pen(theme.grid, min(0.3, square / 70), round=False)
    yield from (line(n * square, 0, n * square, rows * square, pen) for n in range(1, columns))
    yield from (line(0, n * square, columns * square, n * square, pen) for n in range(1, rows))


def axes(board: Map, theme: Theme, square: float, out: Point, size: float) -> Iterator[Shape]:
    """The columns' letters and the rows' numbers, this far to the left of and above the board."""
    every = 1 + int(3 // square)
    for col in range(0, board.columns, every):
        yield text.centred(column_name(col), (col + 0.5) * square, -out[1], size, theme.muted)
    for row in range(0, board.rows, every):
        yield text.centred(str(row + 1), -out[0], (row + 0.5) * square, size, theme.muted)


def frame(board: Map, theme: Theme, square: float) -> Shape:
    size = board.columns * square, board.rows * square
    return Rect(0, 0, *size, None, Pen(theme.ink, 0.5, round=False))


def _plots(board: Map, place: Location) -> list[Square]:
    goals = signs.goal_cells(board)
    free = (at for at in place.squares if at not in board.bases and at not in goals)
    return [at for at in free if board.grid[at.row][at.col] == OPEN]


def _base_box(board: Map, at: Square, square: float) -> Box:
    """A base leaves room for its square's name, and for a badge that has nowhere else to go."""
    box, place = box_of(at, square), board.location_at.get(at)
    if place and set(place.squares).issubset(board.bases):
        return Box(box.x + square * 0.05, box.y + square * 0.24, square * 0.3, square * 0.3)
    return Box(box.x + square * 0.11, box.y + square * 0.12, square * 0.86, square * 0.86)


def _names(
    board: Map, theme: Theme, square: float, near: dict[Square, list[Box]]
) -> Iterator[Shape]:
    """Each square's name, in its top left corner unless a badge is there."""
    size = max(text.MIN_SIZE, square * 0.24)
    height = text.cap_height(size)
    looks = {letter: _name_colors(letter, board, theme) for letter in set("".join(board.grid))}
    for at in board.terrain:
        name, letter = str(at), board.grid[at.row][at.col]
        room = box_of(at, square).inset(square * _NAME_INSET)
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
    ground = look_of(letter, theme, board.legend).ground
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


def legend_names(
    board: Map, shown: Collection[Square], theme: Theme, square: float, taken: Collection[Square]
) -> Iterator[Shape]:
    """The map's own terrain is named where it lies: on every square, if its art does not say."""
    size = text.MIN_SIZE
    for custom in board.legend:
        width = text.width(named(custom.name), size) + 2
        if width > square * 0.85 or custom.letter == OPEN:  # The cover's key has it.
            continue
        art = look_of(custom.letter, theme, board.legend).art
        vague = art in (PATTERN, custom.like) and custom.letter not in LETTERS
        squares = [at for at in shown if board.grid[at.row][at.col] == custom.letter]
        for clump in clumps(squares, around):
            free = sorted(at for at in clump if at not in taken)
            for at in free if vague else free[min(len(free) // 2, 3) :: 7]:
                x, y = (at.col + 0.5) * square, (at.row + 0.86) * square
                yield Rect(x - width / 2, y - 1.4, width, 2.8, WHITE, radius=1.4)
                yield text.centred(named(custom.name), x, y, size, theme.ink, "regular")
