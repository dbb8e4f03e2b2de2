"""How good each square is to end the turn on: nearness to the goal, income and safety."""

from collections.abc import Collection
from functools import cached_property
from math import exp

from ptwgen.ptw.bot.atlas import FAR, Field
from ptwgen.ptw.bot.danger import SIXTHS, fire_on, health_near
from ptwgen.ptw.bot.plan import CONTESTED, Plan
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.map import Location, Square
from ptwgen.ptw.model.state import Token
from ptwgen.ptw.rules import funds
from ptwgen.ptw.rules.routes import reach

# A token's chance of being destroyed is close to 1 - exp(-this * fire / health).
_DEADLINESS = 0.85
_CAUTION = 0.65  # The share of a certain loss that it fears.
_HASTE = 0.25  # The share of a token's price that it would give to arrive a turn sooner.
_GRIP = 2.0  # The turns of income that taking a location is worth.


class Survey:
    """Made anew for each move phase, since the attacks between them change everything."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.plan = Plan(turn)
        self._fire: dict[str, dict[Square, int]] = {}
        self.caution = _CAUTION / max(1, self.plan.lead) / turn.impatience()

    @cached_property
    def _company(self) -> dict[Square, int]:
        return health_near(self.turn.atlas, self.turn.state.army(self.turn.side))

    def options(self, token: Token) -> dict[Square, float]:
        """Where it can go, with the costs, leaving out forests that it could never leave."""
        turn = self.turn
        costs, footing = reach(turn.board, turn.state, token), turn.atlas.footing(token.unit)
        if footing.issuperset(costs):
            return costs
        return {square: cost for square, cost in costs.items() if square in footing or not cost}

    def field(self, token: Token) -> Field:
        goal = self.plan.goals.get(token.id)
        return self.plan.way(token.unit, token.squares[:1], goal) if goal else {}

    def standings(self, token: Token, squares: Collection[Square], field: Field) -> Field:
        turn, name = self.turn, token.unit
        if name not in self._fire:
            self._fire[name] = fire_on(turn.atlas, name, self.plan.foes)
        fire, company, random, turns = self._fire[name], self._company, turn.random, field.get
        worth = turn.worth(token)
        haste, fear = worth * _HASTE, worth * self.caution
        health = SIXTHS * turn.board.unit[name].health
        scores = {square: random() * 0.01 - haste * turns(square, FAR) for square in squares}
        for square in squares:
            if shots := fire[square]:
                cover = company[square]
                share = shots / (cover if cover > health else health)
                # Cubed, since an even fight is no cause for fear, but being outgunned is.
                scores[square] -= fear * (1 - exp(-_DEADLINESS * share)) ** 3
        self._add_income(token, scores)
        return scores

    def _add_income(self, token: Token, scores: Field) -> None:
        holds = self.turn.atlas.holds(token.unit)
        gains: dict[str, float] = {}
        for square in holds.keys() & scores.keys():
            location = holds[square]
            if location.name not in gains:
                gains[location.name] = self._gain(token, location)
            scores[square] += gains[location.name]

    def _gain(self, token: Token, location: Location) -> float:
        """What it is worth to have this token in the location rather than out of it."""
        turn, state = self.turn, self.turn.state
        there = {id for square in location.squares for id in state.ids_on.get(square, ())}
        sides = [
            other.side
            for other in map(state.tokens.__getitem__, there - {token.id})
            if not turn.board.unit[other.unit].flies
        ]
        red, blue, held = sides.count("red"), sides.count("blue"), state.control[location.name]
        joined = (red + 1, blue) if turn.side == "red" else (red, blue + 1)
        full = location.value * _GRIP
        holder = funds.holder(turn.board, joined, held)
        if holder != funds.holder(turn.board, (red, blue), held):
            return full
        if holder != turn.side:
            return full / 4
        near = turn.atlas.surroundings(location.squares, CONTESTED)
        rivals = sum([not near.isdisjoint(foe.squares) for foe in self.plan.foes])
        return full / 4 if sides.count(turn.side) < rivals else 0
