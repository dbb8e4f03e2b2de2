"""The Attack phase: the most rewarding volley first, then the best of what is left."""

from heapq import heappop, heappush
from typing import NamedTuple

from ptwgen.ptw.bot.kinds import NOWHERE, Group, chance
from ptwgen.ptw.bot.marks import Mark, Marks
from ptwgen.ptw.bot.position import Piece

_WORTH_A_TRY = 0.4  # The chance of bringing down a base for which every gun turns on it.
_ENOUGH = 0.995


class Volley(NamedTuple):
    mark: Mark
    target: Piece | None  # None for a base.
    shooters: list[Piece]
    exposed: list[Piece]  # Those that the target can fire back at.

    @property
    def odds(self) -> float:
        group = tuple([it.kind for it in self.shooters])
        return chance(group, self.mark.health, self.mark.cover)


def volleys(marks: Marks) -> list[Volley]:
    """No two share a target or a shooter, and bases come last, so no roll can spoil a later one."""
    position, atlas = marks.position, marks.position.atlas
    choices: dict[Piece, int] = {}  # How many marks each could fire at.
    in_range: dict[Mark, None] = {}
    for piece in position.army():
        if not piece.attacked:
            for mark in marks.near(piece.at, piece.kind.longest_range + 1):
                if piece.at in atlas.firing_squares(piece.kind, mark.kind, mark.at):
                    mark.shooters.append(piece)
                    in_range[mark] = None
                    choices[piece] = choices.get(piece, 0) + 1
    bases = sorted([it for it in marks.bases if it.shooters], key=lambda it: it.health)
    for base in bases:
        if (volley := Volley(base, None, base.shooters, [])).odds >= _WORTH_A_TRY:
            return [volley]
    siege = {it: base.bounty * it.kind.fire for base in bases[::-1] for it in base.shooters}
    point = marks.style.other_targets * atlas.cheapest / 10
    forgone = {it: point * it.kind.fire * (count > 1) for it, count in choices.items()} | siege
    found = _at_tokens(marks, [it for it in in_range if it.kind], forgone, siege)
    for base in bases:
        if shooters := [it for it in base.shooters if forgone.pop(it, None) is not None]:
            found.append(Volley(base, None, shooters, []))
    return found


def _at_tokens(
    marks: Marks, targets: list[Mark], free: dict[Piece, float], siege: dict[Piece, float]
) -> list[Volley]:
    """`free` has what each shooter gives up by firing. Those that are used are taken out of it."""
    queue = [(-1e9, number) for number in range(len(targets))]
    found = []
    while queue:
        number = heappop(queue)[1]
        mark = targets[number]
        rate, volley = _best_volley(marks, mark, free, siege)
        if volley is None:
            continue
        if not queue or rate >= -queue[0][0]:
            found.append(volley)
            for piece in volley.shooters:
                del free[piece]
            if volley.target is mark.pieces[-1] and len(mark.pieces) == 1:
                continue
            mark.pieces.pop()
        heappush(queue, (-rate, number))
    # Once a target fires back anyway, more dice against it are free.
    for piece in [it for it in free if it not in siege]:
        able = [it for it in found if piece in it.mark.shooters]
        able = [it for it in able if it.exposed or not _is_exposed(marks, piece, it.mark)]
        if able:
            volley = max(able, key=lambda it: (1 - it.odds) * it.mark.bounty)
            volley.shooters.append(piece)
            if _is_exposed(marks, piece, volley.mark):
                volley.exposed.append(piece)
    for volley in found:
        # Of attackers that are alike, the first takes the return fire.
        volley.exposed.sort(key=_usefulness)
    return found


def _usefulness(piece: Piece) -> int:
    return piece.left + 10 * (piece.kind.location[piece.at] != NOWHERE)


def _is_exposed(marks: Marks, piece: Piece, mark: Mark) -> bool:
    return marks.position.atlas.firing_squares(piece.kind, mark.kind, mark.at)[piece.at]


def _best_volley(
    marks: Marks, mark: Mark, free: dict[Piece, float], siege: dict[Piece, float]
) -> tuple[float, Volley | None]:
    """The group that gains most for its size against one token, if any gains at all."""
    ranked = sorted(
        [(_is_exposed(marks, it, mark), free[it], it.id, it) for it in mark.shooters if it in free]
    )
    group: Group = ()
    loss: float | None = None
    forgone = owed = 0.0
    best, size = -1e9, 0
    for exposed, cost, _, piece in ranked:
        group += (piece.kind,)
        forgone += cost
        owed += siege.get(piece, 0.0)
        if exposed:
            own = marks.backlash(piece, mark, piece.at)
            loss = own if loss is None else min(loss, own)
        odds = chance(group, mark.health, mark.cover)
        gain = mark.bounty * odds - (loss or 0.0)
        if gain > owed and (rate := (gain - forgone) / len(group)) > best:
            best, size = rate, len(group)
        if odds > _ENOUGH:
            break
    if not size:
        return 0.0, None
    chosen = ranked[:size]
    exposed_ones = [it[3] for it in chosen if it[0]]
    return best, Volley(mark, mark.pieces[-1], [it[3] for it in chosen], exposed_ones)
