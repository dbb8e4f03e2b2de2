"""What players on hexes type and are told: see `reading.interface.Language`."""

from collections.abc import Iterator, Sequence
from typing import Any

from ptwgen.core.messages import _
from ptwgen.core.ruling import Ruling
from ptwgen.pocket.language.completion import COMMANDS, sequels, subjects
from ptwgen.pocket.language.parsing import parse
from ptwgen.pocket.language.spelling import spell
from ptwgen.pocket.language.status import prompt, status
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.state import State
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import Query


def in_position(board: Map, state: State, query: Query) -> Query:
    """Of a unit's figures, only its re-rolls change in play, and those with each fight."""
    if query.asks.endswith("rerolls") and any(it.owner or it.side for it in query.units):
        raise ImpossibleError(_("That depends on the fight. Type: ask assault TOKEN TARGET"))
    return query


def summary(board: Map, played: Sequence[tuple[State, Ruling[Any]]]) -> Iterator[str]:
    """A turn is one action, so each ruling is told."""
    return (ruling.verdict for _state, ruling in played)
