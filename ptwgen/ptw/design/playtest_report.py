"""What a playtest found."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import ceil, hypot, sqrt
from statistics import NormalDist, median
from typing import Any, NamedTuple

from ptwgen.core.sides import SIDES, Side
from ptwgen.ptw.artwork import supply
from ptwgen.ptw.bot.match import GameSummary, round_limit
from ptwgen.ptw.model.map import Map, Square

FAIR = (0.45, 0.55)
SURE = 0.95  # The confidence of each interval, and the share of games that the tokens must cover.
_Z = NormalDist().inv_cdf((1 + SURE) / 2)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(count: int, total: int) -> Estimate | None:
    """With Wilson's interval, which stays sensible for few games and for lopsided results."""
    if not total:
        return None
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, max(0, middle - spread), min(1, middle + spread))


def _first_player_share(records: list[GameSummary]) -> Estimate | None:
    winners = [record.winner for record in records if record.winner]
    return share(winners.count("red"), len(winners))


@dataclass
class Report:
    board: Map
    seed: int
    records: list[GameSummary]
    swapped: list[
        GameSummary
    ]  # Games with the ends swapped. Only the first player's edge uses them.

    @property
    def games(self) -> int:
        return len(self.records)

    def wins(self, side: Side | None) -> int:
        """With no side, the games that were given up."""
        return sum(record.winner == side for record in self.records)

    @property
    def red_share(self) -> Estimate | None:
        """Of the games that finished."""
        return _first_player_share(self.records)

    @property
    def first_player_edge(self) -> Estimate | None:
        """How far above a half the first player's share is, averaged over both ends of the map.

        Whatever favours one end, funds included, helps in one set of games and hurts in the other.
        The interval is Newcombe's.
        """
        one, other = self.red_share, _first_player_share(self.swapped)
        if not (one and other):
            return None
        edge = (one.value + other.value) / 2 - 0.5
        below = hypot(one.value - one.low, other.value - other.low) / 2
        above = hypot(one.high - one.value, other.high - other.value) / 2
        return Estimate(edge, edge - below, edge + above)

    @property
    def verdict(self) -> str:
        red = self.red_share
        if red is None:
            if not self.games:
                return "No game was played to its end in the time allowed."
            return "No game finished. See whether each base can be reached, with `ptwgen check`."
        if FAIR[0] <= red.low and red.high <= FAIR[1]:
            return "Fair: each side wins between 45% and 55% of the time."
        if red.low <= 0.5 <= red.high:
            return "No clear favourite. More games would narrow it down."
        side, other = SIDES if red.value > 0.5 else SIDES[::-1]
        if FAIR[0] <= red.value <= FAIR[1]:
            return f"Close to fair, with a slight lean to {side}."
        return f"{side.title()} is favoured. Try more starting funds for {other}."

    @cached_property
    def rounds(self) -> list[int]:
        """The lengths of the games that finished, shortest first."""
        return sorted(record.rounds for record in self.records if record.winner)

    @property
    def median_rounds(self) -> float | None:
        if not self.rounds:
            return None
        middle = median(self.rounds)
        return int(middle) if middle == int(middle) else middle

    def held(self, location: str, side: Side) -> float:
        """The share of all turns."""
        turns = sum(record.turns for record in self.records)
        return sum(record.held[location, side] for record in self.records) / max(1, turns)

    def bought(self, unit: str, side: Side) -> float:
        """In an average game."""
        return sum(record.bought[unit, side] for record in self.records) / max(1, self.games)

    @cached_property
    def printed(self) -> dict[str, int]:
        return supply.wanted(self.board)

    def needed(self, unit: str) -> int:
        """Tokens for each side that would have been enough in 95% of the games."""
        most = sorted(record.most.get(unit, 0) for record in self.records)
        return most[ceil(SURE * len(most)) - 1] if most else 0

    @property
    def enough_tokens(self) -> float | None:
        """The share of games in which neither side ran out of any printed token."""
        enough = [
            all(most <= self.printed[unit] for unit, most in record.most.items())
            for record in self.records
        ]
        return sum(enough) / len(enough) if enough else None

    @cached_property
    def heat(self) -> dict[Square, float]:
        """Shots at tokens on each square, in an average game."""
        shots: Counter[Square] = Counter()
        for record in self.records:
            shots.update(record.attacks)
        return {square: count / self.games for square, count in sorted(shots.items())}

    def heat_levels(self, levels: int) -> dict[Square, int]:
        """Each square that was fought over, from 1 up to `levels` for the hottest."""
        hottest = max(self.heat.values(), default=0)
        return {square: ceil(levels * (heat / hottest)) for square, heat in self.heat.items()}

    def as_json(self) -> dict[str, Any]:
        board, edge, enough = self.board, _rounded(self.first_player_edge), self.enough_tokens
        return {
            "map": board.name,
            "seed": self.seed,
            "games": self.games,
            "wins": {side: self.wins(side) for side in SIDES},
            "unfinished": self.wins(None),
            "red_share": _rounded(self.red_share),
            "first_player_edge": edge and {**edge, "games": len(self.swapped)},
            "median_rounds": self.median_rounds,
            "rounds": {
                "shortest": min(self.rounds, default=None),
                "longest": max(self.rounds, default=None),
                "limit": round_limit(board),
            },
            "locations": {
                it.name: {side: round(self.held(it.name, side), 3) for side in SIDES}
                for it in board.locations
            },
            "units": {
                name: {
                    "bought": {side: round(self.bought(name, side), 2) for side in SIDES},
                    "needed": self.needed(name),
                    "printed": self.printed[name],
                }
                for name in board.unit
            },
            "enough_tokens": enough and round(enough, 3),
            "heat": [
                [round(self.heat.get(Square(row, col), 0), 2) for col in range(board.columns)]
                for row in range(board.rows)
            ],
        }


def _rounded(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate and {key: round(value, 3) for key, value in estimate._asdict().items()}
