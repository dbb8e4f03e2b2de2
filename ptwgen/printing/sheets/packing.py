"""Laying pieces out on sheets, so that a few straight cuts free them all."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Box, Drawing, Pen, Point, Shape, Use
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.sheets.tiling import tile

_OVERRUN = 2.5  # How far a cut line runs on past the pieces, for lining up a ruler.
_SLACK = 1e-6


@dataclass
class _Row:
    height: float
    width: float = 0
    pieces: list[Drawing] = field(default_factory=list)


def pack(
    pieces: Sequence[Drawing],
    setup: PageSetup,
    title: str,
    note: str = "",
    gap: float = 0,
    step: Point | None = None,
) -> list[Page]:
    """Sheets of these pieces, tallest first, on whichever way up takes less paper.

    With no gap, pieces abut in rows of one height and share their cuts. With a gap, each is cut
    round an outline of its own. One that is too big for a sheet is tiled, at multiples of `step`.
    """
    pages = [
        way.page(title, _draw(rows, way, gap), note) for way, rows in _best(pieces, setup, gap)
    ]
    too_big = {piece for piece in set(pieces) if not fits_a_sheet(piece.width, piece.height, setup)}
    oversize = [piece for piece in pieces if piece in too_big]
    for number, piece in enumerate(oversize, 1):
        # Each has a title of its own, so that its footers count as its tabs do.
        pages += tile(piece, setup, f"{title}, large piece {number}: sheet", step)
    return pages


def sheets_needed(pieces: Sequence[Drawing], setup: PageSetup, gap: float = 0) -> int:
    """How many sheets `pack` would take for those of the pieces that fit on one."""
    return len(_best(pieces, setup, gap))


def fits_a_sheet(width: float, height: float, setup: PageSetup) -> bool:
    return any(_fits(width, height, way.area) for way in (setup, setup.turned()))


def _fits(width: float, height: float, area: Box) -> bool:
    return width <= area.width + _SLACK and height <= area.height + _SLACK


def _best(
    pieces: Sequence[Drawing], setup: PageSetup, gap: float
) -> list[tuple[PageSetup, list[_Row]]]:
    pieces = sorted(pieces, key=lambda piece: -round(piece.height, 3))
    ways = setup, setup.turned()
    return min((_plan(pieces, order, gap) for order in (ways, ways[::-1])), key=len)


def _plan(
    pieces: Sequence[Drawing], ways: Sequence[PageSetup], gap: float
) -> list[tuple[PageSetup, list[_Row]]]:
    """Sheets that lie the first way, then those for pieces that fit only the other way."""
    sheets = []
    for way in ways:
        area = way.area
        rows = _rows([p for p in pieces if _fits(p.width, p.height, area)], area.width, gap)
        sheets += [(way, sheet) for sheet in _sheets(rows, area.height, gap)]
        pieces = [p for p in pieces if not _fits(p.width, p.height, area)]
    return sheets


def _rows(pieces: Sequence[Drawing], width: float, gap: float) -> list[_Row]:
    rows: list[_Row] = []
    for piece in pieces:
        # Shaped pieces may fill a gap in any row. The rest keep their order and their height.
        candidates = rows if gap else [r for r in rows[-1:] if r.height - piece.height < 0.001]
        row = next((r for r in candidates if r.width + gap + piece.width <= width + _SLACK), None)
        if row is None:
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


def _draw(rows: Sequence[_Row], setup: PageSetup, gap: float) -> list[Shape]:
    area = setup.area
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
    return shapes if gap else [*shapes, lines(cuts, Pen(setup.theme.cut, 0.2, round=False))]
