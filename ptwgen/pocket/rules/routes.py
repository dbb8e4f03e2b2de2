"""Where a token on the map can go in one move, and by which steps."""

from heapq import heappop, heappush

from msgspec.structs import replace

from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.pocket.model.events import Removed
from ptwgen.pocket.model.hexes import Hexes, joined, slides
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.abilities import extra_steps, is_flying
from ptwgen.pocket.rules.entering import must_test, risks
from ptwgen.pocket.rules.movement import (
    enemies_met,
    hops,
    judge_move,
    not_in_tunnels,
    tunnels_entered,
)
from ptwgen.pocket.rules.standing import barred, cannot_stand

Route = tuple[Hexes, ...]  # Where each step ends.


def routes(position: Position, token: Token) -> dict[Hexes, Route]:
    """To each place, the way with the fewest rolls to make, and then the fewest steps."""
    flying, most = is_flying(position, token), 1 + extra_steps(position, token)
    if most == 1:
        return {to: (to,) for to in _steps(position, token, flying)}
    lifted, unit = position.after(Removed(token.id)), position.unit(token)
    found: dict[Hexes, Route] = {}
    fewest = {token.hexes: 0}  # A riskier way is worth following only if it is shorter.
    queue: list[tuple[int, int, Route]] = [(0, 0, (token.hexes,))]
    while queue:
        rolls, taken, route = heappop(queue)
        here = replace(token, hexes=route[-1])
        if taken:
            found.setdefault(here.hexes, route[1:])
            smashed = tunnels_entered(position, replace(token, hexes=route[-2]), here.hexes)
            if smashed or taken >= fewest.get(here.hexes, most):
                continue
            fewest[here.hexes] = taken
        for to in _steps(lifted, here, flying):
            if to != token.hexes:
                more = len(tunnels_entered(position, here, to)) or must_test(position, unit, to)
                heappush(queue, (rolls + more, taken + 1, (*route, to)))
    return found


def _steps(position: Position, token: Token, flying: bool) -> list[Hexes]:
    """Where one step, slide or hop can end."""
    unit = position.unit(token)
    if unit.mega:
        return [
            to
            for to in slides(token.hexes)
            if not not_in_tunnels(position, token, to)
            and not barred(position, unit, to, [token, *enemies_met(position, token, to)])
        ]
    hopped = ((tile,) for tile in hops(position, token, flying))
    ends = dict.fromkeys([*slides(token.hexes), *hopped])
    return [to for to in ends if not barred(position, unit, to)]


def route_to(position: Position, token: Token, to: Hexes) -> Route:
    """The steps of a legal move, deployment or close assault."""
    swift = token.hexes and extra_steps(position, token)
    return routes(position, token).get(to, (to,)) if swift else (to,)


def judge_route(position: Position, token: Token, to: Hexes) -> list[Reason]:
    """As `judge_move`, for a unit that may have more steps than one."""
    more = extra_steps(position, token) if token.hexes and to not in ((), token.hexes) else 0
    route = routes(position, token).get(to, ()) if more else (to,)
    rules = ["hex.move", "hex.swift", *(["hex.flying"] if is_flying(position, token) else [])]
    if len(route) > 1:
        way = " → ".join(map(joined, (token.hexes, *route)))
        text = _(
            "It takes {taken} of its {steps} steps: {way}.",
            taken=len(route),
            steps=more + 1,
            way=way,
        )
        return [because(text, *rules)]
    if not route and not cannot_stand(position, position.unit(token), to, [token]):
        no = _("{Unit} cannot move to {tiles}.", unit=named(token.unit), tiles=joined(to))
        why = _("No open way leads there in its {steps} steps.", steps=more + 1)
        raise Refusal(no, because(why, *rules))
    return judge_move(position, token, to)


def risks_on_the_way(position: Position, token: Token, to: Hexes) -> list[Reason]:
    lines: list[Reason] = []
    for stop in route_to(position, token, to):
        lines += risks(position, token, stop)
        token = replace(token, hexes=stop)
    return lines
