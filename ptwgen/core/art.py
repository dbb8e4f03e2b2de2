"""The art of a unit, a terrain, a location or a cover."""

from typing import Literal, NamedTuple

from msgspec import Struct


class Picture(Struct, frozen=True, omit_defaults=True):
    """A user's own image. It is held whole, so that a saved game does not need the file."""

    kind: Literal["png", "jpeg", "svg"]  # For "svg", `data` is Outlines in MessagePack, not markup.
    data: bytes
    color: str | None = None  # Set if it is a silhouette in this one colour, which may be changed.


class Figure(Struct, frozen=True, array_like=True):
    """A path as `parse_path_data` gives it, with its paint."""

    ops: str
    points: tuple[float, ...]
    fill: str | None = None
    even_odd: bool = False
    stroke: str | None = None
    width: float = 0
    round: bool = True


class Outlines(Struct, frozen=True, array_like=True):
    width: float
    height: float
    figures: list[Figure]


class Purpose(NamedTuple):
    """What a picture is read for."""

    side: int  # The most pixels that are kept across it.
    icon: bool = False  # Any one-colour art is a silhouette, even if it is on white or black.


FOR_UNIT = Purpose(720, icon=True)  # 300 dpi across a card.
FOR_TERRAIN = Purpose(720)
FOR_PAGE = Purpose(2400)  # 300 dpi across a cover or a large location.


def is_grey(color: str) -> bool:
    """Black, white or a grey between, which is how icon sets leave the colour to their users."""
    levels = bytes.fromhex(color[1:])
    return max(levels) - min(levels) <= 40


# The name of a bundled icon, a user's picture, or nothing.
Art = str | Picture | None

# The bundled names that a terrain's `art` may have, and a location's.
TERRAIN_ART = (
    *("road", "bridge", "hills", "swamp", "snow", "wall", "rocks", "sand"),
    *("forest", "lake", "village", "wasteland"),
)
LOCATION_ART = (
    *("village", "mill", "orchard", "vineyard", "farm", "ferry", "bridge", "harbour"),
    *("lighthouse", "tower", "castle", "church", "mine", "factory", "market", "camp"),
    *("ruins", "observatory"),
)
