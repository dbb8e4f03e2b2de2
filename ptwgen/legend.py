"""Terrain that a map names for itself."""

from msgspec import Struct


class CustomTerrain(Struct, frozen=True):
    letter: str
    name: str
    like: str  # The kind of terrain whose rules it follows.
    color: str | None = None  # "#rrggbb"
