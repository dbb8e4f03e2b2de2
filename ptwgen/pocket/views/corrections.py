"""What the app's correction form offers in a game on hexes."""

from collections.abc import Iterator

from ptwgen.core.messages import _
from ptwgen.pocket.model import commands as c
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token, Zone
from ptwgen.views.corrections import Control, Form, Section, turn_section


def corrections(board: Map, state: State, id: int | None) -> Form:
    board = Position(board, state).board
    token = next((it for it in state.tokens if it.id == id), None)
    clock = c.EditSide(state.active), c.EditRound(state.round), c.EditWinner(state.winner)
    return Form(
        Section(token.unit, list(_token(board, token))) if token else None,
        [turn_section(board, *clock)],
        Control("cells", _("Add"), c.EditAdd("", ""), "hexes", cells=1),
        [Control("button", label, c.EditAdd("", "", zone)) for zone, label in _zones(board)],
        clear=[c.EditRemove(it.id) for it in state.tokens],
    )


def unready(board: Map, state: State) -> str:
    """What a game that began on an empty table must have before it can be played."""
    if board.tiles:
        return ""
    for side in board.turn_order:
        if side not in dict(state.bases):
            return _("{Side} has no base yet.", side=board.named(side))
    for side in board.turn_order:
        if all(token.side != side for token in state.tokens):
            return _("{Side} has no units yet.", side=board.named(side))
    return ""


def _token(board: Map, it: Token) -> Iterator[Control]:
    size = board.unit[it.unit].size
    yield Control("cells", _("Put it elsewhere"), c.EditMove(it.id), "hexes", cells=size)
    yield Control("button", _("Remove it"), c.EditRemove(it.id))
    for zone, label in _zones(board):
        if zone != it.place:
            yield Control("button", label, c.EditMove(it.id, zone))


def _zones(board: Map) -> Iterator[tuple[Zone, str]]:
    yield "reserves", _("To reserves")
    yield "lost", _("To losses")
    if board.sky:
        yield "sky", _("To the Sky")
