"""Making and judging PTW maps: see `design.interface.Design`."""

from collections.abc import Mapping, Sequence

from ptwgen.core.errors import InputError
from ptwgen.core.words import counted
from ptwgen.design.interface import Sizes
from ptwgen.ptw.design.generator import draft, twin_of
from ptwgen.ptw.design.warnings import token_warnings, warnings
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered

SIZES: Mapping[int, Sizes] = {
    2: Sizes((12, 16), (6, 8)),
    3: Sizes((16, 16), (11, 11), square=True),
    4: Sizes((16, 16), (11, 11)),
}
NOTES: Mapping[str, str] = {
    "locations": "Each pays its value every turn to the side that controls it. A1 is top left.",
    "red": "Red starts at the top and plays first. Each side places new tokens in its build rows.",
    "sides": "In turn order. Each side places new tokens on its build squares.",
}
GAP = ""
COLUMN_STEP = 1


def place_word(board: Map, unit: str, cells: Sequence[Square]) -> str:
    if not cells:
        raise InputError("a token needs a square")
    return str(cells[0])


def covered_by(board: Map, unit: str, cells: Sequence[Square]) -> Sequence[Square]:
    return covered(board.unit[unit], cells[0])


def contents(board: Map) -> list[str]:
    return [counted(len(board.locations), "location")]


def start_notes(board: Map) -> list[str]:
    funds = ", ".join(f"{camp.name} {camp.starting_funds:,}" for camp in board.sides)
    return [f"Starting funds: {funds}"]
