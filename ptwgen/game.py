"""The one interface that both games have. `catalog.game_of` gives a map's game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from msgspec import Struct

from ptwgen.core.board import Board
from ptwgen.core.rulebook import GameId, MapRules
from ptwgen.core.sides import Side

if TYPE_CHECKING:
    from ptwgen.core.dice import Dice
    from ptwgen.core.ruling import Ruling
    from ptwgen.core.victory import Outcome, Progress
    from ptwgen.design.interface import Design
    from ptwgen.files.maps.interface import Files
    from ptwgen.files.maps.unit_sets import UnitFormat
    from ptwgen.players import Players
    from ptwgen.printing.interface import Artwork
    from ptwgen.reading.interface import Language
    from ptwgen.reading.questions import Question
    from ptwgen.views.interface import App, Pictures, Terminal
    from ptwgen.views.score import Scorer

M = TypeVar("M", bound=Board)
M_in = TypeVar("M_in", bound=Board, contravariant=True)
S = TypeVar("S")
C = TypeVar("C")
E = TypeVar("E")


class Referee(Protocol[M_in, S, C, E]):
    """A game's rules/referee.py."""

    # What msgspec needs to read a game's data back from JSON.
    @property
    def State(self) -> Any: ...
    @property
    def Command(self) -> Any: ...
    @property
    def Event(self) -> Any: ...

    def blank(self, board: M_in, /) -> S:
        """A game before anything has happened in it."""

    def start(self, board: M_in, /) -> tuple[E, ...]:
        """From a blank game to the first decision."""

    def to_act(self, state: S, /) -> Side | None:
        """Whose decision is awaited: on hexes, it may be a defender's. None once it is over."""

    def step(self, state: S, /) -> str:
        """Names the turn, and the decision in it, that a command would be meant for."""

    def outcome(self, board: M_in, state: S, /) -> "Outcome | None": ...

    def out(self, board: M_in, state: S, /) -> tuple[Side, ...]:
        """The sides that are beaten or have resigned, in turn order."""

    def progress(self, board: M_in, state: S, /) -> "Sequence[Progress]":
        """How near each side is to each of the map's goals."""

    def legal(self, board: M_in, state: S, /) -> Iterator[C]:
        """The commands that `decide` would accept, other than edits and resigning."""

    def ask(self, board: M_in, state: S, command: C, /) -> "Ruling[E]":
        """The ruling and the odds, with nothing rolled and no events."""

    def decide(self, board: M_in, state: S, command: C, dice: "Dice", /) -> "Ruling[E]":
        """The ruling, with the events that carry it out. A no is raised as a Refusal."""

    def events_of(self, board: M_in, state: S, command: C, dice: "Dice", /) -> tuple[E, ...]:
        """The events that `decide` gives. A game may find them sooner by leaving out the words."""

    def apply(self, board: M_in, state: S, event: E, /) -> S:
        """The next state. It consults no rule, so a mended rule cannot change an old save."""


def _loaded(module: str, name: str = "") -> Any:
    """A module in the game's package, or a name in it, which is imported on first use."""

    def load(game: "AnyGame") -> Any:
        found = import_module(f"{game.package}.{module}")
        return getattr(found, name) if name else found

    return cached_property(load)


class Game(Generic[M, S, C, E]):
    """A game of map M, state S, commands C and events E. A state has `active` and `round`.

    Its rooms are loaded on first use, since imports are most of a ruling's time.
    """

    referee: Referee[M, S, C, E] = _loaded("rules.referee")
    # The rules as they stand on a map: for `rule`, for citations and for the rulebook.
    rules_on: Callable[[M], MapRules] = _loaded("rules.map_rules", "rules_on")
    language: "Language[M, S, C]" = _loaded("language.api")
    questions: "Sequence[Question]" = _loaded("language.questions", "QUESTIONS")
    files: "Files[M]" = _loaded("files.api")
    unit_format: "UnitFormat[Any]" = _loaded("files.unit_file", "UNITS")  # Without maps' readers.
    players: "Players[M, S, C]" = _loaded("bot.api")
    design: "Design[M]" = _loaded("design.api")
    artwork: "Artwork[M, S, E]" = _loaded("artwork.api")
    terminal: "Terminal[M, S]" = _loaded("views.terminal")
    app: "App[M, S, E]" = _loaded("views.app")
    pictures: "Pictures[M, S]" = _loaded("views.pictures")
    scorer: "Scorer[M]" = _loaded("views.score")  # Only if it is `scored`.

    def __init__(
        self,
        package: str,
        title: str,
        map_type: type[M],
        house_type: type[Struct],
        unit_type: type[Struct],
        scored: bool = False,
    ) -> None:
        self.id: GameId = map_type.game
        self.package, self.title, self.scored = package, title, scored
        self.map_type, self.house_type, self.unit_type = map_type, house_type, unit_type

    def opening(self, board: M) -> S:
        return self.after(board, self.referee.blank(board), self.referee.start(board))

    def after(self, board: M, state: S, events: Iterable[E]) -> S:
        for event in events:
            state = self.referee.apply(board, state, event)
        return state


AnyGame = Game[Any, Any, Any, Any]
