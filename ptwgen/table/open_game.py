"""One saved game as its page sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from ptwgen.core.messages import Language, _, again, sentence, speaking, spoken, to_json
from ptwgen.table import story
from ptwgen.table.messages import MissingError
from ptwgen.tracked import TrackedGame

SAVE_SUFFIX = ".ptw"


class View(NamedTuple):
    revision: int
    bodies: dict[Language, bytes]  # JSON, made once for all the devices that speak each.

    @property
    def body(self) -> bytes:
        return self.bodies[spoken()]


class OpenGame:
    """The file is the only record, so one of these can be dropped at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""  # Why the computer cannot play.
        self._check_exists()
        self._game = TrackedGame.open(path)
        self._identity = identity(self._game)
        self._art: dict[Language, tuple[str, bytes]] = {}
        self.view = View(0, {})
        self.publish()

    @contextmanager
    def current(self) -> Iterator[TrackedGame]:
        """The game, up to date. Whatever is done to it is then published."""
        self._check_exists()
        if self._game.catch_up() or spoken() not in self.view.bodies:
            self._identity = identity(self._game)
            self.publish()
        try:
            yield self._game
        finally:
            if self._game.revision != self.view.revision:
                self.publish()

    def publish(self) -> None:
        bodies = {}
        for language in {spoken(), *self.view.bodies}:
            with speaking(language):
                bodies[language] = self._body()
        self.view = View(self._game.revision, bodies)

    def _body(self) -> bytes:
        game, history = self._game, self._game.history
        app, waiting = game.rules.app, game.computer_to_play
        view = {
            "name": name_of(self.path),
            "revision": game.revision,
            "moment": game.step,
            "map": self._identity,
            "computers": history.computers,
            "level": history.level,
            "computer_to_play": waiting,
            "computer_waits": game.computer_waits,
            "conceded": bool(history.since_concession()),
            "can_undo": bool(history.undoable()),
            "can_redo": bool(history.undone),
            "trouble": again(self.trouble),
            # For an empty hand, so that a device that only follows need ask nothing more.
            "options": None if waiting else app.options(game.board, game.state, (), None),
            **story.lately(game),
            **self.position(game, game.state, story.last_events(game)),
        }
        return to_json(view)

    def position(self, game: TrackedGame, state: Any, events: Any) -> dict[str, Any]:
        """The part of a view that a state decides. `events` are those that led to it."""
        board, rules, shown = game.board, game.rules, game.rules.app
        outcome = rules.referee.outcome(board, state)
        return {
            "art": self.art_stamp(game, state),
            "touched": shown.touched(events),
            "over": outcome is not None,
            "winner": outcome and outcome.winner,
            "winners": outcome.winners if outcome else (),
            "out": rules.referee.out(board, state),
            "goals": [
                {"side": it.side, "text": sentence(it.text), "done": it.done, "needed": it.needed}
                for it in rules.referee.progress(board, state)
            ],
            **shown.position(board, state),
        }

    def art_stamp(self, game: TrackedGame, state: Any) -> str:
        return f"{self._identity}-{crc32(to_json(game.rules.app.art_key(state)))}"

    def art(self) -> bytes:
        """The picture as JSON. It is drawn once for each language, while play goes on."""
        with self.current() as game:
            board, state, stamp = game.board, game.state, self.art_stamp(game, game.state)
        if self._art.get(spoken(), ("",))[0] != stamp:
            self._art[spoken()] = stamp, to_json(game.rules.pictures.game_art(board, state))
        return self._art[spoken()][1]

    def _check_exists(self) -> None:
        if not self.path.exists():
            raise MissingError(_("there is no such game in the games folder"))


def name_of(path: Path) -> str:
    return path.name.removesuffix(SAVE_SUFFIX)


def identity(game: TrackedGame) -> int:
    """Tells a page when another game has taken this one's name."""
    return crc32(to_json((game.board, game.seed)))
