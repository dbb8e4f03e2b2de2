"""A score sheet, for players who keep the position on the table. It follows from its entries."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct

from ptwgen.core.ruling import Ruling
from ptwgen.core.sides import Side
from ptwgen.reading.faults import MAX_NUMBER

M = TypeVar("M", contravariant=True)

Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]


class Sheet(Struct, frozen=True, omit_defaults=True):
    round: Count
    active: Side
    winner: Side | None
    funds: dict[Side, int]  # Below 0 if a correction takes away income that was spent.
    base_damage: dict[Side, Count]
    control: dict[str, Side | None]
    out: tuple[Side, ...] = ()
    held: dict[Side, dict[int, Count]] = {}  # Rounds running, by the index of a hold goal.


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    do: Literal["end", "buy", "funds", "base", "control", "winner", "resign"]
    # The round and side that it is for.
    turn: tuple[Annotated[int, Meta(le=10_000)], Side] | None = None
    side: Side | None = None
    unit: str = ""
    location: str = ""
    late: bool = False  # Control was taken during this turn, so it does not pay in it.
    to: Count | None = None  # The new funds or damage,
    change: Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)] = 0  # or what to add.


class Turn(Struct):
    sheet: Sheet  # As it ended, or stands.
    lines: list[str]


class Scored(NamedTuple):
    turns: list[Turn]
    ruling: Ruling[Any]  # On the last entry.
    state: Any  # The sheet as a game with no tokens.
    income: dict[Side, int]
    recounted: bool  # The last entry marked control, and changed what this turn had counted.


class Scorer(Protocol[M]):
    """A game's views/score.py."""

    def work_out(
        self, board: M, start: Sheet | None, entries: Sequence[Entry], new: Entry | None, /
    ) -> Scored:
        """With no `start`, from a new game. A `new` entry that is refused changes nothing."""
