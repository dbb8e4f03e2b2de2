"""A tracked PTW game: read a command, judge it, and apply what it caused."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.game import Types
from ptwgen.core.ruling import Refusal, Ruling, because, if_allowed
from ptwgen.core.sides import Side
from ptwgen.core.victory import Outcome, Progress
from ptwgen.ptw.model.apply import after, apply
from ptwgen.ptw.model.commands import (
    Attack,
    Buy,
    Command,
    Deploy,
    Edit,
    End,
    Hit,
    Load,
    Move,
    Next,
    Unload,
)
from ptwgen.ptw.model.events import Event
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import PHASES, Phase, State, blank
from ptwgen.ptw.rules import attack, carry, edits, mobilize, movement, turn
from ptwgen.ptw.rules.turn import start

__all__ = ["apply", "blank", "start"]

TYPES = Types(State, Command, Event)

_MOVING: tuple[Phase, ...] = ("move", "second-move")
_WHEN: dict[str, tuple[Phase, ...]] = {
    "buy": ("mobilize",),
    "deploy": ("mobilize",),
    "move": _MOVING,
    "load": _MOVING,
    "unload": _MOVING,
    "attack": ("attack",),
    "hit": PHASES,
    "next": PHASES,
    "end": PHASES,
}


def check_verb(state: State, verb: str) -> None:
    if verb in _WHEN:
        turn.check_phase(state, verb, _WHEN[verb])


def _verb(command: Command) -> str:
    return type(command).__name__.lower()


def decide(board: Map, state: State, command: Command, dice: Dice) -> Ruling[Event]:
    """The ruling, with the events that carry it out. A no is raised as a Refusal."""
    check_verb(state, _verb(command))
    if isinstance(command, Move | Attack):
        dice.use(command.rolls)
    return if_allowed(_rule_on(board, state, command, dice))


def carry_out(
    board: Map, state: State, command: Command, dice: Dice
) -> tuple[State, tuple[Event, ...]]:
    events = decide(board, state, command, dice).events
    return after(board, state, events), events


def ask(board: Map, state: State, command: Command) -> Ruling[Event]:
    """The ruling and the odds, with nothing rolled and no events."""
    try:
        check_verb(state, _verb(command))
    except Refusal as refusal:
        # A player who asks ahead of the phase is planning, and wants to know the rest as well.
        if not state.winner and isinstance(command, Move | Attack):
            with suppress(Refusal):
                then = _rule_on(board, state, command, None)
                reasons = (*refusal.ruling.reasons, because(f"In that phase: {then.verdict}"))
                refusal.ruling = replace(refusal.ruling, reasons=reasons, facts=then.facts)
        raise
    ruling = if_allowed(_rule_on(board, state, command, None))
    lead = "Allowed." if isinstance(command, Attack) else "Allowed. If you do it:"
    return replace(ruling, verdict=f"{lead} {ruling.verdict}", events=())


def _rule_on(board: Map, state: State, command: Command, dice: Dice | None) -> Ruling[Event]:
    match command:
        case Move():
            return movement.move(board, state, command, dice)
        case Attack() if dice:
            return attack.attack(board, state, command, dice)
        case Attack():
            return attack.ask(board, state, command)
        case Buy():
            return mobilize.buy(board, state, command)
        case Deploy():
            return mobilize.deploy(board, state, command)
        case Load():
            return carry.load(board, state, command)
        case Unload():
            return carry.unload(board, state, command)
        case Hit():
            return attack.pass_hit(board, state, command)
        case Next():
            return turn.next_phase(board, state)
        case End():
            return turn.end_turn(board, state)
        case Edit():
            return edits.edit(board, state, command)


def to_act(state: State) -> Side | None:
    return None if state.winner else state.active


def step(state: State) -> str:
    return f"{state.turn}/{state.active}/{state.phase}"


def outcome(board: Map, state: State) -> Outcome | None:
    return Outcome(board.team[state.winner]) if state.winner else None


def out(board: Map, state: State) -> tuple[Side, ...]:
    raise NotImplementedError


def progress(board: Map, state: State) -> list[Progress]:
    raise NotImplementedError


def legal(board: Map, state: State) -> Iterator[Command]:
    raise NotImplementedError
