"""Whole kits: shared sheets, starters, two-sided printing, bleed, cut lines and links."""

import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec import structs
from PIL import Image

from ptwgen import kit
from ptwgen.catalog import game_of, load_map, map_from_text
from ptwgen.core.errors import InputError
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.printing.components.links import address, qr_code
from ptwgen.printing.drawing.colors import channels
from ptwgen.printing.drawing.shapes import Drawing, Rect
from ptwgen.printing.pieces import Piece
from ptwgen.printing.sheets import packing
from ptwgen.printing.sheets.duplex import two_sided
from ptwgen.printing.sheets.paper import PAPERS
from ptwgen.printing.writers.pdf import pdf_bytes
from tests.support import printouts
from tests.support.cutouts import MM, opened, part_pages, squeezed

# On A4 and Letter, as in 0.2.0. On Letter, twin-lakes has a page more, for the tanks it lacked.
MOST_PAGES = {
    "archipelago": (13, 14),
    "beacon-keep": (12, 12),
    "four-corners": (11, 12),
    "long-valley": (17, 17),
    "mill-crossing": (8, 8),
    "sunken-road": (9, 9),
    "three-fords": (11, 15),
    "twin-lakes": (11, 12),
    "undermountain": (13, 13),
    "windy-peaks": (10, 10),
}


def whole(board, **options):
    return [page for it in assemble(Job(board, kit.Options(**options))).whole for page in it.pages]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", MOST_PAGES)
def test_a_bundled_kit_keeps_to_its_pages(name, paper):
    assert len(whole(load_map(name), paper=paper)) <= MOST_PAGES[name][paper == "letter"]


def test_a_shared_sheet_loses_no_piece_and_the_cover_says_where_each_is():
    board = load_map("windy-peaks")
    parts, pages = assemble(Job(board, kit.Options())).parts, whole(board)
    own = [page for name in ("tiles", "tokens", "cards") for page in parts[name].pages]
    cut_up = [page for page in pages[3:] if page.cuts()]
    assert len(cut_up) == len(own) - 2
    assert sum(len(it.cuts()) for it in cut_up) == sum(len(it.cuts()) for it in own)
    cover, *_, shared = printouts.texts(pdf_bytes(pages[:6]))
    assert all(words in shared for words in ("THE SKY", "Colossus", "Favours"))
    assert all(words in cover for words in ("Tiles 4, 6", "Tokens 6", "Essential: pages 2–3, 6, 8"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_starter_is_three_sheets(paper):
    pages = whole(load_map("mill-crossing"), paper=paper, starter=True)
    board, tokens, rules = printouts.texts(pdf_bytes(pages))
    assert "Orchard" in board
    assert all(words in tokens for words in ("Tank", "Control", "Income", "the base falls"))
    assert "Artillery" in rules


def test_a_hex_board_that_fits_the_margins_takes_one_sheet():
    board = structs.replace(load_map("windy-peaks"), grid=("." * 7,) * 6, setup=())
    [page] = part_pages(board, "board")
    assert printouts.narrowest_margin(pdf_bytes([page])) >= 6.25


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("count", [1, 5, 8, 11])
def test_each_back_lies_behind_its_face_and_the_same_way_up(paper, count):
    def side(number, blue):
        """Marked in the corner that the other side's mark lies behind."""
        mark = Rect(55.5 if blue else 0, 0, 8, 8, f"#{10 * number + 10:02x}00{blue:02x}")
        return Drawing(63.5, 88.9, [mark])

    cards = [Piece("", "card", side(n, 0), back=side(n, 255)) for n in range(count)]
    setup = Job(load_map("mill-crossing"), kit.Options(paper, duplex=True)).setup
    pages = opened(two_sided(packing.pack(cards, setup, "Cards"))).pages
    seen = 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert front.width == back.width < front.height
        faces, backs = (
            {it["non_stroking_color"][0]: it for it in page.rects if it["width"] * MM < 9}
            for page in (front, back)
        )
        assert faces.keys() == backs.keys()
        for number, face in faces.items():
            behind = back.width - backs[number]["x1"], backs[number]["top"]
            assert behind == pytest.approx((face["x0"], face["top"]), abs=0.02)
        seen += len(faces)
    assert seen == count


def test_two_sided_printing_puts_nothing_else_on_the_back_of_a_piece():
    pages = whole(load_map("windy-peaks"), duplex=True)
    pairs = Counter(back.title.split(", ")[-1] for back in pages[1::2])
    assert len(pages) % 2 == 0
    assert pairs["backs"] >= 3  # The cover, the cards and the tunnels.
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert not back.cuts()
        assert not front.cuts() or back.title.endswith(("Blank", "backs"))


def test_with_bleed_each_token_has_its_own_colour_past_the_cut():
    board = map_from_text(printouts.SMALL_MAP)
    page = part_pages(board, "tokens", bleed=2)[0]
    picture, seen = next(printouts.pictures(pdf_bytes([page]))), Counter()
    for cut in page.cuts():
        left, top, right, _, _, bottom = cut.points[:6]
        x, y = (left + right) / 2, (top + bottom) / 2
        beyond = (left - 1.5, y), (right + 1.5, y), (x, top - 1.5), (x, bottom + 1.5)
        [color] = {picture.getpixel((x * 4, y * 4)) for x, y in beyond}
        seen[color] += 1
    theme = Job(board, kit.Options()).theme
    assert set(seen) == {channels(it) for it in (theme.red.fill, theme.blue.fill, theme.gold)}


def test_svg_sheets_have_a_cut_layer_and_png_pages_the_dpi_asked_for(ptwgen):
    flags = "--only", "cards", "--format", "svg,png", "--dpi", "50", "--paper", "a4", "-o", "kit"
    assert ptwgen("build", "mill-crossing", *flags).status == 0
    [layer] = [it for it in ElementTree.parse("kit/cards-1.svg").iter() if it.get("id") == "cut"]
    assert len(layer.findall(".//{*}path")) == 6
    assert Image.open("kit/cards-1.png").size == pytest.approx((413, 585), abs=1)


@pytest.mark.parametrize(
    ("site", "link"),
    [
        ("https://example.org/game/", "https://example.org/game/?map=my%20map"),
        ("example.org", "https://example.org?map=my%20map"),
        ("http://example.org/?map=x&a=1#top", "http://example.org/?a=1&map=my%20map#top"),
    ],
)
def test_a_link_opens_the_map(site, link):
    assert address(site, "my map") == link


@pytest.mark.parametrize("site", ["", "ftp://example.org", "two words", "http://[", "x/" * 200])
def test_what_is_no_address_is_refused(site):
    with pytest.raises(InputError):
        address(site, "map")


def test_the_link_is_on_the_cover_and_the_reference(ptwgen):
    Path("little.yaml").write_text(printouts.SMALL_MAP)
    assert ptwgen("build", "little.yaml", "--link", "https://example.org/g/").status == 0
    cover, *_, reference = map(squeezed, printouts.texts("out/little/kit.pdf"))
    assert all("https://example.org/g/?map=little" in page for page in (cover, reference))


def test_the_printed_code_has_the_encoders_modules():
    import segno

    rows = segno.make_qr("https://example.org/", error="m").matrix
    code = qr_code("https://example.org/")
    picture = next(printouts.pictures(pdf_bytes([code]), 20)).convert("1", dither=0)
    step = 20 * code.width / (len(rows) + 8)
    spots = [(n + 4.5) * step for n in range(len(rows))]
    assert [[not picture.getpixel((x, y)) for x in spots] for y in spots] == list(map(list, rows))


def test_without_locations_the_scoresheet_names_no_squares_and_overlays_can_be_moved(ptwgen):
    def scoresheet(*flags):
        assert ptwgen("build", "mill-crossing", "--only", "scoresheet", *flags).status == 0
        return re.findall(
            r"[A-F]\d:[A-F]\d", printouts.texts("out/mill-crossing/scoresheet.pdf")[0]
        )

    assert scoresheet("--no-locations") == []
    assert scoresheet("--location", "Mill=C3", "--location", "Orchard=off") == ["C3:D4", "A6:B6"]


@pytest.mark.parametrize("name", ["twin-lakes", "windy-peaks"])
def test_the_set_up_uses_only_pieces_that_the_kit_has(name):
    board, options = load_map(name), kit.Options()
    table = game_of(board).artwork.tabletop(board, Job(board, options).theme, options)
    counts = {
        (it.name, it.side): it.count for it in Job(board, options).pieces if it.kind != "card"
    }
    assert table.cells.keys() == board.terrain.keys()
    assert Counter((it.name, it.side) for it in table.set_up) <= Counter(counts)
