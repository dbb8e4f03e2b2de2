"""Laying pieces out on sheets."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct, structs

from ptwgen.core.messages import _
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.paths import Line, lines, placing, transformed
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Rect, Shape, Use
from ptwgen.printing.pieces import Piece, area_of
from ptwgen.printing.sheets.page import MARGIN, Page, PageSetup
from ptwgen.printing.sheets.slabs import SLACK, Row, Slab, Spot, hex_pitch, slabs, stacks
from ptwgen.printing.sheets.tiling import clamped, tile

_GAP = 4.0
_DRIFT = 4.0  # How far a home printer may misplace the second side.


class Sheet(Struct, frozen=True):
    setup: PageSetup
    rows: Sequence[Row[Slab]]

    @property
    def pieces(self) -> list[Piece]:
        """Each with its count on this sheet."""
        spots = (spot for row in self.rows for slab in row.items for spot in slab.spots)
        copies = Counter(spot.piece for spot in spots if not spot.folded)
        return [piece._replace(count=count) for piece, count in copies.items()]


def pack(pieces: Sequence[Piece], setup: PageSetup, title: str, note: str = "") -> list[Page]:
    return pages_of(plan(pieces, setup), pieces, setup, title, note)


def plan(pieces: Sequence[Piece], setup: PageSetup) -> list[Sheet]:
    """The fewest sheets for the pieces that fit on one, with the spares that there is room for."""
    chosen = [it for it in pieces if it.need != "spare"]
    sheets = _best(chosen, setup)
    if len(chosen) < len(pieces) and len(everything := _best(pieces, setup)) <= len(sheets):
        return everything
    for spare in (it for it in pieces if it.need == "spare"):
        if len(more := _best([*chosen, spare], setup)) <= len(sheets):
            chosen, sheets = [*chosen, spare], more
    return sheets


def pages_of(
    sheets: Sequence[Sheet], pieces: Sequence[Piece], setup: PageSetup, title: str, note: str
) -> list[Page]:
    """Any piece that is too big for a sheet comes first, split over several."""
    pages: list[Page] = []
    large = (it for it in pieces if it.need != "spare" and not fits_a_sheet(it, setup))
    for number, piece in enumerate((it for it in large for copy in range(it.count)), 1):
        # Each has a title of its own, so that its footers count as its tabs do.
        label = _("{part}, large piece {number}: sheet", part=title, number=number)
        parts = tile(piece.face, setup, label, avoid=dict.fromkeys(piece.keep_whole, math.inf))
        pages += (structs.replace(it, essential=piece.need == "essential") for it in parts)
    return pages + [_page(sheet, title, note) for sheet in sheets]


def fits_a_sheet(piece: Piece, setup: PageSetup) -> bool:
    return any(_fits(piece, way.area, way.bleed) for way in (setup, setup.turned()))


def _fits(piece: Piece, area: Box, bleed: float) -> bool:
    width = hex_pitch(piece, bleed)[0] if piece.kind == "tile" else piece.width + 2 * bleed
    return width <= area.width + SLACK and piece.height + 2 * bleed <= area.height + SLACK


def _best(pieces: Sequence[Piece], setup: PageSetup) -> list[Sheet]:
    ways = setup, setup.turned()
    upright = list(_sheets(pieces, ways))
    if not upright[1:]:
        return upright
    # The less is left for the last sheet, the likelier it is to share another part's.
    plans = upright, list(_sheets(pieces, ways[::-1]))
    return min(plans, key=lambda plan: (len(plan), round(area_of(plan[-1].pieces), -3)))


def _sheets(pieces: Sequence[Piece], ways: Sequence[PageSetup]) -> Iterator[Sheet]:
    """Sheets that lie the first way, then those for pieces that fit only the other way."""
    for way in ways:
        if not pieces:
            return
        area = way.area
        fitting = [it for it in pieces if _fits(it, area, way.bleed)]
        pieces = [it for it in pieces if not _fits(it, area, way.bleed)]
        rows: list[Row[Slab]] = []
        gathered = slabs(fitting, area, way.bleed, way.duplex, way.theme)
        for slab in sorted(gathered, key=lambda it: -round(it.height, 3)):
            room = area.width - _GAP - slab.width + SLACK
            if not (row := next((it for it in rows if it.width <= room), None)):
                rows.append(row := Row(slab.height, -_GAP))
            row.items.append(slab)
            row.width += _GAP + slab.width
        yield from (Sheet(way, stack) for stack in stacks(rows, area.height, _GAP))


def _placed(sheet: Sheet) -> Iterator[tuple[Slab, float, float]]:
    area, rows = sheet.setup.area, sheet.rows
    left = area.x + min((area.width - max(row.width for row in rows)) / 2, 10)
    y = area.y + min((area.height + _GAP - sum(row.height + _GAP for row in rows)) / 2, 5)
    for row in rows:
        x = left
        for slab in row.items:
            yield slab, x, y
            x += slab.width + _GAP
        y += row.height + _GAP


def _page(sheet: Sheet, title: str, note: str) -> Page:
    setup, area = sheet.setup, sheet.setup.area
    spots: list[Spot] = []
    marks: list[Shape] = []
    cuts: list[Line] = []
    for slab, x, y in _placed(sheet):
        spots += (Spot(it.piece, it.x + x, it.y + y, it.turn, it.folded) for it in slab.spots)
        cuts += (clamped((x + x1, y + y1, x + x2, y + y2), area) for x1, y1, x2, y2 in slab.cuts)
        marks += [Group(slab.marks, x, y)] if slab.marks else []
    if cuts:  # The white lets a cut show between two dark tokens.
        pens = Pen(WHITE, 0.45, round=False), Pen(setup.theme.cut, 0.2, round=False)
        marks += (lines(cuts, pen) for pen in pens)
    bled = cache(Piece.bled)
    shapes = [Use(bled(it.piece, setup.bleed, it.folded), it.x, it.y, 1, it.turn) for it in spots]
    return structs.replace(
        setup.page(title, [*shapes, *marks], note),
        back=_backs(spots, setup) if setup.duplex else None,
        cuts=lambda: [transformed(it.piece.cut, placing(it.x, it.y, 1, it.turn)) for it in spots],
        essential=any(it.piece.need == "essential" for it in spots),
    )


def _backs(spots: Sequence[Spot], setup: PageSetup) -> Drawing | None:
    """The sheet turned over from left to right. Grounds run on, and no cut is marked."""
    _, width, height = setup.paper
    rims: list[Shape] = []
    backs: list[Shape] = []
    for piece, x, y, _turn, _folded in spots:
        if piece.back:
            at = width - x - piece.width, y
            rims.append(Group([piece.rim(max(_DRIFT, setup.bleed), back=True)], *at))
            backs.append(Use(piece.back, *at))
    printable = Rect(*Box(0, 0, width, height).inset(MARGIN))
    return Drawing(width, height, [Group(rims, clip=printable), *backs]) if backs else None
