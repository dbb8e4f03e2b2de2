"""Each team's share of the chances in a position, by its units' traits and places and the goals."""

from collections.abc import Collection, Iterable
from functools import cached_property
from heapq import heappop, heappush
from math import fsum

from ptwgen.core.sides import Side
from ptwgen.core.victory import claims
from ptwgen.pocket.bot.weights import Weights
from ptwgen.pocket.model.events import Moved
from ptwgen.pocket.model.hexes import around, beside
from ptwgen.pocket.model.map import Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules import features
from ptwgen.pocket.rules.goals import meets
from ptwgen.pocket.rules.setup import still_to_come
from ptwgen.pocket.rules.strength import rerolls

Team = Side  # Its first side in turn order.
Steps = dict[Tile, int]

_HAZARD_STEPS = 4  # A way round that is this much longer is as good as a hazard.
_DISTRACTION = 3  # An enemy that is no part of a goal counts as this much farther away.


class Outlook:
    """What stays the same throughout one decision."""

    def __init__(self, root: Position, weights: Weights) -> None:
        board = root.board
        self.root, self.weights = root, weights
        self.team = {side: board.team[side][0] for side in board.turn_order}
        self.value = {unit.name: unit_value(unit, weights) for unit in board.units}
        self.span = max(board.rows + board.columns, 16)
        self.goals = claims(board, root.state.out)
        self.routes = {  # For each side's unit to escort, the steps to its goal.
            (side, goal.unit): self._steps(dict.fromkeys(goal.to, 0))
            for goal, side in self.goals
            if goal.kind == "escort"
        }
        self.prizes = {  # The tokens whose loss ends the game.
            token.id
            for goal, side in self.goals
            for token in root.state.tokens
            if token.place != "lost" and meets(root, goal, side, token, Moved(token.id, "lost"))
        }
        self.holding_out = {self.team[side] for goal, side in self.goals if goal.kind == "survive"}
        teams = dict.fromkeys(self.team.values())
        self.to_enemy = {team: self._steps(self._targets(team)) for team in teams}
        self.sky_foes = {
            team: any(it.place == "sky" for it in root.enemies(team)) for team in teams
        }
        self._to_go: dict[Token, int] = {}
        self._worths: dict[object, float] = {}
        self.to_come = dict.fromkeys(teams, 0.0)
        for due in still_to_come(board, root.state):
            if due.side not in root.state.out:
                self.to_come[self.team[due.side]] += self.value[due.unit] / 2

    def steps_to_go(self, token: Token) -> int:
        """To its goal if it has one, and otherwise to where it could fight."""
        if token not in self._to_go:
            self._to_go[token] = self._count_steps(token)
        return self._to_go[token]

    def _count_steps(self, token: Token) -> int:
        team, board = self.team[token.side], self.root.board
        route = self.routes.get((token.side, token.unit))
        if token.place == "sky":
            return 2 if route else 0 if self.sky_foes[team] else 3
        steps = route or self.to_enemy[team]
        hexes = token.hexes or around(board.camp(token.side).base)
        far = min([steps.get(tile, self.span) for tile in hexes]) + (not token.hexes)
        return far if route else max(far - board.unit[token.unit].range, 0)

    def worth(self, position: Position, token: Token) -> float:
        """It depends only on the token, what is next to it, and the tunnels."""
        near = (
            position.tokens(place="sky")
            if token.place == "sky"
            else map(position.occupant.get, beside(token.hexes))
        )
        key = token, position.state.flipped, *(it.id for it in near if it)
        if key not in self._worths:
            self._worths[key] = self._worth(position, token)
        return self._worths[key]

    def _worth(self, position: Position, token: Token) -> float:
        weights, part = self.weights, 1.0
        keeps_back = token.id in self.prizes or self.team[token.side] in self.holding_out
        if (token.side, token.unit) not in self.routes and not keeps_back:
            part -= weights.distance * min(self.steps_to_go(token), self.span) * 16 / self.span
        if token.place == "reserves":
            return self.value[token.unit] * (
                part - (0 if token.id in self.prizes else weights.reserve)
            )
        part += weights.reroll * min(rerolls(position, token), 5)
        part += weights.feature * sum(tile in position.features for tile in token.hexes)
        if token.place == "sky":
            part -= weights.sky
        elif len(token.hexes) > 1 and position.overhang(token.hexes):
            part -= weights.overhang
        return self.value[token.unit] * part

    def takes_the_last(self, position: Position, moved: Token) -> bool:
        """Whether the token's team would hold every feature, with the token there."""
        holders = (
            moved if tile in moved.hexes else position.occupant.get(tile)
            for tile in position.features
        )
        return len(position.features) >= features.FEWEST_TO_WIN and all(
            it and (it is moved or (it.id != moved.id and position.allied(it, moved)))
            for it in holders
        )

    def _targets(self, team: Team) -> Steps:
        board, found = self.root.board, {}
        for token in self.root.state.tokens:
            if self.team[token.side] != team and token.place in ("map", "reserves"):
                vital = token.id in self.prizes or (token.side, token.unit) in self.routes
                head_start = 0 if vital or not (self.prizes or self.routes) else _DISTRACTION
                for tile in token.hexes or [board.camp(token.side).base]:
                    found[tile] = head_start + (0 if token.hexes else _DISTRACTION)
        return found

    def _steps(self, ends: Steps) -> Steps:
        root, found = self.root, dict(ends)
        queue = sorted((far, tile) for tile, far in ends.items())
        while queue:
            far, tile = heappop(queue)
            risky = tile in root.board.terrain and tile not in ends and root.is_hazard(tile)
            far += 1 + (_HAZARD_STEPS if risky and root.house.hazard_fails else 0)
            for near in root.tiles(around(tile)):
                if near not in root.base and far < found.get(near, far + 1):
                    found[near] = far
                    heappush(queue, (far, near))
        return found


class Standing:
    """One position, weighed."""

    def __init__(self, outlook: Outlook, position: Position) -> None:
        self.outlook, self.position = outlook, position
        self.alive = [token for token in position.state.tokens if token.place != "lost"]
        self.worth = {token.id: outlook.worth(position, token) for token in self.alive}
        self.strength = dict(outlook.to_come)
        for token in self.alive:
            self.strength[outlook.team[token.side]] += self.worth[token.id]
        self.escorts = [it for it in self.alive if (it.side, it.unit) in outlook.routes]

    @cached_property
    def winner(self) -> Team | None:
        """The team that has met a goal since the decision began."""
        if holder := features.winner(self.position):
            return holder
        tokens = self.position.token
        watched = [*self.escorts, *(tokens[id] for id in sorted(self.outlook.prizes))]
        return self._winner(Moved(it.id, it.place, it.hexes) for it in watched)

    def share(self, team: Team, fallen: Collection[Token] = ()) -> float:
        """From 0 to 1, if these tokens too were to fall. Strength counts by its square."""
        outlook = self.outlook
        if (outlook.goals or self.position.features) and (
            won := self.winner or self._winner(Moved(it.id, "lost") for it in fallen)
        ):
            return float(won == team)
        strength = dict(self.strength)
        for token in fallen:
            strength[outlook.team[token.side]] -= self.worth[token.id]
        chances = {it: power * power if power > 1e-6 else 0 for it, power in strength.items()}
        if outlook.goals:
            self._add_goals(chances, fallen)
        total = fsum(chances.values())
        return chances[team] / total if total else 1 / len(chances)

    def _add_goals(self, chances: dict[Team, float], fallen: Collection[Token]) -> None:
        outlook, nearest = self.outlook, dict[Team, int]()
        for token in (it for it in self.escorts if it not in fallen):
            team, far = outlook.team[token.side], max(outlook.steps_to_go(token), 1)
            nearest[team] = min(far, nearest.get(team, far))
        for team, far in nearest.items():
            chances[team] *= 1 + outlook.weights.escort / far
        for goal, side in outlook.goals:
            if goal.kind == "survive":
                chances[outlook.team[side]] *= 1 + 8 / max(
                    goal.rounds - outlook.root.state.round, 1
                )

    def _winner(self, moves: Iterable[Moved]) -> Team | None:
        root = self.outlook.root
        for move in moves:
            was = root.token[move.token]
            for goal, side in self.outlook.goals:
                if (was.place, was.hexes) != (move.place, move.hexes) and meets(
                    root, goal, side, was, move
                ):
                    return self.outlook.team[side]
        return None


def unit_value(unit: Unit, weights: Weights) -> float:
    reach = min(unit.range - 1, 3) if unit.offense else 0
    dice = weights.offense * unit.offense + weights.defense * unit.defense
    size = weights.size * (unit.size - 1)
    points = sum(
        it.offense_bonus + it.defense_bonus + it.rerolls + it.steps for it in unit.abilities
    )
    traits = 1 + dice + weights.range * reach + size + weights.flier * unit.flies
    return traits + weights.ability * points
