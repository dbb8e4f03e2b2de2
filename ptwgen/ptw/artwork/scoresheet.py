"""The scoresheet: blank, or filled in from a tracked game."""

import math
from collections.abc import Mapping, Sequence

from msgspec import structs

from ptwgen.core.board import side_name
from ptwgen.core.messages import N_, _, listed, ngettext
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.components.goals import goal_rows
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Shape, Text
from ptwgen.printing.pieces import Piece
from ptwgen.printing.sheets.flow import flow, in_columns
from ptwgen.printing.sheets.page import Page, PageSetup, heading
from ptwgen.printing.text.blocks import Block, column_width, stack
from ptwgen.printing.text.typeset import Style, paragraph
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import score_tables as tables
from ptwgen.ptw.artwork.game_length import short_game_health
from ptwgen.ptw.artwork.ledger import START, LedgerLine, TurnAccount, ledger
from ptwgen.ptw.artwork.markers import marker_key
from ptwgen.ptw.artwork.score_tables import LEDGER_HEAD, PLACE_ROW
from ptwgen.ptw.model.events import Event
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules.referee import outcome, progress

_TITLE = N_("Scoresheet")
_GAP = 3.0
_ROUNDS = 16  # Few games last longer.
_LEDGER_ROW = 5.4  # The least that a pencil needs.
_CARD_WIDTH = 190.0

Control = Mapping[str, Side | None]


def pages(
    board: Map,
    setup: PageSetup,
    state: State | None = None,
    events: Sequence[Event] = (),
    fixed: bool = True,
) -> list[Page]:
    """One page, and more only for a great many locations, goals or rounds.

    Locations that are not `fixed` lie wherever the players put their overlays.
    """
    control = state.control if state else {place.name: place.owner for place in board.locations}
    places = [it if fixed else structs.replace(it, squares=()) for it in board.locations]
    head, room = heading(setup, _(_TITLE), setup.name)
    style = Style(setup.theme, room.width, 8.5)
    above = [_bases(board, state, style, box=3.8 if board.sides[2:] else 6.5)]
    funds = _funds_caption(style)._replace(gap=_GAP)
    least_ledger = funds.height + _ledger_height(board) + 2 * _GAP

    def page(top: Block, rest: Sequence[Shape] = ()) -> Page:
        return setup.page(_(_TITLE), [*head, Group(top.shapes, room.x, room.y), *rest])

    def fits(block: Block) -> bool:
        return stack([*above, block]).height + least_ledger <= room.height

    goals = goal_rows(board, progress(board, state) if state else None, style)
    if goals and fits(listing := stack(goals)):
        above, goals = [*above, listing], []
    if places and fits(listing := _locations(places, control, style)):
        above, places = [*above, listing], []
    lines: Sequence[LedgerLine] = ledger(board.turn_order, events) if state else _opening(board)
    corrected, found = any(entry.corrected for line in lines for entry in line[1].values()), []
    while lines:  # The ledger fills the rest of each page.
        top, above = stack([*above, funds]), []
        box = room._replace(y=room.y + top.height, height=room.height - top.height)
        table, lines = _ledger(lines, corrected, box, board, setup.theme)
        found.append(page(top, table))
    each = 2 * int(room.height / PLACE_ROW - 2)
    for first in range(0, len(places), each):
        found.append(page(_locations(places[first : first + each], control, style)))
    return found + flow(goals, setup, _(_TITLE))


def score_card(board: Map, theme: Theme) -> Piece:
    """The bases, goals, funds and markers in small, to share a sheet with a starter's tokens."""
    style = Style(theme, _CARD_WIDTH, 8.5)
    box = Box(0, 0, style.width, _ledger_height(board))
    funds = Block(box.height, _ledger(_opening(board), False, box, board, theme)[0])
    half = Style(theme, column_width(style.width, 2), 8)
    notes = in_columns(marker_key(board, half), 2, style.width)
    blocks = [_bases(board, None, style, box=4.4), *goal_rows(board, None, style)]
    card = stack([*blocks, _funds_caption(style), funds, notes])
    face = Drawing(style.width + 5, card.height + 4, [Group(card.shapes, 2.5, 2)])
    return Piece("Score card", "marker", face, label=_("Score card"))


def _opening(board: Map) -> list[LedgerLine]:
    return [(START, {camp.id: TurnAccount(balance=camp.starting_funds) for camp in board.sides})]


def _caption(title: str, hint: str, style: Style) -> Block:
    """A title, with words that wrap beside it."""
    indent, theme = text.width(title, 12, "title") + 3, style.theme
    words = paragraph(hint, Style(theme, style.width - indent, 8), color=theme.muted)
    both = Text(0, 3.6, title, 12, theme.ink, "title"), Group(words.shapes, indent, 0.9)
    return Block(max(5.4, words.height + 1.6), both, _GAP - 1)


def _funds_caption(style: Style) -> Block:
    hint = _("Each turn, add your income to what you had left, and take off what you spend.")
    return _caption(_("Funds"), hint, style)


def _bases(board: Map, state: State | None, style: Style, box: float) -> Block:
    health, short = board.house_rules.base_health, 0 if state else short_game_health(board)
    marks = tables.track_marks(health)
    hint: str = ngettext(
        "Cross off a box for each point of damage.",
        "Cross off a box for every {count} points of damage.",
        marks[0],
    )
    if short in marks:
        hint += " " + _("A short first game ends at the ring.")
    caption = _caption(_("Bases"), hint, style.narrowed(style.width - 70) if state else style)
    shapes = list(caption.shapes)
    if state:
        corner = Box(style.width - 68, 0, 68, 5)
        shapes += text.fit(_standing(board, state), corner, 12, style.theme.ink, "bold", "end")
    row = Box(0, caption.height, style.width, tables.track_height(health, box))
    for n, side in enumerate(board.turn_order):
        track = tables.columns(row)[n % 2]._replace(y=row.y + n // 2 * (row.height + _GAP))
        taken = state.base_damage[side] if state else None
        shapes += tables.base_track(side, health, short, taken, track, style.theme)
    return Block(track.bottom, shapes)


def _standing(board: Map, state: State) -> str:
    if not (ended := outcome(board, state)):
        return _("In play, in round {round}", round=state.round)
    if not ended.winners:
        return _("A draw in round {round}", round=state.round)
    winners = listed(side_name(board, side) for side in ended.winners)
    return _("{sides} won in round {round}", sides=winners, round=state.round)


def _locations(places: Sequence[Location], control: Control, style: Style) -> Block:
    hint = _("Each pays its value to its holder every turn. Pencil in the holder's emblem.")
    rows, halves = math.ceil(len(places) / 2), tables.columns(Box(0, 0, style.width, PLACE_ROW))
    shapes: list[Shape] = []
    for n, place in enumerate(places):  # Two columns, filled downwards.
        row = halves[n // rows]._replace(y=n % rows * PLACE_ROW)
        shapes += tables.location_row(place, control.get(place.name), row, style.theme)
    return stack([_caption(_("Locations"), hint, style), Block(rows * PLACE_ROW, shapes)])


def _ledger_height(board: Map) -> float:
    """The least that holds the start and the usual rounds. Two sides' ledger can be halved."""
    rows = _ROUNDS + 1 if board.sides[2:] else math.ceil((_ROUNDS + 1) / 2)
    return LEDGER_HEAD + rows * _LEDGER_ROW


def _ledger(
    lines: Sequence[LedgerLine], corrected: bool, box: Box, board: Map, theme: Theme
) -> tuple[list[Shape], Sequence[LedgerLine]]:
    """It fills the box, ending in blank rounds. Also gives the lines that did not fit."""
    rows = min(41, max(1, int((box.height - LEDGER_HEAD) / _LEDGER_ROW + 1e-6)))
    parts = tables.columns(box, 2 if rows <= _ROUNDS and not board.sides[2:] else 1)
    shown = list(lines[: rows * len(parts)])
    shown += [(shown[-1][0] + n + 1, {}) for n in range(rows * len(parts) - len(shown))]
    shapes: list[Shape] = []
    for n, part in enumerate(parts):
        shapes += tables.ledger_table(shown[n * rows : (n + 1) * rows], corrected, part, theme)
    return shapes, lines[len(shown) :]
