"""What players of PTW type and are told: see `reading.interface.Language`."""

from ptwgen.ptw.language import spelling
from ptwgen.ptw.language.completion import sequels, subjects
from ptwgen.ptw.language.in_position import in_position
from ptwgen.ptw.language.parsing import parse
from ptwgen.ptw.language.spelling import COMMANDS
from ptwgen.ptw.language.status import prompt, status
from ptwgen.ptw.language.summary import summary
from ptwgen.ptw.model.commands import Command
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State


def spell(board: Map, state: State, command: Command) -> str:
    return spelling.spell(command)
