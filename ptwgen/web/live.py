"""One saved game, shared by every device that follows it.

Commands take turns under a lock. Each leaves the new view ready as JSON, so that followers are
answered without the lock, and for no more work than sending it.
"""

import logging
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import BoundedSemaphore, Condition, Lock, Thread
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import json
from werkzeug.exceptions import NotFound

from ptwgen.core.errors import InputError
from ptwgen.core.views import App
from ptwgen.table import story
from ptwgen.table.answers import Answer
from ptwgen.tracked import TrackedGame
from ptwgen.web.commands import rule_on, too_late
from ptwgen.web.jobs import TICK, stopping

WAITERS = 20  # Devices beyond these are answered at once, and ask again a second later.
WAIT_SECONDS = 20.0
COMPUTER_PAUSE = 0.2  # Between its commands, so that people can follow them.
GAP = 0.003  # Between one follower's news and the next's.
MOST_DELAY = 0.1  # After this, news goes out even if moves leave no gap.
MAX_OPEN = 32

_waiting_room = BoundedSemaphore(WAITERS)


class View(NamedTuple):
    revision: int
    body: bytes


class LiveGame:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.view = View(-1, b"")
        self._lock = Lock()
        self._news = Condition()
        self._gate = Lock()
        self._easel = Lock()
        self._art = "", b""
        self._file: object = None  # How the file looked when we last read or wrote it.
        self._map = 0  # Tells a page when another game has taken this one's name.
        self._looked = 0.0
        self._computing = False
        self._trouble = ""
        self._game: TrackedGame
        self.refresh()

    @contextmanager
    def current(self) -> Iterator[TrackedGame]:
        """The game, up to date and ours alone. Whatever is done to it is then published."""
        with self._lock:
            self._read()
            try:
                yield self._game
            finally:
                if self._game.revision != self.view.revision:
                    self._file = self._signature()
                    self._publish()
                if self._game.computer_to_play and not (self._computing or self._trouble):
                    self._computing = True
                    Thread(target=self._play_computer, daemon=True).start()

    def refresh(self) -> View:
        with self.current():
            return self.view

    def follow(self, seen: int) -> View | None:
        """The view, as soon as it is not the one seen. None if it stays so for a while."""
        if not _waiting_room.acquire(blocking=False):
            return view if (view := self.refresh()).revision != seen else None
        try:
            deadline, trouble = time.monotonic() + WAIT_SECONDS, self._trouble
            while not stopping.is_set() and time.monotonic() < deadline:
                if time.monotonic() - self._looked > TICK:
                    self.refresh()  # `referee play` may have written to the file.
                with self._news:
                    news = self._news.wait_for(lambda: self.view.revision != seen, TICK)
                if news or self._trouble != trouble:
                    self.give_way()
                    return self.view
            return None
        finally:
            _waiting_room.release()

    def play(self, line: str, seen: int, ask: bool) -> Answer | None:
        """Do a command, or only rule on it. None means done, and the view tells the rest."""
        if seen < self.view.revision:  # History only grows, so this needs no lock and no file.
            return too_late(self._game, seen)
        with self.current() as game:
            if seen != game.revision:
                return too_late(game, seen)
            self._trouble = ""
            return rule_on(game, line, ask)

    def give_way(self) -> None:
        """Python runs one thread at a time, so news goes out singly, in the gaps between moves."""
        deadline = time.monotonic() + MOST_DELAY
        with self._gate:
            while True:
                before = self.view
                time.sleep(GAP)
                quiet = self.view is before and not self._lock.locked()
                if quiet or time.monotonic() > deadline:
                    return

    def art(self) -> bytes:
        """The picture as JSON. It is drawn once for all devices, while play goes on."""
        with self._easel:
            with self.current() as game:
                board, state, stamp = game.board, game.state, self._art_stamp()
            if self._art[0] != stamp:
                self._art = stamp, json.encode(game.rules.views.pictures().game_art(board, state))
            return self._art[1]

    def _art_stamp(self) -> str:
        return f"{self._map}-{crc32(json.encode(views(self._game).art_key(self._game.state)))}"

    def _read(self) -> None:
        self._looked = time.monotonic()
        signature = self._signature()
        if signature == self._file:
            self._game.catch_up()
            return
        # It may be another game altogether, so it is read from the start.
        game = TrackedGame.open(self.path)
        if self._file:
            self._game.close()
        self._game, self._file = game, signature
        self._map = crc32(json.encode(game.board))
        self._publish()

    def _signature(self) -> object:
        try:
            file = self.path.stat()
        except OSError:
            raise NotFound("there is no such game in the games folder") from None
        return file.st_ino, file.st_mtime_ns, file.st_size

    def _publish(self) -> None:
        game = self._game
        shown = views(game)
        view: dict[str, Any] = {
            "revision": game.revision,
            "map": self._map,
            "art": self._art_stamp(),
            "computer": game.history.computer,
            "can_undo": bool(game.history.undoable()),
            "can_redo": bool(game.history.undone),
            "touched": shown.touched(story.last_events(game)),
            "trouble": self._trouble,
            **story.lately(game),
            **shown.position(game.board, game.state),
        }
        with self._news:
            self.view = View(game.revision, json.encode(view))
            self._news.notify_all()

    def _play_computer(self) -> None:
        try:
            while not stopping.wait(COMPUTER_PAUSE):
                with self.current() as game:
                    if next(game.computer_moves(), None) is None:
                        self._computing = False
                        return
        except Exception as error:
            if not isinstance(error, InputError | NotFound):
                logging.exception("The computer could not play %s", self.path.name)
            with self._lock:
                self._computing, self._trouble = False, f"The computer cannot go on: {error}"
                self._publish()


class OpenGames:
    """The games in use. One that is forgotten loses nothing, as the file is the only record."""

    def __init__(self) -> None:
        self._games: OrderedDict[Path, LiveGame] = OrderedDict()
        self._lock = Lock()

    def get(self, path: Path) -> LiveGame:
        opened = self._games.get(path) or LiveGame(path)
        with self._lock:
            game = self._games.setdefault(path, opened)
            self._games.move_to_end(path)
            if len(self._games) > MAX_OPEN:
                self._games.popitem(last=False)
        return game


def views(game: TrackedGame) -> App[Any, Any, Any]:
    return game.rules.views.app()
