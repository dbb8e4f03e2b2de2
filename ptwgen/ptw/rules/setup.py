"""Tokens that are on the board before anyone moves."""

from collections.abc import Iterator, Sequence

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.words import split
from ptwgen.ptw.language.phrases import some_of
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.events import Placed
from ptwgen.ptw.model.map import Map, Placement
from ptwgen.ptw.model.state import blank
from ptwgen.ptw.rules.room import newcomer, obstacle


def parse_placements(text: str, board: Map) -> list[Placement]:
    """Reads "blue 3 infantry C7", giving a placement for each token."""
    return read_placements(split(text), board)


def read_placements(words: Sequence[str], board: Map) -> list[Placement]:
    if len(words) < 3:
        raise InputError(
            f"{quoted(' '.join(words))} needs a side, a unit and a square, "
            "as in 'red tank B2' or 'blue 3 infantry C7'"
        )
    side, rest = board.leading_side(words[:-2])
    if side is None:
        side = board.side(words[0])
    count, unit = some_of(board, [*rest, words[-2]])
    return [Placement(side, unit.name, board.square(words[-1]))] * count


def check_fit(board: Map) -> Iterator[tuple[int, str]]:
    """The index and cause of each placement in the map's setup that cannot be made."""
    state = blank(board)
    for index, it in enumerate(board.setup):
        if reason := obstacle(board, state, newcomer(it.side, board.unit[it.unit]), it.square):
            yield index, f"{it.side} {it.unit} cannot start on {it.square}: {reason.text[:-1]}"
        else:
            state = apply(board, state, Placed(index + 1, it.side, it.unit, it.square, "setup"))
