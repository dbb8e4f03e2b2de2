"""Hex geometry. Hexes are flat-topped, and columns B, D, F... sit half a tile lower.

Nothing here knows the map, so a hex may lie over a gap or beyond an edge.
"""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import Literal

from ptwgen.core.cells import Cell, clumps, misnamed, parse_cell
from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _

Direction = Literal["N", "NE", "SE", "S", "SW", "NW"]
Hexes = tuple[Cell, ...]  # In reading order.
Shape = str  # A name in SHAPES, or else joined tiles, as "C3+C4+D4".

LARGEST_BASE = 12

# Columns east, and steps south along a line that slopes down to the east. Unlike rows and
# columns, these differences are the same wherever on the map they are measured.
_Axial = tuple[int, int]

_STEPS: dict[Direction, _Axial] = {
    "N": (0, -1),
    "NE": (1, -1),
    "SE": (1, 0),
    "S": (0, 1),
    "SW": (-1, 1),
    "NW": (-1, 0),
}
DIRECTIONS: tuple[Direction, ...] = tuple(_STEPS)  # Clockwise.

# Rulings say these through `_`.
_DIRECTION_NAMES = N_("N"), N_("NE"), N_("SE"), N_("S"), N_("SW"), N_("NW")
_SHAPE_NAMES = N_("single"), N_("pair"), N_("line"), N_("triangle"), N_("diamond"), N_("flower")

SHAPES: dict[Shape, tuple[_Axial, ...]] = {
    "single": ((0, 0),),
    "pair": ((0, 0), (0, 1)),
    "line": ((0, 0), (0, 1), (0, 2)),
    "triangle": ((0, 0), (0, 1), (1, 0)),
    "diamond": ((0, 0), (0, 1), (1, 0), (-1, 1)),
    "flower": ((0, 0), *_STEPS.values()),
}

_REMEMBERED = 1 << 15  # Enough for every tile of the largest map.
# Above row 1 come rows 0 and -1; left of column A come -A and -B.
_NAME = re.compile(r"(-?)([A-Za-z]{1,2})(-?[0-9]{1,3})")


def _axial(tile: Cell) -> _Axial:
    return tile.col, tile.row - tile.col // 2


def _shifted(tile: Cell, east: int, south: int) -> Cell:
    col = tile.col + east
    return Cell(tile.row - tile.col // 2 + south + col // 2, col)


def _offset(start: Cell, end: Cell) -> _Axial:
    (q, r), (end_q, end_r) = _axial(start), _axial(end)
    return end_q - q, end_r - r


def step(tile: Cell, direction: Direction) -> Cell:
    return _shifted(tile, *_STEPS[direction])


@lru_cache(_REMEMBERED)
def around(tile: Cell) -> Hexes:
    """The six neighbours, in the order of DIRECTIONS."""
    return tuple(_shifted(tile, east, south) for east, south in _STEPS.values())


def beside(hexes: Collection[Cell]) -> Hexes:
    """Every hex that touches these and is not one of them."""
    return _beside(tuple(hexes))


@lru_cache(_REMEMBERED)
def _beside(hexes: Hexes) -> Hexes:
    return tuple(sorted({near for tile in hexes for near in around(tile)}.difference(hexes)))


def distance(start: Cell, end: Cell) -> int:
    east = end.col - start.col
    south = end.row - end.col // 2 - start.row + start.col // 2
    return max(abs(east), abs(south), abs(east + south))


@lru_cache(_REMEMBERED)
def nearest_distance(these: Hexes, those: Hexes) -> int:
    return min(distance(one, other) for one in these for other in those)


def slide(hexes: Iterable[Cell], direction: Direction) -> Hexes:
    return tuple(sorted(step(tile, direction) for tile in hexes))


@lru_cache(_REMEMBERED)
def slides(hexes: Hexes) -> tuple[Hexes, ...]:
    """Where one step takes a base, in the order of DIRECTIONS."""
    return tuple(slide(hexes, way) for way in DIRECTIONS)


def carry(hexes: Iterable[Cell], start: Cell, end: Cell) -> Hexes:
    """The same base, not turned, with the hex that was on `start` now on `end`."""
    offset = _offset(start, end)
    return tuple(sorted(_shifted(tile, *offset) for tile in hexes))


def centre(tile: Cell) -> tuple[float, float]:
    """How far right of and below the centre of A1, where a tile is 1 across its flats."""
    return tile.col * 3**0.5 / 2, tile.row + tile.col % 2 / 2


@cache
def turnings(shape: Shape) -> tuple[Hexes, ...]:
    """Each different way that a base can be turned, with its top left hex on A1."""
    origin = Cell(0, 0)
    found: dict[Hexes, None] = {}
    offsets = list(SHAPES.get(shape) or map(_axial, parse_joined(shape)))
    for _way in DIRECTIONS:
        hexes = [_shifted(origin, *offset) for offset in offsets]
        top = min(hexes, key=lambda tile: centre(tile)[::-1])
        found[carry(hexes, top, origin)] = None
        offsets = [(-south, east + south) for east, south in offsets]
    return tuple(found)


@lru_cache(_REMEMBERED)
def footprints(shape: Shape, tile: Cell) -> tuple[Hexes, ...]:
    """Every way to lay a base of this shape with one of its hexes on this tile."""
    return tuple(sorted(carry(hexes, held, tile) for hexes in turnings(shape) for held in hexes))


def has_shape(hexes: Collection[Cell], shape: Shape) -> bool:
    return bool(hexes) and tuple(sorted(hexes)) in footprints(shape, min(hexes))


def joined(hexes: Iterable[Cell]) -> str:
    """A base's place as it is typed: "C3+C4"."""
    return "+".join(map(str, hexes))


def is_hex(word: str) -> bool:
    return _NAME.fullmatch(word) is not None


def parse_hex(word: str) -> Cell:
    found = _NAME.fullmatch(word.strip())
    if not found:
        raise misnamed(word, "tile")
    col = parse_cell(f"{found[2]}1").col
    return Cell(int(found[3]) - 1, -1 - col if found[1] else col)


def parse_joined(word: str) -> Hexes:
    return tuple(sorted(parse_hex(part) for part in word.split("+")))


def parse_shape(word: str) -> Shape:
    """Joined tiles as a base's shape, by its name if it has one."""
    hexes = parse_joined(word)
    if len(hexes) > LARGEST_BASE:
        raise InputError(
            _(
                "that base has {number} hexes; the limit is {largest_base}",
                number=len(hexes),
                largest_base=LARGEST_BASE,
            )
        )
    if twice := [tile for tile in hexes if hexes.count(tile) > 1]:
        raise InputError(
            _("{twice} is given twice in the base {tiles}", twice=twice[0], tiles=joined(hexes))
        )
    first, *apart = clumps(hexes, around)
    if apart:
        raise InputError(
            _(
                "a base is one piece, but {tiles} does not touch {other_tiles}",
                tiles=joined(apart[0]),
                other_tiles=joined(first),
            )
        )
    return next((name for name in SHAPES if has_shape(hexes, name)), joined(hexes))
