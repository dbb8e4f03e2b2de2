"""Passengers: getting on a carrier, and getting off."""

from ptwgen.core.messages import _, listed, named, ngettext
from ptwgen.core.ruling import Reason, Refusal, Ruling, because
from ptwgen.ptw.model.commands import Load, Unload
from ptwgen.ptw.model.events import Boarded, Event, Moved
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, distance, span
from ptwgen.ptw.model.state import State, Token, movement_left
from ptwgen.ptw.model.terrain import Cost, exact
from ptwgen.ptw.model.units import ROOM
from ptwgen.ptw.rules.ground import ground, stuck_warning
from ptwgen.ptw.rules.movement import one_by_one
from ptwgen.ptw.rules.room import in_tunnel, obstacle
from ptwgen.ptw.rules.routes import step_costs
from ptwgen.ptw.rules.standing import cannot_move
from ptwgen.ptw.rules.turn import on_board, own

UNLOAD_COST = 1


def room_left(board: Map, state: State, carrier: Token) -> int:
    taken = sum(ROOM[board.unit[token.unit].size] for token in state.passengers(carrier))
    return board.unit[carrier.unit].carries - taken


def no_berth(board: Map, state: State, token: Token, carrier: Token) -> Reason | None:
    """Why this carrier cannot hold this token, wherever the two are."""
    unit, ship = board.unit[token.unit], board.unit[carrier.unit]
    if token.id == carrier.id or token.side != carrier.side or carrier.aboard:
        return because(_("It needs another token of its own side, on the board."), "carry.load")
    if not ship.carries:
        return because(_("{Unit} takes no passengers.", unit=named(ship.name)), "carry")
    if unit.domain not in ship.passengers:
        kinds = listed(_(domain) for domain in ship.passengers)
        text = _("{Unit} takes {kinds} passengers only.", unit=named(ship.name), kinds=kinds)
        return because(text, "carry")
    if unit.carries and state.passengers(token):
        return because(_("{Token} has passengers of its own.", token=str(token)), "carry")
    room = room_left(board, state, carrier)
    if ROOM[unit.size] > room:
        text = _(
            "It needs room for {needed}, and {carrier} has {room} of {capacity}.",
            needed=ROOM[unit.size],
            carrier=str(carrier),
            room=room,
            capacity=ship.carries,
        )
        return because(text, "carry")
    return None


def _boarding_cost(board: Map, state: State, token: Token) -> Cost:
    return step_costs(board, token, (token.square, token.square), state)[0]


def _tired(board: Map, token: Token, cost: Cost, rule: str) -> Reason | None:
    if cost <= (left := movement_left(board, token)):
        return None
    return because(_("That costs {cost} movement, and it has {left}.", cost=cost, left=left), rule)


def _cannot_board(board: Map, state: State, token: Token, carrier: Token) -> Reason | None:
    if reason := no_berth(board, state, token, carrier) or cannot_move(board, state, token):
        return reason
    if (apart := distance(token.squares, carrier.squares)) > 1:
        text = ngettext(
            "They are {count} square apart, and must be within 1.",
            "They are {count} squares apart, and must be within 1.",
            apart,
        )
        return because(text, "carry.load")
    return _tired(board, token, _boarding_cost(board, state, token), "carry.load")


def carriers(board: Map, state: State, token: Token) -> list[Token]:
    """The tokens that this one, which is on the board, can get on now."""
    ships = [it for it in state.army(token.side) if board.unit[it.unit].carries]
    return [it for it in ships if not _cannot_board(board, state, token, it)]


def load(board: Map, state: State, command: Load) -> Ruling[Event]:
    carrier = own(board, state, command.carrier)

    def judge(state: State, token: Token) -> Ruling[Event]:
        names = {"token": str(token), "carrier": str(carrier)}
        if reason := _cannot_board(board, state, on_board(token), carrier):
            return Ruling(False, _("{Token} cannot board {carrier}.", **names), (reason,))
        cost = _boarding_cost(board, state, token)
        left = exact(movement_left(board, token) - cost)
        verdict = _(
            "{Token} boards {carrier} for {cost}, with {left} movement left.",
            **names,
            cost=cost,
            left=left,
        )
        under = ground(board, board.unit[token.unit], state.flipped).dearest(token.square)
        reason = because("", "carry", "carry.load", *(under.cost_rules[:1] if cost != 1 else ()))
        return Ruling(True, verdict, (reason,), (Boarded(token.id, carrier.id, cost),))

    return one_by_one(board, state, command.tokens, command.count, judge)


def _carrier(state: State, token: Token) -> Token:
    if token.aboard is None:
        raise Refusal(
            _("{Token} is not aboard anything.", token=str(token)), because("", "carry.unload")
        )
    return state.tokens[token.aboard]


def _cannot_land(board: Map, state: State, token: Token, square: Square) -> Reason | None:
    unit, carrier = board.unit[token.unit], _carrier(state, token)
    if (apart := distance(covered(unit, square), carrier.squares)) > 1:
        text = ngettext(
            "{Square} is {count} square from {carrier}, and must be within 1.",
            "{Square} is {count} squares from {carrier}, and must be within 1.",
            apart,
            square=square,
            carrier=str(carrier),
        )
        return because(text, "carry.unload")
    return (
        obstacle(board, state, token, square)
        or in_tunnel(board, state, unit, square)
        or _tired(board, token, UNLOAD_COST, "carry.unload")
    )


def landings(board: Map, state: State, token: Token) -> list[Square]:
    """Where this passenger can get off now."""
    row, col = _carrier(state, token).square
    near = (Square(row + down, col + across) for down in range(-2, 3) for across in range(-2, 3))
    return [s for s in near if s in board.terrain and not _cannot_land(board, state, token, s)]


def unload(board: Map, state: State, command: Unload) -> Ruling[Event]:
    square = command.to

    def judge(state: State, token: Token) -> Ruling[Event]:
        if reason := _cannot_land(board, state, token, square):
            verdict = _("{Token} cannot get off at {square}.", token=str(token), square=square)
            return Ruling(False, verdict, (reason,))
        unit, left = board.unit[token.unit], movement_left(board, token) - UNLOAD_COST
        verdict = _(
            "{Token} gets off at {squares}, with {left} movement left.",
            token=str(token),
            squares=span(covered(unit, square)),
            left=left,
        )
        reasons = (because("", "carry.unload"), *stuck_warning(board, unit, square, state.flipped))
        return Ruling(True, verdict, reasons, (Moved(token.id, (square,), UNLOAD_COST),))

    return one_by_one(board, state, command.tokens, command.count, judge)
