"""How a one-line ruling is declared, once for the command line and the app."""

from typing import NamedTuple


class Question(NamedTuple):
    word: str
