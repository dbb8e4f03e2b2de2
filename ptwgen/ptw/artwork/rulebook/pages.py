"""Which rules a PTW map has any use for, and the pages that they go on."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from ptwgen.core.board import side_name
from ptwgen.core.messages import N_, _
from ptwgen.core.rulebook import Rule, rule, rules
from ptwgen.printing.art.looks import looks
from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook.binding import Rulebook
from ptwgen.printing.rulebook.book import Book, arrivals, shared_needs, tinted
from ptwgen.printing.rulebook.details import Details
from ptwgen.printing.rulebook.diagram import cut_out, explained, sign
from ptwgen.printing.rulebook.lesson import nothing
from ptwgen.printing.rulebook.reference import Reference, Topic
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.text.blocks import Block, stack
from ptwgen.printing.text.typeset import Style, beside, paragraphs, pictured, section
from ptwgen.ptw.artwork import markers, supply
from ptwgen.ptw.artwork.rulebook import tables
from ptwgen.ptw.artwork.rulebook.examples import examples
from ptwgen.ptw.artwork.rulebook.lesson import (
    TAUGHT,
    counted_placements,
    lesson_for,
    lists_the_start,
    start_of,
)
from ptwgen.ptw.artwork.rulebook.scenes import Scenes
from ptwgen.ptw.artwork.rulebook.varying import vary_the_game
from ptwgen.ptw.artwork.token_face import stats, token_face
from ptwgen.ptw.design.layouts import other_layouts
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.units import DOMAINS
from ptwgen.ptw.rules.ground import effect
from ptwgen.ptw.rules.map_rules import rules_on
from ptwgen.ptw.rules.terrain_words import terrains_on

CREDIT = N_(
    "Practical Tactical Warfare belongs to its unnamed author. Mega Units come from "
    "Pocket-Tactics, by Dutchmogul (Ill Gotten Games). This kit is unofficial, was made with "
    "ptwgen, and includes none of either game's text or art."
)
_RARE = ("mobilize.ready", "move.diagonal", "forest.stuck", "mega.tunnel.several")
_WITH_FIGURES = ("lake", "forest", "forest.stuck", "sea")
_PHASE_TOPICS = (
    Topic("control funds", "control.keep"),
    Topic("mobilize", "size"),
    Topic("move", "move.fit"),
    Topic("attack return-fire", "range attack.once"),
    Topic("second-move"),
)
_MEANINGS = (
    N_("What it can spend on steps in a turn."),
    N_("How many squares it can shoot."),
    N_("How its roll becomes damage."),
    N_("The damage that destroys it."),
)


def rulebook(board: Map, setup: PageSetup, options: Options) -> Rulebook:
    book, shown = book_for(board), examples(board, setup.theme)
    scenes = Scenes(board, setup.theme)
    # A starter has no overlays, unless its board has no locations.
    varied = board.locations and not (options.starter and options.locations)
    closing = partial(vary_the_game, scenes, other_layouts(board)) if varied else nothing
    return Rulebook(
        book,
        lesson_for(scenes, supply.wanted(board), options, setup),
        Details(TAUGHT, _RARE, shown, partial(_preface, board), closing),
        Reference(
            _topics(), partial(tables.for_reference, board, options.locations), tables.phases
        ),
        lesson_is_enough=not _beyond_the_lesson(board, book),
    )


def _topics() -> dict[str, Topic]:
    phases = enumerate(zip(tables.PHASES, _PHASE_TOPICS, strict=True), 1)
    return {
        _("Winning"): Topic("victory", "damage.reset"),
        **{f"{number}  {_(name)}": topic for number, (name, topic) in phases},
        _("Tunnels"): Topic("", "square.tunnel"),
        _("Beyond Land"): Topic("", "sea air air.airstrip"),
    }


def _beyond_the_lesson(board: Map, book: Book) -> bool:
    """The lesson says what each terrain does, but no other variant is in it."""
    untaught = [rule for rule in book.rules.values() if rule.id not in TAUGHT]
    variants = [
        rule for rule in untaught if rule.origin == "variant" and not rule.id.startswith("terrain.")
    ]
    return bool(variants) or any(map(book.changed, untaught)) or not lists_the_start(board)


def book_for(board: Map) -> Book:
    large = ["large"] if any(unit.size == "large" for unit in board.units) else []
    in_play = {rule.id: rule for rule in rules_in_play(board)}
    return Book(board, rules_on(board), in_play, large, _WITH_FIGURES, _(CREDIT))


def rules_in_play(board: Map) -> list[Rule]:
    """The rules that this map's units, terrain and sides can meet."""
    kinds, units = set(board.terrain.values()), board.units
    met = [effect(kind, unit) for kind in terrains_on(board) for unit in units]
    cited = {id for it in met for id in (*it.closed, *(it.cost_rules if it.cost != 1 else ()))}
    digging = bool(markers.breakable_tunnels(board))
    flying = any(unit.flies for unit in units)
    carriers = [unit for unit in units if unit.carries]
    needed = {
        **shared_needs(board, bool(board.reinforcements)),
        # The slips in the original's examples are for the referee.
        **{id: False for id, it in rules("ptw").items() if it.example},
        **{
            id: id in cited
            for id in ("lake", "forest", "forest.step", "terrain.move", "terrain.closed")
        },
        **dict.fromkeys(("location", "control", "control.keep"), bool(board.locations)),
        **dict.fromkeys(("square.tunnel", "square.tunnel.place"), digging),
        **dict.fromkeys(("carry", "carry.load", "carry.unload", "carry.aboard"), bool(carriers)),
        "location.build": any(place.build for place in board.locations),
        "size.large": any(unit.size == "large" for unit in units),
        "size.mixed": any(unit.size == "small" for unit in units),
        "forest.stuck": any(it.cost > 1 for it in met) and any(it.movement == 1 for it in units),
        "square.reserves": digging or bool(board.reinforcements),
        "sea": any(unit.domain == "sea" for unit in units),
        "air": flying,
        "air.airstrip": flying or "airstrip" in kinds,
        "air.deck": flying and any("air" in unit.passengers for unit in carriers),
        "targets": any(set(unit.targets) != set(DOMAINS) for unit in units),
        "submerged": any(unit.submerged for unit in units),
        "terrain.cover": any(it.cover for it in met),
        "terrain.range": any(it.range for it in met),
        "terrain.air": flying and bool(board.legend),
        "sides.control": len(board.sides) > 2 and bool(board.locations),
    }
    found = []
    for it in rules("ptw").values():
        if needed.get(it.id, True) or it.changed(board.house):
            moved = it.id == "square.reserves" and not digging
            found.append(replace(it, topic=rule("reinforce").topic) if moved else it)
        if it.id == "square.tunnel" and digging:
            found.append(replace(rule("mega.tunnel.several"), topic=it.topic))
    return found


def _preface(board: Map, style: Style) -> list[Block]:
    """The pieces, and the lists that would crowd the lesson."""
    inner = style.narrowed(style.width - 4).aside(1)
    pieces = [*_token_key(board, inner), *markers.marker_key(board, inner)]
    blocks = [section(_("The pieces"), style), tinted(pieces, style, 2)]
    if not lists_the_start(board):
        blocks.append(section(_("At the start"), style))
        for side in board.turn_order:
            if has := start_of(board, side):
                blocks += paragraphs(has, style, _("{side} has:", side=side_name(board, side)))
    return blocks + arrivals(board, board.reinforcements, counted_placements, style)


def _token_key(board: Map, style: Style) -> Iterator[Block]:
    """A token, and beside it what each of its signs means."""
    if shown := max(board.units, key=lambda unit: unit.size == "medium", default=None):
        side = next(side for side in board.turn_order if board.may_field(side, shown.name))
        square = {"small": 40, "medium": 23, "large": 11.5}[shown.size]
        face = token_face(shown, looks(board.units)[shown.name], side, style.theme, square)
        column = beside(face, style)
        rows = [
            explained(sign(stat.glyph, style.theme), f"{stat.label}.", _(meaning), column)
            for stat, meaning in zip(stats(shown), _MEANINGS, strict=True)
        ]
        yield pictured(cut_out(face, style.theme), stack([row._replace(gap=0.6) for row in rows]))
