"""Playing on in the computer's head, with luck of its own making.

It is quicker than the referee because it is rougher: there are no wounds, reinforcements or tunnel
rolls. Its results only rank the computer's own plans.
"""

from math import sqrt

from ptwgen.core.victory import claimants
from ptwgen.ptw.bot.attacking import Volley
from ptwgen.ptw.bot.kinds import NOWHERE, Kind, mends
from ptwgen.ptw.bot.position import NOBODY, Piece, Position
from ptwgen.ptw.bot.shots import Shot, chance, risk, shot_at
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.bot.turn import Chance, next_phase, plan
from ptwgen.ptw.rules.funds import counts_as
from ptwgen.ptw.rules.standing import NEAR

_INCOME_TURNS = 2.0
_RUIN = 0.6  # What a side's wealth loses as its base is about to fall.


class Luck:
    """Even luck: of every two even chances against a side's unit, exactly one comes off.

    Only which one differs between trials, and trials that follow each other differ widely. So a few
    imagined games say as much as many with real dice.
    """

    def __init__(self, trial: int) -> None:
        self.offsets = [trial * sqrt(prime) % 1 for prime in (2, 3, 5, 7)]  # By seat.
        self._owed: dict[tuple[int, Kind], float] = {}

    def destroys(self, piece: Piece, odds: float) -> bool:
        key = piece.seat, piece.kind
        owed = self._owed.get(key, self.offsets[piece.seat]) + odds
        self._owed[key] = owed % 1
        return owed >= 1


def play_turn(position: Position, style: Style, random: Chance, luck: Luck) -> None:
    """The rest of this turn, and the next side's Funds phase."""
    finish_turn(position, plan(position, style, random), style, random, luck)


def finish_turn(
    position: Position, volleys: list[Volley], style: Style, random: Chance, luck: Luck
) -> None:
    """As `play_turn`, from a plan that stopped at these attacks."""
    for volley in volleys:
        if position.winner == NOBODY and volley.target in (None, *position.pieces):
            _fire(position, volley, luck)
    if volleys and position.winner == NOBODY:
        next_phase(position)
        plan(position, style, random)
    if position.winner == NOBODY:
        begin_turn(position)


def _fire(position: Position, volley: Volley, luck: Luck) -> None:
    mark, target = volley.mark, volley.target
    for piece in volley.shooters:
        piece.left *= not piece.kind.stands[piece.at]
    if target is None:
        dealt = int(sum([shot.average for shot in volley.group]) + luck.offsets[mark.seat])
        position.base_left[mark.seat] = max(0, position.base_left[mark.seat] - dealt)
        if not position.base_left[mark.seat]:
            _drop_out(position, mark.seat)
        return
    group, hit, dies = volley.group, None, 0.0
    if volley.exposed and not target.silent:
        risks = [(_risk(position, it, target), it) for it in volley.exposed]
        dies, hit = min(risks, key=lambda it: it[0] * it[1].price)
    odds = volley.odds
    if hit and mark.shots[hit.id].order < 0:
        others = tuple([mark.shots[it.id] for it in volley.shooters if it is not hit])
        odds -= dies * (odds - chance(others, mark.health))
    dies *= 1 - chance(tuple([shot for shot in group if shot.order > 0]), mark.health)
    _splash(position, [it for it in volley.shooters if mark.shots[it.id].splash], target, luck)
    if luck.destroys(target, odds):
        _destroy(position, target, position.seat)
    if hit and luck.destroys(hit, dies):
        _destroy(position, hit, target.seat)


def _risk(position: Position, piece: Piece, target: Piece) -> float:
    ours, theirs = position.stance(piece, piece.at), position.stance(target, target.at)
    distance = position.atlas.distance(piece.kind, piece.at, target.kind, target.at)
    return risk(piece.kind, ours, piece.kind.health, target.kind, theirs, distance)


def _shot(position: Position, piece: Piece, target: Piece) -> Shot | None:
    ours, theirs = position.stance(piece, piece.at), position.stance(target, target.at)
    distance = position.atlas.distance(piece.kind, piece.at, target.kind, target.at)
    return shot_at(piece.kind, ours, target.kind, theirs, distance)


def _splash(position: Position, shooters: list[Piece], target: Piece, luck: Luck) -> None:
    for other in position.enemies() if shooters else ():
        if other.at == target.at and other is not target:
            shots = [_shot(position, shooter, other) for shooter in shooters]
            if luck.destroys(other, chance(tuple(filter(None, shots)), other.kind.health)):
                _destroy(position, other, position.seat)


def _destroy(position: Position, piece: Piece, by: int) -> None:
    position.destroy(piece)
    atlas = position.atlas
    for goal in atlas.board.victory:
        if goal.kind == "destroy" and goal.unit in [it.kind.name for it in (piece, *piece.riders)]:
            team = atlas.team[atlas.seat[goal.side] if goal.side else by]
            if team != atlas.team[piece.seat]:
                position.winner = team


def _drop_out(position: Position, seat: int) -> None:
    position.pieces = [it for it in position.pieces if it.seat != seat]
    position.control = [NOBODY if it == seat else it for it in position.control]
    position.take_stock()
    if not position.enemy_seats():
        position.winner = position.atlas.team[position.seat]


def begin_turn(position: Position) -> None:
    atlas, seats = position.atlas, len(position.funds)
    order = [(position.seat + step) % seats for step in range(1, seats + 1)]
    seat = next(it for it in order if position.base_left[it])
    position.round += seat <= position.seat
    position.seat, position.phase, position.state, position.orders = seat, "mobilize", None, []
    counts = [[0] * seats for _ in position.control]
    for piece in position.pieces:
        kind = piece.kind
        piece.left, piece.began = kind.movement, NOWHERE
        piece.damage, piece.attacked, piece.silent = 0, False, False
        for site in kind.sites.get(piece.at, ()):
            counts[site][piece.seat] += counts_as(kind.unit, position.stance(piece, piece.at))
    position.control = [
        atlas.holder(tuple(count), held)
        for count, held in zip(counts, position.control, strict=True)
    ]
    position.funds[seat] += position.income(seat)
    if atlas.has_abilities:
        _repair(position)
    if not atlas.mixed:
        position.take_stock()
    if atlas.board.victory:
        _check_goals(position)


def _repair(position: Position) -> None:
    atlas, seat = position.atlas, position.seat
    left = position.base_left[seat]
    for piece in position.army():
        if atlas.distance(piece.kind, piece.at, None, atlas.bases[seat]) <= NEAR:
            left += mends(piece.kind.unit, position.stance(piece, piece.at))
    position.base_left[seat] = min(left, atlas.base_health)


def _check_goals(position: Position) -> None:
    atlas, board, seat = position.atlas, position.atlas.board, position.seat
    ours = [
        it.name
        for it, holder in zip(board.locations, position.control, strict=True)
        if holder != NOBODY and not position.is_enemy(holder)
    ]
    for index, goal in enumerate(board.victory):
        seats = [atlas.seat[side] for side in claimants(board, goal)]
        if goal.kind == "survive" and position.round > goal.rounds and position.base_left[seats[0]]:
            position.winner = atlas.team[seats[0]]
            return
        if goal.kind == "hold" and seat in seats:
            held = position.held[seat]
            held[index] = held.get(index, 0) + 1 if set(goal.locations) <= set(ours) else 0
            if held[index] >= goal.rounds:
                position.winner = atlas.team[seat]


def prospects(position: Position, team: int) -> float:
    """How well a team stands, from -1 for lost to 1 for won."""
    if position.winner != NOBODY:
        return 1.0 if position.winner == team else -1.0
    atlas = position.atlas
    wealth = [float(atlas.cheapest)] * len(atlas.team)
    for piece in position.pieces:
        wealth[atlas.team[piece.seat]] += piece.kind.price
    for seat in range(len(position.funds)):
        # The side to act has just been paid.
        turns = _INCOME_TURNS - (seat == position.seat) / 2
        wealth[atlas.team[seat]] += position.funds[seat] + turns * position.income(seat)
    for seat, left in enumerate(position.base_left):
        wealth[atlas.team[seat]] *= 1 - _RUIN * (1 - left / atlas.base_health) ** 2 * bool(left)
    ours = wealth.pop(team)
    theirs = (max(wealth) + sum(wealth) - (len(wealth) - 1) * atlas.cheapest) / 2
    return (ours * ours - theirs * theirs) / (ours * ours + theirs * theirs)
