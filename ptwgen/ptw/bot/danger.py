"""How much fire can land on each square next turn, and how much of an army is there to share it."""

import sys
from array import array
from collections.abc import Iterable
from functools import lru_cache

from ptwgen.ptw.bot.atlas import Atlas, Squares
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import Token

# A patch of squares is one huge number with a 32-bit digit for each square of the board, so that a
# single addition lays a whole patch over the others. It is kept with its low zeros shifted off.
Patch = tuple[int, int]
_DIGIT = 32
SIXTHS = 6
_EXACT_UP_TO = 30  # Movement times range. Beyond it, minding the terrain would take too long.
_COMPANY = 3  # Tokens this close together share the enemy's fire.


def _patch(atlas: Atlas, squares: Iterable[Square]) -> Patch:
    places = [row * atlas.board.columns + col for row, col in squares]
    first = min(places, default=0)
    return sum(1 << _DIGIT * (place - first) for place in places), _DIGIT * first


def _totals(atlas: Atlas, weighted: Iterable[tuple[int, Patch]]) -> dict[Square, int]:
    squares = atlas.board.terrain
    total = sum([weight * digits << shift for weight, (digits, shift) in weighted])
    totals = array("I", total.to_bytes(len(squares) * _DIGIT // 8, "little"))
    if sys.byteorder == "big":
        totals.byteswap()
    return dict(zip(squares, totals, strict=True))


@lru_cache(maxsize=2**14)
def _strike_zone(atlas: Atlas, name: str, square: Square, victim: str) -> Patch:
    """Where a victim could be hit by this unit after it has moved."""
    unit, radius = atlas.board.unit[name], atlas.arms.range(name, victim)
    if radius >= 0 and unit.movement * radius > _EXACT_UP_TO:
        return _patch(atlas, atlas.ring(victim, covered(unit, square), unit.movement + radius))
    zone: set[Square] = set()
    for stop in atlas.strides(name, square):
        zone.update(atlas.ring(victim, covered(unit, stop), radius))
    return _patch(atlas, zone)


@lru_cache(maxsize=2**14)
def _company(atlas: Atlas, squares: Squares) -> Patch:
    return _patch(atlas, atlas.within(squares, _COMPANY))


def fire_on(atlas: Atlas, victim: str, foes: Iterable[Token]) -> dict[Square, int]:
    """The average damage, in sixths, that these tokens could deal to a victim on each square."""
    fire = atlas.arms.fire
    return _totals(
        atlas,
        [
            (round(fire[it.unit] * SIXTHS), _strike_zone(atlas, it.unit, it.squares[0], victim))
            for it in foes
        ],
    )


def health_near(atlas: Atlas, army: Iterable[Token]) -> dict[Square, int]:
    """The health, in sixths, of these tokens around each square."""
    unit = atlas.board.unit
    return _totals(
        atlas, [(unit[it.unit].health * SIXTHS, _company(atlas, it.squares)) for it in army]
    )
