"""A card for each hex unit."""

from collections.abc import Iterator

from ptwgen.core.words import counted, listed
from ptwgen.pocket.artwork.geometry import corners, extent
from ptwgen.pocket.artwork.terrain import tile_art
from ptwgen.pocket.artwork.token_face import stats
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import HAZARDS, Map
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.reach import in_range
from ptwgen.printing import text
from ptwgen.printing.cards import STRIP_WIDTH, Card, Trait, card, card_pages
from ptwgen.printing.looks import Look, looks
from ptwgen.printing.paths import line, polygons
from ptwgen.printing.shapes import Box, Drawing, Group, Pen, Rect, Shape, Text, Use
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme

_STRIP_HEIGHT = 13.5
_MOST_NAMED = 4  # More terrains than this leave no room for their names under them.


def pages(board: Map, setup: PageSetup) -> list[Page]:
    look = looks(board.units)
    return card_pages(
        [unit_card(unit, look[unit.name], setup.theme) for unit in board.units], setup
    )


def unit_card(unit: Unit, look: Look, theme: Theme) -> Drawing:
    size = hexes.SIZES[unit.shape]
    kind = f"Mega Unit  ·  {size} hexes" if unit.mega else "One hex"
    kind += "  ·  flier" * ("sky" in unit.terrain) + "  ·  ranged" * (unit.range > 1)
    strip = _strip(unit, theme)
    face = Card(unit.name, kind, unit.cost, look, stats(unit), list(traits(unit)), unit.text, strip)
    return card(face, theme)


def traits(unit: Unit) -> Iterator[Trait]:
    """Reminders of what sets it apart. The rulebook has the detail."""
    if len(unit.terrain) > _MOST_NAMED:
        yield Trait("Favours", f"{listed(unit.terrain).capitalize()}.")
    if unit.mega:
        rerolls = counted(hexes.SIZES[unit.shape] - 1, "extra re-roll")
        shot = f" Its shots reach {farthest(unit)} tiles." * (unit.range > 1)
        yield Trait("Mega", f"{rerolls} in every fight.{shot}")
    if "sky" in unit.terrain:
        yield Trait("Flier", "It can move to the Sky tile.")
    if any(kind in unit.terrain for kind in HAZARDS):
        yield Trait("Sure-footed", "It rolls no hazard die.")


def farthest(unit: Unit) -> int:
    """Its range, with the extra tile that a Mega Unit's shots have."""
    return unit.range + in_range(unit, unit, unit.range + 1).holds


def base_shape(unit: Unit, box: Box, theme: Theme) -> Shape:
    """The hexes of its base, in the middle of the box."""
    cells = hexes.turnings(unit.shape)[0]
    unit_box = extent(cells, 1)
    tile = min(box.width / unit_box.width, box.height / unit_box.height, box.height / 2)
    (x, y), (middle_x, middle_y) = box.centre, extent(cells, tile).centre
    base = polygons([corners(cell, tile) for cell in cells], theme.gold, Pen(theme.ink, 0.2))
    return Group([base], x - middle_x, y - middle_y)


def _strip(unit: Unit, theme: Theme) -> Drawing:
    """The terrains that it favours, and a Mega Unit's base."""
    shapes: list[Shape] = [
        Rect(0, 0, STRIP_WIDTH, _STRIP_HEIGHT, theme.panel),
        line(0, 0, STRIP_WIDTH, 0, Pen(theme.rule, 0.2)),
        Text(2.2, 6.2, "Favours", 7, theme.muted),
    ]
    left, right = 12.0, STRIP_WIDTH - 1
    if unit.mega and len(unit.terrain) < _MOST_NAMED:
        right -= 11
        shapes.append(base_shape(unit, Box(right + 1, 1.3, 9, 8), theme))
        shapes.append(text.centred("Base", right + 5.5, 11.3, 6.5, theme.muted, "regular"))
    if not unit.terrain:
        shapes.append(Text(left + 1, 6.2, "no terrain", 7, theme.ink))
    step = min(12.5, (right - left) / (len(unit.terrain) or 1))
    for n, kind in enumerate(unit.terrain):
        art, x = tile_art(kind, theme, min(8, step * 0.82)), left + (n + 0.5) * step
        shapes.append(Use(art, x - art.width / 2, 5.3 - art.height / 2))
        if len(unit.terrain) <= _MOST_NAMED:
            shapes.append(text.centred(kind.title(), x, 11.3, 6, theme.ink, "regular"))
    return Drawing(STRIP_WIDTH, _STRIP_HEIGHT, shapes)
