"""How strong and how quick is the computer, and are the bundled maps fair?

    python benchmarks/strength.py [release | plans | hexes | goals | balance | speed]... [-n GAMES]

`--map` narrows release, plans and balance to some maps, and `--level` the balance to one level.
Seats alternate, and no seed or generated map here was used for tuning. Intervals are Wilson's, at
95%. A game that is drawn or given up counts as not won. Games at `hard` are fewer: they are slow.
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import release
from measure import PTWGEN, Job, compare, report, run

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.core.board import Board
from ptwgen.design.recipe import Recipe
from ptwgen.designer import new_map
from ptwgen.designer.matches import Match, play_matches, record, steps
from ptwgen.designer.shares import Estimate, share, share_of
from ptwgen.players import Level
from ptwgen.workers import cores, in_workers

SEED = 700_000
NEW_MAPS = 10
HEX_MAPS = "sunken-road", "windy-peaks"
GOAL_MAPS = "beacon-keep", "four-corners", "three-fords"

load = cache(catalog.load_map)


def shown(estimate: Estimate | None) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*estimate) if estimate else "none"


def generated(game: str) -> list[Board]:
    return [new_map(Recipe(game=game, seed=SEED + n)).board for n in range(NEW_MAPS)]


def wins(title: str, boards: list[Board], guest: str, level: Level, games: int) -> list[float]:
    """The percentages of the games that the guest wins and loses against this level."""
    won = lost = played = 0
    for board in boards:
        seats = board.turn_order
        matches = [
            Match(SEED + played + n, level, guest, seats[n % len(seats)])
            for n in range(max(games // len(boards), len(seats)))
        ]
        for match, tally in play_matches(board, matches).items():
            won += match.seat in tally.winners
            lost += bool(tally.winners) and match.seat not in tally.winners
        played += len(matches)
    figures = f"wins {shown(share(won, played))}, loses {shown(share(lost, played))}"
    print(f"{title}: {guest} against {level} {figures}, of {played}")
    return [100 * won / played, 100 * lost / played]


@cache
def _sparring(name: str, style: str) -> tuple[Board, release.Opponent]:
    text = release.map_text(name)
    return catalog.map_from_text(text), release.Opponent(text, style)


def _hard_wins(job: tuple[str, str, int]) -> bool:
    name, style, seed = job
    board, theirs = _sparring(name, style)
    ours, other = board.turn_order[:: 1 if seed % 2 else -1]
    players = {ours: catalog.game_of(board).players.computer("hard"), other: theirs}
    return ours in record(board, players, seed).winners


def against_release(games: int, maps: Sequence[str] = ()) -> Iterator[bool]:
    """`hard` against the first release's computer, on that release's maps."""
    total = 0
    for style, names in (("usual", maps or release.MAPS), ("infantry", maps or release.MAPS[:2])):
        count = games // len(names)
        for name in names:
            jobs = [(name, style, SEED + n) for n in range(count)]
            won = sum(sum(done.values()) for done in in_workers(_hard_wins, jobs))
            print(f"{name}: hard against its {style} style {shown(share(won, count))}, of {count}")
            yield report("  %", 100 * won / count, at_least=75 if style == "usual" else 65)
            total += won
        if style == "usual":
            print(f"In all: {shown(share(total, count * len(names)))}")
            yield report("  %", 100 * total / count / len(names), at_least=85)


def plans(games: int, maps: Sequence[str] = ()) -> Iterator[bool]:
    """Simple ways to play PTW, against each level."""
    names = maps or [*release.MAPS[:2], "generated"]
    groups = {it: generated("ptw") if it == "generated" else [load(it)] for it in names}
    for title, boards in groups.items():
        for plan in catalog.game_of(boards[0]).players.strategies(boards[0]):
            yield report("  %", wins(title, boards, plan.name, "normal", games // 2)[0], at_most=55)
            if plan.name != "random":
                yield report("  %", wins(title, boards, plan.name, "hard", games // 10)[0], 35)
        wins(title, boards, "easy", "normal", games // 2)
        wins(title, boards, "hard", "normal", games // 5)


def hexes(games: int) -> Iterator[bool]:
    groups = {"bundled": [*map(load, HEX_MAPS)], "generated": generated("pocket-tactics")}
    for title, boards in groups.items():
        yield report("  % lost", wins(title, boards, "random", "normal", games)[1], at_least=95)
        yield report("  %", wins(title, boards, "hard", "normal", games // 2)[0], at_least=70)
    for guest in ("easy", "rush", "turtle"):
        yield report("  %", wins("bundled", groups["bundled"], guest, "normal", games // 2)[0], 55)


def goals(games: int) -> Iterator[bool]:
    """One side plays at random, on the maps with goals or with more sides."""
    for name in GOAL_MAPS:
        lost = wins(name, [load(name)], "random", "normal", games // 2)[1]
        yield report("  % lost", lost, at_least=95)


def balance(games: int, maps: Sequence[str] = (), only: str | None = None) -> Iterator[bool]:
    levels: list[tuple[Level, int, int]] = [("normal", 2 * games, 5), ("hard", games // 2, 10)]
    for level, count, slack in (it for it in levels if only in (None, it[0])):
        for name in maps or bundled.names(bundled.MAPS):
            board, matches = load(name), [Match(SEED + n, level) for n in range(count)]
            tallies = list(play_matches(board, matches).values())
            shares = {side: share_of(side, tallies) for side in board.turn_order}
            print(f"{name}, {level}:", *(f"{side} {shown(it)}" for side, it in shares.items()))
            rounds = sorted(it.rounds for it in tallies)[count // 2]
            print(f"  {sum(it.finished for it in tallies)} of {count} ended; {rounds} rounds")
            worst = max(abs(it.value - 1 / len(shares)) if it else 1 for it in shares.values())
            yield report("  points from an even share", 100 * worst, at_most=slack)


def speed(games: int) -> Iterator[bool]:
    """In builds of the default kit. A turn is all that a side does between others' decisions."""
    playtest = [PTWGEN, "map", "playtest", "twin-lakes", "--games", "100", "--seed", "1"]
    with tempfile.TemporaryDirectory() as folder:
        jobs = {"build": Job([PTWGEN, "build"], Path(folder)), "playtest": Job(playtest)}
        costs = compare(jobs, runs=3)
        build = run(jobs["build"]).cpu_seconds
    times = costs["playtest"].seconds / costs["build"].seconds
    yield report(f"100 games on twin-lakes, on {cores()} cores", times, at_most=10)
    for name in bundled.names(bundled.MAPS):
        board, spent, turn, side = load(name), Counter[int](), 0, None
        game, start = catalog.game_of(board), time.process_time()
        players = dict.fromkeys(board.turn_order, game.players.computer("hard"))
        for state, _ in steps(board, players, SEED):
            spent[turn] += time.process_time() - start
            turn += side != (side := game.referee.to_act(state))
            start = time.process_time()
        yield report(f"{name}: the slowest hard turn", max(spent.values()) / build, at_most=5)


if __name__ == "__main__":
    parts = {"release": against_release} | {
        it.__name__: it for it in (plans, hexes, goals, balance, speed)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("-n", "--games", type=int, default=200)
    parser.add_argument("--map", action="append")
    parser.add_argument("--level", choices=["normal", "hard"])
    asked = parser.parse_args()
    parts["balance"] = partial(balance, only=asked.level)
    for word in ("release", "plans", "balance"):
        parts[word] = partial(parts[word], maps=asked.map)
    results = [met for word in asked.parts for met in parts[word](asked.games)]
    sys.exit(not all(results))
