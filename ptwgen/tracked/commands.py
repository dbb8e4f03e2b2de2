"""The commands that any tracked game takes beside those of its rules, and their records."""

from collections.abc import Sequence

from msgspec import Struct

from ptwgen.core.board import Board
from ptwgen.core.errors import InputError, quoted, with_suggestion
from ptwgen.core.messages import N_, _, listed, ngettext
from ptwgen.core.ruling import Refusal
from ptwgen.core.sides import Side
from ptwgen.core.victory import names_of
from ptwgen.core.words import fold
from ptwgen.players import DEFAULT_LEVEL, LEVELS, Level
from ptwgen.reading.interface import Usage
from ptwgen.tracked.history import History, LogEntry

COMMANDS = (
    Usage("ask COMMAND", N_("Get the ruling and the odds, with nothing done.")),
    Usage("hint", N_("Suggest a command, and say why.")),
    Usage("status", N_("Whose turn it is, and every token with its id.")),
    Usage("log [N]", N_("The game's story and dice, or its last N entries.")),
    Usage("undo", N_("Take back a command. Its dice will not change.")),
    Usage("redo", N_("Bring back what was just undone.")),
    Usage(
        "computer SIDE...|off",
        N_("Hand sides to the computer, or take them back."),
        "computer blue",
    ),
    Usage("play on", N_("Refuse the computer's resignation.")),
    Usage("level easy|normal|hard", N_("Set how well the computer plays."), "level hard"),
)
# Each front end answers these itself.
RULE = Usage("rule QUESTION", N_("Look up a rule, as this game plays it."), "rule who goes first")
HELP = Usage("help [COMMAND]", N_("These commands, or one with its examples."))
_LEVEL_NAMES = N_("easy"), N_("normal"), N_("hard")


class Undo(Struct, frozen=True, tag_field="do", tag="undo"):
    pass


class Redo(Struct, frozen=True, tag_field="do", tag="redo"):
    pass


class PlayOn(Struct, frozen=True, tag_field="do", tag="play-on"):
    pass


class Computer(Struct, frozen=True, tag_field="do", tag="computer"):
    """What is None stays as it is."""

    sides: tuple[Side, ...] | None = None
    level: Level | None = None


OwnCommand = Undo | Redo | PlayOn | Computer
KINDS = ("undo", "redo", "play-on", "computer")


def helped_with(word: str, usages: Sequence[Usage]) -> list[Usage]:
    """Those of the command that `help` names, or with no word all of them."""
    if found := [usage for usage in usages if word.lower() in ("", usage.word)]:
        return found
    cause = _("there is no command {word}", word=quoted(word))
    raise InputError(with_suggestion(cause, word, (usage.word for usage in usages)))


def parse(board: Board, word: str, rest: str) -> OwnCommand | None:
    """None for a line that is the game's to read."""
    if word in ("undo", "redo"):
        if rest:
            raise InputError(_("type {word} by itself", word=word))
        return Undo() if word == "undo" else Redo()
    if (word, fold(rest)) == ("play", "on"):
        return PlayOn()
    words: Sequence[str] = [fold(it) for it in rest.replace(",", " ").split() if it != "and"]
    levels = [level for level in LEVELS if level in words[-1:]]
    if word == "level":
        if len(words) != 1 or not levels:
            raise InputError(
                _(
                    "{word} is not a level; use {levels}",
                    word=quoted(rest),
                    levels=listed(LEVELS, "or"),
                )
            )
        return Computer(level=levels[0])
    if word != "computer":
        return None
    sides: list[Side] = []
    while (found := board.leading_side(words))[0]:
        sides.append(found[0])
        words = found[1]
    if words and levels and len(words) == 1:
        return Computer(tuple(sides) or None, levels[0])
    if not sides and " ".join(words) in ("off", "none", "nobody"):
        return Computer(())
    if not sides and " ".join(words) in ("all", "both"):
        return Computer(board.turn_order)
    if words or not sides:
        board.side(" ".join(words))  # It refuses them, and names the sides.
    return Computer(tuple(sides))


def entry_for(board: Board, history: History, command: OwnCommand) -> LogEntry:
    match command:
        case Undo():
            return _undoing(history)
        case Redo():
            if not history.undone:
                raise Refusal(_("There is nothing to redo."), kind="not-now")
            verdict = _("Brought back: {command}.", command=_named(history, history.undone[-1]))
            return LogEntry("redo", "redo", verdict)
        case PlayOn():
            if not (numbers := history.since_concession()):
                raise Refusal(_("The computer has not just resigned."), kind="not-now")
            verdict = _("The computer plays on, to the end.")
            return LogEntry("undo", "play on", verdict, count=len(numbers), plays_on=True)
        case Computer():
            return _handing_over(board, history, command)


def _undoing(history: History) -> LogEntry:
    if not (numbers := history.undoable()):
        raise Refusal(_("There is nothing to undo."), kind="not-now")
    rolled = any(history[number].dice for number in numbers)
    working = (
        (_("Its dice stay in the log, and the same action gets them again."),) if rolled else ()
    )
    verdict = _("Took back: {command}.", command=_named(history, numbers))
    return LogEntry("undo", "undo", verdict, working=working, count=len(numbers))


def _named(history: History, numbers: list[int]) -> str:
    line, replies = history[numbers[0]].line, len(numbers) - 1
    if not replies:
        return line
    return ngettext(
        "{line}, and the computer's {count} command",
        "{line}, and the computer's {count} commands",
        replies,
        line=line,
    )


def _handing_over(board: Board, history: History, command: Computer) -> LogEntry:
    given = history.computers if command.sides is None else list(map(board.side, command.sides))
    sides = tuple(side for side in board.turn_order if side in given)
    level = command.level or history.level
    line, names = f"computer {' '.join(sides) or 'off'}", names_of(board, sides)
    if command.sides is None:
        line, verdict = f"level {level}", _("The computer's level is {level}.", level=_(level))
    elif not sides:
        verdict = _("People play every side.") if board.sides[2:] else _("People play both sides.")
    elif level == history.level == DEFAULT_LEVEL:
        verdict = _("The computer plays {sides}.", sides=names)
    else:
        line += f" {level}"
        verdict = _("The computer plays {sides}, at level {level}.", sides=names, level=_(level))
    return LogEntry("computer", line, verdict, computers=sides, level=level)
