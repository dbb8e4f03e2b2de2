"""A card for each hex unit."""

from collections.abc import Iterator, Sequence

from ptwgen.core.legend import BaseTerrain
from ptwgen.core.messages import _, listed, named, ngettext, pgettext, sentence
from ptwgen.core.sides import Side
from ptwgen.core.words import fold
from ptwgen.pocket.artwork.geometry import corners, extent
from ptwgen.pocket.artwork.terrain import own_tile, tile_art
from ptwgen.pocket.artwork.token_face import stats
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import HAZARDS, LETTERS
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.reach import in_range
from ptwgen.printing import text
from ptwgen.printing.art.looks import Look
from ptwgen.printing.components.cards import STRIP_WIDTH, Card, Trait, card, strip_of
from ptwgen.printing.drawing.paths import polygons
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Shape, Text, Use
from ptwgen.printing.theme import Theme

_MOST_NAMED = 4  # More terrains than this leave no room for their names under them.


def unit_card(
    unit: Unit,
    look: Look,
    theme: Theme,
    side: Side | None = None,
    legend: Sequence[BaseTerrain] = (),
) -> Drawing:
    kinds = {
        _("Mega Unit"): unit.mega,
        ngettext("{count} hex", "{count} hexes", unit.size): True,
        _("flier"): "sky" in unit.terrain,
        _("ranged"): unit.range > 1,
    }
    kind = [words for words, applies in kinds.items() if applies]
    strip = _strip(unit, theme, legend)
    face = Card(unit, look, kind, unit.cost or None, stats(unit), list(traits(unit)), strip)
    return card(face, theme, side)


def traits(unit: Unit) -> Iterator[Trait]:
    """Reminders of what sets it apart. The rulebook has the detail."""
    if not _named_in_strip(unit):
        yield Trait(_("Favours"), _("{label}.", label=listed(map(_terrain_name, unit.terrain))))
    if unit.mega:
        rerolls = unit.size - 1
        said = [
            ngettext(
                "{count} extra re-roll in every fight.",
                "{count} extra re-rolls in every fight.",
                rerolls,
            )
        ]
        if unit.range > 1:
            said.append(_("Its shots reach {range} tiles.", range=farthest(unit)))
        yield Trait(_("Mega"), " ".join(said))
    if "sky" in unit.terrain:
        yield Trait(_("Flier"), _("It can move to the Sky tile."))
    if any(kind in unit.terrain for kind in HAZARDS):
        yield Trait(_("Sure-footed"), _("It rolls no hazard die."))


def _terrain_name(kind: str) -> str:
    return sentence(named(kind))


def _named_in_strip(unit: Unit) -> bool:
    short = all(text.width(_terrain_name(kind), 6) < 11.5 for kind in unit.terrain)
    return short and len(unit.terrain) <= _MOST_NAMED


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


def _sample(name: str, theme: Theme, tile: float, legend: Sequence[BaseTerrain]) -> Drawing:
    """A favoured terrain goes by the map's own name for it, or by its kind."""
    for number, custom in enumerate(legend):
        if fold(custom.name) == fold(name):
            return own_tile(custom, theme, tile, number)
    if name in (*LETTERS.values(), "sky"):
        return tile_art(name, theme, tile)
    return own_tile(BaseTerrain("?", name, "field"), theme, tile)


def _strip(unit: Unit, theme: Theme, legend: Sequence[BaseTerrain]) -> Drawing:
    """The terrains that it favours, and a Mega Unit's base."""
    shapes: list[Shape] = [Text(2.2, 6.2, _("Favours"), 7, theme.muted)]
    left, right = max(12, text.width(_("Favours"), 7) + 3.2), STRIP_WIDTH - 1
    if unit.mega and len(unit.terrain) < _MOST_NAMED:
        right -= 11
        shapes.append(base_shape(unit, Box(right + 1, 1.3, 9, 8), theme))
        shapes += text.fit(
            pgettext("of a Mega Unit", "Base"), Box(right, 9.8, 11, 3), 6.5, theme.muted
        )
    if not unit.terrain:
        shapes.append(Text(left + 1, 6.2, _("no terrain"), 7, theme.ink))
    step = min(12.5, (right - left) / (len(unit.terrain) or 1))
    for n, kind in enumerate(unit.terrain):
        art, x = _sample(kind, theme, min(8, step * 0.82), legend), left + (n + 0.5) * step
        shapes.append(Use(art, x - art.width / 2, 5.3 - art.height / 2))
        if _named_in_strip(unit):
            shapes.append(text.centred(_terrain_name(kind), x, 11.3, 6, theme.ink, "regular"))
    return strip_of(shapes, 13.5, theme)
