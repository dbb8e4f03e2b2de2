"""The colours of a kit."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import msgspec
from msgspec import Struct, structs

from ptwgen.core.board import Board
from ptwgen.core.bundled import TEMPLATES, names, read_own_yaml
from ptwgen.core.cells import Cell
from ptwgen.core.errors import Faults
from ptwgen.core.messages import cache_by_language
from ptwgen.core.sides import RED_AND_BLUE, BaseCamp, Side
from ptwgen.files import schema
from ptwgen.files.documents import FORMAT, read_document
from ptwgen.files.sources import SourceFiles
from ptwgen.printing.drawing.colors import BLACK, WHITE, difference, lightness, mix
from ptwgen.printing.drawing.shapes import Color
from ptwgen.printing.liveries import USUAL_SIDES, Livery, SideColors, liveries

THEMES = TEMPLATES / "themes"
_ALIKE = 25  # Red and orange-red differ by 12, and red and dark orange by 46.
_RED_AND_BLUE = [BaseCamp(name, Cell(0, 0)) for name in RED_AND_BLUE]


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
    road: Ground
    swamp: Ground
    snow: Ground
    rocks: Ground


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
    green: SideColors
    amber: SideColors
    terrain: Grounds
    sides: tuple[Livery, ...] = ()  # In turn order. `for_map` sets them.

    @property
    def art_ink(self) -> Color:
        """For a silhouette that is no side's."""
        return self.accent if self.solid else self.muted

    def for_map(self, board: Board) -> "Theme":
        """This theme, with a livery for each of the map's sides."""
        return self._with(board.sides)

    def _with(self, camps: Sequence[BaseCamp]) -> "Theme":
        usual = {name: getattr(self, name) for name in USUAL_SIDES}
        return structs.replace(self, sides=liveries(camps, usual, self.solid))

    def side(self, side: Side) -> Livery:
        for livery in self.sides:
            if livery.side == side:
                return livery
        raise KeyError(side)

    def ground(self, kind: str, color: Color | None = None) -> Ground:
        """The colours of a kind of terrain in either game, or shades of a legend's own colour."""
        if color is None:
            usual: Ground = getattr(
                self.terrain, {"field": "open", "water": "lake"}.get(kind, kind)
            )
            return usual
        if not self.solid:
            return Ground(WHITE, mix(color, WHITE, 0.8), mix(color, BLACK, 0.3))
        towards = BLACK if lightness(color) > 0.35 else WHITE
        return Ground(color, mix(color, towards, 0.16), mix(color, towards, 0.5))


def load_theme(ref: str = "color", sources: SourceFiles | None = None) -> Theme:
    """A bundled theme, or a user's file, which needs only the keys that it changes."""
    source = (sources or SourceFiles()).find(
        {"colour": "color"}.get(ref.lower(), ref), THEMES, "theme"
    )
    if source.path.parent == THEMES:
        return _bundled(source.path.stem)
    keys = {
        "format": schema.Key(schema.whole(1, FORMAT)),
        "based_on": schema.Key(schema.choice(names(THEMES))),
    }
    faults, file = Faults(), schema.fields(keys | _keys(Theme))
    changes: dict[str, Any] = {}
    with faults.at(None):
        changes = file.read(read_document(source, SourceFiles(), faults), "a theme", faults)
    faults.raise_any()
    changes.pop("format", None)
    theme: Theme = _changed(_bundled(changes.pop("based_on", "color")), changes)
    return theme._with(_RED_AND_BLUE)


def alike_sides(board: Board) -> list[tuple[Side, Side]]:
    """The pairs of sides whose colours players would mix up."""
    return [
        (one.side, other.side)
        for one, other in combinations(load_theme().for_map(board).sides, 2)
        if min(difference(one.fill, other.fill), difference(one.main, other.main)) < _ALIKE
    ]


def _keys(struct: type[Struct]) -> dict[str, schema.Key]:
    plain: dict[object, schema.Kind[Any]] = {bool: schema.flag(), Color: schema.color()}
    return {
        field.name: schema.Key(plain.get(field.type) or schema.fields(_keys(field.type)))
        for field in structs.fields(struct)
        if field.required
    }


def _changed(usual: Any, given: Any) -> Any:
    if not isinstance(usual, Struct):
        return given
    return structs.replace(usual, **{k: _changed(getattr(usual, k), given[k]) for k in given})


@cache_by_language
def _bundled(name: str) -> Theme:
    return msgspec.convert(read_own_yaml(THEMES / f"{name}.yaml"), Theme)._with(_RED_AND_BLUE)
