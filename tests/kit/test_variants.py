"""A map's own sides, armies, terrain and goals in print."""

from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from ptwgen import kit
from ptwgen.catalog import game_of, load_map, map_from_text
from ptwgen.core.art import LOCATION_ART, TERRAIN_ART
from ptwgen.core.legend import BaseTerrain
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.pocket.artwork.terrain import own_tile
from ptwgen.printing.art.art_names import PATTERN, location_art, terrain_art
from ptwgen.printing.components import deck
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.pdf import pdf_bytes
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork.landmarks import MOTIFS, landmark
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.artwork.terrain_key import effects
from ptwgen.ptw.model.terrain import LETTERS
from tests.support import printouts
from tests.support.cutouts import part_pages, squeezed
from tests.support.rule_pages import assert_printable

STATS = "cost: 5, movement: 2, damage_modifier: 2, size: medium, range: 1, health: 1"
SQUARES = f"""\
name: Four
grid: |
  ......
  ......
  RRDD..
  ..X...
  ......
  ......
legend:
  R: {{name: Road, move: 0.5}}
  D: {{name: Drift, move: {{default: 3, small: 2}}, cover: 1}}
  X: {{name: Cliff, closed_to: [all]}}
locations: [{{name: Mill, value: 10, squares: "E3:F4"}}]
sides:
  - {{name: North, base: A1, build: "A1:B2", units: [{{name: Yeti, {STATS}}}]}}
  - {{name: East, base: F1, build: "E1:F2", units: [{{name: Convoy, buyable: false, {STATS}}}]}}
  - {{name: South, base: F6, build: "E5:F6"}}
  - {{name: The Grand Duchy of Weissenburg, base: A6, build: "A5:B6"}}
setup: [east convoy E1]
reinforcements: [{{round: 2, add: east convoy E2}}]
victory: [{{side: South, survive: 4}}, {{side: North, hold: [Mill], rounds: 2}}]
"""
HEXES = """\
game: pocket-tactics
name: Four
grid: |
  ..R..
  .BRS.
  .....
legend: {R: {name: Road}, B: {name: Bridge}, S: {name: Gloop, like: water}}
sides:
  - {name: North, base: A1, reserves: [colossus]}
  - {name: East, base: E1, reserves: [scout]}
  - {name: South, base: E3, reserves: [lurker]}
  - {name: The Grand Duchy of Weissenburg, base: A3, reserves: [bombardier]}
victory: [{side: South, survive: 4}]
"""


def greys(drawings):
    return [picture.convert("L") for picture in printouts.pictures(pdf_bytes(drawings))]


def all_differ(pictures, share):
    for one, other in combinations(pictures, 2):
        differs = ImageChops.difference(one, other).point(lambda level: 255 * (level > 30))
        assert ImageStat.Stat(differs).mean[0] / 255 > share


@pytest.mark.parametrize("text", [SQUARES, HEXES], ids=["squares", "hexes"])
@pytest.mark.parametrize("theme", ["color", "low-ink"])
def test_four_sides_print_cleanly_with_their_names_and_goals(text, theme):
    board = map_from_text(text)
    parts = assemble(
        Job(board, kit.Options("letter", theme)), ["board", "scoresheet", "cover"]
    ).parts
    [sheet], [score] = (
        printouts.texts(pdf_bytes(parts[it].pages)) for it in ("board", "scoresheet")
    )
    assert all(squeezed(it) in squeezed(sheet) for it in ("NORTH", "Grand Duchy of Weissenburg"))
    assert "South can win by still being in the game when round 4 ends" in score
    assert_printable(pdf_bytes([parts[it].pages[0] for it in ("cover", "board", "scoresheet")]))


@pytest.mark.parametrize("theme", ["color", "low-ink"])
def test_four_sides_tokens_differ_in_grey(theme):
    pieces = Job(map_from_text(SQUARES), kit.Options(theme=theme)).pieces
    for name in ("Infantry", "Tank", "Control"):
        faces = [it.face for it in pieces if it.name == name and it.kind != "card"]
        assert len(faces) == 4
        all_differ(greys(faces), 0.08)


def test_a_side_gets_only_the_tokens_and_cards_that_it_can_use():
    pieces = Job(map_from_text(SQUARES), kit.Options()).pieces
    own = {(it.name, it.kind, it.side): it for it in pieces if it.name in ("Yeti", "Convoy")}
    assert {(name, side) for name, _, side in own} == {("Yeti", "north"), ("Convoy", "east")}
    assert own["Convoy", "token", "east"].count == 2
    card = own["Convoy", "card", "east"]
    face, back = printouts.texts(pdf_bytes([card.face, card.back]))
    assert "Not for sale" in face
    assert "East" in back


@pytest.mark.parametrize("text", [SQUARES, HEXES], ids=["squares", "hexes"])
def test_a_games_scoresheet_and_position_show_every_side(text):
    board = map_from_text(text)
    game = game_of(board)
    state = game.opening(board)
    score = "".join(
        printouts.texts(kit.scoresheet_file(board, state, game.referee.start(board), "s.pdf"))
    )
    assert all(squeezed(it.text) in squeezed(score) for it in game.referee.progress(board, state))
    [position] = printouts.texts(kit.position_file(board, state, "p.pdf"))
    assert all(camp.name in position for camp in board.sides)


def test_a_build_line_runs_round_a_zone_in_a_corner():
    board = map_from_text(SQUARES)
    theme = load_theme().for_map(board)
    picture = next(printouts.pictures(pdf_bytes([board_art.drawing(board, theme)])))
    red = [picture.getpixel((x * 4, y * 4))[1] < 60 for x, y in ((60, 40), (40, 60), (80, 60))]
    assert red == [True, True, False]
    assert "NORTH BUILD LINE" in printouts.texts(pdf_bytes(part_pages(board, "board")))[0]


@pytest.mark.parametrize(
    ("keys", "art"),
    [
        (("D", "Snowdrifts", "forest"), "snow"),
        (("D", "Old Forest Road", "open"), "road"),
        (("D", "Pines", "forest", None, "hills"), "hills"),
        (("D", "Dark Woods", "forest"), "forest"),
        (("D", "Quicksand", "forest"), "sand"),
        (("D", "Gloop", "forest"), PATTERN),
        (("D", "Gloop", "open"), PATTERN),
        (("D", "Lava", "lake"), "lake"),
        (("D", "Snow Hole", "tunnel"), "tunnel"),
        (("F", "Wald", "forest"), "forest"),
    ],
)
def test_terrain_art_is_chosen_by_key_then_name_then_kind(keys, art):
    assert terrain_art(BaseTerrain(*keys), LETTERS) == art


@pytest.mark.parametrize("name", ["color", "low-ink"])
def test_every_terrain_art_differs_in_grey_in_both_games(name):
    theme, arts = load_theme(name), (None, *TERRAIN_ART)
    kinds = [BaseTerrain("Q", "Q", "open", None, art) for art in arts]
    squares = [Drawing(30, 30, terrain(["Q"], theme, 30, [it])) for it in kinds]
    all_differ(greys([*squares, Drawing(30, 30, terrain(["."], theme, 30))]), 0.012)
    all_differ(
        greys([own_tile(BaseTerrain("Q", "Q", "field", None, it), theme, 30) for it in arts]), 0.012
    )


def test_a_road_joins_its_neighbours_and_no_others():
    theme, road = load_theme(), BaseTerrain("R", "Road", "open")
    drawing = Drawing(120, 90, terrain([".R..", ".RR.", "...R"], theme, 30, [road]))
    picture = next(printouts.pictures(pdf_bytes([drawing])))
    surface = tuple(bytes.fromhex(theme.ground("road").mid[1:]))
    edges = (47, 30), (60, 47), (92, 60), (47, 1), (30, 47), (47, 60), (60, 30)
    found = [picture.getpixel((x * 4, y * 4)) == surface for x, y in edges]
    assert found == [True] * 4 + [False] * 3


def test_terrain_effects_are_those_that_the_referee_applies():
    board = map_from_text(SQUARES)
    said = {letter: effects(board, board.terrains[letter]) for letter in "RDX."}
    assert "costs ½" in said["R"]
    assert all(words in said["D"] for words in ("costs 3", "small tokens it costs 2", "Cover: 1"))
    assert (said["X"], said["."]) == ("No token can go in.", "No effect.")


def test_each_location_motif_is_its_own_and_is_found_by_name():
    assert set(MOTIFS) == set(LOCATION_ART)
    firsts = {repr(landmark(pictures[0], load_theme())) for pictures in MOTIFS.values()}
    assert len(firsts) == len(MOTIFS)
    names = "Orchard", "Heron Ferry", "Causeway", "Watchtower", "Hay Barn", "Zog"
    found = [location_art(name, None) for name in names]
    assert found == ["orchard", "ferry", "bridge", "tower", "farm", "village"]
    assert location_art("Orchard", "mine") == "mine"


@pytest.mark.parametrize(
    ("name", "emblems"),
    [
        ("windy-peaks", {"golem", "beetle"}),
        ("beacon-keep", {"swordsman", "spearman"}),
        ("mill-crossing", {"infantry", "tank"}),
    ],
)
def test_covers_and_card_backs_show_the_games_own_units(name, emblems, monkeypatch):
    drawn = set()
    monkeypatch.setattr(deck, "_back", lambda side, emblem, setup: drawn.add(emblem.art))
    board = load_map(name)
    assert Job(board, kit.Options()).pieces
    assert drawn == emblems
    cover = game_of(board).artwork.cover(board, load_theme().for_map(board), kit.Options())
    assert {look.art for look in cover.emblems.values()} == emblems
