"""A Pocket-Tactics game as its page shows it, and what each tap on the map would mean."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, named
from ptwgen.pocket.language.actions import Action, legal_actions, token_actions
from ptwgen.pocket.model import events
from ptwgen.pocket.model.commands import Throw
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.pocket.model.state import Fight, State, Token
from ptwgen.pocket.rules import odds, referee
from ptwgen.pocket.rules.abilities import in_force
from ptwgen.pocket.rules.fights import standing
from ptwgen.pocket.rules.legal import can_act
from ptwgen.pocket.rules.steps import awaited
from ptwgen.pocket.rules.strength import match_up
from ptwgen.pocket.views.corrections import corrections, unready
from ptwgen.pocket.views.deeds import deeds
from ptwgen.views.chances import fight_chances, percent
from ptwgen.views.interface import SKY, Mark, Offer, Options, Piece

_DOING = {
    "action": N_("{side} to play"),
    "order": N_("{side} picks who fights"),
    "dice": N_("{side} assaults"),
    "bonus": N_("{side} may spend a bonus"),
    "reroll": N_("{side} may re-roll"),
}


def position(board: Map, state: State) -> dict[str, Any]:
    now, waiting = Position(board, state), awaited(state)
    lacking = unready(board, state)
    stuck = not (lacking or state.over or state.assault or can_act(now))
    steps = legal_actions(board, state) if state.assault or stuck else []
    waiting_off_map = [*now.tokens(state.active, "sky"), *now.tokens(state.active, "reserves")]
    return {
        "active": waiting.side if waiting else state.active,
        "doing": _(_DOING[waiting.step]) if waiting else "",
        "clock": _("Round {round}, turn {turn}", round=state.round, turn=state.turn),
        "turn": state.turn,
        "step": waiting.step if waiting else None,
        "tokens": pieces(board, state),
        "fight": state.fight and _fight(now, state.fight),
        "offers": [_step(now, step) for step in steps if step.kind != "roll"],
        "aside": [] if state.assault else [it.id for it in waiting_off_map],
        "buttons": [],
        "unready": lacking,
    }


def pieces(board: Map, state: State) -> list[Piece]:
    now = Position(board, state)

    def piece(token: Token) -> Piece:
        notes = [whereabouts(token.place, token.hexes), *(it.label for it in in_force(now, token))]
        note = " · ".join(notes)
        return Piece(token.id, token.side, token.unit, _cells(token), note, zone=token.place)

    return list(map(piece, state.tokens))


def art_key(state: State) -> object:
    """All that the picture of the position depends on."""
    return state.tokens, state.flipped, state.laid, state.bases


def touched(happened: Iterable[events.Event]) -> list[str]:
    """The tiles where these events took place."""
    return [str(at) for it in happened if isinstance(it, events.Moved) for at in it.hexes]


def added(happened: Iterable[events.Event]) -> list[int]:
    return [event.token.id for event in happened if isinstance(event, events.Added)]


def options(board: Map, state: State, ids: Sequence[int], unit: str | None) -> Options:
    """For the chosen token, if there is one."""
    if state.over or state.fight:
        return Options("")
    now = Position(board, state)
    if state.assault:
        actions = legal_actions(board, state)
        marks = [Mark("attack", list(map(str, it.hexes)), _step(now, it)) for it in actions]
        return Options(_("Choose who fights next."), marks)
    if not ids and unready(board, state):
        return Options(_("Tap Correct to lay the tiles, the bases and the units."))
    if not ids:
        return Options(_("Tap a unit on the map, in the Sky or in reserves."))
    if (token := now.token.get(ids[0])) is None:
        raise InputError(_("That token is no longer in play."))
    if token.side != state.active:
        theirs = options(board, replace(state, active=token.side), ids, None)
        return Options(
            _("This is what {side} could do with it.", side=board.named(token.side)), theirs.marks
        )
    marks = [_mark(now, token, action) for action in token_actions(board, state, token.id)]
    verb = "deploy" if token.place == "reserves" else "move"
    return Options(
        _("Tap a marked place, or another to ask why not.")
        if marks
        else _("It can do nothing now."),
        [mark for mark in marks if mark.cells],
        # A step that only swings a Mega Unit out over the edge has no tile to tap.
        [mark.offer for mark in marks if not mark.cells or mark.cells == [SKY]],
        (f"{verb} {token.tag}", ""),
        (f"assault {token.tag}", ""),
    )


def _cells(token: Token) -> list[str]:
    return [str(at) for at in token.hexes] or [token.tag]


def _mark(now: Position, token: Token, action: Action) -> Mark:
    # A turn is one action, so each waits for a yes.
    offer = Offer(action.label, action.command, True, action.data)
    covers = [str(at) for at in action.hexes]
    if action.target is not None:
        facts = referee.ask(now.board, now.state, action.data).facts
        # One figure could not say which of several defenders it is for.
        destroy = None if "fights" in facts else facts["destroy"]
        covers = covers or _cells(now.token[action.target])
        return Mark("attack", covers, offer, percent(Fraction(destroy)) if destroy else "", covers)
    if action.kind == "withdraw":
        return Mark("go", [], offer)
    if action.kind == "fly":
        return Mark("go", [SKY], offer, covers=[SKY])
    entered = [str(at) for at in action.hexes if at in now.terrain and at not in token.hexes]
    return Mark("go", entered, offer, covers=covers)


def _step(now: Position, action: Action) -> Offer:
    label = action.label
    if action.kind == "order" and action.token is not None:
        token = now.token[action.token]
        where = whereabouts(token.place, token.hexes)
        label = _("{Unit} {where}", unit=named(token.unit), where=where)
    return Offer(label, action.command, action.kind == "reroll", action.data)


def _fight(now: Position, fight: Fight) -> dict[str, Any]:
    facts = odds.facts(fight.attacker, fight.defender)
    both = match_up(now, now.token[fight.attacker.token], now.token[fight.defender.token])
    return {
        "working": [it.text for side in both for it in side.reasons if it.text],
        "fighters": [fight.attacker, fight.defender],
        "odds": fight_chances(facts),
        "spending": odds.spending_note(fight.attacker, fight.defender),
        "standing": standing(now, fight) if fight.chooser else "",
        "roll": None if fight.chooser else Throw(),
    }
