"""Carrying out a move or a deployment, and handing the turn to the next side that can play."""

from msgspec.structs import replace

from ptwgen.core import victory
from ptwgen.core.dice import Dice
from ptwgen.core.messages import N_, _, join, named
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import Side
from ptwgen.pocket.model.commands import Deploy, Move, Pass, Resign, Withdraw
from ptwgen.pocket.model.events import Added, Ended, Event, Moved, Reinforced, TurnBegan, WentOut
from ptwgen.pocket.model.hexes import Hexes, joined
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules import goals
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.entering import break_in, come_down, footing, survive_hazard
from ptwgen.pocket.rules.legal import can_act
from ptwgen.pocket.rules.routes import route_to
from ptwgen.pocket.rules.setup import opening, token_of
from ptwgen.pocket.rules.standing import cannot_be

_MOVES = N_("{unit} moves from {start} to {to}.")


def start(board: Map) -> tuple[Event, ...]:
    state = opening(board)
    draft = Draft(Position(board, state), Dice(real=()))
    _reinforce(draft)
    return (*map(Added, state.tokens), *draft.events)


def move(draft: Draft, command: Move) -> None:
    token, to = draft.position.token[command.token], command.to
    if not to:
        draft.do(Moved(token.id, "sky"))
        name = draft.position.name(token)
        draft.announce(
            _("{Token} flies up from {tiles} to the Sky.", token=name, tiles=joined(token.hexes))
        )
    else:
        if token.place == "sky":
            to = come_down(draft, token, to)
        if _walk(draft, token, to):
            arrive(draft, token, to, _MOVES if token.hexes else N_("{unit} lands on {to}."))
    end_turn(draft)


def _walk(draft: Draft, token: Token, to: Hexes) -> bool:
    """Make each step's rolls. False if the unit is stopped or defeated on the way."""
    here = token
    for stop in route_to(draft.position, token, to):
        if not break_in(draft, here, stop):
            if here != token:
                arrive(draft, token, here.hexes, _MOVES)
            return False
        if not survive_hazard(draft, here, stop):
            return False
        here = replace(token, hexes=stop)
    return True


def withdraw(draft: Draft, command: Withdraw) -> None:
    token = draft.position.token[command.token]
    draft.do(Moved(token.id, "reserves"))
    draft.announce(
        _(
            "{Side} withdraws {unit} from {tiles} to reserves.",
            tiles=joined(token.hexes),
            unit=named(token.unit),
            side=draft.board.named(token.side),
        )
    )
    end_turn(draft)


def deploy(draft: Draft, command: Deploy) -> None:
    token = draft.position.token[command.token]
    if break_in(draft, token, command.to):
        arrive(draft, token, command.to, N_("{unit} deploys on {to}."))
    end_turn(draft)


def arrive(draft: Draft, token: Token, to: Hexes, told: str) -> None:
    draft.do(Moved(token.id, "map", to))
    unit = draft.position.name(token)
    draft.announce(_(told, unit=unit, start=joined(token.hexes), to=joined(to)))
    draft.reasons += footing(draft.position, token, to)


def end_turn(draft: Draft) -> None:
    if draft.alone:
        draft.do(Ended(None))
        return
    if goals.won_by_action(draft) or goals.won_by_features(draft):
        return
    alive = {token.side for token in draft.state.tokens if token.place != "lost"}
    playing = [side for side in draft.board.turn_order if side not in draft.state.out]
    beaten = [side for side in playing if side not in alive and not _is_awaiting_help(draft, side)]
    _go_out(draft, beaten, N_("{side} has no unit left."), "hex.victory")
    _hand_over(draft)


def give_up(draft: Draft, command: Pass) -> None:
    """Pass the turn of a side that cannot act. A side that can act must."""
    if can_act(draft.position):
        side = draft.board.named(draft.state.active)
        why = because(_("A turn is one move, one assault or one deployment."), "hex.turn")
        raise Refusal(_("No re-roll is on offer, and {side} cannot pass a turn.", side=side), why)
    _miss_turn(draft)
    _hand_over(draft)


def resign(draft: Draft, command: Resign) -> None:
    side = draft.state.active
    draft.announce(_("{Side} resigns.", side=draft.board.named(side)))
    _go_out(draft, [side], "", "sides.out")
    _hand_over(draft)


def _hand_over(draft: Draft) -> None:
    while not (state := draft.state).over:
        side, new_round = victory.next_side(draft.board, state.active, state.out)
        if new_round and goals.won_by_surviving(draft):
            return
        draft.do(TurnBegan(side, state.turn + 1, state.round + new_round))
        _reinforce(draft)
        if can_act(draft.position):
            draft.announce(_("{Side} to play.", side=draft.board.named(side)))
            return
        _miss_turn(draft)


def _miss_turn(draft: Draft) -> None:
    side = draft.state.active
    if _is_awaiting_help(draft, side):
        text = _(
            "{Side} cannot act, and waits for its reinforcements.", side=draft.board.named(side)
        )
        if (why := because(text, "hex.waiting")) not in draft.reasons:
            draft.reasons.append(why)
    else:
        _go_out(draft, [side], N_("{side} has no way to move, assault or deploy."), "hex.victory")


def _go_out(draft: Draft, sides: list[Side], why: str, rule: str) -> None:
    """If that ends the game, the tokens stay as they stood, so that an edit can reopen it."""
    board = draft.board
    for side in sides:
        draft.note(why and _(why, side=board.named(side)), rule)
    if sides and (outcome := victory.last_team(board, [*draft.state.out, *sides])):
        for side in (side for side in sides if side in outcome.winners):
            draft.do(WentOut(side))
        draft.do(Ended(outcome.winner))
        winners = outcome.winners
        draft.announce(
            victory.announcement(board, winners) if winners else _("The game is a draw.")
        )
        return
    for side in sides:
        draft.do(WentOut(side))
        draft.announce(_("{Side} is out.", side=board.named(side)))
        draft.note(_("Its units leave the game, and its turns are skipped."), "sides", "sides.out")


def _is_awaiting_help(draft: Draft, side: Side) -> bool:
    """Whether reinforcements are due in a turn of the side's that has yet to begin."""
    state, order = draft.state, draft.board.turn_order
    now = state.round, order.index(state.active)
    return any(
        it.side == side
        and (it.round, order.index(side)) > now
        and (side, it.round) not in state.reinforced
        for it in draft.board.reinforcements
    )


def _reinforce(draft: Draft) -> None:
    now = draft.state.active, draft.state.round
    due = [it for it in draft.board.reinforcements if (it.side, it.round) == now]
    if not due or now in draft.state.reinforced:
        return
    draft.do(Reinforced(*now))
    for placement in due:
        position = draft.position
        token = token_of(placement, max(position.token, default=0) + 1)
        if reason := cannot_be(position, token):
            where = whereabouts(token.place, token.hexes)
            misfit = _("{Unit} does not fit {place}.", unit=named(token.unit), place=where)
            draft.note(join([misfit, reason.text]))
            token = Token(token.id, token.side, token.unit, "reserves")
        draft.do(Added(token))
        draft.announce(_("Reinforcement: {token}.", token=position.located(token)))
    draft.note("", "reinforce")
