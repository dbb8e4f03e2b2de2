"""Where a token can go, and the cheapest way there."""

from collections.abc import Sequence
from heapq import heappop, heappush

from msgspec import Struct

from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.events import Removed
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.model.state import State, Token, is_tunnel, movement_left
from ptwgen.ptw.model.terrain import Cost, exact
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import Ground, ground
from ptwgen.ptw.rules.room import crowd
from ptwgen.ptw.rules.standing import ground_for, usable_movement

# Routes are ranked by movement, then by tunnel rolls, then by diagonals, so that they run straight.
_MOVEMENT, _ROLL = 10**10, 10**5


class Route(Struct, frozen=True):
    path: tuple[Square, ...]  # From where the token stands.
    cost: Cost


def _fixed_cost(board: Map, steps: Ground, token: Token) -> Cost | None:
    """What every step costs, if the house rule makes that depend on where the phase began."""
    if board.house_rules.forest != "whole-move":
        return None
    return steps[token.began or token.square].cost


def has_free_step(board: Map, token: Token) -> bool:
    """Whether the house rule lets it take one step that it cannot pay for."""
    movement = board.unit[token.unit].movement
    return board.house_rules.always_one_step and not token.spent and movement > 0


def step_costs(
    board: Map, token: Token, path: Sequence[Square], state: State | None = None
) -> list[Cost]:
    unit = board.unit[token.unit]
    steps = ground_for(board, state, token) if state else ground(board, unit)
    fixed = _fixed_cost(board, steps, token)
    costs = [fixed or steps[square].cost for square in path[:-1]]
    if len(costs) == 1 and has_free_step(board, token):
        return [min(costs[0], unit.movement)]
    return costs


def reach(board: Map, state: State, token: Token) -> dict[Square, Cost]:
    """Each square that the token can get to, with the cost, on what movement it has left."""
    unit, start = board.unit[token.unit], token.square
    left, steps = usable_movement(board, state, token), ground_for(board, state, token)
    fixed = _fixed_cost(board, steps, token)
    large, digs, occupied = unit.size == "large", unit.digs, state.ids_on
    costs: dict[Square, Cost] = {start: 0}
    seen = {start}
    # Steps out of a square all cost the same, so squares can wait their turn by that total.
    waiting = {step_costs(board, token, (start, start), state)[0]: [start]}
    while waiting and (total := min(waiting)) <= left:
        cost = exact(total)
        for here in waiting.pop(total):
            for square in steps[here].squares:
                if square in seen:
                    continue
                seen.add(square)
                if (large or square in occupied) and crowd(board, state, token, square, digs):
                    continue
                costs[square] = cost
                if cost < left:
                    waiting.setdefault(cost + (fixed or steps[square].cost), []).append(square)
    return costs


def route(
    board: Map, state: State, token: Token, goal: Square, via: Sequence[Square] = ()
) -> Route | None:
    """The cheapest way to the goal through each of `via`, however long; None if there is none."""
    found = _through(board, state, token, (*via, goal))
    if via or not board.unit[token.unit].digs:
        return found
    others = (_through(board, state, token, (at, goal)) for at in _cave_ins(board, state, token))
    return min(filter(None, (found, *others)), key=lambda it: it.cost, default=None)


def _through(board: Map, state: State, token: Token, stops: Sequence[Square]) -> Route | None:
    unit, path = board.unit[token.unit], [token.square]
    for stop in stops:
        leg = _leg(board, state, token, path[-1], stop)
        if leg is None:
            return None
        path += leg
        if unit.digs:
            dug = [s for at in leg for s in covered(unit, at) if is_tunnel(board, state, s)]
            if routed := caught(board, state, token, dug):
                state = apply(board, state, Removed(tuple(it.id for it in routed)))
    return Route(tuple(path), exact(sum(step_costs(board, token, path, state))))


def _cave_ins(board: Map, state: State, token: Token) -> list[Square]:
    """Where a Mega Unit would dig out a large enemy, and so clear that one's other squares too."""
    left = movement_left(board, token) / ground(board, board.unit[token.unit]).cheapest_step
    foes = board.enemies[token.side]
    large = (it for it in state.tokens.values() if it.side in foes and it.squares[1:])
    tunnels = (square for it in large for square in it.squares if is_tunnel(board, state, square))
    corners = {
        Square(s.row - up, s.col - back) for s in tunnels for up in (0, 1) for back in (0, 1)
    }
    return sorted(at for at in corners if distance([at], [token.square]) <= left)


def caught(board: Map, state: State, token: Token, flipped: Sequence[Square]) -> list[Token]:
    """The enemies on these squares, and their passengers."""
    there, foes = state.on_any(flipped), board.enemies[token.side]
    found = [it for it in there if it.side in foes and not board.unit[it.unit].flies]
    return [*found, *(rider for it in found for rider in state.passengers(it))]


def beeline(start: Square, goal: Square) -> list[Square]:
    """The squares after `start` on the most direct way, whatever is on them."""
    down, across = goal.row - start.row, goal.col - start.col
    steps = max(abs(down), abs(across))
    return [
        Square(start.row + round(down * step / steps), start.col + round(across * step / steps))
        for step in range(1, steps + 1)
    ]


def _leg(
    board: Map, state: State, token: Token, start: Square, goal: Square
) -> list[Square] | None:
    """An A* search. It gives the squares after `start`."""
    unit = board.unit[token.unit]
    steps = ground_for(board, state, token)
    fixed, cheapest = _fixed_cost(board, steps, token), steps.cheapest_step
    large, digs, occupied = unit.size == "large", unit.digs, state.ids_on
    goal_row, goal_col = goal
    if start != goal and (not steps.allows(goal) or crowd(board, state, token, goal, digs)):
        return None
    best: dict[Square, Cost] = {start: 0}
    before: dict[Square, Square] = {}
    queue: list[tuple[Cost, int, Square]] = [(0, 0, start)]
    while queue:
        here = heappop(queue)[2]
        cost, exits = steps[here]
        if here == goal:
            return _retrace(before, here)
        if goal in exits and not digs:
            return [*_retrace(before, here), goal]
        row, col = here
        so_far = best[here] + (fixed or cost) * _MOVEMENT
        for square in exits:
            rank = so_far + (square[0] != row and square[1] != col)
            if digs:
                rank += _ROLL * len(tunnels_entered(board, state, unit, here, square))
            if best.get(square, rank + 1) <= rank:
                continue
            if (large or square in occupied) and crowd(board, state, token, square, digs):
                continue
            best[square], before[square] = rank, here
            down, across = abs(goal_row - square[0]), abs(goal_col - square[1])
            far, near = (down, across) if down > across else (across, down)
            # The next step's cost is known, so a square beside the goal is ranked exactly.
            least = (fixed or steps[square].cost) + (far - 1) * cheapest if far else 0
            heappush(queue, (rank + least * _MOVEMENT + near, far, square))
    return None


def _retrace(before: dict[Square, Square], square: Square) -> list[Square]:
    path = []
    while square in before:
        path.append(square)
        square = before[square]
    return path[::-1]


def tunnels_entered(
    board: Map, state: State, unit: Unit, start: Square, end: Square
) -> list[Square]:
    """The tunnel squares that one step puts under a token, in reading order."""
    under = covered(unit, start)
    return [s for s in covered(unit, end) if s not in under and is_tunnel(board, state, s)]
