"""Finding the starting funds that give every side an even chance."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Any

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.sides import Side
from ptwgen.core.victory import names_of
from ptwgen.core.words import listed, sentence
from ptwgen.designer.matches import Match, Progress, game_seed, play_matches
from ptwgen.designer.report import FAIR, Report
from ptwgen.designer.shares import rounded
from ptwgen.players import CONFIRMING_GAMES, DEFAULT_LEVEL, Economy, Level, Tally

_BATCHES = 4  # The search plays this part of the games at a time, so that bad funds cost little.
_FEWEST_IN_BATCH = 10
_BATCHES_PER_TEAM = 12
_FIRST_STEP = 20
_LEAST_STEP = 5
_MOST_EXTRA = 500  # Over the richest side's funds. A map that needs more has another fault.
_SEARCH_TIME = 0.7  # Of a time limit. The rest is for confirming.
_MOSTLY = 2 / 3

Funds = tuple[int, ...]  # In turn order.


@dataclass
class Balance:
    before: Report  # The map as it was.
    after: Report  # With the funds that were found, on seeds that the search did not use.

    @property
    def funds(self) -> dict[Side, int]:
        return _economy(self.after.board).funds

    @property
    def changed(self) -> bool:
        return self.funds != _economy(self.before.board).funds

    @property
    def even(self) -> bool:
        """Whether most games are won, and none of the shares is shown to be unfair."""
        after, even = self.after, self.after.even
        return 2 * after.unfinished < after.games and all(
            abs(it.value - even) <= FAIR or it.low <= even <= it.high
            for it in after.shares.values()
        )

    @property
    def verdict(self) -> str:
        board = self.after.board
        funds = listed(f"{board.name_of(side)} {amount:,}" for side, amount in self.funds.items())
        if not self.after.games:
            return "No funds were confirmed in the time allowed."
        if not self.even:
            return f"No funds were found that even this map. The nearest are {funds}."
        if self.changed:
            return f"These starting funds even the map: {funds}."
        return f"The map is even as it is, with {funds}."

    @property
    def lopsided(self) -> list[str]:
        """What is wrong with a map that funds do not mend."""
        return [] if self.even else list(_lopsided(self.after if self.after.games else self.before))

    def as_json(self) -> dict[str, Any]:
        after, sides = self.after, self.after.board.turn_order
        return {
            "map": after.board.name,
            "seed": after.seed,
            "level": after.level,
            "games": after.games,
            "funds": self.funds,
            "shares": {side: rounded(after.shares.get(side)) for side in sides},
            "even": self.even,
            "lopsided": self.lopsided,
            "before": {
                "games": self.before.games,
                "funds": _economy(self.before.board).funds,
                "shares": {side: rounded(self.before.shares.get(side)) for side in sides},
            },
        }


def balance(
    board: Board,
    games: int = CONFIRMING_GAMES,
    seed: int = 0,
    *,
    level: Level = DEFAULT_LEVEL,
    workers: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Search, then play `games` fresh games with the best funds. The arguments are a playtest's."""
    economy, began = _economy(board), time.monotonic()
    batch = max(_FEWEST_IN_BATCH, games // _BATCHES)
    batches = _BATCHES_PER_TEAM * len(board.teams)
    total = batch * batches + games
    tried: defaultdict[Funds, list[Tally]] = defaultdict(list)

    def report(funds: Funds, records: list[Tally]) -> Report:
        funded = economy.with_funds(dict(zip(board.turn_order, funds, strict=True)))
        return Report(funded, seed, level, records, {})

    def play(funds: Funds, count: int, first: int, part_of_time: float) -> list[Tally]:
        def on_progress(done: int, _: int) -> None:
            if progress:
                progress(first + done, total)

        matches = [Match(game_seed(seed, "balance", first + n), level) for n in range(count)]
        left = None if seconds is None else began + part_of_time * seconds - time.monotonic()
        done = play_matches(report(funds, []).board, matches, workers, left, on_progress)
        return [done[match] for match in matches if match in done]

    search = _Search(board, economy)
    funds = original = tuple(economy.funds.values())
    for number in range(batches):
        played = play(funds, batch, number * batch, _SEARCH_TIME)
        tried[funds] += played
        found = report(funds, tried[funds])
        if len(played) < batch or not found.shares:
            break
        if found.games < games and _gap(found) <= FAIR / 2 + _noise(found):
            continue
        if _gap(found) <= FAIR * 0.7 or not (better := search.after(funds, found)):
            break
        funds = better
    reports = {funds: report(funds, records) for funds, records in tried.items()}
    best = min(reports, key=lambda it: _gap(reports[it]) + _noise(reports[it]))
    return Balance(reports[original], report(best, play(best, games, batch * batches, 1)))


def _economy(board: Board) -> Economy[Any]:
    game = game_of(board)
    if economy := game.players.economy(board):
        return economy
    raise InputError(
        f"{quoted(board.name)} is a {game.title} map, which has no funds to balance; "
        "change its armies, and try them with `ptwgen map playtest`"
    )


def _gap(report: Report) -> float:
    return max((abs(it.value - report.even) for it in report.shares.values()), default=1)


def _noise(report: Report) -> float:
    """The standard error of an even share."""
    return sqrt(report.even * (1 - report.even) / max(1, report.games))


class _Search:
    """Changes one team's funds at a time: by steps that double until they overshoot, then halve."""

    def __init__(self, board: Board, economy: Economy[Any]) -> None:
        self.board = board
        self.unit = economy.step * -(-_LEAST_STEP // economy.step)
        self.least = min(economy.funds.values())
        self.most = max(economy.funds.values()) + _MOST_EXTRA
        self.steps: dict[Side, int] = {}  # The last change to each team, in units.
        self.overshot: set[Side] = set()
        self.seen: set[Funds] = set()

    def after(self, funds: Funds, found: Report) -> Funds | None:
        """The funds to try next. None if there is nowhere left to go."""
        self.seen.add(funds)
        errors = {team[0]: found.shares[team[0]].value - found.even for team in self.board.teams}
        # With two teams, more for one is the same as less for the other.
        side = max(errors, key=lambda it: abs(errors[it])) if len(errors) > 2 else list(errors)[1]
        change = self.unit * self._step(side, -1 if errors[side] > 0 else 1)
        moved = [
            amount + change if self.board.allied(side, it) else amount
            for it, amount in zip(self.board.turn_order, funds, strict=True)
        ]
        while (better := tuple(it - min(moved) + self.least for it in moved)) in self.seen:
            # Even lies between two neighbouring amounts. With more for everyone, it may not.
            self.least += self.unit
        return better if max(better) <= self.most else None

    def _step(self, side: Side, sign: int) -> int:
        last = self.steps.get(side, 0)
        if last * sign < 0:
            self.overshot.add(side)
        if not last:
            size = _FIRST_STEP // self.unit
        else:
            size = abs(last) // 2 if side in self.overshot else abs(last) * 2
        self.steps[side] = sign * max(1, size)
        return self.steps[side]


def _lopsided(report: Report) -> Iterator[str]:
    board = report.board
    if report.unfinished:
        yield f"{report.unfinished:,} of {report.games:,} games did not finish."
    if not report.shares:
        yield "See whether each base or goal can be reached, with `ptwgen check`."
        return
    team = board.team[max(report.shares, key=report.shares.__getitem__)]
    who = names_of(board, team)
    yield f"{report.shares[team[0]].value:.0%} of the games still go to {who}."
    for name, value in _economy(board).locations.items():
        held = sum(report.held(name, side) for side in team) / max(1, report.turns)
        if value and held >= _MOSTLY:
            yield sentence(f"{name}, worth {value:,}, is held by {who} in {held:.0%} of turns.")
    for goal in board.victory:
        if goal.side in team:
            yield f"The {goal.kind} goal of {board.name_of(goal.side)} may be too easy."
    if report.snowball_verdict:
        yield report.snowball_verdict
