"""A unit's art."""

from typing import Literal

from msgspec import Struct


class Picture(Struct, frozen=True):
    """A user's own image. It is held whole, so that a saved game does not need the file."""

    kind: Literal["png", "jpeg"]  # An SVG is rasterised when it is read.
    data: bytes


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
