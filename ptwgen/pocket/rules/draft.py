"""A ruling in the making."""

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.core.words import sentence
from ptwgen.pocket.model.events import Event, apply
from ptwgen.pocket.model.position import Position


class Draft:
    """One command can roll, flip, fight and end the game. Each part sees what the last one left."""

    def __init__(self, position: Position, dice: Dice) -> None:
        self.position = position
        self.dice = dice
        self.outcomes: list[str] = []
        self.reasons: list[Reason] = []
        self.events: list[Event] = []

    def do(self, event: Event) -> None:
        board, state = self.position.board, self.position.state
        self.position = Position(board, apply(board, state, event))
        self.events.append(event)

    def announce(self, outcome: str) -> None:
        """Add a sentence to the verdict."""
        self.outcomes.append(sentence(outcome))

    def note(self, text: str, *rules: str) -> None:
        self.reasons.append(because(sentence(text), *rules))

    def label(self, purpose: str) -> str:
        return f"turn {self.position.state.turn}: {purpose}"

    def ruling(self) -> Ruling[Event]:
        return Ruling(True, " ".join(self.outcomes), tuple(self.reasons), tuple(self.events))
