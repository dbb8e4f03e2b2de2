"""Rulings on a move: the route and its cost, or what stands in the way."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.messages import N_, _, join, listed, named, ngettext
from ptwgen.core.ruling import Reason, Refusal, Ruling, because, hint
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.commands import Move
from ptwgen.ptw.model.events import Event, Moved
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, distance, span
from ptwgen.ptw.model.state import State, Token, movement_left
from ptwgen.ptw.model.terrain import Cost, exact
from ptwgen.ptw.rules import tunnels
from ptwgen.ptw.rules.ground import Effect, bad_ground, ground, stuck_warning
from ptwgen.ptw.rules.room import obstacle, trait_rules
from ptwgen.ptw.rules.routes import Route, beeline, route, step_costs
from ptwgen.ptw.rules.standing import cannot_move, ground_for, usable_movement
from ptwgen.ptw.rules.turn import on_board, own

Judge = Callable[[State, Token], Ruling[Event]]


def move(board: Map, state: State, command: Move, dice: Dice | None) -> Ruling[Event]:
    """Without dice, tunnels are not rolled for, and the ruling gives the odds."""

    def judge(state: State, token: Token) -> Ruling[Event]:
        return walk(board, state, on_board(token), command.to, command.via, dice)

    return one_by_one(board, state, command.tokens, command.count, judge)


def plain_move(board: Map, state: State, command: Move) -> tuple[Event, ...] | None:
    """The events, if this is one token's allowed move, and can neither need dice nor win."""
    if len(command.tokens) != 1 or command.count is not None:
        return None
    token = on_board(own(board, state, command.tokens[0]))
    if board.unit[token.unit].digs or any(goal.unit == token.unit for goal in board.victory):
        return None
    found = route(board, state, token, command.to, command.via)
    if found and 0 < found.cost <= usable_movement(board, state, token):
        return (Moved(token.id, found.path, found.cost),)
    return None


def one_by_one(
    board: Map, state: State, ids: Sequence[int], count: int | None, judge: Judge
) -> Ruling[Event]:
    """Judge `count` of these tokens in turn, taking those with the least movement that will do."""
    tokens = [own(board, state, id) for id in dict.fromkeys(ids)]
    wanted = len(tokens) if count is None else count
    if not 0 < wanted <= len(tokens):
        raise Refusal(_("Give a count from 1 to the number of tokens that are named."))
    if len(tokens) == 1:
        return judge(state, tokens[0])
    done: dict[Token, Ruling[Event]] = {}
    for token in sorted(tokens, key=lambda token: movement_left(board, token)):
        ruling = judge(state, token)
        if ruling.allowed:
            done[token] = ruling
            if len(done) == wanted:
                return _together(done, tokens)
            state = after(board, state, ruling.events)
        else:
            refusal = ruling
    if not done:
        return refusal
    verdict = _(
        "Only {number} of the {wanted} can do that, so none does.", number=len(done), wanted=wanted
    )
    why = because(_("After {tokens}: {verdict}", tokens=_tags(done), verdict=refusal.verdict))
    return replace(refusal, verdict=verdict, reasons=(why, *refusal.reasons))


def _tags(tokens: Iterable[Token]) -> str:
    return listed(token.tag for token in tokens)


def _together(done: dict[Token, Ruling[Event]], among: Sequence[Token]) -> Ruling[Event]:
    rulings = list(done.values())
    reasons = list(dict.fromkeys(reason for ruling in rulings for reason in ruling.reasons))
    if len(done) < len(among):
        blanks = {"number": len(among), "tokens": _tags(done)}
        if len({token.spent for token in among}) > 1:
            took = _(
                "Of the {number} there, the referee takes {tokens}, with the least movement left "
                "that will do.",
                **blanks,
            )
        else:
            took = _("Of the {number} there, the referee takes {tokens}.", **blanks)
        reasons.append(because(took))
    alike: dict[Token, list[Token]] = {}
    for token in done:
        alike.setdefault(replace(token, id=0, damage=0, attacked=False), []).append(token)
    said = []
    for first, *others in alike.values():
        said.append(done[first].verdict)
        if others:
            tags = _tags(others)
            said.append(ngettext("So does {tokens}.", "So do {tokens}.", len(others), tokens=tags))
    events = tuple(event for ruling in rulings for event in ruling.events)
    return Ruling(True, join(said), tuple(reasons), events, rulings[0].facts)


def walk(
    board: Map,
    state: State,
    token: Token,
    goal: Square,
    via: Sequence[Square] = (),
    dice: Dice | None = None,
) -> Ruling[Event]:
    """The ruling on one token's move, allowed or not."""
    unit, left = board.unit[token.unit], movement_left(board, token)
    found = route(board, state, token, goal, via)
    if found is None:
        return _no_way(board, state, token, (*via, goal))
    names = [str(square) for square in found.path]
    facts = {"cost": found.cost, "path": names}
    if not found.cost:
        verdict = _("{Token} stays on {goal}.", token=str(token), goal=goal)
        return Ruling(True, verdict, (because("", "move"),), facts=facts)
    if reason := cannot_move(board, state, token):
        verdict = _("{token} cannot move now.", token=str(token))
        return Ruling(False, verdict, (reason,), facts=facts)
    reasons = _working(board, state, token, found, names)
    if found.cost > left:
        verdict = _(
            "{Token} cannot reach {goal}: that costs {cost} and it has {left}, so it is {lack} "
            "short.",
            token=str(token),
            goal=goal,
            cost=found.cost,
            left=left,
            lack=exact(found.cost - left),
        )
        if token.spent:
            used = _(
                "It has used {spent} of its {movement} movement this turn.",
                spent=token.spent,
                movement=unit.movement,
            )
            reasons.append(because(used))
        if 0 < unit.movement < ground_for(board, state, token)[token.square].cost:
            reasons.append(because("", "forest.stuck"))
        return Ruling(False, verdict, tuple(reasons), facts=facts)
    reasons += stuck_warning(board, unit, goal, state.flipped)
    end = span(covered(unit, goal))
    verdict = _(
        "{Token} moves from {start} to {end} for {cost}, with {left} movement left.",
        token=str(token),
        start=span(token.squares),
        end=end,
        cost=found.cost,
        left=exact(left - found.cost),
    )
    events = (Moved(token.id, found.path, found.cost),)
    ruling: Ruling[Event] = Ruling(True, verdict, tuple(reasons), events, facts)
    if unit.digs and tunnels.tunnels_on(board, state, token, found.path):
        if dice is None:
            return tunnels.forecast(board, state, token, found.path, ruling)
        return tunnels.dig(board, state, token, found.path, ruling, dice)
    return ruling


def _working(
    board: Map, state: State, token: Token, found: Route, names: list[str]
) -> list[Reason]:
    unit, path = board.unit[token.unit], found.path
    costs = step_costs(board, token, path, state)
    if set(costs) == {1}:
        total = ngettext("{count} step", "{count} steps", len(costs))
    elif len(costs) == 1:
        total = _("{cost} movement", cost=found.cost)
    else:
        total = _("{sum} = {cost} movement", sum=" + ".join(map(str, costs)), cost=found.cost)
    rules = ["move", *trait_rules(unit)]
    if unit.flies and board.legend:
        rules.append("terrain.air")
    if state.phase == "second-move":
        rules.append("second-move")
    reasons = [
        because(_("Route: {squares}, {total}.", squares=" > ".join(names), total=total), *rules)
    ]
    reasons += _terrain_notes(board, state, token, path, costs)
    if len(costs) > distance([path[0]], [path[-1]]):
        reasons += _in_the_way(
            board, state, token, path[0], path[-1], N_("The direct way is blocked: {reason}")
        )
    exits = ground(board, unit, state.flipped)
    for here, there in pairwise(path):
        # The two corners of a diagonal step. On a straight one, these are its own ends.
        beside = exits[here].squares
        if (here[0], there[1]) not in beside and (there[0], here[1]) not in beside:
            text = _(
                "From {here} to {there}, it passes between two blocked squares.",
                here=here,
                there=there,
            )
            reasons.append(because(text, "move.diagonal"))
    return reasons


def _terrain_notes(
    board: Map, state: State, token: Token, path: Sequence[Square], costs: list[Cost]
) -> list[Reason]:
    """Why any step costs other than 1, and why any that might have does not."""
    steps = ground_for(board, state, token)
    starts: dict[Effect, list[Square]] = {}
    for square in path[:-1]:
        if (under := steps.dearest(square)).cost != 1 or under.usual_cost != 1:
            starts.setdefault(under, []).append(square)
    first = steps.dearest(token.began or path[0])
    whole_move = board.house_rules.forest == "whole-move"
    if costs[0] < (first if whole_move else steps.dearest(path[0])).cost:
        return [because(_("It takes the one step that the house rule allows."), "forest.stuck")]
    if whole_move and (first.cost != 1 or any(it.cost != 1 for it in starts)):
        text = _(
            "It began this phase in {terrain}, so every step costs {cost}.",
            terrain=named(first.name),
            cost=first.cost,
        )
        return [because(text, *(first.cost_rules if first.cost != 1 else ()), "forest.step")]
    return [_step_note(token, under, squares) for under, squares in starts.items()]


def _step_note(token: Token, under: Effect, squares: list[Square]) -> Reason:
    terrain = named(under.name)
    if under.cost == 1 and under.usual_cost >= 1:
        text = _("{Terrain} does not slow {unit}.", terrain=terrain, unit=named(token.unit))
        return because(text, under.cost_rules[0])
    return because(
        _(
            "A step from {terrain} ({squares}) costs {cost}.",
            terrain=terrain,
            squares=listed(squares),
            cost=under.cost,
        ),
        *under.cost_rules,
    )


def _in_the_way(
    board: Map, state: State, token: Token, start: Square, goal: Square, lead: str
) -> list[Reason]:
    for square in beeline(start, goal):
        if reason := _blocked(board, state, token, square):
            return [because(_(lead, reason=reason.text), *reason.rules)]
    return []


def _blocked(board: Map, state: State, token: Token, square: Square) -> Reason | None:
    unit = board.unit[token.unit]
    if reason := bad_ground(board, unit, square, state.flipped):
        return reason
    reason = obstacle(board, state, token, square, unit.digs)
    return reason and because(reason.text, "move.fit", *reason.rules)


def _boarding_hint(board: Map, state: State, token: Token, square: Square) -> list[Reason]:
    domain = board.unit[token.unit].domain
    for ship in state.on(square) if token.id else ():
        unit = board.unit[ship.unit]
        if ship != token and ship.side == token.side and unit.carries and domain in unit.passengers:
            return [
                hint(
                    _(
                        "To get on {carrier}, use 'load {tokens}'.",
                        carrier=str(ship),
                        tokens=join([token.tag, ship.tag]),
                    )
                )
            ]
    return []


def _no_way(board: Map, state: State, token: Token, stops: Sequence[Square]) -> Ruling[Event]:
    facts: dict[str, object] = {"cost": None, "path": []}
    for stop in stops:
        if reason := _blocked(board, state, token, stop):
            verdict = _("{Token} cannot enter {stop}.", token=str(token), stop=stop)
            reasons = [reason, *_boarding_hint(board, state, token, stop)]
            return Ruling(False, verdict, tuple(reasons), facts=facts)
    goal = next(stop for stop in stops if not route(board, state, token, stop))
    reasons = _in_the_way(
        board, state, token, token.square, goal, N_("On the direct way: {reason}")
    )
    verdict = _(
        "{Token} cannot get to {goal}: every route is blocked.", token=str(token), goal=goal
    )
    return Ruling(False, verdict, (*reasons, because("", "move")), facts=facts)
