"""Buying tokens, and bringing them back from reserves."""

from collections.abc import Sequence
from typing import Any

from ptwgen.core.ruling import Reason, Refusal, Ruling, because
from ptwgen.core.sides import Side
from ptwgen.core.words import listed
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.commands import Buy, Deploy
from ptwgen.ptw.model.events import Event, Placed
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, span
from ptwgen.ptw.model.state import State
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import bad_ground, stuck_warning
from ptwgen.ptw.rules.room import in_tunnel, newcomer, obstacle


def bill(order: Sequence[tuple[int, Unit]], funds: int) -> Ruling[Any]:
    """Whether these funds pay for these tokens."""
    cost = sum(count * unit.cost for count, unit in order)
    left = funds - cost
    terms = " + ".join(f"{count} {unit.name} x {unit.cost}" for count, unit in order)
    reasons = (because(f"{terms} = {cost}. Funds: {funds} - {cost} = {left}.", "mobilize"),)
    if left < 0:
        verdict = f"Not enough funds: that costs {cost}, which is {-left} short."
    else:
        verdict = f"Allowed: that costs {cost}, and leaves {left}."
    return Ruling(left >= 0, verdict, reasons, facts={"cost": cost, "left": left})


def _runways(board: Map, state: State, side: Side) -> dict[Square, str]:
    """Where this side may buy aircraft, each with the rule that allows it."""
    zone = board.build_rows(side)
    found = {}
    for square in board.airstrips:
        location = board.location_at.get(square)
        if square.row in zone or (location and state.control[location.name] == side):
            found[square] = "air.airstrip"
    for token in state.army(side):
        unit = board.unit[token.unit]
        if unit.carries and "air" in unit.passengers:
            found |= dict.fromkeys(token.squares, "air.deck")
    return found


def misplaced(board: Map, state: State, side: Side, unit: Unit, square: Square) -> Reason | None:
    """Why a new token cannot be put here."""
    squares, zone = covered(unit, square), board.build_rows(side)
    if unit.flies:
        runways = sorted(_runways(board, state, side))
        if set(runways).isdisjoint(squares):
            hint = f"try {listed(runways[:6], 'or')}" if runways else "it has none"
            text = f"{square} is not an airstrip that {side} can use; {hint}."
            return because(text, "air.airstrip")
    elif reason := bad_ground(board, unit, square):
        return because(reason.text, *reason.rules, "mobilize.ready")
    elif not (square.row in zone and squares[-1].row in zone):
        rows = f"rows {zone[0] + 1} to {zone[-1] + 1}" if len(zone) > 1 else f"row {zone[0] + 1}"
        wholly = "wholly " * (len(squares) > 1)
        text = f"{span(squares)} is not {wholly}behind {side}'s build line; use {rows}."
        return because(text, "mobilize", *["mobilize.ready"] * bool(wholly))
    token = newcomer(side, unit)
    return obstacle(board, state, token, square) or in_tunnel(board, state, unit, square)


def places(board: Map, state: State, side: Side, unit: Unit) -> list[Square]:
    """Every square where this side could put a new token, funds aside."""
    if unit.flies:
        shifts = covered(unit, Square(0, 0))
        runways = _runways(board, state, side)
        near = sorted({Square(s.row - row, s.col - col) for s in runways for row, col in shifts})
    else:
        near = [Square(row, col) for row in board.build_rows(side) for col in range(board.columns)]
    return [s for s in near if s in board.terrain and not misplaced(board, state, side, unit, s)]


def buy(board: Map, state: State, command: Buy) -> Ruling[Event]:
    unit = board.unit[command.unit]
    paid = bill([(command.count, unit)], state.funds[state.active])
    if not paid.allowed:
        return paid
    events, what, reasons = _place(board, state, command)
    verdict = f"{state.active.title()} buys {what}, and has {paid.facts['left']} left."
    return Ruling(True, verdict, (*paid.reasons, *reasons), events, paid.facts)


def deploy(board: Map, state: State, command: Deploy) -> Ruling[Event]:
    side = state.active
    waiting = state.reserves[side].count(command.unit)
    if waiting < command.count:
        has = f"only {waiting}" if waiting else "no"
        raise Refusal(
            f"{side.title()} has {has} {command.unit} in reserves.",
            because("To pay for a new token, use 'buy'.", "square.reserves"),
        )
    events, what, reasons = _place(board, state, command)
    free = because("A token from reserves is free.", "square.reserves")
    return Ruling(True, f"{side.title()} deploys {what}.", (free, *reasons), events)


def _place(
    board: Map, state: State, command: Buy | Deploy
) -> tuple[tuple[Event, ...], str, list[Reason]]:
    side, unit, square = state.active, board.unit[command.unit], command.square
    events: list[Placed] = []
    for _ in range(command.count):
        if events:
            state = apply(board, state, events[-1])
        if reason := misplaced(board, state, side, unit, square):
            raise no_place(unit, square, reason, len(events), command.count)
        if isinstance(command, Buy):
            events.append(Placed(state.last_id + 1, side, unit.name, square, "bought", unit.cost))
        else:
            events.append(Placed(state.last_id + 1, side, unit.name, square, "reserves"))
    reasons = stuck_warning(board, unit, square)
    if unit.flies:
        runways = _runways(board, state, side)
        reasons.append(because("", *(runways[s] for s in covered(unit, square) if s in runways)))
    tags = listed(f"#{event.token}" for event in events)
    return tuple(events), f"{unit.name} {tags} on {span(covered(unit, square))}", reasons


def no_place(unit: Unit, square: Square, reason: Reason, placed: int, wanted: int) -> Refusal:
    if not placed:
        return Refusal(f"{unit.name} cannot be placed on {square}.", reason)
    verdict = f"Only {placed} of the {wanted} would fit on {square}, so none is placed."
    return Refusal(verdict, because(f"After placing {placed}, {reason.text}", *reason.rules))
