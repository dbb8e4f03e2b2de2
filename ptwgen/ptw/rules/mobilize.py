"""Buying tokens, and bringing them back from reserves."""

from collections.abc import Sequence
from typing import Any

from ptwgen.core.board import side_name
from ptwgen.core.cells import name_ranges
from ptwgen.core.messages import _, count_of, join, listed, named, plural_of
from ptwgen.core.ruling import Reason, Refusal, Ruling, because, hint
from ptwgen.core.sides import Side
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.commands import Buy, Deploy
from ptwgen.ptw.model.events import Event, Placed
from ptwgen.ptw.model.map import Location, Map, Square
from ptwgen.ptw.model.squares import covered, span
from ptwgen.ptw.model.state import State
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import bad_ground, stuck_warning
from ptwgen.ptw.rules.room import in_tunnel, newcomer, obstacle


def bill(order: Sequence[tuple[int, Unit]], funds: int) -> Ruling[Any]:
    """Whether these funds pay for these tokens."""
    cost = sum(count * unit.cost for count, unit in order)
    left = funds - cost
    facts = {"cost": cost, "left": left}
    terms = join((join([count_of(n, unit.name), unit.cost], " x ") for n, unit in order), " + ")
    sums = _(
        "{Terms} = {cost}. Funds: {funds} - {cost} = {left}.", terms=terms, funds=funds, **facts
    )
    if left < 0:
        verdict = _(
            "Not enough funds: that costs {cost}, which is {lack} short.", cost=cost, lack=-left
        )
    else:
        verdict = _("Allowed: that costs {cost}, and leaves {left}.", **facts)
    return Ruling(left >= 0, verdict, (because(sums, "mobilize"),), facts=facts)


def _runways(board: Map, state: State, side: Side) -> dict[Square, str]:
    """Where this side may buy aircraft, each with the rule that allows it."""
    zone = board.build_zone[side]
    found = {}
    for square in board.airstrips:
        location = board.location_at.get(square)
        if square in zone or (location and state.control[location.name] == side):
            found[square] = "air.airstrip"
    for token in state.army(side):
        unit = board.unit[token.unit]
        if unit.carries and "air" in unit.passengers:
            found |= dict.fromkeys(token.squares, "air.deck")
    return found


def outposts(board: Map, state: State, side: Side) -> list[Location]:
    """The locations where this side may buy now."""
    return [
        location
        for location in board.locations
        if location.build
        and state.control[location.name] == side
        and all(board.allied(side, it.side) for at in location.squares for it in state.on(at))
    ]


def _build_squares(board: Map, state: State, side: Side) -> frozenset[Square]:
    more = [square for location in outposts(board, state, side) for square in location.squares]
    return board.build_zone[side].union(more) if more else board.build_zone[side]


def misplaced(board: Map, state: State, side: Side, unit: Unit, square: Square) -> Reason | None:
    """Why a new token cannot be put here."""
    squares = covered(unit, square)
    if unit.flies:
        runways = sorted(_runways(board, state, side))
        if set(runways).isdisjoint(squares):
            return _no_airstrip(board, side, square, runways)
    elif reason := bad_ground(board, unit, square, state.flipped):
        return because(reason.text, *reason.rules, "mobilize.ready")
    elif not _build_squares(board, state, side).issuperset(squares):
        return _no_outpost(board, state, side, square) or _outside_zone(board, side, squares)
    token = newcomer(side, unit)
    return obstacle(board, state, token, square) or in_tunnel(board, state, unit, square)


def _no_airstrip(board: Map, side: Side, square: Square, runways: list[Square]) -> Reason:
    blanks = {"square": square, "side": board.named(side)}
    if runways:
        blanks["squares"] = listed(runways[:6], "or")
        text = _("{Square} is not an airstrip that {side} can use; try {squares}.", **blanks)
    else:
        text = _("{Square} is not an airstrip that {side} can use; it has none.", **blanks)
    return because(text, "air.airstrip")


def _no_outpost(board: Map, state: State, side: Side, square: Square) -> Reason | None:
    location = board.location_at.get(square)
    if not (location and location.build):
        return None
    name = named(location.name)
    if state.control[location.name] != side:
        text = _("Only the side that controls {location} may buy there.", location=name)
    elif location not in outposts(board, state, side):
        text = _("Nobody may buy in {location} while an enemy is in it.", location=name)
    else:
        text = _("A new token must lie wholly in {location}.", location=name)
    return because(text, "location.build")


def _outside_zone(board: Map, side: Side, squares: Sequence[Square]) -> Reason:
    rows, blanks = board.build_rows(side), {"place": span(squares), "side": board.named(side)}
    if not rows:
        ranges = listed(name_ranges(board.build_zone[side])[:6], "or")
        how = _("Use {squares}.", squares=ranges)
    elif len(rows) > 1:
        how = _("Use rows {first} to {last}.", first=rows[0] + 1, last=rows[-1] + 1)
    else:
        how = _("Use row {row}.", row=rows[0] + 1)
    large = len(squares) > 1
    if large and rows:
        text = _("{Place} is not wholly behind the build line of {side}.", **blanks)
    elif large:
        text = _("{Place} is not wholly in the build zone of {side}.", **blanks)
    elif rows:
        text = _("{Place} is not behind the build line of {side}.", **blanks)
    else:
        text = _("{Place} is not in the build zone of {side}.", **blanks)
    return because(join([text, how]), "mobilize", *(["mobilize.ready"] if large else []))


def not_fielded(board: Map, side: Side, unit: Unit) -> Reason | None:
    if board.may_field(side, unit.name):
        return None
    owners = [named(camp.name) for camp in board.sides if unit.name in camp.units]
    text = _("Only {sides} can field {unit}.", sides=listed(owners), unit=named(unit.name))
    return because(text, "sides.army")


def not_for_sale(board: Map, side: Side | None, unit: Unit) -> Reason | None:
    """Why this side, or with None any side, cannot buy this unit at any price."""
    if not unit.buyable:
        text = _("{Unit} comes only with the set-up or as reinforcements.", unit=named(unit.name))
        return because(text, "buyable")
    return not_fielded(board, side, unit) if side else None


def places(board: Map, state: State, side: Side, unit: Unit) -> list[Square]:
    """Every square where this side could put a new token, funds aside."""
    if unit.flies:
        shifts = covered(unit, Square(0, 0))
        runways = _runways(board, state, side)
        near = sorted({Square(s.row - row, s.col - col) for s in runways for row, col in shifts})
    else:
        near = sorted(_build_squares(board, state, side))
    return [s for s in near if s in board.terrain and not misplaced(board, state, side, unit, s)]


def buy(board: Map, state: State, command: Buy) -> Ruling[Event]:
    unit, name = board.unit[command.unit], side_name(board, state.active)
    if reason := not_for_sale(board, state.active, unit):
        raise Refusal(_("{Side} cannot buy {unit}.", side=name, unit=named(unit.name)), reason)
    paid = bill([(command.count, unit)], state.funds[state.active])
    if not paid.allowed:
        return paid
    events, what, reasons = _place(board, state, command)
    left = paid.facts["left"]
    verdict = _("{Side} buys {tokens}, and has {left} left.", side=name, tokens=what, left=left)
    return Ruling(True, verdict, (*paid.reasons, *reasons), events, paid.facts)


def deploy(board: Map, state: State, command: Deploy) -> Ruling[Event]:
    name, unit = side_name(board, state.active), command.unit
    if (waiting := state.reserves[state.active].count(unit)) < command.count:
        if waiting:
            no = _("{Side} has only {units} in reserves.", side=name, units=count_of(waiting, unit))
        else:
            no = _("{Side} has no {units} in reserves.", side=name, units=plural_of(unit))
        raise Refusal(no, hint(_("To pay for a new token, use 'buy'."), "square.reserves"))
    events, what, reasons = _place(board, state, command)
    free = because(_("A token from reserves is free."), "square.reserves")
    verdict = _("{Side} deploys {tokens}.", side=name, tokens=what)
    return Ruling(True, verdict, (free, *reasons), events)


def _place(
    board: Map, state: State, command: Buy | Deploy
) -> tuple[tuple[Event, ...], str, list[Reason]]:
    side, unit, square = state.active, board.unit[command.unit], command.square
    squares, events = covered(unit, square), list[Placed]()
    for _number in range(command.count):
        if events:
            state = apply(board, state, events[-1])
        if reason := misplaced(board, state, side, unit, square):
            raise no_place(unit, square, reason, len(events), command.count)
        if isinstance(command, Buy):
            events.append(Placed(state.last_id + 1, side, unit.name, square, "bought", unit.cost))
        else:
            events.append(Placed(state.last_id + 1, side, unit.name, square, "reserves"))
    reasons = stuck_warning(board, unit, square, state.flipped)
    if unit.flies:
        runways = _runways(board, state, side)
        reasons.append(because("", *(runways[s] for s in squares if s in runways)))
    elif not board.build_zone[side].issuperset(squares):
        reasons.append(because("", "location.build"))
    tags = listed(f"#{event.token}" for event in events)
    what = _("{unit} {tags} on {squares}", unit=named(unit.name), tags=tags, squares=span(squares))
    return tuple(events), what, reasons


def no_place(unit: Unit, square: Square, reason: Reason, placed: int, wanted: int) -> Refusal:
    if not placed:
        verdict = _("{Unit} cannot be placed on {square}.", unit=named(unit.name), square=square)
        return Refusal(verdict, reason)
    verdict = _(
        "Only {placed} of the {wanted} would fit on {square}, so none is placed.",
        placed=placed,
        wanted=wanted,
        square=square,
    )
    why = _("After placing {placed}, {reason}", placed=placed, reason=reason.text)
    return Refusal(verdict, because(why, *reason.rules))
