"""The map as a board."""

from collections.abc import Mapping, Sequence

from ptwgen.pocket.artwork.geometry import TILE, centre, edge, outline
from ptwgen.pocket.artwork.terrain import SMALLEST_LETTERED, base_art, by_letter
from ptwgen.pocket.map import Map, Tile
from ptwgen.printing import text, tiling
from ptwgen.printing.colors import on
from ptwgen.printing.paths import polygon
from ptwgen.printing.shapes import Color, Drawing, Pen, Shape, Use
from ptwgen.printing.sheets import Page, Press
from ptwgen.printing.theme import Theme
from ptwgen.sides import SIDES


def pages(board: Map, press: Press, tile: float = TILE, poster: bool = False) -> list[Page]:
    whole = drawing(board, press.theme, tile)
    if poster:
        return tiling.poster(whole, press, "Board")
    # No straight cut follows the hexes. These take only a corner or a half, and miss the names.
    return tiling.tile(whole, press, "Board", step=(1.5 * edge(tile), tile))


def drawing(
    board: Map, theme: Theme, tile: float = TILE, grid: Sequence[str] | None = None
) -> Drawing:
    """Every tile with its name. `grid` is the letters as they are now, if tunnels have flipped."""
    grid = grid or board.grid
    arts = by_letter(board, theme, tile)
    laid = {cell: arts[grid[cell.row][cell.col]] for cell in board.terrain}
    bases = {board.camp(side).base: side for side in SIDES}
    laid |= {cell: base_art(side, theme, tile) for cell, side in bases.items()}
    shapes = lay(laid, theme, tile)
    if tile >= SMALLEST_LETTERED:
        dark = {c.letter: on(theme.ground(c.like, c.color).fill) for c in board.legend}
        inks = {cell: dark.get(grid[cell.row][cell.col], theme.ink) for cell in laid}
        inks |= {cell: theme.side(side).ink for cell, side in bases.items()}
        shapes += (tile_name(cell, tile, ink) for cell, ink in inks.items())
    width = (3 * board.columns + 1) * edge(tile) / 2
    return Drawing(width, (board.rows + 0.5 * (board.columns > 1)) * tile, shapes)


def lay(tiles: Mapping[Tile, Drawing], theme: Theme, tile: float) -> list[Shape]:
    """These tiles in their places, with a firm line round the land and round each gap in it."""
    shapes: list[Shape] = []
    for cell, art in tiles.items():
        x, y = centre(cell, tile)
        shapes.append(Use(art, x - edge(tile), y - tile / 2))
    shore = Pen(theme.accent if theme.solid else theme.muted, min(0.6, tile / 45))
    return shapes + [polygon(ring, None, shore) for ring in outline(tiles, tile)]


def tile_name(cell: Tile, tile: float, ink: Color) -> Shape:
    """Near the top, where a token leaves it showing."""
    x, y = centre(cell, tile)
    size = max(text.MIN_SIZE, tile * 0.22)
    return text.centred(str(cell), x, y - tile * 0.45 + text.cap_height(size) / 2, size, ink)
