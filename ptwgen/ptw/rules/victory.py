"""Winning: sides that go out, and the map's own goals."""

from collections.abc import Callable, Mapping
from typing import Any

from ptwgen.core import victory as goals
from ptwgen.core.messages import _, join, ngettext
from ptwgen.core.ruling import Ruling, because, joined
from ptwgen.core.scenario import Goal
from ptwgen.core.sides import Side
from ptwgen.core.victory import Progress, announcement, claimants, task
from ptwgen.ptw.model import events as e
from ptwgen.ptw.model.apply import before_return_fire
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.model.state import State, Token


def out(board: Map, state: State) -> tuple[Side, ...]:
    """With two sides, a fallen base ends the game and no event says that its side went out."""
    health = board.house_rules.base_health
    return tuple(
        side
        for side in board.turn_order
        if side in state.out or (state.winner and state.base_damage[side] >= health)
    )


def drop_out(board: Map, state: State, side: Side, resigned: bool = False) -> Ruling[e.Event]:
    """Rule sides.out. With two sides the tokens stay, so that an edit can let them play on."""
    several = len(board.sides) > 2
    events: list[e.Event] = [e.WentOut(side)] if several or resigned else []
    said, reasons = list[str](), [because("", "sides.out" if events else "victory")]
    if several:
        events.append(e.Removed(tuple(it.id for it in state.tokens.values() if it.side == side)))
        events += [e.ControlChanged(name, None) for name, it in state.control.items() if it == side]
        events.append(e.ReservesSet(side, ()))
        said.append(_("{Side} is out, and its tokens leave the board.", side=board.named(side)))
    if (outcome := goals.last_team(board, (*state.out, side))) and not state.winner:
        events.append(e.Won(outcome.winner))
        said.append(announcement(board, outcome.winners))
    return Ruling(True, join(said), tuple(reasons), tuple(events))


def by_goal(board: Map, state: State, met: Callable[[Goal, Side], bool]) -> Ruling[e.Event] | None:
    """The win, if `met` says that some side has met one of its goals."""
    if not (claim := goals.goal_met(board, state.active, state.out, met)):
        return None
    team = board.team[claim[1]]
    why = goals.why_won(board, *claim)
    return Ruling(True, announcement(board, team), (why,), (e.Won(team[0]),))


def with_goals(board: Map, state: State, ruling: Ruling[e.Event]) -> Ruling[e.Event]:
    """The ruling on a move or an attack, with the win if it meets an escort or a destroy goal."""
    if not board.victory or any(isinstance(event, e.Won) for event in ruling.events):
        return ruling
    tokens = before_return_fire(state).tokens
    arrived = [
        (tokens[it.token], covered(board.unit[tokens[it.token].unit], it.path[-1]))
        for it in ruling.events
        if isinstance(it, e.Moved)
    ]
    destroyed = [(tokens[id], by) for it in ruling.events for id, by in _kills(state, tokens, it)]

    def met(goal: Goal, side: Side) -> bool:
        if goal.kind == "escort":
            ours = (at for token, at in arrived if (token.side, token.unit) == (side, goal.unit))
            return any(not set(squares).isdisjoint(goal.to) for squares in ours)
        # A goal that is open to all goes to the side that fired.
        return goal.kind == "destroy" and any(
            token.unit == goal.unit
            and not board.allied(side, token.side)
            and side in (goal.side, by)
            for token, by in destroyed
        )

    won = by_goal(board, state, met)
    return joined(ruling, won) if won else ruling


def _kills(state: State, tokens: Mapping[int, Token], event: Any) -> list[tuple[int, Side]]:
    """The tokens that an event destroys, each with the side that fired."""
    match event:
        case e.Attacked():
            return [(id, state.active) for id in event.destroyed]
        case e.FiredBack():
            return [(id, tokens[event.token].side) for id in event.destroyed]
        case e.HitPassed() if state.shot:
            return [(id, state.shot.by) for id in event.destroyed]
    return []


def is_vital(board: Map, token: Token) -> bool:
    """Whether losing this token would lose the game."""
    hunters = goals.claims_on(board, "destroy", token.unit) if board.victory else ()
    return any(not board.allied(side, token.side) for _goal, side in hunters)


def count_holds(board: Map, state: State) -> Ruling[e.Event]:
    """Rule goal.hold, in the active side's Funds phase."""
    side, events, reasons = state.active, [], []
    for index, goal in goals.hold_goals(board, side).items():
        before = held_for(state, side, index)
        holders = {state.control[name] for name in goal.locations}
        rounds = before + 1 if holders <= set(board.team[side]) else 0
        if rounds != before:
            events.append(e.Held(side, index, rounds))
            reasons.append(because(_rounds_so_far(board, goal, side, rounds), goal.rule))
    counted_up: Ruling[e.Event] = Ruling(True, "", tuple(reasons), tuple(events))
    done = [board.victory[it.goal] for it in events if it.rounds >= board.victory[it.goal].rounds]
    won = by_goal(board, state, lambda goal, claimant: claimant == side and goal in done)
    return joined(counted_up, won) if won else counted_up


def held_for(state: State, side: Side, goal: int) -> int:
    return state.held.get(side, {}).get(goal, 0)


def _rounds_so_far(board: Map, goal: Goal, side: Side, rounds: int) -> str:
    must = task(board, goal, side)
    return _("{Goal}: {done} of {rounds} so far.", goal=must, done=rounds, rounds=goal.rounds)


def progress(board: Map, state: State) -> list[Progress]:
    return [
        _progress(board, state, index, side)
        for index, goal in enumerate(board.victory)
        for side in claimants(board, goal)
        if side not in state.out
    ]


def _progress(board: Map, state: State, index: int, side: Side) -> Progress:
    goal = board.victory[index]
    if goal.kind in ("hold", "survive"):
        # A win by surviving leaves the game in the round that has just ended.
        ended = state.round - (state.winner not in board.team[side] or state.round < goal.rounds)
        done = held_for(state, side, index) if goal.kind == "hold" else min(ended, goal.rounds)
        return Progress(goal, side, _rounds_so_far(board, goal, side, done), done, goal.rounds)
    owners = (side,) if goal.kind == "escort" else board.enemies[side]
    tokens = [it for it in state.tokens.values() if it.unit == goal.unit and it.side in owners]
    if not tokens:
        now = _("none is on the board")
    elif goal.kind == "escort":
        places = (state.tokens[it.aboard].squares if it.aboard else it.squares for it in tokens)
        away = min(distance(squares, [to]) for squares in places for to in goal.to)
        now = ngettext("{count} square to go", "{count} squares to go", away)
    else:
        now = _("{number} on the board", number=len(tokens))
    text = _("{Goal}: {progress}.", goal=task(board, goal, side), progress=now)
    return Progress(goal, side, text)
