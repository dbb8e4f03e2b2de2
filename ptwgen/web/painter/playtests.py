"""The computer's games as a stream of JSON lines: progress, then the result or the errors."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from queue import SimpleQueue
from threading import BoundedSemaphore, Event, Thread
from typing import Annotated, Any

from msgspec import Meta

from ptwgen.core.board import Board
from ptwgen.core.errors import InputError
from ptwgen.core.messages import to_json
from ptwgen.designer.balance import balance
from ptwgen.designer.matches import Progress
from ptwgen.designer.playtest import playtest
from ptwgen.players import DEFAULT_LEVEL, Level
from ptwgen.web.jobs import slow
from ptwgen.web.messages import OUR_BUG
from ptwgen.web.painter.work import Sheet
from ptwgen.workers import cores

MAX_GAMES = 500
SECONDS = 120

Line = dict[str, Any]

_place = BoundedSemaphore(1)


class Testing(Sheet):
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)] = 100
    level: Level = DEFAULT_LEVEL
    strategies: bool = False


def played(board: Board, asked: Testing, progress: Progress) -> Line:
    from ptwgen.kit.pictures import heat_map
    from ptwgen.printing import screen

    report = playtest(board, asked.games, strategies=asked.strategies, **_limits(asked, progress))
    with screen.drawing_for_screen():
        heat = screen.picture(heat_map(report.board, report.heat, report.caption))
    verdicts = report.snowball_verdict, *report.strategy_verdicts
    notes = [note for note in (*verdicts, *report.caveats) if note]
    return {"report": report.as_json(), "verdict": report.verdict, "notes": notes, "heat": heat}


def balanced(board: Board, asked: Testing, progress: Progress) -> Line:
    found = balance(board, asked.games, **_limits(asked, progress))
    return {"balance": found.as_json(), "verdict": found.verdict, "changed": found.changed}


def _limits(asked: Testing, progress: Progress) -> dict[str, Any]:
    workers = max(1, min(4, cores() - 1))  # One core stays free for the table.
    return {"level": asked.level, "workers": workers, "seconds": SECONDS, "progress": progress}


class _Abandoned(Exception):
    pass


class Run:
    """It starts at once, or is refused if another is running. `close` stops it."""

    def __init__(self, job: Callable[[Progress], Line]) -> None:
        self._lines: SimpleQueue[Line] = SimpleQueue()
        self._closed = Event()
        self._held = ExitStack()
        self._held.enter_context(slow(_place))
        self._thread = Thread(target=self._run, args=(job,), daemon=True)
        self._thread.start()

    def __iter__(self) -> Iterator[bytes]:
        while "done" in (line := self._lines.get()):
            yield to_json(line) + b"\n"
        yield to_json(line) + b"\n"

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _run(self, job: Callable[[Progress], Line]) -> None:
        last: Line = {"errors": ["the games were stopped"]}
        try:
            with self._held:
                last = job(self._progress)
        except _Abandoned:
            pass
        except InputError as error:
            last = {"errors": [fault.cause for fault in error.faults]}
        except Exception:
            logging.getLogger(__name__).exception("The playtest failed")
            last = {"errors": [OUR_BUG]}
        self._lines.put(last)

    def _progress(self, done: int, total: int) -> None:
        if self._closed.is_set():
            raise _Abandoned
        self._lines.put({"done": done, "total": total})
