"""What could be typed next. A game gives only what its commands may name."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from ptwgen.core.board import Board
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.core.words import typed
from ptwgen.reading.interface import Language
from ptwgen.reading.questions import vocabulary


def completions(
    language: Language[Any, Any, Any], board: Board, state: Any, before: Sequence[str]
) -> list[str]:
    """`before` has the words so far, beginning with the command's own."""
    verb, *words = (word.casefold() for word in before)
    forms = [usage.form for usage in language.COMMANDS if usage.word == verb]
    counts = any(form.startswith(f"{verb} [N") for form in forms)
    with suppress(InputError, Refusal):  # What has been typed so far may lead nowhere.
        if verb == "edit":
            found = _in_edit(forms, words, board, list(language.subjects(board, state, verb)))
        elif all(counts and word.isdigit() for word in words):
            found = language.subjects(board, state, verb)
        else:
            found = map(str, language.sequels(board, state, verb, words))
        return list(dict.fromkeys(found))
    return []


def _in_edit(forms: list[str], words: list[str], board: Board, tokens: list[str]) -> Iterable[str]:
    """No rule limits an edit, so its form alone says what may come next."""
    blanks = {tag: [*map(typed, names)] for tag, names in vocabulary(board).things.items()}
    blanks |= {"SIDE": [*board.turn_order], "PLACE": ["sky", "reserves", "lost"]}
    blanks |= dict.fromkeys(("TOKEN", "FROM", "CARRIER"), tokens)
    words = [word for word in words if not word.isdigit()]
    for form in forms:
        needed = [part for part in form.split()[1:] if part[0] != "[" and part != "N"]
        if words[:1] in ([], needed[:1]) and needed[len(words) :]:
            for part in needed[len(words)].split("|"):
                yield from blanks.get(part, [part] if part.islower() else [])
