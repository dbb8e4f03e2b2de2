"""A PTW game as its page shows it: see `views.interface.App`."""

from collections.abc import Iterable, Iterator
from typing import Any

from ptwgen.core.messages import _
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.position import slot
from ptwgen.ptw.artwork.token_face import chit_width
from ptwgen.ptw.model import events
from ptwgen.ptw.model.apply import before_return_fire
from ptwgen.ptw.model.commands import End, Hit, Next
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import PHASES, State, Token
from ptwgen.ptw.rules.funds import income
from ptwgen.ptw.rules.standing import abilities_now, cannot_fire, usable_movement
from ptwgen.ptw.rules.turn import PHASE_NAMES
from ptwgen.ptw.views.corrections import corrections
from ptwgen.ptw.views.deeds import deeds
from ptwgen.ptw.views.options import names, offer_of, options, token_blanks
from ptwgen.views.interface import Offer, Piece


def position(board: Map, state: State) -> dict[str, Any]:
    end, next_phase = offer_of(_("End turn"), End()), offer_of(_("Next phase"), Next())
    return {
        "active": state.active,
        "doing": _("{side} to play"),
        "clock": _("Round {round}", round=state.round),
        "round": state.round,
        "phase": state.phase,
        "phases": {phase: _(name) for phase, name in PHASE_NAMES.items()},
        "funds": state.funds,
        "income": {side: income(board, state.control, side) for side in board.turn_order},
        "base_damage": state.base_damage,
        "control": state.control,
        "reserves": state.reserves,
        "tokens": pieces(board, state),
        "offers": list(_other_victims(state)),
        "shop": list(_shop(board, state)) if state.phase == "mobilize" else [],
        "buttons": [end] if state.phase == PHASES[-1] else [end, next_phase],
    }


def art_key(state: State) -> object:
    """All that the picture of the board depends on."""
    return state.flipped


def pieces(board: Map, state: State) -> list[Piece]:
    # Large tokens go down first, so that whatever shares their squares shows on top.
    tokens = sorted(state.tokens.values(), key=lambda token: -len(token.squares))
    return [_piece(board, state, token) for token in tokens]


def touched(happened: Iterable[events.Event]) -> list[str]:
    """The squares where these events took place."""
    squares: list[Square] = []
    for event in happened:
        if isinstance(event, events.Moved):
            squares += event.path
        elif isinstance(event, events.Attacked | events.Placed):
            squares.append(event.square)
    return names(squares)


def added(happened: Iterable[events.Event]) -> list[int]:
    return [event.token for event in happened if isinstance(event, events.Placed)]


def _piece(board: Map, state: State, token: Token) -> Piece:
    unit, left = board.unit[token.unit], usable_movement(board, state, token)
    box = None
    if token.squares:
        room = slot(token, board, state)
        size = min(chit_width(unit.size, SQUARE), room.width - 0.8)
        box = (room.centre[0] - size / 2, room.centre[1] - size / 2, size)
    notes = [_("Aboard #{id}", id=token.aboard)] if token.aboard else []
    notes += [_("{left} of {movement} movement left", left=left, movement=unit.movement)]
    if token.damage:
        notes.append(_("Damage {damage} of {health}", damage=token.damage, health=unit.health))
    notes += [_("Has attacked")] if token.attacked else []
    notes += [ability.label for ability in abilities_now(board, state, token)]
    if state.phase == "attack":
        idle = cannot_fire(board, state, token) is not None
    else:
        idle = not left and bool(token.spent or (token.attacked and unit.movement))
    return Piece(
        token.id,
        token.side,
        token.unit,
        names(state.tokens[token.aboard].squares if token.aboard else token.squares),
        " · ".join(notes),
        idle,
        box,
        token.damage,
        token.spent,
        token.aboard,
        len(state.passengers(token)) if unit.carries else 0,
    )


def _other_victims(state: State) -> Iterator[Offer]:
    """The attackers that could take the return fire in place of the one that did."""
    if (shot := state.shot) and shot.damage:
        tokens = before_return_fire(state).tokens
        for id in shot.exposed:
            if id != shot.before[0].id:
                label = _("Give the hit to {unit} #{id} on {squares}", **token_blanks(tokens[id]))
                yield offer_of(label, Hit(id))


def _shop(board: Map, state: State) -> Iterator[dict[str, Any]]:
    for unit in board.army(state.active):
        if waiting := state.reserves[state.active].count(unit.name):
            yield {"unit": unit.name, "note": _("{count} in reserve", count=waiting), "dear": False}
        elif unit.buyable:
            dear = unit.cost > state.funds[state.active]
            yield {"unit": unit.name, "note": str(unit.cost), "dear": dear}
