"""Sets of squares held as the bits of one number, so that a whole front can step at once."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import count

from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.units import Unit

Area = int


class Areas:
    def __init__(self, board: Map) -> None:
        # A spare bit ends each row, so that no step wraps round the edge.
        self.stride = board.columns + 1
        self.all = sum(((1 << board.columns) - 1) << row * self.stride for row in range(board.rows))

    def of(self, squares: Iterable[Square]) -> Area:
        area = 0
        for row, col in squares:
            area |= 1 << row * self.stride + col
        return area

    def squares(self, area: Area) -> tuple[Square, ...]:
        bits = zip(count(), reversed(f"{area:b}"))
        return tuple(Square(*divmod(place, self.stride)) for place, bit in bits if bit == "1")

    def near(self, area: Area, distance: int = 1) -> Area:
        """The area and all that lies within this distance of it."""
        for _ in range(distance):
            area |= area << 1 | area >> 1
            area = (area | area << self.stride | area >> self.stride) & self.all
        return area

    def under(self, unit: Unit, stands: Area) -> Area:
        """The squares that a unit covers when it stands anywhere in this area."""
        if unit.size == "large":
            stands |= stands << 1
            stands |= stands << self.stride
        return stands

    def over(self, unit: Unit, area: Area) -> Area:
        """Where a unit would stand to cover some square of this area."""
        if unit.size == "large":
            area |= area >> 1
            area |= area >> self.stride
        return area & self.all

    def waves(self, start: Area, passable: Area, dead_ends: Area = 0) -> list[Area]:
        """All that can be reached in no steps, in one, in two, and so on until nothing is new."""
        waves = [start]
        while (wave := start | self.near(start & ~dead_ends) & passable) != start:
            waves.append(start := wave)
        return waves


def steps_to(goal: Area, waves: Sequence[Area]) -> int | None:
    steps = bisect_left(waves, True, key=lambda wave: bool(wave & goal))
    return steps if steps < len(waves) else None
