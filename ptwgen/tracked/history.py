"""Everything that was done in a game, and which of it still stands after undo and redo."""

from typing import Literal

from msgspec import Raw, Struct

from ptwgen.core.sides import Side
from ptwgen.core.words import listed


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """One record of a save. Its words are kept as they were said, whatever the rules become."""

    kind: Literal["start", "command", "undo", "redo", "computer"]
    line: str
    verdict: str
    when: str = ""  # As the prompt showed it: "red, round 2, move".
    working: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    events: Raw = Raw(b"[]")
    dice: tuple[tuple[str, int], ...] = ()  # Each roll's label, and what it showed.
    real_dice: bool = False
    by_computer: bool = False
    count: int = 0  # How many commands an undo takes back.
    computer: Side | None = None  # The side that the computer plays from a `computer` entry on.
    state: Raw = Raw(b"null")  # Now and then, the state after it, to spare a long replay.


class History:
    """Entries are numbered from 1, and the last number is the game's revision."""

    def __init__(self) -> None:
        self.entries: list[LogEntry] = []
        self.standing: list[int] = []  # The numbers of the start, and of each command not undone.
        self.undone: list[list[int]] = []  # What each redo would bring back; the next one last.
        self.dice: dict[str, int] = {}  # Undone rolls too.
        self.computer: Side | None = None

    def __getitem__(self, number: int) -> LogEntry:
        return self.entries[number - 1]

    def add(self, entry: LogEntry) -> None:
        self.entries.append(entry)
        self.dice.update(entry.dice)
        if entry.kind == "undo":
            self.undone.append(self.standing[-entry.count :])
            del self.standing[-entry.count :]
        elif entry.kind == "redo":
            self.standing += self.undone.pop()
        elif entry.kind == "computer":
            self.computer = entry.computer
        else:
            self.standing.append(len(self.entries))
            self.undone.clear()

    def undoable(self) -> list[int]:
        """A player's last command, and any that the computer has made since."""
        for index in range(len(self.standing) - 1, 0, -1):
            if not (self.computer and self[self.standing[index]].by_computer):
                return self.standing[index:]
        return []

    def story(self, first: int = 1) -> list[str]:
        """The log, from this entry on."""
        standing = set(self.standing)
        lines = []
        for number, entry in enumerate(self.entries[first - 1 :], first):
            who = f"[{entry.when}{', computer' * entry.by_computer}] " if entry.when else ""
            undone = " (undone)" if entry.kind == "command" and number not in standing else ""
            lines.append(f"{number}. {who}{entry.line}{undone}")
            lines += [f"    {text}" for text in (entry.verdict, *entry.working) if text]
            if entry.dice:
                whose = "The players' own dice" if entry.real_dice else "The referee's dice"
                lines.append(f"    {whose}: {listed(value for _, value in entry.dice)}.")
        return lines
