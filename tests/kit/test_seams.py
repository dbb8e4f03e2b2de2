import math

import pytest
from msgspec import structs

from ptwgen import kit
from ptwgen.catalog import game_of, load_map
from ptwgen.core import bundled
from ptwgen.kit.job import Job
from ptwgen.printing.bounds import bounds
from ptwgen.printing.drawing.shapes import Box, Circle, Group, Text, Use
from ptwgen.printing.sheets.tiling import OVERLAP, plan
from tests.support.cutouts import part_pages


def words_and_discs(shapes):
    """Each with the moves of the groups that it is in."""
    for shape in shapes:
        if isinstance(shape, Text | Circle):
            yield shape
        elif isinstance(shape, Group | Use):
            inside = shape.shapes if isinstance(shape, Group) else shape.drawing.shapes
            for found in words_and_discs(it for it in inside if not isinstance(it, Circle)):
                yield Group([found], shape.x, shape.y, shape.scale, shape.turn)


def windows(pages):
    """Each sheet's share of the picture, and what it draws there."""
    groups = (it for page in pages for it in page.drawing.shapes if getattr(it, "clip", None))
    return [(Box(*structs.astuple(it.clip)[:4]).inset(OVERLAP), it.shapes) for it in groups]


def is_cut(box, window):
    return box.overlaps(window.inset(0.01)) and not all(
        edge > -0.01
        for edge in (
            box.x - window.x,
            box.y - window.y,
            window.right - box.right,
            window.bottom - box.bottom,
        )
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", bundled.names(bundled.MAPS))
def test_no_seam_cuts_a_coin_a_name_or_a_base(name, paper):
    board, options = load_map(name), kit.Options(paper)
    pages = part_pages(board, "board", paper)
    sheets = windows(pages)
    assert len(sheets) == len(pages) or len(pages) == 1
    theme = Job(board, options).theme
    centres = game_of(board).artwork.tabletop(board, theme, options).cells
    bases = [Box(*centres[at], 0, 0).inset(-options.square / 2) for at in board.bases]
    for window, shapes in sheets:
        assert not [it for it in words_and_discs(shapes) if is_cut(bounds(it), window)]
        assert not [it for it in bases if is_cut(it, window)]


@pytest.mark.parametrize("length", range(300, 620, 10))
def test_a_large_overlay_takes_another_sheet_rather_than_cut_its_coin(length):
    setup = Job(load_map("mill-crossing"), kit.Options("a4")).setup
    coin = Box(length / 2 - 20, 70, 40, 40)
    assert not plan(length, 180, setup, avoid={coin: math.inf}).cuts_through(coin)
