"""A tuck box that the booklet, the folded board, the cards and the tokens fit in."""

import math
from collections.abc import Sequence
from itertools import accumulate

from msgspec import structs

from ptwgen.core.messages import _, decimal, named
from ptwgen.kit.exports.covers import back_cover, front_cover
from ptwgen.kit.job import Job
from ptwgen.printing import text
from ptwgen.printing.drawing.colors import BLACK
from ptwgen.printing.drawing.paths import lines, path
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Path, Pen, Rect, Shape
from ptwgen.printing.pieces import area_of

BLEED = 3.175  # What print shops ask for outside the trim, and again clear of text inside it.

# Thicknesses, in millimetres.
_LEAF, _CARD, _BOARD, _TOKEN = 0.12, 0.32, 0.6, 1.5
_LOOSE = 2.5  # Loose tokens take this many times their own volume.
_SLACK = 3.0
_LEAST_DEPTH = 12
_GLUE, _TUCK = 12.0, 18.0


def _depth(job: Job, booklet: Sequence[Drawing], panels: int) -> int:
    """Everything lies flat, one thing on another, and the board folds into these panels."""
    area = area_of(job.of_kind("token", "marker", "overlay", "tile"))
    layers = math.ceil(area * _LOOSE / (booklet[0].width * booklet[0].height))
    depth = len(booklet) / 2 * _LEAF + panels * _BOARD + layers * _TOKEN
    depth += sum(card.count for card in job.of_kind("card")) * _CARD
    return max(_LEAST_DEPTH, math.ceil(depth + _SLACK))


def pages(job: Job, booklet: Sequence[Drawing], board: Drawing) -> list[Drawing]:
    """The artwork, and then the die line for cutting and creasing it."""
    width, height = booklet[0].width, booklet[0].height
    ways = (width, height), (height, width)
    folds = ((math.ceil(board.width / a), math.ceil(board.height / b)) for a, b in ways)
    across, down = min(folds, key=math.prod)
    net = _Net(width + _SLACK, height + _SLACK, _depth(job, booklet, across * down))
    sides = _artwork(job, net), _die_line(net, across, down)
    return [Drawing(net.width, net.height, shapes) for shapes in sides]


class _Net:
    """From the left: glue flap, back, side, front, side. Both lids hang from the back."""

    def __init__(self, width: float, height: float, depth: float) -> None:
        self.inside, self.depth = (width, height, depth), depth
        widths, top = [width, depth, width, depth], _TUCK + depth
        lefts = accumulate(widths, initial=_GLUE)
        self.panels = [
            Box(x, top, across, height) for x, across in zip(lefts, widths, strict=False)
        ]
        self.back, self.left, self.front, self.right = self.panels
        self.lids = [Box(_GLUE, y, width, depth) for y in (_TUCK, top + height)]
        self.width, self.height = self.right.right, height + 2 * top

    def outline(self) -> Path:
        """Along the top from the left, and then back along the bottom, which mirrors it."""
        back, front, flap = self.back, self.front, min(self.depth, 25)
        y, lid = back.y, back.y - self.depth
        edge = [(0, y + 4), (back.x, y), (back.x, lid), (back.x + 1, lid), (back.x + 1, 7)]
        edge += [(back.x + 8, 0), (back.right - 8, 0), (back.right - 1, 7), (back.right - 1, lid)]
        edge += [(back.right, lid), (back.right, y)]
        for side in (self.left, self.right):
            edge += [(side.x + 1, y), (side.x + 2.5, y - flap), (side.right - 4, y - flap)]
            edge += [(side.right - 1, y - 3), (side.right - 1, y), (side.right, y)]
        steps = [f"L{x} {y}" for x, y in edge]
        steps.insert(-6, f"L{front.centre[0] - 10} {y}a10 7 0 0 0 20 0")  # For a thumb.
        steps += (f"L{x} {self.height - y}" for x, y in reversed(edge))
        return path(f"M{''.join(steps)[1:]}Z")

    def creases(self) -> list[tuple[float, float, float, float]]:
        found = [(it.x, it.y, it.x, it.bottom) for it in self.panels]
        for box in (*self.lids, self.left, self.right):
            found += ((box.x, y, box.right, y) for y in (box.y, box.bottom))
        return found


def _artwork(job: Job, net: _Net) -> list[Shape]:
    theme = job.theme
    ground = structs.replace(net.outline(), fill=theme.accent, pen=Pen(theme.accent, 2 * BLEED))
    # Glue does not hold on ink.
    inked = Box(_GLUE, 0, net.width - _GLUE, net.height).inset(-BLEED)
    shapes: list[Shape] = [
        Group([ground], clip=Rect(*inked)),
        *front_cover(job, net.front),
        *back_cover(job, net.back),
    ]
    for panel, turn in zip((net.left, net.right, *net.lids), (90, 90, 180, 0), strict=True):
        across, down = (panel.height, panel.width) if turn == 90 else (panel.width, panel.height)
        room = Box(-across / 2, -down / 2, across, down).inset(10, BLEED + 0.6)
        name = text.fit(
            named(job.board.name), room, min(30, 1.7 * room.height + 3), theme.on_accent, "title"
        )
        shapes.append(Group(name, *panel.centre, turn=turn))
    return shapes


def _die_line(net: _Net, across: int, down: int) -> list[Shape]:
    folding = _("The board folds into {across} × {down} panels.", across=across, down=down)
    inside = " × ".join(decimal(f"{mm:g}") for mm in net.inside)
    token, card, board = (decimal(str(it)) for it in (_TOKEN, _CARD, _BOARD))
    notes = [
        _("Die line: do not print. Inside, the box is {size} mm.", size=inside),
        _("Cut on the solid line, and crease on the dashed ones. Glue the flap at the left."),
        *([folding] if across * down > 1 else []),
        _(
            "It allows {token} mm for tokens, {card} mm for cards and {board} mm for the board.",
            token=token,
            card=card,
            board=board,
        ),
    ]
    return [
        structs.replace(net.outline(), pen=Pen(BLACK, 0.25)),
        lines(net.creases(), Pen(BLACK, 0.25, (3, 2), round=False)),
        *text.fit("\n\n".join(notes), net.front.inset(15), 11, BLACK, anchor="start"),
    ]
