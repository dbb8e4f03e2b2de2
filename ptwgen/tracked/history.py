"""Everything that was done in a game, and which of it still stands after undo and redo."""

from contextlib import suppress
from itertools import dropwhile, takewhile
from typing import Literal

from msgspec import MsgspecError, Raw, Struct, json
from msgspec.structs import replace

from ptwgen.core.messages import Saved, _, in_english, listed, restored, saved, to_json
from ptwgen.core.sides import Side
from ptwgen.players import DEFAULT_LEVEL, Level

_SAID = json.Decoder(list[Saved | str | int])


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """One record of a save. Its words are kept as they were said, whatever the rules become.

    They are stored in English, and `told` gives them in the language that is being spoken.
    """

    kind: Literal["start", "command", "undo", "redo", "computer"]
    line: str
    verdict: str
    when: str = ""  # As the prompt showed it: "red, round 2, move".
    working: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    events: Raw = Raw(b"[]")
    dice: tuple[tuple[str, int], ...] = ()  # Each roll's key, and what it showed.
    real_dice: bool = False
    # Which of `dice` the players threw, for a command since undone.
    kept_dice: tuple[int, ...] = ()
    by_computer: bool = False
    edit: bool = False  # It corrects the record, and is no part of play.
    conceded: bool = False  # The computer resigned with it.
    plays_on: bool = False  # This undo refuses its resignation, and any to come.
    count: int = 0  # How many commands an undo takes back.
    # From a `computer` entry on, the sides that it plays. Format 1 had one, in `computer`.
    computers: tuple[Side, ...] = ()
    computer: Side | None = None
    level: Level = DEFAULT_LEVEL
    id: str = ""  # Given by the sender, so that a repeat is known for one.
    snapshot: Raw = Raw(b"null")  # Now and then, the state after it, to spare a long replay.
    # Its line, verdict, when and working, as messages. Older ones have none.
    said: Raw = Raw(b"[]")

    def stored(self) -> "LogEntry":
        texts = self.line, self.verdict, self.when, *self.working
        said = Raw(to_json(list(map(saved, texts))))
        return replace(self._worded(*map(in_english, texts)), said=said)

    def told(self) -> "LogEntry":
        """Messages that are missing, or make no sense, leave it in English."""
        with suppress(MsgspecError, ValueError, RecursionError):
            line, verdict, when, *working = map(restored, _SAID.decode(self.said))
            return self._worded(line, verdict, when, *working)
        return self

    def _worded(self, line: str, verdict: str, when: str, *working: str) -> "LogEntry":
        return replace(self, line=line, verdict=verdict, when=when, working=working)

    @property
    def whose_dice(self) -> str:
        if self.real_dice:
            return _("The players' own dice")
        if len(self.kept_dice) == len(self.dice) > 0:
            return _("The players' own dice, from before the undo")
        if self.kept_dice:
            own = listed(self.dice[index][1] for index in self.kept_dice)
            return _(
                "The players' own {dice} from before the undo, among the referee's dice", dice=own
            )
        return _("The referee's dice")


class History:
    """Entries are numbered from 1, and the last number is the game's revision."""

    def __init__(self) -> None:
        self.entries: list[LogEntry] = []
        self.standing: list[int] = []  # The numbers of the start, and of each command not undone.
        self.undone: list[list[int]] = []  # What each redo would bring back; the next one last.
        self.dice: dict[str, int] = {}  # Undone rolls too.
        self.thrown: set[str] = set()  # The keys of those that players threw.
        self.ids: dict[str, int] = {}  # The number of the last entry that has each.
        self.computers: tuple[Side, ...] = ()
        self.level: Level = DEFAULT_LEVEL
        self.plays_on = False
        # A move by the computer would do away with all that can be redone, so it waits to be told.
        self.paused = False

    def __getitem__(self, number: int) -> LogEntry:
        return self.entries[number - 1]

    def add(self, entry: LogEntry) -> None:
        self.entries.append(entry)
        self.dice.update(entry.dice)
        if entry.real_dice:
            self.thrown.update(dict(entry.dice))
        if entry.id:
            self.ids[entry.id] = len(self.entries)
        if entry.kind == "undo":
            self.undone.append(self.standing[-entry.count :])
            del self.standing[-entry.count :]
            self.paused = not entry.plays_on
            if entry.plays_on:
                self.plays_on = True
                self.undone.clear()
        elif entry.kind == "redo":
            self.standing += self.undone.pop()
            self.paused = bool(self.undone)
        elif entry.kind == "computer":
            sides = (entry.computer,) if entry.computer else entry.computers
            self.paused &= sides == self.computers and entry.level != self.level
            self.computers, self.level = sides, entry.level
        else:
            self.standing.append(len(self.entries))
            self.undone.clear()
            self.paused = False

    def undoable(self) -> list[int]:
        """A player's last command, and any that the computer has made since."""
        for index in range(len(self.standing) - 1, 0, -1):
            if not (self.computers and self[self.standing[index]].by_computer):
                return self.standing[index:]
        return []

    def since_concession(self) -> list[int]:
        """The computer's resignation and all after it, if no person has played since."""
        latest = list(takewhile(lambda number: self[number].by_computer, reversed(self.standing)))
        return list(dropwhile(lambda number: not self[number].conceded, reversed(latest)))

    def story(self, first: int = 1) -> list[str]:
        """The log, from this entry on."""
        standing = set(self.standing)
        lines = []
        for number, entry in enumerate(map(LogEntry.told, self.entries[first - 1 :]), first):
            when = _("{when}, computer", when=entry.when) if entry.by_computer else entry.when
            heading = f"{number}. [{when}] {entry.line}" if when else f"{number}. {entry.line}"
            undone = entry.kind == "command" and number not in standing
            lines.append(_("{entry} (undone)", entry=heading) if undone else heading)
            lines += [f"    {text}" for text in (entry.verdict, *entry.working) if text]
            if entry.dice:
                faces = listed(roll[1] for roll in entry.dice)
                lines.append("    " + _("{whose}: {dice}.", whose=entry.whose_dice, dice=faces))
        return lines
