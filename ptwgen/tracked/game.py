"""A tracked game of either kind: commands are judged, saved, and only then answered."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from ptwgen.catalog import AnyMap, game_of
from ptwgen.core.dice import Dice, new_seed
from ptwgen.core.errors import UNPRINTABLE, InputError, quoted
from ptwgen.core.messages import Message, _, named, ngettext, to_english_json, to_json
from ptwgen.core.ruling import Refusal, Ruling, because, hint, if_allowed, noting_unused
from ptwgen.core.sides import Side
from ptwgen.players import Level
from ptwgen.tracked import commands, looking
from ptwgen.tracked.commands import Computer, OwnCommand
from ptwgen.tracked.history import History, LogEntry
from ptwgen.tracked.journal import DamagedError, Journal
from ptwgen.tracked.replay import UNREADABLE, Opening, Replay

_SNAPSHOT_EVERY = 50


class Stale(Refusal):
    """The command was given for a position that has since changed."""


class Plan(NamedTuple):
    """What the computer means to do next, as long as the game is in this very state."""

    state: Any
    commands: Sequence[Any]


class TrackedGame(Replay):
    """Not thread-safe: threads that share one need a lock. Processes need nothing."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.plan = Plan(None, ())
        self.catch_up()

    @classmethod
    def open(cls, path: Path) -> "TrackedGame":
        return cls(Journal(path))

    @classmethod
    def create(
        cls,
        path: Path,
        board: AnyMap,
        seed: int | None = None,
        computer: Side | Sequence[Side] | None = None,
        level: Level | None = None,
    ) -> "TrackedGame":
        """Raises FileExistsError rather than replace a file."""
        if UNPRINTABLE.search(path.name.encode(errors="replace").decode()):
            raise InputError(
                _("{word} cannot name a game: it has a control character", word=quoted(path.name))
            )
        events = Raw(to_english_json(game_of(board).referee.start(board)))
        verdict = _("A new game on {map}.", map=named(board.name))
        records: list[object] = [
            Opening(board, new_seed() if seed is None else seed),
            LogEntry("start", "start", verdict, events=events).stored(),
        ]
        if computer or level:
            sides = (computer,) if isinstance(computer, str) else tuple(computer or ()) or None
            records.append(commands.entry_for(board, History(), Computer(sides, level)).stored())
        return cls(Journal.create(path, list(map(to_json, records))))

    def catch_up(self) -> bool:
        """Take in what others have written. True if the file is no longer the one last read."""
        news = self.journal.read()
        try:
            (self.start_over if news.whole else self.take_in)(news.records)
        except UNREADABLE:
            self.journal.forget()
            raise DamagedError(self.journal.path) from None
        return news.whole

    def play(self, line: str, seen: int | None = None, id: str = "") -> Ruling[Any]:
        """Answer one line. A no is raised as Refusal, and a mistyped line as InputError.

        `seen` is the revision that the player was looking at: the one last read, unless given.
        """
        seen = self.revision if seen is None else seen
        replaced = self.catch_up()
        word, rest = looking.first_word(line)
        if word in looking.WORDS:
            return looking.look(self, word, rest)
        if replaced or seen != self.revision:
            raise self._stale(seen, replaced)
        if own := commands.parse(self.board, word, rest):
            return self.manage(own, id)
        return self.do(self.rules.language.parse(self.board, self.state, line), line.strip(), id)

    def manage(self, command: OwnCommand, id: str = "") -> Ruling[Any]:
        entry = commands.entry_for(self.board, self.history, command)
        self._write([entry], id)
        self.state = self.replayed()
        reasons = list(map(because, entry.working))
        if self.computer_waits:
            told = f"computer {' '.join(self.history.computers)}"
            text = _(
                "The computer waits. Type 'redo', or '{command}' to let it play.", command=told
            )
            reasons.append(hint(text))
        return Ruling(True, entry.verdict, tuple(reasons))

    def do(
        self,
        command: Any,
        line: str,
        id: str = "",
        by_computer: bool = False,
        conceded: bool = False,
    ) -> Ruling[Any]:
        """Carry out one of the game's own commands, which the log will show as `line`."""
        dice = Dice(seed=self.seed, earlier=self.history.dice)
        ruling = if_allowed(self.referee.decide(self.board, self.state, command, dice))
        ruling = noting_unused(ruling, dice)
        if conceded:
            offer = hint(_("The computer sees no way to win. Type 'play on' to play to the end."))
            ruling = replace(ruling, reasons=(*ruling.reasons, offer))
        real, thrown = dice.real is not None, self.history.thrown
        kept = [n for n, roll in enumerate(dice.rolled) if roll[0] in thrown and not real]
        state = self.rules.after(self.board, self.state, ruling.events)
        entry = replace(
            self._entry(line, ruling, state),
            dice=tuple(dice.rolled),
            real_dice=real,
            kept_dice=tuple(kept),
            by_computer=by_computer,
            conceded=conceded,
            edit=command.__struct_config__.tag.startswith("edit-"),
        )
        self._write([entry], id)
        self.state = state
        return ruling

    def correct(
        self, edits: Sequence[tuple[str, Ruling[Any]]], computer: Computer | None, id: str = ""
    ) -> None:
        """Save edits, each judged after those before it, as one command for one undo."""
        rulings = [edit[1] for edit in edits]
        events = tuple(event for ruling in rulings for event in ruling.events)
        state, entries = self.rules.after(self.board, self.state, events), []
        if computer:
            entries.append(commands.entry_for(self.board, self.history, computer))
        if len(edits) == 1:
            entries.append(replace(self._entry(*edits[0], state), edit=True))
        elif edits:
            told = tuple(because(ruling.verdict, *ruling.rules) for ruling in rulings)
            line = ngettext(
                "a correction of {count} edit", "a correction of {count} edits", len(edits)
            )
            verdict = ngettext(
                "The record is corrected, in {count} edit.",
                "The record is corrected, in {count} edits.",
                len(edits),
            )
            whole = Ruling(True, verdict, told, events)
            entries.append(replace(self._entry(line, whole, state), edit=True))
        self._write(entries, id)
        self.state = state

    @property
    def computer_waits(self) -> bool:
        return self.history.paused and self.to_act in self.history.computers

    @property
    def computer_to_play(self) -> bool:
        board, state, computers = self.board, self.state, self.history.computers
        if self.to_act not in computers or self.history.paused:
            return False
        # With nobody left to play against, it might otherwise go on for ever.
        early = state.round <= self.rules.players.round_limit(board)
        return early or {*computers, *self.referee.out(board, state)} != set(board.turn_order)

    def planner(self) -> Callable[[], Plan]:
        """The computer's thinking, which is slow and needs no lock. Put its result in `plan`."""
        if self.plan.state is self.state and self.plan.commands:
            return partial(Plan, *self.plan)
        player = self.rules.players.computer(self.history.level)
        board, state, seed = self.board, self.state, self.seed
        return lambda: Plan(state, player(board, state, seed))

    def computer_move(self) -> tuple[str, Ruling[Any]] | None:
        """Play the computer's next command, if one is due: its line and its ruling, once saved."""
        while self.computer_to_play:
            side, resignation = self.to_act, self._resignation()
            command, *rest = [resignation] if resignation else self.planner()().commands
            line = self.rules.language.spell(self.board, self.state, command)
            with suppress(Stale):  # Another writer is playing this turn too, and we have caught up.
                ruling = self.do(command, line, by_computer=True, conceded=bool(resignation))
                self.plan = Plan(self.state, rest if self.to_act == side else ())
                return line, ruling
        return None

    def _resignation(self) -> Any:
        """It never deserts a person who is its ally, or ends a game that people only watch."""
        board, computers = self.board, set(self.history.computers)
        people = set(board.turn_order) - computers
        allies = board.team[self.to_act or ""]
        if self.history.plays_on or not people or not people.isdisjoint(allies):
            return None
        return self.rules.players.resignation(board, self.state)

    def computer_moves(self) -> Iterator[tuple[str, Ruling[Any]]]:
        """Play for the computer until it is a person's turn."""
        return iter(self.computer_move, None)

    def _entry(self, line: str, ruling: Ruling[Any], state: Any) -> LogEntry:
        due = len(self.history.standing) % _SNAPSHOT_EVERY == 0
        entry = LogEntry(
            "command",
            line if isinstance(line, Message) else line.encode(errors="replace").decode(),
            ruling.verdict,
            when=self.prompt,
            working=tuple(it.text for it in ruling.reasons if it.text and it.kind != "hint"),
            rules=tuple(ruling.rules),
            events=Raw(to_english_json(ruling.events)),
        )
        return replace(entry, snapshot=Raw(to_english_json(state))) if due else entry

    def _write(self, entries: Sequence[LogEntry], id: str) -> None:
        seen, entries = self.revision, [replace(entry.stored(), id=id) for entry in entries]
        if not self.journal.add(list(map(to_json, entries))):
            raise self._stale(seen, self.catch_up())
        for entry in entries:
            self.history.add(entry)

    def _stale(self, seen: int, replaced: bool) -> Stale:
        if replaced:
            verdict = _("Not done: the saved file has been replaced. Look again, then repeat it.")
            now = _("The game now stands at {when}.", when=self.prompt)
            return Stale(verdict, because(now), kind="stale")
        verdict = _("Not done: someone else has changed the game. Look again, then repeat it.")
        missed = self.history.story(max(seen + 1, self.revision - 4, 1))
        return Stale(verdict, *map(because, missed), kind="stale")
