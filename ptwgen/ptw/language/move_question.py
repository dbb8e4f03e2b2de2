"""The one-line ruling on a move: "tank B2 E5"."""

from itertools import accumulate
from typing import Any, NamedTuple

from msgspec.structs import replace

from ptwgen.core.errors import InputError
from ptwgen.core.questions import Asked, Scene
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.sides import parse_side
from ptwgen.core.words import find, fold
from ptwgen.ptw.language.phrases import (
    parse_placements,
    words_of,
)
from ptwgen.ptw.language.plain import board_of
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.events import PhaseBegan, Placed, TokenSet
from ptwgen.ptw.model.map import Map, Placement, Square
from ptwgen.ptw.model.state import State, Token, blank, movement_left
from ptwgen.ptw.rules.movement import walk
from ptwgen.ptw.rules.room import newcomer, obstacle
from ptwgen.ptw.rules.routes import reach, route, step_costs


class Trip(NamedTuple):
    """A move to be judged, and the position that it is made in."""

    state: State
    token: Token
    stops: tuple[Square, ...]


def _trip(board: Map, asked: Asked[Map]) -> Trip:
    side = asked.fields.get("side", board.turn_order[0])
    tokens, spent = asked.fields.get("tokens", ()), asked.fields.get("spent", 0)
    words = words_of(board, asked.words)
    words[1:] = [word for word in words[1:] if fold(word) not in ("from", "via", "to")]
    if len(words) < 3:
        raise InputError("name a unit, where it is and where it goes, as in: tank B2 E5")
    unit = find(words[0], board.units)
    start, *stops = map(board.square, words[1:])
    if not 0 <= spent <= unit.movement:
        raise InputError(
            f"{unit.name} has {unit.movement} movement, so it cannot have spent {spent}"
        )
    others = [it for text in tokens for it in parse_placements(text, board)]
    mover = Placement(parse_side(side), unit.name, start)
    if mover in others and unit.size != "small":
        others.remove(mover)  # It fills the square, so that --token can only be the mover itself.
    state = blank(board)
    # The mover is given id 0, which rulings do not show.
    for id, it in [*enumerate(others, 1), (0, mover)]:
        if reason := obstacle(board, state, newcomer(it.side, board.unit[it.unit]), it.square):
            raise InputError(f"{it.side} {it.unit} cannot be on {it.square}: {reason.text[:-1]}")
        state = after(board, state, [Placed(id, it.side, it.unit, it.square, "setup")])
    if spent:
        state = after(board, state, [TokenSet(0, spent=spent), PhaseBegan("second-move")])
    return Trip(state, state.tokens[0], tuple(stops))


def move(asked: Asked[Map]) -> Ruling[Any]:
    board = board_of(asked)
    trip = _trip(board, asked)
    ruling = walk(board, trip.state, trip.token, trip.stops[-1], trip.stops[:-1])
    if trip.token.unit == "Infantry" and ruling.allowed and ruling.facts["cost"] == 2:
        return replace(ruling, reasons=(*ruling.reasons, because("", "move.example")))
    return ruling


def scene(asked: Asked[Map]) -> Scene:
    board = board_of(asked)
    state, token, stops = _trip(board, asked)
    totals = {}
    if found := route(board, state, token, stops[-1], stops[:-1]):
        costs = accumulate(step_costs(board, token, found.path))
        totals = dict(zip(found.path[1:], costs, strict=True))
    left = movement_left(board, token)
    return Scene(state, (*token.squares, *stops), totals, left, reach(board, state, token))
