"""Changing a draft's locations. With a mirror, a location's twin changes along with it."""

from collections.abc import Set
from itertools import count
from random import Random

from msgspec import UNSET

from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.words import fold
from ptwgen.design.names import Names
from ptwgen.design.recipe import Symmetry
from ptwgen.designer.editing import edits, goals
from ptwgen.designer.editing.draft import Draft, Site
from ptwgen.designer.map_text.keys import Group, as_list, get, put, put_cells, update

FIRST_VALUE = 10


def claim(draft: Draft, edit: edits.Claim) -> None:
    draft.require("locations", "locations")
    if edit.location is None:
        _add(draft, draft.named(edit.cells), edit.mirror)
    else:
        _extend(draft, _site(draft, edit.location), draft.named(edit.cells), edit.mirror)


def _add(draft: Draft, cells: Set[Cell], mirror: Symmetry) -> None:
    """One location, or a pair unless they would overlap."""
    twins = draft.twins(cells, mirror)
    for site in draft.sites:
        reshape(draft, site, site.cells - cells - twins)
    names = _new_names(draft)
    for squares in filter(None, [cells | twins] if cells & twins else [cells, twins]):
        keys: Group = {"name": names.pop(), "value": FIRST_VALUE}
        put_cells(keys, "squares", squares)
        put(draft.keys, "locations", [*as_list(get(draft.keys, "locations")), keys])


def _extend(draft: Draft, site: Site, cells: Set[Cell], mirror: Symmetry) -> None:
    twin, twins = _twin(draft, site, mirror), draft.twins(cells, mirror)
    if twin is site:
        cells = cells | twins
    elif twin:
        # Neither of a pair takes from the other, as they would then no longer match.
        cells = cells - twins - twin.cells
        twins = draft.twins(cells, mirror)
    for other in draft.sites:
        if other is site or other is twin:
            reshape(draft, other, other.cells | (cells if other is site else twins))
        else:
            reshape(draft, other, other.cells - cells - (twins if twin else frozenset()))


def release(draft: Draft, edit: edits.Release) -> None:
    cells = draft.named(edit.cells)
    cells |= draft.twins(cells, edit.mirror)
    for site in draft.sites:
        if site.cells and site.cells <= cells:
            _remove(draft, site)
        else:
            reshape(draft, site, site.cells - cells)


def describe(draft: Draft, edit: edits.Describe) -> None:
    site = _site(draft, edit.location)
    twin = _twin(draft, site, edit.mirror) or site
    if edit.name is not UNSET:
        _rename(draft, site, " ".join(edit.name.split()))
    if edit.art is not UNSET:
        put(site.keys, "art", edit.art)
    for each in (site, twin):
        update(each.keys, edit.values, draft.schema("locations"))
    if edit.value is not UNSET:
        put(twin.keys, "value", edit.value)
        put(site.keys, "value", edit.value)
    if edit.owner is not UNSET:
        if twin is not site:
            other = edit.owner and draft.twin_side(draft.side(edit.owner), edit.mirror)
            put(twin.keys, "owner", other)
        put(site.keys, "owner", edit.owner)


def _rename(draft: Draft, site: Site, name: str) -> None:
    if not name:
        raise InputError("a location needs a name")
    if any(fold(it.name) == fold(name) for it in draft.sites if it is not site):
        raise InputError(f"{quoted(name)} is already a location")
    put(site.keys, "name", name)
    goals.rename_location(draft, site.name, name)


def delete(draft: Draft, edit: edits.Delete) -> None:
    site = _site(draft, edit.location)
    for gone in (site, _twin(draft, site, edit.mirror) or site):
        _remove(draft, gone)


def _site(draft: Draft, which: edits.Which) -> Site:
    if isinstance(which, int):
        found = draft.sites[which : which + 1] if which >= 0 else []
    else:
        named = [site for site in draft.sites if site.name == which.name]
        found = [it for it in named or draft.sites if which.cell in map(str, it.cells)] or named
    if not found:
        raise InputError("that location is no longer on the map")
    return found[0]


def _twin(draft: Draft, site: Site, mirror: Symmetry) -> Site | None:
    """The location with just the squares that mirror this one's. It may be itself."""
    twins = draft.twins(site.cells, mirror)
    return next((other for other in (site, *draft.sites) if twins and other.cells == twins), None)


def reshape(draft: Draft, site: Site, cells: Set[Cell]) -> None:
    if cells == site.cells:
        return
    if cells:
        put_cells(site.keys, "squares", cells)
    else:
        draft.side_effects.append(f"The location {site.name} has no squares left, and is removed.")
        _remove(draft, site)


def _remove(draft: Draft, site: Site) -> None:
    entries = as_list(get(draft.keys, "locations"))
    put(draft.keys, "locations", [entry for entry in entries if entry is not site.keys])
    goals.rename_location(draft, site.name, None)


def _new_names(draft: Draft) -> list[str]:
    """Two names. The same draft always gets the same ones, so an edit can be sent again."""
    taken = {fold(site.name) for site in draft.sites}
    names = Names(Random(len(draft.sites)))
    found = []
    for first in (names.new("field"), names.new("field")):
        numbered = (f"{first} {number}" if number > 1 else first for number in count(1))
        found.append(next(name for name in numbered if fold(name) not in taken))
    return found
