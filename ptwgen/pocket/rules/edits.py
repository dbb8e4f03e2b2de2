"""Corrections that make the record match the table. They roll nothing and cost no turn."""

from msgspec.structs import replace

from ptwgen.core.errors import InputError, quoted, suggest
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import parse_side
from ptwgen.core.words import find, fold, sentence
from ptwgen.pocket.language import picking
from ptwgen.pocket.language.completion import EDITS, misuse
from ptwgen.pocket.model.commands import Edit
from ptwgen.pocket.model.events import Added, Flipped, Moved, Removed, TurnBegan
from ptwgen.pocket.model.hexes import joined
from ptwgen.pocket.model.position import Position, located, name, whereabouts
from ptwgen.pocket.model.state import Token, Zone
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.setup import MAX_TOKENS
from ptwgen.pocket.rules.standing import cannot_fly, cannot_stand

_ZONES: dict[str, Zone] = {"sky": "sky", "reserves": "reserves", "lost": "lost"}


def edit(draft: Draft, command: Edit) -> None:
    if not command.words:
        raise misuse("edit")
    before, what, words = draft.position.state, fold(command.words[0]), command.words[1:]
    if what not in EDITS:
        raise InputError(f"there is no edit {quoted(what)}{suggest(what, EDITS)}")
    if before.assault or before.over:
        draft.do(TurnBegan(before.active, before.turn))
        draft.note("The game is on again." if before.over else "The assault is called off.")
    try:
        _correct(draft, what, words)
    except picking.UnclearError as unclear:
        raise unclear.refusal(["edit", *command.words]) from None


def _correct(draft: Draft, what: str, words: tuple[str, ...]) -> None:
    position = draft.position
    match what, words:
        case "add", [side, *unit, place] if unit:
            if len(position.token) >= MAX_TOKENS:
                raise InputError(f"there are too many tokens; the limit is {MAX_TOKENS}")
            kind = find(" ".join(unit), position.board.units)
            token = Token(max(position.token, default=0) + 1, parse_side(side), kind.name, "lost")
            token = _put(position, token, place)
            draft.do(Added(token))
            draft.announce(f"Edit: added {located(token)}, as {token.tag}.")
        case "move", [who, place]:
            old = picking.token(position, who, None)
            new = _put(position, old, place)
            draft.do(Moved(new.id, new.place, new.hexes))
            draft.announce(f"Edit: {located(old)} is now {whereabouts(new.place, new.hexes)}.")
        case "remove", [who]:
            token = picking.token(position, who, None)
            draft.do(Removed(token.id))
            draft.announce(f"Edit: removed {located(token)}.")
        case "terrain", [place, kind_word] if fold(kind_word) in ("wasteland", "tunnel"):
            _flip(draft, place, fold(kind_word))
        case "side", [side]:
            draft.do(TurnBegan(parse_side(side), position.state.turn))
            draft.announce(f"Edit: it is {parse_side(side)}'s turn.")
        case _:
            raise misuse(f"edit {what}")


def _put(position: Position, token: Token, place: str) -> Token:
    """The token in its new place, which must be one where it could be."""
    zone, unit = _ZONES.get(fold(place), "map"), position.unit(token)
    hexes = picking.hexes(position, place) if zone == "map" else ()
    reason = cannot_stand(position, unit, hexes, ignoring=[token]) if hexes else None
    if reason := cannot_fly(position, unit) if zone == "sky" else reason:
        raise Refusal(sentence(f"{name(token)} cannot be {whereabouts(zone, hexes)}."), reason)
    return replace(token, place=zone, hexes=hexes)


def _flip(draft: Draft, place: str, kind: str) -> None:
    tiles = picking.hexes(draft.position, place)
    for tile in tiles:
        if draft.position.board.terrain.get(tile) != "tunnel":
            why = because("Only the map's own tunnels have two faces.", "mega.tunnel")
            raise Refusal(f"{joined([tile])} is not a tunnel tile.", why)
        draft.do(Flipped(tile, back=kind == "tunnel"))
    draft.announce(f"Edit: {joined(tiles)} now shows {kind}.")
