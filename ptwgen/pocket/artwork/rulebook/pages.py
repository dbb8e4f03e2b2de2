"""Which rules a hex map has any use for, and the pages that they go on."""

from ptwgen.core.board import side_name
from ptwgen.core.messages import N_, _
from ptwgen.core.rulebook import Rule, rules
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
from ptwgen.pocket.rules.features import FEWEST_TO_WIN
from ptwgen.pocket.rules.map_rules import rules_on
from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook.binding import Rulebook
from ptwgen.printing.rulebook.book import Book, abilities, arrivals, shared_needs
from ptwgen.printing.rulebook.details import Details
from ptwgen.printing.rulebook.reference import Reference, Topic
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style, paragraphs, section

CREDIT = N_(
    "Pocket-Tactics is by Dutchmogul (Ill Gotten Games), under CC BY-NC-ND 4.0. This kit is "
    "unofficial, was made with ptwgen, and includes none of the game's text or art. Only the Mega "
    "Unit and Sky rules come from the expansion: core rules are reconstructed, and stand-ins "
    "are ours."
)
_RARE = (
    *("mega.overhang.when", "mega.tunnel.several", "mega.hazard.when", "mega.opponents"),
    *("sky.landing.risk", "hex.random", "hex.waiting"),
)
_WITH_FIGURES = ("hex.hazard", "hex.tunnel")
_TOPICS = {
    N_("Taking turns"): Topic("hex.turn hex.move hex.deploy hex.swift hex.flying", "hex.victory"),
    N_("Assaults"): Topic("hex.assault hex.bonus hex.reroll", "hex.range"),
    N_("Terrain"): Topic("hex.hazard", "hex.tunnel"),
    N_("Features"): Topic(
        "hex.feature hex.feature.deploy hex.feature.withdraw hex.feature.victory", ""
    ),
    N_("Mega Units"): Topic(
        "mega.slide mega.tunnel mega.reroll",
        "mega.overhang mega.hazard mega.assault mega.terrain.each mega.range",
    ),
    N_("The Sky"): Topic("sky sky.landing", "sky.assault"),
}


def rulebook(board: Map, setup: PageSetup, options: Options) -> Rulebook:
    """A starter kit has no cards and no reference, so its details list the units."""
    book, shown = book_for(board), examples(board, setup.theme)

    def all_tables(style: Style) -> list[Block]:
        units, tiles = tables.unit_table(board, style), tables.terrain_key(board, style)
        return [*units, *abilities(board, style), *tiles]

    def preface(style: Style) -> list[Block]:
        return [*(all_tables(style) if options.starter else []), *_lists(board, style)]

    return Rulebook(
        book,
        lesson_for(board, book, shown.pop("hex.move", None), setup),
        Details(TAUGHT, _RARE, shown, preface),
        Reference({_(name): topic for name, topic in _TOPICS.items()}, all_tables),
    )


def book_for(board: Map) -> Book:
    mega = ["mega"] if any(unit.mega for unit in board.units) else []
    in_play = {rule.id: rule for rule in rules_in_play(board)}
    return Book(board, rules_on(board), in_play, mega, _WITH_FIGURES, _(CREDIT))


def rules_in_play(board: Map) -> list[Rule]:
    """The rules that this map's units, terrain and sides can meet."""
    mega, tunnels = any(unit.mega for unit in board.units), bool(board.tunnels)
    hazards = any(board.kinds[board.tiles[at]].hazard for at in board.terrain)
    by_topic = {"The Sky": board.sky, "Mega Units": mega, "Features": bool(board.features)}
    cited = {id for ability in board.abilities_in_play for id in ability.rules}
    needed = {
        **shared_needs(board, bool(board.reinforcements)),
        **dict.fromkeys(("mega.tunnel", "mega.tunnel.several"), mega and tunnels),
        **dict.fromkeys(("mega.hazard", "mega.hazard.when"), mega and hazards),
        **{id: id in cited for id in ("hex.bonus", "hex.swift", "hex.flying")},
        "hex.feature.victory": len(board.features) >= FEWEST_TO_WIN,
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
        blocks.append(section(_("At the start"), style))
        for side in board.turn_order:
            name, (standing, waiting) = side_name(board, side), start_of(board, side)
            if standing:
                blocks += paragraphs(standing, style, _("{side} has:", side=name))
            if waiting:
                blocks += paragraphs(waiting, style, _("{side} has in reserves:", side=name))
    return blocks + arrivals(board, board.reinforcements, placed, style)
