"""Carriers and passengers. A token rides whenever that gets it to its task well before walking."""

from ptwgen.ptw.bot.atlas import FAR, Field, Place
from ptwgen.ptw.bot.kinds import NOWHERE
from ptwgen.ptw.bot.moving import best_square, go
from ptwgen.ptw.bot.outlook import Outlook
from ptwgen.ptw.bot.position import Piece
from ptwgen.ptw.rules.carry import UNLOAD_COST

# Turns. The gap between the two keeps a token from getting on and off for ever.
_WORTH_RIDING = 2.0
_WORTH_WALKING = 1.0


def ferry(outlook: Outlook) -> dict[Piece, Field]:
    """Fetch, board, sail and land. Gives the courses of those that have somebody to meet."""
    position = outlook.position
    ships = [it for it in position.army() if it.kind.carries]
    if not ships:
        return {}
    for piece, field in _meetings(outlook, ships).items():
        if piece.kind.carries and piece.began == NOWHERE:
            _sail(outlook, piece, field)
    for piece in position.army():
        _board(outlook, piece, ships)
    for ship in ships:
        if ship.riders:
            _sail(outlook, ship, _voyage(outlook, ship))
            for rider in ship.riders:
                _land(outlook, rider, ship)
    courses = _meetings(outlook, ships)
    for ship in ships:
        if ship.riders:
            courses[ship] = _voyage(outlook, ship)
        elif ship not in courses and ship not in outlook.tasks.of:
            courses[ship] = _way_home(outlook, ship)
    return courses


def _voyage(outlook: Outlook, ship: Piece) -> Field:
    """The way to the nearest place that a passenger is going to."""
    tasks = outlook.tasks
    ways = [
        outlook.atlas.riding(ship.kind, rider.kind, tasks.of[rider].place)
        for rider in ship.riders
        if rider in tasks.of
    ]
    return min(ways, key=lambda way: way[ship.at]) if ways else tasks.field(ship)


def _meetings(outlook: Outlook, ships: list[Piece]) -> dict[Piece, Field]:
    """The ways that bring empty carriers together with tokens that cannot walk to their tasks."""
    atlas, tasks = outlook.atlas, outlook.tasks
    empty = [it for it in ships if not it.riders]
    pairs = [
        (ship, piece)
        for piece in (outlook.position.army() if empty else ())
        if piece in tasks.of and atlas.on_foot(piece.kind, tasks.of[piece].place)[piece.at] == FAR
        for ship in empty
        if _serves(outlook, ship, piece)
    ]
    pairs.sort(key=lambda pair: atlas.apart(pair[0].at, pair[1].at))
    courses: dict[Piece, Field] = {}
    fetched: set[int] = set()
    for ship, piece in pairs:
        if ship not in courses and piece.at not in fetched:
            way = atlas.riding(ship.kind, piece.kind, Place("onto", (piece.at,)))
            if way[ship.at] < FAR:
                courses[ship] = way
                fetched.add(piece.at)
        if piece not in courses:
            way = atlas.on_foot(piece.kind, Place("beside", (ship.at,), ship.kind))
            if way[piece.at] < FAR:
                courses[piece] = way
    return courses


def _way_home(outlook: Outlook, ship: Piece) -> Field:
    """Back to where its next passengers will be bought."""
    atlas = outlook.atlas
    for kind in atlas.for_sale(ship.seat):
        if kind.movement and ship.has_room_for(kind):
            return atlas.riding(ship.kind, kind, atlas.homes[ship.seat])
    return atlas.nowhere


def _serves(outlook: Outlook, ship: Piece, piece: Piece) -> bool:
    """Whether this carrier has room for the token, and would get it to its task sooner."""
    if piece.kind.carries or not ship.has_room_for(piece.kind):
        return False
    atlas, place = outlook.atlas, outlook.tasks.of[piece].place
    ride = atlas.riding(ship.kind, piece.kind, place)[ship.at]
    return ride + _WORTH_RIDING < atlas.on_foot(piece.kind, place)[piece.at]


def _sail(outlook: Outlook, ship: Piece, field: Field) -> None:
    if ship.left:
        reach = outlook.position.reach(ship)
        go(outlook, ship, best_square(outlook, ship, reach, field), reach, None)


def _board(outlook: Outlook, piece: Piece, ships: list[Piece]) -> None:
    position, atlas, kind = outlook.position, outlook.atlas, piece.kind
    if not (piece.left and piece in outlook.tasks.of):
        return
    near = [it for it in ships if atlas.apart(it.at, piece.at) <= piece.left // 2 + 1]
    near = [it for it in near if _serves(outlook, it, piece)]
    # Filling one carrier leaves the others free.
    for ship in sorted(near, key=lambda it: -len(it.riders)):
        reach = position.reach(piece)
        began = piece.at if piece.began == NOWHERE else piece.began
        costs = {
            square: reach[square]
            + atlas.step_costs(kind, square, began, piece.left - reach[square])[0]
            for square in atlas.ring(kind, ship.kind, ship.at, 1)
            if square in reach
        }
        if costs and min(costs.values()) <= piece.left:
            quay, task = min(costs, key=costs.__getitem__), outlook.tasks.of[piece]
            go(outlook, piece, quay, reach, task)
            outlook.note_move(piece, NOWHERE)
            position.load(piece, ship, costs[quay] - reach[quay], task)
            return


def _land(outlook: Outlook, rider: Piece, ship: Piece) -> None:
    position, atlas, kind = outlook.position, outlook.atlas, rider.kind
    task = outlook.tasks.of.get(rider)
    if task is None or rider.left < 2 * UNLOAD_COST:
        return
    walk = atlas.on_foot(kind, task.place)
    limit = atlas.riding(ship.kind, kind, task.place)[ship.at] + _WORTH_WALKING
    if ship.left:  # The carrier has stopped short: it can do no better.
        limit += _WORTH_RIDING - _WORTH_WALKING
    beside = atlas.ring(kind, ship.kind, ship.at, 1)
    landings = [it for it in beside if walk[it] <= min(limit, FAR - 1) and position.fits(kind, it)]
    if scores := outlook.scores(rider, landings, walk):
        square = max(scores, key=scores.__getitem__)
        outlook.note_move(rider, square)
        position.unload(rider, square, task)
