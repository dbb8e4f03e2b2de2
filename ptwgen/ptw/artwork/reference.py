"""The one-page reference for a PTW map."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ptwgen.core.cells import name_ranges
from ptwgen.core.dice import FACES
from ptwgen.core.legend import BaseTerrain
from ptwgen.core.words import counted, listed
from ptwgen.printing import text
from ptwgen.printing.chits import plain_token
from ptwgen.printing.glyphs import die
from ptwgen.printing.looks import looks
from ptwgen.printing.paths import polygon
from ptwgen.printing.rule_pages import Book, Topic, reference
from ptwgen.printing.shapes import Drawing, Pen, Rect, Shape
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.flow import Block
from ptwgen.printing.text.typeset import Cell, Column, Style, key, section, table
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.cards import traits
from ptwgen.ptw.artwork.sketch import coin
from ptwgen.ptw.artwork.stats import stats
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.terrain import LETTERS
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import combat, odds

_PHASES = ("Funds", "Mobilize", "Move", "Attack", "Second Move")
_TOPICS = {
    "Winning": Topic("victory", "damage.reset"),
    "1  Funds": Topic("control funds", "control.keep"),
    "2  Mobilize": Topic("mobilize", "size"),
    "3  Move": Topic("move lake forest", "move.fit"),
    "4  Attack": Topic("attack return-fire", "range attack.once"),
    "5  Second Move": Topic("second-move"),
    "Tunnels": Topic("", "square.tunnel"),
    "Beyond Land": Topic("", "sea air air.airstrip"),
}
_SWATCH = 7.5
_MOST_MATCHED = 4  # With more kinds than this, a table of odds would crowd out the rest.


def pages(board: Map, book: Book, setup: PageSetup) -> list[Page]:
    def tables(style: Style) -> list[Block]:
        return [*_units(board, style), *_odds(board.units, style), *_places(board, style)]

    return reference(book, _TOPICS, tables, setup, _phases)


def _phases(style: Style) -> list[Block]:
    """A turn, as a row of arrows."""
    theme, height, point = style.theme, style.leading * 2, 3.0
    step = (style.width - point + 1) / len(_PHASES)
    shapes: list[Shape] = []
    for n, name in enumerate(_PHASES):
        left, right, middle = n * step, (n + 1) * step - 1, height / 2
        ring = [(left, 0), (right, 0), (right + point, middle), (right, height), (left, height)]
        ring += [(left + point, middle)] * bool(n)
        shapes += [
            polygon(ring, theme.gold, None if theme.solid else Pen(theme.ink, 0.3)),
            text.centred(
                f"{n + 1}  {name}", (left + right + point) / 2, middle, style.size + 2, theme.ink
            ),
        ]
    return [Block(height, shapes)]


def _units(board: Map, style: Style) -> list[Block]:
    theme, look, size = style.theme, looks(board.units), style.leading * 1.45
    notes = [_traits(unit) for unit in board.units]
    faces = [Drawing(4.4, 4.4, [die(face, 2.2, 2.2, 4.4, theme)]) for face in FACES]
    figures = ("Cost", "Size", "Move", "Range", "Modifier", "Health")
    columns = [
        Column("", size + 2),
        Column("Unit", font="bold"),
        *[Column("Traits")] * any(notes),
        *(Column(name, 15 if name in ("Cost", "Size", "Modifier") else 12) for name in figures),
        *(Column(face, 7.5, "bold") for face in faces),
    ]
    rows: list[list[Cell]] = [
        [
            plain_token(look[unit.name], board.turn_order[0], size, theme),
            *([unit.name, note] if any(notes) else [unit.name]),
            *(str(unit.cost), unit.size, *(stat.value for stat in stats(unit))),
            *(str(combat.damage(unit, face)) for face in FACES),
        ]
        for unit, note in zip(board.units, notes, strict=True)
    ]
    return [
        section("Units", style, "Under each die is the damage that it deals."),
        *table(columns, rows, style),
    ]


def _traits(unit: Unit) -> str:
    hits = f"Hits {listed(unit.targets) or 'nothing'}"
    return ", ".join(hits if it.label == "Targets" else it.label for it in traits(unit))


def _odds(units: Sequence[Unit], style: Style) -> list[Block]:
    if not 0 < len(units) <= _MOST_MATCHED:
        return []
    columns = [Column("Attacker", font="bold")]
    columns += (Column(f"against {unit.name}", style.width / (len(units) + 1)) for unit in units)
    rows = [[unit.name, *(_chances(unit, target) for target in units)] for unit in units]
    hint = "The chance to destroy with one attacker, and with two."
    return [section("Odds", style, hint), *table(columns, rows, style)]


def _chances(unit: Unit, target: Unit) -> str:
    if not combat.can_hit(unit, target, 0):
        return "cannot hit"
    chances = (odds.chance((odds.faces(unit),) * count, target.health) for count in (1, 2))
    return "  ·  ".join(map(_percent, chances))


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


def _places(board: Map, style: Style) -> list[Block]:
    """Keys to the terrain and the locations."""
    names = {letter: (kind.title(), "") for letter, kind in LETTERS.items()}
    names |= {custom.letter: (custom.name, f"counts as {custom.like}") for custom in board.legend}
    used = set("".join(board.grid))
    entries = [
        (_swatch(letter, style.theme, board.legend), *words)
        for letter, words in names.items()
        if letter in used
    ]
    entries += (_location(place, style) for place in board.locations)
    return [section("Terrain and locations", style), *key(entries, style)]


@lru_cache(maxsize=64)
def _swatch(letter: str, theme: Theme, legend: tuple[BaseTerrain, ...]) -> Drawing:
    edge = Rect(0, 0, _SWATCH, _SWATCH, None, Pen(theme.grid))
    return Drawing(_SWATCH, _SWATCH, [*terrain([letter], theme, _SWATCH, legend), edge])


def _location(place: Location, style: Style) -> tuple[Drawing, str, str]:
    ranges = name_ranges(place.squares)
    where = ", ".join(ranges)
    if len(ranges) > 2:
        where = f"{counted(len(place.squares), 'square')} from {place.squares[0]}"
    return coin(place, _SWATCH, style.theme), place.name, where
