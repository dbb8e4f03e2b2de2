"""A tracked skirmish: judge a command, then apply the events of the ruling."""

from collections.abc import Iterator

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.game import Types
from ptwgen.core.ruling import Ruling
from ptwgen.core.sides import Side
from ptwgen.core.victory import Outcome, Progress
from ptwgen.pocket.language.parsing import expect
from ptwgen.pocket.model.commands import (
    Aim,
    Charge,
    Command,
    Deploy,
    Edit,
    Move,
    Order,
    Pass,
    Reroll,
    Throw,
    TurnAction,
)
from ptwgen.pocket.model.events import Event, apply
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.pocket.rules import assault, turn
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.edits import edit
from ptwgen.pocket.rules.legal import awaited, judge
from ptwgen.pocket.rules.preview import preview, preview_reroll, preview_roll
from ptwgen.pocket.rules.setup import start

__all__ = ["apply", "blank", "start"]

TYPES = Types(State, Command, Event)


def blank(board: Map) -> State:
    return State()


def decide(board: Map, state: State, command: Command, dice: Dice) -> Ruling[Event]:
    """The ruling and its events. A no is raised as a Refusal."""
    draft = Draft(Position(board, state), dice)
    _check_step(draft.position, command)
    if isinstance(command, TurnAction):
        draft.reasons += judge(draft.position, command)
    if isinstance(command, TurnAction | Reroll):
        dice.use(command.rolls)
    _carry_out(draft, command)
    return draft.ruling()


def ask(board: Map, state: State, command: Command) -> Ruling[Event]:
    """The ruling and the odds, with nothing done or rolled."""
    position = Position(board, state)
    _check_step(position, command)
    fight = state.assault.fight if state.assault else None
    if isinstance(command, TurnAction):
        return preview(position, command, judge(position, command))
    if fight and isinstance(command, Reroll):
        return preview_reroll(position, fight, command)
    if fight and command == Throw():
        return preview_roll(position, fight)
    ruling = decide(board, state, command, Dice(real=()))  # What is left rolls nothing.
    return replace(ruling, verdict=f"Allowed, and then: {ruling.verdict}", events=())


def _check_step(position: Position, command: Command) -> None:
    if isinstance(command, Pass):
        expect(position, "reroll" if position.state.assault else "action")
    elif not isinstance(command, Edit):
        steps: dict[type, str] = {Order: "order", Throw: "dice", Reroll: "reroll"}
        expect(position, steps.get(type(command), "action"))


def _carry_out(draft: Draft, command: Command) -> None:
    match command:
        case Move():
            turn.move(draft, command)
        case Deploy():
            turn.deploy(draft, command)
        case Charge():
            assault.charge(draft, command)
        case Aim():
            assault.aim(draft, command)
        case Order():
            assault.order(draft, command)
        case Throw():
            assault.throw(draft, command)
        case Reroll():
            assault.reroll(draft, command)
        case Pass():
            (assault.keep if draft.position.state.assault else turn.give_up)(draft)
        case Edit():
            edit(draft, command)


def to_act(state: State) -> Side | None:
    return waiting.side if (waiting := awaited(state)) else None


def step(state: State) -> str:
    waiting = awaited(state)
    return f"{state.turn}/{waiting.side}/{waiting.step}" if waiting else "over"


def outcome(board: Map, state: State) -> Outcome | None:
    return Outcome(board.team[state.winner] if state.winner else ()) if state.over else None


def out(board: Map, state: State) -> tuple[Side, ...]:
    raise NotImplementedError


def progress(board: Map, state: State) -> list[Progress]:
    raise NotImplementedError


def legal(board: Map, state: State) -> Iterator[Command]:
    raise NotImplementedError
