"""The form with which the app corrects a position. Each game says what controls it has."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from ptwgen.core.board import Board, side_name
from ptwgen.core.messages import _
from ptwgen.core.sides import Side


class Control(Struct, omit_defaults=True):
    """It sends `command`, with what the player gives in place of what that has under `key`."""

    kind: Literal["number", "choice", "flag", "button", "cells"]
    label: str
    command: Any
    key: str = ""
    options: Sequence[tuple[Any, str]] = ()
    least: int = 0
    most: int | None = None
    step: float = 1
    cells: int = 0  # How many the key takes, as a list. With 0 it takes one, bare.


class Section(Struct):
    title: str
    controls: Sequence[Control]


class Form(Struct):
    token: Section | None  # For the chosen one. A tap on an empty cell works its "cells" control.
    sections: Sequence[Section]
    # Adding a token. The page fills in `side` and `unit`, and `count` if these are `counted`.
    add: Control
    add_aside: Sequence[Control] = ()
    counted: bool = False
    clear: Sequence[Any] = ()  # The edits that take every token away.


def turn_section(board: Board, side: Any, round: Any, winner: Any, *more: Control) -> Section:
    """For the edits that both games have, each given as it would leave things unchanged."""
    controls = [
        Control("choice", _("Whose turn"), side, "side", side_options(board)[1:]),
        *more,
        Control("number", _("Round"), round, "round", least=1),
        Control("choice", _("Winner"), winner, "side", side_options(board)),
    ]
    return Section(_("Turn"), controls)


def side_options(board: Board) -> list[tuple[Side | None, str]]:
    return [(None, _("Nobody")), *((side, side_name(board, side)) for side in board.turn_order)]
