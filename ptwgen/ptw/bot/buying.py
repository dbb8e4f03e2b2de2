"""The Mobilize phase: a mixed army, with the most spent on what gives the most for its price."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from math import sqrt
from random import Random

from ptwgen.ptw.bot.atlas import FAR, Goal
from ptwgen.ptw.bot.ferry import stranded
from ptwgen.ptw.bot.plan import Plan
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.commands import Buy, Command, Deploy
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules import funds, mobilize

_LARGEST_ARMY = 80  # And two for each location. More would only be slow.
_FUSSINESS = 3  # A unit that is 10% better for its price gets about 30% more of the funds.
_RANGE = 0.09  # What each square of range adds to a unit's merit.
_TRAVEL = 0.15  # What each turn of its journey to the middle of the board takes away.
_NUMBERS = 0.3  # What the cheapest unit gains by counting for control like any other.
_HEADS = 2.0  # The tokens that it wants for each location to be taken.
_MOST_ERRANDS = 8  # The locations that it buys for in that way.
_CUT_OFF = 0.2  # What is left of a unit's merit if it cannot get to the fight.
_FERRIED = 0.9  # And if it must be carried there.
_LONG_QUEUE = 8  # The room taken by tokens waiting for a ferry that halves that.


def mobilize_army(turn: Turn, quotas: Mapping[str, float]) -> Iterator[Command]:
    shop = Shop(turn, quotas)
    for name in turn.state.reserves[turn.side]:
        if square := shop.place(turn.board.unit[name]):
            yield Deploy(name, square)
    while unit := shop.choose():
        if square := shop.place(unit):
            yield Buy(unit.name, square)
            shop.owned[unit.name] += 1
        else:
            del shop.shares[unit.name]


@lru_cache(maxsize=2**12)
def _whim(seed: int, side: str, name: str) -> float:
    """A liking that lasts all game, so that no two games field the same armies."""
    return Random(f"{seed} {side} {name}").uniform(0.6, 1.4)


class Shop:
    def __init__(self, turn: Turn, quotas: Mapping[str, float]) -> None:
        self.turn = turn
        self.quotas = quotas
        self.owned = Counter(it.unit for it in turn.state.tokens.values() if it.side == turn.side)
        self._places: dict[str, list[Square]] = {}

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.turn)

    def places(self, unit: Unit) -> list[Square]:
        turn = self.turn
        if unit.name not in self._places:
            self._places[unit.name] = (
                mobilize.places(turn.board, turn.state, turn.side, unit)
                if unit.flies
                else turn.atlas.camp(unit.name, turn.side)
            )
        return self._places[unit.name]

    @cached_property
    def shares(self) -> dict[str, float]:
        """How it would like to divide its funds among the units that it can field."""
        turn = self.turn
        units = [unit for unit in turn.board.units if self.places(unit)]
        quotas = self.quotas
        liking = {
            unit.name: self._merit(unit) ** _FUSSINESS * _whim(turn.seed, turn.side, unit.name)
            for unit in units
            if unit.name not in quotas
        }
        scale = (1 - sum(quotas.values())) / (sum(liking.values()) or 1)
        fixed = {unit.name: quotas[unit.name] for unit in units if quotas.get(unit.name)}
        return {name: share * scale for name, share in liking.items()} | fixed

    @cached_property
    def _enemy(self) -> dict[str, float]:
        """The enemy's army as shares of its price, with a little of whatever it could buy."""
        turn, units = self.turn, self.turn.board.units
        spent = {unit.name: 60 / len(units) for unit in units[:20]}
        for foe in turn.state.army(turn.foe):
            spent[foe.unit] = spent.get(foe.unit, 0) + turn.arms.price[foe.unit]
        total = sum(spent.values())
        return {name: price / total for name, price in spent.items()}

    def _merit(self, unit: Unit) -> float:
        """Fighting strength for the price, by Lanchester's square law."""
        arms, name = self.turn.arms, unit.name
        if arms.only_carries(name):
            return 0
        hits = hit_by = 0.0
        for foe, share in self._enemy.items():
            hits += share * (arms.range(name, foe) >= 0)
            hit_by += share * (1 + arms.range(foe, name)) / (1 + arms.units[foe].range)
        strength = sqrt(arms.fire[name] * hits * unit.health / (0.3 + 0.7 * hit_by))
        strength *= 1 + _RANGE * min(unit.range, 8)
        strength /= 1 + _TRAVEL * self.turn.board.rows / 2 / max(0.25, unit.movement)
        if self.turn.atlas.holds(name):
            strength *= 1 + _NUMBERS * min(arms.price.values()) / arms.price[name]
        return strength * self._access(unit) / arms.price[name]

    def _access(self, unit: Unit) -> float:
        """Whether it can get to the fighting: by itself, by ferry, or hardly at all."""
        turn, atlas, places = self.turn, self.turn.atlas, self.places(unit)
        if turn.arms.range(unit.name, None) < 0:
            return 1 if self._has_prey(unit) else _CUT_OFF
        base = Goal("shoot", turn.enemy_base)
        goals = [base, *(Goal("hold", location.squares) for location in turn.board.locations)]
        walks = [not atlas.on_foot(unit.name, goal).keys().isdisjoint(places) for goal in goals]
        if walks[0] or 2 * sum(walks) > len(walks):
            return 1
        if any(not atlas.to_ferry(unit.name, goal).keys().isdisjoint(places) for goal in goals):
            return _FERRIED / (1 + self._queue(unit) / _LONG_QUEUE)
        return _CUT_OFF

    def _queue(self, unit: Unit) -> int:
        """The room taken by the tokens that are still at home, where this one would join them."""
        turn = self.turn
        home = turn.atlas.on_foot(unit.name, Goal("board", turn.own_base))
        units = (turn.board.unit[it.unit] for it in turn.state.army(turn.side) if it.square in home)
        return sum(ROOM[other.size] for other in units if other.domain == unit.domain)

    def _has_prey(self, unit: Unit) -> bool:
        """For a unit that cannot hit the land: whether it could ever meet what it can hit."""
        turn, places = self.turn, self.places(unit)
        for other in turn.board.units:
            camp = turn.atlas.camp(other.name, turn.foe)
            for square in camp[:1] + camp[-1:]:
                way = turn.atlas.on_foot(unit.name, Goal("shoot", (square,), other.name))
                if not way.keys().isdisjoint(places):
                    return True
        return False

    def choose(self) -> Unit | None:
        turn, price = self.turn, self.turn.arms.price
        board, purse = turn.board, turn.state.funds[turn.side]
        if purse < min(unit.cost for unit in board.units) or self._has_enough():
            return None
        wanted = self._needed() or sorted(
            (name for name, share in self.shares.items() if share),
            key=lambda name: (self.owned[name] + 0.5) * price[name] / self.shares[name],
        )
        besieged = any(task.goal.target for task in self.plan.tasks)
        income = 0 if besieged else funds.income(board, turn.state.control, turn.side)
        # It saves for a turn to get what it wants, and no longer.
        for name in wanted:
            if board.unit[name].cost <= purse + income:
                return board.unit[name] if board.unit[name].cost <= purse else None
        return None

    def _has_enough(self) -> bool:
        """Whether it has as good as won, so that more tokens would only clutter the table."""
        turn, state, arms = self.turn, self.turn.state, self.turn.arms
        if self.owned.total() >= _LARGEST_ARMY + len(turn.board.locations) * 2:
            return True
        theirs = sum([arms.price[it.unit] for it in state.tokens.values() if it.side == turn.foe])
        theirs += state.funds[turn.foe] + 3 * funds.income(turn.board, state.control, turn.foe)
        if sum([arms.price[name] * count for name, count in self.owned.items()]) < 3 * theirs:
            return False
        base = Goal("shoot", turn.enemy_base)
        fire = sum(
            arms.fire[token.unit]
            for token in state.army(turn.side)
            if token.square in turn.atlas.on_foot(token.unit, base)
        )
        return 3 * fire >= turn.board.house_rules.base_health

    def _needed(self) -> list[str]:
        """What must come before a stronger army: ferries, then tokens to take locations."""
        turn = self.turn
        units = [turn.board.unit[name] for name in self.shares]
        if ferries := turn.atlas.carriers and self._ferries(units):
            return ferries
        holders = [unit for unit in units if unit.movement and turn.atlas.holds(unit.name)]
        errands = sum(task.goal.kind == "hold" for task in self.plan.tasks)
        wanted = min(errands, _MOST_ERRANDS) * _HEADS * _whim(turn.seed, turn.side, "")
        if holders and sum(self.owned[unit.name] for unit in holders) < wanted:
            best = min(holders, key=lambda unit: unit.cost / sqrt(unit.movement))
            if best.cost <= turn.state.funds[turn.side] and self._access(best) > _FERRIED / 1.5:
                return [best.name]
        return []

    def _ferries(self, units: list[Unit]) -> list[str]:
        board = self.turn.board
        waiting = [board.unit[token.unit] for token in stranded(Plan(self.turn))]
        for ship in sorted(units, key=lambda unit: unit.cost / max(1, unit.carries)):
            load = sum(
                ROOM[unit.size]
                for unit in waiting
                if unit.domain in ship.passengers and ROOM[unit.size] <= ship.carries
            )
            if ship.movement and load > self.owned[ship.name] * ship.carries * 1.5:
                return [ship.name]
        return []

    def place(self, unit: Unit) -> Square | None:
        """The free square that is nearest to where the new token is needed."""
        turn, places = self.turn, self.places(unit)
        if not places:
            return None
        goal = None if turn.arms.only_carries(unit.name) else self.plan.recruit(unit.name, places)
        field = self.plan.way(unit.name, places, goal) if goal else {}
        footing, random = turn.atlas.footing(unit.name), turn.random
        enemy_row = turn.board.camp(turn.foe).base.row
        scores = {
            square: field.get(square, FAR) + abs(square.row - enemy_row) / 100 + random() / 200
            for square in places
            if square in footing
        }
        for square in sorted(scores, key=scores.__getitem__):
            if not mobilize.misplaced(turn.board, turn.state, turn.side, unit, square):
                return square
        return None
