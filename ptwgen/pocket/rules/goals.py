"""The map's own ways to win, and how near each side is to them."""

from collections.abc import Callable

from ptwgen.core import victory
from ptwgen.core.messages import _, ngettext
from ptwgen.core.ruling import because
from ptwgen.core.scenario import Goal
from ptwgen.core.sides import Side
from ptwgen.core.victory import Progress
from ptwgen.pocket.model.events import Ended, Moved
from ptwgen.pocket.model.hexes import nearest_distance
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token
from ptwgen.pocket.rules import features
from ptwgen.pocket.rules.draft import Draft


def meets(position: Position, goal: Goal, side: Side, token: Token, move: Moved) -> bool:
    """Whether it meets the side's goal for the token to go there from where it stands."""
    if token.unit != goal.unit:
        return False
    if goal.kind == "destroy":
        return move.place == "lost" and not position.board.allied(side, token.side)
    arrives = token.place != "reserves" and any(tile in goal.to for tile in move.hexes)
    return arrives and token.side == side


def won_by_action(draft: Draft) -> bool:
    """End the game if what this command has moved or defeated meets a goal."""
    before, moves = draft.before, [it for it in draft.events if isinstance(it, Moved)]
    fight = before.state.fight

    def met(goal: Goal, side: Side) -> bool:
        # A goal that is open to all goes to the side that fought.
        if fight and not goal.side and side not in (fight.attacker.side, fight.defender.side):
            return False
        return any(meets(before, goal, side, before.token[it.token], it) for it in moves)

    return _won(draft, met)


def won_by_surviving(draft: Draft) -> bool:
    """End the game if the round that is ending is one that a side had to survive."""
    return _won(draft, lambda goal, _: goal.kind == "survive" and goal.rounds <= draft.state.round)


def won_by_features(draft: Draft) -> bool:
    if not (side := features.winner(draft.position)):
        return False
    draft.do(Ended(side, by="features"))
    draft.announce(victory.announcement(draft.board, draft.board.team[side]))
    text = _("The winner controls all {count} features.", count=len(draft.position.features))
    draft.reasons.append(because(text, "hex.feature", "hex.feature.victory"))
    return True


def _won(draft: Draft, met: Callable[[Goal, Side], bool]) -> bool:
    board, state = draft.board, draft.state
    if not (found := victory.goal_met(board, state.active, state.out, met)):
        return False
    goal, side = found
    draft.do(Ended(board.team[side][0], by="goal"))
    draft.announce(victory.announcement(board, board.team[side]))
    draft.reasons.append(victory.why_won(board, goal, side))
    return True


def progress(board: Map, state: State) -> list[Progress]:
    position = Position(board, state)
    return [_progress(position, *claim) for claim in victory.claims(board, state.out)]


def _progress(position: Position, goal: Goal, side: Side) -> Progress:
    board, state = position.board, position.state
    must = victory.task(board, goal, side)
    if goal.kind == "survive":
        won = state.ended_by == "goal" and state.winner in board.team[side]
        done = min(state.round, goal.rounds) - (not won or state.round < goal.rounds)
        text = _("{Goal}: {done} of {rounds} played.", goal=must, done=done, rounds=goal.rounds)
        return Progress(goal, side, text, done, goal.rounds)
    owners = board.enemies[side] if goal.kind == "destroy" else (side,)
    left = [
        t for t in state.tokens if t.side in owners and t.unit == goal.unit and t.place != "lost"
    ]
    placed = [token for token in left if token.hexes]
    if not left:
        text = _("{Goal}: none is in the game.", goal=must)
    elif goal.kind == "escort" and placed:
        tiles = min(nearest_distance(token.hexes, goal.to) for token in placed)
        text = ngettext(
            "{Goal}: it is {count} tile away.",
            "{Goal}: it is {count} tiles away.",
            tiles,
            goal=must,
        )
    elif len(left) > 3:
        text = _("{Goal}: {number} are in the game.", goal=must, number=len(left))
    else:
        text = _("{Goal}: {progress}.", goal=must, progress=position.located(*left))
    return Progress(goal, side, text)
