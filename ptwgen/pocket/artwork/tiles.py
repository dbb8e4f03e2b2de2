"""Loose tiles: enough to lay out this map, or one of your own."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ptwgen.core.sides import SIDES
from ptwgen.pocket.artwork.geometry import TILE, edge
from ptwgen.pocket.artwork.terrain import base_art, by_letter, sky_tile
from ptwgen.pocket.model.map import Map
from ptwgen.printing import text
from ptwgen.printing.paths import line
from ptwgen.printing.shapes import Box, Drawing, Pen, Shape, Text, Use
from ptwgen.printing.sheets.packing import pack
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme

_NOTE = "The tiles meet at their corners, so every cut is one straight line."
_FOLD = "Tunnels: cut out the strip, fold it back on the dashed line, glue, then cut the tiles."
_CAPTION = 4.5
_FOLD_WIDTH = 110.0  # The caption needs this much.


def counts(board: Map) -> Counter[str]:
    """Tiles by letter, leaving out those under the bases."""
    bases = {board.camp(side).base for side in SIDES}
    return Counter(board.grid[t.row][t.col] for t in board.terrain if t not in bases)


def pages(board: Map, setup: PageSetup, tile: float = TILE) -> list[Page]:
    theme, area = setup.theme, setup.area.inset(0.5)
    arts = by_letter(board, theme, tile)
    kinds = {board.grid[cell.row][cell.col]: kind for cell, kind in board.terrain.items()}
    flat = [base_art(side, theme, tile) for side in SIDES]
    tunnels: list[Drawing] = []
    for letter, count in sorted(counts(board).items()):
        (tunnels if kinds[letter] == "tunnel" else flat).extend([arts[letter]] * count)
    across = int(area.width // (2 * edge(tile)))
    pieces = list(_lattices(flat, area, tile))
    for first in range(0, len(tunnels), across):
        pieces.append(_fold_over(tunnels[first : first + across], arts["W"], theme))
    if board.sky:
        pieces.append(sky_tile(theme, min(2.6 * tile, 140)))
    return pack(pieces, setup, "Terrain tiles", _NOTE, gap=4)


def _lattices(tiles: Sequence[Drawing], area: Box, tile: float) -> Iterator[Drawing]:
    """Sheetfuls of tiles that touch corner to corner, each row half a tile along from the last."""
    pitch, down = 2 * edge(tile), int(area.height // tile)
    spots = [
        ((col + row % 2 / 2) * pitch, row * tile)
        for row in range(down)
        for col in range(int(area.width / pitch - row % 2 / 2))
    ]
    for first in range(0, len(tiles), len(spots)):
        laid = [Use(art, *spot) for art, spot in zip(tiles[first:], spots, strict=False)]
        yield Drawing(max(use.x for use in laid) + pitch, laid[-1].y + tile, laid)


def _fold_over(tunnels: Sequence[Drawing], wasteland: Drawing, theme: Theme) -> Drawing:
    """Tunnels above a fold, and wasteland below it, turned so that it folds upright."""
    pitch, tile = wasteland.width, wasteland.height
    fold, width = _CAPTION + tile, max(_FOLD_WIDTH, pitch * len(tunnels))
    shapes: list[Shape] = [Text(0, text.cap_height(7) + 0.6, _FOLD, 7, theme.muted)]
    for n, tunnel in enumerate(tunnels):
        shapes.append(Use(tunnel, n * pitch, _CAPTION))
        shapes.append(Use(wasteland, (n + 1) * pitch, fold + tile, turn=180))
    dashes = Pen(theme.ink, 0.35, (2, 1.2), round=False)
    shapes.append(line(0, fold, pitch * len(tunnels), fold, dashes))
    return Drawing(width, fold + tile, shapes)
