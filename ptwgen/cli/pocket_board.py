"""A hex map in the terminal. Colour only repeats what the letters already say."""

import shutil
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import click

from ptwgen.errors import visible
from ptwgen.pocket.hexes import Direction, joined, step
from ptwgen.pocket.map import LETTERS, Map, Terrain, Tile
from ptwgen.pocket.position import Position
from ptwgen.pocket.setup import opening
from ptwgen.pocket.state import State, Token
from ptwgen.sides import SIDES

_INKS: dict[Terrain, str] = {
    "field": "",
    "forest": "green",
    "hills": "yellow",
    "village": "magenta",
    "water": "cyan",
    "tunnel": "white",
    "wasteland": "bright_black",
}
_SIDE_INKS = {"red": "bright_red", "blue": "bright_blue"}


class _Size(NamedTuple):
    """A hex has a flat top `width` wide, and sloping sides that are each `slope` lines tall."""

    width: int
    slope: int

    @property
    def pitch(self) -> int:
        return self.width + self.slope


_LARGE, _SMALL = _Size(6, 2), _Size(4, 1)

# (line, column) -> (character, colour)
_Canvas = dict[tuple[int, int], tuple[str, str]]


def draw(board: Map, state: State | None = None) -> list[str]:
    """The board, then the Sky and each side's units. With no state, as the game starts."""
    position = Position(board, state or opening(board))
    hexes = sorted({*position.terrain, *position.occupant})
    columns = max(tile.col for tile in hexes) - min(tile.col for tile in hexes) + 1
    fits = columns * _LARGE.pitch + _LARGE.slope <= shutil.get_terminal_size().columns
    size = _LARGE if fits else _SMALL
    canvas: _Canvas = {}
    # A Mega Unit's outline comes last, so that its neighbours do not draw over it.
    for tile in sorted(hexes, key=lambda tile: tile in position.occupant):
        _outline(canvas, position, tile, size)
    for tile in hexes:
        _fill(canvas, position, tile, size)
    return [*_lines(canvas), *([] if fits else _key(position)), *_forces(position)]


def _corner(tile: Tile, size: _Size) -> tuple[int, int]:
    return size.slope * (2 * tile.row + tile.col % 2), tile.col * size.pitch


def _write(canvas: _Canvas, line: int, column: int, text: str, ink: str) -> None:
    for offset, letter in enumerate(text):
        if letter != " ":
            canvas[line, column + offset] = letter, ink


def _outline(canvas: _Canvas, position: Position, tile: Tile, size: _Size) -> None:
    """The hex's edges, less those inside a Mega Unit's base."""
    top, left = _corner(tile, size)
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
    ink = _SIDE_INKS[token.side] if token else "bright_black"
    for way, strokes in edges.items():
        if not (token and step(tile, way) in token.hexes):
            for line, column, text in strokes:
                _write(canvas, line, column, text, ink)


def _fill(canvas: _Canvas, position: Position, tile: Tile, size: _Size) -> None:
    top, left = _corner(tile, size)
    kind, token = position.terrain.get(tile), position.occupant.get(tile)
    side = token.side if token else position.base.get(tile)
    ink, ground = _SIDE_INKS[side] if side else "", _INKS[kind] if kind else ""
    letter = position.grid[tile.row][tile.col].replace(".", "") if kind else "-"
    if size == _SMALL:
        mark = _mark(token) if token else side[0].upper() + "**" if side else joined([tile])
        _write(canvas, top + 1, left + 1, mark[:4].center(4), ink or ground or "bright_black")
        _write(canvas, top + 2, left + 2, letter, ground)
        return
    name = joined([tile])
    if token:
        rows = [
            (f"{name} {letter}".strip(), ground),
            (_short(token.unit), ink),
            (_mark(token), ink),
        ]
    elif side:
        rows = [(f"{name} {letter}".strip(), ground), (side.upper(), ink), ("base", ink)]
    else:
        terrain = position.terrain_name(tile).replace("wasteland", "waste")
        rows = [(name, "bright_black"), (_short(terrain) if letter else "", ground)]
    for line, (text, colour) in enumerate(rows, start=top + 1):
        _write(canvas, line, left + 1, text[:8].center(8), colour)


def _mark(token: Token) -> str:
    return f"{token.side[0].upper()}{token.tag}"


def _short(name: str) -> str:
    """Up to eight characters that are each one column wide, so that no edge is pushed aside."""
    narrow = "".join(
        c if " " <= c <= "~" or "À" <= c <= "˿" or "Ͱ" <= c <= "ҁ" else "?" for c in name
    )
    return narrow if len(narrow) <= 8 else narrow[:7].rstrip() + "."


def _lines(canvas: _Canvas) -> Iterator[str]:
    lines, columns = [line for line, _ in canvas], [column for _, column in canvas]
    across = range(min(columns), max(columns) + 1)
    for line in range(min(lines), max(lines) + 1):
        cells = [canvas.get((line, column), (" ", "")) for column in across]
        runs = (("".join(c for c, _ in run), ink) for ink, run in groupby(cells, lambda c: c[1]))
        yield "".join(click.style(text, fg=ink) if ink else text for text, ink in runs).rstrip()


def _key(position: Position) -> list[str]:
    names = dict(LETTERS.items()) | {c.letter: c.name for c in position.board.legend}
    used = [letter for letter in names if letter != "." and letter in "".join(position.grid)]
    return [visible("  ".join([*(f"{c} {names[c]}" for c in used), "R** B** bases"]))]


def _forces(position: Position) -> list[str]:
    def named(token: Token) -> str:
        text = visible(f"{token.unit} {_mark(token)} {joined(token.hexes)}").strip()
        return click.style(text, fg=_SIDE_INKS[token.side])

    groups = {"Sky": position.tokens(place="sky")} if position.board.sky else {}
    groups |= {f"{side.title()} reserves": position.tokens(side, "reserves") for side in SIDES}
    if lost := position.tokens(place="lost"):
        groups["Lost"] = lost
    return [
        f"{title}: {', '.join(map(named, tokens)) or 'empty'}" for title, tokens in groups.items()
    ]
