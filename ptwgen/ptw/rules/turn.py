"""The order of play: starting the game, the phases, and passing the turn."""

from ptwgen.core.ruling import Refusal, Ruling, because
from ptwgen.core.sides import SIDES, Side, enemy
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.events import (
    Collected,
    ControlChanged,
    Event,
    FundsSet,
    PhaseBegan,
    Placed,
    TurnBegan,
)
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import PHASES, Phase, State, Token, blank
from ptwgen.ptw.rules import funds

PHASE_NAMES: dict[Phase, str] = {
    "mobilize": "Mobilize",
    "move": "Move",
    "attack": "Attack",
    "second-move": "Second Move",
}


def set_up(board: Map) -> list[Event]:
    """What the map gives each side before the first turn."""
    events: list[Event] = [FundsSet(side, board.camp(side).starting_funds) for side in SIDES]
    events += [ControlChanged(it.name, it.owner) for it in board.locations if it.owner]
    events += [
        Placed(id, it.side, it.unit, it.square, "setup") for id, it in enumerate(board.setup, 1)
    ]
    return events


def start(board: Map) -> tuple[Event, ...]:
    """From a blank game to red's first Mobilize phase."""
    events = set_up(board)
    return (*events, *_begin_turn(board, after(board, blank(board), events), "red", 1).events)


def next_phase(board: Map, state: State) -> Ruling[Event]:
    if state.phase == PHASES[-1]:
        return end_turn(board, state)
    phase = PHASES[PHASES.index(state.phase) + 1]
    verdict = f"{state.active.title()}'s {PHASE_NAMES[phase]} phase."
    rule = "second-move" if phase == "second-move" else "turn"
    return Ruling(True, verdict, (because("", rule),), (PhaseBegan(phase),))


def end_turn(board: Map, state: State) -> Ruling[Event]:
    side = enemy(state.active)
    return _begin_turn(board, state, side, state.round + (side == "red"))


def _begin_turn(board: Map, state: State, side: Side, round: int) -> Ruling[Event]:
    events: list[Event] = [TurnBegan(side, round)]
    reasons = [because("", "turn", *["turn.start"] * (round == 1))]
    if any(token.damage for token in state.tokens.values()):
        reasons.append(because("Every token is back to full health.", "damage.reset"))
    counts, control = funds.head_count(board, state), state.control.copy()
    for location in board.locations:
        name, held = location.name, state.control[location.name]
        control[name] = funds.holder(board, counts[name], held)
        if control[name] != held:
            events.append(ControlChanged(name, control[name]))
        if control[name] != held or (held and counts[name][0] == counts[name][1] > 0):
            reasons.append(funds.why_held(board, location, counts[name], held))
    income = funds.income(board, control, side)
    events.append(Collected(side, income))
    reasons.append(funds.why_paid(board, control, side))
    verdict = (
        f"Round {round}, {side}'s turn. {side.title()} collects {income} "
        f"and has {state.funds[side] + income} to spend."
    )
    return Ruling(True, verdict, tuple(reasons), tuple(events))


def check_phase(state: State, doing: str, phases: tuple[Phase, ...]) -> None:
    """Refuse what belongs to other phases, and say how to get to one."""
    if state.winner:
        raise Refusal(
            f"The game is over: {state.winner} has won.",
            because("To play on, use 'undo' or 'edit base'.", "victory"),
        )
    if state.phase in phases:
        return
    now = PHASES.index(state.phase)
    wanted = next((phase for phase in phases if PHASES.index(phase) > now), phases[0])
    ahead, name = PHASES.index(wanted) - now, PHASE_NAMES[wanted]
    if ahead > 0:
        times = {1: "", 2: " twice"}.get(ahead, f" {ahead} times")
        how = f"Type 'next'{times} to reach the {name} phase."
    else:
        how = (
            f"This turn's {name} phase is over. Type 'end' to pass the turn, "
            f"or go back with 'undo' or 'edit phase {wanted}'."
        )
    raise Refusal(
        f"You cannot {doing} in the {PHASE_NAMES[state.phase]} phase.", because(how, "turn")
    )


def existing(state: State, id: int) -> Token:
    if id not in state.tokens:
        gone = "is no longer in play" if 0 < id <= state.last_id else "does not exist"
        raise Refusal(f"Token #{id} {gone}. 'status' lists the tokens.")
    return state.tokens[id]


def own(state: State, id: int) -> Token:
    """A token of the side whose turn it is."""
    token = existing(state, id)
    if token.side != state.active:
        whose = f"{token} is {token.side}'s, and it is {state.active}'s turn."
        raise Refusal(whose, because("", "turn"))
    return token


def on_board(token: Token) -> Token:
    if token.aboard:
        how = because("It must be unloaded first.", "carry.aboard")
        raise Refusal(f"{token} is aboard #{token.aboard}.", how)
    return token
