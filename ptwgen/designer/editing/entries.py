"""Changing a draft's single keys, its goals and special rules, and its units."""

from collections.abc import Collection, Mapping
from typing import Any

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.words import fold
from ptwgen.designer.editing import edits, forces, sides
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.map_text.keys import Group, as_list, as_words, get, put, update
from ptwgen.designer.writing import written_unit

OWNER = "side"  # Among a unit's values: the one side that may field it.


def label(draft: Draft, edit: edits.Label) -> None:
    put(draft.keys, edit.key, " ".join(edit.text.split()) or None)


def set_sky(draft: Draft, edit: edits.Sky) -> None:
    draft.require("Sky", "sky")
    put(draft.keys, "sky", edit.on)


def set_house_rules(draft: Draft, edit: edits.House) -> None:
    rules = draft.group("house_rules")
    update(rules, edit.values, draft.schema("house_rules"))
    put(draft.keys, "house_rules", rules or None)


def change_listed(draft: Draft, edit: edits.Listed) -> None:
    entries = list(as_list(get(draft.keys, edit.key)))
    if edit.was is None:
        entries.append({})
    elif edit.was not in entries:
        raise InputError("that entry has been changed or removed; open it again")
    index = -1 if edit.was is None else entries.index(edit.was)
    if edit.values is None:
        del entries[index]
    else:
        update(entries[index], edit.values, draft.schema(edit.key))
    put(draft.keys, edit.key, entries or None)


def choose_set(draft: Draft, edit: edits.Sets) -> None:
    entries = shared_units(draft)
    sets = [it for it in entries if isinstance(it, str) and fold(it) != fold(edit.ref)]
    # A later unit replaces an earlier one of its name, so those written out stay last.
    written = [it for it in entries if not isinstance(it, str)]
    put(draft.keys, "units", [*sets, *([edit.ref] if edit.on else []), *written])


def shared_units(draft: Draft) -> list[Any]:
    given = get(draft.keys, "units")
    return list(draft.game.files.UNITS.default_sets) if given is None else as_words(given)


def written_out(draft: Draft, name: str) -> tuple[Group, Group] | None:
    """The keys of a unit that the map itself describes, after the group that lists it."""
    for holder in reversed([draft.keys, *draft.entries("sides")]):
        for keys in reversed(as_list(get(holder, "units"))):
            if isinstance(keys, dict) and fold(str(get(keys, "name"))) == fold(name):
                return holder, keys
    return None


def change_unit(draft: Draft, edit: edits.Unit) -> None:
    holder, keys = written_out(draft, edit.name or "") or (None, _from_its_set(draft, edit.name))
    values = dict(edit.values or {})
    target = holder
    if OWNER in values or holder is None:
        side = values.pop(OWNER, _sole_owner(draft, edit.name))
        target = sides.listed_keys(draft, str(side)) if side else draft.keys
    allowed = draft.game.files.UNITS.keys
    update(keys, values, allowed, {key: it.also for key, it in allowed.items()})
    if holder is not None and (edit.values is None or holder is not target):
        rest = [it for it in as_list(get(holder, "units")) if it is not keys]
        put(holder, "units", rest if rest or holder is draft.keys else None)
    if target is not None and edit.values is not None and holder is not target:
        others = shared_units(draft) if target is draft.keys else as_words(get(target, "units"))
        put(target, "units", [*others, keys])
    if holder is not None and edit.name and values.get("name"):
        _rename(draft, edit.name, str(values["name"]))


def _from_its_set(draft: Draft, name: str | None) -> Group:
    """A copy to write in the map, where it replaces the set's unit."""
    if name is None:
        return {}
    unit = draft.stand_in().unit.get(name)
    if unit is None:
        raise InputError(f"{quoted(name)} is no longer on the map")
    return written_unit(unit, draft.sources)


def _sole_owner(draft: Draft, name: str | None) -> str | None:
    owners = [camp.id for camp in draft.stand_in().sides if name in camp.units]
    return owners[0] if len(owners) == 1 else None


def _rename(draft: Draft, old: str, new: str) -> None:
    forces.rename_unit(draft, old, new)
    for goal in draft.entries("victory"):
        for key in ("escort", "destroy"):
            if fold(str(get(goal, key))) == fold(old):
                put(goal, key, new)
    legend = get(draft.keys, "legend")
    for terrain in legend.values() if isinstance(legend, dict) else ():
        for key in ("move", "closed_to", "open_to") if isinstance(terrain, dict) else ():
            if isinstance(who := get(terrain, key), dict | list):
                put(terrain, key, _renamed(who, old, new))


def _renamed(names: Collection[Any], old: str, new: str) -> Any:
    renamed = [new if fold(str(it)) == fold(old) else it for it in names]
    return (
        dict(zip(renamed, names.values(), strict=True)) if isinstance(names, Mapping) else renamed
    )
