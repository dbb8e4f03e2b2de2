"""One tile: a piece of terrain, a base, or the Sky."""

from functools import lru_cache

from ptwgen.core.legend import BaseTerrain
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork.geometry import edge, hexagon
from ptwgen.pocket.artwork.landscape import LANDSCAPES, hazard_sign
from ptwgen.pocket.model.map import HAZARDS, LETTERS, Map
from ptwgen.printing import text
from ptwgen.printing.chits import is_hollow
from ptwgen.printing.colors import WHITE, mix
from ptwgen.printing.glyphs import side_mark
from ptwgen.printing.icons import icon
from ptwgen.printing.paths import lines, polygon, rounded
from ptwgen.printing.shapes import Box, Color, Drawing, Group, Pen, Rect, Shape, Use
from ptwgen.printing.theme import Theme

SMALLEST_LETTERED = 18  # A tile in a diagram is too small for words.


@lru_cache(maxsize=256)
def tile_art(kind: str, theme: Theme, tile: float, color: Color | None = None) -> Drawing:
    ground = theme.ground(kind, color)
    scene = LANDSCAPES[kind](ground) + (hazard_sign(ground) if kind in HAZARDS else [])
    return _framed(scene, ground.fill, theme, tile)


def by_letter(board: Map, theme: Theme, tile: float) -> dict[str, Drawing]:
    """A tile for each letter of the grid, and wasteland for the tunnels to turn into."""
    used = "".join(board.grid) + "W" * ("tunnel" in board.terrain.values())
    tiles = {key: tile_art(kind, theme, tile) for key, kind in LETTERS.items() if key in used}
    return tiles | {custom.letter: _custom(custom, theme, tile) for custom in board.legend}


@lru_cache(maxsize=16)
def base_art(side: Side, theme: Theme, tile: float) -> Drawing:
    paint = theme.side(side)
    scene: list[Shape] = [
        icon("base", Box(-27, -31, 54, 52), paint.ink, is_hollow(side, theme)),
        *(side_mark(side, x, 0, 6, paint.ink) for x in (-40, 40)),
    ]
    art = _framed(scene, paint.fill, theme, tile)
    if tile < SMALLEST_LETTERED:
        return art
    size = max(text.MIN_SIZE, tile * 0.26)
    label = text.centred(f"{side} base".upper(), edge(tile), tile * 0.8, size, paint.ink)
    return Drawing(art.width, art.height, [*art.shapes, label])


def hole_art(theme: Theme, tile: float) -> Drawing:
    x, y = edge(tile), tile / 2
    rules = ((n * tile / 9 - tile, tile, n * tile / 9, 0) for n in range(20))
    hatching = lines(rules, Pen(theme.rule, tile / 150))
    shapes: list[Shape] = [Group([hatching], clip=polygon(hexagon(x, y, tile)))]
    if tile >= SMALLEST_LETTERED:
        shapes += plate("no tile", x, y, tile, Pen(theme.muted, 0.15))
    return Drawing(2 * x, tile, shapes)


def sky_tile(theme: Theme, size: float) -> Drawing:
    """The Sky, `size` across its flats, with its name on it."""
    art = tile_art("sky", theme, size)
    color = mix(theme.ground("sky").dark, theme.ink, 0.45)
    name = text.centred("THE SKY", edge(size), size * 0.13, size * 0.22, color, "title")
    return Drawing(art.width, art.height, [*art.shapes, name])


def _custom(custom: BaseTerrain, theme: Theme, tile: float) -> Drawing:
    """It looks like the kind that it follows, so a label sets it apart, in grey too."""
    art = tile_art(custom.like, theme, tile, custom.color)
    if tile < SMALLEST_LETTERED:
        return art
    short = text.width(custom.name, small_type(tile), "bold") < tile * 0.8
    words = custom.name if short else custom.letter
    label = plate(words, edge(tile), tile * 0.6, tile, Pen(theme.ink, 0.15))
    return Drawing(art.width, art.height, [Use(art), *label])


def small_type(tile: float) -> float:
    return max(text.MIN_SIZE, tile * 0.22)


def plate(words: str, x: float, y: float, tile: float, pen: Pen) -> list[Shape]:
    """A few words on a white label, centred on the point."""
    size = small_type(tile)
    box = Box(x, y, 0, 0).inset(
        -text.width(words, size, "bold") / 2 - 1, -text.line_height(size) * 0.6
    )
    return [Rect(*box, WHITE, pen, 1), text.centred(words, x, y, size, pen.color)]


def _framed(scene: list[Shape], fill: Color, theme: Theme, tile: float) -> Drawing:
    """The scene on its ground, inside a pale rim that makes each tile easy to count."""
    shapes: list[Shape] = []
    if theme.solid:
        shapes.append(polygon(hexagon(0, 0, 100), mix(fill, theme.panel, 0.7)))
        shapes.append(rounded([hexagon(0, 0, 94)], 4, fill))
    else:
        shapes.append(polygon(hexagon(0, 0, 100), fill))
    placed = Group([*shapes, *scene], edge(tile), tile / 2, tile / 100)
    border = polygon(
        hexagon(edge(tile), tile / 2, tile), None, Pen(theme.grid, min(0.25, tile / 40))
    )
    return Drawing(2 * edge(tile), tile, [placed, border])
