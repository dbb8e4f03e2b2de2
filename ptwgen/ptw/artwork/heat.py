"""A picture of where a playtest's fighting was."""

from cmath import pi, rect
from collections.abc import Iterator, Mapping
from math import sqrt
from typing import Any, Protocol

from ptwgen.core.cells import Cell
from ptwgen.printing import text
from ptwgen.printing.colors import WHITE, mix, on
from ptwgen.printing.paths import polygon
from ptwgen.printing.shapes import Box, Drawing, Group, Pen, Shape
from ptwgen.printing.sheets.page import banner
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.model.map import Map

_MARGIN = 10.0
_HEADING = 16.0
_KEY = 16.0
# Bursts, in no side's colour, so that they look like neither tokens nor locations' values.
_WARM, _HOT = "#ff9a3c", "#5c1049"
_POINTS = 10
_FAINTEST = 0.02  # Of the hottest square's shots.


class Report(Protocol):
    @property
    def board(self) -> Any: ...
    @property
    def heat(self) -> Mapping[Cell, float]: ...
    @property
    def caption(self) -> str: ...


def heat_map(board: Map, report: Report, theme: Theme) -> Drawing:
    ground = board_art.drawing(board, theme)
    width = max(ground.width, 180)
    band = Box(_MARGIN, _MARGIN, width, _HEADING)
    words = band.inset(5, 2)._replace(width=(width - 26) / 2)
    key = Box(_MARGIN, band.bottom + ground.height + 6, width, _KEY)
    note = "Each burst's area and number show the shots fired at tokens there in an average game."
    shapes = [
        *banner(band, theme),
        *text.fit(board.name, words, 22, theme.on_accent, "title", "start"),
        *text.fit(report.caption, words._replace(x=words.right), 14, theme.on_accent, anchor="end"),
        Group(
            [*ground.shapes, *_bursts(report)],
            _MARGIN + (width - ground.width) / 2,
            band.bottom + 4,
        ),
        *text.fit(note, key, 18, theme.ink),
    ]
    return Drawing(width + 2 * _MARGIN, key.bottom + _MARGIN / 2, shapes)


def _bursts(report: Report) -> Iterator[Shape]:
    hottest = max(report.heat.values(), default=0)
    for square, shots in report.heat.items():
        heat = shots / hottest
        if heat < _FAINTEST:
            continue
        x, y = (square.col + 0.5) * SQUARE, (square.row + 0.5) * SQUARE
        radius, color = 0.6 * SQUARE * sqrt(heat), mix(_WARM, _HOT, heat)
        corners = [
            complex(x, y) + rect(radius * (0.72 if n % 2 else 1), pi * n / _POINTS)
            for n in range(2 * _POINTS)
        ]
        yield polygon([(it.real, it.imag) for it in corners], color, Pen(WHITE, 0.5))
        if radius > 5:
            label = f"{shots:.1f}" if shots < 9.95 else f"{shots:.0f}"
            yield text.centred(label, x, y, min(24, radius * 2), on(color))
