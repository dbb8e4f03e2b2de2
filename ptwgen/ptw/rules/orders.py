"""Several purchases as one command: all of them, or none."""

from msgspec.structs import replace

from ptwgen.core.messages import _, join, named
from ptwgen.core.ruling import Reason, Ruling, because, if_allowed
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.commands import Buy
from ptwgen.ptw.model.events import Event
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules.mobilize import bill, buy, places


def buy_all(board: Map, state: State, command: Buy) -> Ruling[Event]:
    """Each order fills its own square first. Those left over take the nearest that have room."""
    orders, side = (replace(command, more=()), *command.more), state.active
    paid = if_allowed(bill([(it.count, board.unit[it.unit]) for it in orders], state.funds[side]))
    events: list[Event] = []
    placed: dict[tuple[str, Square], int] = {}
    reasons: list[Reason] = [*paid.reasons]
    left = [it.count for it in orders]
    for spilling in (False, True):
        for at, order in enumerate(orders):
            while left[at]:
                free, square = places(board, state, side, board.unit[order.unit]), order.square
                if spilling:
                    square = min(free, key=lambda it: _gap(it, order.square), default=square)
                    text = _("{square} is full, so the rest go beside it.", square=order.square)
                    reasons.append(because(text, "size"))
                elif square not in free and left[at] < order.count:
                    break
                one = if_allowed(buy(board, state, Buy(order.unit, square)))
                state, left[at] = after(board, state, one.events), left[at] - 1
                events += one.events
                reasons += one.reasons[len(paid.reasons) :]
                placed[order.unit, square] = placed.get((order.unit, square), 0) + 1
    verdict = _(
        "{Side} buys {tokens}, and has {left} left.",
        side=board.named(side),
        tokens=join((join([n, named(unit), square]) for (unit, square), n in placed.items()), ", "),
        left=paid.facts["left"],
    )
    return Ruling(True, verdict, tuple(dict.fromkeys(reasons)), tuple(events), paid.facts)


def _gap(one: Square, other: Square) -> tuple[int, int]:
    return distance([one], [other]), abs(one.row - other.row) + abs(one.col - other.col)
