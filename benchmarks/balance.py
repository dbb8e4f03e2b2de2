"""Are our maps fair? `python benchmarks/balance.py [MAP | random | generated]...`

With no arguments it makes every figure on balance in docs/playtest.md, in about 20 minutes of CPU.
None of its seeds was used for tuning.
"""

import sys
from functools import cache

from measure import report

from ptwgen import catalog
from ptwgen.core.design.recipe import Recipe
from ptwgen.core.sides import SIDES, enemy
from ptwgen.core.workers import in_workers
from ptwgen.designer import new_map
from ptwgen.designer.playtest import playtest
from ptwgen.ptw.bot.match import record
from ptwgen.ptw.bot.player import RandomPlayer

MAPS = ["mill-crossing", "twin-lakes", "long-valley", "undermountain", "archipelago"]
SIZES = [(6, 8), (8, 10), (12, 16), (18, 24)]
SEED = 777_000
# A map that is changed after a run needs a seed that it has not seen.
FRESH_SEEDS = {"undermountain": 778_000, "6x8": 778_000}
GAMES, SWAPPED, AGAINST_RANDOM = 1000, 200, 100
NEW_MAPS, GAMES_EACH = 40, 4

load = cache(catalog.load_square_map)


def bundled(name: str) -> bool:
    found = playtest(load(name), GAMES, FRESH_SEEDS.get(name, SEED), swapped=SWAPPED)
    red, edge = (
        "{:.1f} ({:.1f} to {:.1f})".format(*(100 * it for it in estimate))
        for estimate in (found.red_share, found.first_player_edge)
    )
    print(f"{name}: red {red}, first player's edge {edge}, median {found.median_rounds} rounds")
    print("  needed/printed:", *(f"{it} {found.needed(it)}/{n}" for it, n in found.printed.items()))
    met = [
        report("  Red wins, %", 100 * found.red_share.value, at_least=45, at_most=55),
        report("  Finished, %", 100 - 100 * found.wins(None) / GAMES, at_least=95),
        report("  Enough tokens, %", 100 * found.enough_tokens, at_least=95),
    ]
    return all(met)


def beats_random(job: tuple[str, int]) -> bool:
    name, seed = job
    side = SIDES[seed % 2]
    return record(load(name), seed, {enemy(side): RandomPlayer()}).winner == side


def against_random(name: str) -> bool:
    jobs = [(name, SEED + n) for n in range(AGAINST_RANDOM)]
    wins = sum(sum(done.values()) for done in in_workers(beats_random, jobs))
    return report(f"{name}: wins against a random player, %", 100 * wins / len(jobs), at_least=95)


def winners_on_new_map(job: tuple[int, int, int]) -> list[str | None]:
    columns, rows, seed = job
    board = new_map(Recipe(columns=columns, rows=rows, seed=seed)).board
    return [record(board, seed * GAMES_EACH + n).winner for n in range(GAMES_EACH)]


def generated(columns: int, rows: int) -> None:
    seed = FRESH_SEEDS.get(f"{columns}x{rows}", SEED)
    jobs = [(columns, rows, seed + n) for n in range(NEW_MAPS)]
    done = in_workers(winners_on_new_map, jobs)
    winners = [it for batch in done for games in batch.values() for it in games]
    red, unfinished = winners.count("red") / len(winners), winners.count(None)
    print(f"{columns}x{rows}: red wins {red:.0%} of {len(winners)}; {unfinished} unfinished")


if __name__ == "__main__":
    met = []
    for what in sys.argv[1:] or [*MAPS, "random", "generated"]:
        if what == "random":
            met += map(against_random, MAPS)
        elif what == "generated":
            for size in SIZES:
                generated(*size)
        else:
            met.append(bundled(what))
    sys.exit(not all(met))
