"""How a game describes its commands to `help` and to completion."""

from typing import NamedTuple


class Usage(NamedTuple):
    form: str  # Starts with the command's word: "buy [N] UNIT SQUARE".
    meaning: str
    example: str = ""

    @property
    def word(self) -> str:
        return self.form.split()[0]
