from pathlib import Path

import pytest

from ptwgen.catalog import load_map
from ptwgen.printing.writers.pdf import pdf_bytes
from tests.support import printouts
from tests.support.cutouts import MM, opened, part_pages


def words_at(pages):
    return [[(it["x0"] * MM, it["top"] * MM) for it in page.chars] for page in opened(pages).pages]


@pytest.mark.parametrize("name", ["mill-crossing", "windy-peaks"])
def test_an_offset_moves_every_back_right_and_down_and_no_front(name):
    usual, moved = (
        part_pages(load_map(name), "cards", duplex=True, back_offset=it) for it in ((0, 0), (3, -2))
    )
    for number, (before, after) in enumerate(zip(words_at(usual), words_at(moved), strict=True)):
        steps = {
            (round(u - x, 1), round(v - y, 1)) for (x, y), (u, v) in zip(before, after, strict=True)
        }
        assert steps == {(3, -2) if number % 2 else (0, 0)}
    assert printouts.narrowest_margin(pdf_bytes(moved)) >= 6.35


@pytest.mark.parametrize("offset", [(0, 0), (-4, 2.5)])
def test_the_covers_grid_reads_the_whole_offset(offset):
    front, back = opened(
        part_pages(load_map("mill-crossing"), "cover", duplex=True, back_offset=offset)
    ).pages
    [cross] = [it for it in front.lines if round(it["height"] * MM) == 14]
    behind = ((front.width - cross["x0"]) * MM, (cross["top"] + cross["bottom"]) / 2 * MM)
    upright = [it for it in back.lines if round(it["height"] * MM) == 20]
    middle = sum(it["x0"] for it in upright) / len(upright) * MM, upright[0]["top"] * MM + 10
    assert middle == pytest.approx(behind, abs=0.02)
    ring = back.curves[0]
    centre = (ring["x0"] + ring["x1"]) / 2 * MM, (ring["top"] + ring["bottom"]) / 2 * MM
    assert (centre[0] - middle[0], centre[1] - middle[1]) == pytest.approx(offset, abs=0.02)


@pytest.mark.parametrize(
    "flags",
    [
        ["--back-offset", "1,2"],
        *(["--duplex", "--back-offset", it] for it in ("2", "1,5,2", "11,0", "nan,0", "")),
    ],
)
def test_an_unclear_or_useless_offset_is_refused(ptwgen, flags):
    assert ptwgen("build", "mill-crossing", *flags).status == 2
    assert not Path("out").exists()


def test_an_offset_may_be_negative(ptwgen):
    assert (
        ptwgen(
            "build", "mill-crossing", "--only", "cards", "--duplex", "--back-offset", "-1.5, 2mm"
        ).status
        == 0
    )
