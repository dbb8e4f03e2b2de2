"""What the page can ask to change. An edit may leave a fault, which the checker will find.

Edits wait their turn on a slow link, so each names its object by what it is, not by its place in
a list, which the edits before it may change.
"""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.sides import Side
from ptwgen.design.recipe import Symmetry

Cells = Annotated[list[str], Meta(max_length=MAX_SIDE**2)]
Length = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Amount = Annotated[int, Meta(ge=0, le=10**9)]
Letter = Annotated[str, Meta(min_length=1, max_length=1)]
Words = Annotated[str, Meta(max_length=5000)]
Signed = Annotated[int, Meta(ge=-(10**9), le=10**9)]
# The keys that a form changed. None takes a key out.
Values = dict[str, Words | bool | Signed | float | list[Words] | dict[str, Signed | float] | None]


class _Edit(Struct, tag=str.lower, tag_field="do", kw_only=True, forbid_unknown_fields=True):
    mirror: Symmetry = "none"
    agreed: bool = False  # Whether it may take with it what the user has been told of.
    shift: tuple[Signed, Signed] = (0, 0)  # Rows and columns that its cells have moved by since.


class Paint(_Edit):
    letter: Letter
    cells: Cells


class Terrain(_Edit):
    """Add to the legend, or change the terrain with this letter."""

    letter: Letter | None = None
    values: Values = {}


class Forget(_Edit):
    """Take a letter out of the legend. Its cells become the terrain that it was like."""

    letter: Letter


class Known(Struct):
    """A location by its name, or failing that by one of its squares."""

    name: Words
    cell: str = ""


Which = Known | int  # Or its number in the view.


class Claim(_Edit):
    """Give squares to a location, or else to a new one."""

    cells: Cells
    location: Which | None = None


class Release(_Edit):
    cells: Cells


class Describe(_Edit):
    location: Which
    name: Words | UnsetType = UNSET
    value: Amount | UnsetType = UNSET
    owner: Side | UnsetType | None = UNSET
    art: Words | UnsetType | None = UNSET
    values: Values = {}  # Its other keys. They are rules, so its twin gets them too.


class Delete(_Edit):
    location: Which


class Base(_Edit):
    side: Side
    cell: str


class Line(_Edit):
    """Move a side's build line, so that this cell is in its last row."""

    side: Side
    cell: str


class Zone(_Edit):
    """Add squares to a side's build zone, or take them out."""

    side: Side
    cells: Cells
    on: bool = True


class Funds(_Edit):
    side: Side
    funds: Amount


class Even(_Edit):
    """Set several sides' funds in one step."""

    funds: dict[Side, Amount]


class Camp(_Edit):
    """Change a side's name, colour, team, unit sets or seat. With no side, add one."""

    side: Side | None = None
    values: Values = {}


class Dismiss(_Edit):
    """Take a side off the map, with its tokens and its goals."""

    side: Side


class Place(_Edit):
    """Put a token on these cells, or with none in the Sky. Round 0 is the set-up."""

    side: Side
    unit: Words
    cells: Cells
    round: Amount = 0


class Lift(_Edit):
    """Take away one line of the set-up or of a round's reinforcements."""

    line: Words
    round: Amount = 0


class Reserve(_Edit):
    side: Side
    unit: Words
    count: Amount


class Resize(_Edit):
    """At the right and the bottom, unless told otherwise. A mirror moves opposite edges alike."""

    columns: Length | None = None
    rows: Length | None = None
    left: bool = False
    top: bool = False


class Label(_Edit):
    key: Literal["name", "description", "author", "art"]
    text: Words


class Basis(_Edit):
    """Base the map on another, or on none. With `keep`, what it inherited is copied in."""

    ref: Words = ""
    keep: bool = False


class Sky(_Edit):
    on: bool


class House(_Edit):
    values: Values


class Listed(_Edit):
    """Change the entry that `was` so, or add one. With no values, remove it."""

    key: Literal["victory", "special_rules"]
    was: dict[str, Any] | None = None
    values: Values | None = None


class Mark(_Edit):
    """Set the squares of the escort goal that `was` so."""

    was: dict[str, Any]
    cells: Cells


class Unit(_Edit):
    """Change the unit so named, or add one. With no values, remove what the map says of it."""

    name: Words | None = None
    values: Values | None = None


class Ability(_Edit):
    """Change the map's own ability so named, or add one. With no values, remove it."""

    name: Words | None = None
    values: Values | None = None


class Sets(_Edit):
    """Add a bundled set or a unit file to the map's units, or take it out."""

    ref: Words
    on: bool


class Rewrite(_Edit):
    """`over` is the text that was typed over. Whatever has changed since then is kept."""

    text: str
    over: str | None = None


OfTerrain = Paint | Terrain | Forget
OfLocations = Claim | Release | Describe | Delete
OfSides = Base | Line | Zone | Funds | Even | Camp | Dismiss
OfForces = Place | Lift | Reserve
OfKeys = Label | Basis | Sky | House | Listed | Mark | Unit | Ability | Sets
Edit = OfTerrain | OfLocations | OfSides | OfForces | OfKeys | Resize | Rewrite
