"""A playtest as a stream of JSON lines: progress, and then the result or the errors."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack
from queue import SimpleQueue
from threading import BoundedSemaphore, Event, Thread
from typing import Any

import msgspec

from ptwgen.catalog import SquareMap
from ptwgen.core.workers import cores
from ptwgen.designer.playtest import playtest
from ptwgen.kit.pictures import heat_map
from ptwgen.printing import screen
from ptwgen.web.jobs import slow
from ptwgen.web.messages import OUR_BUG

MAX_GAMES = 500
SECONDS = 120

_place = BoundedSemaphore(1)


class _Abandoned(Exception):
    pass


class Playtest:
    """It starts at once, or is refused if another is running. `close` stops it."""

    def __init__(self, board: SquareMap, games: int) -> None:
        self._lines: SimpleQueue[dict[str, Any]] = SimpleQueue()
        self._closed = Event()
        self._held = ExitStack()
        self._held.enter_context(slow(_place))
        self._thread = Thread(target=self._run, args=(board, games), daemon=True)
        self._thread.start()

    def __iter__(self) -> Iterator[bytes]:
        while "done" in (line := self._lines.get()):
            yield msgspec.json.encode(line) + b"\n"
        yield msgspec.json.encode(line) + b"\n"

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _run(self, board: SquareMap, games: int) -> None:
        last: dict[str, Any] = {"errors": ["the playtest was stopped"]}
        try:
            with self._held:
                last = self._result(board, games)
        except _Abandoned:
            pass
        except Exception:
            logging.getLogger(__name__).exception("The playtest failed")
            last = {"errors": [OUR_BUG]}
        self._lines.put(last)

    def _result(self, board: SquareMap, games: int) -> dict[str, Any]:
        workers = max(1, min(4, cores() - 1))  # One core stays free for the table.
        report = playtest(board, games, workers=workers, seconds=SECONDS, progress=self._progress)
        with screen.drawing_for_screen():
            heat = screen.picture(heat_map(report))
        return {"report": report.as_json(), "verdict": report.verdict, "heat": heat}

    def _progress(self, done: int, total: int) -> None:
        if self._closed.is_set():
            raise _Abandoned
        self._lines.put({"done": done, "total": total})
