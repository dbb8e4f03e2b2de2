"""The colours of a kit."""

from functools import cache

import msgspec
from msgspec import Struct

from ptwgen.files.bundled import TEMPLATES, read_own_yaml
from ptwgen.printing.colors import BLACK, WHITE, lightness, mix
from ptwgen.printing.shapes import Color
from ptwgen.sides import Side

THEMES = TEMPLATES / "themes"


class SideColors(Struct, frozen=True):
    main: Color  # Lines and words on white.
    fill: Color  # The ground of a token.
    ink: Color  # What is drawn on that ground.
    tint: Color


class Ground(Struct, frozen=True):
    fill: Color
    mid: Color
    dark: Color


class Grounds(Struct, frozen=True):
    open: Ground
    forest: Ground
    lake: Ground
    tunnel: Ground
    wasteland: Ground
    airstrip: Ground
    hills: Ground
    village: Ground
    sky: Ground


class Theme(Struct, frozen=True, cache_hash=True):
    solid: bool  # Whether large areas are filled with ink.
    ink: Color
    muted: Color
    rule: Color
    panel: Color
    accent: Color
    on_accent: Color
    gold: Color
    cut: Color
    grid: Color
    location: Color
    red: SideColors
    blue: SideColors
    terrain: Grounds

    def side(self, side: Side) -> SideColors:
        return self.red if side == "red" else self.blue

    def ground(self, kind: str, color: Color | None = None) -> Ground:
        """The colours of a kind of terrain in either game, or shades of a legend's own colour."""
        if color is None:
            usual: Ground = getattr(
                self.terrain, {"field": "open", "water": "lake"}.get(kind, kind)
            )
            return usual
        if not self.solid:
            return Ground(mix(color, WHITE, 0.88), mix(color, WHITE, 0.5), mix(color, BLACK, 0.4))
        towards = BLACK if lightness(color) > 0.35 else WHITE
        return Ground(color, mix(color, towards, 0.16), mix(color, towards, 0.5))


@cache
def load_theme(name: str = "color") -> Theme:
    return msgspec.convert(read_own_yaml(THEMES / f"{name}.yaml"), Theme)
