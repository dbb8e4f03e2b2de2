"""A ruling in the making."""

from ptwgen.core.dice import Dice
from ptwgen.core.messages import join, sentence
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.pocket.model.events import Event
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Assault, Fight, State


class Draft:
    """One command can roll, flip, fight and end the game. Each part sees what the last one left."""

    def __init__(self, position: Position, dice: Dice, alone: bool = False) -> None:
        self.alone = alone  # A dispute, with no game around it to win or to go on with.
        self.before = self.position = position
        self.dice = dice
        self.outcomes: list[str] = []
        self.reasons: list[Reason] = []
        self.events: list[Event] = []

    @property
    def board(self) -> Map:
        return self.position.board

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def assault(self) -> Assault:
        assert self.state.assault
        return self.state.assault

    @property
    def fight(self) -> Fight:
        assert self.state.fight
        return self.state.fight

    def do(self, event: Event) -> None:
        self.position = self.position.after(event)
        self.events.append(event)

    def announce(self, outcome: str) -> None:
        """Add a sentence to the verdict. A dispute's is summed up afterwards, from its working."""
        if self.alone:
            self.note(outcome)
        else:
            self.outcomes.append(sentence(outcome))

    def note(self, text: str, *rules: str) -> None:
        self.reasons.append(because(text and sentence(text), *rules))

    def ruling(self) -> Ruling[Event]:
        return Ruling(True, join(self.outcomes), tuple(self.reasons), tuple(self.events))
