"""Whose turn comes next and who has won, for any number of sides in either game."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import Struct

from ptwgen.core.board import Board
from ptwgen.core.cells import Cell, name_ranges
from ptwgen.core.messages import N_, _, listed, named, ngettext, sentence
from ptwgen.core.ruling import Reason, Ruling, because, joined
from ptwgen.core.scenario import Goal, GoalKind
from ptwgen.core.sides import Side


class Outcome(Struct, frozen=True):
    winners: tuple[Side, ...]  # One team, in turn order. Empty for a draw.

    @property
    def winner(self) -> Side | None:
        return self.winners[0] if self.winners else None


class Progress(Struct, frozen=True):
    """How near one side is to one of the map's goals."""

    goal: Goal
    side: Side
    text: str  # A whole sentence.
    done: int = 0
    needed: int = 0  # 0 for a goal that is not counted in rounds.


def next_side(board: Board, side: Side, out: Collection[Side]) -> tuple[Side, bool]:
    """Who plays after this side, and whether that begins a new round (rules sides, sides.out)."""
    order = board.turn_order
    seat = order.index(side)
    for step in range(1, len(order) + 1):
        if (it := order[(seat + step) % len(order)]) not in out:
            return it, seat + step >= len(order)
    return side, True


def last_team(board: Board, out: Collection[Side]) -> Outcome | None:
    """The outcome, if the sides still in are all allies (rule sides.out)."""
    teams = {board.team[side] for side in board.turn_order if side not in out}
    return Outcome(next(iter(teams), ())) if len(teams) <= 1 else None


def goal_met(
    board: Board, acting: Side, out: Collection[Side], met: Callable[[Goal, Side], bool]
) -> tuple[Goal, Side] | None:
    """Which goal ends the game, and who meets it: the acting side first, then the order listed."""
    made = [claim for claim in claims(board, out) if met(*claim)]
    return min(made, key=lambda claim: claim[1] != acting, default=None)


def claims(board: Board, out: Collection[Side] = ()) -> list[tuple[Goal, Side]]:
    """Each goal, with each side that may still win by it."""
    pairs = ((goal, side) for goal in board.victory for side in claimants(board, goal))
    return [(goal, side) for goal, side in pairs if side not in out]


def claimants(board: Board, goal: Goal) -> tuple[Side, ...]:
    return (goal.side,) if goal.side else board.turn_order


def hold_goals(board: Board, side: Side) -> dict[int, Goal]:
    """By their places among the map's goals."""
    return {
        index: goal
        for index, goal in enumerate(board.victory)
        if goal.kind == "hold" and side in claimants(board, goal)
    }


def noting_escort(
    board: Board, ruling: Ruling[Any], side: Side | None, unit: str, cells: Collection[Cell]
) -> Ruling[Any]:
    """A ruling on a move that is only asked about, saying so if arriving would meet a goal."""
    for goal, claimant in claims_on(board, "escort", unit):
        if ruling.allowed and side in (None, claimant) and not set(cells).isdisjoint(goal.to):
            text = _(
                "If {unit} gets there, {side} wins by its goal.",
                unit=named(unit),
                side=board.named(claimant),
            )
            return _noting(ruling, goal, text)
    return ruling


def noting_destroy(
    board: Board, ruling: Ruling[Any], owner: Side | None, unit: str, fallen: bool = False
) -> Ruling[Any]:
    """The same for a fight in which this unit may fall, or has. `owner` is None if unknown."""
    for goal, claimant in claims_on(board, "destroy", unit):
        if ruling.allowed and not (owner and board.allied(claimant, owner)):
            names = {"unit": named(unit), "side": board.named(claimant)}
            if not goal.side:
                text = _("Whoever destroys an enemy {unit} wins by a goal.", **names)
            elif not owner:
                text = _("{side} wins by its goal when an enemy {unit} falls.", **names)
            elif fallen:
                text = _("{unit} has fallen, so {side} wins by its goal.", **names)
            else:
                text = _("If {unit} falls, {side} wins by its goal.", **names)
            return _noting(ruling, goal, text)
    return ruling


def claims_on(board: Board, kind: GoalKind, unit: str) -> list[tuple[Goal, Side]]:
    return [(goal, side) for goal, side in claims(board) if (goal.kind, goal.unit) == (kind, unit)]


def _noting(ruling: Ruling[Any], goal: Goal, text: str) -> Ruling[Any]:
    return joined(ruling, Ruling(True, text, (because("", goal.rule),)))


# By a goal's kind. That of holding has a plural, so it is said where it is used.
_TASKS = {
    "survive": N_("{Side} must still be in the game when round {round} ends"),
    "escort": N_("{Side} must escort {unit} onto {squares}"),
    "destroy": N_("{Side} must destroy one enemy {unit}"),
}
_WAYS_TO_WIN = {
    "survive": N_("{side} can win by still being in the game when round {round} ends."),
    "escort": N_("{side} can win by escorting {unit} onto {squares}."),
    "destroy": N_("{side} can win by destroying one enemy {unit}."),
}


def _particulars(goal: Goal) -> dict[str, object]:
    """The blanks of a sentence about this goal."""
    match goal.kind:
        case "hold":
            return {"locations": listed(map(named, goal.locations))}
        case "survive":
            return {"round": goal.rounds}
        case "escort":
            return {"unit": named(goal.unit), "squares": listed(name_ranges(goal.to), "or")}
        case "destroy":
            return {"unit": named(goal.unit)}


def task(board: Board, goal: Goal, side: Side) -> str:
    """What a side must do, as a clause that its progress can follow."""
    blanks = {"side": board.named(side), **_particulars(goal)}
    if goal.kind != "hold":
        return _(_TASKS[goal.kind], **blanks)
    return ngettext(
        "{Side} must hold {locations} for {count} round running",
        "{Side} must hold {locations} for {count} rounds running",
        goal.rounds,
        **blanks,
    )


def describe(board: Board, goal: Goal) -> str:
    """The goal as a sentence."""
    blanks = {"side": board.named(goal.side) if goal.side else _("any side"), **_particulars(goal)}
    if goal.kind != "hold":
        return sentence(_(_WAYS_TO_WIN[goal.kind], **blanks))
    text = ngettext(
        "{side} can win by holding {locations} for {count} round running.",
        "{side} can win by holding {locations} for {count} rounds running.",
        goal.rounds,
        **blanks,
    )
    return sentence(text)


def why_won(board: Board, goal: Goal, side: Side) -> Reason:
    return because(
        _("{Side} has met its goal. {Goal}.", side=board.named(side), goal=task(board, goal, side)),
        goal.rule,
    )


def names_of(board: Board, sides: Collection[Side]) -> str:
    return listed(map(board.named, sides))


def has_won(board: Board, winners: Collection[Side]) -> str:
    return ngettext(
        "{sides} has won", "{sides} have won", len(winners), sides=names_of(board, winners)
    )


def announcement(board: Board, winners: Collection[Side]) -> str:
    """The sentence that ends a verdict when a team has just won."""
    return ngettext("{Sides} wins!", "{Sides} win!", len(winners), sides=names_of(board, winners))
