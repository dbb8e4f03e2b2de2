"""At a terminal, a line that is not understood leads to questions that mend it."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

from ptwgen.cli import output
from ptwgen.cli.asking import Asking, Given
from ptwgen.cli.prompt.lines import at_terminal
from ptwgen.core.messages import _
from ptwgen.game import AnyGame
from ptwgen.reading.faults import UnreadError


def mended(error: UnreadError, words: Iterable[str]) -> str:
    """The line with the player's answer in it, or with none, the error. Tab offers `words`."""
    from ptwgen.cli.prompt.terminal import pick, reply

    if error.choices:
        menu = (f"  {n}. {it.label}" for n, it in enumerate(error.choices, 1))
        output.say("\n".join([error.heading or _("That could mean more than one thing."), *menu]))
        if choice := pick(error.choices):
            return choice.command
    elif error.follow_up:
        question, before, after = error.follow_up
        if answer := reply(question, list(words)):
            return f"{before} {answer} {after}".strip()
    raise error


def answer_line(args: Sequence[str], given: Given, preferred: AnyGame | None = None) -> NoReturn:
    asking = Asking(args, given, preferred)
    while True:
        try:
            answer = asking.answer()
            if answer.ruling.facts.get("awaiting") and at_terminal() and not answer.as_json:
                from ptwgen.cli.prompt.stepping import step_through

                step_through(answer, asking.seed)
            output.answer(answer.ruling, answer.book, answer.as_json, answer.picture)
        except UnreadError as error:
            if asking.as_json or not at_terminal():
                raise
            line = mended(error, asking.names)
            asking = Asking([line, *asking.flag_args], given, preferred)
