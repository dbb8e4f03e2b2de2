"""From what the grammar read to a command, with its tokens found in the position."""

import re
from collections.abc import Callable

from ptwgen.core.messages import _, join
from ptwgen.core.ruling import Refusal, because
from ptwgen.pocket.language import picking, turn_actions
from ptwgen.pocket.language.completion import COMMANDS
from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import POOLS, Pool, State
from ptwgen.pocket.rules.odds import ranked
from ptwgen.pocket.rules.referee import to_act
from ptwgen.pocket.rules.steps import Step, expect, how_to_go_on
from ptwgen.reading.commands import Order
from ptwgen.reading.faults import whole
from ptwgen.reading.parties import faces


def parse(board: Map, state: State, line: str) -> do.Command:
    order = Order(board, to_act(state) or state.active, line, COMMANDS)
    if order.verb not in _READERS:
        raise order.misused()
    return _READERS[order.verb](Position(board, state), order)


def _no_phases(position: Position, order: Order) -> do.Command:
    expect(position, "action")
    side = position.board.named(position.state.active)
    why = _("It ends by itself once {side} has moved, assaulted or deployed.", side=side)
    verdict = _("A turn on hexes has no phases, and cannot be passed.")
    raise Refusal(verdict, because(why, "hex.turn"))


def _order(position: Position, order: Order) -> do.Order:
    expect(position, "order")
    assert position.state.assault
    waiting = [position.token[it] for it in position.state.assault.targets]
    chosen: list[int] = []
    for said in order.mentions("token"):
        # A name means the one that is in this fight, whatever others the side has.
        among = [it.id for it in waiting if it.unit == said.unit and it.id not in chosen]
        ids = tuple(among) if len(among) == 1 and said.anywhere else said.ids
        for one in [said._replace(ids=(id,)) for id in ids] or [said]:
            chosen.append(picking.token(position, order, one, [it.side for it in waiting]).id)
    return do.Order(tuple(chosen))


def _roll(position: Position, order: Order) -> do.Throw:
    hands = [ranked(*(faces(it.one(pool)) for pool in POOLS)) for it in order.said.all("hand")]
    return do.Throw((hands[0], hands[1]) if hands else None)


def _reroll(position: Position, order: Order) -> do.Reroll:
    rolls = faces(order.said) or None
    return do.Reroll(*_die(position, order, "reroll", " ".join(map(str, rolls or ()))), rolls)


def _bonus(position: Position, order: Order) -> do.Spend:
    given = order.said.one("amount")
    amount = None if given is None else whole(given, 0, 99)
    return do.Spend(*_die(position, order, "bonus", f"+{amount}" if amount else ""), amount)


def _die(position: Position, order: Order, step: Step, after: str) -> tuple[Pool, int]:
    """The die that is meant. `after` is the rest of the line."""
    said = order.said
    pool, face = said.one("pool"), said.one("face")
    if face is None:
        if not (found := re.fullmatch("([OD])([1-6])", said.one("named"))):
            raise order.misused()
        pool, face = "offense" if found[1] == "O" else "defense", int(found[2])
    expect(position, step)
    assert position.state.fight
    mine, face = position.state.fight.choosing, whole(face, 1, 6)
    pools = [pool] if pool else [it for it in POOLS if face in mine.hand.pool(it)]
    if step == "bonus":
        pools = [it for it in pools if mine.amounts(it)] or pools[:1]
    if len(pools) > 1:
        meanings = {f"{step} {it[0]}{face} {after}".strip(): join([_(it), face]) for it in pools}
        raise picking.unclear(order, (0, len(order.text)), meanings)
    if not pools:
        raise Refusal(_("None of those dice shows {face}.", face=face), how_to_go_on(position))
    return pools[0], face


def _edit(position: Position, order: Order) -> do.Command:
    board, said, side = position.board, order.said, order.said.one("side")
    within = None if said.one("what") in ("terrain", "base") else board  # The table may grow.
    zone, tiles = picking.place(within, order.mention("stop")) if said.all("stop") else (None, ())
    ids = [picking.token(position, order, it, ()).id for it in order.mentions("token")]
    match said.one("what"):
        case "add" if order.count() == 1:
            return do.EditAdd(side, said.one("unit"), zone or "map", tiles)
        case "move":
            return do.EditMove(ids[0], zone or "map", tiles)
        case "remove":
            return do.EditRemove(ids[0])
        case "terrain":
            return do.EditTerrain(tiles, said.one("terrain"))
        case "base" if tiles:
            return do.EditBase(side, tiles)
        case "side":
            return do.EditSide(side)
        case "round":
            return do.EditRound(whole(order.amount(), 1, 999_999))
        case "winner":
            return do.EditWinner(side)
    raise order.misused()


_READERS: dict[str, Callable[[Position, Order], do.Command]] = {
    **dict.fromkeys(("deploy", "place"), turn_actions.deploy),
    **dict.fromkeys(("move", "land"), turn_actions.move),
    **dict.fromkeys(("next", "end"), _no_phases),
    "attack": turn_actions.assault,
    "order": _order,
    "roll": _roll,
    "reroll": _reroll,
    "bonus": _bonus,
    "withdraw": turn_actions.withdraw,
    "pass": lambda *_any: do.Pass(),
    "resign": lambda *_any: do.Resign(),
    "edit": _edit,
}
