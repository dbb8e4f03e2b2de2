"""Putting a printed kit together, for either game, and exporting a game's position and score."""

from ptwgen.kit.building import Built, build, kit_pdf
from ptwgen.kit.layout import obstacles
from ptwgen.kit.pictures import (
    export_heat_map,
    export_position,
    export_scoresheet,
    position_file,
    scoresheet_file,
)
from ptwgen.kit.proofing import unit_obstacles
from ptwgen.printing.parts import Options

__all__ = [
    "Built",
    "Options",
    "build",
    "export_heat_map",
    "export_position",
    "export_scoresheet",
    "kit_pdf",
    "obstacles",
    "position_file",
    "scoresheet_file",
    "unit_obstacles",
]
