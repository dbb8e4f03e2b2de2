"""The tables of a PTW rulebook: the phases, the units, their odds, terrain and locations."""

from itertools import cycle

from ptwgen.core.board import side_name
from ptwgen.core.cells import name_ranges
from ptwgen.core.dice import FACES
from ptwgen.core.messages import N_, _, listed, named, ngettext, sentence
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import die
from ptwgen.printing.art.looks import looks
from ptwgen.printing.components import signs
from ptwgen.printing.components.chits import plain_token
from ptwgen.printing.drawing.paths import polygon
from ptwgen.printing.drawing.shapes import Box, Drawing, Pen, Shape
from ptwgen.printing.rulebook.book import abilities
from ptwgen.printing.rulebook.diagram import explained, sign, working
from ptwgen.printing.text.blocks import Block, in_rows
from ptwgen.printing.text.typeset import Cell, Column, Style, key, section, table
from ptwgen.ptw.artwork.rulebook.sketch import coin
from ptwgen.ptw.artwork.terrain_key import effects, swatch
from ptwgen.ptw.artwork.token_face import stats
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.terrain import OPEN
from ptwgen.ptw.model.units import DOMAINS, Unit
from ptwgen.ptw.rules import combat, odds
from ptwgen.ptw.rules.matchup import Fighter, shots
from ptwgen.ptw.rules.terrain_words import terrains_on

PHASES = N_("Funds"), N_("Mobilize"), N_("Move"), N_("Attack"), N_("Second Move")
_SIZES = {"small": N_("small"), "medium": N_("medium"), "large": N_("large")}
_TARGETS = {"land": N_("land"), "sea": N_("sea"), "air": N_("air")}
_SWATCH = 7.5
_MOST_MATCHED = 4  # With more kinds than this, a table of odds would crowd out the rest.


def for_lesson(board: Map, style: Style) -> list[Block]:
    return [*unit_table(board, style.aside()), *abilities(board, style), *terrain_key(board, style)]


def for_reference(board: Map, fixed: bool, style: Style) -> list[Block]:
    """Only `fixed` locations are given their squares."""
    places = [_location(place, fixed, style) for place in board.locations]
    terrain = terrain_key(board, style)
    return [
        *unit_table(board, style),
        *abilities(board, style),
        *_odds(board, style),
        *([section(_("Terrain"), style), *terrain] if terrain else []),
        *([section(_("Locations"), style), *key(places, style)] if places else []),
    ]


def phases(style: Style) -> list[Block]:
    """A turn, as a row of arrows."""
    theme, height, point = style.theme, style.leading * 2, 3.0
    step = (style.width - point + 1) / len(PHASES)
    labels = [f"{n}  {_(name)}" for n, name in enumerate(PHASES, 1)]
    fitting = (step - point - 1.5) / max(text.width(label, 1, "bold") for label in labels)
    size = max(text.MIN_SIZE, min(style.size + 2, fitting))
    shapes: list[Shape] = []
    for n, label in enumerate(labels):
        left, right, middle = n * step, (n + 1) * step - 1, height / 2
        ring = [(left, 0), (right, 0), (right + point, middle), (right, height), (left, height)]
        ring += [(left + point, middle)] if n else []
        words = Box(left + point, 0, right - left - point, height)
        shapes += [
            polygon(ring, theme.gold, None if theme.solid else Pen(theme.ink, 0.3)),
            *text.fit(label, words, size, theme.ink, "bold"),
        ]
    return [Block(height, shapes, leads=True)]


def unit_table(board: Map, style: Style) -> list[Block]:
    """Each unit's figures, and the damage of each roll."""
    theme, look, size = style.theme, looks(board.units), style.leading * 1.25
    notes = [_traits(board, unit) for unit in board.units]
    traits = style.wide and any(notes)  # On a narrow page they go under the name.
    columns = [
        Column("", size + 2),
        Column(_("Unit"), font="bold"),
        *[Column(_("Traits"))] * traits,
    ]
    widest = max(text.width(_(name), style.size) for name in _SIZES.values())
    columns += [Column(_("Cost"), 9), Column(_("Size"), widest + 2)]
    for stat in stats(board.units[0]) if board.units else ():
        shown = working([sign(stat.glyph, theme), *[stat.label] * style.wide], theme, 3.4)
        least = text.width(stat.value, style.size) + 5
        if traits:  # There is no room for the signs.
            columns.append(Column(stat.label, max(least, 12)))
        else:
            columns.append(Column(shown, max(least, shown.width + 2.5)))
    columns += (Column(Drawing(4.4, 4.4, [die(n, 2.2, 2.2, 4.4, theme)]), 6, "bold") for n in FACES)
    rows: list[list[Cell]] = []
    for unit, note in zip(board.units, notes, strict=True):
        side = next(side for side in board.turn_order if board.may_field(side, unit.name))
        words = [named(unit.name), note]
        rows.append(
            [
                plain_token(look[unit.name], side, size, theme),
                *(words if traits else ["\n".join(words)]),
                *(str(unit.cost) if unit.buyable else "–", _(_SIZES[unit.size])),
                *(stat.value for stat in stats(unit)),
                *(str(combat.damage(unit, face)) for face in FACES),
            ]
        )
    hint = _("D6 is the roll of a die. Under each die is the damage that it deals.")
    if board.abilities_in_play:
        hint = _("D6 is the roll of a die. Under each die is its damage, before any ability.")
    return [section(_("Units"), style, hint), *table(columns, rows, style)]


def _traits(board: Map, unit: Unit) -> str:
    targets = listed(_(_TARGETS[domain]) for domain in unit.targets)
    owners = listed(side_name(board, camp.id) for camp in board.sides if unit.name in camp.units)
    traits = [
        (unit.flies, _("Flies")),
        (unit.domain == "sea", _("Sails")),
        (not targets, _("Hits nothing")),
        (0 < len(unit.targets) < len(DOMAINS), _("Hits {targets}", targets=targets)),
        (unit.submerged, _("Submerged")),
        (unit.carries and unit.passengers, _("Carries {room}", room=unit.carries)),
        (unit.digs, _("Mega Unit")),
        *((True, ability.label) for ability in unit.abilities),
        (owners, _("{sides} only", sides=owners)),
    ]
    return ", ".join(words for holds, words in traits if holds)


def _odds(board: Map, style: Style) -> list[Block]:
    units = board.units
    if not 0 < len(units) <= _MOST_MATCHED:
        return []
    width = style.width / (len(units) + 1)
    columns = [Column(_("Attacker"), font="bold")]
    columns += (Column(_("against {unit}", unit=named(unit.name)), width) for unit in units)
    rows = [[named(unit.name), *(_chances(unit, target) for target in units)] for unit in units]
    hint = _("The chance to destroy with one attacker, and with two, in the open.")
    return [section(_("Odds"), style, hint), *table(columns, rows, style)]


def _chances(unit: Unit, target: Unit) -> str:
    """From the nearest distance at which it can do harm."""
    if not (distances := shots(Fighter(unit), Fighter(target))):
        return _("cannot harm")
    attacker = combat.Attacker(unit.name, unit, min(distances))
    victim = combat.Target(target.name, target, target.health)
    fights = (combat.Combat((attacker,) * count, victim) for count in (1, 2))
    return "  ·  ".join(f"{float(odds.odds(fight).destroy):.0%}" for fight in fights)


def terrain_key(board: Map, style: Style) -> list[Block]:
    """Each terrain and each sign on the board, with what it does."""
    kinds = [it for it in terrains_on(board) if it.letter != OPEN.letter or it in board.legend]
    theme = style.theme
    entries = [
        (swatch(kind, theme, _SWATCH), f"{sentence(named(kind.name))}.", effects(board, kind))
        for kind in kinds
    ]
    goal = _("A way to win uses this place.")
    entries += ((sign, f"{name}.", goal) for name, sign in signs.key(board, theme, _SWATCH).items())
    if any(place.build for place in board.locations):
        use = _("The holder of this location may buy here, while no enemy is in it.")
        entries.append((signs.sample("build", theme, _SWATCH), "", use))
    across = 3 if style.wide and len(entries) > 2 else 2
    # A column with more to say gets more of the width.
    lengths = [
        50 + max((len(it[2]) for it in entries[n::across]), default=0) for n in range(across)
    ]
    widths = [max(style.width * 0.2, style.width * length / sum(lengths)) for length in lengths]
    widths = [width * style.width / sum(widths) for width in widths]
    cells = [
        explained(*entry, style.narrowed(width - 2).aside())
        for entry, width in zip(entries, cycle(widths))
    ]
    return in_rows(cells, widths)


def _location(place: Location, fixed: bool, style: Style) -> tuple[Drawing, str, str]:
    ranges, count = name_ranges(place.squares), len(place.squares)
    if not fixed:
        where: str = ngettext("{count} square", "{count} squares", count)
    elif len(ranges) <= 2:
        where = ", ".join(ranges)
    else:
        first = place.squares[0]
        where = ngettext(
            "{count} square from {first}", "{count} squares from {first}", count, first=first
        )
    return coin(place, _SWATCH, style.theme), named(place.name), where
