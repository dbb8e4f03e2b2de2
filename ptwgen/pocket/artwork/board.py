"""The map as a board."""

from collections.abc import Mapping

from ptwgen.core.cells import block, clumps
from ptwgen.core.messages import _
from ptwgen.pocket.artwork.geometry import TILE, centre, edge, extent, hexagon, outline
from ptwgen.pocket.artwork.terrain import SMALLEST_LETTERED, by_cell, hole_art, small_type
from ptwgen.pocket.model.hexes import around
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.printing import text
from ptwgen.printing.components import signs
from ptwgen.printing.drawing.colors import on
from ptwgen.printing.drawing.paths import polygon
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Pen, Shape, Use
from ptwgen.printing.sheets import tiling
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme


def pages(board: Map, setup: PageSetup, tile: float = TILE, poster: bool = False) -> list[Page]:
    whole = drawing(board, setup.theme, tile)
    if poster:
        return tiling.poster(whole, setup, _("Board"))
    avoid = {extent([at], tile): 100 for at in board.bases}
    # No straight cut follows the hexes. These take only a corner or a half, and miss the names.
    return tiling.tile(whole, setup, _("Board"), (1.5 * edge(tile), tile), avoid)


def drawing(board: Map, theme: Theme, tile: float = TILE) -> Drawing:
    """Every tile with its name."""
    if not board.tiles:
        return Drawing(2 * edge(tile), tile, [])
    laid, bases = by_cell(board, theme, tile), board.bases
    shapes = [*_holes(board, theme, tile), *lay(laid, theme, tile)]
    for cell, sides in signs.goal_cells(board).items():
        x, y = centre(cell, tile)
        shapes.append(polygon(hexagon(x, y, tile * 0.95), None, signs.goal_pen(sides, tile, theme)))
        shapes += signs.goal_mark(sides, (x, y - tile * 0.19), tile * 0.3, theme)
    if tile >= SMALLEST_LETTERED:
        dark = {it.letter: on(theme.ground(it.like, it.color).fill) for it in board.legend}
        inks = {cell: dark.get(board.tiles[cell], theme.ink) for cell in laid}
        inks |= {cell: theme.side(side).ink for cell, side in bases.items()}
        shapes += (_name(cell, tile, ink) for cell, ink in inks.items())
    land = extent(laid, tile)
    return Drawing(land.right, land.bottom, shapes)


def overview(board: Map, theme: Theme, room: Box) -> Drawing:
    """The board with tiles small enough to fit the room. They keep their names while they can."""
    land = extent(board.terrain, 1)
    return drawing(board, theme, min(TILE, room.width / land.right, room.height / land.bottom))


def lay(tiles: Mapping[Tile, Drawing], theme: Theme, tile: float) -> list[Shape]:
    """These tiles in their places, with a firm line round the land and round each gap in it."""
    shapes = [_placed(art, cell, tile) for cell, art in tiles.items()]
    shore = Pen(theme.accent if theme.solid else theme.muted, min(0.6, tile / 45))
    return shapes + [polygon(ring, None, shore) for ring in outline(tiles, tile)]


def _holes(board: Map, theme: Theme, tile: float) -> list[Shape]:
    """Gaps with land all round are marked, as they could pass for blank tiles."""
    rows, columns = zip(*board.tiles, strict=True)
    frame = block(Tile(min(rows) - 1, min(columns) - 1), Tile(max(rows) + 1, max(columns) + 1))
    _outside, *holes = clumps(set(frame).difference(board.terrain), around)
    art = hole_art(theme, tile)
    return [_placed(art, cell, tile) for hole in holes for cell in hole]


def _placed(art: Drawing, cell: Tile, tile: float) -> Shape:
    x, y = centre(cell, tile)
    return Use(art, x - edge(tile), y - tile / 2)


def _name(cell: Tile, tile: float, ink: Color) -> Shape:
    """Near the top, where a token leaves it showing."""
    x, y = centre(cell, tile)
    size = small_type(tile)
    return text.centred(str(cell), x, y - tile * 0.45 + text.cap_height(size) / 2, size, ink)
