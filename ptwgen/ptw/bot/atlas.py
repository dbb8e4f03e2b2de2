"""What the computer works out about a map once, and keeps for every game on it."""

from functools import cache, lru_cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ptwgen.ptw.bot.kinds import NOWHERE, Kind, Reach, Steps
from ptwgen.ptw.bot.shots import Shot, shot_at, span
from ptwgen.ptw.bot.worth import edge
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import blank
from ptwgen.ptw.rules import funds, mobilize
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Flipped, Stance
from ptwgen.ptw.rules.standing import NEAR

Field = list[float]  # The turns of travel to a place, from each square.
# Sites by number, each with the turns to get there and, as `arrival` gives it, the turn.
Journeys = list[tuple[int, float, int]]

FAR = 1000.0
HORIZON = 8  # Later arrivals count as arriving in this turn.
_SQUARES_KEPT = 3_000_000  # In the fields. The other caches keep a tenth of that.
_NEARBY_LOCATIONS = 7  # A token considers no more, so a large map costs no more for each.
_WAIT_FOR_CARRIER = 1.5
_DIGGING = 0.5  # Turns lost for each tunnel square under a Mega Unit.
_EXACT_UP_TO = 30  # Movement times range. Beyond it, minding the terrain would take too long.


class Place(NamedTuple):
    """Somewhere to go: onto one of these squares, beside one, or within range of a target there."""

    how: Literal["hold", "onto", "beside", "shoot"]
    squares: tuple[int, ...]
    target: Kind | None = None  # None is a base.


def arrival(turns: float) -> int:
    """The turn in which a journey ends, counting this one as 1 even for a token that is there."""
    return min(HORIZON, max(1, int(turns + 0.99)))


class Atlas:
    def __init__(self, board: Map, flipped: Flipped) -> None:
        self.board, self.flipped = board, flipped
        self.cells: list[Square] = list(board.terrain)
        self.columns: int = board.columns
        self.mixed: bool = board.house_rules.mixed_squares
        self.base_health: int = board.house_rules.base_health
        self.kinds = {unit.name: Kind(board, unit, flipped) for unit in board.units}
        self.has_abilities = bool(board.abilities_in_play)
        self.has_gifts: bool = any(it.gives for it in self.kinds.values())
        self.has_outposts: bool = any(it.build for it in board.locations)
        self.carriers = [it for it in self.kinds.values() if it.carries and it.movement]
        self.cheapest: int = max(1, min((it.cost for it in board.units if it.cost), default=1))
        self.seat = {side: seat for seat, side in enumerate(board.turn_order)}
        self.team = [self.seat[board.team[side][0]] for side in board.turn_order]
        self.bases = [self.number(camp.base) for camp in board.sides]
        self.values = [it.value for it in board.locations]
        self.richest: int = max([self.cheapest, *self.values])
        self.tunnels = {self.number(it) for it, kind in board.terrain.items() if kind == "tunnel"}
        # A site is a location or, after those, a base.
        self.sites = [Place("hold", tuple(map(self.number, it.squares))) for it in board.locations]
        self.sieges = [Place("shoot", (base,)) for base in self.bases]  # These two are by seat.
        self.homes = [Place("beside", (base,)) for base in self.bases]
        self.sites += self.sieges
        # Ties go by chance, since reading order would favour one end of the board.
        random = Random(0).random
        self.noise = [random() / 1000 for _ in range(2 * len(self.cells))]
        self.nowhere: Field = [0.0] * len(self.cells)

        widest = max((it.movement + 2 * it.longest_range for it in self.kinds.values()), default=0)
        fields = lru_cache(maxsize=_SQUARES_KEPT // len(self.cells))
        patches = lru_cache(
            maxsize=_SQUARES_KEPT // 10 // min((widest + 1) ** 2, len(self.cells)) * 4
        )
        self.on_foot = fields(self._on_foot)
        self.riding = fields(self._riding)
        self.way = fields(self._way)
        self.around = patches(self._around)
        self.free_reach = patches(self._free_reach)
        self.firing_squares = patches(self._firing_squares)
        self.strike_zone = patches(self._strike_zone)
        self.journeys = patches(self._journeys)
        self.holder = lru_cache(maxsize=2**12)(self._holder)
        self.camp = cache(self._camp)
        self.camp_journeys = cache(self._camp_journeys)
        self.camp_zone = cache(self._camp_zone)
        self.for_sale = cache(self._for_sale)
        self.repairs = cache(self._repairs)
        self.edge = lru_cache(maxsize=2**12)(self._edge)

    def number(self, square: Square) -> int:
        return square[0] * self.columns + square[1]

    def apart(self, one: int, other: int) -> int:
        (row, col), (other_row, other_col) = self.cells[one], self.cells[other]
        return max(abs(row - other_row), abs(col - other_col))

    def _around(self, square: int, radius: int) -> frozenset[int]:
        row, col = self.cells[square]
        rows = range(max(0, row - radius), min(self.board.rows, row + radius + 1))
        cols = range(max(0, col - radius), min(self.columns, col + radius + 1))
        return frozenset([r * self.columns + c for r in rows for c in cols])

    def ring(self, kind: Kind, other: Kind | None, square: int, radius: int) -> dict[int, int]:
        """Where this unit could stand at most this far from another, with the distances."""
        near = sorted(self.around(square, radius + (kind.large or bool(other and other.large))))
        found = {at: self.distance(kind, at, other, square) for at in near if kind.allowed[at]}
        return {at: distance for at, distance in found.items() if distance <= radius}

    def _free_reach(self, kind: Kind, square: int) -> Reach:
        """With all its movement, if it had the board to itself."""
        steps = self.step_costs(kind, square, square, kind.movement)
        return kind.spread(square, kind.movement, steps, ())

    def step_costs(
        self, kind: Kind, square: int, began: int, left: int, eased: list[int] | None = None
    ) -> Steps:
        """`eased` has its costs by square, if an ally lowers any."""
        house, costs = self.board.house_rules, eased or kind.cost
        fixed = costs[began] if house.forest == "whole-move" else 0
        first = fixed or costs[square]
        free = house.always_one_step and 0 < left == kind.movement
        return min(first, left) if free else first, fixed, costs

    def _firing_squares(self, kind: Kind, target: Kind | None, square: int) -> dict[int, Shot]:
        """Where this unit could hit a target from, if neither had an ally beside it."""
        theirs = target.stances[square] if target else IN_THE_OPEN
        return {
            at: shot
            for at, distance in self.ring(kind, target, square, kind.longest_range).items()
            if (shot := shot_at(kind, kind.stances[at], target, theirs, distance))
        }

    def distance(self, kind: Kind, at: int, other: Kind | None, square: int) -> int:
        (row, col), (top, left) = self.cells[at], self.cells[square]
        ours, theirs = int(kind.large), int(other is not None and other.large)
        return max(row - top - theirs, top - row - ours, col - left - theirs, left - col - ours, 0)

    def _strike_zone(self, kind: Kind, square: int, victim: Kind) -> list[int]:
        """Where a victim could be hit by this unit after it has moved."""
        unit = kind.unit
        if unit.movement * kind.longest_range > _EXACT_UP_TO or kind.large or victim.large:
            return list(self.ring(victim, kind, square, unit.movement + unit.range))
        zone: set[int] = set()
        for stop in self.free_reach(kind, square):
            if stop == square or not kind.stands[stop]:
                nearest, farthest = span(kind, kind.stances[stop], victim)
                within = self.around(stop, max(1, farthest))
                zone |= within - self.around(stop, nearest - 1) if nearest else within
        return [it for it in zone if victim.allowed[it]]

    def _camp_zone(self, kind: Kind, seat: int, victim: Kind) -> set[int]:
        """Where a victim could be hit by this unit in the turn that it is bought."""
        return {at for it in self.camp(kind, seat) for at in self.strike_zone(kind, it, victim)}

    def _holder(self, counts: tuple[int, ...], held: int) -> int:
        """The seat that controls a location after this head count, given which did before."""
        side = funds.holder(self.board, counts, self.board.turn_order[held] if held >= 0 else None)
        return self.seat[side] if side else -1

    def _camp(self, kind: Kind, seat: int) -> list[int]:
        """Where it could be bought on an empty board."""
        empty, side = replace(blank(self.board), flipped=self.flipped), self.board.turn_order[seat]
        squares = map(self.number, mobilize.places(self.board, empty, side, kind.unit))
        return [it for it in squares if kind.footing[it]]

    def _for_sale(self, seat: int) -> list[Kind]:
        board, side = self.board, self.board.turn_order[seat]
        return [it for it in self.kinds.values() if not mobilize.not_for_sale(board, side, it.unit)]

    def buyable(self, seat: int) -> list[Kind]:
        """Those for sale that it has somewhere to put."""
        return [kind for kind in self.for_sale(seat) if self.camp(kind, seat)]

    def _edge(self, kind: Kind, stance: Stance, seat: int) -> float:
        """What the abilities of a stance add to a side's token, against all that it may meet."""
        board = self.board
        names = {it.name for foe in board.enemies[board.turn_order[seat]] for it in board.army(foe)}
        return edge(
            kind, stance, {it: 1 / len(names) for it in self.kinds.values() if it.name in names}
        )

    def _repairs(self, kind: Kind, seat: int) -> int:
        """The most that it could take off its base in a turn, with one ally beside it."""
        return kind.lends_repair + max(
            [kind.repairs[at] for at in self.ring(kind, None, self.bases[seat], NEAR)], default=0
        )

    def _journeys(self, kind: Kind, square: int) -> Journeys:
        """To the nearest locations and to every base, of those that it can get to."""
        locations = len(self.values)
        nearest = sorted(
            range(locations), key=lambda site: self.apart(square, self.sites[site].squares[0])
        )
        sites = [*nearest[:_NEARBY_LOCATIONS], *range(locations, len(self.sites))]
        found = [(site, self.way(kind, self.sites[site])[square]) for site in sites]
        return [(site, turns, arrival(turns)) for site, turns in found if turns < FAR]

    def _camp_journeys(self, kind: Kind, seat: int) -> Journeys:
        return self.best_journeys(kind, self.camp(kind, seat))

    def best_journeys(self, kind: Kind, starts: list[int]) -> Journeys:
        best: dict[int, float] = {}
        for square in starts:
            for site, turns, _ in self.journeys(kind, square):
                best[site] = min(turns, best.get(site, FAR))
        return [(site, turns, arrival(turns)) for site, turns in best.items()]

    def _arrivals(self, kind: Kind, place: Place) -> list[int]:
        how, squares, target = place
        if how == "shoot":
            return list(self.firing_squares(kind, target, squares[0]))
        if how == "beside":
            return list(self.ring(kind, target, squares[0], 1))
        onto = [it - part for it in squares for part in kind.parts if it >= part]
        onto = [it for it in onto if kind.footing[it]]
        if how == "onto" or kind.unit.domain == "land":
            return onto
        # A ship or an aircraft that cannot hold a location may still cover it with fire.
        inside = [it for it in onto if kind.location[it] != NOWHERE]
        return inside or [at for it in squares for at in self.firing_squares(kind, None, it)]

    def _on_foot(self, kind: Kind, place: Place) -> Field:
        return self._spread(kind, dict.fromkeys(self._arrivals(kind, place), 0.0))

    def _riding(self, carrier: Kind, passenger: Kind, place: Place) -> Field:
        """For a carrier: the turns to take a passenger there, with the walk at the end."""
        walk = self.on_foot(passenger, place)
        return self._spread(carrier, self._beside(carrier, passenger, walk, 0))

    def _way(self, kind: Kind, place: Place) -> Field:
        """On foot; or from where there is no such way, to a shore and on by carrier."""
        walk, domain = self.on_foot(kind, place), kind.unit.domain
        shores: dict[int, float] = {}
        for carrier in self.carriers:
            if domain in carrier.unit.passengers and domain not in (carrier.unit.domain, "air"):
                ride = self.riding(carrier, kind, place)
                for square, turns in self._beside(kind, carrier, ride, _WAIT_FOR_CARRIER).items():
                    if walk[square] == FAR:
                        shores[square] = min(turns, shores.get(square, FAR))
        return list(map(min, walk, self._spread(kind, shores))) if shores else walk

    def _beside(self, kind: Kind, other: Kind, field: Field, delay: float) -> dict[int, float]:
        """Another unit's field, as this unit sees it from the squares next to that one's."""
        found: dict[int, float] = {}
        for square in sorted(range(len(field)), key=field.__getitem__, reverse=True):
            if field[square] < FAR:
                near = self.around(square, 1)
                beside = self.ring(kind, other, square, 1) if kind.large or other.large else near
                found.update(dict.fromkeys(beside, field[square] + delay))
        return {square: turns for square, turns in found.items() if kind.footing[square]}

    def _spread(self, kind: Kind, ends: dict[int, float]) -> Field:
        """Dijkstra's search, backwards from the ends. Squares as far away wait together."""
        field, footing, exits = [FAR] * len(self.cells), kind.footing, kind.exits
        waiting: dict[float, list[int]] = {}
        for square, turns in ends.items():
            if footing[square]:
                field[square] = turns
                waiting.setdefault(turns, []).append(square)
        while waiting and kind.movement:
            turns = min(waiting)
            for here in waiting.pop(turns):
                if field[here] < turns:
                    continue
                field[here] = onward = turns  # They share one float, which saves memory.
                if kind.digs:
                    onward += _DIGGING * sum([here + it in self.tunnels for it in kind.parts])
                for square in exits[here]:
                    if field[square] > onward and footing[square]:
                        total = onward + min(kind.cost[square], kind.movement) / kind.movement
                        if total < field[square] - 1e-9:
                            field[square] = total
                            waiting.setdefault(total, []).append(square)
        return field


def atlas_of(board: Map, flipped: Flipped) -> Atlas:
    # Flipping a tunnel changes the ground only if the map's terrain or abilities tell them apart.
    own = any(it.like in ("tunnel", "wasteland") for it in board.legend)
    flipped = flipped if own or any(it.terrain for it in board.abilities_in_play) else ()
    found: Atlas | None = board.memo.get(Atlas)
    if found is None or found.flipped != flipped:
        found = board.memo[Atlas] = Atlas(board, flipped)
    return found
