"""The sheet for reserves and losses: a roster for each side, and trays to lay its tokens in."""

from collections.abc import Sequence

from ptwgen.pocket.artwork.position import Faces, faces
from ptwgen.pocket.hexes import hex_name
from ptwgen.pocket.map import Map
from ptwgen.pocket.setup import opening
from ptwgen.pocket.state import Token
from ptwgen.printing import text
from ptwgen.printing.colors import WHITE
from ptwgen.printing.flow import GUTTER, Block, abreast, column_width, flow, stack
from ptwgen.printing.glyphs import side_mark
from ptwgen.printing.shapes import Drawing, Pen, Rect, Shape, Text
from ptwgen.printing.sheets import Page, Press, heading
from ptwgen.printing.typeset import Cell, Column, Style, twin_table
from ptwgen.sides import SIDES, Side

_TITLE = "Reserves and losses"
_BLANK_ROWS = 2  # For units that the players add.
_FEWEST_ROWS = 6
_LEAST_TRAY = 42.0
_TRAYS = {
    "Reserves": "Units wait here until they are deployed.",
    "Losses": "Defeated units stay here for the rest of the game.",
}


def pages(board: Map, press: Press) -> list[Page]:
    area, face = heading(press, _TITLE)[1], faces(board, press.theme, 9)
    style = Style(press.theme, column_width(area.width, 2), 9)
    pitch = [style.width + GUTTER]
    tokens = opening(board).tokens
    ticks = [Drawing(4, 4, [Rect(0, 0, 4, 4, WHITE, Pen(press.theme.muted), 0.6)])] * 2
    rosters = [
        [[*_entry(board, it, face), *ticks] for it in tokens if it.side == side] for side in SIDES
    ]
    length = max(_FEWEST_ROWS, max(map(len, rosters)) + _BLANK_ROWS)
    blank: list[Cell] = [Drawing(6.1, 6.1, []), "", "", "", *ticks]
    pairs = zip(*(rows + [blank] * (length - len(rows)) for rows in rosters), strict=True)
    blocks = [
        abreast([_side_band(board, side, tokens, style) for side in SIDES], pitch)._replace(
            leads=True
        )
    ]
    blocks += twin_table(_COLUMNS, pairs, style.narrowed(area.width))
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


def _entry(board: Map, token: Token, face: Faces) -> list[Cell]:
    start = " ".join(map(hex_name, token.hexes)) or token.place.title()
    return [face(token.unit, token.side), token.unit, start, str(board.unit[token.unit].cost)]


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
