"""The tables of a hex rulebook: the units and the tiles."""

from itertools import zip_longest

from ptwgen.core.messages import _, named, pgettext, sentence
from ptwgen.pocket.artwork.cards import base_shape, farthest
from ptwgen.pocket.artwork.position import faces
from ptwgen.pocket.artwork.terrain import by_letter
from ptwgen.pocket.artwork.token_face import token_width
from ptwgen.pocket.artwork.tokens import counts
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.units import Unit
from ptwgen.printing.drawing.shapes import Box, Drawing
from ptwgen.printing.rulebook.diagram import sign
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import (
    Cell,
    Column,
    Style,
    key,
    section,
    table,
    twin_table,
)

_SWATCH = 8


def unit_table(board: Map, style: Style) -> list[Block]:
    size = style.leading * 1.35
    face, printed = faces(board, style.theme, size / token_width(1)), counts(board)
    columns = [
        Column("", size + 2),
        Column(_("Unit"), font="bold"),
        Column(_("Cost"), 8),
        *(Column(sign(name, style.theme), 6.5) for name in ("offense", "defense")),
        Column(sign("range", style.theme), 8.5),
        Column(pgettext("of a Mega Unit", "Base"), 9),
        Column(_("Favours")),
    ]
    rows: list[list[Cell]] = [
        [
            face(unit.name, max(board.turn_order, key=lambda it: (it, unit.name) in printed)),
            *(
                _name(unit),
                str(unit.cost or "–"),
                str(unit.offense),
                str(unit.defense),
                _range(unit),
            ),
            Drawing(size, size, [base_shape(unit, Box(0, 0, size, size), style.theme)]),
            ", ".join(map(named, unit.terrain)),
        ]
        for unit in board.units
    ]
    if not style.wide:
        return [section(_("Units"), style), *table(columns, rows, style.smaller())]
    hint = _("The sword is offense dice, the shield is defense dice, and the target is range.")
    if any(unit.abilities for unit in board.units):  # Half a page is too narrow for their names.
        return [section(_("Units"), style, hint), *table(columns, rows, style)]
    half = (len(rows) + 1) // 2
    pairs = zip_longest(rows[:half], rows[half:])
    return [section(_("Units"), style, hint), *twin_table(columns, pairs, style)]


def _name(unit: Unit) -> str:
    return " • ".join([named(unit.name), *(ability.label for ability in unit.abilities)])


def _range(unit: Unit) -> str:
    extra = farthest(unit) - unit.range
    return f"{unit.range}+{extra}" if extra else str(unit.range)


def terrain_key(board: Map, style: Style) -> list[Block]:
    entries = []
    for letter, art in by_letter(board, style.theme, _SWATCH).items():
        kind, name = board.kinds[letter], board.terrain_names[letter]
        notes = []
        if name != kind.like and kind.letter != ".":
            notes.append(_("counts as {terrain}", terrain=named(kind.like)))
        if kind.hazard:
            notes.append(_("hazard"))
        if any(it.feature for it in board.legend if it.letter == letter):
            notes.append(_("feature"))
        notes += (ability.label for ability in board.grants.get(letter, ()))
        entries.append((art, sentence(named(name)), ", ".join(notes)))
    return [section(_("Tiles"), style), *key(entries, style)]
