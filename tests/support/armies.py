"""Maps with made-up units, for testing what is printed."""

from msgspec import structs

from ptwgen.catalog import load_map
from ptwgen.ptw.model.units import Unit

AWKWARD_NAMES = ("Czołg", "Танк", "R&D <b>Walker", "Self-Propelled Anti-Aircraft Gun Carriage")


def unit(name, **changes):
    return structs.replace(Unit(name, 30, 3, 1, "medium", 2, 3, count=1), **changes)


def board_with(*units, **changes):
    return structs.replace(load_map("mill-crossing"), units=units, **{"setup": (), **changes})
