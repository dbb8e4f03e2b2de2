"""Which token goes where: enough to each location and each raider, and the rest to the attack."""

from collections.abc import Iterable
from dataclasses import dataclass

from ptwgen.ptw.bot.atlas import FAR, Field, Goal
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.map import Location, Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import Token

CONTESTED = 3  # An enemy this close to a location is after it.
_SETTING_OUT = 1.5  # Turns added to every journey, so that worth counts as well as nearness.
_SPARE = 0.4  # What a task is still worth once it has all the tokens that it needs.
_MARGIN = 1.2  # The force that it sends, for each 1 of the enemy's.
_DAUNTING = 40  # Defenders of this price halve a location's appeal.
_EVEN = 30  # Added to both armies, so that one token against none is no great lead.
_MOST_HUNTED = 6


@dataclass(slots=True)
class Task:
    goal: Goal
    worth: float
    force: float  # The price of the tokens that it still needs.
    heads: int = 0  # And how many of them must count for control.
    rally: float = 0  # Its worth to tokens that are needed nowhere.


class Plan:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        state = turn.state
        self.foes = state.army(turn.foe)
        self.tokens = [
            token
            for token in state.tokens.values()
            if token.side == turn.side and not turn.arms.only_carries(token.unit)
        ]
        price = turn.arms.price
        ours = sum([price[token.unit] for token in self.tokens])
        theirs = sum([price[token.unit] for token in self.foes])
        self.lead = (ours + _EVEN) / (theirs + _EVEN)
        self.tasks = [*self._locations(), *self._raiders(), self._siege()]
        self.goals: dict[int, Goal] = {}
        self._fields: dict[str, list[Field]] = {}
        self._assign()

    def _locations(self) -> list[Task]:
        found = (self._location(it) for it in self.turn.board.locations if it.value > 0)
        return [task for task in found if task]

    def _location(self, location: Location) -> Task | None:
        turn = self.turn
        near = turn.atlas.surroundings(location.squares, CONTESTED)
        rivals = sum(
            [turn.arms.price[it.unit] for it in self.foes if not near.isdisjoint(it.squares)]
        )
        safe = turn.state.control[location.name] == turn.side and not rivals
        if safe and turn.board.house_rules.control == "keep":
            return None
        value = location.value * (1 + turn.random() / 4)
        worth, rally = value / (1 + rivals / _DAUNTING), 0 if safe else value * _SPARE
        return Task(Goal("hold", location.squares), worth, rivals * _MARGIN, 1, rally)

    def _raiders(self) -> list[Task]:
        """The enemies that are within a turn or so of firing on the base."""
        turn, base = self.turn, self.turn.own_base
        tasks = []
        for foe in self.foes:
            radius = turn.arms.range(foe.unit, None)
            if 0 <= radius >= distance(foe.squares, base) - turn.board.unit[foe.unit].movement:
                force = turn.worth(foe) * _MARGIN
                worth = 2 * self._richest()
                tasks.append(Task(Goal("shoot", foe.squares, foe.unit), worth, force, 0, worth / 8))
        return tasks

    def _richest(self) -> int:
        return max([10, *(location.value for location in self.turn.board.locations)])

    def _siege(self) -> Task:
        turn = self.turn
        rally = self._richest() * _SPARE / 2 * self.lead * turn.scent() * turn.impatience()
        return Task(Goal("shoot", turn.enemy_base), 0, 0, 0, rally)

    def way(self, name: str, starts: Iterable[Square], goal: Goal) -> Field:
        """The field that leads this unit to the goal from any start, by ferry if it must."""
        atlas = self.turn.atlas
        walk = atlas.on_foot(name, goal)
        cut_off = atlas.carriers and walk.keys().isdisjoint(starts)
        return atlas.to_ferry(name, goal) if cut_off else walk

    def journeys(self, token: Token) -> list[float]:
        """The turns that this token would take to each task."""
        atlas, name = self.turn.atlas, token.unit
        if token.aboard:
            ship = self.turn.state.tokens[token.aboard]
            rides = [atlas.riding(ship.unit, name, task.goal) for task in self.tasks]
            return [ride.get(ship.square, FAR) for ride in rides]
        # Going by where it began keeps the plan the same when it is remade in mid-phase.
        square = token.began or token.squares[0]
        if atlas.carriers:
            return [self.way(name, (square,), task.goal).get(square, FAR) for task in self.tasks]
        if name not in self._fields:
            self._fields[name] = [atlas.on_foot(name, task.goal) for task in self.tasks]
        return [field.get(square, FAR) for field in self._fields[name]]

    def _assign(self) -> None:
        random = self.turn.random
        journeys = {token.id: self.journeys(token) for token in self.tokens}
        offers = [
            (task.worth / (turns + _SETTING_OUT) + random() / 1000, number, token.id)
            for token in self.tokens
            for number, (task, turns) in enumerate(zip(self.tasks, journeys[token.id], strict=True))
            if turns < FAR and task.worth
        ]
        tokens = self.turn.state.tokens
        for _, number, id in sorted(offers, reverse=True):
            if id not in self.goals and self._needs(self.tasks[number], tokens[id].unit):
                self.goals[id] = self._send(self.tasks[number], tokens[id].unit)
        for token in self.tokens:
            if token.id not in self.goals:
                goal = self._rally(journeys[token.id]) or self._hunt(token)
                if goal:
                    self.goals[token.id] = goal

    def _counts(self, task: Task, name: str) -> bool:
        """Whether the task still needs a token to take control, and this one could."""
        holds = self.turn.atlas.holds(name)
        return task.heads > 0 and not holds.keys().isdisjoint(task.goal.squares)

    def _needs(self, task: Task, name: str) -> bool:
        return task.force > 0 or self._counts(task, name)

    def _send(self, task: Task, name: str) -> Goal:
        task.force -= self.turn.arms.price[name]
        task.heads -= self._counts(task, name)
        return task.goal

    def _rally(self, journeys: list[float]) -> Goal | None:
        best, goal = 0.0, None
        for task, turns in zip(self.tasks, journeys, strict=True):
            if turns < FAR and (pull := task.rally / (turns + 2 * _SETTING_OUT)) > best:
                best, goal = pull, task.goal
        return goal

    def _hunt(self, token: Token) -> Goal | None:
        """For a token that can help with no task: the nearest enemy that it can get at."""
        if not token.squares:
            return None
        turn = self.turn
        prey = [foe for foe in self.foes if turn.arms.range(token.unit, foe.unit) >= 0]
        prey.sort(key=lambda foe: distance(foe.squares, token.squares) + turn.random())
        for foe in prey[:_MOST_HUNTED]:
            goal = Goal("shoot", foe.squares, foe.unit)
            if token.square in turn.atlas.on_foot(token.unit, goal):
                return goal
        return None

    def recruit(self, name: str, places: list[Square]) -> Goal | None:
        """The goal for a new token that could start on any of these squares."""
        journeys = []
        for task in self.tasks:
            field = self.way(name, places, task.goal)
            journeys.append(min([field.get(square, FAR) for square in places]))
        offers = [
            (task.worth / (turns + _SETTING_OUT), number)
            for number, (task, turns) in enumerate(zip(self.tasks, journeys, strict=True))
            if turns < FAR and self._needs(task, name)
        ]
        return self._send(self.tasks[max(offers)[1]], name) if offers else self._rally(journeys)
