"""Where a new map's locations go, with their shapes and values."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from ptwgen.core.cells import clumps
from ptwgen.design.sketch import CannotFit, Sketch
from ptwgen.ptw.model.map import Square

Role = Literal["prize", "flank", "outpost", "home"]

# Rows of each shape, from the shapes for the smallest boards to those for the largest.
_SHAPES = (
    ("##",),
    ("##", "##", "## #.", "###", "## ##"),
    ("## ##", "## ##", "## #.", "### .#.", "### #..", "### ##.", "##. .##"),
    ("### ###", "### ##.", ".#. ### .#.", "### ### .#.", "##. ### .##", "### ##. ##.", "#### .##."),
    ("### ### ###", ".##. #### .##.", "#### #### ##..", "###. #### .###", ".##. #### #### .##."),
)
_TRIES = 40


class Site(NamedTuple):
    role: Role
    value: int
    squares: frozenset[Square]


class Planner:
    """Lays out locations in the rows between the build lines, the same for both sides."""

    def __init__(self, sketch: Sketch, field: range, count: int, mirrored: bool) -> None:
        self.sketch = sketch
        self.random = sketch.random
        self.field = field
        self.count = count
        self.mirrored = mirrored
        self.columns = round(sketch.width) + 1
        self.middle = sketch.height / 2
        self.sites: list[Site] = []
        self.room = {square for square in sketch.letters if square.row in field}
        each = len(self.room) / count
        self.scale = sum(each >= least for least in (7, 16, 30, 100))
        self.cramped = each < 14

    def plan(self) -> list[Site]:
        if self.count % 2:
            self._on_middle("prize", self.random.choice((25, 30, 30)), 0.5, 0.5)
        pairs = self.count // 2
        has_flanks = pairs > 1 or self.count == 2
        if has_flanks:
            self._flanks(20 if self.count % 2 else 25)
        if pairs > has_flanks:
            depth = min(3, len(self.field) // 9)
            self._pair("home", self.field[0], self.field[depth], 0.15, 0.85)
        for _ in range(pairs - 2):
            self._pair("outpost", self.field[len(self.field) // 7], self.middle - 1, 0, 1)
        return self.sites

    def _flanks(self, value: int) -> None:
        if self.mirrored:
            self._on_middle("flank", value, 0.03, 0.2)
            self._on_middle("flank", value, 0.8, 0.97)
        else:
            sway = len(self.field) / 6
            self._pair("flank", self.middle - sway, self.middle + sway, 0.03, 0.2, value)

    def _on_middle(self, role: Role, value: int, left: float, right: float) -> None:
        """One location that is its own twin."""
        for shape in self._shapes(self.middle - 0.5, self.middle + 0.5, left, right):
            whole = shape | self._twin(shape)
            joined = len(clumps(whole, self.sketch.tiling.beside)) == 1
            if whole <= self.room and joined and len(whole) <= len(shape) + 2 + self.scale // 2:
                self._add(Site(role, value, whole))
                return
        raise CannotFit("ask for fewer locations, or for a bigger map")

    def _pair(
        self, role: Role, top: float, bottom: float, left: float, right: float, value: int = 0
    ) -> None:
        """A location and its twin, in the emptiest of a few places that suit."""
        fitting = (
            shape
            for shape in self._shapes(top, bottom, left, right)
            if shape <= self.room and self._claim(shape).isdisjoint(self._twin(shape))
        )
        choices = list(islice(fitting, 8 if role == "outpost" else 2))
        if not choices:
            raise CannotFit("ask for fewer locations, or for a bigger map")
        shape = max(choices, key=self._elbow_room)
        value = value or self._worth(role, shape)
        self._add(Site(role, value, shape))
        self._add(Site(role, value, self._twin(shape)))

    def _worth(self, role: Role, shape: frozenset[Square]) -> int:
        """The farther from home, the more it pays. Where there are many, each pays less."""
        advance = (_centre(shape)[1] - self.field[0]) / (self.middle - self.field[0])
        if role == "home":
            return 10
        if advance > 0.7:
            return 15
        return 5 if advance < 0.4 and self.count > 9 else 10

    def _shapes(
        self, top: float, bottom: float, left: float, right: float
    ) -> Iterator[frozenset[Square]]:
        """Shapes centred in these rows and in this part of the width. Later ones are smaller."""
        random = self.random
        for scale in range(self.scale, -1, -1):
            for _ in range(_TRIES):
                rows = random.choice(_SHAPES[scale]).split()
                for _ in range(random.randrange(4)):
                    rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
                y = random.uniform(top, bottom) - (len(rows) - 1) / 2
                x = random.uniform(left, right) * (self.columns - 1) - (len(rows[0]) - 1) / 2
                row = max(self.field[0], round(y + random.uniform(-0.1, 0.1)))
                col = min(max(0, round(x + random.uniform(-0.1, 0.1))), self.columns - len(rows[0]))
                yield frozenset(
                    Square(row + down, col + across)
                    for down, marks in enumerate(rows)
                    for across, mark in enumerate(marks)
                    if mark == "#"
                )

    def _twin(self, shape: frozenset[Square]) -> frozenset[Square]:
        return frozenset(map(self.sketch.opposite, shape))

    def _claim(self, shape: frozenset[Square]) -> set[Square]:
        """A location keeps a gap around it, unless the board is too small for that."""
        return set(shape) if self.cramped else self.sketch.border(shape)

    def _elbow_room(self, shape: frozenset[Square]) -> float:
        x, y = _centre(shape)
        others = [self._twin(shape), *(site.squares for site in self.sites)]
        to_edge = min(x, self.columns - 1 - x, y - self.field[0] + 1)
        return min(2.5 * (to_edge + 1), *(math.dist((x, y), _centre(it)) for it in others))

    def _add(self, site: Site) -> None:
        self.sites.append(site)
        self.room -= self._claim(site.squares)


def _centre(squares: frozenset[Square]) -> tuple[float, float]:
    rows, columns = zip(*squares, strict=True)
    return sum(columns) / len(squares), sum(rows) / len(squares)


def heart(site: Site) -> Square:
    """The square of a location that is nearest to its centre."""
    x, y = _centre(site.squares)
    return min(sorted(site.squares), key=lambda square: math.dist(square, (y, x)))
