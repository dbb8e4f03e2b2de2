"""Abilities as small signs, on a token, on terrain and in a key."""

import math
from collections.abc import Iterable, Sequence

from ptwgen.core.abilities import Ability
from ptwgen.printing.art.icons import icon
from ptwgen.printing.drawing.colors import BLACK, WHITE
from ptwgen.printing.drawing.shapes import Box, Drawing, Pen, Rect, Shape, Use

_GAP = 0.3


def ability_icon(ability: Ability, box: Box) -> Shape:
    return icon(f"abilities/{ability.icon}", box, BLACK)


def column(abilities: Sequence[Ability], x: float, y: float, size: float) -> list[Shape]:
    """From the top left down, each on a white plate, so that it reads on any ground."""
    shapes: list[Shape] = []
    for number, ability in enumerate(abilities):
        plate = Box(x, y + number * (size + _GAP), size, size)
        shapes.append(Rect(*plate.inset(0.06), WHITE, Pen(BLACK, 0.12), size / 5))
        shapes.append(ability_icon(ability, plate.inset(size * 0.14)))
    return shapes


def beside_art(abilities: Sequence[Ability], room: Box, token: float) -> tuple[list[Shape], Box]:
    """Signs down the right of this room, then down its left, and what they leave for the art."""
    if not abilities:
        return [], room
    size = min(math.sqrt(token) * 0.98, room.height)
    one_column = len(abilities) * (size * 0.72 + _GAP) <= room.height + _GAP
    rows = len(abilities) if one_column else math.ceil(len(abilities) / 2)
    size = min(size, (room.height + _GAP) / rows - _GAP)
    shapes = column(abilities[:rows], room.right - size, room.y, size)
    shapes += column(abilities[rows:], room.x, room.y, size)
    left = 0 if one_column else size + _GAP
    return shapes, room._replace(x=room.x + left, width=room.width - left - size - _GAP)


def key(samples: Iterable[tuple[str, Drawing, Sequence[Ability]]]) -> dict[str, Drawing]:
    """Each named sample of terrain with the signs of what it grants, and then each sign named."""
    terrains: dict[str, Drawing] = {}
    signs: dict[str, Drawing] = {}
    for name, sample, abilities in samples:
        size = sample.height * 0.62
        top, shapes, x = (sample.height - size) / 2, list[Shape]([Use(sample)]), sample.width
        for ability in abilities:
            sign = signs[ability.label] = Drawing(
                size, sample.height, column([ability], 0, top, size)
            )
            shapes.append(Use(sign, x + _GAP))
            x += _GAP + size
        terrains[name] = Drawing(x, sample.height, shapes)
    return terrains | {name: sign for name, sign in signs.items() if name not in terrains}
