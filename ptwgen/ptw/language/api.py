"""What players of PTW type and are told: see `core.language.Language`."""

from ptwgen.core.ruling import Refusal
from ptwgen.ptw.language import parsing, spelling
from ptwgen.ptw.language.completion import completions
from ptwgen.ptw.language.rewording import reworded
from ptwgen.ptw.language.spelling import COMMANDS
from ptwgen.ptw.language.status import prompt, status
from ptwgen.ptw.model.commands import Command
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules.referee import check_verb

__all__ = ["COMMANDS", "completions", "parse", "prompt", "spell", "status"]


def parse(board: Map, state: State, line: str) -> Command:
    words = reworded(board, line)
    try:
        return parsing.read(board, state, words)
    except Refusal:
        # There is no use asking which token was meant if it could not act now anyway.
        check_verb(board, state, words[0].casefold())
        raise


def spell(board: Map, state: State, command: Command) -> str:
    return spelling.spell(command)
