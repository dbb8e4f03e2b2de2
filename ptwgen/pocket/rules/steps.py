"""Whose decision the game awaits, and what they can do next."""

from typing import Literal, NamedTuple

from ptwgen.core.messages import N_, _, join, listed, ngettext, sentence
from ptwgen.core.ruling import Reason, Refusal, hint
from ptwgen.core.sides import Side
from ptwgen.core.victory import has_won
from ptwgen.pocket.model.commands import Reroll, Spend
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import POOLS, Fight, State
from ptwgen.pocket.rules import odds

Step = Literal["action", "order", "dice", "bonus", "reroll"]

_HEADLINES: dict[Step, str] = {
    "action": N_("Turn {turn}: {side} to play."),
    "order": N_("Turn {turn}: {side} to choose the order of the fights."),
    "dice": N_("Turn {turn}: {side} is assaulting, and the dice are awaited."),
    "bonus": N_("Turn {turn}: {side} to spend a bonus or pass."),
    "reroll": N_("Turn {turn}: {side} to re-roll or pass."),
}


class Awaited(NamedTuple):
    side: Side
    step: Step


def awaited(state: State) -> Awaited | None:
    if state.over:
        return None
    if not state.assault:
        return Awaited(state.active, "action")
    if not state.assault.fight:
        first = state.assault.targets[0]
        return Awaited(next(it.side for it in state.tokens if it.id == first), "order")
    chooser = state.assault.fight.chooser
    if not chooser:
        return Awaited(state.active, "dice")
    return Awaited(chooser, "bonus" if state.assault.fight.spending else "reroll")


def expect(position: Position, step: Step) -> None:
    """Refuse a command that belongs to another step, and say what is awaited."""
    state, waiting = position.state, awaited(position.state)
    if not waiting:
        why = hint(_("`undo` or an `edit` takes the game up again."), "hex.victory")
        raise Refusal(join([_("The game is over."), headline(position)]), why, kind="over")
    if waiting.step == step:
        return
    if state.assault:
        no = join([_("Not now."), headline(position)])
        raise Refusal(no, how_to_go_on(position), kind="not-now")
    side = position.board.named(state.active)
    why = hint(_("Next: {side} moves, assaults or deploys.", side=side), "hex.turn")
    raise Refusal(_("No assault is under way."), why, kind="not-now")


def headline(position: Position) -> str:
    board, state = position.board, position.state
    if waiting := awaited(state):
        return _(_HEADLINES[waiting.step], turn=state.turn, side=board.named(waiting.side))
    return join([sentence(result(position)), "."], "") if state.winner else _("The game is a draw.")


def result(position: Position) -> str:
    """How a game that is over has ended, as "red has won"."""
    board, winner = position.board, position.state.winner
    return has_won(board, board.team[winner]) if winner else _("a draw")


def how_to_go_on(position: Position) -> Reason:
    """Whose choice an assault awaits, and what they can type."""
    assault, waiting = position.state.assault, awaited(position.state)
    assert assault and waiting
    fight, side = assault.fight, position.board.named(waiting.side)
    if not fight:
        places = " ".join(position.reference(position.token[it]) for it in assault.targets)
        text = _(
            "Next: {side} chooses who fights first, as in `order {places}`.",
            side=side,
            places=places,
        )
        return hint(text, "mega.assault")
    if not fight.chooser:
        real = f"dice {odds.blanks(fight.attacker)} {odds.blanks(fight.defender)}"
        return hint(_("Next: `roll`, or your own `{real}` (attacker first).", real=real))
    if fight.spending:
        lines = [f"`bonus {it.pool[0]}{it.face} +{it.amount}`" for it in spendings(fight)]
        text = _("Next: {side} may spend a bonus: {choices}.", side=side, choices=_or_pass(lines))
        return hint(text, "hex.bonus")
    text = ngettext(
        "Next: {side} has {count} re-roll: {choices}.",
        "Next: {side} has {count} re-rolls: {choices}.",
        fight.choosing.rerolls,
        side=side,
        choices=_or_pass([f"`reroll {it.pool[0]}{it.face}`" for it in rerolls(fight)]),
    )
    return hint(text, "hex.reroll")


def _or_pass(commands: list[str]) -> str:
    return listed([*commands, "`pass`"], "or")


def rerolls(fight: Fight) -> list[Reroll]:
    """One for each different die of the side whose choice it is."""
    hand = fight.choosing.hand
    return [Reroll(pool, face) for pool in POOLS for face in dict.fromkeys(hand.pool(pool))]


def spendings(fight: Fight) -> list[Spend]:
    """One for each different bonus, on each different die that it could raise."""
    mine = fight.choosing
    return [
        Spend(pool, face, amount)
        for pool in POOLS
        for face in dict.fromkeys(mine.hand.pool(pool))
        for amount in dict.fromkeys(mine.amounts(pool))
        if face < 6
    ]
