"""Simple ways to play, against which a map and the computer are tested."""

from random import Random

from ptwgen.ptw.bot.atlas import FAR
from ptwgen.ptw.bot.kinds import Kind
from ptwgen.ptw.bot.position import NOBODY, Piece, Position, recruit
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.bot.turn import Chance, next_phase
from ptwgen.ptw.model.commands import Aim, Attack, End
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance

_MOST_PURCHASES = 40  # In one turn, in case a unit is free.

RUSH = Style(locations=0, defend_base=0, caution=0, siege=30, haste=1)
TURTLE = Style(home_only=True, advance=0, reach=1.0, caution=1.5, patience=1000)


def only(board: Map, unit: str) -> Style:
    """The usual player, with one fighting unit and whatever must carry it."""
    ferries = [it.name for it in board.units if it.carries and it.damage_modifier > 3]
    others = [name for name in board.unit if name not in (unit, *ferries)]
    return Style(quotas=dict.fromkeys(others, 0))


def at_random(position: Position, random: Chance) -> None:
    """Spends all that it has, moves every token and takes every shot, each by pure chance."""
    pick = Random(random()).choice
    if position.phase == "mobilize":
        for _ in range(_MOST_PURCHASES):
            places = {it: _free_squares(position, it) for it in _affordable(position)}
            if kinds := [kind for kind, squares in places.items() if squares]:
                kind = pick(kinds)
                position.place(recruit(position.seat, kind), pick(places[kind]))
        next_phase(position)
    if position.phase == "move":
        for piece in position.army():
            reach = position.reach(piece)
            position.move(piece, pick(list(reach)), reach)
        # One of those moves may have won the game, and then the rest are dropped.
        next_phase(position)
    _fire(position, {it: pick(aims) for it in position.army() if (aims := _aims(position, it))})


def grab(position: Position, random: Chance) -> None:
    """Buys only its cheapest unit, sends one to each nearby location, and the rest into range.

    It knows no odds, and never looks ahead.
    """
    atlas = position.atlas
    bases = [atlas.sieges[seat] for seat in position.enemy_seats()]
    if position.phase == "mobilize":
        kinds = [it for it in _affordable(position) if it.fire and it.holds]
        for kind in sorted(kinds, key=lambda it: it.price)[:1]:
            way = atlas.way(kind, bases[0])
            for _ in range(min(_MOST_PURCHASES, position.funds[position.seat] // kind.price)):
                if squares := _free_squares(position, kind):
                    square = min(squares, key=lambda it: way[it] + random())
                    position.place(recruit(position.seat, kind), square)
        next_phase(position)
    if position.phase == "move":
        free, errands = position.army(), {}
        for site, holder in enumerate(position.control):
            if free and (holder == NOBODY or position.is_enemy(holder)):
                place = atlas.sites[site]
                piece = min(free, key=lambda it: atlas.way(it.kind, place)[it.at])
                if atlas.way(piece.kind, place)[piece.at] <= 3:
                    free.remove(piece)
                    errands[piece] = place
        for piece in position.army():
            reach, way = position.reach(piece), atlas.way(piece.kind, errands.get(piece, bases[0]))
            in_range = {
                square
                for enemy in ([] if piece in errands else position.enemies())
                for square in atlas.firing_squares(piece.kind, enemy.kind, enemy.at)
            }
            square = min(reach, key=lambda it: way[it] + random() / 10 - FAR * (it in in_range))
            position.move(piece, square, reach)
        next_phase(position)
    _fire(position, {it: aims[0] for it in position.army() if (aims := _aims(position, it))})


def _affordable(position: Position) -> list[Kind]:
    seat = position.seat
    on_sale = [it for it in position.atlas.for_sale(seat) if it.unit.cost <= position.funds[seat]]
    return on_sale + position.reserves[seat]


def _free_squares(position: Position, kind: Kind) -> list[int]:
    return [it for it in position.camp(kind) if position.fits(kind, it)]


def _aims(position: Position, piece: Piece) -> list[Aim]:
    """What it could attack now, tokens first."""
    atlas, kind = position.atlas, piece.kind
    if piece.attacked or position.phase != "attack":
        return []
    near = [
        it for it in position.enemies() if atlas.apart(it.at, piece.at) <= kind.longest_range + 1
    ]

    def hits(target: Kind | None, at: int, stance: Stance = IN_THE_OPEN) -> bool:
        return piece.at in position.shots(piece, (piece.at,), target, at, stance)

    aims: list[Aim] = [it.id for it in near if hits(it.kind, it.at, position.stance(it, it.at))]
    for seat in position.enemy_seats():
        if hits(None, atlas.bases[seat]):
            aims.append(atlas.board.turn_order[seat])
    return aims


def _fire(position: Position, aims: dict[Piece, Aim]) -> None:
    """Those with the same target attack together. With nobody left to attack, the turn ends."""
    for aim in sorted(dict.fromkeys(aims.values()), key=lambda it: isinstance(it, str)):
        position.order(Attack(aim, tuple([it.id for it in aims if aims[it] == aim])))
        if any(it.splash for it in position.atlas.board.abilities_in_play):
            break  # It may destroy the target of a later one.
    if not aims:
        position.order(End())
