"""A tracked skirmish: see `ptwgen.game.Referee`."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.messages import _
from ptwgen.core.ruling import Reason, Refusal, Ruling, because
from ptwgen.core.sides import Side
from ptwgen.core.victory import Outcome
from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.commands import Command
from ptwgen.pocket.model.events import Event, apply
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.pocket.rules import assault, fights, turn
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.edits import edit
from ptwgen.pocket.rules.features import judge_withdrawal
from ptwgen.pocket.rules.goals import progress
from ptwgen.pocket.rules.legal import legal as legal_commands
from ptwgen.pocket.rules.movement import judge_deploy
from ptwgen.pocket.rules.preview import preview, preview_reroll, preview_roll
from ptwgen.pocket.rules.reach import judge_aim, judge_charge
from ptwgen.pocket.rules.routes import judge_route
from ptwgen.pocket.rules.steps import Step, awaited, expect
from ptwgen.pocket.rules.turn import start

_STEPS: dict[type, Step] = {
    do.Order: "order",
    do.Throw: "dice",
    do.Spend: "bonus",
    do.Reroll: "reroll",
}


_ACTIONS: dict[type, Callable[[Draft, Any], None]] = {
    do.Move: turn.move,
    do.Deploy: turn.deploy,
    do.Withdraw: turn.withdraw,
    do.Charge: assault.charge,
    do.Aim: assault.aim,
    do.Order: assault.order,
    do.Pass: turn.give_up,
    do.Resign: turn.resign,
}
_IN_A_FIGHT: dict[type, Callable[[Draft, Any], bool]] = {
    do.Throw: fights.throw,
    do.Spend: fights.spend,
    do.Reroll: fights.reroll,
    do.Pass: fights.keep,
}


def blank(board: Map) -> State:
    return State(active=board.turn_order[0])


def to_act(state: State) -> Side | None:
    return waiting.side if (waiting := awaited(state)) else None


def step(state: State) -> str:
    if not (waiting := awaited(state)):
        return "over"
    parts: list[object] = [state.turn, *waiting]
    if state.assault:
        parts.append(len(state.assault.targets))
    if state.fight:
        parts += [state.fight.attacker.rerolls, state.fight.defender.rerolls]
        parts += (
            it.amount for it in (*state.fight.attacker.bonuses, *state.fight.defender.bonuses)
        )
    return "/".join(map(str, parts))


def outcome(board: Map, state: State) -> Outcome | None:
    return Outcome(board.team[state.winner] if state.winner else ()) if state.over else None


def out(board: Map, state: State) -> tuple[Side, ...]:
    left = board.turn_order
    if state.ended_by == "last-team":
        left = board.team[state.winner] if state.winner else ()
    return tuple(side for side in board.turn_order if side in state.out or side not in left)


def legal(board: Map, state: State) -> Iterator[Command]:
    return legal_commands(Position(board, state))


def decide(board: Map, state: State, command: Command, dice: Dice) -> Ruling[Event]:
    draft = Draft(Position(board, state), dice)
    play(draft, command)
    return draft.ruling()


def events_of(board: Map, state: State, command: Command, dice: Dice) -> tuple[Event, ...]:
    return decide(board, state, command, dice).events


def play(draft: Draft, command: Command) -> None:
    """Judge the command, and add what follows from it to the draft."""
    _check_step(draft.position, command)
    if isinstance(command, do.TurnAction | do.Withdraw):
        draft.reasons += _judge(draft.position, command)
    if isinstance(command, do.TurnAction | do.Reroll):
        draft.dice.use(command.rolls)
    _carry_out(draft, command)


def ask(board: Map, state: State, command: Command) -> Ruling[Event]:
    position = Position(board, state)
    _check_step(position, command)
    if isinstance(command, do.TurnAction):
        return preview(position, command, _judge(position, command))
    if state.fight and isinstance(command, do.Reroll):
        return preview_reroll(position, state.fight, command)
    if state.fight and command == do.Throw():
        return preview_roll(position, state.fight)
    ruling = decide(board, state, command, Dice(real=()))  # What is left rolls nothing.
    return replace(
        ruling, verdict=_("Allowed, and then: {verdict}", verdict=ruling.verdict), events=()
    )


def _check_step(position: Position, command: Command) -> None:
    state = position.state
    if isinstance(command, do.Edit):
        return
    if isinstance(command, do.Pass) and state.assault:
        expect(position, "bonus" if state.fight and state.fight.spending else "reroll")
    # Not while a defender is choosing, who would be resigning for the attacker.
    elif not (isinstance(command, do.Resign) and to_act(state) == state.active):
        expect(position, _STEPS.get(type(command), "action"))


def _judge(position: Position, action: do.TurnAction | do.Withdraw) -> list[Reason]:
    """The working for a legal action of the side whose turn it is; a Refusal for any other."""
    token = position.get(action.token)
    if token.side != position.state.active:
        side = position.board.named(position.state.active)
        why = _("{Token} does not belong to {side}.", token=position.located(token), side=side)
        no = _("It is the turn of {side}.", side=side)
        raise Refusal(no, because(why, "hex.turn"), kind="not-now")
    if isinstance(action, do.Deploy) != (token.place == "reserves") or token.place == "lost":
        why = _("Reserves are deployed; units in play move and assault.")
        no = _("{Token} cannot do that.", token=position.located(token))
        raise Refusal(no, because(why, "hex.turn"))
    match action:
        case do.Withdraw():
            return judge_withdrawal(position, token)
        case do.Move():
            return judge_route(position, token, action.to)
        case do.Deploy():
            return judge_deploy(position, token, action.to)
        case do.Charge():
            return judge_charge(position, token, action.to)
    return judge_aim(position, token, position.get(action.target))


def _carry_out(draft: Draft, command: Command) -> None:
    if draft.state.assault and type(command) in _IN_A_FIGHT:
        dice_stand = _IN_A_FIGHT[type(command)](draft, command)
        if dice_stand:
            assault.settle(draft)
    else:
        _ACTIONS.get(type(command), edit)(draft, command)
