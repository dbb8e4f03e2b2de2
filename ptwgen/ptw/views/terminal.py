"""A PTW board in the terminal. Colour only repeats what the characters already say."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from string import ascii_uppercase

from click import style, unstyle

from ptwgen.core.cells import column_name, name_ranges
from ptwgen.core.errors import visible
from ptwgen.core.questions import Scene
from ptwgen.core.sides import SIDES
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.model.state import State, Token, blank
from ptwgen.ptw.rules.setup import set_up

Color = str | tuple[int, int, int] | None

_LOOKS: dict[str, tuple[str, Color]] = {
    "open": (" ", None),
    "forest": ("^", "green"),
    "lake": ("~", "cyan"),
    "tunnel": ("%", "magenta"),
    "wasteland": (":", "yellow"),
    "airstrip": ("=", None),
}
_MARGIN = 4  # For the row numbers.


def draw(board: Map, state: State | None = None) -> list[str]:
    """The whole board with its key. With no state, the map as a game on it is set up."""
    view = _View(board, state or after(board, blank(board), set_up(board)), {})
    rows, columns = range(board.rows), range(board.columns)
    return [*view.grid(rows, columns), *view.key(rows, columns), *view.locations()]


def draw_scene(board: Map, scene: Scene) -> list[str]:
    """The part of the board around a move, with the running cost on each square of its route."""
    state, stops, left = scene.state, scene.stops, scene.left
    marks = {
        square: style(f"{total:g}!", bold=True)
        if total > left
        else style(f"{total:g}", bold=True, reverse=True)
        for square, total in scene.route.items()
    }
    note = "1, 2... movement used"
    if max(scene.route.values(), default=0) > left:
        note += "  ! too far"
    if not marks and stops[-1] != stops[0]:
        marks, note = {stops[-1]: style("X", fg="red", bold=True)}, "X where it cannot get to"
    shown = [*marks, *stops]
    extra = 1 + len(state.tokens[0].squares) // 4  # A large token reaches a square right and down.
    top, bottom = min(s.row for s in shown) - 1, max(s.row for s in shown) + extra
    first, last = min(s.col for s in shown) - 1, max(s.col for s in shown) + extra
    rows = range(max(top, 0), min(bottom + 1, board.rows))
    columns = range(max(first, 0), min(last + 1, board.columns))
    view = _View(board, state, marks, plain=True)
    return ["", *view.grid(rows, columns), *view.key(rows, columns, note), ""]


def _screen_width() -> int:
    with suppress(OSError, ValueError):
        if sys.stdout.isatty():
            return os.get_terminal_size().columns or 80
    return 1000


def _flow(entries: Iterable[str]) -> list[str]:
    """Entries of the key, on as few lines as the terminal allows."""
    room = min(_screen_width(), 100)
    lines: list[str] = []
    for entry in entries:
        if lines and len(unstyle(f"{lines[-1]}  {entry}")) < room:
            lines[-1] += f"  {entry}"
        else:
            lines.append(" " * _MARGIN + entry)
    return lines


def _initials(names: Iterable[str]) -> dict[str, str]:
    """A different letter for each unit, from its name if one is free."""
    letters: dict[str, str] = {}
    for name in names:
        wanted = [word[0] for word in name.upper().split()] + list(name.upper() + ascii_uppercase)
        free = (c for c in wanted if c in ascii_uppercase and c not in letters.values())
        letters[name] = next(free, "?")
    return letters


def _rgb(color: str) -> Color:
    red, green, blue = bytes.fromhex(color[1:])
    return red, green, blue


def _centre(location: Location, free: Sequence[Square]) -> Square:
    size = len(location.squares)
    row, col = (sum(axis) / size for axis in zip(*location.squares, strict=True))
    return min(free, key=lambda square: abs(square.row - row) + abs(square.col - col))


class _View:
    """`marks` are written over their squares. A `plain` view has no locations or build lines."""

    def __init__(
        self, board: Map, state: State, marks: Mapping[Square, str], plain: bool = False
    ) -> None:
        self.board, self.state, self.marks, self.plain = board, state, dict(marks), plain
        used = {token.unit for token in state.tokens.values()}
        few = len(board.units) <= len(ascii_uppercase)
        self.letters = _initials(name for name in board.unit if few or name in used)
        self.location_at = {} if plain else board.location_at
        for location in () if plain else board.locations:
            if free := [s for s in location.squares if not state.on(s) and s not in board.bases]:
                color = state.control[location.name]
                self.marks[_centre(location, free)] = style(location.value, fg=color, bold=True)

    def grid(self, rows: range, columns: range) -> list[str]:
        """A board too wide for the terminal gets narrow squares, and then comes in strips."""
        room = _screen_width() - _MARGIN - 2
        width = 4 if len(columns) * 5 <= room else 2
        fit = max(1, room // (width + 1))
        lines = []
        for start in range(0, len(columns), fit):
            strip = columns[start : start + fit]
            names = "".join(f" {column_name(col):^{width}}" for col in strip)
            lines.append(" " * _MARGIN + style(names.rstrip(), dim=True))
            for row in rows:
                lines += self._build_lines(row, len(strip) * (width + 1) + 1)
                lines.append(self._row(row, strip, width))
        return lines

    def _build_lines(self, row: int, length: int) -> list[str]:
        above = {"red": self.board.red.build_rows, "blue": self.board.build_rows("blue")[0]}
        return [
            " " * _MARGIN + style(f" {side} line ".center(length, "-"), fg=side)
            for side in SIDES
            if above[side] == row and not self.plain
        ]

    def _row(self, row: int, columns: range, width: int) -> str:
        parts = [style(f"{row + 1:>3} ", dim=True)]
        left = None
        for col in columns:
            here = self.location_at.get(Square(row, col))
            parts += [self._border(left, here), self._square(Square(row, col), width)]
            left = here
        return "".join([*parts, self._border(left, None)]).rstrip()

    def _border(self, left: Location | None, right: Location | None) -> str:
        if left is right:
            return " "
        if left and right:
            return "|"
        location = left or right
        side = self.state.control[location.name] if location else None
        return style("]" if left else "[", fg=side)

    def _look(self, square: Square) -> tuple[str, str, Color]:
        """The name, character and colour of the terrain here."""
        kind = "wasteland" if square in self.state.flipped else self.board.terrain[square]
        glyph, color = _LOOKS[kind]
        for custom in self.board.legend:
            if custom.letter == self.board.grid[square.row][square.col] and custom.like == kind:
                own = _rgb(custom.color) if custom.color else color
                return visible(custom.name), glyph if kind != "open" else "_", own
        return kind, glyph, color

    def _square(self, square: Square, width: int) -> str:
        if side := self.board.bases.get(square):
            word = "BASE" if side == "red" else "base"
            return style(word[:width], fg="bright_white", bg=side, bold=True)
        _, glyph, color = self._look(square)
        mark = self.marks.get(square, "")
        mark = mark if len(unstyle(mark)) <= width else ""
        text = self._tokens(self.state.on(square), width - len(unstyle(mark))) + mark
        if not text and glyph == " ":
            text = style(".", dim=True)
        before, extra = divmod(width - len(unstyle(text)), 2)
        if glyph == " ":
            return " " * before + text + " " * (before + extra)
        return style(glyph * before, fg=color) + text + style(glyph * (before + extra), fg=color)

    def _letter(self, token: Token) -> str:
        letter = self.letters[token.unit]
        return letter if token.side == "red" else letter.lower()

    def _tokens(self, tokens: Sequence[Token], width: int) -> str:
        texts = [self._letter(token) for token in tokens]
        if len(texts) > width:
            same = len(set(texts)) == 1 and width > 1
            texts = [f"{len(texts)}{texts[0]}"] if same else [*texts[: width - 1], "+"][:width]
        return "".join(
            style(text, fg="bright_white", bg=token.side, bold=True)
            for text, token in zip(texts, tokens, strict=False)
        )

    def key(self, rows: range, columns: range, note: str = "") -> list[str]:
        squares = [Square(row, col) for row in rows for col in columns]
        looks = dict.fromkeys(map(self._look, squares))
        ground = [f"{style(g * 2, fg=color)} {name}" for name, g, color in looks if g != " "]
        ground += ["[ ] location"] * bool(self.location_at) + [note] * bool(note)
        units = {token.unit for square in squares for token in self.state.on(square)}
        pieces = [f"{it} {visible(name)}" for name, it in self.letters.items() if name in units]
        return _flow(ground) + _flow(["RED in capitals, blue in small letters", *pieces])

    def locations(self) -> list[str]:
        lines = []
        for it in self.board.locations:
            side = self.state.control[it.name]
            holder = f", held by {style(side, fg=side)}" if side else ""
            where = " ".join(name_ranges(it.squares))
            lines.append(f"{' ' * _MARGIN}{visible(it.name)} ({it.value}): {where}{holder}")
        return lines
