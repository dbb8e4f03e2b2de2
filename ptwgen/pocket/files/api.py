"""This game's files: see `files.interface.Files`."""

from ptwgen.pocket.files.map_file import MAP, canonical, read_map
from ptwgen.pocket.files.unit_file import UNITS

__all__ = ["MAP", "UNITS", "canonical", "read_map"]
