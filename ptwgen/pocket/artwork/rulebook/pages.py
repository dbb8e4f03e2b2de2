"""Which rules a hex map has any use for, and the pages that they go on."""

from collections import defaultdict

from ptwgen.core.rulebook import Rule, rules
from ptwgen.core.words import sentence
from ptwgen.pocket.artwork.rulebook import tables
from ptwgen.pocket.artwork.rulebook.examples import examples
from ptwgen.pocket.artwork.rulebook.lesson import (
    TAUGHT,
    lesson_for,
    lists_the_start,
    placed,
    start_of,
)
from ptwgen.pocket.model.map import Map
from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook.binding import Rulebook
from ptwgen.printing.rulebook.book import Book, shared_needs
from ptwgen.printing.rulebook.details import Details
from ptwgen.printing.rulebook.reference import Reference, Topic
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style, paragraphs, section

CREDIT = (
    "Pocket-Tactics is by Dutchmogul (Ill Gotten Games), under CC BY-NC-ND 4.0. This kit is "
    "unofficial, was made with ptwgen, and includes none of the game's text or art. Only the Mega "
    "Unit and Sky rules come from the expansion: core rules are reconstructed, and stand-ins "
    "are ours."
)
# The rulings that come up in most games.
_EVERYDAY = ("mega.slide", "mega.advance", "mega.terrain.each", "sky.reach")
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


def contents(board: Map, setup: PageSetup, options: Options) -> Rulebook:
    """A starter kit has no cards and no reference, so its details list the units."""
    book, shown = book_for(board), examples(board, setup.theme)

    def all_tables(style: Style) -> list[Block]:
        return [*tables.unit_table(board, style), *tables.terrain_key(board, style)]

    def preface(style: Style) -> list[Block]:
        return [*(all_tables(style) if options.starter else []), *_lists(board, style)]

    return Rulebook(
        book,
        lesson_for(board, book, shown.pop("hex.move", None), setup),
        Details(TAUGHT, _EVERYDAY, shown, preface),
        Reference(_TOPICS, all_tables),
    )


def rulebook(board: Map, setup: PageSetup, options: Options) -> list[Page]:
    return contents(board, setup, options._replace(starter=True)).booklet(setup)


def book_for(board: Map) -> Book:
    mega = ["mega"] if any(unit.mega for unit in board.units) else []
    return Book(board, {it.id: it for it in rules_in_play(board)}, mega, CREDIT)


def rules_in_play(board: Map) -> list[Rule]:
    """The rules that this map's units, terrain and sides can meet."""
    mega, tunnels = any(unit.mega for unit in board.units), bool(board.tunnels)
    hazards = any(
        board.kinds[letter].hazard for letter in set("".join(board.grid)) & set(board.kinds)
    )
    by_topic = {"The Sky": board.sky, "Mega Units": mega}
    needed = {
        **shared_needs(board, bool(board.reinforcements)),
        **dict.fromkeys(("mega.tunnel", "mega.tunnel.several"), mega and tunnels),
        **dict.fromkeys(("mega.hazard", "mega.hazard.when"), mega and hazards),
        "hex.hazard": hazards,
        "hex.tunnel": not {"tunnel", "wasteland"}.isdisjoint(board.terrain.values()),
        "hex.waiting": bool(board.reinforcements),
        "mega.opponents": mega and len(board.sides) > 2,
    }
    return [
        it
        for it in rules("pocket-tactics").values()
        if needed.get(it.id, by_topic.get(it.topic, True))
    ]


def _lists(board: Map, style: Style) -> list[Block]:
    """The lists that would crowd the lesson."""
    blocks = []
    if not lists_the_start(board):
        blocks.append(section("At the start", style))
        for side in board.turn_order:
            blocks += paragraphs(
                start_of(board, side), style, sentence(f"{board.name_of(side)} has")
            )
    arrivals: dict[tuple[int, str], list[str]] = defaultdict(list)
    for it in sorted(board.reinforcements, key=lambda it: it.round):
        arrivals[it.round, board.name_of(it.side)].append(placed(it))
    blocks += [section("Who arrives when", style)] if arrivals else []
    for (round, name), tokens in arrivals.items():
        blocks += paragraphs(tokens, style, f"In round {round}, {name} gets")
    return blocks
