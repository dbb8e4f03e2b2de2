"""Flowing blocks of text and pictures down columns and over pages."""

from collections.abc import Callable, Iterable, Sequence

from ptwgen.core.errors import InputError
from ptwgen.printing.drawing.shapes import Group
from ptwgen.printing.sheets.page import Page, PageSetup, heading
from ptwgen.printing.text.blocks import GUTTER, Block, abreast, column_width, stack
from ptwgen.printing.text.typeset import LEAST_SIZE, USUAL_SIZE, Style

_GROWTH = 1.4  # A page of text and pictures lengthens as about this power of the type size.


def in_columns(blocks: Sequence[Block], count: int, width: float) -> Block:
    """One block of this width, with the others shared between its columns as evenly as may be."""
    columns = _balanced(_kept_together(blocks), count)
    height = max(map(_height, columns))
    return _side_by_side(columns, height, count, width)._replace(gap=blocks[0].gap)


def flow(blocks: Sequence[Block], setup: PageSetup, title: str) -> list[Page]:
    """Pages of one column, each under a heading."""
    return _flow(blocks, setup, title, 1)[0]


def flow_tightly(
    blocks: Callable[[Style], Sequence[Block]], setup: PageSetup, title: str, count: int
) -> list[Page]:
    """Pages of `count` columns, in smaller type if that saves one. `blocks` sets it in a style."""
    style = Style(setup.theme, column_width(setup.area.width, count), USUAL_SIZE)
    roomy, length = _flow(blocks(style), setup, title, count)
    goal, size = len(roomy) - 1, style.size
    while goal and size > LEAST_SIZE:
        # Setting the text is slow, so estimate the size rather than trying each.
        guess = size * (goal / length) ** (1 / _GROWTH)
        if guess < LEAST_SIZE - 1:
            break
        size = max(LEAST_SIZE, min(size - 0.25, guess // 0.25 * 0.25))
        pages, length = _flow(blocks(style._replace(size=size)), setup, title, count)
        if len(pages) <= goal:
            return pages
    return roomy


def _flow(
    blocks: Sequence[Block], setup: PageSetup, title: str, count: int
) -> tuple[list[Page], float]:
    """The pages, and their length with the last counted by how full it is."""
    pages: list[Page] = []
    left, tallest = _kept_together(blocks), 0.0
    head, box = heading(setup, title, setup.name)
    while left:
        columns, rest = _filled(left, count, box.height - 1)
        if len(rest) == len(left):
            raise InputError(f"a text is too long for a page of the {title.lower()}; shorten it")
        if count > 1:
            columns = _balanced(left[: len(left) - len(rest)], count)
        tallest = max(map(_height, columns))
        height = box.height - 1 if rest or tallest > box.height * 0.85 else tallest
        body = Group(_side_by_side(columns, height, count, box.width).shapes, box.x, box.y)
        pages.append(setup.page(title, [*head, body], bookmark="" if pages else title))
        left = rest
    return pages, len(pages) - 1 + tallest / box.height


def _kept_together(blocks: Iterable[Block]) -> list[Block]:
    runs: list[Block] = []
    for block in blocks:
        runs.append(stack([runs.pop(), block]) if runs and runs[-1].leads else block)
    return runs


def _height(column: Sequence[Block]) -> float:
    return sum(b.gap + b.height for b in column) - column[0].gap if column else 0


def _filled(
    blocks: Sequence[Block], count: int, height: float
) -> tuple[list[list[Block]], list[Block]]:
    """Columns filled in turn, and the blocks that are left over."""
    columns: list[list[Block]] = [[]]
    used = 0.0
    for index, block in enumerate(blocks):
        if columns[-1] and used + block.gap + block.height <= height:
            columns[-1].append(block)
            used += block.gap + block.height
            continue
        first = [block.header, block] if block.header else [block]
        used = _height(first)
        if used > height or (columns[-1] and len(columns) == count):
            return columns, list(blocks[index:])
        columns = [*filter(None, columns), first]
    return columns, []


def _balanced(blocks: Sequence[Block], count: int) -> list[list[Block]]:
    low, high = 0.0, _height(blocks) + sum(b.header.height + b.gap for b in blocks if b.header) + 1
    while high - low > 0.05:
        middle = (low + high) / 2
        low, high = (middle, high) if _filled(blocks, count, middle)[1] else (low, middle)
    return _filled(blocks, count, high)[0]


def _side_by_side(columns: list[list[Block]], height: float, count: int, width: float) -> Block:
    return abreast(
        [stack(c, height) for c in columns], [column_width(width, count) + GUTTER] * count
    )
