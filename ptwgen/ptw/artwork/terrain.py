"""The landscape of a PTW board."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from msgspec import Struct

from ptwgen.core.art import Picture
from ptwgen.core.cells import block, clumps
from ptwgen.core.legend import BaseTerrain
from ptwgen.printing.art.art_names import PATTERN, terrain_art
from ptwgen.printing.art.pictures import picture
from ptwgen.printing.art.scenery import tree
from ptwgen.printing.art.scenes import SCENES, ground_of, pattern
from ptwgen.printing.art.ways import EDGE, JOINS, Ends, ends_of, way
from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Group, Pen, Point, Shape, Use
from ptwgen.printing.theme import Ground, Theme
from ptwgen.ptw.artwork.motifs import SIZE, VARIANTS, meadow, motif, runway
from ptwgen.ptw.artwork.regions import Region, floor, scatter
from ptwgen.ptw.model.map import Square, beside
from ptwgen.ptw.model.terrain import LETTERS

OPEN = "."
_RING = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Look(Struct, frozen=True):
    art: str | Picture
    ground: Ground
    color: Color | None = None  # The legend's own.
    number: int = 0  # Its place in the legend.


def terrain(
    grid: Sequence[str], theme: Theme, square: float, legend: Sequence[BaseTerrain] = ()
) -> list[Shape]:
    """These rows of letters as land and water."""
    every = block(Square(0, 0), Square(len(grid) - 1, len(grid[0]) - 1))
    return [*turf(every, plain(theme, legend), square), *features(grid, theme, square, legend)]


def plain(theme: Theme, legend: Sequence[BaseTerrain]) -> Ground:
    """The colours of the ground that all else stands on."""
    return look_of(OPEN, theme, legend).ground


def turf(squares: Iterable[Square], ground: Ground, square: float) -> Iterator[Shape]:
    squares = sorted(squares)
    yield floor(squares, ground.fill, square)
    for row, col in squares if ground.mid != ground.fill else ():
        if (variant := int(scatter(row, col + 0.5) * VARIANTS * 1.5)) < VARIANTS:
            yield Use(meadow(ground, variant), col * square, row * square, square / SIZE)


def features(
    grid: Sequence[str],
    theme: Theme,
    square: float,
    legend: Sequence[BaseTerrain],
    bare: Collection[Square] = (),
) -> list[Shape]:
    """Woods, lakes and the rest. No grass grows on the `bare` squares, and roads run up to them."""
    columns, rows = len(grid[0]), len(grid)
    looks = {letter: look_of(letter, theme, legend) for letter in sorted(set("".join(grid)))}
    arts = {Square(r, c): looks[grid[r][c]].art for r, c in product(range(rows), range(columns))}
    squares: dict[str, list[Square]] = {letter: [] for letter in looks}
    for at in arts:
        if grid[at.row][at.col] != OPEN or at not in bare:
            squares[grid[at.row][at.col]].append(at)
    # A bridge stands in the water that it crosses.
    water = next((it for it in looks.values() if it.art == "lake"), look_of("L", theme, ()))
    patches: dict[Look, list[Square]] = {}
    for letter, look in looks.items():
        if letter != OPEN and look.art not in ("road", "wall"):
            patches.setdefault(water if look.art == "bridge" else look, []).extend(squares[letter])
    shapes: list[Shape] = []
    for look, these in patches.items():
        for clump in clumps(sorted(these), beside):
            shapes += _patch(Region(clump, columns, rows, square), look, theme)
    for letter, look in looks.items():
        if look.art == "airstrip":
            shapes += _runways(squares[letter], look.ground, theme, square)
        elif isinstance(look.art, str) and look.art in JOINS:
            for at in squares[letter]:
                joined = _way(
                    look.art, ends_of(look.art, _around(at, arts, bare)), theme, look.color
                )
                shapes.append(Use(joined, at.col * square, at.row * square, square / SIZE))
        else:
            shapes += _scenery(squares[letter], look, theme, square)
    return shapes


def look_of(letter: str, theme: Theme, legend: Sequence[BaseTerrain]) -> Look:
    for number, custom in enumerate(legend):
        if custom.letter == letter:
            art = terrain_art(custom, LETTERS)
            return Look(art, ground_of(custom, art, theme), custom.color, number)
    return Look(LETTERS[letter], theme.ground(LETTERS[letter]))


def _around(
    at: Square, arts: Mapping[Square, object], bare: Collection[Square]
) -> list[tuple[Point, object]]:
    """A way joins across a corner only where it cannot go round by the sides."""
    joins, found = JOINS[str(arts[at])], []
    for down, right in _RING:
        there = Square(at.row + down, at.col + right)
        art = arts.get(there, EDGE)
        beside = arts.get(Square(there.row, at.col)), arts.get(Square(at.row, there.col))
        if down and right and (art not in joins or any(it in joins for it in beside)):
            art = "lake"  # Which also keeps a lone bridge square to the grid.
        elif there in bare and art not in joins:
            art = EDGE
        found.append(((50.0 * right, 50.0 * down), art))
    return found


def _in_square(shapes: Sequence[Shape], scale: float = 1) -> Drawing:
    return Drawing(SIZE, SIZE, [Group(shapes, SIZE / 2, SIZE / 2, scale * SIZE / 100)])


@lru_cache(maxsize=512)
def _way(art: str, ends: Ends, theme: Theme, color: Color | None) -> Drawing:
    return _in_square(way(art, ends, theme, color))


@lru_cache(maxsize=256)
def _scene(look: Look, variant: int, solid: bool) -> Drawing:
    if isinstance(look.art, Picture):
        return Drawing(SIZE, SIZE, [picture(look.art, Box(2, 2, 26, 26), look.ground.dark)])
    if look.art == PATTERN:
        return _in_square(pattern(look.ground, look.number), 1.1)
    if look.art in SCENES:
        return _in_square(SCENES[look.art](look.ground))
    return motif(look.art, look.ground, variant, solid)


def _patch(region: Region, look: Look, theme: Theme) -> list[Shape]:
    weight, ground = region.square / SIZE, look.ground
    if look.art != "lake":
        edge = mix(ground.fill, ground.dark, 0.3 if theme.solid else 0.6)
        dots = () if theme.solid else (0.01, 1.1 * weight)
        return [region.shape(0.025, ground.fill, Pen(edge, 0.35 * weight, dots))]
    shore = Pen(ground.dark, 0.45 * weight)
    if not theme.solid:
        ripple = Pen(mix(ground.dark, WHITE, 0.5), 0.2 * weight)
        return [region.shape(0.045, ground.mid, shore), region.shape(0.1, None, ripple)]
    return [
        region.shape(0.0, mix(theme.ground("wasteland").fill, WHITE, 0.25)),
        region.shape(0.05, mix(ground.fill, WHITE, 0.35), shore),
        region.shape(0.11, ground.fill),
        region.shape(0.24, mix(ground.fill, ground.mid, 0.7)),
    ]


def _scenery(squares: Sequence[Square], look: Look, theme: Theme, square: float) -> Iterator[Shape]:
    every, scale, kind, ground = set(squares), square / SIZE, look.art, look.ground
    variants = 1 if isinstance(kind, Picture) or kind in (*SCENES, PATTERN) else VARIANTS
    for row, col in squares:
        x, y, luck = col * square, row * square, scatter(col, row)
        if kind == "forest" and Square(row, col + 1) in every:  # Close the gap between squares.
            yield tree(x + square, y + (18 + 6 * luck) * scale, 10 * scale, ground, luck > 0.4)
        yield Use(_scene(look, int(luck * variants), theme.solid), x, y, scale)
        if kind == "forest" and Square(row + 1, col) in every:
            yield tree(x + 19 * scale, y + 34 * scale, 9.5 * scale, ground, luck < 0.6)


def _runways(
    squares: Collection[Square], ground: Ground, theme: Theme, square: float
) -> Iterator[Shape]:
    every = set(squares)
    for at in squares:
        above, left, right, below = (other in every for other in beside(at))
        upright = (above or below) and not (left or right)
        before, after = (above, below) if upright else (left, right)
        x, y = (at.col + 0.5) * square, (at.row + 0.5) * square
        yield Use(
            runway(ground, not before, not after, theme.solid), x, y, square / SIZE, 90 * upright
        )
