"""Changing a draft's locations. With a mirror, a location's twin changes along with it."""

from collections.abc import Set
from itertools import count
from random import Random

from msgspec import UNSET

from ptwgen.core.cells import Cell, name_ranges
from ptwgen.core.design.names import Names
from ptwgen.core.design.recipe import Symmetry
from ptwgen.core.errors import InputError
from ptwgen.core.sides import enemy
from ptwgen.core.words import fold
from ptwgen.web.painter.draft import Draft, Site, get, listed, put
from ptwgen.web.painter.edits import Describe

FIRST_VALUE = 10


def add(draft: Draft, cells: Set[Cell], mirror: Symmetry) -> None:
    """One location, or a pair unless they would overlap."""
    if draft.hexes:
        raise InputError("only PTW maps have locations")
    twins = draft.twins(cells, mirror)
    release(draft, cells | twins)
    names = _new_names(draft)
    for squares in filter(None, [cells | twins] if cells & twins else [cells, twins]):
        keys = {
            "name": names.pop(),
            "value": FIRST_VALUE,
            "squares": ", ".join(name_ranges(squares)),
        }
        put(draft.keys, "locations", [*listed(get(draft.keys, "locations")), keys])


def extend(draft: Draft, number: int, cells: Set[Cell], mirror: Symmetry) -> None:
    site = _site(draft, number)
    twin, twins = _twin(draft, site, mirror), draft.twins(cells, mirror)
    if twin is site:
        cells = cells | twins
    elif twin:
        # Neither of a pair takes from the other, as they would then no longer match.
        cells = cells - twins - twin.cells
        twins = draft.twins(cells, mirror)
    for other in draft.sites:
        if other is site or other is twin:
            _reshape(draft, other, other.cells | (cells if other is site else twins))
        else:
            _reshape(draft, other, other.cells - cells - (twins if twin else frozenset()))


def release(draft: Draft, cells: Set[Cell]) -> None:
    for site in draft.sites:
        _reshape(draft, site, site.cells - cells)


def describe(draft: Draft, edit: Describe) -> None:
    site = _site(draft, edit.location)
    twin = _twin(draft, site, edit.mirror) or site
    if edit.name is not UNSET:
        put(site.keys, "name", edit.name)
    if edit.value is not UNSET:
        put(twin.keys, "value", edit.value)
        put(site.keys, "value", edit.value)
    if edit.owner is not UNSET:
        if twin is not site:
            put(twin.keys, "owner", edit.owner and enemy(edit.owner))
        put(site.keys, "owner", edit.owner)


def delete(draft: Draft, number: int, mirror: Symmetry) -> None:
    site = _site(draft, number)
    for gone in (site, _twin(draft, site, mirror) or site):
        _remove(draft, gone)


def _site(draft: Draft, number: int) -> Site:
    if not 0 <= number < len(draft.sites):
        raise InputError("that location is no longer on the map")
    return draft.sites[number]


def _twin(draft: Draft, site: Site, mirror: Symmetry) -> Site | None:
    """The location with just the squares that mirror this one's. It may be itself."""
    twins = draft.twins(site.cells, mirror)
    return next((other for other in (site, *draft.sites) if twins and other.cells == twins), None)


def _reshape(draft: Draft, site: Site, cells: Set[Cell]) -> None:
    if cells == site.cells:
        return
    if not cells:
        _remove(draft, site)
    ranges = name_ranges(cells)
    put(
        site.keys,
        "squares",
        ranges if isinstance(get(site.keys, "squares"), list) else ", ".join(ranges),
    )


def _remove(draft: Draft, site: Site) -> None:
    entries = listed(get(draft.keys, "locations"))
    put(draft.keys, "locations", [entry for entry in entries if entry is not site.keys])


def _new_names(draft: Draft) -> list[str]:
    """Two names. The same draft always gets the same ones, so an edit can be sent again."""
    taken = {fold(site.name) for site in draft.sites}
    names = Names(Random(len(draft.sites)))
    found = []
    for first in (names.new("field"), names.new("field")):
        numbered = (f"{first} {number}" if number > 1 else first for number in count(1))
        found.append(next(name for name in numbered if fold(name) not in taken))
    return found
