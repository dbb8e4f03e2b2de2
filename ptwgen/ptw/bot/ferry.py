"""Carriers and passengers. A token rides whenever that gets it to its goal well before walking."""

from collections.abc import Iterator

from ptwgen.ptw.bot.atlas import FAR, Field, Goal
from ptwgen.ptw.bot.digging import must_dig
from ptwgen.ptw.bot.marching import best_square
from ptwgen.ptw.bot.plan import Plan
from ptwgen.ptw.bot.survey import Survey
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.commands import Command, Load, Move, Unload
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import Token, movement_left
from ptwgen.ptw.rules import carry

# Turns. The gap between the two keeps a token from getting on and off for ever.
_WORTH_RIDING = 2.0
_WORTH_WALKING = 1.0


def stranded(plan: Plan) -> list[Token]:
    """The tokens that cannot get to their goals by themselves."""
    turn = plan.turn
    return [
        token
        for token in turn.state.army(turn.side)
        if token.id in plan.goals
        and token.square not in turn.atlas.on_foot(token.unit, plan.goals[token.id])
    ]


def ferry(turn: Turn, survey: Survey) -> Iterator[Command]:
    """Fetch, board, sail and land. Each of these spends movement, so it cannot go on for ever."""
    if not _ships(turn):
        return
    for id, field in meetings(turn, survey).items():
        ship = turn.state.tokens[id]
        if turn.board.unit[ship.unit].carries and not ship.began:
            yield from _sail(turn, survey, ship, field)
    for token in turn.state.army(turn.side):
        yield from _board(turn, survey, token)
    for ship in _ships(turn):
        if turn.state.passengers(ship):
            yield from _sail(turn, survey, ship, _voyage(turn, survey, ship))
            for rider in turn.state.passengers(ship):
                yield from _land(turn, survey, rider)


def _ships(turn: Turn) -> list[Token]:
    return [token for token in turn.state.army(turn.side) if turn.board.unit[token.unit].carries]


def _voyage(turn: Turn, survey: Survey, ship: Token) -> Field:
    """The way to the nearest place that a passenger is going to."""
    goals = survey.plan.goals
    ways = [
        turn.atlas.riding(ship.unit, rider.unit, goals[rider.id])
        for rider in turn.state.passengers(ship)
        if rider.id in goals
    ]
    return min(ways, key=lambda way: way.get(ship.square, FAR)) if ways else survey.field(ship)


def meetings(turn: Turn, survey: Survey) -> dict[int, Field]:
    """The ways that bring empty carriers and stranded tokens together."""
    atlas, state = turn.atlas, turn.state
    empty = [ship for ship in _ships(turn) if not state.passengers(ship)]
    waiting = stranded(survey.plan) if empty else []
    pairs = sorted(
        (distance(ship.squares, token.squares) + turn.random(), ship.id, token.id)
        for ship in empty
        for token in waiting
        if _serves(turn, ship, token, survey.plan.goals[token.id])
    )
    fields: dict[int, Field] = {}
    for _, ship_id, id in pairs:
        ship, token = state.tokens[ship_id], state.tokens[id]
        if ship.id in fields or token.id in fields:
            continue
        way = atlas.riding(ship.unit, token.unit, Goal("meet", token.squares))
        if ship.square in way:
            fields[ship.id] = way
            fields[token.id] = survey.field(token)
    for token in waiting:
        for _, ship_id, _ in (pair for pair in pairs if pair[2] == token.id):
            way = atlas.on_foot(token.unit, Goal("board", state.tokens[ship_id].squares))
            if token.square in way:
                fields[token.id] = way
                break
    return fields


def courses(turn: Turn, survey: Survey) -> dict[int, Field]:
    """Where carriers and those who wait for them are going, in place of the plan's goals."""
    fields = meetings(turn, survey)
    for ship in _ships(turn):
        if turn.state.passengers(ship):
            fields[ship.id] = _voyage(turn, survey, ship)
        elif ship.id not in fields and ship.id not in survey.plan.goals:
            fields[ship.id] = _way_home(turn, ship)
    return fields


def _way_home(turn: Turn, ship: Token) -> Field:
    """Back to where its next passengers will be bought."""
    board = turn.board
    home = Goal("board", turn.own_base)
    takes = board.unit[ship.unit].passengers
    rider = next((unit for unit in board.units if unit.domain in takes and unit.movement), None)
    return turn.atlas.riding(ship.unit, rider.name, home) if rider else {}


def _serves(turn: Turn, ship: Token, token: Token, goal: Goal) -> bool:
    """Whether this carrier has room for the token, and would get it there sooner."""
    if carry.no_berth(turn.board, turn.state, token, ship):
        return False
    ride = turn.atlas.riding(ship.unit, token.unit, goal).get(ship.square, FAR)
    return ride + _WORTH_RIDING < turn.atlas.on_foot(token.unit, goal).get(token.square, FAR)


def _sail(turn: Turn, survey: Survey, ship: Token, field: Field) -> Iterator[Command]:
    square = best_square(turn, survey, ship, field)
    if square != ship.square and not must_dig(turn, ship, square):
        yield Move((ship.id,), square)


def _board(turn: Turn, survey: Survey, token: Token) -> Iterator[Command]:
    board, goal = turn.board, survey.plan.goals.get(token.id)
    left = movement_left(board, token)
    if not (goal and left) or board.unit[token.unit].carries:
        return
    ships = [
        ship
        for ship in _ships(turn)
        if distance(ship.squares, token.squares) <= left and _serves(turn, ship, token, goal)
    ]
    # Filling one carrier leaves the others free for other errands.
    ships.sort(key=lambda ship: carry.room_left(board, turn.state, ship) + turn.random())
    for ship in ships:
        if quay := _quay(turn, survey, token, ship):
            if quay != token.square:
                yield Move((token.id,), quay)
            if ship in carry.carriers(board, turn.state, turn.state.tokens[token.id]):
                yield Load((token.id,), ship.id)
            return


def _quay(turn: Turn, survey: Survey, token: Token, ship: Token) -> Square | None:
    """The nearest square beside the carrier that the token can reach with movement to spare."""
    costs, left = survey.options(token), movement_left(turn.board, token)
    beside = costs.keys() & turn.atlas.ring(token.unit, ship.squares, 1).keys()
    quays = [s for s in beside if costs[s] < left and not must_dig(turn, token, s)]
    return min(quays, key=lambda square: costs[square] + turn.random(), default=None)


def _land(turn: Turn, survey: Survey, rider: Token) -> Iterator[Command]:
    assert rider.aboard
    atlas, ship = turn.atlas, turn.state.tokens[rider.aboard]
    goal = survey.plan.goals.get(rider.id)
    walk = atlas.on_foot(rider.unit, goal) if goal else {}
    ride = atlas.riding(ship.unit, rider.unit, goal).get(ship.square, FAR) if goal else FAR
    if movement_left(turn.board, ship) and ride < FAR:
        # The carrier has stopped short: it can do no better.
        ride += _WORTH_RIDING - _WORTH_WALKING
    beside = atlas.ring(rider.unit, ship.squares, 1).keys() & atlas.footing(rider.unit)
    good = {square for square in beside if walk.get(square, FAR) <= ride + _WORTH_WALKING}
    landings = good and [s for s in carry.landings(turn.board, turn.state, rider) if s in good]
    if landings:
        standings = survey.standings(rider, landings, walk)
        yield Unload((rider.id,), max(standings, key=standings.__getitem__))
