"""How strong is the hex computer, and are the hex maps fair?

`python benchmarks/hex_strength.py [strength | balance | speed]... [--games N]`

Seats alternate, and no seed or generated map here was used for tuning. Intervals are Wilson's, at
95%. A game that is drawn or given up counts as not won. With the usual 200 games, `strength` and
`balance` each take about ten minutes of CPU.
"""

import sys
import tempfile
import time
from itertools import pairwise

from measure import PTWGEN, Job, report, run

from ptwgen import catalog
from ptwgen.core.board import Board
from ptwgen.core.design.recipe import Recipe
from ptwgen.core.players import Level
from ptwgen.designer import new_map
from ptwgen.designer.matches import Match, play_matches, steps
from ptwgen.designer.shares import Estimate, share, share_of

DUELS, MANY_SIDED = ("sunken-road", "windy-peaks"), "three-fords"
SEED = 500_000
NEW_MAPS = 10


def shown(estimate: Estimate | None) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*estimate) if estimate else "none"


def wins(
    title: str, boards: list[Board], guest: str, level: Level, games: int
) -> tuple[float, float]:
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
    return 100 * won / played, 100 * lost / played


def strength(games: int) -> list[bool]:
    recipes = (Recipe(game="pocket-tactics", seed=SEED + n) for n in range(NEW_MAPS))
    groups: dict[str, list[Board]] = {
        "bundled": [catalog.load_map(name) for name in DUELS],
        "generated": [new_map(recipe).board for recipe in recipes],
    }
    met = []
    for title, boards in groups.items():
        beaten = wins(title, boards, "random", "normal", games)[1]
        met.append(report("  normal beats random, %", beaten, at_least=95))
        met.append(
            report(
                "  hard beats normal, %",
                wins(title, boards, "hard", "normal", games)[0],
                at_least=70,
            )
        )
    for guest in ("easy", "rush", "turtle"):
        won = wins("bundled", groups["bundled"], guest, "normal", games // 2)[0]
        met.append(report(f"  {guest} beats normal, %", won, at_most=55))
    for guest in ("rush", "turtle"):
        won = wins("bundled", groups["bundled"], guest, "hard", games // 4)[0]
        met.append(report(f"  {guest} beats hard, %", won, at_most=35))
    beaten = wins(MANY_SIDED, [catalog.load_map(MANY_SIDED)], "random", "normal", games // 2)[1]
    return [*met, report("  normal beats random, %", beaten, at_least=95)]


def balance(games: int) -> list[bool]:
    met = []
    levels: list[tuple[Level, int, int]] = [("normal", 2 * games, 5), ("hard", games // 2, 10)]
    for name in (*DUELS, MANY_SIDED):
        board = catalog.load_map(name)
        for level, count, slack in levels:
            tallies = list(
                play_matches(board, [Match(SEED + n, level) for n in range(count)]).values()
            )
            shares = {side: share_of(side, tallies) for side in board.turn_order}
            print(
                f"{name}, {level}, {count} games:", *(f"{k} {shown(v)}" for k, v in shares.items())
            )
            worst = max(abs(it.value - 1 / len(shares)) if it else 1 for it in shares.values())
            met.append(report("  points from an even share", 100 * worst, at_most=slack))
    return met


def speed(games: int) -> list[bool]:
    """The slowest `hard` decision in a game on each map, in builds of the default kit."""
    with tempfile.TemporaryDirectory() as folder:
        build = run(Job([PTWGEN, "build", "-o", folder])).cpu_seconds
    met = []
    for name in (*DUELS, MANY_SIDED):
        board = catalog.load_map(name)
        hard = catalog.game_of(board).players.computer("hard")
        times = [
            time.process_time() for _ in steps(board, dict.fromkeys(board.turn_order, hard), SEED)
        ]
        slowest = max(end - start for start, end in pairwise(times))
        met.append(report(f"{name}: slowest hard turn, builds", slowest / build, at_most=5))
    return met


if __name__ == "__main__":
    words, games = sys.argv[1:], 200
    if "--games" in words:
        *words, _, count = words
        games = int(count)
    parts = {"strength": strength, "balance": balance, "speed": speed}
    results = [met for word in words or parts for met in parts[word](games)]
    sys.exit(not all(results))
