"""The rulebook and the one-page reference for a hex map."""

from collections import Counter
from functools import partial
from itertools import zip_longest

from ptwgen.core.rulebook import Rule, rules
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork import board as boards
from ptwgen.pocket.artwork.cards import base_shape, farthest
from ptwgen.pocket.artwork.examples import examples
from ptwgen.pocket.artwork.geometry import TILE, extent
from ptwgen.pocket.artwork.position import faces, units
from ptwgen.pocket.artwork.terrain import by_letter
from ptwgen.pocket.artwork.token_face import stats, token, token_width
from ptwgen.pocket.artwork.tokens import counts
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import HAZARDS, LETTERS, Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.setup import opening
from ptwgen.printing import rule_pages
from ptwgen.printing.diagram import sign, stat_key
from ptwgen.printing.looks import looks
from ptwgen.printing.parts import Options
from ptwgen.printing.rule_pages import Topic
from ptwgen.printing.shapes import Box, Drawing, Group
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.flow import Block
from ptwgen.printing.text.typeset import (
    Cell,
    Column,
    Style,
    figure,
    key,
    paragraph,
    paragraphs,
    section,
    twin_table,
)

CREDIT = (
    "Pocket-Tactics is by Dutchmogul (Ill Gotten Games), under CC BY-NC-ND 4.0. This kit is "
    "unofficial, was made with ptwgen, and includes none of the game's text or art. Only the Mega "
    "Unit and Sky rules come from the expansion: core rules are reconstructed, and stand-ins "
    "are ours."
)
_INTRO = (
    "Two small forces, red and blue, take turns to move and fight until one is gone. You need "
    "this kit and a handful of six-sided dice, best in two colours for offense and defense."
)
_MEANINGS = ("dice to attack with", "dice to defend with", "1 is close assault only")
_TOPICS = {
    "Taking turns": Topic("hex.turn hex.move hex.deploy", "hex.victory"),
    "Assaults": Topic("hex.assault hex.reroll", "hex.range"),
    "Terrain": Topic("hex.hazard", "hex.tunnel"),
    "Mega Units": Topic(
        "mega.slide mega.tunnel mega.reroll",
        "mega.overhang mega.hazard mega.assault mega.terrain.each mega.range",
    ),
    "The Sky": Topic("sky sky.landing", "sky.assault"),
}
_SWATCH = 8
_SMALLEST_TILE = 6  # For a picture of the set-up to be worth having.


def pages(board: Map, setup: PageSetup, options: Options) -> list[Page]:
    """The rulebook, and then the reference."""
    book = rule_pages.Book(rules_in_play(board), board.house, CREDIT)
    return [
        *rulebook(board, setup, options),
        *rule_pages.reference(book, _TOPICS, partial(_tables, board), setup),
    ]


def rulebook(board: Map, setup: PageSetup, options: Options) -> list[Page]:
    book = rule_pages.Book(rules_in_play(board), board.house, CREDIT)
    return rule_pages.rulebook(book, examples(board, setup.theme), partial(_preface, board), setup)


def rules_in_play(board: Map) -> list[Rule]:
    """The rules for the Sky and for Mega Units are left out if the map has none."""
    needed = {"The Sky": board.sky, "Mega Units": any(unit.mega for unit in board.units)}
    return [rule for rule in rules("pocket-tactics").values() if needed.get(rule.topic, True)]


def _preface(board: Map, style: Style) -> list[Block]:
    blocks = [section("Getting ready", style), paragraph(_INTRO, style)]
    for side in board.turn_order:
        blocks += paragraphs(
            _starts(board, side), style, f"{style.theme.side(side).name} starts with"
        )
        if waiting := Counter(board.camp(side).reserves):
            names = [f"{count} {name}" for name, count in waiting.items()]
            blocks += paragraphs(names, style, f"{style.theme.side(side).name}'s reserves are")
    if set_up := _set_up(board, style):
        blocks.append(
            figure(set_up, "Column A is on the left, and row 1 is at the top.", style, "The start.")
        )
    if shown := next((unit for unit in board.units if not unit.mega), None):
        face = token(shown, looks(board.units)[shown.name], board.turn_order[0], style.theme, TILE)
        caption = "How to read a token. Its card shows the terrains that it favours."
        blocks.append(
            figure(stat_key(face, stats(shown), _MEANINGS, style.theme), caption, style, "")
        )
    return blocks


def _starts(board: Map, side: Side) -> list[str]:
    tokens = Position(board, opening(board)).tokens(side)
    return [
        f"its base on {board.camp(side).base}",
        *(f"{it.unit} on {hexes.joined(it.hexes)}" for it in tokens if it.place == "map"),
        *(f"{it.unit} in the Sky" for it in tokens if it.place == "sky"),
    ]


def _set_up(board: Map, style: Style) -> Drawing | None:
    tokens = opening(board).tokens
    cells = [*board.terrain, *(cell for it in tokens for cell in it.hexes)]
    whole = extent(cells, 1)
    tile = min(14, (style.width - 7) / whole.width, 80 / whole.height)
    if tile < _SMALLEST_TILE:
        return None
    shapes = [
        *boards.drawing(board, style.theme, tile).shapes,
        *units(board, tokens, style.theme, tile),
    ]
    box = extent(cells, tile)
    return Drawing(box.width, box.height, [Group(shapes, -box.x, -box.y)])


def _tables(board: Map, style: Style) -> list[Block]:
    return [*_unit_table(board, style), *_terrain_key(board, style)]


def _unit_table(board: Map, style: Style) -> list[Block]:
    size = style.leading * 1.35
    face, printed = faces(board, style.theme, size / token_width(1)), counts(board)
    columns = [
        Column("", size + 2),
        Column("Unit", font="bold"),
        Column("Cost", 8),
        *(Column(sign(name, style.theme), 6.5) for name in ("offense", "defense")),
        Column(sign("range", style.theme), 8.5),
        Column("Base", 9),
        Column("Favours"),
    ]
    rows: list[list[Cell]] = [
        [
            face(unit.name, max(board.turn_order, key=lambda it: (it, unit.name) in printed)),
            *(unit.name, str(unit.cost), str(unit.offense), str(unit.defense), _range(unit)),
            Drawing(size, size, [base_shape(unit, Box(0, 0, size, size), style.theme)]),
            ", ".join(unit.terrain),
        ]
        for unit in board.units
    ]
    half = (len(rows) + 1) // 2
    hint = "The sword is offense dice, the shield is defense dice, and the target is range."
    pairs = zip_longest(rows[:half], rows[half:])
    return [section("Units", style, hint), *twin_table(columns, pairs, style)]


def _range(unit: Unit) -> str:
    extra = farthest(unit) - unit.range
    return f"{unit.range}+{extra}" if extra else str(unit.range)


def _terrain_key(board: Map, style: Style) -> list[Block]:
    names = {
        letter: (kind.title(), "hazard" * (kind in HAZARDS)) for letter, kind in LETTERS.items()
    }
    names |= {
        custom.letter: (custom.name, f"{custom.letter}, counts as {custom.like}")
        for custom in board.legend
    }
    entries = [
        (art, *names[letter]) for letter, art in by_letter(board, style.theme, _SWATCH).items()
    ]
    return [section("Tiles", style), *key(entries, style)]
