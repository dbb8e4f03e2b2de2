"""A sample of each terrain on a map, with what it does in a few words."""

from collections.abc import Iterator
from functools import lru_cache

from ptwgen.core.messages import _, named, sentence
from ptwgen.printing.components import ability_signs, signs
from ptwgen.printing.drawing.shapes import Drawing, Pen, Rect
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.terrain import Terrain
from ptwgen.ptw.rules.terrain_words import TerrainWords, terrains_on


def key(board: Map, theme: Theme, size: float) -> dict[str, Drawing]:
    """For the cover: each terrain and each sign that the board has."""
    found = ability_signs.key(
        (sentence(named(it.name)), swatch(it, theme, size), it.abilities)
        for it in terrains_on(board)
    )
    if any(place.build for place in board.locations):
        found[_("Its holder may buy here")] = signs.sample("build", theme, size)
    return found | signs.key(board, theme, size)


@lru_cache(maxsize=64)
def swatch(kind: Terrain, theme: Theme, size: float) -> Drawing:
    frame = Rect(0, 0, size, size, None, Pen(theme.grid, 0.25))
    return Drawing(size, size, [*terrain([kind.letter], theme, size, [kind]), frame])


def effects(board: Map, kind: Terrain) -> str:
    """What the referee finds that it does to this map's units."""
    return " ".join(_effects(board, kind)) or _("No effect.")


def _effects(board: Map, kind: Terrain) -> Iterator[str]:
    words = TerrainWords(board, kind)
    if len(words.effects) == len(board.units) and not words.inside:
        yield _("No token can go in.")
        return
    yield from words.entry()
    if costs := words.costs():
        yield from costs
        if kind.like == "forest" and not words.cover() and not kind.abilities:
            yield _("Going in costs nothing extra, and it gives no cover.")
    if not board.house_rules.always_one_step:
        yield from words.stuck()
    yield from (*words.cover(), *words.range())
    for held in kind.abilities:
        yield _("A token here has {ability}: {effect}", ability=held.label, effect=held.sentence)
    if kind.like == "airstrip":
        yield _("Aircraft are bought here.")
    if kind.like == "tunnel" and any(unit.digs for unit in board.units):
        yield _("A Mega Unit rolls to break in.")
