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
from types import ModuleType
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace
from werkzeug.exceptions import NotFound

from ptwgen.catalog import SquareMap
from ptwgen.dice import Dice, TooFewDice
from ptwgen.errors import InputError
from ptwgen.ruling import Refusal, because
from ptwgen.tracked import TrackedGame
from ptwgen.web import pocket_view, ptw_view, story
from ptwgen.web.answers import Answer, answer, wanted
from ptwgen.web.jobs import TICK, stopping

WAITERS = 20  # Devices beyond these are answered at once, and ask again a second later.
WAIT_SECONDS = 20.0
COMPUTER_PAUSE = 0.2  # Between its commands, so that people can follow them.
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
        self._easel = Lock()
        self._art = "", b""
        self._file: object = None  # How the file looked when we last read or wrote it.
        self._looked = 0.0
        self._announced = -1
        self._computer: Thread | None = None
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

    def refresh(self) -> View:
        with self.current():
            return self.view

    def follow(self, seen: int) -> View | None:
        """The view, as soon as it is not the one seen. None if it stays so for a while."""
        if not _waiting_room.acquire(blocking=False):
            return view if (view := self.refresh()).revision != seen else None
        try:
            deadline = time.monotonic() + WAIT_SECONDS
            while not stopping.is_set():
                if time.monotonic() - self._looked > TICK:
                    self.refresh()  # `referee play` may have written to the file.
                    self.announce()
                with self._news:
                    if self.view.revision != seen:
                        return self.view
                    if time.monotonic() > deadline:
                        break
                    self._news.wait(TICK)
            return None
        finally:
            _waiting_room.release()

    def announce(self) -> None:
        """Wake the followers if there is news, and the computer if it is due."""
        with self._news:
            if self._announced != self.view.revision:
                self._announced = self.view.revision
                self._news.notify_all()
            idle = not (self._computer and self._computer.is_alive())
            if idle and self._game.computer_to_play and not self._trouble:
                self._computer = Thread(target=self._play_computer, daemon=True)
                self._computer.start()

    def play(self, line: str, seen: int, ask: bool) -> Answer | None:
        """Do a command, or only rule on it. None means done, and the view tells the rest."""
        with self.current() as game:
            try:
                _check_turn(game, line, seen)
                if ask:
                    return _preview(game, line)
                ruling = game.play(line, seen)
                self._trouble = ""
                return answer(ruling, game.board.house) if game.revision == seen else None
            except Refusal as refusal:
                return answer(refusal.ruling, game.board.house)
            except TooFewDice as short:
                return replace(_preview(game, line), wanted=wanted(short))

    def art(self) -> bytes:
        """The picture as JSON. It is drawn once for all devices, while play goes on."""
        with self._easel:
            with self.current() as game:
                board, state, stamp = game.board, game.state, _art_stamp(game)
            if self._art[0] != stamp:
                self._art = stamp, json.encode(views(game).art(board, state))
            return self._art[1]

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
            "art": _art_stamp(game),
            "computer": game.history.computer,
            "can_undo": bool(game.history.undoable()),
            "can_redo": bool(game.history.undone),
            "touched": shown.touched(story.last_events(game)),
            "trouble": self._trouble,
            **story.lately(game),
            **shown.position(game.board, game.state),
        }
        self.view = View(game.revision, json.encode(view))

    def _play_computer(self) -> None:
        try:
            while not stopping.wait(COMPUTER_PAUSE):
                with self.current() as game:
                    if next(game.computer_moves(), None) is None:
                        return
                self.announce()
        except Exception as error:
            if not isinstance(error, InputError | NotFound):
                logging.exception("The computer could not play %s", self.path.name)
            with self._lock:
                self._trouble = f"The computer cannot go on: {error}"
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


def views(game: TrackedGame) -> ModuleType:
    return ptw_view if isinstance(game.board, SquareMap) else pocket_view


def _art_stamp(game: TrackedGame) -> str:
    return str(hash((game.board.name, game.board.grid, views(game).art_key(game.state))))


def _check_turn(game: TrackedGame, line: str, seen: int) -> None:
    if seen != game.revision:
        missed = game.history.entries[max(seen, game.revision - 3, 0) :]
        verdict = "Not done: someone else got there first. Look again, then repeat it."
        raise Refusal(verdict, *(because(entry.verdict) for entry in missed))
    if game.computer_to_play and line.lower().split()[:1] not in (["undo"], ["computer"]):
        raise Refusal("It is the computer's turn.")


def _preview(game: TrackedGame, line: str) -> Answer:
    """The ruling and the odds, and the real dice that doing it would take."""
    command = game.rules.parse(game.board, game.state, line)
    found = answer(game.rules.ask(game.board, game.state, command), game.board.house)
    found.verdict = found.verdict.removeprefix("Allowed. If you do it: ")
    if found.odds and isinstance(game.board, SquareMap):
        found.verdict = "The odds"
    try:
        game.rules.decide(game.board, game.state, command, Dice(real=()))
    except TooFewDice as short:
        found.wanted = wanted(short)
    return found
