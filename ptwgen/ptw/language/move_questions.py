"""The one-line ruling on a move: "tank B2 E5"."""

from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from ptwgen.core.errors import InputError
from ptwgen.core.messages import _
from ptwgen.core.rulebook import examples_like
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.victory import noting_escort
from ptwgen.ptw.language.supposing import board_of, side_of, spent_by, with_token
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.events import PhaseBegan, TokenSet
from ptwgen.ptw.model.map import Map, Placement, Square
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import State, Token, blank, movement_left
from ptwgen.ptw.model.terrain import exact
from ptwgen.ptw.rules.movement import walk
from ptwgen.ptw.rules.routes import reach, route, step_costs
from ptwgen.reading.faults import MAX_COUNT, whole
from ptwgen.reading.questions import Asked, Scene, answering


def _trip(board: Map, asked: Asked[Map]) -> tuple[State, Token, list[Square]]:
    """The position that the move is made in, the mover, and its stops."""
    query = asked.query
    if len(query.units) != 1 or len(query.path) < 2:
        raise InputError(_("name a unit, where it is and where it goes, as in: tank B2 E5"))
    unit, (start, *stops) = asked.unit(query.units[0]), map(board.square, query.path)
    spent, sides = spent_by(asked, unit), [query.units[0].side, asked.fields.get("side")]
    side = side_of(board, sides, [unit]) or board.turn_order[0]
    others = [
        Placement(board.side(it.side or ""), asked.unit(it).name, board.square(str(it.at)))
        for it in query.others
        for _n in range(whole(it.count, 1, MAX_COUNT))
    ]
    mover = Placement(side, unit.name, start)
    if mover in others and unit.size != "small":
        others.remove(mover)  # It fills the square, so that --token can only be the mover itself.
    state = blank(board)
    # The mover is given id 0, which rulings do not show.
    for id, it in [*enumerate(others, 1), (0, mover)]:
        state = with_token(board, state, it, id)
    if spent:
        state = after(board, state, [TokenSet(0, spent=spent), PhaseBegan("second-move")])
    return state, state.tokens[0], stops


def move(asked: Asked[Map]) -> Ruling[Any]:
    board = board_of(asked)
    state, token, stops = _trip(board, asked)
    ruling = walk(board, state, token, stops[-1], stops[:-1])
    cited = examples_like(move=token.unit, cost=ruling.facts["cost"]) if ruling.allowed else []
    ruling = replace(ruling, reasons=(*ruling.reasons, because("", *cited))) if cited else ruling
    cost, unit = ruling.facts["cost"], board.unit[token.unit]
    ruling = noting_escort(board, ruling, token.side, unit.name, covered(unit, stops[-1]))
    left = exact(movement_left(board, token) - cost) if ruling.allowed else None
    return answering(asked, ruling, cost=cost, left=left)


def scene(asked: Asked[Map]) -> Scene:
    board = board_of(asked)
    state, token, stops = _trip(board, asked)
    totals = {}
    if found := route(board, state, token, stops[-1], stops[:-1]):
        costs = accumulate(step_costs(board, token, found.path))
        totals = dict(zip(found.path[1:], costs, strict=True))
    left = movement_left(board, token)
    return Scene(state, (*token.squares, *stops), totals, left, reach(board, state, token))
