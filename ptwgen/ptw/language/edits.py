"""From what the grammar read after `edit` to a command."""

from collections.abc import Callable

from ptwgen.core.messages import _
from ptwgen.ptw.language.picking import alike, ids_of, mentioned, square_of
from ptwgen.ptw.model import commands as c
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.model.terrain import exact
from ptwgen.reading.commands import Order
from ptwgen.reading.faults import MAX_COUNT, ImpossibleError, whole


def read_edit(board: Map, state: State, order: Order) -> c.Edit:
    said = order.said
    what, side, unit, goal = map(said.one, ("what", "side", "unit", "goal"))
    if said.all("token"):
        return _token_edit(board, state, order)
    square = square_of(board, order.mention("stop")) if said.all("stop") else board.square("A1")
    if what == "terrain":
        faces = {board.terrain_names["T"]: False, board.terrain_names["W"]: True}
        flipped = (faces | {"tunnel": False, "wasteland": True}).get(said.one("terrain"))
        if flipped is None:
            raise order.misused()
        return c.EditTerrain(square, flipped)
    edits: dict[str, Callable[[], c.Edit]] = {
        "funds": lambda: c.EditFunds(side, whole(order.amount(state.funds[side]))),
        "base": lambda: c.EditBase(side, whole(order.amount(state.base_damage[side]))),
        "add": lambda: c.EditAdd(side, unit, square, order.count()),
        "control": lambda: c.EditControl(said.one("location"), side),
        "reserves": lambda: c.EditReserves(side, unit, whole(order.amount(), 0, MAX_COUNT)),
        "progress": lambda: c.EditProgress(side, whole(order.amount()), goal and whole(goal)),
        "phase": lambda: c.EditPhase(said.one("phase").replace("_", "-")),
        "side": lambda: c.EditSide(side),
        "round": lambda: c.EditRound(whole(order.amount(), 1, 9999)),
        "winner": lambda: c.EditWinner(side),
    }
    return edits[what]()


def _tokens(board: Map, state: State, order: Order, key: str) -> list[Token]:
    mention = order.mention(key)
    tokens = mentioned(board, state, mention)
    if mention.ids or (mention.every and not mention.many):
        return tokens
    return alike(order, mention, tokens)[: mention.many or 1]


def _token_edit(board: Map, state: State, order: Order) -> c.Edit:
    what, tokens = order.said.one("what"), _tokens(board, state, order, "token")
    ids, token = ids_of(tokens), tokens[0]
    if what == "remove":
        return c.EditRemove(ids)
    if what == "move":
        return c.EditMove(ids, square_of(board, order.mention("stop")))
    if tokens[1:]:
        raise ImpossibleError(_("Name one token."))
    if what == "load":
        return c.EditLoad(token.id, _tokens(board, state, order, "target")[0].id)
    if what == "damage":
        return c.EditDamage(token.id, whole(order.amount(token.damage)))
    if what == "attacked":
        return c.EditAttacked(token.id, order.said.one("answer") == "yes")
    spent, most = order.amount(token.spent), board.unit[token.unit].movement
    if spent * 2 % 1 or not 0 <= spent <= most:
        raise ImpossibleError(_("Movement is spent in halves, from 0 to {most}.", most=most))
    return c.EditSpent(token.id, exact(spent))
