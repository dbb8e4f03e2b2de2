"""The two computer players: one that tries to win, and one that it is measured against."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from ptwgen.ptw.bot.buying import mobilize_army
from ptwgen.ptw.bot.ferry import courses, ferry
from ptwgen.ptw.bot.marching import march
from ptwgen.ptw.bot.strikes import strikes
from ptwgen.ptw.bot.survey import Survey
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.bot.volleys import volleys
from ptwgen.ptw.model.commands import Attack, Buy, Command, End, Move, Next
from ptwgen.ptw.rules import attack, mobilize
from ptwgen.ptw.rules.routes import reach

T = TypeVar("T")


class Player(Protocol):
    def commands(self, turn: Turn) -> Iterator[Command]:
        """The rest of this phase. Stop asking if a command ends the turn or the game."""


class Computer:
    """`quotas` fix some units' shares of its army, which is how their prices are tested."""

    def __init__(self, quotas: Mapping[str, float] | None = None) -> None:
        self.quotas = quotas or {}

    def commands(self, turn: Turn) -> Iterator[Command]:
        match turn.state.phase:
            case "mobilize":
                yield from mobilize_army(turn, self.quotas)
            case "move":
                survey = Survey(turn)
                yield from ferry(turn, survey)
                yield from strikes(turn, survey)
            case "attack":
                yield from volleys(turn)
            case "second-move":
                survey = Survey(turn)
                yield from ferry(turn, survey)
                yield from march(turn, survey, courses(turn, survey))
        yield End() if turn.state.phase == "second-move" else Next()


class RandomPlayer:
    """Spends all that it has, moves every token and takes every shot, each by pure chance."""

    def commands(self, turn: Turn) -> Iterator[Command]:
        board = turn.board
        if turn.state.phase == "mobilize":
            yield from self._buy(turn)
        for token in turn.state.army(turn.side):
            if turn.state.phase == "move":
                yield Move((token.id,), _any_of(turn, list(reach(board, turn.state, token))))
            elif turn.state.phase == "attack" and not token.attacked:
                targets = attack.targets(board, turn.state, token)
                yield from [Attack(_any_of(turn, targets), (token.id,))] if targets else ()
        yield Next()

    def _buy(self, turn: Turn) -> Iterator[Command]:
        units = list(turn.board.units)
        while units := [unit for unit in units if unit.cost <= turn.state.funds[turn.side]]:
            unit = _any_of(turn, units)
            if places := mobilize.places(turn.board, turn.state, turn.side, unit):
                yield Buy(unit.name, _any_of(turn, places))
            else:
                units.remove(unit)


def _any_of(turn: Turn, choices: Sequence[T]) -> T:
    return choices[int(turn.random() * len(choices))]
