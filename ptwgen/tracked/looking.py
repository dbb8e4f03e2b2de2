"""The commands that only look at a game."""

from typing import Any

from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Refusal, Ruling, because, if_allowed
from ptwgen.tracked.commands import COMMANDS
from ptwgen.tracked.replay import Replay

WORDS = ("ask", "hint", "status", "log")


def first_word(line: str) -> tuple[str, str]:
    word, *rest = line.split(None, 1) or [""]
    return word.lower(), "".join(rest).strip()


def look(game: Replay, word: str, rest: str) -> Ruling[Any]:
    board, state, language = game.board, game.state, game.rules.language
    if word in ("status", "hint") and rest:
        raise InputError(_("type {word} by itself", word=word))
    if word == "status":
        return language.status(board, state)
    if word == "hint":
        return _hint(game)
    if word == "ask":
        if not rest or first_word(rest)[0] in (usage.word for usage in COMMANDS):
            raise InputError(_("ask tries a move without making it, as in: ask move B2 C4"))
        return if_allowed(game.referee.ask(board, state, language.parse(board, state, rest)))
    if rest and not (rest.isdecimal() and len(rest) < 10):
        raise InputError(_("log takes only a number of entries, as in: log 10"))
    story = game.history.story(max(1, game.revision + 1 - int(rest)) if rest else 1)
    return Ruling(True, _("The game on {map}:", map=named(board.name)), tuple(map(because, story)))


def _hint(game: Replay) -> Ruling[Any]:
    if game.to_act is None:
        raise Refusal(_("The game is over, so there is nothing to suggest."), kind="over")
    command, why = game.rules.players.hint(game.board, game.state, game.seed)
    line = game.rules.language.spell(game.board, game.state, command)
    facts = {"command": line, "why": why}
    return Ruling(True, _("Try: {command}", command=line), (because(why),), facts=facts)
