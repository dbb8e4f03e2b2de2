"""The landscape of a PTW board."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from ptwgen.core.cells import clumps
from ptwgen.core.legend import BaseTerrain
from ptwgen.printing.colors import WHITE, mix
from ptwgen.printing.scenery import tree
from ptwgen.printing.shapes import Pen, Rect, Shape, Use
from ptwgen.printing.theme import Ground, Theme
from ptwgen.ptw.artwork.motifs import SIZE, VARIANTS, meadow, motif, runway, texture
from ptwgen.ptw.artwork.regions import Region, scatter
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.terrain import LETTERS

OPEN = "."


def terrain(
    grid: Sequence[str], theme: Theme, square: float, legend: Sequence[BaseTerrain] = ()
) -> list[Shape]:
    """These rows of letters as land and water."""
    grass = turf(range(len(grid)), len(grid[0]), theme.ground("open"), square)
    return [*grass, *features(grid, theme, square, legend)]


def turf(rows: range, columns: int, ground: Ground, square: float) -> Iterator[Shape]:
    """The open ground of these rows, which all else stands on."""
    yield Rect(0, rows.start * square, columns * square, len(rows) * square, ground.fill)
    for row, col in product(rows, range(columns)) if ground.mid != ground.fill else ():
        if (variant := int(scatter(row, col + 0.5) * VARIANTS * 1.5)) < VARIANTS:
            yield Use(meadow(ground, variant), col * square, row * square, square / SIZE)


def features(
    grid: Sequence[str],
    theme: Theme,
    square: float,
    legend: Sequence[BaseTerrain],
    bare: Collection[Square] = (),
) -> list[Shape]:
    """Woods, lakes and the rest. No grass grows on the `bare` squares."""
    columns, rows = len(grid[0]), len(grid)
    squares: dict[str, list[Square]] = {}
    for row, col in product(range(rows), range(columns)):
        if grid[row][col] != OPEN or (row, col) not in bare:
            squares.setdefault(grid[row][col], []).append(Square(row, col))
    below: list[Shape] = []
    above: list[Shape] = []
    for letter, these in squares.items():
        kind, ground = look_of(letter, theme, legend)
        for clump in clumps(these, _beside) if letter != OPEN else []:
            below += _patch(Region(clump, columns, rows, square), kind, ground, theme)
        if kind == "airstrip":
            above += _runways(these, ground, theme, square)
        elif kind == "open" and letter != OPEN:
            pattern = texture(ground, [custom.letter for custom in legend].index(letter))
            above += (Use(pattern, col * square, row * square, square / SIZE) for row, col in these)
        else:
            above += _scenery(these, kind, ground, theme, square)
    return [*below, *above]


def look_of(letter: str, theme: Theme, legend: Sequence[BaseTerrain]) -> tuple[str, Ground]:
    """The kind of terrain that a letter is drawn as, and its colours."""
    for custom in legend:
        if custom.letter == letter:
            return custom.like, theme.ground(custom.like, custom.color)
    return LETTERS[letter], theme.ground(LETTERS[letter])


def _beside(square: Square) -> list[Square]:
    row, col = square
    return [Square(row + r, col + c) for r, c in ((-1, 0), (0, -1), (0, 1), (1, 0))]


def _patch(region: Region, kind: str, ground: Ground, theme: Theme) -> list[Shape]:
    weight = region.square / SIZE
    if kind != "lake":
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


def _scenery(
    squares: Sequence[Square], kind: str, ground: Ground, theme: Theme, square: float
) -> Iterator[Shape]:
    every, scale = set(squares), square / SIZE
    for row, col in squares:
        x, y, luck = col * square, row * square, scatter(col, row)
        if kind == "forest" and Square(row, col + 1) in every:  # Close the gap between squares.
            yield tree(x + square, y + (18 + 6 * luck) * scale, 10 * scale, ground, luck > 0.4)
        yield Use(motif(kind, ground, int(luck * VARIANTS), theme.solid), x, y, scale)
        if kind == "forest" and Square(row + 1, col) in every:
            yield tree(x + 19 * scale, y + 34 * scale, 9.5 * scale, ground, luck < 0.6)


def _runways(
    squares: Collection[Square], ground: Ground, theme: Theme, square: float
) -> Iterator[Shape]:
    every = set(squares)
    for at in squares:
        above, left, right, below = (other in every for other in _beside(at))
        upright = (above or below) and not (left or right)
        before, after = (above, below) if upright else (left, right)
        x, y = (at.col + 0.5) * square, (at.row + 0.5) * square
        yield Use(
            runway(ground, not before, not after, theme.solid), x, y, square / SIZE, 90 * upright
        )
