"""The scoresheet: blank, or filled in from a tracked game."""

import math
from collections.abc import Iterator, Mapping, Sequence

from ptwgen.core.sides import SIDES, Side
from ptwgen.printing import text
from ptwgen.printing.shapes import Box, Shape, Text
from ptwgen.printing.sheets.page import Page, PageSetup, heading
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import score_tables as tables
from ptwgen.ptw.artwork.ledger import START, TurnAccount, ledger
from ptwgen.ptw.artwork.score_tables import LEDGER_HEAD, ROW, LedgerLine
from ptwgen.ptw.model.events import Event
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.state import State

_TITLE = "Scoresheet"
_CAPTION = 6.5
_GAP = 4.0
_LEDGER_ROW = 6.0  # The least that a pencil needs.
_LEAST_LEDGER = _CAPTION + LEDGER_HEAD + 13 * _LEDGER_ROW

Control = Mapping[str, Side | None]


def pages(
    board: Map, setup: PageSetup, state: State | None = None, events: Sequence[Event] = ()
) -> list[Page]:
    """One page, and more only for a great many locations or rounds."""
    theme = setup.theme
    control = state.control if state else {place.name: place.owner for place in board.locations}
    shapes, room = heading(setup, _TITLE, board.name)
    shapes += _bases(board, state, room, theme)
    room = _below(room, _CAPTION + tables.track_height(board.house_rules.base_health) + _GAP)
    left_over = board.locations
    height = _CAPTION + math.ceil(len(left_over) / 2) * ROW + _GAP
    if left_over and room.height - height >= _LEAST_LEDGER:
        shapes += _locations(left_over, control, room, theme)
        room, left_over = _below(room, height), ()
    lines = ledger(events) if state else _opening(board)
    return [
        *_ledger_pages(lines, shapes, room, board, setup),
        *_location_pages(left_over, control, board, setup),
    ]


def _opening(board: Map) -> list[LedgerLine]:
    return [(START, {side: TurnAccount(balance=board.camp(side).starting_funds) for side in SIDES})]


def _below(box: Box, height: float) -> Box:
    return Box(box.x, box.y + height, box.width, box.height - height)


def _caption(title: str, hint: str, box: Box, theme: Theme) -> list[Shape]:
    y = box.y + 4
    return [
        Text(box.x, y, title, 12, theme.ink, "title"),
        Text(box.x + text.width(title, 12, "title") + 3, y, hint, 8, theme.muted),
    ]


def _bases(board: Map, state: State | None, room: Box, theme: Theme) -> list[Shape]:
    health = board.house_rules.base_health
    step = tables.track_marks(health)[0]
    each = "each point" if step == 1 else f"every {step:,} points"
    shapes = _caption("Bases", f"Cross off a box for {each} of damage taken.", room, theme)
    if state:
        outcome = f"{state.winner.title()} won in" if state.winner else "In play, in"
        words = f"{outcome} round {state.round}"
        shapes.append(Text(room.right, room.y + 4, words, 12, theme.ink, "bold", "end"))
    tracks = _below(room, _CAPTION)._replace(height=tables.track_height(health))
    for side, box in zip(SIDES, tables.halves(tracks), strict=True):
        taken = state.base_damage[side] if state else None
        shapes += tables.base_track(side, health, taken, box, theme)
    return shapes


def _locations(
    places: Sequence[Location], control: Control, room: Box, theme: Theme
) -> list[Shape]:
    hint = "Each pays its value to its holder every turn. Pencil in red's diamond or blue's disc."
    table = tables.location_table(places, control, _below(room, _CAPTION), theme)
    return _caption("Locations", hint, room, theme) + table


def _location_pages(
    places: Sequence[Location], control: Control, board: Map, setup: PageSetup
) -> Iterator[Page]:
    head, room = heading(setup, _TITLE, board.name)
    each = 2 * int((room.height - _CAPTION) / ROW)
    for first in range(0, len(places), each):
        table = _locations(places[first : first + each], control, room, setup.theme)
        yield setup.page(_TITLE, head + table)


def _ledger_pages(
    lines: Sequence[LedgerLine], above: list[Shape], room: Box, board: Map, setup: PageSetup
) -> Iterator[Page]:
    """The ledger fills the rest of the first page, and ends in blank rounds to play on in."""
    corrected = any(entry.corrected for _, sides in lines for entry in sides.values())
    hint = "Balance = the last balance + income – spent."
    while lines:
        box = _below(room, _CAPTION)
        fit = min(41, int((box.height - LEDGER_HEAD) / _LEDGER_ROW))
        shown, lines = list(lines[:fit]), lines[fit:]
        shown += [(shown[-1][0] + n + 1, {}) for n in range(fit - len(shown))]
        table = tables.ledger_table(shown, corrected, box, setup.theme)
        yield setup.page(_TITLE, above + _caption("Funds", hint, room, setup.theme) + table)
        above, room = heading(setup, _TITLE, board.name)
