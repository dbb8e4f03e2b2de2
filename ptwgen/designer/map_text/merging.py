"""Two sets of changes to one text, brought together."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from ptwgen.designer.map_text.splices import Splice


def merged(base: str, theirs: str, ours: str) -> str:
    """Where both changed the very same characters, ours stand."""
    if theirs == base:
        return ours
    own = list(_changes(base, ours))
    others = [it for it in _changes(base, theirs) if not any(_clash(it, mine) for mine in own)]
    for start, end, text in sorted(own + others, reverse=True):
        base = base[:start] + text + base[end:]
    return base


def _clash(one: Splice, other: Splice) -> bool:
    return one == other or (one.start < other.end and other.start < one.end)


def _changes(base: str, text: str) -> Iterator[Splice]:
    old, new = base.splitlines(keepends=True), text.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, old))]
    # A grid's rows are much alike, so while no line has come or gone, each is taken for itself.
    blocks = [(n, n + 1, n, n + 1) for n in range(len(old))]
    if len(old) != len(new):
        blocks = [it[1:] for it in SequenceMatcher(None, old, new).get_opcodes()]
    for first, stop, start, end in blocks:
        yield from _within(starts[first], "".join(old[first:stop]), "".join(new[start:end]))


def _alike(one: str, other: str) -> int:
    """How many characters they both start with."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def _within(at: int, old: str, new: str) -> Iterator[Splice]:
    if len(old) == len(new):
        yield from (Splice(at + n, at + n + 1, it) for n, it in enumerate(new) if it != old[n])
        return
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    yield Splice(at + head, at + len(old) - tail, new[head : len(new) - tail])
