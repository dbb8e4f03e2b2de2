"""The tokens that a map itself puts on the board: at the start, and as reinforcements."""

from collections import Counter
from collections.abc import Iterator

from ptwgen.core.messages import N_, _, count_of, in_english, listed
from ptwgen.core.ruling import Ruling, because
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.events import ControlChanged, Event, FundsSet, Placed, ReservesSet
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State, blank
from ptwgen.ptw.rules.ground import bad_ground
from ptwgen.ptw.rules.room import in_tunnel, newcomer, obstacle

_ARRIVED = N_("{units} on {square}")
_NO_ROOM = N_("{units} to reserves, as there is no room on {square}")


def set_up(board: Map) -> list[Event]:
    """What the map gives each side before the first turn."""
    events: list[Event] = [FundsSet(camp.id, camp.starting_funds) for camp in board.sides]
    events += [ControlChanged(it.name, it.owner) for it in board.locations if it.owner]
    events += [
        Placed(id, it.side, it.unit, it.square, "setup") for id, it in enumerate(board.setup, 1)
    ]
    return events


def reinforce(board: Map, state: State) -> Ruling[Event]:
    """Rule reinforce, as the active side's turn begins."""
    side, events, arrivals = state.active, list[Event](), Counter[tuple[str, object, bool]]()
    for it in board.reinforcements:
        if (it.side, it.round) != (side, state.round):
            continue
        unit = board.unit[it.unit]
        token = newcomer(side, unit)
        if obstacle(board, state, token, it.square) or in_tunnel(board, state, unit, it.square):
            events.append(ReservesSet(side, (*state.reserves[side], it.unit)))
            arrivals[it.unit, it.square, False] += 1
        else:
            events.append(Placed(state.last_id + 1, side, it.unit, it.square, "reinforcement"))
            arrivals[it.unit, it.square, True] += 1
        state = apply(board, state, events[-1])
    if not events:
        return Ruling(True, "")
    came = listed(
        _(_ARRIVED if fits else _NO_ROOM, units=count_of(count, name), square=square)
        for (name, square, fits), count in arrivals.items()
    )
    verdict = _("{Side} gets reinforcements: {arrivals}.", side=board.named(side), arrivals=came)
    return Ruling(True, verdict, (because("", "reinforce"),), tuple(events))


def check_fit(board: Map) -> Iterator[tuple[int, str]]:
    """The index and cause of each impossible placement, among the setup then the reinforcements."""
    state = blank(board)
    for index, it in enumerate((*board.setup, *board.reinforcements)):
        unit, name = board.unit[it.unit], board.name_of(it.side)
        if it.round:
            if reason := bad_ground(board, unit, it.square):
                why = in_english(reason.text)[:-1]
                yield index, f"{name} {it.unit} cannot arrive on {it.square}: {why}"
        elif reason := obstacle(board, state, newcomer(it.side, unit), it.square):
            why = in_english(reason.text)[:-1]
            yield index, f"{name} {it.unit} cannot start on {it.square}: {why}"
        else:
            state = apply(board, state, Placed(index + 1, it.side, it.unit, it.square, "setup"))
