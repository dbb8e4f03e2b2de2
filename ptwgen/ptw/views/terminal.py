"""A PTW board in the terminal. Colour only repeats what the characters already say."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from click import style, unstyle

from ptwgen.core.cells import column_name, name_ranges
from ptwgen.core.errors import visible
from ptwgen.core.messages import _, decimal, join, named, pgettext
from ptwgen.core.sides import Side
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.model.state import State, Token, blank, grid
from ptwgen.ptw.model.terrain import WASTELAND, Terrain
from ptwgen.ptw.rules.setup import set_up
from ptwgen.reading.questions import Scene
from ptwgen.views.terminal import initials, nearest_ink, screen_size, side_inks, wrapped

_LOOKS: dict[str, tuple[str, str | None]] = {
    "open": (" ", None),
    "forest": ("^", "green"),
    "lake": ("~", "cyan"),
    "tunnel": ("%", "magenta"),
    "wasteland": (":", "yellow"),
    "airstrip": ("=", None),
}
_SPARE_GLYPHS = '_#&;"/\\`$<>{}()'
_PIPED = 1000  # Columns.
_MARGIN = 4  # For the row numbers.


def draw(board: Map, state: State | None = None) -> list[str]:
    """The whole board with its key. With no state, the map as a game on it is set up."""
    view = _View(board, state or after(board, blank(board), set_up(board)), {})
    rows, columns = range(board.rows), range(board.columns)
    return [*view.grid(rows, columns), *view.key(rows, columns), *view.places()]


def draw_scene(board: Map, scene: Scene) -> list[str]:
    """The part of the board around a move, with the running cost on each square of its route."""
    state, stops, left = scene.state, scene.stops, scene.left
    marks = {
        square: style(f"{total:g}!", bold=True)
        if total > left
        else style(f"{total:g}", bold=True, reverse=True)
        for square, total in scene.route.items()
    }
    note: str = _("1, 2... movement used")
    if max(scene.route.values(), default=0) > left:
        note = join([note, _("! too far")], "  ")
    if not marks and stops[-1] != stops[0]:
        marks, note = {stops[-1]: style("X", fg="red", bold=True)}, _("X where it cannot get to")
    shown = [*marks, *stops]
    extra = 1 + len(state.tokens[0].squares) // 4  # A large token reaches a square right and down.
    top, bottom = min(s.row for s in shown) - 1, max(s.row for s in shown) + extra
    first, last = min(s.col for s in shown) - 1, max(s.col for s in shown) + extra
    rows = range(max(top, 0), min(bottom + 1, board.rows))
    columns = range(max(first, 0), min(last + 1, board.columns))
    view = _View(board, state, marks, plain=True)
    return ["", *view.grid(rows, columns), *view.key(rows, columns, note), ""]


def _flow(first: str, *entries: str) -> list[str]:
    """Entries of the key, on as few lines as the terminal allows."""
    margin = " " * _MARGIN
    return wrapped([margin + first, *entries], min(screen_size(_PIPED)[0], 100) - 1, "  ", margin)


def _looks(board: Map) -> dict[str, tuple[str, str | None]]:
    """A character and a colour for each terrain's letter. No two on the map share a character."""
    used = {*"".join(board.grid), WASTELAND}
    looks = {letter: _LOOKS[it.like] for letter, it in board.terrains.items()}
    for it in board.legend:
        glyph, ink = looks[it.letter]
        if it.letter not in board.letters:
            taken = {look[0] for letter, look in looks.items() if letter in used - {it.letter}}
            glyph = next((c for c in glyph + _SPARE_GLYPHS if c not in {" ", *taken}), "?")
        looks[it.letter] = glyph, nearest_ink(it.color) if it.color else ink
    return looks


def _line_of(side: str) -> str:
    return pgettext("build line", "{side} line", side=named(side))


def _effects(terrain: Terrain) -> str:
    """What a map's own terrain does, in brief: " (move 2, cover 1)"."""
    costs = "/".join(map(str, dict.fromkeys(terrain.move.values())))
    parts = {
        _("move {costs}", costs=decimal(costs)): costs,
        _("cover {cover}", cover=terrain.cover): terrain.cover,
        _("range {change}", change=format(terrain.range or 0, "+")): terrain.range,
        _("closed to {kinds}", kinds="/".join(map(_, terrain.closed_to))): terrain.closed_to,
    }
    told = ", ".join(text for text, value in parts.items() if value)
    return f" ({told})" if told else ""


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
        self.letters_now = grid(board, state)
        used = {token.unit for token in state.tokens.values()}
        few = len(board.units) <= len(ascii_uppercase)
        self.letters = initials(name for name in board.unit if few or name in used)
        self.inks, self.looks = side_inks(board), _looks(board)
        # Two sides differ by case. More have a small letter before their tokens.
        many = initials(board.turn_order) if board.sides[2:] else {}
        self.prefix = {side: many.get(side, "").lower() for side in board.turn_order}
        zones = () if plain else (it for it in board.sides if it.id not in state.out)
        self.zone_at = {square: camp.id for camp in zones for square in camp.build}
        self.goals = set() if plain else {square for goal in board.victory for square in goal.to}
        self.marks = dict.fromkeys(self.goals, style("@", bold=True)) | self.marks
        self.location_at = {} if plain else board.location_at
        for location in () if plain else board.locations:
            if free := [s for s in location.squares if not state.on(s) and s not in board.bases]:
                ink = self.inks.get(state.control[location.name] or "")
                spot = _centre(location, [s for s in free if s not in self.goals] or free)
                self.marks[spot] = style(location.value, fg=ink, bold=True)

    def grid(self, rows: range, columns: range) -> list[str]:
        """A board too wide for the terminal gets narrow squares, and then comes in strips."""
        room = screen_size(_PIPED)[0] - _MARGIN - 2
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
        first, last = self.board.sides[0], self.board.sides[-1]
        above = ((first, first.build_rows), (last, self.board.rows - last.build_rows))
        return [
            " " * _MARGIN
            + style(f" {visible(_line_of(camp.name))} ".center(length, "-"), fg=self.inks[camp.id])
            for camp, at in above
            if camp.build_rows and at == row and not self.plain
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
        return style("]" if left else "[", fg=self.inks.get(side or ""))

    def _terrain(self, square: Square) -> str:
        return self.letters_now[square.row][square.col]

    def _painted(self, text: str, side: Side) -> str:
        light = self.inks[side] in ("yellow", "cyan", "green")
        return style(
            text, fg="black" if light else "bright_white", bg=self.inks[side], bold=not light
        )

    def _cased(self, text: str, side: Side) -> str:
        return text if self.prefix[side] or side == self.board.turn_order[0] else text.lower()

    def _square(self, square: Square, width: int) -> str:
        if side := self.board.bases.get(square):
            word = pgettext("a base on the terminal's board, in 4 letters", "BASE")[:4]
            word = f"{self.prefix[side]} HQ" if self.prefix[side] else self._cased(word, side)
            word = word if width == 4 else word.replace(" H", "#")[:width]
            return self._painted(word, side)
        glyph, ink = self.looks[self._terrain(square)]
        tokens, mark = self.state.on(square), self.marks.get(square, "")
        crowded = len(unstyle(mark)) + (2 if tokens and self.board.sides[2:] else 0) > width
        mark = "" if crowded else mark
        text = self._tokens(tokens, width - len(unstyle(mark))) + mark
        if not text and square in self.zone_at:
            text = style("*", fg=self.inks[self.zone_at[square]])
        if not text and glyph == " ":
            text = style(".", dim=True)
        before, extra = divmod(width - len(unstyle(text)), 2)
        if glyph == " ":
            return " " * before + text + " " * (before + extra)
        return style(glyph * before, fg=ink) + text + style(glyph * (before + extra), fg=ink)

    def _tokens(self, tokens: Sequence[Token], width: int) -> str:
        """A letter each, or a count if they are alike, or as many as fit and a +."""
        by_side: dict[Side, str] = {}
        for token in tokens:
            letter = self._cased(self.letters[token.unit], token.side)
            by_side[token.side] = by_side.get(token.side, "") + letter
        signs = [(c, side) for side, text in by_side.items() for c in self.prefix[side] + text]
        if len(signs) > width:
            (side, text), *others = by_side.items()
            short = f"{self.prefix[side]}{len(text)}{text[0]}"
            if not others and len(set(text)) == 1 and len(short) <= width:
                return self._painted(short, side)
            signs = [*signs[: width - 1], ("+", side)][:width]
        return "".join(self._painted(sign, side) for sign, side in signs)

    def key(self, rows: range, columns: range, note: str = "") -> list[str]:
        board = self.board
        squares = [Square(row, col) for row in rows for col in columns]
        ground = []
        for letter in dict.fromkeys(map(self._terrain, squares)):
            (glyph, ink), terrain = self.looks[letter], board.terrains[letter]
            name = named(terrain.name) + (_effects(terrain) if terrain in board.legend else "")
            if glyph != " " or terrain in board.legend:
                ground.append(f"{style(glyph * 2, fg=ink).replace('  ', '.')} {visible(name)}")
        signs = {
            _("[ ] location"): self.location_at,
            _("* build zone"): self.zone_at,
            _("@ goal"): self.goals,
            note: note,
        }
        units = {token.unit for square in squares for token in self.state.on(square)}
        pieces = [
            f"{it} {visible(named(name))}" for name, it in self.letters.items() if name in units
        ]
        ground += [text for text, shown in signs.items() if shown]
        return (_flow(*ground) if ground else []) + _flow(*self._sides_key(), *pieces)

    def _sides_key(self) -> list[str]:
        names = {side: self.board.named(side) for side in self.board.turn_order}
        first, second, *more = names.values()
        if more:
            return [
                f"{self._painted(self.prefix[side], side)} {visible(names[side])}" for side in names
            ]
        return [
            visible(
                _(
                    "{first} in capitals, {second} in small letters",
                    first=first.upper(),
                    second=second,
                )
            )
        ]

    def places(self) -> list[str]:
        lines = []
        for place in self.board.locations:
            squares = " ".join(name_ranges(place.squares))
            line = f"{visible(named(place.name))} ({place.value}): {squares}"
            if side := self.state.control[place.name]:
                line = _("{location}, held by {side}", location=line, side=self._named(side))
            lines.append(line)
        for camp in self.board.sides:
            name, squares = self._named(camp.id), join(name_ranges(camp.build))
            if camp.id in self.state.out:
                lines.append(_("{side} is out", side=name))
            elif camp.build:
                lines.append(_("{side} builds on {squares}", side=name, squares=squares))
        return [" " * _MARGIN + line for line in lines]

    def _named(self, side: Side) -> str:
        return style(visible(self.board.named(side)), fg=self.inks[side])
