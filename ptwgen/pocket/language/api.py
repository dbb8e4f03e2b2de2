"""What players on hexes type and are told: see `core.language.Language`."""

from ptwgen.pocket.language.completion import COMMANDS, completions
from ptwgen.pocket.language.parsing import parse
from ptwgen.pocket.language.status import prompt, status
from ptwgen.pocket.model.commands import Command
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.state import State

__all__ = ["COMMANDS", "completions", "parse", "prompt", "spell", "status"]


def spell(board: Map, state: State, command: Command) -> str:
    raise NotImplementedError
