"""How each side looks: its colours, and an emblem that tells it apart in grey."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, structs

from ptwgen.core.messages import named, sentence
from ptwgen.core.sides import BaseCamp, Side
from ptwgen.files.translated_words import meaning_of
from ptwgen.printing.drawing.colors import BLACK, WHITE, difference, lightness, mix
from ptwgen.printing.drawing.shapes import Color

Emblem = Literal["diamond", "disc", "triangle", "square"]

# A theme's side colours, in the order in which sides take them.
USUAL_SIDES: dict[str, Emblem] = {
    "red": "diamond",
    "blue": "disc",
    "green": "triangle",
    "amber": "square",
}
# A side that is named for a colour has it, unless the map says otherwise.
_NAMED = {
    "yellow": "#f5d327",
    "gold": "#e3b220",
    "orange": "#f08a1d",
    "purple": "#6a3494",
    "violet": "#8447b8",
    "pink": "#f2a0c4",
    "brown": "#74492a",
    "teal": "#12807f",
    "black": "#24272b",
    "grey": "#8b9096",
    "gray": "#8b9096",
    "white": "#f4f4f0",
}
_DARK = 0.3


class SideColors(Struct, frozen=True):
    main: Color  # Lines and words on white.
    fill: Color  # The ground of a token.
    ink: Color  # What is drawn on that ground.
    tint: Color


class Livery(SideColors, frozen=True):
    side: Side
    name: str  # With a capital.
    emblem: Emblem
    solid: bool  # As its theme is.

    @property
    def hollow(self) -> bool:
        """With every side on white, the art of every other one is drawn in outline."""
        return not self.solid and self.emblem in ("disc", "square")

    @property
    def dark(self) -> Color:
        """Its ink on a white label, dark enough for small figures on a grey printer."""
        color = min(self.main, self.ink, key=lightness)
        return mix(color, BLACK, 1 - _DARK / max(_DARK, lightness(color)))


def liveries(
    camps: Sequence[BaseCamp], usual: Mapping[str, SideColors], solid: bool
) -> tuple[Livery, ...]:
    """A side with a colour of its own uses up the nearest usual one, so no other side gets it."""
    called = {it.id: _colour_called(it.id) for it in camps}
    own = {it.id: it.color or _NAMED.get(called[it.id]) for it in camps}
    first_called = {colour: side for side, colour in reversed(called.items())}
    slots = {side: colour for colour, side in first_called.items() if colour in usual}
    for side in sorted((it for it in own if it not in slots), key=lambda it: not own[it]):
        free = [name for name in usual if name not in slots.values()]
        color = own[side]
        slots[side] = min(free, key=lambda it: difference(usual[it].main, color) if color else 0)
    return tuple(
        Livery(
            **structs.asdict(_shades(color, solid) if color else usual[slots[side]]),
            side=side,
            name=sentence(named(camp.name)),
            emblem=USUAL_SIDES[slots[side]],
            solid=solid,
        )
        for camp, (side, color) in zip(camps, own.items(), strict=True)
    )


def _colour_called(side: Side) -> str:
    return side if side in USUAL_SIDES or side in _NAMED else meaning_of("colours", side) or ""


def _shades(color: Color, solid: bool) -> SideColors:
    pale = lightness(color) > 0.55
    main = mix(color, BLACK, 1 - 0.5 / lightness(color)) if pale else color
    if not solid:
        return SideColors(main, WHITE, main, WHITE)
    ink = mix(color, BLACK, 0.8) if pale else WHITE
    return SideColors(main, color, ink, mix(color, WHITE, 0.75 if pale else 0.85))
