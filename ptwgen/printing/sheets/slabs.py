"""Gathering like pieces into slabs, so that a few straight cuts free them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from ptwgen.core.messages import N_, _
from ptwgen.printing import text
from ptwgen.printing.drawing.paths import Line, corner_marks, line
from ptwgen.printing.drawing.shapes import Box, Pen, Shape
from ptwgen.printing.pieces import Piece
from ptwgen.printing.theme import Theme

SLACK = 1e-6
_OVERRUN = 1.9  # How far a cut line runs on past the pieces, for lining up a ruler.
_FOLD = N_("Cut out this strip, fold it back on the dashed line, glue, then cut out the tiles.")
_CAPTION = 4.5


class Spot(NamedTuple):
    piece: Piece
    x: float
    y: float
    turn: int = 0  # Clockwise, about the piece's top left corner, which is at (x, y).
    folded: bool = False  # Its back, to be folded behind its face.


class Slab(Struct, frozen=True):
    width: float
    height: float
    spots: Sequence[Spot]
    cuts: Sequence[Line] = ()
    marks: Sequence[Shape] = ()


T = TypeVar("T")


@dataclass
class Row(Generic[T]):
    height: float
    width: float = 0
    items: list[T] = field(default_factory=list)


def stacks(rows: Iterable[Row[T]], height: float, gap: float) -> list[list[Row[T]]]:
    """Each row goes in the first stack with room, so small pieces fill up after large ones."""
    found: list[list[Row[T]]] = []
    spare: list[float] = []
    for row in rows:
        at = next((n for n, left in enumerate(spare) if row.height <= left + SLACK), len(spare))
        if at == len(spare):
            found.append([])
            spare.append(height)
        found[at].append(row)
        spare[at] -= row.height + gap
    return found


def slabs(
    pieces: Sequence[Piece], area: Box, bleed: float, duplex: bool, theme: Theme
) -> Iterator[Slab]:
    """Slabs that each fit the area. Without `duplex`, two-sided tiles fold over."""
    plain = [it for it in pieces if not it.outline]
    yield from _grids([it for it in plain if it.kind == "card"], area, bleed)
    yield from _grids([it for it in plain if it.kind != "card"], area, bleed)
    tiles: dict[tuple[float, bool], list[Piece]] = {}
    for it in pieces:
        if it.outline and it.kind == "tile":
            tiles.setdefault((it.height, bool(it.back)), []).extend([it] * it.count)
        elif it.outline:
            yield from [_alone(it, area, bleed)] * it.count
    for (_height, two_sided), like in tiles.items():
        if two_sided and not duplex:
            yield from _fold_overs(like, area, bleed, theme)
        else:
            yield from _lattices(like, area, bleed)


def _alone(piece: Piece, area: Box, bleed: float) -> Slab:
    """A tall overlay lies on its side, which keeps its row low."""
    width, height = piece.width + 2 * bleed, piece.height + 2 * bleed
    if piece.kind == "overlay" and width < height <= area.width:
        return Slab(height, width, [Spot(piece, height - bleed, bleed, 90)])
    return Slab(width, height, [Spot(piece, bleed, bleed)])


def _grids(pieces: Sequence[Piece], area: Box, bleed: float) -> Iterator[Slab]:
    """Rectangles abut in rows of one height, tallest first."""
    rows: list[Row[Piece]] = []
    for piece in sorted(pieces, key=lambda it: -round(it.height, 3)):
        width, height, left = piece.width + 2 * bleed, piece.height + 2 * bleed, piece.count
        while left:
            room = area.width - rows[-1].width if rows and rows[-1].height - height < 0.001 else 0
            if not (fit := min(left, int((room + SLACK) / width))):
                rows.append(Row(height))
                continue
            rows[-1].items += [piece] * fit
            rows[-1].width += fit * width
            left -= fit
    return (_grid(stack, bleed) for stack in stacks(rows, area.height, 0))


def _grid(rows: Sequence[Row[Piece]], bleed: float) -> Slab:
    width, y = max(row.width for row in rows), 0.0
    spots: list[Spot] = []
    cuts: list[Line] = [] if bleed else [(-_OVERRUN, 0, width + _OVERRUN, 0)]
    for row in rows:
        edges = list(accumulate((it.width + 2 * bleed for it in row.items), initial=0.0))
        laid = [Spot(it, x + bleed, y + bleed) for it, x in zip(row.items, edges, strict=False)]
        top, y = y, y + row.height
        if bleed:  # The marks stay in it, since a whole line would show on a piece cut wide.
            boxes = (Box(spot.x, spot.y, spot.piece.width, spot.piece.height) for spot in laid)
            cuts += (mark for box in boxes for mark in corner_marks(box, 0, bleed))
        else:
            top -= _OVERRUN if row is rows[0] else 0
            bottom = y + _OVERRUN if row is rows[-1] else y
            cuts += [(-_OVERRUN, y, width + _OVERRUN, y), *((x, top, x, bottom) for x in edges)]
        spots += laid
    return Slab(width, y, spots, cuts)


def hex_pitch(tile: Piece, bleed: float) -> tuple[float, float]:
    grown = 1 + 2 * bleed / tile.height
    return tile.width * grown, tile.height * grown


def _lattices(tiles: Sequence[Piece], area: Box, bleed: float) -> Iterator[Slab]:
    """Hexes that touch corner to corner, each row half a tile along from the last."""
    across, down = hex_pitch(tiles[0], bleed)
    margin = (across - tiles[0].width) / 2
    places = [
        ((col + row % 2 / 2) * across + margin, row * down + bleed)
        for row in range(int(area.height / down + SLACK))
        for col in range(int(area.width / across - row % 2 / 2 + SLACK))
    ]
    for first in range(0, len(tiles), len(places)):
        spots = [Spot(tile, *at) for tile, at in zip(tiles[first:], places, strict=False)]
        yield Slab(max(it.x for it in spots) + across - margin, spots[-1].y + down - bleed, spots)


def _fold_overs(tiles: Sequence[Piece], area: Box, bleed: float, theme: Theme) -> Iterator[Slab]:
    """Faces above a fold, and their backs below it."""
    across, down = hex_pitch(tiles[0], bleed)
    each, fold = int(area.width / across + SLACK), _CAPTION + down
    caption = text.fit(_(_FOLD), Box(0, 0, area.width, 3), 7, theme.muted, anchor="start")
    for first in range(0, len(tiles), each):
        strip = tiles[first : first + each]
        spots = []
        for n, tile in enumerate(strip):
            x = (n + 0.5) * across - tile.width / 2
            back = Spot(tile, x + tile.width, fold + down - bleed, 180, folded=True)
            spots += [Spot(tile, x, _CAPTION + bleed), back]
        crease = line(0, fold, across * len(strip), fold, Pen(theme.ink, 0.35, (2, 1.2), False))
        width = max(*(text.width(it.text, it.size) for it in caption), across * len(strip))
        yield Slab(width, fold + down, spots, marks=[*caption, crease])
