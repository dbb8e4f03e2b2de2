"""The sheet for reserves and losses: a roster for each side, and trays to lay its tokens in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from ptwgen.core.messages import N_, _, count_of, listed, named
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork.geometry import TILE
from ptwgen.pocket.artwork.position import faces, framed
from ptwgen.pocket.artwork.token_face import token_width
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.state import State, Zone
from ptwgen.pocket.rules.referee import progress
from ptwgen.pocket.rules.setup import opening
from ptwgen.printing import text
from ptwgen.printing.components.chits import side_band
from ptwgen.printing.components.goals import goal_rows
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.paths import polyline
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Rect, Shape, Text
from ptwgen.printing.sheets.flow import flow
from ptwgen.printing.sheets.page import Page, PageSetup, heading
from ptwgen.printing.text.blocks import GUTTER, Block, abreast, column_width, stack
from ptwgen.printing.text.typeset import Cell, Column, Style, paragraph, table, twin_table
from ptwgen.printing.theme import Theme

_TITLE = N_("Reserves and losses")
_BLANK_ROWS = 2  # For units that the players add.
_LEAST_TRAY = 24.0
_TRAYS: dict[Zone, tuple[str, str]] = {
    "reserves": (N_("{side} reserves"), N_("Units wait here until they are deployed.")),
    "lost": (N_("{side} losses"), N_("Defeated units stay here for the rest of the game.")),
}


class _Entry(NamedTuple):
    """One line of a roster."""

    side: Side
    unit: str
    where: str
    zone: Zone | None = None  # None on a blank sheet, and before it arrives.


def pages(
    board: Map, setup: PageSetup, state: State | None = None, _events: object = ()
) -> list[Page]:
    """Blank, or filled in with where each token of a game is now."""
    area, face = heading(setup, _(_TITLE))[1], faces(board, setup.theme, 7.5)
    style = Style(setup.theme, column_width(area.width, 2), 8.5)
    pitch, entries = [style.width + GUTTER], list(_entries(board, state))
    empty, ticked = _tick_boxes(setup.theme)

    def row(entry: _Entry) -> list[Cell]:
        boxes = (ticked if entry.zone == zone else empty for zone in _TRAYS)
        cost = str(board.unit[entry.unit].cost or "–")
        return [face(entry.unit, entry.side), named(entry.unit), entry.where, cost, *boxes]

    wide, rows = style.narrowed(area.width), [board.turn_order[:2], board.turn_order[2:]]
    rows = [pair for pair in rows if pair]
    blocks = goal_rows(board, progress(board, state) if state and board.victory else None, wide)
    blank: list[Cell] = [Drawing(5.1, 5.1, []), "", "", "", empty, empty]
    for pair in rows:
        rosters = [[row(entry) for entry in entries if entry.side == side] for side in pair]
        length = max(map(len, rosters)) + (0 if rows[1:] else _BLANK_ROWS)
        padded = [roster + [blank] * (length - len(roster)) for roster in rosters]
        bands = abreast([_side_band(board, side, entries, style) for side in pair], pitch)
        blocks.append(bands._replace(leads=True, gap=3))
        columns = _columns(_("Now") if state else _("Starts"))
        if pair[1:]:
            blocks += twin_table(columns, zip(*padded, strict=True), wide)
        else:
            blocks += table(columns, padded[0], style)
    # Each side has a column of trays.
    column = style.narrowed(column_width(area.width, len(board.sides)))
    height = max(_LEAST_TRAY, (area.height - 1.5 - stack(blocks).height) / len(_TRAYS) - 3)
    for zone in _TRAYS:
        trays = []
        for side in board.turn_order:
            held = [it.unit for it in entries if (it.side, it.zone) == (side, zone)]
            trays.append(_tray(board, side, zone, held, height, column))
        blocks.append(abreast(trays, [column.width + GUTTER] * len(trays)))
    counted = any(goal.rounds for goal in board.victory)
    return [structs.replace(it, essential=counted) for it in flow(blocks, setup, _(_TITLE))]


def _entries(board: Map, state: State | None) -> Iterator[_Entry]:
    """Every token of the game, and then the reinforcements that are still to come."""
    places = {"sky": _("Sky"), "reserves": _("Reserves"), "lost": _("Lost")}
    for token in (state or opening(board)).tokens:
        where = " ".join(map(str, token.hexes)) or places[token.place]
        yield _Entry(token.side, token.unit, where, token.place if state else None)
    for due in board.reinforcements:
        if not state or (due.side, due.round) not in state.reinforced:
            yield _Entry(due.side, due.unit, _("Round {round}", round=due.round))


def _columns(where: str) -> list[Column]:
    boxes = Column(_("Reserve"), 14), Column(_("Lost"), 10)
    name = Column(_("Unit"), font="bold")
    return [Column("", 8), name, Column(where, 20), Column(_("Cost"), 10), *boxes]


def _tick_boxes(theme: Theme) -> tuple[Drawing, Drawing]:
    box = Rect(0, 0, 4, 4, WHITE, Pen(theme.muted), 0.6)
    tick = polyline([(0.9, 2.1), (1.7, 3.1), (3.2, 0.9)], Pen(theme.ink, 0.55))
    return Drawing(4, 4, [box]), Drawing(4, 4, [box, tick])


def _side_band(board: Map, side: Side, entries: Sequence[_Entry], style: Style) -> Block:
    paint, band = style.theme.side(side), Box(0, 0, style.width, 8)
    units = [board.unit[entry.unit] for entry in entries if entry.side == side]
    # A unit's cost is optional, and a part is no total. One that cannot be bought is free.
    priced = all(unit.cost for unit in units if unit.buyable)
    cost = sum(unit.cost for unit in units) if priced else 0
    facts = _(
        "Base {tile}  ·  Total cost {cost}",
        tile=board.camp(side).base,
        cost=f"{cost:,}" if cost else "–",
    )
    shapes = [
        *side_band(paint, paint.name, band, text.width(facts, 8.5) + 5),
        Text(style.width - 3, 4 + text.cap_height(8.5) / 2, facts, 8.5, paint.ink, anchor="end"),
    ]
    return Block(band.height, shapes)


def _tray(
    board: Map, side: Side, zone: Zone, held: Sequence[str], height: float, style: Style
) -> Block:
    """With a picture of each of the units that it holds, or else words on what it is for."""
    title, hint = _TRAYS[zone]
    theme, paint = style.theme, style.theme.side(side)
    fill = paint.tint if zone == "reserves" else theme.panel
    pen = Pen(paint.main, 0.4, () if zone == "reserves" else (2, 1.5))
    head = Box(3, 1.5, style.width - 6, 6)
    shapes: list[Shape] = [
        Rect(0, 0, style.width, height, fill, pen, 4 if paint.emblem == "disc" else 0),
        *text.fit(_(title, side=paint.name), head, 12, paint.main, "title", "start"),
    ]
    if held:
        inside = _heap(board, side, held, head.width, height - head.bottom - 3, theme)
    else:
        inside = paragraph(_(hint), Style(theme, head.width, 8), color=theme.muted).shapes
    return Block(height, [*shapes, Group(inside, head.x, head.bottom + 1)], gap=3)


def _heap(
    board: Map, side: Side, held: Sequence[str], width: float, height: float, theme: Theme
) -> Sequence[Shape]:
    """Tokens in rows, or a list of them if there are too many. The roster has any number."""
    face, step = faces(board, theme, TILE), token_width(TILE) + 2
    across = int(width // step)
    if len(held) > across * (height // step):
        words = listed(count_of(count, unit) for unit, count in Counter(held).items())
        if not text.fits(words, width, height):
            return []
        return text.fit(words, Box(0, 0, width, height), 10, theme.ink, anchor="start", place="top")
    shapes: list[Shape] = []
    for n, unit in enumerate(held):
        shapes += framed(face(unit, side), n % across * step, n // across * step, theme)
    return shapes
