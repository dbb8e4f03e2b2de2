"""A picture of where a playtest's fighting was."""

from collections.abc import Iterator
from math import sqrt

from ptwgen.printing import text
from ptwgen.printing.colors import WHITE, mix, on
from ptwgen.printing.shapes import Box, Circle, Drawing, Group, Pen, Shape
from ptwgen.printing.sheets import banner
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.map import Map
from ptwgen.ptw.playtest_report import Report
from ptwgen.words import counted

_MARGIN = 10.0
_HEADING = 16.0
_KEY = 16.0
# Neither is a side's colour, and they differ in grey too.
_WARM, _HOT = "#ffc93c", "#8a2a00"


def heat_map(board: Map, report: Report, theme: Theme) -> Drawing:
    ground = board_art.drawing(board, theme)
    width = max(ground.width, 180)
    band = Box(_MARGIN, _MARGIN, width, _HEADING)
    words = band.inset(5, 2)._replace(width=(width - 26) / 2)
    score = f"Red {report.wins('red'):,}, blue {report.wins('blue'):,}"
    score += f" in {counted(report.games, 'game')}"
    key = Box(_MARGIN, band.bottom + ground.height + 6, width, _KEY)
    note = "Each disc's area and number show the shots fired at tokens there in an average game."
    shapes = [
        *banner(band, theme),
        *text.fit(board.name, words, 22, theme.on_accent, "title", "start"),
        *text.fit(score, words._replace(x=words.right), 14, theme.on_accent, anchor="end"),
        Group(
            [*ground.shapes, *_discs(report)], _MARGIN + (width - ground.width) / 2, band.bottom + 4
        ),
        *text.fit(note, key, 18, theme.ink),
    ]
    return Drawing(width + 2 * _MARGIN, key.bottom + _MARGIN / 2, shapes)


def _discs(report: Report) -> Iterator[Shape]:
    hottest = max(report.heat.values(), default=0)
    for square, shots in report.heat.items():
        x, y = (square.col + 0.5) * SQUARE, (square.row + 0.5) * SQUARE
        radius, color = 0.46 * SQUARE * sqrt(shots / hottest), mix(_WARM, _HOT, shots / hottest)
        yield Circle(x, y, radius, color, Pen(WHITE, 0.5))
        if radius > 4:
            label = f"{shots:.1f}" if shots < 9.95 else f"{shots:.0f}"
            yield text.centred(label, x, y, min(22, radius * 2.6), on(color))
