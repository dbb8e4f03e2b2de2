import math
from collections import Counter
from itertools import combinations

import pytest
from msgspec import structs
from PIL import ImageChops, ImageStat

from ptwgen.catalog import load_map, map_from_text
from ptwgen.core.cells import Cell, is_cell
from ptwgen.core.errors import InputError
from ptwgen.core.sides import RED_AND_BLUE
from ptwgen.kit import Options
from ptwgen.kit.job import Job
from ptwgen.pocket.artwork import board as boards
from ptwgen.pocket.artwork import position, scoresheet
from ptwgen.pocket.artwork.terrain import base_art, tile_art
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import LETTERS
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.setup import opening
from ptwgen.printing.drawing.colors import channels
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.pdf import pdf_bytes
from tests.support import printouts
from tests.support.cutouts import MM, page_setup, part_pages, squeezed
from tests.support.rule_pages import assert_printable

THEME = load_theme()
MARSH = """\
game: pocket-tactics
name: Marsh
sky: true
legend:
  S: {name: Swamp, like: water, color: "#4a6b3a"}
  D: {name: Dungeon, like: tunnel}
grid: |
  ..FHV
  .S-T.
  ..DTL
  W....
red: {base: A1, reserves: [2 scout]}
blue: {base: E4, reserves: [lurker]}
setup: [red colossus A2+A3, blue moth sky, blue digger D2]
"""


@pytest.fixture(scope="module")
def marsh():
    return map_from_text(MARSH)


def with_units(board, *units):
    red, blue = (
        structs.replace(camp, reserves=()) for camp in (board.camp("red"), board.camp("blue"))
    )
    return structs.replace(board, units=units, setup=(), sides=(red, blue))


def points(curve):
    return [(x * MM, y * MM) for x, y in dict.fromkeys(map(tuple, curve["pts"]))]


def has_color(found, color):
    return bool(found) and [round(n * 255) for n in found] == list(channels(color))


def tile_outlines(page):
    """The corners of each tile on a page, in millimetres."""
    grid = [c for c in page.curves if c["stroke"] and has_color(c["stroking_color"], THEME.grid)]
    return [points(curve) for curve in grid]


def middle(ring):
    return tuple(sum(along) / len(ring) for along in zip(*ring, strict=True))


def sides(ring):
    return [math.dist(a, b) for a, b in zip(ring, [*ring[1:], ring[0]], strict=True)]


def first_page(pages):
    return printouts.read(pdf_bytes(pages)).pages[0]


def words_in(pages):
    return " ".join(printouts.texts(pdf_bytes(pages)))


@pytest.mark.parametrize("tile", [26, 30])
def test_the_board_has_true_hexes_at_the_true_pitch_with_their_names(marsh, tile):
    page = first_page(boards.pages(marsh, page_setup(), tile))
    rings = tile_outlines(page)
    assert len(rings) == len(marsh.terrain) == 19
    left, top = middle(rings[0])
    names = {w["text"]: w for w in page.extract_words() if is_cell(w["text"])}
    assert set(names) == set(map(str, marsh.terrain))
    for cell, ring in zip(marsh.terrain, rings, strict=True):
        x, y = left + cell.col * tile * 3**0.5 / 2, top + (cell.row + cell.col % 2 / 2) * tile
        assert middle(ring) == pytest.approx((x, y), abs=0.02)
        assert sides(ring) == pytest.approx([tile / 3**0.5] * 6, abs=0.02)
        name = names[str(cell)]
        assert (name["x0"] + name["x1"]) / 2 * MM == pytest.approx(x, abs=0.1)
        assert y - tile / 2 < name["top"] * MM < y - tile / 3


def test_the_board_names_bases_holes_and_its_own_terrain(marsh):
    words = words_in(boards.pages(marsh, page_setup()))
    assert [words.count(it) for it in ("RED BASE", "BLUE BASE", "no tile", "Swamp")] == [1] * 4
    assert "no tile" not in words_in(boards.pages(load_map("sunken-road"), page_setup()))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_split_board_has_every_name_whole_on_some_sheet(marsh, paper):
    big = structs.replace(marsh, grid=("." * 14,) * 12)
    pages = boards.pages(big, page_setup(paper))
    assert len(pages) > 2
    assert set(words_in(pages).split()) >= set(map(str, big.terrain))
    assert len(boards.pages(big, page_setup(paper), poster=True)) == 1


@pytest.mark.parametrize("tile", [26, 30])
@pytest.mark.parametrize("shape", [*list(hexes.SHAPES)[1:], "A1+A2+B2+C3+C4"])
def test_a_mega_base_covers_exactly_the_tiles_under_it(marsh, shape, tile):
    field = structs.replace(marsh, grid=(".....",) * 4)
    outlines = tile_outlines(first_page(boards.pages(field, page_setup(), tile)))
    under = hexes.carry(hexes.turnings(shape)[0], Cell(0, 0), Cell(0, 2))
    corners = [
        (x, y)
        for cell, ring in zip(field.terrain, outlines, strict=True)
        if cell in under
        for x, y in ring
    ]
    page = first_page(
        part_pages(with_units(marsh, Unit("Ox", 1, 1, 1, shape=shape)), "tokens", square=tile)
    )
    cut = next(c for c in page.curves if c["stroke"] and has_color(c["stroking_color"], THEME.cut))
    ring = points(cut)
    xs, ys = zip(*ring, strict=True)
    dx, dy = min(c[0] for c in corners) - min(xs), min(c[1] for c in corners) - min(ys)
    assert all(min(math.dist((x + dx, y + dy), c) for c in corners) < 0.03 for x, y in ring)
    assert sides(ring) == pytest.approx([tile / 3**0.5] * len(ring), abs=0.02)
    area = (
        sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(ring, [*ring[1:], ring[0]], strict=True)) / 2
    )
    assert abs(area) == pytest.approx(
        len(hexes.turnings(shape)[0]) * tile**2 * 3**0.5 / 2, rel=0.002
    )


@pytest.mark.parametrize("tile", [26, 30])
def test_tunnel_tiles_fold_onto_wasteland(marsh, tile):
    page = printouts.read(pdf_bytes(part_pages(marsh, "tiles", square=tile))).pages[-1]
    [fold] = [line for line in page.lines if line["dash"] and line["dash"][0]]
    y = fold["top"] * MM

    def grounds(kind):
        found = (
            c
            for c in page.curves
            if has_color(c["non_stroking_color"], THEME.ground(kind).fill) and c["fill"]
        )
        centres = [((c["x0"] + c["x1"]) / 2 * MM, (c["top"] + c["bottom"]) / 2 * MM) for c in found]
        return sorted(it for it in centres if abs(it[1] - y) < tile * 0.6)

    tunnels, wastes = grounds("tunnel"), grounds("wasteland")
    assert len(tunnels) == len(wastes) == 3  # Two tunnels and the Dungeon.
    for (x, above), below in zip(tunnels, wastes, strict=True):
        assert above == pytest.approx(y - tile / 2, abs=0.02)
        assert below == pytest.approx((x, y + tile / 2), abs=0.02)


@pytest.mark.parametrize(("paper", "tile"), [("a4", 30), ("letter", 26), ("letter", 70)])
def test_there_is_a_loose_tile_for_each_on_the_map_and_none_overlap(marsh, paper, tile):
    pages = printouts.read(pdf_bytes(part_pages(marsh, "tiles", paper, square=tile))).pages
    sizes = Counter()
    for page in pages:
        rings = tile_outlines(page)
        sizes.update(round(sides(ring)[0] * 3**0.5) for ring in rings)
        assert all(math.dist(a, b) > tile - 0.02 for a, b in combinations(map(middle, rings), 2))
    assert sizes.pop(tile) == 19
    [(sky, count)] = sizes.items()
    assert count == 1 and sky >= 2 * tile


def test_the_sky_tile_is_printed_only_when_in_play(marsh):
    assert "THE SKY" in words_in(part_pages(marsh, "tiles"))
    assert "THE SKY" not in words_in(part_pages(structs.replace(marsh, sky=False), "tiles"))


def test_the_tokens_are_those_that_the_map_uses(marsh):
    printed = Counter(words_in(part_pages(marsh, "tokens")).split())
    used = {"Colossus": 1, "Scout": 2, "Lurker": 1, "Moth": 1, "Digger": 1}
    assert {name: printed[name] for name in used} == used
    assert printed["Archer"] == 2  # Neither side starts with one, so each gets a spare.


def test_a_count_sets_the_tokens_for_each_side(marsh):
    board = with_units(marsh, Unit("Imp", 1, 1, 1, count=150), Unit("Spare", 1, 1, 1, count=0))
    words = words_in(part_pages(board, "tokens", "letter")).split()
    assert (words.count("Imp"), words.count("Spare")) == (300, 0)
    with pytest.raises(InputError, match="20,000"):
        part_pages(with_units(marsh, Unit("Imp", 1, 1, 1, count=10_001)), "tokens")


@pytest.mark.parametrize("tile", [20, 26, 30])
def test_a_token_fits_inside_a_tile(marsh, tile):
    page = first_page(part_pages(with_units(marsh, Unit("Imp", 1, 1, 1)), "tokens", square=tile))
    half = max(rect["width"] for rect in page.rects) * MM / 2
    assert tile * 0.3 < half and half * (3**0.5 / 2 + 0.5) < tile / 2


@pytest.mark.parametrize("shape", ["single", "pair"])
def test_a_name_too_long_for_its_token_is_printed_beside_it(marsh, shape):
    name = "Grand High Wizard of the Frozen North, Keeper of the Seven Keys & <Lord> of All"
    board = with_units(marsh, Unit(name, 1, 12, 12, 99, shape=shape))
    assert squeezed(f"GH = {name}") in squeezed(words_in(part_pages(board, "tokens", square=20)))


def test_each_unit_has_a_card_with_its_figures_and_terrains():
    board = load_map("windy-peaks")
    words = squeezed(words_in(part_pages(board, "cards")))
    for it in board.units:
        assert squeezed(it.name) in words and squeezed(it.text) in words
        figures = f"{it.offense}Offense{it.defense}Defense{it.range}Range"
        assert figures in words and "".join(map(str.title, it.terrain)) in words
    assert "Itsshotsreach3tiles" in words


def test_the_sheet_for_reserves_and_losses_lists_both_forces(marsh):
    [words] = printouts.texts(pdf_bytes(scoresheet.pages(marsh, page_setup("letter"))))
    for line in ("Colossus A2 A3", "Moth Sky", "Lurker Reserves", "Red reserves", "Blue losses"):
        assert squeezed(line) in squeezed(words)
    horde = structs.replace(
        marsh,
        sides=(structs.replace(marsh.camp("red"), reserves=("Scout",) * 200), marsh.camp("blue")),
    )
    assert words_in(scoresheet.pages(horde, page_setup())).count("Scout") == 200


def test_the_roster_gives_no_total_if_a_unit_has_no_cost():
    board = load_map("sunken-road")
    first, *rest = board.units
    board = structs.replace(board, units=(structs.replace(first, cost=0), *rest))
    assert squeezed(words_in(scoresheet.pages(board, page_setup()))).count("cost–") == 1


def test_the_roster_counts_each_reinforcement_once():
    board = load_map("three-fords")
    setup, start = Job(board, Options()).setup, opening(board)
    side = board.turn_order[0]
    falcon = Token(99, side, "Falcon", "sky")
    come = structs.replace(start, tokens=(*start.tokens, falcon), reinforced=((side, 4),))
    cost = sum(board.unit[it.unit].cost for it in come.tokens if it.side == falcon.side)
    for state, line in ((None, "Falcon Round 4"), (start, "Falcon Round 4"), (come, "Falcon Sky")):
        [words] = map(squeezed, printouts.texts(pdf_bytes(scoresheet.pages(board, setup, state))))
        assert squeezed(line) in words and squeezed(f"E1 · Total cost {cost}") in words
        assert words.count("Falcon") == 1


@pytest.mark.parametrize("name", ["windy-peaks", "three-fords"])
def test_a_filled_in_sheet_shows_every_sides_losses(name):
    board = load_map(name)
    start = opening(board)
    lost = tuple(structs.replace(it, place="lost", hexes=()) for it in start.tokens)
    setup = Job(board, Options("letter")).setup
    [page] = scoresheet.pages(board, setup, structs.replace(start, tokens=lost))
    trays = squeezed(printouts.texts(pdf_bytes([page]))[0]).partition("reserves")[2]
    assert trays.count("losses") == len(board.sides)
    for unit, count in Counter(token.unit for token in lost).items():
        assert trays.count(squeezed(unit)) == count or squeezed(f"{count} {unit}") in trays


@pytest.mark.parametrize(
    ("paper", "theme", "tile"),
    [("a4", "color", 30), ("letter", "low-ink", 26), ("a4", "color", 20)],
)
def test_every_sheet_is_printable(paper, theme, tile):
    board, sheets = load_map("windy-peaks"), page_setup(paper, theme)
    pages = [
        page
        for it in ("board", "tiles", "tokens")
        for page in part_pages(board, it, paper, theme, square=tile)
    ]
    assert_printable(pdf_bytes([*pages, *scoresheet.pages(board, sheets)]))


@pytest.mark.parametrize("name", ["color", "low-ink"])
def test_terrains_and_bases_differ_in_grey(name):
    theme = load_theme(name)
    arts = [tile_art(kind, theme, 30) for kind in LETTERS.values()]
    arts += [base_art(side, theme, 30) for side in RED_AND_BLUE]
    greys = [picture.convert("L") for picture in printouts.pictures(pdf_bytes(arts))]
    for one, other in combinations(greys, 2):
        differs = ImageChops.difference(one, other).point(lambda level: 255 * (level > 30))
        assert ImageStat.Stat(differs).mean[0] / 255 > 0.04


def test_the_position_shows_flips_overhang_and_units_off_the_map(marsh):
    start = opening(marsh)
    colossus, moth, digger, *waiting = start.tokens
    overhung = structs.replace(colossus, hexes=(Cell(2, -1), Cell(2, 0)))
    lost = structs.replace(digger, place="lost", hexes=())
    state = structs.replace(start, tokens=(overhung, moth, lost, *waiting), flipped=(Cell(2, 2),))
    scene = position.Scene(marsh, state, THEME)
    assert min(x for x, _ in scene.corners(Cell(2, -1))) >= 0
    assert set(scene.aside) == {it.id for it in (moth, lost, *waiting)}
    assert scene.sky.y < scene.aside[moth.id].y < scene.sky.bottom < scene.aside[lost.id].y
    assert not any(a.overlaps(b) for a, b in combinations(scene.aside.values(), 2))
    drawn = tile_outlines(first_page([scene.drawing]))
    assert middle(drawn[0]) == pytest.approx(scene.centre(Cell(0, 0)), abs=0.02)

    before, after = (words_in([position.picture(marsh, it, THEME)]) for it in (start, state))
    assert "Dungeon" in before and "Dungeon" not in after
    assert "Blue losses: none" in before and "Blue losses: none" not in after
    assert "Turn 1: red to play" in after and after.count("#") == len(state.tokens)
    won = structs.replace(state, over=True, winner="blue")
    assert "Blue won" in words_in([position.picture(marsh, won, THEME)])
