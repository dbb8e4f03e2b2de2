"""What the page can ask to change. An edit may leave a fault, which the checker will find."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.design.recipe import Symmetry
from ptwgen.core.sides import Side

Cells = Annotated[list[str], Meta(max_length=MAX_SIDE**2)]
Length = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Amount = Annotated[int, Meta(ge=0, le=10**9)]
Letter = Annotated[str, Meta(min_length=1, max_length=1)]
Words = Annotated[str, Meta(max_length=5000)]


class _Edit(Struct, tag=str.lower, tag_field="do", kw_only=True, forbid_unknown_fields=True):
    mirror: Symmetry = "none"


class Paint(_Edit):
    letter: Letter
    cells: Cells


class Claim(_Edit):
    """Give squares to a location, by its number in the view, or else to a new one."""

    cells: Cells
    location: int | None = None


class Release(_Edit):
    cells: Cells


class Describe(_Edit):
    location: int
    name: Words | UnsetType = UNSET
    value: Amount | UnsetType = UNSET
    owner: Side | UnsetType | None = UNSET


class Delete(_Edit):
    location: int


class Base(_Edit):
    side: Side
    cell: str


class Line(_Edit):
    side: Side
    rows: Length


class Funds(_Edit):
    side: Side
    funds: Amount


class Resize(_Edit):
    columns: Length | None = None
    rows: Length | None = None


class Label(_Edit):
    key: Literal["name", "description"]
    text: Words


class Sky(_Edit):
    on: bool


class Forces(_Edit):
    """A side's reserves, or with no side the set-up: an entry to a line."""

    text: Annotated[str, Meta(max_length=100_000)]
    side: Side | None = None


class Terrain(_Edit):
    """Add to the legend, or change the entry with this letter."""

    name: Words
    like: Words
    color: Words
    letter: Letter | None = None


class Forget(_Edit):
    """Take a letter out of the legend. Its cells become the terrain that it was like."""

    letter: Letter


class Rewrite(_Edit):
    text: str


OfLocations = Claim | Release | Describe | Delete
OfTerrain = Paint | Terrain | Forget
OfCamps = Base | Line | Funds
Edit = OfLocations | OfTerrain | OfCamps | Resize | Label | Sky | Forces | Rewrite
