"""Corrections that make the record match the table. They roll nothing and cost no turn."""

from msgspec.structs import replace

from ptwgen.core import victory
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, named, ngettext
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import Side
from ptwgen.core.words import find
from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.events import Added, Ended, Moved, Removed, TurnBegan, WentOut
from ptwgen.pocket.model.position import whereabouts
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules import laying
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.setup import MAX_TOKENS
from ptwgen.pocket.rules.standing import cannot_be


def edit(draft: Draft, command: do.Edit) -> None:
    board, position, state = draft.board, draft.position, draft.state
    if state.assault or state.over:
        draft.do(TurnBegan(state.active, state.turn, state.round))
        if not (isinstance(command, do.EditWinner) and command.side):
            draft.note(
                _("The game is on again.") if state.over else _("The assault is called off.")
            )
    match command:
        case do.EditAdd():
            _add(draft, command)
        case do.EditMove():
            old = position.get(command.token)
            new = _placed(draft, old, command)
            draft.do(Moved(new.id, new.place, new.hexes))
            where = whereabouts(new.place, new.hexes)
            draft.announce(
                _("Edit: {token} is now {place}.", token=position.located(old), place=where)
            )
        case do.EditRemove():
            token = position.located(position.get(command.token))
            draft.announce(_("Edit: removed {token}.", token=token))
            draft.do(Removed(command.token))
        case do.EditTerrain():
            laying.lay_tiles(draft, command)
        case do.EditBase():
            laying.lay_base(draft, command)
        case do.EditSide():
            side = board.side(command.side)
            if side in state.out:
                why = because(_("Giving it a unit brings it back."), "sides.out")
                raise Refusal(_("{Side} is out of the game.", side=board.named(side)), why)
            draft.do(TurnBegan(side, state.turn, state.round))
            draft.announce(_("Edit: it is the turn of {side}.", side=board.named(side)))
        case do.EditRound():
            draft.do(TurnBegan(state.active, state.turn, command.round))
            draft.announce(_("Edit: it is round {round}.", round=command.round))
        case do.EditWinner():
            _declare(draft, command.side)


def _add(draft: Draft, command: do.EditAdd) -> None:
    board, position = draft.board, draft.position
    side, unit = board.side(command.side), find(command.unit, board.units).name
    if len(position.token) >= MAX_TOKENS:
        raise InputError(
            _("there are too many tokens; the limit is {max_tokens}", max_tokens=MAX_TOKENS)
        )
    names = {"side": board.named(side), "unit": named(unit)}
    if not board.may_field(side, unit):
        why = because(_("{Unit} belongs to another side's army.", unit=named(unit)), "sides.army")
        raise Refusal(_("{Side} cannot field {unit}.", **names), why)
    token = _placed(draft, Token(max(position.token, default=0) + 1, side, unit, "lost"), command)
    draft.do(Added(token))
    draft.announce(
        _("Edit: added {token}, as {tag}.", token=position.located(token), tag=token.tag)
    )
    like = sum(it.unit == unit and it.place != "lost" for it in draft.position.tokens(side))
    if like > 1:
        text = ngettext(
            "{side} now has {count} token of {unit}.",
            "{side} now has {count} tokens of {unit}.",
            like,
            **names,
        )
        draft.announce(text)


def _placed(draft: Draft, token: Token, to: do.EditAdd | do.EditMove) -> Token:
    """The token in its new place, if it could be there. A side that was out is then back in."""
    if (to.place == "map") != bool(to.hexes):
        raise InputError(_("a token goes on tiles, or else to sky, reserves or lost"))
    token = replace(token, place=to.place, hexes=to.hexes)
    if reason := cannot_be(draft.position, token):
        name, where = draft.position.name(token), whereabouts(to.place, to.hexes)
        raise Refusal(_("{Token} cannot be {place}.", token=name, place=where), reason)
    if token.side in draft.state.out and token.place != "lost":
        draft.do(WentOut(token.side, back=True))
        draft.note(
            _("{Side} is back in the game.", side=draft.board.named(token.side)), "sides.out"
        )
    return token


def _declare(draft: Draft, side: Side | None) -> None:
    if side is None:
        draft.announce(_("Edit: nobody has won."))
        return
    team = draft.board.team[draft.board.side(side)]
    draft.do(Ended(team[0], by="edit"))
    draft.announce(_("Edit: {announcement}", announcement=victory.announcement(draft.board, team)))
