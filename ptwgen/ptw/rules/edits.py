"""Corrections that make the record match the table. They obey no rule but that tokens must fit."""

from collections.abc import Callable, Sequence
from typing import Any

from ptwgen.core.messages import _, count_of, join, listed, named, ngettext, sentence
from ptwgen.core.ruling import Refusal, Ruling, because, hint
from ptwgen.core.sides import Side
from ptwgen.core.victory import announcement, describe, hold_goals, last_team
from ptwgen.ptw.model import commands as c
from ptwgen.ptw.model import events as e
from ptwgen.ptw.model.apply import after, apply
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import Phase, State, Token
from ptwgen.ptw.model.terrain import WASTELAND
from ptwgen.ptw.rules import turn, victory
from ptwgen.ptw.rules.attack import with_side
from ptwgen.ptw.rules.carry import no_berth
from ptwgen.ptw.rules.mobilize import no_place, not_fielded
from ptwgen.ptw.rules.room import newcomer, obstacle
from ptwgen.ptw.rules.turn import PHASE_NAMES, existing, on_board

Change = tuple[str, Sequence[e.Event]]  # What it does, in sentences, and the events that do it.


def correct(board: Map, state: State, command: c.Edit) -> Ruling[e.Event]:
    text, events = _EDITS[type(command)](board, state, command)
    return Ruling(True, sentence(text), events=tuple(events))


def _named(board: Map, tokens: Sequence[Token]) -> str:
    return listed(with_side(board, token) for token in tokens)


def _still_in(board: Map, state: State, side: Side) -> str:
    """The side's name, unless the others are playing on without it."""
    if side in state.out and not state.winner:
        back = hint(
            _("To bring it back, use 'undo' or 'edit base {side} 0'.", side=side), "sides.out"
        )
        raise Refusal(_("{Side} is out of the game.", side=board.named(side)), back)
    return board.named(side)


def _funds(board: Map, state: State, edit: c.EditFunds) -> Change:
    text = _(
        "The funds of {side} go from {before} to {amount}.",
        side=board.named(edit.side),
        before=state.funds[edit.side],
        amount=edit.amount,
    )
    return text, [e.FundsSet(edit.side, edit.amount)]


def _base(board: Map, state: State, edit: c.EditBase) -> Change:
    name = board.named(edit.side)
    text = _(
        "The damage on the base of {side} goes from {before} to {damage}.",
        side=name,
        before=state.base_damage[edit.side],
        damage=edit.damage,
    )
    events: list[e.Event] = [e.BaseDamageSet(edit.side, edit.damage)]
    out, fallen = victory.out(board, state), edit.damage >= board.house_rules.base_health
    if fallen and edit.side not in out:
        if len(out) == len(board.sides) - 1:
            why = because(_("The game ends when only one is left."), "victory")
            raise Refusal(_("The last base standing cannot fall."), why)
        falls = turn.go_out(board, after(board, state, events), edit.side)
        return join([text, falls.verdict]), [*events, *falls.events]
    if not fallen and edit.side in out:
        events += [e.WentOut(edit.side, back=True)] if edit.side in state.out else []
        text = join([text, _("{Side} is back in the game.", side=name)])
        if state.winner and last_team(board, out) and not last_team(board, set(out) - {edit.side}):
            events.append(e.Won(None))
    return text, events


def _winner(board: Map, state: State, edit: c.EditWinner) -> Change:
    if edit.side:
        return announcement(board, board.team[edit.side]), [e.Won(board.team[edit.side][0])]
    # With one team left there would be nobody to play against, so the last side out comes back.
    back = state.out[-1:] if last_team(board, state.out) else ()
    returns = (e.WentOut(side, back=True) for side in back)
    return _("Nobody has won, so the game goes on."), [*returns, e.Won(None)]


def _add(board: Map, state: State, edit: c.EditAdd) -> Change:
    name, unit = _still_in(board, state, edit.side), board.unit[edit.unit]
    names = {"side": name, "unit": named(unit.name)}
    if reason := not_fielded(board, edit.side, unit):
        raise Refusal(_("{Side} cannot field {unit}.", **names), reason)
    events: list[e.Placed] = []
    for placed in range(edit.count):
        if reason := obstacle(board, state, newcomer(edit.side, unit), edit.square):
            raise no_place(unit, edit.square, reason, placed, edit.count)
        events.append(e.Placed(state.last_id + 1, edit.side, unit.name, edit.square, "edit"))
        state = apply(board, state, events[-1])
    tags = listed(f"#{event.token}" for event in events)
    return _(
        "Added {side} {unit} {tags} on {square}.", **names, tags=tags, square=edit.square
    ), events


def _remove(board: Map, state: State, edit: c.EditRemove) -> Change:
    tokens = [existing(state, id) for id in edit.tokens]
    tokens += [rider for ship in tokens for rider in state.passengers(ship) if rider not in tokens]
    removed = e.Removed(tuple(token.id for token in tokens))
    return _("Removed {token}.", token=_named(board, tokens)), [removed]


def _move(board: Map, state: State, edit: c.EditMove) -> Change:
    tokens = [existing(state, id) for id in edit.tokens]
    events: list[e.Event] = []
    for token in tokens:
        if reason := obstacle(board, state, token, edit.to):
            raise Refusal(
                _("{Token} cannot be put on {square}.", token=str(token), square=edit.to), reason
            )
        events.append(e.TokenSet(token.id, square=edit.to))
        state = apply(board, state, events[-1])
    return _("Put {token} on {square}.", token=_named(board, tokens), square=edit.to), events


def _load(board: Map, state: State, edit: c.EditLoad) -> Change:
    token, carrier = existing(state, edit.token), existing(state, edit.carrier)
    if reason := no_berth(board, state, token, carrier):
        no = _("{Token} cannot be put aboard {carrier}.", token=str(token), carrier=str(carrier))
        raise Refusal(no, reason)
    text = _("Put {token} aboard {carrier}.", token=with_side(board, token), carrier=str(carrier))
    return text, [e.Boarded(token.id, carrier.id, 0)]


def _damage(board: Map, state: State, edit: c.EditDamage) -> Change:
    token = on_board(existing(state, edit.token))
    if edit.damage >= (health := board.unit[token.unit].health):
        how = hint(_("To take it off the board, use 'edit remove {tag}'.", tag=token.tag), "attack")
        no = _(
            "{Token} has {health} health, so {damage} damage would destroy it.",
            token=str(token),
            health=health,
            damage=edit.damage,
        )
        raise Refusal(no, how)
    text = _("{Token} has {damage} damage.", token=with_side(board, token), damage=edit.damage)
    return text, [e.TokenSet(token.id, damage=edit.damage)]


def _spent(board: Map, state: State, edit: c.EditSpent) -> Change:
    token = existing(state, edit.token)
    name = with_side(board, token)
    text = _(
        "{Token} has used {spent} of its {movement} movement.",
        token=name,
        spent=edit.spent,
        movement=board.unit[token.unit].movement,
    )
    return text, [e.TokenSet(token.id, spent=edit.spent)]


def _attacked(board: Map, state: State, edit: c.EditAttacked) -> Change:
    name = with_side(board, existing(state, edit.token))
    if edit.attacked:
        text = _("{Token} has attacked this turn.", token=name)
    else:
        text = _("{Token} has yet to attack.", token=name)
    return text, [e.TokenSet(edit.token, attacked=edit.attacked)]


def _control(board: Map, state: State, edit: c.EditControl) -> Change:
    location = named(edit.location)
    if edit.side:
        side = _still_in(board, state, edit.side)
        text = _("{Side} controls {location}.", side=side, location=location)
    else:
        text = _("Nobody controls {location}.", location=location)
    return text, [e.ControlChanged(edit.location, edit.side)]


def _reserves(board: Map, state: State, edit: c.EditReserves) -> Change:
    units = (
        *(unit for unit in state.reserves[edit.side] if unit != edit.unit),
        *[edit.unit] * edit.count,
    )
    text = _(
        "{Side} has {units} in reserves.",
        side=board.named(edit.side),
        units=count_of(edit.count, edit.unit),
    )
    return text, [e.ReservesSet(edit.side, units)]


def _progress(board: Map, state: State, edit: c.EditProgress) -> Change:
    side, goals = _still_in(board, state, edit.side), hold_goals(board, edit.side)
    meant = [index for index in goals if edit.goal in (None, index + 1)]
    if not goals:
        raise Refusal(_("{side} has no goal of holding locations.", side=side))
    if len(meant) != 1:
        each = (
            _("Goal {number}: {goal}", number=index + 1, goal=describe(board, goal))
            for index, goal in goals.items()
        )
        raise Refusal(_("Say which goal you mean."), *map(because, each))
    index, goal = meant[0], goals[meant[0]]
    if not 0 <= edit.rounds <= goal.rounds:
        limit = ngettext(
            "That goal takes {count} round.", "That goal takes {count} rounds.", goal.rounds
        )
        raise Refusal(limit, because("", goal.rule))
    text = ngettext(
        "{side} has held its goal for {count} round of {needed}.",
        "{side} has held its goal for {count} rounds of {needed}.",
        edit.rounds,
        side=side,
        needed=goal.rounds,
    )
    held, team = e.Held(edit.side, index, edit.rounds), board.team[edit.side]
    if edit.rounds == goal.rounds:
        return join([text, announcement(board, team)]), [held, e.Won(team[0])]
    had_won = state.winner in team and victory.held_for(state, edit.side, index) >= goal.rounds
    return text, [held, e.Won(None)] if had_won else [held]


def _terrain(board: Map, state: State, edit: c.EditTerrain) -> Change:
    if board.terrain[edit.square] != "tunnel":
        why = because(_("Only tunnel squares change during a game."), "square.tunnel")
        raise Refusal(_("{Square} is not a tunnel on this map.", square=edit.square), why)
    kind = board.terrain_names[WASTELAND] if edit.flipped else board.terrain_name(edit.square)
    text = _("{Square} is now {terrain}.", square=edit.square, terrain=named(kind))
    return text, [e.TunnelSet(edit.square, edit.flipped)]


def _phase(board: Map, state: State, edit: c.EditPhase) -> Change:
    return _now(edit.phase, board.named(state.active)), [e.PhaseBegan(edit.phase)]


def _side(board: Map, state: State, edit: c.EditSide) -> Change:
    return _now(state.phase, _still_in(board, state, edit.side)), [
        e.TurnSet(edit.side, state.round)
    ]


def _now(phase: Phase, side: str) -> str:
    return _("It is the {phase} phase for {side}.", phase=_(PHASE_NAMES[phase]), side=side)


def _round(board: Map, state: State, edit: c.EditRound) -> Change:
    return _("It is round {round}.", round=edit.round), [e.TurnSet(state.active, edit.round)]


_EDITS: dict[type, Callable[[Map, State, Any], Change]] = {
    c.EditFunds: _funds,
    c.EditBase: _base,
    c.EditWinner: _winner,
    c.EditAdd: _add,
    c.EditRemove: _remove,
    c.EditMove: _move,
    c.EditLoad: _load,
    c.EditDamage: _damage,
    c.EditSpent: _spent,
    c.EditAttacked: _attacked,
    c.EditControl: _control,
    c.EditReserves: _reserves,
    c.EditProgress: _progress,
    c.EditTerrain: _terrain,
    c.EditPhase: _phase,
    c.EditSide: _side,
    c.EditRound: _round,
}
