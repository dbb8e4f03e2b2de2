"""A run of commands, summed up by unit and square."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from ptwgen.core.messages import _, count_of, join, listed
from ptwgen.core.ruling import Ruling
from ptwgen.ptw.model import events as e
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State

Played = tuple[State, Ruling[Any]]  # A ruling, and the position that it was made in.


def summary(board: Map, played: Sequence[Played]) -> Iterator[str]:
    def kind(it: Played) -> type | None:
        first, *others = dict.fromkeys(map(type, it[1].events)) or [None]
        return first if first in (e.Placed, e.Moved, e.PhaseBegan) and not others else None

    for same, run in groupby(played, kind):
        if same is None:
            yield from (_told(state, ruling) for state, ruling in run)
        elif same is not e.PhaseBegan:
            yield _steps([(state, event) for state, ruling in run for event in ruling.events])


def _steps(steps: Sequence[tuple[State, e.Placed | e.Moved]]) -> str:
    groups = Counter(
        (it.unit, str(it.square))
        if isinstance(it, e.Placed)
        else (state.tokens[it.token].unit, f"{it.path[0]}>{it.path[-1]}")
        for state, it in steps
    )
    tokens = join((join([count_of(count, unit), at]) for (unit, at), count in groups.items()), ", ")
    if isinstance(steps[0][1], e.Placed):
        return _("Places {tokens}.", tokens=tokens)
    return _("Moves {tokens}.", tokens=tokens)


def _told(state: State, ruling: Ruling[Any]) -> str:
    shot, *rest = ruling.events or (None,)
    if not isinstance(shot, e.Attacked) or any(not isinstance(it, e.FiredBack) for it in rest):
        return ruling.verdict

    def names(ids: Sequence[int]) -> str:
        tokens = (state.tokens[id] for id in ids)
        groups = Counter((it.unit, it.square if it.squares else "") for it in tokens)
        return listed(join([count_of(n, unit), at]) for (unit, at), n in groups.items())

    target = _("the base on {square}", square=shot.square)
    text = _(
        "Attacks {target} with {attackers}, rolling {rolls}: {damage} damage.",
        target=names([shot.target]) if isinstance(shot.target, int) else target,
        attackers=names(shot.attackers),
        rolls=listed(shot.rolls),
        damage=shot.damage,
    )
    for back in rest:
        text = _("{told} The return die is {roll}.", told=text, roll=back.roll)
    if fallen := [id for it in (shot, *rest) for id in it.destroyed]:
        text = _("{told} Destroyed: {tokens}.", told=text, tokens=names(fallen))
    return text
