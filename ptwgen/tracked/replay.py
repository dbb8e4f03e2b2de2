"""A game rebuilt from its records. Their events are applied, and never judged again."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct, json

from ptwgen.catalog import AnyMap, game_of
from ptwgen.core.errors import InputError
from ptwgen.core.sides import Side
from ptwgen.tracked.format_1 import upgraded_opening
from ptwgen.tracked.history import History, LogEntry

# What is raised by a record that makes no sense where it stands.
UNREADABLE = (msgspec.MsgspecError, LookupError, InputError)

_ENTRY = json.Decoder(LogEntry)


class Opening(Struct, frozen=True):
    """Record 0 of a save. With its own map, units and house rules, it needs no other file."""

    board: AnyMap
    seed: int


class Replay:
    def __init__(self, records: Sequence[bytes]) -> None:
        self.start_over(records)

    def start_over(self, records: Sequence[bytes]) -> None:
        opening = json.decode(upgraded_opening(records[0]), type=Opening)
        self.board, self.seed, self.rules = opening.board, opening.seed, game_of(opening.board)
        self.referee = self.rules.referee
        self._events = json.Decoder(list[self.referee.Event])  # type: ignore[name-defined]
        self.history = History()
        self.state: Any = None
        self.take_in([records[1], *records[2:]])  # There is no game without its start.

    def take_in(self, records: Sequence[bytes]) -> None:
        for record in records:
            self.history.add(_ENTRY.decode(record))
        if len(records) == 1 and self.history.entries[-1].kind == "command":
            self.state = self.rules.after(self.board, self.state, self.events_of(self.revision))
        elif records:
            self.state = self.replayed()

    @property
    def revision(self) -> int:
        return len(self.history.entries)

    @property
    def prompt(self) -> str:
        return self.rules.language.prompt(self.board, self.state)

    @property
    def step(self) -> str:
        return self.referee.step(self.state)

    @property
    def to_act(self) -> Side | None:
        return self.referee.to_act(self.state)

    def events(self) -> list[Any]:
        """Every event that still stands."""
        return [event for number in self.history.standing for event in self.events_of(number)]

    def events_of(self, number: int) -> list[Any]:
        return self._events.decode(self.history[number].events)

    def replayed(self, commands: int | None = None) -> Any:
        """The state, or that after so many commands, from a snapshot and the events since."""
        standing = self.history.standing[:commands]
        state, first = self.referee.blank(self.board), 0
        for index in range(len(standing) - 1, 0, -1):
            if (kept := self._snapshot(self.history[standing[index]])) is not None:
                state, first = kept, index + 1
                break
        for number in standing[first:]:
            state = self.rules.after(self.board, state, self.events_of(number))
        return state

    def _snapshot(self, entry: LogEntry) -> Any:
        try:
            return json.decode(entry.snapshot, type=self.referee.State | None)
        except msgspec.ValidationError:
            return None  # Only a short cut: one of another shape is rebuilt from the events.
