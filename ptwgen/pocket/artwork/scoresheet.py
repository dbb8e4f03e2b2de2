"""The sheet for reserves and losses: a roster for each side, and trays to lay its tokens in."""

from collections.abc import Sequence

from ptwgen.pocket.artwork.position import Faces, faces
from ptwgen.pocket.hexes import joined
from ptwgen.pocket.map import Map
from ptwgen.pocket.setup import opening
from ptwgen.pocket.state import State, Token
from ptwgen.printing import text
from ptwgen.printing.colors import WHITE
from ptwgen.printing.flow import GUTTER, Block, abreast, column_width, flow, stack
from ptwgen.printing.glyphs import side_mark
from ptwgen.printing.paths import polyline
from ptwgen.printing.shapes import Drawing, Pen, Rect, Shape, Text
from ptwgen.printing.sheets import Page, Press, heading
from ptwgen.printing.typeset import Cell, Column, Style, table
from ptwgen.sides import SIDES, Side

_TITLE = "Reserves and losses"
_BLANK_ROWS = 2  # For units that the players add.
_FEWEST_ROWS = 6
_LEAST_TRAY = 42.0
_TRAYS = {
    "Reserves": "Units wait here until they are deployed.",
    "Losses": "Defeated units stay here for the rest of the game.",
}


def pages(board: Map, press: Press, state: State | None = None) -> list[Page]:
    """Blank, or with a tick for each unit that is in reserves or lost in this state."""
    area, face = heading(press, _TITLE)[1], faces(board, press.theme, 9)
    style = Style(press.theme, column_width(area.width, 2), 9)
    pitch = style.width + GUTTER
    started = {token.id: token for token in opening(board).tokens}
    tokens = state.tokens if state else tuple(started.values())
    rosters = [
        [
            _entry(board, it, started.get(it.id), face, style, bool(state))
            for it in tokens
            if it.side == side
        ]
        for side in SIDES
    ]
    length = max(_FEWEST_ROWS, max(map(len, rosters)) + _BLANK_ROWS)
    blank: list[Cell] = [Drawing(6.1, 6.1, []), "", "", "", *[_tick_box(False, style)] * 2]
    tables = [table(_COLUMNS, rows + [blank] * (length - len(rows)), style) for rows in rosters]
    blocks = [
        abreast([_side_band(board, side, tokens, style) for side in SIDES], pitch)._replace(
            leads=True
        )
    ]
    blocks += _level(tables, pitch)
    height = max(_LEAST_TRAY, (area.height - 1.5 - stack(blocks).height) / len(_TRAYS) - 5)
    for title, hint in _TRAYS.items():
        blocks.append(abreast([_tray(side, title, hint, height, style) for side in SIDES], pitch))
    return flow(blocks, press, _TITLE)


_COLUMNS = (
    Column("", 8),
    Column("Unit", font="bold"),
    Column("Starts", 20),
    Column("Cost", 10),
    Column("Reserve", 14),
    Column("Lost", 10),
)


def _entry(
    board: Map, token: Token, start: Token | None, face: Faces, style: Style, filled: bool
) -> list[Cell]:
    where = (joined(start.hexes).replace("+", " ") or start.place.title()) if start else ""
    ticks = [_tick_box(filled and token.place == place, style) for place in ("reserves", "lost")]
    return [
        face(token.unit, token.side),
        token.unit,
        where,
        str(board.unit[token.unit].cost),
        *ticks,
    ]


def _level(tables: Sequence[Sequence[Block]], pitch: float) -> list[Block]:
    """Both sides' rows abreast, so that they break across pages together."""
    header, *rows = (abreast(pair, pitch) for pair in zip(*tables, strict=True))
    return [header._replace(leads=True), *(row._replace(header=header) for row in rows)]


def _tick_box(ticked: bool, style: Style) -> Drawing:
    shapes: list[Shape] = [Rect(0, 0, 4, 4, WHITE, Pen(style.theme.muted), 0.6)]
    if ticked:
        shapes.append(polyline([(0.8, 2.1), (1.7, 3.1), (3.3, 0.9)], Pen(style.theme.ink, 0.6)))
    return Drawing(4, 4, shapes)


def _side_band(board: Map, side: Side, tokens: Sequence[Token], style: Style) -> Block:
    paint, y = style.theme.side(side), 5 + text.cap_height(13) / 2
    cost = sum(board.unit[token.unit].cost for token in tokens if token.side == side)
    facts = f"Base {board.camp(side).base}  ·  Total cost {cost:,}"
    shapes = [
        Rect(0, 0, style.width, 10, paint.fill, Pen(paint.main, 0.3), 0 if side == "red" else 3),
        side_mark(side, 5.5, 5, 2.6, paint.ink),
        Text(10, y, side.title(), 13, paint.ink, "title"),
        Text(style.width - 3, y - 0.4, facts, 9, paint.ink, anchor="end"),
    ]
    return Block(10, shapes)


def _tray(side: Side, title: str, hint: str, height: float, style: Style) -> Block:
    theme, paint = style.theme, style.theme.side(side)
    fill = paint.tint if title == "Reserves" else theme.panel
    pen = Pen(paint.main, 0.4, () if title == "Reserves" else (2, 1.5))
    shapes: list[Shape] = [
        Rect(0, 0, style.width, height, fill, pen, 0 if side == "red" else 4),
        Text(4, 7.5, f"{side.title()} {title.lower()}", 13, paint.main, "title"),
        Text(4, 12, hint, 8, theme.muted),
    ]
    return Block(height, shapes, gap=5)
