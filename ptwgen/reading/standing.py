"""The part of `status` that both games have."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec.structs import asdict

from ptwgen.core.board import Board
from ptwgen.core.messages import _
from ptwgen.core.ruling import Reason, because
from ptwgen.core.sides import Side
from ptwgen.core.victory import Progress, names_of


def side_lines(
    board: Board, state: Any, force: Callable[[Side, str], Iterable[str]]
) -> Iterator[Reason]:
    """`force` gives the lines for a side that is still in, under its title."""
    for side in board.turn_order:
        title = name = board.named(side)
        if allies := names_of(board, [ally for ally in board.team[side] if ally != side]):
            title = _("{side}, allied with {allies}", side=name, allies=allies)
        lines = [_("{Side} is out.", side=name)] if side in state.out else force(side, title)
        yield from map(because, lines)


def standing(
    board: Board, state: Any, out: Iterable[Side], goals: Iterable[Progress]
) -> dict[str, Any]:
    return {
        "active": state.active,
        "winner": state.winner,
        "winners": list(board.team[state.winner]) if state.winner else [],
        "out": list(out),
        "progress": [asdict(progress) | {"goal": progress.goal.kind} for progress in goals],
        "round": state.round,
    }
