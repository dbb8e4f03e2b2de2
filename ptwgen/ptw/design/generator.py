"""A new PTW map: the locations first, then terrain around them, then roads through it."""

import math
from random import Random
from typing import Any

from ptwgen.core.cells import block, name_ranges
from ptwgen.core.errors import InputError
from ptwgen.core.words import counted
from ptwgen.design import landscape
from ptwgen.design.names import Names
from ptwgen.design.recipe import SIDE_NAMES, Recipe
from ptwgen.design.sketch import CannotFit, Sketch, Tiling
from ptwgen.ptw.design import many_sides
from ptwgen.ptw.design.sites import Planner, Site, heart
from ptwgen.ptw.model.map import STARTING_FUNDS, Square, around, beside

SQUARES_FOR_A_LOCATION = 6

_DESCRIPTIONS = {
    "river map": "A river parts the armies, and whoever holds the fords holds the field.",
    "lake map": "The roads wind between the waters, so a few tokens can hold up many.",
    "wood map": "Infantry slip through the woods, while the heavy guns keep to the roads.",
    "tunnel map": "Tunnels guard the richest ground, until a Driller caves them in.",
    "open map": "Open country, with little to slow a tank.",
}


def draft(recipe: Recipe, random: Random) -> dict[str, Any]:
    columns, rows = recipe.size
    sketch = Sketch(_tiling(recipe), random, symmetric=recipe.symmetry != "none")
    bases, sites, camps = (_two_ends if recipe.sides == 2 else _corners)(recipe, sketch)
    funds = _first_guess_at_funds(recipe.sides, len(sketch.free))
    look = "open map" if recipe.blank else _landscape(recipe, sketch, sites, bases)
    names = Names(random)
    title = names.new(look)
    return {
        "name": recipe.name or title,
        "description": "" if recipe.blank else _DESCRIPTIONS[look],
        "grid": sketch.grid(columns, rows),
        "locations": [
            {
                "name": names.new(_setting(sketch, site)),
                "value": site.value,
                "squares": name_ranges(site.squares),
            }
            for site in sorted(sites, key=lambda site: -site.value)
        ],
        **camps,
        "units": ["core", "siege"] if recipe.tunnels else ["core"],
        "starting_funds": funds,
    }


def _first_guess_at_funds(sides: int, room: int) -> dict[str, int]:
    """From playtests of two-side maps, by the room between the build zones.

    The first side reaches the locations first, so later ones usually need more. On the smallest
    boards its advance hands the other the first shot, which makes up for that.
    """
    extra = 0 if room < 32 else 10 if room < 72 else 20
    return {
        side: STARTING_FUNDS + 10 * round(extra * seat / (sides - 1) / 10)
        for seat, side in enumerate(SIDE_NAMES[:sides])
    }


# Each side's base, the locations, and the keys that give the sides.
_Layout = tuple[list[Square], list[Site], dict[str, Any]]


def _two_ends(recipe: Recipe, sketch: Sketch) -> _Layout:
    columns, rows = recipe.size
    depth = max(2, min(8, round(rows / 6)))
    field = range(depth, rows - depth)
    sketch.free = {square for square in sketch.free if square.row in field}
    red = Square(depth // 4, round((columns - 1) * sketch.random.uniform(0.38, 0.62)))
    bases = [red, sketch.opposite(red)]
    count = _location_count(recipe, len(sketch.free))
    sites = Planner(sketch, field, count, mirrored=recipe.symmetry == "mirror").plan()
    named = zip(SIDE_NAMES, bases, strict=False)
    return bases, sites, {name: {"base": str(base), "build_rows": depth} for name, base in named}


def _corners(recipe: Recipe, sketch: Sketch) -> _Layout:
    zones, bases = many_sides.zones(recipe), many_sides.bases(recipe)
    sketch.free.difference_update(*zones)
    sites = many_sides.plan(recipe, sketch)
    sides = [
        {"name": name, "base": str(base), "build": name_ranges(zone)}
        for name, base, zone in zip(SIDE_NAMES, bases, zones, strict=False)
    ]
    return bases, sites, {"sides": sides}


def twin_of(square: Square, columns: int, rows: int, mirrored: bool) -> Square:
    """The same place, as seen from the other end."""
    return Square(rows - 1 - square.row, square.col if mirrored else columns - 1 - square.col)


def _tiling(recipe: Recipe) -> Tiling:
    columns, rows = recipe.size

    def twins(square: Square) -> list[Square]:
        if recipe.sides > 2:
            return many_sides.twins(square, recipe)
        return [twin_of(square, columns, rows, recipe.symmetry == "mirror")]

    squares = block(Square(0, 0), Square(rows - 1, columns - 1))
    return Tiling(squares, beside, around, lambda square: (square.col, square.row), twins)


def _location_count(recipe: Recipe, ground: int) -> int:
    columns, rows = recipe.size
    most = ground // SQUARES_FOR_A_LOCATION
    if recipe.locations is None:
        return 3 if recipe.blank else 2 * max(1, round(math.sqrt(ground) / 5.5)) + 1
    if recipe.locations > most:
        raise InputError(f"a new {columns}x{rows} map has room for {counted(most, 'location')}")
    return recipe.locations


def _landscape(recipe: Recipe, sketch: Sketch, sites: list[Site], bases: list[Square]) -> str:
    """Paints the terrain, and gives the kind of name that would suit it."""
    ground = len(sketch.free)
    if recipe.sides > 2:  # Locations take up much more of such a map.
        ground -= sum(len(site.squares) for site in sites)
    forest, lake = landscape.amounts(recipe, sketch, ground)
    if recipe.tunnels:
        _dig_tunnels(sketch, sites, ground)
        for base in bases:
            _keep_highway(sketch, base, heart(sites[0]))
    if recipe.sides == 3:
        many_sides.keep_ways(sketch, bases, sites)
    for site in sites:
        sketch.free -= site.squares
    flows = recipe.sides == 2 and recipe.symmetry != "mirror" and lake >= 1.3 * sketch.width > 10
    has_river = flows and not recipe.tunnels and sketch.random.random() < 0.35
    if has_river:
        landscape.river(sketch, "L", round(sketch.width * (2.4 + sketch.width / 40)), lake)
    inland = {square for square in sketch.free if abs(square.row / sketch.height - 0.5) < 0.2}
    landscape.scatter(sketch, "L", lake, liked=inland)
    edges = {square for square in sketch.free if square.col in (0, sketch.width)}
    landscape.scatter(sketch, "F", forest, liked=edges)
    # Artillery cannot cross a forest, so it needs a road to everywhere that matters.
    for start in bases[:1] if sketch.copies == len(bases) else bases:
        sketch.clear_roads(start, [*bases, *map(heart, sites)], "FL")
    landscape.settle(sketch, "L", lake)
    landscape.settle(sketch, "F", forest)
    if recipe.tunnels or has_river:
        return "river map" if has_river else "tunnel map"
    if max(lake, forest) < ground / 10:
        return "open map"
    return "lake map" if lake * 1.3 > forest else "wood map"


def _dig_tunnels(sketch: Sketch, sites: list[Site], ground: int) -> None:
    """Around the richest locations, where the fighting will be."""
    how_many = 1 + 2 * (ground > 200) + 4 * (ground > 1500)
    size = max(2, round(ground / how_many / (8 * sketch.copies if sketch.symmetric else 9)))
    built_on = {square for site in sites for square in site.squares}
    for site in sorted(sites, key=lambda site: -site.value)[:how_many]:
        hill = landscape.clump(sketch, heart(site), size + len(site.squares), sketch.free)
        sketch.paint([square for square in hill if square not in built_on][:size], "T")
    if not sketch.holding("T"):
        raise CannotFit("ask for fewer locations, or for a bigger map")


def _keep_highway(sketch: Sketch, base: Square, via: Square) -> None:
    """Keeps a road from a base that is wide enough for a large token."""
    for row, col in many_sides.straight(base, via):
        top, left = min(row, round(sketch.height) - 1), min(col, round(sketch.width) - 1)
        sketch.keep_clear(block(Square(top, left), Square(top + 1, left + 1)))


def _setting(sketch: Sketch, site: Site) -> str:
    nearby = [sketch.letters[square] for square in sketch.border(site.squares)]
    if nearby.count("T") >= 2:
        return "tunnels"
    if site.role in ("home", "prize"):
        return site.role
    if nearby.count("L") >= 2:
        return "shore"
    return "woods" if nearby.count("F") >= 2 else "field"
