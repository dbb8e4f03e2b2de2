"""A tracked skirmish: judge a command, then apply the events of the ruling."""

from msgspec.structs import replace

from ptwgen.dice import Dice
from ptwgen.pocket import assault, turns
from ptwgen.pocket.actions import judge
from ptwgen.pocket.commands import (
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
from ptwgen.pocket.draft import Draft
from ptwgen.pocket.edits import edit
from ptwgen.pocket.events import Event, apply
from ptwgen.pocket.map import Map
from ptwgen.pocket.parsing import expect, parse
from ptwgen.pocket.position import Position
from ptwgen.pocket.preview import preview, preview_reroll, preview_roll
from ptwgen.pocket.report import prompt, status
from ptwgen.pocket.setup import start
from ptwgen.pocket.state import State
from ptwgen.pocket.usage import COMMANDS, completions
from ptwgen.ruling import Ruling

__all__ = [
    "COMMANDS",
    "Command",
    "Event",
    "State",
    "apply",
    "ask",
    "blank",
    "completions",
    "decide",
    "parse",
    "prompt",
    "start",
    "status",
]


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
            turns.move(draft, command)
        case Deploy():
            turns.deploy(draft, command)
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
            (assault.keep if draft.position.state.assault else turns.give_up)(draft)
        case Edit():
            edit(draft, command)
