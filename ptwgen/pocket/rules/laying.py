"""Laying, changing and lifting tiles and bases during a game. The table grows in any direction."""

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.errors import InputError, quoted, with_suggestion
from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.words import fold, forms
from ptwgen.pocket.model.commands import EditBase, EditTerrain
from ptwgen.pocket.model.events import BaseLaid, Flipped, TileLaid
from ptwgen.pocket.model.hexes import joined
from ptwgen.pocket.model.map import NO_TILE, Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.terrain import BUILT_IN
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.standing import cannot_be


def letter_of(board: Map, name: str) -> str:
    """The terrain with this name, or else the first that is like the built-in one so named."""
    for names in (slice(1), slice(1, None)):
        for letter, known in board.ground_names.items():
            if any(fold(name) in forms(fold(it)) for it in known[names]):
                return letter
    cause = _("there is no terrain called {word}", word=quoted(name))
    raise InputError(with_suggestion(cause, name, board.terrain_names.values()))


def lay_tiles(draft: Draft, command: EditTerrain) -> None:
    letter = NO_TILE if command.terrain is None else letter_of(draft.board, command.terrain)
    for tile in command.tiles:
        tunnel, back = tile in draft.board.tunnels, letter == BUILT_IN["tunnel"].letter
        if tunnel and letter == BUILT_IN["tunnel"].flips_to:
            draft.do(Flipped(tile))
        elif tunnel and back and tile in draft.state.flipped:
            draft.do(Flipped(tile, back=True))
        elif letter == NO_TILE and tile not in draft.board.tiles:
            raise Refusal(_("There is no tile at {tile}.", tile=str(tile)))
        else:
            draft.do(TileLaid(tile, letter))
    _check(draft.position)
    tiles = joined(command.tiles)
    if letter == NO_TILE:
        draft.announce(_("Edit: there is now no tile at {tiles}.", tiles=tiles))
    else:
        terrain = named(draft.position.terrain_name(command.tiles[0]))
        draft.announce(_("Edit: {tiles} now shows {terrain}.", tiles=tiles, terrain=terrain))


def lay_base(draft: Draft, command: EditBase) -> None:
    """A base is a tile itself, so it may go where there is none yet."""
    side, (tile, *more) = draft.board.side(command.side), command.tiles
    if more:
        raise InputError(_("A base stands on one tile."))
    if (other := draft.board.bases.get(tile, side)) != side:
        name = draft.board.named(other)
        why = _("{tile} is the base of {side}.", tile=str(tile), side=name)
        raise Refusal(_("That position is impossible."), because(why, "hex.deploy"))
    if tile not in draft.board.tiles:
        draft.do(TileLaid(tile, letter_of(draft.board, "field")))
    draft.do(BaseLaid(side, tile))
    _check(draft.position)
    name = draft.board.named(side)
    draft.announce(_("Edit: the base of {side} is on {tile}.", side=name, tile=str(tile)))


def _check(position: Position) -> None:
    """Refuse a table that no game could have."""
    board, no = position.board, _("That position is impossible.")
    for line in zip(*board.tiles, strict=True):
        if max(line) - min(line) >= MAX_SIDE or max(map(abs, line)) > MAX_SIDE:
            text = _(
                "A table is at most {count} tiles across, and that far from A1.", count=MAX_SIDE
            )
            raise InputError(text)
    for tile, side in board.bases.items():
        if tile not in board.tiles or position.is_hazard(tile):
            why = _(
                "The base of {side} needs a tile at {tile}, and no hazard.",
                side=board.named(side),
                tile=str(tile),
            )
            raise Refusal(no, because(why, "hex.deploy"))
    for token in position.tokens(place="map"):
        if reason := cannot_be(position, token):
            why = _("{Unit} stands on {tiles}.", unit=named(token.unit), tiles=joined(token.hexes))
            raise Refusal(no, because(why), reason)
