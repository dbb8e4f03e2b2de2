"""A new Pocket-Tactics map: an island of tiles with a base at each end."""

import math
from random import Random
from typing import Any

from ptwgen.core.cells import block
from ptwgen.core.design import landscape
from ptwgen.core.design.names import Names
from ptwgen.core.design.recipe import Recipe
from ptwgen.core.design.sketch import OPEN, Sketch, Tiling
from ptwgen.pocket.model.hexes import around, centre
from ptwgen.pocket.model.map import FACTIONS, NO_TILE, Tile

# One of each unit of the two bundled factions, and the one that each doubles on a big map.
_FORCES = {
    "red": (("colossus", "warden", "archer", "scout", "falcon"), "warden"),
    "blue": (("bombardier", "lurker", "reed-witch", "digger", "moth"), "lurker"),
}


def draft(recipe: Recipe, random: Random) -> dict[str, Any]:
    """One attempt, as the keys of a map file. It may raise CannotFit, or earn a warning."""
    columns, rows = recipe.size
    sketch = Sketch(_tiling(recipe, random), random, symmetric=recipe.symmetry != "none")
    col = round((columns - 1) * random.uniform(0.35, 0.65))
    red = min(tile for tile in sketch.letters if tile.col == col)
    bases = {"red": red, "blue": sketch.tiling.twin(red)}
    sketch.free -= sketch.border(bases.values())
    look = "open map" if recipe.blank else _landscape(recipe, sketch, *bases.values())
    title = Names(random).new(look)
    more = min(3, len(sketch.letters) // 90)
    return {
        "name": recipe.name or title,
        "description": "The Hearthguard meet the Mirefolk. Both sides begin in reserve.",
        "grid": sketch.grid(columns, rows, NO_TILE),
        "sky": True,
        **{
            side: {"base": str(bases[side]), "reserves": [*force, *[doubled] * more]}
            for side, (force, doubled) in _FORCES.items()
        },
        "units": list(FACTIONS),
    }


def twin_of(tile: Tile, columns: int, rows: int, mirrored: bool) -> Tile:
    """The same place, as seen from the other end. It may lie above the grid."""
    # Unless the low columns can swap with the high ones, each must lose its last tile.
    trimmed = mirrored or columns % 2 == 1
    last = rows - 1 - (trimmed and tile.col % 2 == 1)
    return Tile(last - tile.row, tile.col if mirrored else columns - 1 - tile.col)


def _tiling(recipe: Recipe, random: Random) -> Tiling:
    columns, rows = recipe.size

    def twin(tile: Tile) -> Tile:
        return twin_of(tile, columns, rows, recipe.symmetry == "mirror")

    whole = [tile for tile in block(Tile(0, 0), Tile(rows - 1, columns - 1)) if twin(tile).row >= 0]
    width, height = (max(along) for along in zip(*map(centre, whole), strict=True))
    left, right = (random.uniform(2, 4) for _ in range(2))

    def inland(tile: Tile) -> bool:
        """Inside a rectangle with rounded corners, which gives Mega Units edges to overhang."""
        x, y = centre(min(tile, twin(tile), key=lambda it: centre(it)[::-1]))
        power = left if x < width / 2 else right
        across, down = abs(2 * x - width) / (width + 1.2), abs(2 * y - height) / (height + 1.2)
        return math.pow(across, power) + math.pow(down, power) <= 1

    tiles = whole if recipe.blank else list(filter(inland, whole))
    return Tiling(tiles, around, around, centre, twin)


def _landscape(recipe: Recipe, sketch: Sketch, red: Tile, blue: Tile) -> str:
    """Paints the terrain, and gives the kind of name that would suit it."""
    ground = len(sketch.free)
    forest, water = landscape.amounts(recipe, sketch, ground)
    middle = {tile for tile in sketch.free if abs(centre(tile)[1] / sketch.height - 0.5) < 0.15}
    if recipe.tunnels:
        _dig_tunnels(sketch, ground)
    landscape.scatter(sketch, "L", water, liked=middle)
    dry = set(sketch.free)
    sketch.clear_roads(red, [blue], "L")
    landscape.settle(sketch, "L", water)
    # Only water bars the way, so any other terrain may lie on the road.
    sketch.free |= dry.intersection(sketch.holding(OPEN))
    landscape.scatter(sketch, "F", forest)
    landscape.settle(sketch, "F", forest)
    landscape.scatter(sketch, "H", ground // 7)
    _found_villages(sketch, max(2, round(ground**0.7 / 5)))
    if recipe.tunnels:
        return "tunnel map"
    return "lake map" if water > forest else "wood map" if forest > ground / 5 else "open map"


def _dig_tunnels(sketch: Sketch, ground: int) -> None:
    """Near the middle, where the Mega Units will meet them."""
    random, size = sketch.random, max(2, round(ground**0.55 / 3.5))
    for _ in range(1 + ground // 600):
        aim = sketch.width * random.uniform(0.25, 0.75), sketch.height * random.uniform(0.4, 0.6)
        start = min(sorted(sketch.free), key=lambda tile: math.dist(centre(tile), aim))
        sketch.paint(landscape.clump(sketch, start, size, sketch.free), "T")


def _found_villages(sketch: Sketch, count: int) -> None:
    """Each stands apart from the others, and by the water if it can."""
    shore = sketch.border(sketch.holding("L"))
    random = sketch.random
    sites = sorted(sorted(sketch.free), key=lambda t: random.random() * (0.5 if t in shore else 1))
    taken: set[Tile] = set()
    for site in sites:
        if count > 0 and site not in taken:
            villages = sketch.paint([site], "V")
            taken |= sketch.border(sketch.border(villages))
            count -= len(villages)
