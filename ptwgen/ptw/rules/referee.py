"""The PTW referee: it judges a command, and gives the events that carry it out."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.messages import _, join
from ptwgen.core.ruling import Refusal, Ruling, because, if_allowed
from ptwgen.core.sides import Side
from ptwgen.core.victory import Outcome, noting_destroy
from ptwgen.ptw.model import commands as c
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.commands import Attack, Command, Move, words_for
from ptwgen.ptw.model.events import Event
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import PHASES, Phase, State, blank
from ptwgen.ptw.rules import attack, carry, edits, mobilize, movement, orders, turn
from ptwgen.ptw.rules.legal import legal
from ptwgen.ptw.rules.turn import start
from ptwgen.ptw.rules.victory import out, progress, with_goals

_MOVING: tuple[Phase, ...] = ("move", "second-move")
_WHEN: dict[str, tuple[Phase, ...]] = {
    "buy": ("mobilize",),
    "deploy": ("mobilize",),
    "move": _MOVING,
    "load": _MOVING,
    "unload": _MOVING,
    "attack": ("attack",),
    **dict.fromkeys(("hit", "next", "end", "resign"), PHASES),
}


_TURN_RULES = {c.Next: turn.next_phase, c.End: turn.end_turn, c.Resign: turn.resign}
_RULES: dict[type, Callable[[Map, State, Any], Ruling[Event]]] = {
    Attack: attack.ask,
    c.Buy: mobilize.buy,
    c.Deploy: mobilize.deploy,
    c.Load: carry.load,
    c.Unload: carry.unload,
    c.Hit: attack.pass_hit,
}


def check_verb(board: Map, state: State, verb: str) -> None:
    """Refuse a command, known by its first word, that cannot be given now."""
    if verb in _WHEN:
        turn.check_phase(board, state, verb, _WHEN[verb])


def decide(board: Map, state: State, command: Command, dice: Dice) -> Ruling[Event]:
    """The ruling, with the events that carry it out. A no is raised as a Refusal."""
    check_verb(board, state, words_for(command)[0])
    if isinstance(command, Move | Attack):
        dice.use(command.rolls)
    return with_goals(board, state, if_allowed(_rule_on(board, state, command, dice)))


def events_of(board: Map, state: State, command: Command, dice: Dice) -> tuple[Event, ...]:
    """Most of a playtest's commands are plain moves and attacks, and need no wording."""
    events = None
    if type(command) is Move and state.phase in _MOVING and not state.winner:
        events = movement.plain_move(board, state, command)
    elif type(command) is Attack and state.phase == "attack" and not state.winner:
        events = attack.plain_attack(board, state, command, dice)
    return events or decide(board, state, command, dice).events


def ask(board: Map, state: State, command: Command) -> Ruling[Event]:
    """The ruling and the odds, with nothing rolled and no events."""
    try:
        check_verb(board, state, words_for(command)[0])
    except Refusal as refusal:
        # A player who asks ahead of the phase is planning, and wants to know the rest as well.
        if not state.winner and isinstance(command, Move | Attack):
            with suppress(Refusal):
                then = _rule_on(board, state, command, None)
                later = because(_("In that phase: {verdict}", verdict=then.verdict))
                reasons = (*refusal.ruling.reasons, later)
                refusal.ruling = replace(refusal.ruling, reasons=reasons, facts=then.facts)
        raise
    ruling = with_goals(board, state, if_allowed(_rule_on(board, state, command, None)))
    if isinstance(command, Attack) and isinstance(command.target, int):
        target = state.tokens[command.target]
        ruling = noting_destroy(board, ruling, target.side, target.unit)
    lead = _("Allowed.") if isinstance(command, Attack) else _("Allowed. If you do it:")
    return replace(ruling, verdict=join([lead, ruling.verdict]), events=())


def _rule_on(board: Map, state: State, command: Command, dice: Dice | None) -> Ruling[Event]:
    match command:
        case Move():
            return movement.move(board, state, command, dice)
        case Attack() if dice:
            return attack.attack(board, state, command, dice)
        case c.Buy() if command.more:
            return orders.buy_all(board, state, command)
        case c.Next() | c.End() | c.Resign():
            return _TURN_RULES[type(command)](board, state)
    return _RULES.get(type(command), edits.correct)(board, state, command)


def to_act(state: State) -> Side | None:
    return None if state.winner else state.active


def step(state: State) -> str:
    return "over" if state.winner else f"{state.turn}/{state.active}/{state.phase}"


def outcome(board: Map, state: State) -> Outcome | None:
    return Outcome(board.team[state.winner]) if state.winner else None
