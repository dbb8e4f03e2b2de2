"""Entries that give only the keys that change: of a unit, a side or a location.

An entry with every key that it needs is no change. It stands alone, and replaces the earlier one.
"""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from ptwgen.core import bundled
from ptwgen.core.errors import Faults, InputError
from ptwgen.core.sides import RED_AND_BLUE
from ptwgen.core.words import fold
from ptwgen.files.documents import read_document
from ptwgen.files.nodes import Items, Keys, Node, Text, listed_in
from ptwgen.files.sources import SourceFiles
from ptwgen.files.tables.headings import is_whole_unit, meaning

_ALSO = {"starting_funds": "funds", "colour": "color"}


def name_of(entry: Node) -> str:
    """Folded. It is empty if the entry has none."""
    pairs = entry.pairs if isinstance(entry, Keys) else ()
    name = next((value for key, value in pairs if meaning(key.text) == "name"), None)
    return fold(name.text) if isinstance(name, Text) else ""


def _given(entry: Keys) -> list[tuple[Text, Node]]:
    """A table's empty cell changes nothing, but `text: ""` does."""
    return [
        (key, value)
        for key, value in entry.pairs
        if not (isinstance(value, Text) and value.blank and not value.quoted)
    ]


def _lacks(entry: Node, needed: Collection[str]) -> bool:
    return isinstance(entry, Keys) and any(entry.get(key) is None for key in needed)


def is_unit_change(entry: Node) -> bool:
    return isinstance(entry, Keys) and not is_whole_unit(key.text for key, _ in _given(entry))


def leading_changes(units: Sequence[Node], sources: SourceFiles) -> list[Node]:
    """The changes in a `units` list that nothing before them in it could be for."""
    changes: list[Node] = []
    written = set()
    for entry in units:
        if isinstance(entry, Text):
            in_file = (it for it in _changes_in(entry, sources) if name_of(it) not in written)
            return [*changes, *in_file]
        if not is_unit_change(entry):
            written.add(name_of(entry))
        elif name_of(entry) not in written:
            changes.append(entry)
    return changes


def _changes_in(ref: Text, sources: SourceFiles) -> list[Node]:
    """A unit file's leading changes. Its faults are told later, when its units are read."""
    name = ref.text.strip()
    if bundled.named(name, bundled.UNITS):
        return []
    try:
        source = sources.find(name, bundled.UNITS, "unit set", Path(ref.place.file))
        listing = read_document(source, SourceFiles(), Faults()).get("units")
    except InputError:
        return []
    units = [unit for unit in listed_in(listing) if isinstance(unit, Keys)]
    # In a table that has every column, an empty cell may be a slip in a new unit.
    short = [it for it in units if not is_whole_unit(key.text for key, _ in it.pairs)]
    return [it for it in leading_changes(units, sources) if it in short]


def changed(earlier: Keys, change: Keys) -> Keys:
    """The earlier entry, under its own name. Each value keeps its place in its own file."""

    def key_of(word: Text) -> str:
        return _ALSO.get(fold(word.text), meaning(word.text))

    new = [(key, value) for key, value in _given(change) if key_of(key) != "name"]
    replaced = {key_of(key) for key, _ in new}
    return Keys([it for it in earlier.pairs if key_of(it[0]) not in replaced] + new, change.place)


def laid_over(key: str, inherited: Node | None, given: Node, sources: SourceFiles) -> Node:
    """What a map's key holds under `based_on`: the inherited value too, if this only changes it."""
    if inherited is None:
        return given
    entries = listed_in(given)
    if key == "units" and leading_changes(units := listed_in(given, commas=True), sources):
        return Items([*listed_in(inherited, commas=True), *units], given.place)
    if key == "locations":
        return _by_name(inherited, given, lambda entry: _lacks(entry, ("value", "squares")))
    if key == "sides":
        return _by_name(inherited, given, lambda entry: not entries[1:] or _lacks(entry, ["base"]))
    if key in RED_AND_BLUE and isinstance(inherited, Keys) and isinstance(given, Keys):
        needed = [word for word in ("base", "build_rows") if inherited.get(word)]
        return changed(inherited, given) if _lacks(given, needed) else given
    return given


def with_listed_sides(parent: Keys, child: Keys) -> Keys:
    """The child, with changes under `red` and `blue` put as changes to the parent's `sides`."""
    listed = parent.get("sides")
    short = [(key, it) for key, it in child.pairs if fold(key.text) in RED_AND_BLUE]
    whole = short[1:] and not any(_lacks(side, ["base"]) for _, side in short)
    if listed is None or child.get("sides") is not None or whole or not short:
        return child
    names, entries = [name_of(side) for side in listed_in(listed)], list[Node]()
    for key, side in short:
        if fold(key.text) not in names:
            raise InputError(
                f"the map that this is based on has no side called {fold(key.text)}; change one "
                f"by its name, as in sides: [{{name: {names[0] if names else 'NAME'}, base: A1}}]",
                key.place,
            )
        if not isinstance(side, Keys):
            return child
        entries.append(Keys([(Text("name", key.place), key), *side.pairs], side.place))
    place = short[0][0].place
    others = [pair for pair in child.pairs if pair not in short]
    return Keys([*others, (Text("sides", place), Items(entries, place))], child.place)


def _by_name(earlier: Node, later: Node, is_change: Callable[[Node], bool]) -> Node:
    """The earlier list with these entries laid over it, if any of them changes one of its own."""
    entries = listed_in(earlier)
    seats = {name_of(entry): seat for seat, entry in enumerate(entries) if name_of(entry)}
    if not any(is_change(entry) and name_of(entry) in seats for entry in listed_in(later)):
        return later
    for entry in listed_in(later):
        if (seat := seats.get(name_of(entry))) is None:
            entries.append(entry)
        elif isinstance(old := entries[seat], Keys) and isinstance(entry, Keys):
            entries[seat] = changed(old, entry)
    return Items(entries, later.place)
