"""One tile: a piece of terrain, a base, or the Sky."""

import math
from functools import lru_cache

from ptwgen.core.art import Picture
from ptwgen.core.legend import BaseTerrain
from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork.geometry import edge, hexagon
from ptwgen.pocket.artwork.landscape import LANDSCAPES, feature_sign, hazard_sign
from ptwgen.pocket.model.hexes import around
from ptwgen.pocket.model.map import HAZARDS, LETTERS, Map, Tile
from ptwgen.pocket.model.terrain import OwnTerrain
from ptwgen.printing import text
from ptwgen.printing.art.art_names import PATTERN, terrain_art
from ptwgen.printing.art.glyphs import side_mark
from ptwgen.printing.art.icons import icon
from ptwgen.printing.art.pictures import picture
from ptwgen.printing.art.scenes import ground_of, pattern
from ptwgen.printing.art.ways import EDGE, JOINS, Ends, ends_of, way
from ptwgen.printing.components.ability_signs import column
from ptwgen.printing.components.chits import base_name
from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.paths import lines, polygon, rounded
from ptwgen.printing.drawing.shapes import Box, Color, Drawing, Group, Pen, Rect, Shape
from ptwgen.printing.theme import Theme

SMALLEST_LETTERED = 18  # A tile in a diagram is too small for words.
_EXITS = [(50 * math.sin(n * math.pi / 3), -50 * math.cos(n * math.pi / 3)) for n in range(6)]


@lru_cache(maxsize=256)
def tile_art(kind: str, theme: Theme, tile: float) -> Drawing:
    ground = theme.ground(kind)
    scene = LANDSCAPES[kind](ground) + (hazard_sign(ground) if kind in HAZARDS else [])
    return _framed(scene, ground.fill, theme, tile)


def by_letter(board: Map, theme: Theme, tile: float) -> dict[str, Drawing]:
    """A tile for each letter of the grid, and wasteland for the tunnels to turn into."""
    used = {*board.tiles.values(), *(["W"] if "tunnel" in board.terrain.values() else [])}
    tiles = {key: tile_art(kind, theme, tile) for key, kind in LETTERS.items() if key in used}
    return tiles | {it.letter: own_tile(it, theme, tile, n) for n, it in enumerate(board.legend)}


def by_cell(board: Map, theme: Theme, tile: float) -> dict[Tile, Drawing]:
    """The tile in each place, bases included, with roads and walls joined up."""
    tiles, own = by_letter(board, theme, tile), {it.letter: it for it in board.legend}
    by_art = LETTERS | {letter: terrain_art(it, LETTERS) for letter, it in own.items()}
    arts = {at: by_art[board.tiles[at]] for at in board.terrain if at not in board.bases}
    laid = {}
    for at in board.terrain:
        letter, art = board.tiles[at], arts.get(at)
        if at in board.bases:
            laid[at] = base_art(board.bases[at], theme, tile)
        elif isinstance(art, str) and art in JOINS:
            beyond = [arts.get(it, EDGE) for it in around(at)]
            ends = ends_of(art, list(zip(_EXITS, beyond, strict=True)))
            laid[at] = own_tile(own[letter], theme, tile, 0, ends)
        else:
            laid[at] = tiles[letter]
    return laid


def wasteland_back(board: Map, theme: Theme, tile: float) -> tuple[Drawing, Color]:
    """The back of a tunnel, and its ground. It has no rim, which would show a printer's drift."""
    own = next((it for it in board.legend if it.letter == "W"), None)
    ground = theme.ground("wasteland", own.color if own else None)
    scene: list[Shape] = [
        polygon(hexagon(0, 0, 100), ground.fill),
        Group(LANDSCAPES["wasteland"](ground), scale=0.85),
    ]
    back = Drawing(2 * edge(tile), tile, [Group(scene, edge(tile), tile / 2, tile / 100)])
    return back, ground.fill


@lru_cache(maxsize=16)
def base_art(side: Side, theme: Theme, tile: float) -> Drawing:
    paint = theme.side(side)
    scene: list[Shape] = [
        icon("base", Box(-27, -31, 54, 52), paint.ink, paint.hollow),
        *(side_mark(paint, x, 0, 6, paint.ink) for x in (-40, 40)),
    ]
    art = _framed(scene, paint.fill, theme, tile)
    if tile < SMALLEST_LETTERED:
        return art
    label = Box(edge(tile), tile * 0.8, 0, 0).inset(-tile * 0.33, -tile / 12)
    return art.plus(*base_name(paint, label, max(text.MIN_SIZE, tile * 0.26)))


def hole_art(theme: Theme, tile: float) -> Drawing:
    x, y = edge(tile), tile / 2
    rules = ((n * tile / 9 - tile, tile, n * tile / 9, 0) for n in range(20))
    hatching = lines(rules, Pen(theme.rule, tile / 150))
    shapes: list[Shape] = [Group([hatching], clip=polygon(hexagon(x, y, tile)))]
    if tile >= SMALLEST_LETTERED:
        shapes += plate(_("no tile"), x, y, tile, Pen(theme.muted, 0.15))
    return Drawing(2 * x, tile, shapes)


def sky_tile(theme: Theme, size: float) -> Drawing:
    """The Sky, `size` across its flats, with its name on it."""
    color = mix(theme.ground("sky").dark, theme.ink, 0.45)
    name = text.centred(_("THE SKY"), edge(size), size * 0.13, size * 0.22, color, "title")
    return tile_art("sky", theme, size).plus(name)


@lru_cache(maxsize=256)
def own_tile(
    custom: BaseTerrain, theme: Theme, tile: float, number: int = 0, ends: Ends = ()
) -> Drawing:
    """A terrain of the map's own. A label sets it apart, in grey too."""
    art = terrain_art(custom, LETTERS)
    ground = ground_of(custom, art, theme)
    if isinstance(art, Picture):
        scene = [picture(art, Box(-35, -32, 70, 70), ground.dark)]
    elif art == PATTERN:
        scene = pattern(ground, number)
    elif art in JOINS:
        ground = ground_of(BaseTerrain("", "", custom.like), art, theme)
        scene = LANDSCAPES["water"](ground) if art == "bridge" else []
        scene += way(art, ends or (_EXITS[1], _EXITS[4]), theme, custom.color)
    else:
        scene = LANDSCAPES[art](ground)
    if custom.like in HAZARDS:
        scene += hazard_sign(ground)
    if isinstance(custom, OwnTerrain) and custom.feature:
        scene += feature_sign(ground)
    framed = _framed(scene, ground.fill, theme, tile)
    if tile < SMALLEST_LETTERED:
        return framed
    short = text.width(named(custom.name), small_type(tile), "bold") < tile * 0.8
    words = named(custom.name) if short else custom.letter
    label = plate(words, edge(tile), tile * 0.6, tile, Pen(theme.ink, 0.15))
    size = tile * min(0.15, 0.3 / max(1, len(custom.abilities)))
    top = tile * 0.5 - len(custom.abilities) * (size + 0.3)
    signs = column(custom.abilities, edge(tile) + tile * 0.35 - size, top, size)
    return framed.plus(*label, *signs)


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
    shapes = [polygon(hexagon(0, 0, 100), mix(fill, theme.panel, 0.7) if theme.solid else fill)]
    if theme.solid:
        shapes.append(rounded([hexagon(0, 0, 94)], 4, fill))
    placed = Group([*shapes, *scene], edge(tile), tile / 2, tile / 100)
    border = polygon(
        hexagon(edge(tile), tile / 2, tile), None, Pen(theme.grid, min(0.25, tile / 40))
    )
    return Drawing(2 * edge(tile), tile, [placed, border])
