"""What players on hexes type and are told: see `core.language.Language`."""

from ptwgen.pocket.language.completion import COMMANDS, completions
from ptwgen.pocket.language.parsing import parse
from ptwgen.pocket.language.spelling import spell
from ptwgen.pocket.language.status import prompt, status

__all__ = ["COMMANDS", "completions", "parse", "prompt", "spell", "status"]
