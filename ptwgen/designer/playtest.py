"""Many games between computer players, to find out whether a map is fair."""

from itertools import cycle, takewhile
from typing import Any

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.designer.matches import Match, Progress, game_seed, play_matches
from ptwgen.designer.report import Report, Trial
from ptwgen.players import DEFAULT_LEVEL, Level, Strategy


def playtest(
    board: Board,
    games: int = 100,
    seed: int = 0,
    *,
    level: Level = DEFAULT_LEVEL,
    strategies: bool = False,
    workers: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
    swapped: int | None = None,
) -> Report:
    """The same seed gives the same report, with any number of workers.

    `swapped` counts the extra games that other sides start. `strategies` plays `games` more with
    each simple strategy. `play_matches` explains the other arguments.
    """
    swapped = games // 2 if swapped is None else swapped
    seats = [team[0] for team in board.teams]
    usual = [Match(game_seed(seed, n), level) for n in range(games)]
    extra = [
        Match(game_seed(seed, "swapped", n), level, starter=seats[1 + n % (len(seats) - 1)])
        for n in range(swapped)
    ]
    tried = game_of(board).players.strategies(board) if strategies else ()

    def series_of(strategy: Strategy[Any, Any, Any]) -> list[Match]:
        name, turns = strategy.name, cycle(strategy.sides or seats)
        return [Match(game_seed(seed, name, n), level, name, next(turns)) for n in range(games)]

    trials = list(map(series_of, tried))
    # The series take turns, so that a deadline cuts them all short alike.
    place = {it: n / len(each) for each in (usual, extra, *trials) for n, it in enumerate(each)}
    done = play_matches(board, sorted(place, key=place.__getitem__), workers, seconds, progress)

    def ended(series: list[Match]) -> list[Match]:
        """Up to the first game still in play: going past it would favour short games."""
        return list(takewhile(done.__contains__, series))

    return Report(
        board,
        seed,
        level,
        [done[it] for it in ended(usual)],
        {side: [done[it] for it in ended(extra) if it.starter == side] for side in seats[1:]},
        [
            Trial(it.name, it.description, [(match.seat, done[match]) for match in ended(series)])
            for it, series in zip(tried, trials, strict=True)
        ],
    )
