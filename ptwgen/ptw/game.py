"""A tracked PTW game: read a command, judge it, and apply what it caused."""

from contextlib import suppress

from msgspec.structs import replace

from ptwgen.dice import Dice
from ptwgen.ptw import attack, carry, edits, mobilize, movement, parsing, turn
from ptwgen.ptw.apply import after, apply
from ptwgen.ptw.commands import (
    COMMANDS,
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
from ptwgen.ptw.completion import completions
from ptwgen.ptw.events import Event
from ptwgen.ptw.map import Map
from ptwgen.ptw.phrases import with_whole_names
from ptwgen.ptw.state import PHASES, Phase, State, blank
from ptwgen.ptw.status import prompt, status
from ptwgen.ptw.turn import start
from ptwgen.ruling import Refusal, Ruling, because, if_allowed
from ptwgen.words import split

__all__ = [
    "COMMANDS",
    "Command",
    "Event",
    "State",
    "apply",
    "ask",
    "blank",
    "carry_out",
    "completions",
    "decide",
    "parse",
    "prompt",
    "start",
    "status",
]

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


def parse(board: Map, state: State, line: str) -> Command:
    words = split(line)
    words[1:] = with_whole_names(board, words[1:])
    try:
        return parsing.read(board, state, words)
    except Refusal:
        # There is no use asking which token was meant if it could not act now anyway.
        _check_phase(state, words[0].casefold())
        raise


def _check_phase(state: State, verb: str) -> None:
    if verb in _WHEN:
        turn.check_phase(state, verb, _WHEN[verb])


def _verb(command: Command) -> str:
    return type(command).__name__.lower()


def decide(board: Map, state: State, command: Command, dice: Dice) -> Ruling[Event]:
    """The ruling, with the events that carry it out. A no is raised as a Refusal."""
    _check_phase(state, _verb(command))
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
        _check_phase(state, _verb(command))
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
