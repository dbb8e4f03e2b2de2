"""How a game's commands are typed, and how its position is told."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from ptwgen.core.messages import N_, _
from ptwgen.core.ruling import Ruling
from ptwgen.reading.questions import Query

M = TypeVar("M", contravariant=True)
S = TypeVar("S", contravariant=True)
C = TypeVar("C")


_BLANKS = (
    *(N_("ATTACKER"), N_("CARRIER"), N_("COMMAND"), N_("DEF"), N_("DEFENDER"), N_("DICE")),
    *(N_("DIE"), N_("DIRECTION"), N_("FILE"), N_("FROM"), N_("LOCATION"), N_("OFF"), N_("PLACE")),
    *(N_("QUESTION"), N_("SIDE"), N_("SQUARE"), N_("TARGET"), N_("TERRAIN"), N_("TILE"), N_("TO")),
    *(N_("TOKEN"), N_("UNIT"), N_("VALUE"), N_("VIA")),
)


def shown_form(form: str) -> str:
    """The words in capitals stand for what is typed there, so they are translated."""
    return re.sub("[A-Z]+", lambda word: _(word[0]) if word[0] in _BLANKS else word[0], form)


class Usage(NamedTuple):
    form: str  # Starts with the command's word: "buy [N] UNIT SQUARE".
    meaning: str  # In English, marked with `N_`.
    example: str = ""

    @property
    def word(self) -> str:
        return self.form.split()[0]


class Language(Protocol[M, S, C]):
    """A game's language/api.py."""

    @property
    def COMMANDS(self) -> Sequence[Usage]: ...
    def parse(self, board: M, state: S, line: str, /) -> C: ...
    def spell(self, board: M, state: S, command: C, /) -> str: ...
    def in_position(self, board: M, state: S, query: Query, /) -> Query: ...
    def summary(self, board: M, played: Sequence[tuple[S, Ruling[Any]]], /) -> Iterable[str]: ...
    def prompt(self, board: M, state: S, /) -> str: ...
    def status(self, board: M, state: S, /) -> Ruling[Any]: ...
    # For completion: what a command may name first, and what may follow its `words` so far.
    def subjects(self, board: M, state: S, verb: str, /) -> Iterable[str]: ...
    def sequels(self, board: M, state: S, verb: str, words: list[str], /) -> Iterable[object]: ...
