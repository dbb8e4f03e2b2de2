"""The log of a tracked game."""

from typing import Any

from msgspec import Struct

from ptwgen.table.answers import Answer, recorded
from ptwgen.tracked import TrackedGame

RECENT = 8
PAGE = 100


class Told(Struct):
    number: int
    when: str
    line: str
    answer: Answer
    undone: bool
    by_computer: bool
    whose_dice: str


def lately(game: TrackedGame) -> dict[str, Any]:
    """The last ruling in full, the verdicts before it, and the revision that each id led to."""
    *earlier, last = game.history.entries[-RECENT:]
    return {
        "last": recorded(last.told(), game.board),
        "done": {it.id: game.history.ids[it.id] for it in (*earlier, last) if it.id},
        "earlier": [entry.told().verdict for entry in reversed(earlier)],
    }


def last_events(game: TrackedGame) -> list[Any]:
    return game.events_of(game.revision) if game.history.entries[-1].kind == "command" else []


def log(game: TrackedGame, before: int) -> list[Told]:
    """A page of the entries before a number, latest first."""
    standing = set(game.history.standing)
    last = min(before - 1, game.revision)
    told = []
    for number in range(last, max(0, last - PAGE), -1):
        entry = game.history[number].told()
        undone = entry.kind == "command" and number not in standing
        said = entry.when, entry.line, recorded(entry, game.board)
        told.append(Told(number, *said, undone, entry.by_computer, entry.whose_dice))
    return told
