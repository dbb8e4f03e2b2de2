import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs
from PIL import ImageChops, ImageStat

from ptwgen.catalog import load_map, map_from_text
from ptwgen.core.cells import block, parse_cell
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.pdf import pdf_bytes
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork import overlays
from ptwgen.ptw.artwork.locations import place_badge
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.model.map import LETTERS, Location, Square
from tests.support import printouts
from tests.support.cutouts import MM, opened, page_setup, part_pages

THEMES = ["color", "low-ink"]


def picture_of(drawing):
    return next(printouts.pictures(pdf_bytes([drawing])))


def overlay_of(location, square=30):
    board = structs.replace(map_from_text(printouts.SMALL_MAP), locations=(location,))
    return overlays.pieces(board, load_theme(), square, "optional")[0]


def is_border_grey(pixel):
    return max(pixel) - min(pixel) < 15 and 100 < pixel[0] < 130


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("name", "sheets"), [("mill-crossing", 1), ("twin-lakes", 4)])
def test_every_square_is_named_once_on_the_fewest_sheets(name, sheets, paper):
    board = load_map(name)
    pages = printouts.texts(pdf_bytes(board_art.pages(board, page_setup(paper))))
    assert len(pages) == sheets
    assert Counter(re.findall(r"\b[A-Z]\d+\b", " ".join(pages))) == Counter(map(str, board.terrain))


@pytest.mark.parametrize("square", [15, 25.4, 30])
def test_the_grid_has_the_pitch_that_was_asked_for(square):
    [page] = opened(board_art.pages(map_from_text(printouts.SMALL_MAP), page_setup(), square)).pages
    down = [line["x0"] for line in page.lines if line["height"] * MM > 7.9 * square]
    across = [
        line["top"]
        for line in page.lines
        if line["width"] * MM == pytest.approx(6 * square, abs=0.1)
    ]
    pitches = [(b - a) * MM for lines in (down, across) for a, b in pairwise(lines)]
    assert pitches == pytest.approx([square] * 10, abs=0.005)


def test_the_sheets_join_up_into_the_whole_board():
    board, a4 = load_map("twin-lakes"), page_setup()
    whole = picture_of(board_art.drawing(board, a4.theme, 30))
    pages = board_art.pages(board, a4)
    for index, sheet in enumerate(printouts.pictures(pdf_bytes(pages))):
        x, y = index % 2 * 720, index // 2 * 960
        [shown] = [shape for shape in pages[index].drawing.shapes if getattr(shape, "clip", None)]
        left, top = round(shown.x * 4 + x), round(shown.y * 4 + y)
        trimmed = sheet.crop((left, top, left + 720, top + 960)).reduce(8)
        apart = ImageChops.difference(trimmed, whole.crop((x, y, x + 720, y + 960)).reduce(8))
        assert max(ImageStat.Stat(apart).mean) < 4


@given(
    st.sets(st.builds(Square, st.integers(0, 3), st.integers(0, 3)), min_size=1),
    st.sampled_from(["Mill", "Old Windmill Heights", "The Very Long Named Lighthouse of Doom"]),
    st.sampled_from([15, 30, 45]),
)
def test_a_value_is_whole_inside_its_location_and_off_the_base(squares, name, square):
    base = Square(1, 1)
    box = place_badge(Location(name, 10, tuple(sorted(squares))), square, [base]).box
    corners = (
        Square(int(y // square), int(x // square)) for x, y in (box[:2], (box.right, box.bottom))
    )
    assert set(block(*corners)) <= (squares - {base} or squares)


def test_a_value_is_at_the_centre_when_nothing_is_in_the_way():
    mill = Location("Mill", 10, tuple(block(parse_cell("B3"), parse_cell("C4"))))
    assert place_badge(mill, 30).coin.centre == pytest.approx((60, 90))


def test_locations_and_build_lines_lie_where_the_map_says():
    picture = picture_of(board_art.drawing(map_from_text(printouts.SMALL_MAP), load_theme()))

    def at(x, y):
        return picture.getpixel((x * 4, y * 4))

    assert all(is_border_grey(at(*point)) for point in [(30.5, 105), (89.3, 105), (45, 119.3)])
    assert not any(is_border_grey(at(*point)) for point in [(29, 105), (91, 75), (45, 121)])
    (red, _, not_blue), (not_red, _, blue) = at(165, 60), at(165, 180)
    assert red > 2 * not_blue
    assert blue > 2 * not_red


@pytest.mark.parametrize("theme", THEMES)
def test_terrains_differ_in_grey(theme):
    greys = {
        kind: picture_of(Drawing(30, 30, terrain([letter], load_theme(theme), 30))).convert("L")
        for letter, kind in LETTERS.items()
    }
    for one, other in combinations(greys, 2):
        unlike = sum(ImageChops.difference(greys[one], greys[other]).histogram()[40:])
        assert unlike > 60, (one, other)


def test_a_lake_has_no_shore_between_its_own_squares():
    picture = picture_of(Drawing(120, 90, terrain(["....", ".LL.", "...."], load_theme(), 30)))
    assert all(
        blue > red + 50 for red, _, blue in (picture.getpixel((x, 145)) for x in range(220, 260))
    )


def test_low_ink_uses_a_fraction_of_the_ink():
    pictures = [
        picture_of(board_art.drawing(load_map("twin-lakes"), load_theme(t))) for t in THEMES
    ]
    color, low = (765 - sum(ImageStat.Stat(picture).mean) for picture in pictures)
    assert low < color / 3


def test_an_overlay_has_its_locations_exact_shape():
    ell = Location("Ridge", 25, tuple(map(parse_cell, ["E3", "E4", "E5", "F5"])))
    overlay = overlay_of(ell, 25).face
    assert (overlay.width, overlay.height) == (50, 75)
    picture = picture_of(overlay)
    assert picture.crop((102, 0, 200, 198)).getcolors() == [(98 * 198, (255, 255, 255))]
    assert all(
        is_border_grey(picture.getpixel(p)) for p in [(1, 100), (98, 50), (150, 201), (198, 250)]
    )
    assert printouts.texts(pdf_bytes([overlay]))[0].split() == ["25", "Ridge"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["mill-crossing", "twin-lakes", "long-valley"])
def test_blanks_never_start_a_sheet(name, paper):
    board = load_map(name)
    sheets = printouts.texts(pdf_bytes(part_pages(board, "overlays", paper)))
    assert all(any(it.name in sheet for it in board.locations) for sheet in sheets)


def test_an_overlay_too_large_for_a_sheet_is_tiled_round_its_name():
    plain = Location("Plain", 77, tuple(block(parse_cell("A3"), parse_cell("J12"))))
    board = structs.replace(load_map("twin-lakes"), locations=(plain,))
    sheets = printouts.texts(pdf_bytes(part_pages(board, "overlays")))
    assert (len(sheets), "".join(sheets).count("Plain")) == (4, 1)
    assert "Glue under sheet 2" in sheets[0]


def test_an_overlay_shows_the_ground_that_it_was_printed_for():
    def corner(flag):
        board = map_from_text(printouts.SMALL_MAP, locations=[flag])
        face = overlays.pieces(board, load_theme(), 30, "optional")[0].face
        return picture_of(face).getpixel((180, 30))

    (red, _, blue), (grass_red, _, grass_blue) = corner("Mill=C4"), corner("Mill=A6")
    assert blue > red + 30
    assert grass_red > grass_blue + 20


@given(st.lists(st.tuples(st.integers(-1, 1), st.integers(-1, 1)), max_size=16))
def test_any_overlay_is_one_piece_with_one_cut_round_all_of_it(steps):
    squares = [Square(2, 2)]
    for down, right in steps:
        squares.append(
            Square(
                *(min(4, max(0, a + b)) for a, b in zip(squares[-1], (down, right), strict=True))
            )
        )
    piece = overlay_of(Location("Ring", 5, tuple(sorted(set(squares)))))
    ring = list(zip(piece.cut.points[::2], piece.cut.points[1::2], strict=True))
    assert (piece.cut.ops.count("M"), len(set(ring))) == (1, len(ring))
    area = sum(x * v - u * y for (x, y), (u, v) in pairwise([*ring, ring[0]])) / 2
    assert area >= len(set(squares)) * 30 * 30


@pytest.mark.parametrize(
    ("name", "marks"), [("beacon-keep", 1), ("three-fords", 3), ("twin-lakes", 0)]
)
def test_a_goals_squares_are_marked(name, marks):
    assert (
        " ".join(printouts.texts(pdf_bytes(part_pages(load_map(name), "board")))).count("GOAL")
        == marks
    )


def test_a_location_to_hold_has_the_goals_sign():
    board = load_map("four-corners")
    placed = board_art.badges(board, 30)
    assert {place.name: badge.signs for place, badge in placed if badge.signs} == {
        "Market": ("goal",)
    }


def test_names_keep_the_grids_pitch_in_locations_and_under_build_lines():
    board = map_from_text(printouts.SMALL_MAP.replace("B3:C4", "B4:B6"))
    words = opened(board_art.pages(board, page_setup())).pages[0].extract_words()
    at = {parse_cell(w["text"]): w for w in words if re.fullmatch("[A-F][1-8]", w["text"])}
    offsets = {
        (round(w["x0"] * MM - 30 * cell.col, 1), round(w["top"] * MM - 30 * cell.row, 1))
        for cell, w in at.items()
    }
    assert (len(at), len(offsets)) == (48, 1)


def test_a_trimmed_sheet_still_says_which_it_is():
    first, second, *_ = printouts.texts(
        pdf_bytes(board_art.pages(load_map("twin-lakes"), page_setup()))
    )
    assert first.count("This is sheet 1.") == 2
    assert "Thisissheet2.Glueundersheet4." in "".join(second.split())
