"""The PTW rulebook, and which of the rules a map has any use for."""

from collections import Counter
from functools import partial

from msgspec import structs

from ptwgen.core.rulebook import Rule, rule, rules
from ptwgen.core.sides import Side
from ptwgen.printing import rule_pages
from ptwgen.printing.diagram import cut_out, stat_key
from ptwgen.printing.looks import looks
from ptwgen.printing.parts import Options
from ptwgen.printing.shapes import Pen
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.flow import Block, stack
from ptwgen.printing.text.typeset import (
    Style,
    beside,
    figure,
    panel,
    paragraph,
    paragraphs,
    pictured,
    section,
)
from ptwgen.ptw.artwork import markers, reference
from ptwgen.ptw.artwork.examples import examples
from ptwgen.ptw.artwork.stats import stats
from ptwgen.ptw.artwork.token_face import token_face
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.units import DOMAINS

CREDIT = (
    "Practical Tactical Warfare belongs to its unnamed author. Mega Units come from "
    "Pocket-Tactics, by Dutchmogul (Ill Gotten Games). This kit is unofficial, was made with "
    "ptwgen, and includes none of either game's text or art."
)
_INTRO = (
    "Two players, red and blue, each defend a base. Hold locations to earn funds, spend the funds "
    "on tokens, and march them across the board to knock the other base down. You need this kit, "
    "a pencil and a few six-sided dice."
)
_BOOKKEEPING = (
    "Keep funds and base damage on the scoresheet. A round is red's turn and then blue's. Tokens "
    "wait beside the board until they are bought, and go back there when they are destroyed."
)
_CONTROL = "Put one of your flags in each location that you hold."
_DAMAGE = "Put these by a token that is hit but survives, and clear them when the turn ends."
_BASE = "The board already shows both bases. Use these to try them on other squares."
_WASTELAND = "Lay one on each tunnel square that a Mega Unit breaks into."
_MEANINGS = (
    "steps in a turn",
    "how far it shoots",
    "changes its die roll",
    "damage that destroys it",
)


def pages(board: Map, setup: PageSetup, options: Options) -> list[Page]:
    """The rulebook, and then the reference."""
    return [*rulebook(board, setup, options), *reference.pages(board, _book(board), setup)]


def rulebook(board: Map, setup: PageSetup, options: Options) -> list[Page]:
    shown = examples(board, setup.theme)
    return rule_pages.rulebook(_book(board), shown, partial(_preface, board), setup)


def _book(board: Map) -> rule_pages.Book:
    return rule_pages.Book(rules_in_play(board), board.house, CREDIT)


def rules_in_play(board: Map) -> list[Rule]:
    """The core rules, and those of the optional ones that this map's units and terrain call on."""
    kinds, units = set(board.terrain.values()), board.units
    digging = bool(markers.breakable_tunnels(board))
    flying = any(unit.flies for unit in units)
    carriers = [unit for unit in units if unit.carries]
    needed = {
        "square.tunnel": not kinds.isdisjoint(("tunnel", "wasteland")),
        "sea": any(unit.domain == "sea" for unit in units),
        "air": flying,
        "air.airstrip": flying or "airstrip" in kinds,
        "air.deck": flying and any("air" in unit.passengers for unit in carriers),
        "targets": any(set(unit.targets) != set(DOMAINS) for unit in units),
        "submerged": any(unit.submerged for unit in units),
    }
    by_topic = {"Tunnels": digging, "Beyond Land": bool(carriers)}
    by_topic |= dict.fromkeys(
        ("Your own terrain", "Sides and teams", "Goals", "Reinforcements"), False
    )
    found = []
    for it in rules("ptw").values():
        if it.id.endswith(".example"):  # These only correct the original's examples.
            continue
        if needed.get(it.id, by_topic.get(it.topic, True)):
            found.append(it)
        if it.id == "square.tunnel" and digging:
            found.append(structs.replace(rule("mega.tunnel.several"), topic=it.topic))
    return found


def _preface(board: Map, style: Style) -> list[Block]:
    blocks = [section("Getting ready", style), paragraph(_INTRO, style)]
    for side in board.turn_order:
        blocks += paragraphs(
            _starts(board, side), style, f"{style.theme.side(side).name} starts with"
        )
    if shown := max(board.units, key=lambda unit: unit.size == "medium", default=None):
        square = {"small": 45, "medium": 26, "large": 13}[shown.size]
        face = token_face(
            shown, looks(board.units)[shown.name], board.turn_order[0], style.theme, square
        )
        caption = "How to read a token. Its card has the cost and the rest."
        blocks.append(
            figure(stat_key(face, stats(shown), _MEANINGS, style.theme), caption, style, "")
        )
    return [*blocks, paragraph(_BOOKKEEPING, style), _markers(board, style)]


def _markers(board: Map, style: Style) -> Block:
    """What the pieces that are not units are for."""
    theme, pad, square = style.theme, 2.6, 19.3  # Which makes a small marker 9 mm.
    uses = [
        (markers.control_marker(board.turn_order[0], theme, square), "Control.", _CONTROL),
        (markers.damage_marker(1, theme, square), "Damage.", _DAMAGE),
        (markers.base_marker(board.turn_order[1], theme, square / 2), "Base.", _BASE),
    ]
    if markers.breakable_tunnels(board):
        uses.append((markers.wasteland_marker(theme, square / 2), "Wasteland.", _WASTELAND))
    inner = style.narrowed(style.width - 2 * pad).smaller()
    rows = [
        pictured(cut_out(it, theme), paragraph(use, beside(it, inner), name))
        for it, name, use in uses
    ]
    return panel(stack(rows), style, pad, theme.panel, None if theme.solid else Pen(theme.rule))


def _starts(board: Map, side: Side) -> list[str]:
    camp = board.camp(side)
    placed = Counter((it.unit, it.square) for it in board.setup if it.side == side)
    return [
        f"its base on {camp.base}",
        f"{camp.starting_funds:,} funds",
        *(f"control of {place.name}" for place in board.locations if place.owner == side),
        *(f"{count} {unit} on {square}" for (unit, square), count in placed.items()),
    ]
