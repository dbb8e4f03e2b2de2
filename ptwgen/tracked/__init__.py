"""A tracked game of either kind: commands are judged, saved, and only then answered."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct, json, structs

from ptwgen.catalog import AnyMap, SquareMap, game_of
from ptwgen.core.dice import Dice, new_seed
from ptwgen.core.errors import InputError
from ptwgen.core.game import AnyGame
from ptwgen.core.language import Usage
from ptwgen.core.ruling import Refusal, Ruling, because, if_allowed, noting_unused
from ptwgen.core.sides import Side, parse_side
from ptwgen.core.words import counted
from ptwgen.tracked.format_1 import upgraded_opening
from ptwgen.tracked.history import History, LogEntry
from ptwgen.tracked.journal import Journal

COMMANDS = (
    Usage("ask COMMAND", "Get the ruling and the odds, with nothing done."),
    Usage("status", "Whose turn it is, and every token with its id."),
    Usage("log [N]", "The game's story and dice, or its last N entries."),
    Usage("undo", "Take back a command. Its dice will not change."),
    Usage("redo", "Bring back what was just undone."),
    Usage("computer red|blue|off", "Hand a side to the computer, or take it back."),
)

_STATE_EVERY = 50
_HINT = "Next: "  # What to type next helps at the prompt, but is no part of the story.
_ENTRY = json.Decoder(LogEntry)


class Opening(Struct, frozen=True):
    """Record 0 of a save. With its own map, units and house rules, it needs no other file."""

    board: AnyMap
    seed: int


class Stale(Refusal):
    """The command was given for a position that someone else has since changed."""


class TrackedGame:
    """Not thread-safe: threads that share one need a lock. Processes need nothing."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.history = History()
        try:
            records = journal.read(0)
            opening = json.decode(upgraded_opening(records[0]), type=Opening)
            self.board, self.seed = opening.board, opening.seed
            self.rules = rules_for(self.board)
            self._events = json.Decoder(list[self.rules.types.event])  # type: ignore[name-defined]
            self.state: Any = None
            self._take_in(records[1:])
            if self.state is None:
                raise journal.damaged()
        except (msgspec.MsgspecError, LookupError, InputError):
            journal.close()
            raise journal.damaged() from None

    @classmethod
    def open(cls, path: Path) -> "TrackedGame":
        return cls(Journal(path))

    @classmethod
    def create(
        cls, path: Path, board: AnyMap, seed: int | None = None, computer: Side | None = None
    ) -> "TrackedGame":
        """Raises FileExistsError rather than replace a file."""
        events = Raw(json.encode(rules_for(board).start(board)))
        records = [
            Opening(board, new_seed() if seed is None else seed),
            LogEntry("start", "start", f"A new game on {board.name}.", events=events),
            *([_handing_over(board, computer)] if computer else []),
        ]
        return cls(Journal.create(path, [json.encode(record) for record in records]))

    def close(self) -> None:
        self.journal.close()

    @property
    def revision(self) -> int:
        return len(self.history.entries)

    @property
    def prompt(self) -> str:
        return str(self.rules.language.prompt(self.board, self.state))

    @property
    def computer_to_play(self) -> bool:
        return self.state.winner is None and self.state.active == self.history.computer

    def catch_up(self) -> None:
        """Take in whatever other writers have added."""
        try:
            self._take_in(self.journal.read(self.revision + 1))
        except (msgspec.MsgspecError, LookupError):
            raise self.journal.damaged() from None

    def events(self) -> list[Any]:
        """Every event that still stands."""
        return [event for number in self.history.standing for event in self.events_of(number)]

    def play(self, line: str, seen: int | None = None) -> Ruling[Any]:
        """Answer one line. A no is raised as Refusal, and a mistyped line as InputError.

        `seen` is the revision that the player was looking at: the one last read, unless given.
        """
        seen = self.revision if seen is None else seen
        self.catch_up()
        word, rest = _first_word(line)
        if word in ("status", "undo", "redo") and rest:
            raise InputError(f"type {word} by itself")
        if word in ("ask", "status", "log"):
            return self._look(word, rest)
        if seen != self.revision:
            raise self._stale(seen)
        if word == "computer":
            off = rest.lower() in ("off", "none", "nobody")
            return self._save(_handing_over(self.board, None if off else parse_side(rest)))
        if word in ("undo", "redo"):
            return self._save(self._undoing() if word == "undo" else self._redoing())
        return self._do(line.strip())

    def computer_moves(self) -> Iterator[tuple[str, Ruling[Any]]]:
        """Play the computer's turn, if it is due: each line and its ruling, once saved."""
        while self.computer_to_play:
            from ptwgen.ptw.bot import next_command

            assert isinstance(self.board, SquareMap)
            line = next_command(self.board, self.state, self.seed)
            try:
                yield line, self._do(line, by_computer=True)
            except Stale:
                continue  # Another writer is playing this turn too, and we have caught up.

    def _look(self, word: str, rest: str) -> Ruling[Any]:
        ruling: Ruling[Any]
        if word == "status":
            ruling = self.rules.language.status(self.board, self.state)
        elif word == "ask":
            if not rest or _first_word(rest)[0] in (usage.word for usage in COMMANDS):
                raise InputError("ask tries a move without making it, as in: ask move B2 C4")
            command = self.rules.language.parse(self.board, self.state, rest)
            ruling = self.rules.ask(self.board, self.state, command)
        elif rest and not (rest.isdecimal() and len(rest) < 10):
            raise InputError("log takes only a number of entries, as in: log 10")
        else:
            first = max(1, self.revision + 1 - int(rest)) if rest else 1
            ruling = Ruling(True, f"The game on {self.board.name}:", self._told(first))
        return if_allowed(ruling)

    def _do(self, line: str, by_computer: bool = False) -> Ruling[Any]:
        command = self.rules.language.parse(self.board, self.state, line)
        dice = Dice(seed=self.seed, earlier=self.history.dice)
        ruling = if_allowed(self.rules.decide(self.board, self.state, command, dice))
        ruling = noting_unused(ruling, dice)
        state = self._after(self.state, ruling.events)
        due = len(self.history.standing) % _STATE_EVERY == 0
        entry = LogEntry(
            "command",
            line.encode(errors="replace").decode(),
            ruling.verdict,
            when=self.prompt,
            working=tuple(
                r.text for r in ruling.reasons if r.text and not r.text.startswith(_HINT)
            ),
            rules=tuple(ruling.rules),
            events=Raw(json.encode(ruling.events)),
            dice=tuple(dice.rolled),
            real_dice=dice.real is not None,
            by_computer=by_computer,
        )
        self._write(structs.replace(entry, state=Raw(json.encode(state))) if due else entry)
        self.state = state
        return ruling

    def _undoing(self) -> LogEntry:
        numbers = self.history.undoable()
        if not numbers:
            raise Refusal("There is nothing to undo.")
        rolled = any(self.history[number].dice for number in numbers)
        working = ("Its dice stay in the log, and the same action gets them again.",) * rolled
        verdict = f"Took back: {self._named(numbers)}."
        return LogEntry("undo", "undo", verdict, working=working, count=len(numbers))

    def _redoing(self) -> LogEntry:
        if not self.history.undone:
            raise Refusal("There is nothing to redo.")
        return LogEntry("redo", "redo", f"Brought back: {self._named(self.history.undone[-1])}.")

    def _named(self, numbers: list[int]) -> str:
        replies = f", and the computer's {counted(len(numbers) - 1, 'command')}"
        return self.history[numbers[0]].line + (replies if numbers[1:] else "")

    def _save(self, entry: LogEntry) -> Ruling[Any]:
        self._write(entry)
        self.state = self._replayed()
        return Ruling(True, entry.verdict, tuple(map(because, entry.working)))

    def _write(self, entry: LogEntry) -> None:
        seen = self.revision
        if not self.journal.add(seen + 1, json.encode(entry)):
            self.catch_up()
            raise self._stale(seen)
        self.history.add(entry)

    def _stale(self, seen: int) -> Stale:
        verdict = "Not done: someone else has changed the game. Look again, then repeat it."
        return Stale(verdict, *self._told(max(seen + 1, self.revision - 4, 1)))

    def _told(self, first: int) -> tuple[Any, ...]:
        return tuple(map(because, self.history.story(first)))

    def _take_in(self, records: list[bytes]) -> None:
        for record in records:
            self.history.add(_ENTRY.decode(record))
        if records:
            self.state = self._replayed()

    def _replayed(self) -> Any:
        """The state from the standing events, which are applied and never judged again."""
        standing = self.history.standing
        state, first = self.rules.blank(self.board), 0
        for index in range(len(standing) - 1, 0, -1):
            if (kept := self._kept_state(self.history[standing[index]])) is not None:
                state, first = kept, index + 1
                break
        for number in standing[first:]:
            state = self._after(state, self.events_of(number))
        return state

    def _kept_state(self, entry: LogEntry) -> Any:
        try:
            return json.decode(entry.state, type=self.rules.types.state | None)
        except msgspec.ValidationError:
            return None  # Only a short cut: one of another shape is rebuilt from the events.

    def events_of(self, number: int) -> list[Any]:
        return self._events.decode(self.history[number].events)

    def _after(self, state: Any, events: Any) -> Any:
        for event in events:
            state = self.rules.apply(self.board, state, event)
        return state


def rules_for(board: AnyMap) -> AnyGame:
    return game_of(board)


def _first_word(line: str) -> tuple[str, str]:
    word, *rest = line.split(None, 1) or [""]
    return word.lower(), "".join(rest).strip()


def _handing_over(board: AnyMap, side: Side | None) -> LogEntry:
    if side and not isinstance(board, SquareMap):
        raise InputError("the computer plays PTW only, and this is a Pocket-Tactics map")
    verdict = f"The computer plays {side}." if side else "People play both sides."
    return LogEntry("computer", f"computer {side or 'off'}", verdict, computer=side)
