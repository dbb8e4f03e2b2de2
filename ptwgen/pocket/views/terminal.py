"""A hex map in the terminal. Colour only repeats what the letters already say."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import click

from ptwgen.core.errors import visible
from ptwgen.core.messages import _, named
from ptwgen.core.sides import RED_AND_BLUE, Side
from ptwgen.pocket.model.hexes import Direction, around, beside, step
from ptwgen.pocket.model.map import NO_TILE, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token
from ptwgen.pocket.rules.setup import opening
from ptwgen.reading.questions import Scene
from ptwgen.views.terminal import initials, nearest_ink, screen_size, side_inks, width_of, wrapped

_FAINT = "bright_black"
_INKS: dict[str, str] = {
    "field": "",
    "forest": "green",
    "hills": "yellow",
    "village": "magenta",
    "water": "cyan",
    "tunnel": "",
    "wasteland": "",
}
_NAME_ROOM = 8

_Canvas = dict[tuple[int, int], tuple[str, str]]  # (line, column): (character, colour)
_Label = list[tuple[str, str]]  # The text and the colour of each line in a hex.


class _Size(NamedTuple):
    """A hex has a flat top `width` wide, and sloping sides that are each `slope` lines tall."""

    width: int
    slope: int

    @property
    def pitch(self) -> int:
        return self.width + self.slope

    def corner(self, tile: Tile) -> tuple[int, int]:
        return self.slope * (2 * tile.row + tile.col % 2), tile.col * self.pitch


_LARGE, _SMALL = _Size(6, 2), _Size(5, 1)
_OTHER_LINES = 14


def draw(board: Map, state: State | None = None) -> list[str]:
    """The board, then the Sky and the units off the map. With no state, as the game starts."""
    position = Position(board, state or opening(board))
    room, height = screen_size(80)
    # Empty tiles come first, so that they do not draw over a unit's outline.
    hexes = list(dict.fromkeys([*position.terrain.keys() - position.occupant, *position.occupant]))
    if not hexes:
        return [_("The table is empty."), *_forces(position, True, room)]
    rows = max(board.rows, len(position.grid))
    columns = max(tile.col for tile in hexes) - min(tile.col for tile in hexes) + 1
    # In a game, the board must not push the last ruling off the screen.
    short = state is not None and rows * 2 * _LARGE.slope + _OTHER_LINES > height
    large = columns * _LARGE.pitch + _LARGE.slope <= room and not short
    size = _LARGE if large else _SMALL
    canvas: _Canvas = {}
    for tile in hexes:
        _outline(canvas, position, tile, size)
    for tile in [*hexes, *_holes(position)]:
        top, left = size.corner(tile)
        label = (_large_label if large else _small_label)(position, tile)
        for line, (text, ink) in enumerate(label, start=top + 1):
            room_left = size.width + 2 * size.slope - 2 - width_of(text)
            _write(canvas, line, left + 1 + (room_left + size.width % 2) // 2, text, ink)
    band = max(room, 20) if large else max((room - 1) // size.pitch, 3) * size.pitch + 1
    key = [] if large else _key(position)
    return [
        *_lines(canvas, band),
        *key,
        *_features(position, room),
        *_sides_key(board),
        *_forces(position, large and _all_fit(position), room),
    ]


def draw_scene(board: Map, scene: Scene) -> list[str]:
    return draw(board, scene.state)


def _holes(position: Position) -> list[Tile]:
    """The gaps that are so hemmed in that they would look like tiles."""
    gaps = (tile for tile in beside(position.terrain) if tile not in position.occupant)
    return [gap for gap in gaps if len(position.tiles(around(gap))) > 4]


def _write(canvas: _Canvas, line: int, column: int, text: str, ink: str) -> None:
    last = column
    for letter in text:
        width = width_of(letter)
        if not width:  # An accent rides on the letter before it.
            canvas[line, last] = canvas.get((line, last), (" ", ink))[0] + letter, ink
            continue
        if letter != " ":
            canvas[line, column] = letter, ink
        if width == 2:
            canvas[line, column + 1] = "", ink
        last, column = column, column + width


def _outline(canvas: _Canvas, position: Position, tile: Tile, size: _Size) -> None:
    """The hex's edges, less those inside a Mega Unit's base."""
    top, left = size.corner(tile)
    token, slope = position.occupant.get(tile), size.slope
    right = left + slope + size.width
    edges: dict[Direction, list[tuple[int, int, str]]] = {
        "N": [(top, left + slope, "_" * size.width)],
        "S": [(top + 2 * slope, left + slope, "_" * size.width)],
        "NW": [(top + 1 + n, left + slope - 1 - n, "/") for n in range(slope)],
        "NE": [(top + 1 + n, right + n, "\\") for n in range(slope)],
        "SW": [(top + 2 * slope - n, left + slope - 1 - n, "\\") for n in range(slope)],
        "SE": [(top + 2 * slope - n, right + n, "/") for n in range(slope)],
    }
    for way, strokes in edges.items():
        if not (token and step(tile, way) in token.hexes):
            for line, column, text in strokes:
                _write(canvas, line, column, text, _ink(position, token.side) if token else _FAINT)


def _ground(position: Position, tile: Tile) -> tuple[str, str]:
    """The terrain's letter, which a plain field does without, and its colour."""
    if tile not in position.terrain:
        return NO_TILE, _FAINT
    letter = position.letter(tile).replace(".", "")
    own = next((it.color for it in position.board.legend if it.letter == letter), None)
    ink = (own and nearest_ink(own)) or _INKS[position.terrain[tile]]
    return letter if _drawable(letter) else "*", ink


def _large_label(position: Position, tile: Tile) -> _Label:
    letter, ink = _ground(position, tile)
    heading = f"{tile} {letter}".strip(), ink
    if token := position.occupant.get(tile):
        colour = _ink(position, token.side)
        return [heading, (_short(named(token.unit)), colour), (_mark(position, token), colour)]
    if side := position.base.get(tile):
        colour = _ink(position, side)
        name = _base_name(position, side, _NAME_ROOM)
        return [heading, (name, colour), (_short(_("base")), colour)]
    if tile not in position.terrain:
        words = _short(_("no tile")).replace(" ", "  ", 1)[:_NAME_ROOM]
        return [("::::::", ink), (words, ink), ("::::::::", ink)]
    terrain = named(position.terrain_name(tile)).replace("wasteland", "waste")
    return [(str(tile), ""), (_short(terrain) if letter else "", ink)]


def _small_label(position: Position, tile: Tile) -> _Label:
    ground = _ground(position, tile)
    if token := position.occupant.get(tile):
        return [(_mark(position, token), _ink(position, token.side)), ground]
    if side := position.base.get(tile):
        return [(_base_name(position, side, _SMALL.width), _ink(position, side)), ground]
    return [(str(tile), ground[1]), ground] if tile in position.terrain else [(":::::", _FAINT)]


def _mark(position: Position, token: Token) -> str:
    return f"{initials(position.board.turn_order)[token.side]}{token.tag}"


def _ink(position: Position, side: Side) -> str:
    return f"bright_{side_inks(position.board)[side]}"


def _base_name(position: Position, side: Side, room: int) -> str:
    name = _short(position.board.name_of(side).upper(), room)
    return name or initials(position.board.turn_order)[side]


def _drawable(text: str) -> bool:
    """Terminals turn a line of right-to-left letters round, and differ on joined emoji."""
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return text.isprintable() and not backwards and "\N{VARIATION SELECTOR-16}" not in text


def _all_fit(position: Position) -> bool:
    """Whether the hexes can name every unit; if not, a list below the board does."""
    return all(_drawable(token.unit) for token in position.tokens(place="map"))


def _short(name: str, room: int = _NAME_ROOM) -> str:
    if not _drawable(name):
        return ""
    if width_of(name) <= room:
        return name
    while width_of(name) >= room:
        name = name[:-1]
    return name.rstrip() + "."


def _lines(canvas: _Canvas, band: int) -> Iterator[str]:
    """The canvas as text. One too wide for the terminal comes in bands, from left to right."""
    lines, columns = [line for line, _ in canvas], [column for _, column in canvas]
    first, last = min(columns), max(columns)
    for start in range(first, last, band - 1):
        across = range(start, min(start + band, last + 1))
        for line in range(min(lines), max(lines) + 1):
            cells = (canvas.get((line, column), (" ", "")) for column in across)
            runs = (
                ("".join(c for c, _ in run), ink) for ink, run in groupby(cells, lambda c: c[1])
            )
            yield "".join(click.style(text, fg=ink) if ink else text for text, ink in runs).rstrip()


def _key(position: Position) -> list[str]:
    names, used = position.board.terrain_names, set("".join(position.grid)) - {"."}
    return [visible(", ".join(f"{c} {named(name)}" for c, name in names.items() if c in used))]


def _features(position: Position, room: int) -> Iterator[str]:
    held = position.occupant.get
    entries = [
        f"{at} {_mark(position, it)}" if (it := held(at)) else str(at) for at in position.features
    ]
    if entries:
        yield from wrapped([_("Features:"), *_with_commas(entries)], room, " ", "  ")


def _with_commas(entries: list[str]) -> list[str]:
    return [f"{entry}," for entry in entries[:-1]] + entries[-1:]


def _sides_key(board: Map) -> list[str]:
    """What the letter before a token's id stands for, unless that is plain."""
    if board.turn_order == RED_AND_BLUE:
        return []
    letters = initials(board.turn_order)
    return [visible(", ".join(f"{letters[it.id]}# {named(it.name)}" for it in board.sides))]


def _forces(position: Position, named_on_board: bool, room: int) -> Iterator[str]:
    groups: dict[str, Sequence[Token]] = (
        {} if named_on_board else {_("On the map"): position.tokens(place="map")}
    )
    if position.board.sky:
        groups[_("Sky")] = position.tokens(place="sky")
    for camp in position.board.sides:
        if camp.id not in position.state.out:
            title = visible(_("{Side} reserves", side=named(camp.name)))
            groups[title] = position.tokens(camp.id, "reserves")
    if lost := position.tokens(place="lost"):
        groups[_("Lost")] = lost
    for title, tokens in groups.items():
        names = _with_commas([visible(f"{named(it.unit)} {_mark(position, it)}") for it in tokens])
        inks = (_ink(position, token.side) for token in tokens)
        entries = map(click.style, names, inks)
        heading = f"{title}:" if tokens else _("{place}: none", place=title)
        yield from wrapped([heading, *entries], room, " ", "  ")
