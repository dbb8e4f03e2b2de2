"""The tables on a scoresheet: base tracks, the ledger and the locations."""

import math
from collections.abc import Sequence

from ptwgen.core.cells import name_ranges
from ptwgen.core.messages import N_, _, named
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import side_mark
from ptwgen.printing.components.chits import side_band
from ptwgen.printing.drawing.colors import WHITE, mix, on
from ptwgen.printing.drawing.paths import line, lines
from ptwgen.printing.drawing.shapes import Box, Pen, Rect, Shape, Text
from ptwgen.printing.liveries import Livery
from ptwgen.printing.text.blocks import GUTTER
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.ledger import START, LedgerLine, TurnAccount
from ptwgen.ptw.model.map import Location

ROW = 7.0
PLACE_ROW = 6.2
LEDGER_HEAD = 12.0
_MOST_BOXES, _ACROSS = 120, 10
_ROUND_COLUMN = 11.0
# By the field of a `TurnAccount`.
_TITLES = {
    "income": N_("+ Income"),
    "spent": N_("– Spent"),
    "corrected": N_("Corrected"),
    "balance": N_("= Left"),
}


def columns(box: Box, count: int = 2, gutter: float = GUTTER) -> list[Box]:
    width = (box.width - gutter * (count - 1)) / count
    return [box._replace(x=box.x + n * (width + gutter), width=width) for n in range(count)]


def track_marks(health: int) -> list[int]:
    """The number in each box of a base's track. A very strong base counts in steps."""
    steps = (n * 10**power for power in range(10) for n in (1, 2, 5))
    step = next(step for step in steps if health <= step * _MOST_BOXES)
    return [*range(step, health, step), health]


def track_height(health: int, box: float) -> float:
    """`box` is the height of a box, unless there are very many."""
    rows = math.ceil(len(track_marks(health)) / _ACROSS)
    return ROW + 1.5 + rows * min(box, 56 / rows)


def base_track(
    side: Side, health: int, short: int, taken: int | None, box: Box, theme: Theme
) -> list[Shape]:
    """`short` is the box that ends a short game. `taken` is the damage to cross off, if known."""
    paint, marks = theme.side(side), track_marks(health)
    band = box._replace(height=ROW)
    shapes = side_band(paint, _("{side} base", side=paint.name), band, 38)
    if taken is None:
        blank = Box(band.right - 36, band.y + 1, 35, ROW - 2)
        player = Text(blank.x + 1, blank.y + 3.4, _("Player"), 7, theme.muted)
        shapes += [Rect(*blank, WHITE), player]
    else:
        total = _("{taken} of {health} damage", taken=f"{taken:,}", health=f"{health:,}")
        corner = band._replace(x=band.right - 38, width=36)
        shapes += text.fit(total, corner, 9, paint.ink, "bold", "end")
    rows = math.ceil(len(marks) / _ACROSS)
    width, height = box.width / _ACROSS, (box.height - ROW - 1.5) / rows
    for n, mark in enumerate(marks):
        x, y = box.x + n % _ACROSS * width, band.bottom + 1.5 + n // _ACROSS * height
        last = mark == health
        cell = Box(x, y, box.right - x if last else width, height)
        shapes += _track_box(mark, last, mark <= (taken or 0), cell, paint, theme)
        if mark == short:
            shapes.append(Rect(*cell.inset(0.4), None, Pen(theme.ink, 0.45), height / 2 - 0.4))
    return shapes


def _track_box(
    mark: int, last: bool, hit: bool, cell: Box, paint: Livery, theme: Theme
) -> list[Shape]:
    fill = paint.tint if last or hit else WHITE
    shapes: list[Shape] = [Rect(*cell, fill, Pen(mix(paint.main, WHITE, 0.35), 0.2))]
    if hit:
        stroke = cell.inset(0.8)._replace(width=min(cell.width - 1.6, 8))
        shapes.append(line(stroke.x, stroke.bottom, stroke.right, stroke.y, Pen(paint.main, 0.5)))
    label = _("{damage}: the base falls", damage=mark) if last and cell.width > 35 else str(mark)
    if last or mark % 5 == 0:
        return [*shapes, *text.fit(label, cell.inset(0.3), 9, theme.ink, "bold")]
    return [*shapes, *text.fit(label, cell.inset(0.3), 8, theme.muted)]


def ledger_table(
    entries: Sequence[LedgerLine], corrected: bool, box: Box, theme: Theme
) -> list[Shape]:
    """These lines, spread over the box. `corrected` adds a column for edits."""
    body = Box(box.x, box.y + LEDGER_HEAD, box.width, box.height - LEDGER_HEAD)
    step = body.height / len(entries)
    rows = [Box(box.x, body.y + n * step, box.width, step) for n in range(len(entries))]
    shapes: list[Shape] = [Rect(*row, theme.panel) for row in rows[::2]]
    corner = Box(box.x, body.y - 4.6, _ROUND_COLUMN - 0.6, 4)
    shapes += text.fit(_("Round"), corner, 8, theme.ink, "bold")
    for row, (round, _accounts) in zip(rows, entries, strict=True):
        label = _("Start") if round == START else str(round)
        shapes += text.fit(label, row._replace(width=_ROUND_COLUMN), 9, theme.ink, "bold")
    rules = [(box.x, row.y, box.right, row.y) for row in rows]
    shapes.append(lines([*rules, (box.x, box.bottom, box.right, box.bottom)], Pen(theme.rule, 0.2)))
    titles = {key: _(title) for key, title in _TITLES.items() if corrected or key != "corrected"}
    room = box._replace(x=box.x + _ROUND_COLUMN, width=box.width - _ROUND_COLUMN)
    for paint, half in zip(theme.sides, columns(room, len(theme.sides), 0), strict=True):
        width = half.width / len(titles)
        for n, (column, title) in enumerate(titles.items()):
            x = half.x + n * width
            pen = Pen(theme.rule, 0.2) if n else Pen(theme.ink, 0.35, round=False)
            shapes.append(line(x, box.y + ROW, x, box.bottom, pen))
            shapes += text.fit(title, Box(x + 0.2, body.y - 5.05, width - 0.4, 5.1), 8, theme.ink)
            shapes += (
                text.centred(figure, x + width / 2, row.centre[1], 10, paint.main)
                for row, (round, by_side) in zip(rows, entries, strict=True)
                if (figure := _figure(column, round, by_side.get(paint.side)))
            )
        shapes += side_band(paint, paint.name, half._replace(height=ROW))
    return shapes


def _figure(column: str, round: int, entry: TurnAccount | None) -> str:
    if entry is None or (round == START and column != "balance"):
        return ""
    if column == "corrected":
        return f"{entry.corrected:+,}" if entry.corrected else ""
    return f"{getattr(entry, column):,}"


def location_row(place: Location, holder: Side | None, row: Box, theme: Theme) -> list[Shape]:
    y = row.centre[1]
    value = Box(row.x + 0.2, y - 2.5, 11, 5)
    where = name_ranges(place.squares)
    squares = _("at {square}", square=place.squares[0]) if where[1:] else "".join(where)
    title = named(place.name)
    shapes: list[Shape] = [
        line(row.x, row.bottom, row.right, row.bottom, Pen(theme.rule, 0.2)),
        Rect(*value, theme.gold, None if theme.solid else Pen(theme.ink, 0.25), 2.5),
        *text.fit(str(place.value), value.inset(1, 0), 10, on(theme.gold), "bold"),
    ]
    name = Box(row.x + 13, row.y + 0.3, row.width - 15 - 6.6 * len(theme.sides), row.height - 0.6)
    beside = name._replace(width=name.width - text.width(squares, 7) - 2)
    if text.fits(title, beside.width, name.height, "bold"):
        shapes += text.fit(title, beside, 9.5, theme.ink, "bold", "start")
        shapes.append(Text(name.right, y + 0.9, squares, 7, theme.muted, anchor="end"))
    else:
        shapes += text.fit(title, name, 9.5, theme.ink, anchor="start")
    for n, side in enumerate(reversed(theme.sides)):
        fill = side.main if side.side == holder else WHITE
        shapes.append(side_mark(side, row.right - 3 - 6.6 * n, y, 2.6, fill, Pen(side.main, 0.3)))
    return shapes
