"""Many games between computer players, to find out whether a map is fair."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import lru_cache, partial
from hashlib import blake2b

from msgspec import msgpack
from msgspec.structs import replace

from ptwgen.core.sides import enemy
from ptwgen.core.workers import in_workers
from ptwgen.ptw.bot.match import GameSummary, record
from ptwgen.ptw.design.playtest_report import Report
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered

Job = tuple[bool, int]  # Whether the ends are swapped, and the game's number.


def playtest(
    board: Map,
    games: int = 100,
    seed: int = 0,
    *,
    workers: int | None = None,
    seconds: float | None = None,
    progress: Callable[[int, int], None] | None = None,
    swapped: int | None = None,
) -> Report:
    """Each game depends only on the seed and its own number, and so not on who plays it or when.

    `workers` counts processes: None is one for each core, and 0 plays in this one. After `seconds`
    the report is made from the games played so far. `progress(done, total)` is called several
    times a second, and may raise to give up. `swapped` counts the extra games that blue starts.
    """
    swapped = games // 2 if swapped is None else swapped
    jobs = [(False, n) for n in range(games)] + [(True, n) for n in range(swapped)]
    # The two kinds take turns, so that a deadline cuts both short alike.
    jobs.sort(key=lambda job: job[1] / (swapped if job[0] else games))
    deadline = None if seconds is None else time.monotonic() + seconds
    done: dict[Job, GameSummary] = {}
    with closing(in_workers(partial(_play, msgpack.encode(board), seed), jobs, workers)) as results:
        for finished in results:
            done.update(finished)
            if progress:
                progress(len(done), len(jobs))
            if deadline is not None and time.monotonic() >= deadline:
                break
    return Report(board, seed, list(_in_order(done, False)), list(_in_order(done, True)))


def _in_order(done: dict[Job, GameSummary], swapped: bool) -> Iterator[GameSummary]:
    """Up to the first game still in play: going past it would favour short games."""
    number = 0
    while (swapped, number) in done:
        yield done[swapped, number]
        number += 1


def game_seed(seed: int, job: Job) -> int:
    return int.from_bytes(blake2b(f"{seed} {job}".encode(), digest_size=6).digest())


def _play(packed_board: bytes, seed: int, job: Job) -> GameSummary:
    return record(_unpacked(packed_board, job[0]), game_seed(seed, job))


@lru_cache(maxsize=2)
def _unpacked(packed_board: bytes, swapped: bool) -> Map:
    board = msgpack.decode(packed_board, type=Map)
    return swap_ends(board) if swapped else board


def swap_ends(board: Map) -> Map:
    """The map upside down with the colours exchanged, so that blue's position moves first."""

    def flip(square: Square) -> Square:
        return Square(board.rows - 1 - square.row, square.col)

    return replace(
        board,
        grid=board.grid[::-1],
        sides=tuple(
            replace(theirs, name=ours.name, base=flip(theirs.base))
            for ours, theirs in zip(board.sides, board.sides[::-1], strict=True)
        ),
        locations=tuple(
            replace(
                it, squares=tuple(sorted(map(flip, it.squares))), owner=it.owner and enemy(it.owner)
            )
            for it in board.locations
        ),
        setup=tuple(
            replace(
                it,
                side=enemy(it.side),
                square=min(map(flip, covered(board.unit[it.unit], it.square))),
            )
            for it in board.setup
        ),
    )
