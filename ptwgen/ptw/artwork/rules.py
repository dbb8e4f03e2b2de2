"""The PTW rulebook, and which of the rules a map has any use for."""

from collections import Counter
from functools import partial

from msgspec import structs

from ptwgen.printing import rule_pages
from ptwgen.printing.diagram import stat_key
from ptwgen.printing.flow import Block
from ptwgen.printing.looks import looks
from ptwgen.printing.sheets import Page, Press
from ptwgen.printing.typeset import Style, figure, paragraph, paragraphs, section
from ptwgen.ptw.artwork import reference
from ptwgen.ptw.artwork.examples import examples
from ptwgen.ptw.artwork.stats import stats
from ptwgen.ptw.artwork.tokens import token
from ptwgen.ptw.map import Map
from ptwgen.ptw.units import DOMAINS
from ptwgen.rulebook import Rule, rule, rules
from ptwgen.sides import SIDES, Side

CREDIT = (
    "Practical Tactical Warfare belongs to its unnamed author. Mega Units come from "
    "Pocket-Tactics, by Dutchmogul (Ill Gotten Games). This kit is unofficial, was made with "
    "ptwgen, and includes none of either game’s text or art."
)
_INTRO = (
    "Two players, red and blue, each defend a base. Hold locations to earn funds, spend the funds "
    "on tokens, and march them across the board to knock the other base down. You need this kit, "
    "a pencil and a few six-sided dice."
)
_MEANINGS = (
    "steps in a turn",
    "how far it shoots",
    "applied to its die",
    "damage that destroys it",
)


def pages(board: Map, press: Press) -> list[Page]:
    """The rulebook, and then the reference."""
    used = rules_in_play(board)
    book = rule_pages.Book(used, board.house, CREDIT)
    shown = examples(board, press.theme)
    return [
        *rule_pages.rulebook(book, shown, partial(_preface, board), press),
        *reference.pages(board, book, press),
    ]


def rules_in_play(board: Map) -> list[Rule]:
    """The core rules, and those of the optional ones that this map's units and terrain call on."""
    kinds, units = set(board.terrain.values()), board.units
    digging = "tunnel" in kinds and any(unit.digs for unit in units)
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
    found = []
    for it in rules("ptw").values():
        if needed.get(it.id, by_topic.get(it.topic, True)):
            found.append(it)
        if it.id == "square.tunnel" and digging:
            found.append(structs.replace(rule("mega.tunnel.several"), topic=it.topic))
    return found


def _preface(board: Map, style: Style) -> list[Block]:
    blocks = [section("Getting ready", style), paragraph(_INTRO, style)]
    for side in SIDES:
        blocks += paragraphs(_starts(board, side), style, f"{side.title()} starts with")
    if shown := max(board.units, key=lambda unit: unit.size == "medium", default=None):
        square = {"small": 45, "medium": 26, "large": 13}[shown.size]
        face = token(shown, "red", style.theme, square, looks(board.units)[shown.name])
        caption = "How to read a token. Its card has the cost and the rest."
        blocks.append(
            figure(stat_key(face, stats(shown), _MEANINGS, style.theme), caption, style, "")
        )
    return blocks


def _starts(board: Map, side: Side) -> list[str]:
    camp = board.camp(side)
    placed = Counter((it.unit, it.square) for it in board.setup if it.side == side)
    return [
        f"its base on {camp.base}",
        f"{camp.starting_funds:,} funds",
        *(f"control of {place.name}" for place in board.locations if place.owner == side),
        *(f"{count} {unit} on {square}" for (unit, square), count in placed.items()),
    ]
