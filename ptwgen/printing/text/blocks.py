"""Blocks of text and pictures, one above another or side by side."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ptwgen.printing.drawing.shapes import Group, Shape

GUTTER = 6.0
_STRETCH = 1.8  # The most that a gap grows, so that columns end level.


class Block(NamedTuple):
    """Something that is never split, drawn from its own top left."""

    height: float
    shapes: Sequence[Shape]
    gap: float = 0  # Room above it, except at the top of a column.
    leads: bool = False  # It stays with the next block, as a heading does.
    header: "Block | None" = None  # Goes above it at the top of a column, as for a table's row.


def column_width(width: float, count: int) -> float:
    return (width - GUTTER * (count - 1)) / count


def stack(blocks: Sequence[Block], fill: float = 0) -> Block:
    """One above another. The gaps grow a little if that brings the height nearer to `fill`."""
    if not blocks:
        return Block(0, [])
    gaps = sum(block.gap for block in blocks[1:])
    spare = fill - gaps - sum(block.height for block in blocks)
    stretch = min(_STRETCH, 1 + spare / gaps) if gaps and spare > 0 else 1
    shapes: list[Shape] = []
    y = -blocks[0].gap * stretch
    for block in blocks:
        y += block.gap * stretch
        shapes.append(Group(block.shapes, 0, y))
        y += block.height
    return Block(y, shapes, blocks[0].gap, blocks[-1].leads, blocks[0].header)


def abreast(blocks: Sequence[Block], widths: Iterable[float]) -> Block:
    """Side by side, each taking one of these widths."""
    lefts = accumulate(widths, initial=0.0)
    shapes = [Group(block.shapes, x) for block, x in zip(blocks, lefts, strict=False)]
    return Block(max(b.height for b in blocks), shapes, max(b.gap for b in blocks))


def in_rows(blocks: Sequence[Block], widths: Sequence[float]) -> list[Block]:
    """A grid with a column for each of these widths."""
    across = len(widths)
    return [abreast(blocks[n : n + across], widths) for n in range(0, len(blocks), across)]
