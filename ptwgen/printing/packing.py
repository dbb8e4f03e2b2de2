"""Laying pieces out on sheets, so that a few straight cuts free them all."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Box, Drawing, Pen, Shape, Use
from ptwgen.printing.sheets import Page, Press
from ptwgen.printing.tiling import tile

_OVERRUN = 2.5  # How far a cut line runs on past the pieces, for lining up a ruler.
_SLACK = 1e-6


@dataclass
class _Row:
    height: float
    width: float = 0
    pieces: list[Drawing] = field(default_factory=list)


def pack(
    pieces: Sequence[Drawing], press: Press, title: str, note: str = "", gap: float = 0
) -> list[Page]:
    """Sheets of these pieces, tallest first, on whichever way up takes less paper.

    With no gap, pieces abut in rows of one height and share their cuts. With a gap, each is cut
    round an outline of its own. One that is too big for a sheet is tiled.
    """
    pieces = sorted(pieces, key=lambda piece: -round(piece.height, 3))
    plans = []
    for way in (press, press.turned()):
        oversize = [piece for piece in pieces if not _fits(piece, way.area)]
        rows = _rows([piece for piece in pieces if _fits(piece, way.area)], way.area.width, gap)
        plans.append((way, oversize, _sheets(rows, way.area.height, gap)))
    way, oversize, sheets = min(plans, key=lambda plan: (len(plan[1]), len(plan[2])))
    pages = [way.page(title, _draw(rows, way, gap), note) for rows in sheets]
    return pages + [page for piece in oversize for page in tile(piece, press, title)]


def _fits(piece: Drawing, area: Box) -> bool:
    return piece.width <= area.width + _SLACK and piece.height <= area.height + _SLACK


def _rows(pieces: Sequence[Drawing], width: float, gap: float) -> list[_Row]:
    rows: list[_Row] = []
    for piece in pieces:
        row = rows[-1] if rows else None
        if (
            row is None
            or row.width + gap + piece.width > width + _SLACK
            or (not gap and row.height - piece.height > 0.001)
        ):
            row = _Row(piece.height, -gap)
            rows.append(row)
        row.pieces.append(piece)
        row.width += gap + piece.width
    return rows


def _sheets(rows: Sequence[_Row], height: float, gap: float) -> list[list[_Row]]:
    """Each row goes on the first sheet with room, so small pieces fill up after large ones."""
    sheets: list[list[_Row]] = []
    spare: list[float] = []
    for row in rows:
        at = next((n for n, left in enumerate(spare) if row.height <= left + _SLACK), len(spare))
        if at == len(spare):
            sheets.append([])
            spare.append(height)
        sheets[at].append(row)
        spare[at] -= row.height + gap
    return sheets


def _draw(rows: Sequence[_Row], press: Press, gap: float) -> list[Shape]:
    area = press.area
    width = max(row.width for row in rows)
    height = sum(row.height + gap for row in rows) - gap
    left = area.x + min((area.width - width) / 2, 10)
    y = area.y + min((area.height - height) / 2, 5)
    start, end = max(area.x, left - _OVERRUN), min(area.right, left + width + _OVERRUN)
    shapes: list[Shape] = []
    cuts = [(start, y, end, y)]
    for row in rows:
        edges = list(accumulate((piece.width + gap for piece in row.pieces), initial=left))
        shapes += (Use(piece, x, y) for piece, x in zip(row.pieces, edges, strict=False))
        top = max(area.y, y - _OVERRUN) if row is rows[0] else y
        y += row.height
        bottom = min(area.bottom, y + _OVERRUN) if row is rows[-1] else y
        cuts += [(start, y, end, y), *((x, top, x, bottom) for x in edges)]
        y += gap
    return shapes if gap else [*shapes, lines(cuts, Pen(press.theme.cut, 0.2, round=False))]
