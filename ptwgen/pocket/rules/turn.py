"""Carrying out a move or a deployment, and handing over the turn."""

from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import SIDES, Side, enemy
from ptwgen.pocket.model.commands import Deploy, Move
from ptwgen.pocket.model.events import Ended, Moved, TurnBegan
from ptwgen.pocket.model.hexes import Hexes, joined
from ptwgen.pocket.model.position import name
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.entering import break_in, come_down, footing, survive_hazard
from ptwgen.pocket.rules.legal import can_act


def move(draft: Draft, command: Move) -> None:
    token, to = command.token, command.to
    if not to:
        draft.do(Moved(token.id, "sky"))
        draft.announce(f"{name(token)} flies up from {joined(token.hexes)} to the Sky.")
    else:
        if token.place == "sky":
            to = come_down(draft, token, to)
        if break_in(draft, token, to) and survive_hazard(draft, token, to):
            verb = f"moves from {joined(token.hexes)} to" if token.hexes else "lands on"
            arrive(draft, token, to, verb)
    end_turn(draft)


def deploy(draft: Draft, command: Deploy) -> None:
    if break_in(draft, command.token, command.to):
        arrive(draft, command.token, command.to, "deploys on")
    end_turn(draft)


def arrive(draft: Draft, token: Token, to: Hexes, verb: str) -> None:
    draft.do(Moved(token.id, "map", to))
    draft.announce(f"{name(token)} {verb} {joined(to)}.")
    draft.reasons += footing(draft.position, token, to)


def end_turn(draft: Draft) -> None:
    state = draft.position.state
    alive = {token.side for token in state.tokens if token.place != "lost"}
    if not alive:
        draft.do(Ended(None))
        draft.announce("The game is a draw.")
        draft.note("Neither side has a unit left.", "hex.victory")
    elif beaten := [side for side in SIDES if side not in alive]:
        _lose(draft, beaten[0], "has no unit left")
    else:
        draft.do(TurnBegan(enemy(state.active), state.turn + 1))
        if can_act(draft.position):
            draft.announce(f"{enemy(state.active)} to play.")
        else:
            give_up(draft)


def give_up(draft: Draft) -> None:
    """End the game for a side that cannot act. A side that can act must."""
    side = draft.position.state.active
    if can_act(draft.position):
        why = because("A turn is one move, one assault or one deployment.", "hex.turn")
        raise Refusal(f"No re-roll is on offer, and {side} cannot pass a turn.", why)
    _lose(draft, side, "has no way to move, assault or deploy")


def _lose(draft: Draft, side: Side, why: str) -> None:
    draft.do(Ended(enemy(side)))
    draft.announce(f"{enemy(side)} wins!")
    draft.note(f"{side} {why}.", "hex.victory")
