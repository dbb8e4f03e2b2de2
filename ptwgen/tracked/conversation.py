"""A line typed during a game, which may be a command, a what-if or a question."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct, structs

from ptwgen.catalog import rules_on
from ptwgen.core.board import Board
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, listed
from ptwgen.core.ruling import Choice, Refusal, Ruling, if_allowed
from ptwgen.core.words import typed
from ptwgen.game import AnyGame
from ptwgen.reading.completion import completions
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.matcher import Said, parses
from ptwgen.reading.queries import is_question, read_query, with_reading
from ptwgen.reading.questions import Asked, vocabulary
from ptwgen.reading.rule_questions import look_up, rule_for
from ptwgen.reading.tokens import Line


class Conversation(Struct, frozen=True):
    game: AnyGame
    board: Board
    state: Any
    play: Callable[[str], Ruling[Any]]  # Answers one line of the tracked game's own language.
    verbs: Collection[str]  # Every command that this front end has.

    def answer(self, text: str) -> Ruling[Any]:
        """A question never changes the game. A no is raised as a Refusal."""
        word, _space, rest = text.strip().partition(" ")
        if word.lower() in ("rule", "rules"):
            return look_up(rest, rules_on(self.board))
        line = Line(text, vocabulary(self.board))
        said = talk(line)
        verb = said.one("verb")
        if verb in ("status", "hint", "undo"):
            return self.play(verb)
        if verb == "where":
            return self._reach(said.one("token"))
        if verb == "done" and "next" in self.verbs:
            choices = Choice(_("The phase"), "next"), Choice(_("The turn"), "end")
            raise Refusal(_("Which is done: the phase, or the turn?"), choices=choices)
        asking = word.lower() != "ask" and (bool(said.all("rest")) or is_question(line))
        try:
            if not asking:
                return self.play(text)
            return self._what_if(said.one("rest") or text, verb == "can" and not line.has("kill"))
        except UnreadError as error:
            return self._question(line, error, asking)

    def _what_if(self, command: str, yes_or_no: bool) -> Ruling[Any]:
        try:
            ruling = self.play(f"ask {command.rstrip('? ')}")
        except Refusal as refusal:
            if yes_or_no and not refusal.ruling.choices:
                refusal.ruling = _with_answer(refusal.ruling)
            raise
        return _with_answer(ruling) if yes_or_no else ruling

    def _question(self, line: Line, error: UnreadError, asking: bool) -> Ruling[Any]:
        """Of a line that is no command. One that asks nothing keeps the error that it had."""
        game, board, state = self.game, self.board, self.state
        position = partial(game.language.in_position, board, state)
        try:
            question, query = read_query(
                line, game.questions, {}, game.referee.to_act(state), position
            )
        except InputError as unread:
            return rule_for(line, unread if asking else error, partial(rules_on, board))
        acts = question.rolls or question.word in self.verbs
        if acts and not asking and query.asks in ("", "outcome"):
            raise error
        asked = Asked.on(board).about(structs.replace(query, you=None))
        return if_allowed(with_reading(question, asked, question.judge(asked)))

    def _reach(self, token: Said) -> Ruling[Any]:
        ids = (f"#{it}" for it in token.all("id"))
        line = ["move", *map(typed, token.all("unit")), *token.all("at"), *ids, "to"]
        theirs = set(token.all("owner", "side")) - {"my", self.game.referee.to_act(self.state)}
        if not theirs and (places := completions(self.game.language, self.board, self.state, line)):
            return Ruling(True, _("It can move to {places}.", places=listed(places, "or")))
        raise Refusal(_("The referee finds no move for that."))


def _with_answer(ruling: Ruling[Any]) -> Ruling[Any]:
    return structs.replace(ruling, facts=ruling.facts | {"answer": ruling.allowed})


def talk(line: Line) -> Said:
    """What the line says, if it is talk about the game; if not, nothing."""
    with suppress(UnreadError):
        found = parses("Talk", line)
        return min(found, key=lambda it: len(it.one("rest") or ""))
    return Said()


def only_asks(text: str, board: Board) -> bool:
    return text.lower().startswith("ask ") or is_question(Line(text, vocabulary(board)))
