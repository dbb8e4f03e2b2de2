"""Setting a new map's starting funds by a few seconds of real play.

Each step of funds moves the odds about equally, so every game tells something of all the funds.
Of two sides, some amounts buy just the right opening, so the likeliest funds are themselves played,
again and again. More sides give too few wins each for that, and only their strengths are judged.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, hypot, log, sqrt
from statistics import geometric_mean
from typing import NamedTuple

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.sides import Side
from ptwgen.designer.matches import Match, Progress, game_seed, lineup, steps

COMMANDS = 42_000  # What it may play on a map of `_USUAL_SQUARES`. A clock would not be repeatable.
MOST_SQUARES = 500

_USUAL_SQUARES = 12 * 16
_BATCH = 8
_STEP = 10  # Of funds.
# In log-odds that the early seats win, from playtests of generated maps:
_SLOPE = 0.5  # What a step takes off.
_SLOPE_OF_MANY = 0.3  # The same for one of three or four sides.
_SPREAD_OF_MAPS = 1.0
_SPREAD_OF_FUNDS = 0.45  # About the line.
_PRIOR = 3  # Wins that each of three or four sides is credited with, so that luck is not chased.


class Evened(NamedTuple):
    funds: dict[Side, int]
    games: int


@dataclass
class _Option:
    funds: dict[Side, int]
    steps: int  # More for the last side than the first guess gives it.
    games: int = 0
    score: float = 0  # The first side's wins, and half of the games that nobody won.

    @property
    def log_odds(self) -> float:
        return log((self.score + 0.5) / (self.games - self.score + 0.5))

    @property
    def variance(self) -> float:
        return 1 / (self.score + 0.5) + 1 / (self.games - self.score + 0.5)


def even_funds(board: Board, seed: int, progress: Progress | None = None) -> Evened | None:
    """It starts from the map's own funds. None if it has none, or is too large to play."""
    economy = game_of(board).players.economy(board)
    budget = COMMANDS * max(len(board.terrain), _USUAL_SQUARES) // _USUAL_SQUARES
    if not (economy and budget) or len(board.terrain) > MOST_SQUARES:
        return None
    search = _ManySides(economy.funds) if board.sides[2:] else _TwoSides(economy.funds)
    spent = games = 0
    while spent < budget:
        funds = search.fairest(doubt=0.3)
        funded = economy.with_funds(funds)
        for _ in range(_BATCH):
            if progress:
                progress(min(99, 100 * spent // budget), 100)
            winner, commands = _play(funded, game_seed(seed, "new map", games))
            search.note(funds, winner)
            spent, games = spent + commands, games + 1
    return Evened(search.fairest(doubt=1), games)


class _ManySides:
    """A side's chance goes with its strength, which each step of funds multiplies."""

    def __init__(self, guess: Mapping[Side, int]) -> None:
        self.guess = guess
        self.games: list[dict[Side, float]] = []  # What its funds multiplied each strength by.
        self.wins: Counter[Side] = Counter()

    def note(self, funds: dict[Side, int], winner: Side | None) -> None:
        if winner:
            more = {side: funds[side] - self.guess[side] for side in funds}
            self.games.append({side: exp(_SLOPE_OF_MANY * more[side] / _STEP) for side in more})
            self.wins[winner] += 1

    def fairest(self, doubt: float) -> dict[Side, int]:
        strength = dict.fromkeys(self.guess, 1.0)
        for _ in range(20):  # Each pass brings the expected wins nearer to the real ones.
            chances = dict.fromkeys(strength, 0.0)
            for boost in self.games:
                total = sum(strength[side] * boost[side] for side in boost)
                for side in boost:
                    chances[side] += boost[side] / total
            strength = {it: (self.wins[it] + _PRIOR) / (chances[it] + _PRIOR) for it in strength}
        usual = geometric_mean(strength.values())
        steps = {side: round(log(usual / strength[side]) / _SLOPE_OF_MANY) for side in strength}
        return {side: self.guess[side] + _STEP * max(-5, min(6, steps[side])) for side in steps}


class _TwoSides:
    def __init__(self, guess: Mapping[Side, int]) -> None:
        """A little more for both can fill a gap between two steps."""
        (self.first, early), (second, late) = guess.items()
        self.options = [
            _Option({self.first: early + more, second: late + more + _STEP * change}, change)
            for more in (0, _STEP)
            for change in sorted(range(-5, 7), key=abs)
        ]

    def note(self, funds: dict[Side, int], winner: Side | None) -> None:
        option = next(it for it in self.options if it.funds == funds)
        option.games += 1
        option.score += winner == self.first if winner else 0.5

    def fairest(self, doubt: float) -> dict[Side, int]:
        """The likeliest to be near even. With less `doubt`, untried ones get their chance."""
        weight, total = 1 / _SPREAD_OF_MAPS**2, 0.0
        for option in self.options:
            if option.games:
                trust = 1 / (option.variance + _SPREAD_OF_FUNDS**2)
                weight += trust
                total += trust * (option.log_odds + _SLOPE * option.steps)

        def miss(option: _Option) -> float:
            mean = total / weight - _SLOPE * option.steps
            variance = 1 / weight + _SPREAD_OF_FUNDS**2
            if option.games:
                own = variance / (variance + option.variance)
                mean, variance = mean + own * (option.log_odds - mean), variance * (1 - own)
            return hypot(mean, doubt * sqrt(variance))

        return min(self.options, key=miss).funds


def _play(board: Board, seed: int) -> tuple[Side | None, int]:
    """One game's winner, and the commands that it took. Of two sides, a hopeless one gives up."""
    game, seats, commands = game_of(board), board.turn_order, 0
    winner, acted = None, None
    for state, _ in steps(board, lineup(board, Match(seed)), seed):
        commands, side = commands + 1, game.referee.to_act(state)
        if outcome := game.referee.outcome(board, state):
            winner = outcome.winner
        elif side and side != acted and len(seats) == 2 and game.players.resignation(board, state):
            winner = board.enemies[side][0]
            break
        acted = side
    return winner, commands
