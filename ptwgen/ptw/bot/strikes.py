"""The Move phase: bringing tokens within range, several to a target. The rest wait to move last."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ptwgen.ptw.bot.atlas import Field, Squares
from ptwgen.ptw.bot.digging import must_dig
from ptwgen.ptw.bot.survey import Survey
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.commands import Command, Move
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import Token, movement_left

_MOST_HELPERS = 4
_HELP_COMES = 0.85  # A token that could join an attack may find something better to do.
_VICTORY = 1000


@dataclass(slots=True)
class Mark:
    """Something to shoot at, and the fire that is lined up on it."""

    unit: str | None  # None for the base.
    squares: Squares
    health: int
    bounty: float
    aimed: tuple[str, ...] = ()
    backlash: float | None = None  # The least loss from its return fire, if it has any to give.
    helpers: list[str] = field(default_factory=list)  # Those that could still come.


def strikes(turn: Turn, survey: Survey) -> Iterator[Command]:
    prospects = _prospects(turn)
    unit = turn.board.unit
    # Those with the least choice go first, so that the others can make up the numbers.
    order = sorted(
        map(turn.state.tokens.__getitem__, prospects),
        key=lambda it: (it.began is None, unit[it.unit].movement, turn.random()),
    )
    for token in order:
        for mark in prospects[token.id]:
            mark.helpers.remove(token.unit)
        square = _take_aim(turn, survey, token, prospects[token.id])
        if square and square != token.square:
            yield Move((token.id,), square)


def _prospects(turn: Turn) -> dict[int, list[Mark]]:
    """What each token might get within range of."""
    board, state = turn.board, turn.state
    marks = [
        Mark(it.unit, it.squares, board.unit[it.unit].health - it.damage, turn.bounty(it))
        for it in state.army(turn.foe)
    ]
    marks.append(Mark(None, turn.enemy_base, turn.damage_to_win(), _VICTORY))
    found: dict[int, list[Mark]] = {}
    for token in state.army(turn.side):
        if token.attacked:
            continue
        steps = 0 if token.began else movement_left(board, token)
        near = turn.atlas.surroundings(token.squares, steps + board.unit[token.unit].range + 1)
        for mark in marks:
            if mark.squares[0] in near:
                radius = turn.arms.range(token.unit, mark.unit)
                if 0 <= radius >= distance(token.squares, mark.squares) - steps:
                    found.setdefault(token.id, []).append(mark)
                    mark.helpers.append(token.unit)
    return found


def _take_aim(turn: Turn, survey: Survey, token: Token, marks: list[Mark]) -> Square | None:
    """Where the token should fire from, unless it does better to hold its fire and move later."""
    costs = {token.square: 0} if token.began else survey.options(token)
    standings = survey.standings(token, costs, survey.field(token))
    haven = max(standings, key=standings.__getitem__)
    best, choice = standings[haven], None
    left = movement_left(turn.board, token)
    for mark in marks:
        ring = turn.atlas.ring(token.unit, mark.squares, turn.arms.range(token.unit, mark.unit))
        gain, replies_within = _gain(turn, token.unit, mark), _reply_range(turn, token, mark)
        loss = _backlash(turn, token, mark) if replies_within >= 0 else 0
        for square in ring.keys() & costs.keys():
            exposed = ring[square] <= replies_within
            score = gain - loss if exposed else gain
            if score + standings[haven] <= best:
                continue
            score += _after_retreat(standings, square, haven, left - costs[square])
            if score > best and not must_dig(turn, token, square):
                best, choice = score, (square, mark, exposed)
    if choice is None:
        return None
    square, mark, exposed = choice
    mark.aimed += (token.unit,)
    if exposed and mark.unit:
        own = turn.arms.backlash(token.unit, mark.unit)
        mark.backlash = own if mark.backlash is None else min(own, mark.backlash)
    return square


def _reply_range(turn: Turn, token: Token, mark: Mark) -> int:
    return turn.arms.range(mark.unit, token.unit) if mark.unit else -1


def _gain(turn: Turn, name: str, mark: Mark) -> float:
    """One more attacker's share of the bounty, if the best number of helpers come too."""
    arms = turn.arms
    before = arms.chance(mark.aimed, mark.health)
    group = (*mark.aimed, name)
    gain = arms.chance(group, mark.health) - before
    fire = arms.fire[name]
    for helper in mark.helpers[:_MOST_HELPERS]:
        group += (helper,)
        fire += arms.fire[helper]
        share = _HELP_COMES * (arms.chance(group, mark.health) - before) * arms.fire[name] / fire
        if share < gain:
            break
        gain = share
    return gain * mark.bounty + (0 if mark.unit else turn.siege() * arms.fire[name])


def _backlash(turn: Turn, token: Token, mark: Mark) -> float:
    """What joining in adds to the loss from return fire. A cheaper victim makes it less."""
    assert mark.unit
    own = (
        turn.arms.backlash(token.unit, mark.unit) * turn.worth(token) / turn.arms.price[token.unit]
    )
    if mark.backlash is None:
        return own / (1 + min(len(mark.helpers), 2))
    return min(0, own - mark.backlash)


def _after_retreat(standings: Field, square: Square, haven: Square, steps: float) -> float:
    """The standing that it can expect after a second move of this many steps."""
    here = standings[square]
    if steps <= 0:
        return here
    apart = distance((square,), (haven,))
    regained = 0.99 if steps >= apart else steps / apart
    return here + (standings[haven] - here) * regained
