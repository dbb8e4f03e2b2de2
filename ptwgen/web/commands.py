"""Putting a tap to a tracked game."""

from msgspec.structs import replace

from ptwgen.catalog import SquareMap
from ptwgen.core.dice import Dice, TooFewDice
from ptwgen.core.ruling import Refusal
from ptwgen.table.answers import Answer, answer, wanted
from ptwgen.table.rulings import check_stops
from ptwgen.tracked import Stale, TrackedGame

_MISSED_SHOWN = 3


def rule_on(game: TrackedGame, line: str, ask: bool) -> Answer | None:
    """None if the command was done. With `ask`, or too few real dice, nothing is."""
    check_stops(line)
    seen = game.revision
    if game.computer_to_play and line.lower().split()[:1] not in (["undo"], ["computer"]):
        return Answer(False, "It is the computer's turn.")
    try:
        if ask:
            return _preview(game, line)
        ruling = game.play(line, seen)
    except Stale:
        return too_late(game, seen)
    except Refusal as refusal:
        return answer(refusal.ruling, game.board.house)
    except TooFewDice as short:
        return replace(_preview(game, line), wanted=wanted(short))
    return answer(ruling, game.board.house) if game.revision == seen else None


def too_late(game: TrackedGame, seen: int) -> Answer:
    missed = game.history.entries[max(seen, game.revision - _MISSED_SHOWN, 0) :]
    verdict = "Not done: someone else got there first. Look again, then repeat it."
    return Answer(False, verdict, [entry.verdict for entry in missed])


def _preview(game: TrackedGame, line: str) -> Answer:
    """The ruling and the odds, and the real dice that doing it would take."""
    command = game.rules.language.parse(game.board, game.state, line)
    found = answer(game.rules.ask(game.board, game.state, command), game.board.house)
    found.verdict = found.verdict.removeprefix("Allowed. ")
    if found.odds and isinstance(game.board, SquareMap):
        found.verdict = "The odds"
    try:
        game.rules.decide(game.board, game.state, command, Dice(real=()))
    except TooFewDice as short:
        found.wanted = wanted(short)
    return found
