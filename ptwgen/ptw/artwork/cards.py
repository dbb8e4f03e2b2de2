"""A card for each PTW unit."""

from collections.abc import Iterator
from functools import lru_cache

from ptwgen.core.dice import FACES
from ptwgen.core.messages import N_, _, listed, pgettext
from ptwgen.core.sides import Side
from ptwgen.core.tunnel import BREAKS_THROUGH
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import die
from ptwgen.printing.art.looks import Look
from ptwgen.printing.components.cards import STRIP_WIDTH, Card, Trait, card, strip_of
from ptwgen.printing.drawing.shapes import Drawing, Shape, Text
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.token_face import stats
from ptwgen.ptw.model.units import DOMAINS, ROOM, Unit
from ptwgen.ptw.rules.combat import damage

_KINDS = {
    ("small", "land"): N_("small land unit"),
    ("medium", "land"): N_("medium land unit"),
    ("large", "land"): N_("large land unit"),
    ("small", "sea"): N_("small ship"),
    ("medium", "sea"): N_("medium ship"),
    ("large", "sea"): N_("large ship"),
    ("small", "air"): N_("small aircraft"),
    ("medium", "air"): N_("medium aircraft"),
    ("large", "air"): N_("large aircraft"),
}
_CROWDS = {"land": N_("land units"), "sea": N_("ships"), "air": N_("aircraft")}
_FILLS = {"small": N_("4 to a square"), "medium": N_("1 square"), "large": N_("2×2 squares")}
_TAKES = {"small": N_("small {room}"), "medium": N_("medium {room}"), "large": N_("large {room}")}


def unit_card(unit: Unit, look: Look, theme: Theme, side: Side | None = None) -> Drawing:
    kind = [_(_KINDS[unit.size, unit.domain]), _(_FILLS[unit.size])]
    dice = _die_faces(tuple(damage(unit, roll) for roll in FACES), theme)
    cost = unit.cost if unit.buyable else None
    return card(Card(unit, look, kind, cost, stats(unit), list(traits(unit)), dice), theme, side)


def traits(unit: Unit) -> Iterator[Trait]:
    """Reminders of what sets it apart from a plain land unit. The rulebook has the detail."""
    if not unit.buyable:
        yield Trait(_("Not for sale"), _("Only the map brings it."))
    if unit.flies:
        yield Trait(
            _("Flies"), _("Buy it on an airstrip. It ignores terrain, and takes no locations.")
        )
    if unit.domain == "sea":
        yield Trait(_("Sails"), _("It stays on lakes."))
    if set(unit.targets) != set(DOMAINS):
        prey = [_(_CROWDS[domain]) for domain in DOMAINS if domain in unit.targets]
        if "land" in unit.targets:
            prey.append(_("bases"))
        yield Trait(
            _("Targets"), _("Only {units}.", units=listed(prey)) if prey else _("It cannot attack.")
        )
    if unit.submerged:
        yield Trait(_("Submerged"), _("Safe beyond distance 1."))
    if unit.carries and unit.passengers:
        riders = listed(_(_CROWDS[domain]) for domain in DOMAINS if domain in unit.passengers)
        sizes = (_(_TAKES[size], room=room) for size, room in ROOM.items() if room <= unit.carries)
        said = [_("Room for {units} ({sizes}).", units=riders, sizes=", ".join(sizes))]
        if "air" in unit.passengers:
            said.append(_("It is also an airstrip."))
        yield Trait(_("Carries {room}", room=unit.carries), " ".join(said))
    if unit.digs:
        roll = _(
            "It rolls to break into each tunnel square, and needs {roll} or more.",
            roll=BREAKS_THROUGH,
        )
        yield Trait(_("Mega Unit"), roll)


@lru_cache(maxsize=64)
def _die_faces(dealt: tuple[int, ...], theme: Theme) -> Drawing:
    """Each face of the die, over the damage that it deals."""
    roll, deals = pgettext("die", "Roll"), pgettext("damage", "Deals")
    first = max(15, 6.5 + text.width(roll, 7), 6.5 + text.width(deals, 7))
    step = (STRIP_WIDTH - first - 4.6) / 5
    shapes: list[Shape] = [
        Text(2.2, 4.9, roll, 7, theme.muted),
        Text(2.2, 10.8, deals, 7, theme.muted),
    ]
    size = 12 if max(dealt) < 100 else 9
    for n, points in enumerate(dealt):
        x = first + n * step
        color = theme.ink if points else theme.muted
        shapes += [die(n + 1, x, 4, 5.6, theme), text.centred(str(points), x, 9.9, size, color)]
    return strip_of(shapes, 13.0, theme)
