"""The key `based_on`: a map that takes whatever it leaves out from another."""

from collections.abc import Iterator
from pathlib import Path

from ptwgen.core import bundled
from ptwgen.core.errors import Fault, Faults, InputError, quoted
from ptwgen.core.sides import RED_AND_BLUE
from ptwgen.core.words import fold
from ptwgen.files import schema
from ptwgen.files.documents import game_of, is_map, read_document
from ptwgen.files.maps.changes import laid_over, with_listed_sides
from ptwgen.files.nodes import Keys, is_blank
from ptwgen.files.sources import SourceFiles

MAX_DEPTH = 20
BY_ENTRY = ("legend", "abilities")  # These keep the inherited entries that they do not give.


def with_inherited(root: Keys, sources: SourceFiles, faults: Faults) -> Keys:
    """The map's keys and those of its forebears. Each value keeps its place in its own file."""
    chain = [root]
    while (ref := chain[-1].get("based_on")) and not is_blank(ref):
        failed = Faults()
        with failed.at(ref.place):
            chain.append(_parent(schema.single(ref, "based_on"), chain, sources, faults))
        failed.raise_any()
    merged = chain.pop()
    for child in reversed(chain):
        merged = _merged(merged, with_listed_sides(merged, child), sources)
    sources.documents[:] = [merged if it is root else it for it in sources.documents]
    return merged


def _parent(ref: str, chain: list[Keys], sources: SourceFiles, faults: Faults) -> Keys:
    source = sources.find(ref, bundled.MAPS, "map", Path(chain[-1].place.file))
    if any(source.path.resolve() == Path(it.place.file).resolve() for it in chain):
        raise InputError(f"based_on goes round in a loop: {quoted(ref)} leads back here")
    if len(chain) > MAX_DEPTH:
        raise InputError(f"based_on goes through too many maps; the limit is {MAX_DEPTH}")
    parent = read_document(source, sources, faults)
    if not is_map(parent):
        raise InputError(f"{quoted(ref)} is not a map, so this one cannot be based on it")
    return parent


def _merged(parent: Keys, child: Keys, sources: SourceFiles) -> Keys:
    if (named := child.get("game")) and game_of(child) != game_of(parent):
        raise InputError(f"the map that this is based on is for {game_of(parent)}", named.place)
    given = {fold(key.text) for key, _ in child.pairs}
    # The two ways to give the sides replace each other.
    if "sides" in given:
        given.update(RED_AND_BLUE)
    elif given.intersection(RED_AND_BLUE):
        given.add("sides")
    pairs = [(key, value) for key, value in parent.pairs if fold(key.text) not in given]
    for key, value in child.pairs:
        inherited = parent.get(fold(key.text)) if fold(key.text) in BY_ENTRY else None
        if isinstance(value, Keys) and isinstance(inherited, Keys):
            # An entry that is left empty takes the inherited one away.
            entries = {it.text.upper(): (it, entry) for it, entry in inherited.pairs + value.pairs}
            value = Keys([it for it in entries.values() if not is_blank(it[1])], value.place)
        pairs.append((key, laid_over(fold(key.text), parent.get(fold(key.text)), value, sources)))
    merged = Keys(pairs, child.place)
    sources.skipped += _lost_reserves(parent, merged)
    return merged


def _lost_reserves(parent: Keys, merged: Keys) -> Iterator[Fault]:
    """On hexes a base is a whole side, and released maps count on its replacing the earlier one."""
    for side in RED_AND_BLUE:
        old, new = parent.get(side), merged.get(side)
        if not (isinstance(old, Keys) and isinstance(new, Keys)):
            continue
        if old.get("reserves") and new.get("reserves") is None:
            yield Fault(
                f"{side} replaces the inherited side, so it has no reserves; "
                "list them here, or write reserves: [] if it should have none",
                new.place,
            )
