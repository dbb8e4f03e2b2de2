"""Whole games between computer players, through the referee, for a map of either game."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.dice import Dice
from ptwgen.core.sides import Side
from ptwgen.players import DEFAULT_LEVEL, LEVELS, Level, Player, Tally
from ptwgen.workers import in_workers

AnyPlayer = Player[Any, Any, Any]
Progress = Callable[[int, int], None]  # Called with the games done and the total. It may raise.


class Match(NamedTuple):
    """One game to play. It depends on nothing else, and so not on who plays it or when."""

    seed: int
    level: Level = DEFAULT_LEVEL
    guest: str = ""  # A strategy or another level, which plays for `seat` and its allies.
    seat: Side = ""
    starter: Side = ""  # Who plays first, if not the side that the map says.


def game_seed(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


def steps(
    board: Board, players: Mapping[Side, AnyPlayer], seed: int
) -> Iterator[tuple[Any, Sequence[Any]]]:
    """Each state and the events that led to it, until the game ends or is given up."""
    game, dice = game_of(board), Dice(seed=seed)
    limit = game.players.round_limit(board)
    state = game.opening(board)
    yield state, game.referee.start(board)
    while (side := game.referee.to_act(state)) and state.round <= limit:
        for command in players[side](board, state, seed):
            events = game.referee.events_of(board, state, command, dice)
            state = game.after(board, state, events)
            yield state, events
            if game.referee.to_act(state) != side:
                break


def record(board: Board, players: Mapping[Side, AnyPlayer], seed: int) -> Tally:
    game, tally = game_of(board), Tally()
    for state, events in steps(board, players, seed):
        game.players.note(board, state, events, tally)
    if outcome := game.referee.outcome(board, state):
        tally.finished, tally.winners = True, outcome.winners
    tally.rounds = min(state.round, game.players.round_limit(board))
    return tally


def lineup(board: Board, match: Match) -> dict[Side, AnyPlayer]:
    room = game_of(board).players
    players = dict.fromkeys(board.turn_order, room.computer(match.level))
    if match.guest:
        known: dict[str, AnyPlayer] = {level: room.computer(level) for level in LEVELS}
        known |= {strategy.name: strategy.player for strategy in room.strategies(board)}
        players |= dict.fromkeys(board.team[match.seat], known[match.guest])
    return players


def play_matches(
    board: Board,
    matches: Sequence[Match],
    workers: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> dict[Match, Tally]:
    """Play them in order, and stop after `seconds` with those that have ended.

    `workers` counts processes: None is one for each core, and 0 plays in this one.
    """
    deadline = None if seconds is None else time.monotonic() + seconds
    started_by = game_of(board).players.started_by
    boards = {it: started_by(board, it) if it else board for it in {m.starter for m in matches}}
    done: dict[Match, Tally] = {}
    with closing(in_workers(partial(_play, boards), matches, workers)) as results:
        for finished in results:
            done.update(finished)
            if progress:
                progress(len(done), len(matches))
            if deadline is not None and time.monotonic() >= deadline:
                break
    return done


def _play(boards: Mapping[Side, Board], match: Match) -> Tally:
    board = boards[match.starter]
    return record(board, lineup(board, match), match.seed)
