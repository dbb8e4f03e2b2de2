"""The board of a one-line ruling that names no map."""

from msgspec import convert

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.questions import Asked
from ptwgen.core.sides import RED_AND_BLUE
from ptwgen.ptw.model.map import Camp, HouseRules, Map, Square

_NOWHERE = Square(-1, -1)


def board_of(asked: Asked[Map]) -> Map:
    """The map if one was named, or else open ground with no bases on it."""
    return asked.board or Map(
        name="",
        grid=("." * MAX_SIDE,) * MAX_SIDE,
        sides=tuple(Camp(side, _NOWHERE) for side in RED_AND_BLUE),
        units=tuple(asked.units),
        house_rules=convert(asked.house, HouseRules),
    )
