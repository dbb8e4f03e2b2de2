from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from ptwgen.catalog import load_map, map_from_text
from ptwgen.core.cells import Cell
from ptwgen.core.rulebook import ORIGINS, rule
from ptwgen.core.rulebook import rules as texts
from ptwgen.ptw.artwork import rules
from ptwgen.ptw.artwork.examples import examples
from ptwgen.ptw.model.map import HouseRules, Location, Placement
from ptwgen.ptw.model.units import DOMAINS, ROOM, Unit
from tests.support.cutouts import page_setup
from tests.support.printouts import SMALL_MAP
from tests.support.rule_pages import Printed, assert_printable

SLIPS = "Slips in the original"
OPTIONAL = ("Tunnels", "Beyond Land", SLIPS)
EVERY_SWITCH = (
    *("base_health=30", "mixed_squares=false", "control=occupy", "forest=whole-move"),
    *("always_one_step=true", "return_fire=once-per-turn", "failed_tunnel=token"),
    "tunnel_roll=per-move",
)


@cache
def printed(name, paper="a4", units=(), house=(), theme="color"):
    return Printed(rules, load_map(name, units, house), paper, theme)


def everything(house=()):
    return printed("undermountain", "letter", ("beyond-land",), house)


def captions(board):
    return {id: it[1] for id, it in examples(board, page_setup().theme).items() if it}


def test_every_rule_is_printed_whole_with_its_name_and_origin():
    book = everything().rulebook
    for it in (it for it in texts("ptw").values() if it.topic != SLIPS):
        assert f"{it.title} {it.id} {ORIGINS[it.origin]} {it.wording()}" in book
    assert "House rule" not in book


@pytest.mark.parametrize(
    ("name", "topics"),
    [("twin-lakes", ()), ("undermountain", ("Tunnels",)), ("archipelago", ("Beyond Land",))],
)
def test_optional_sections_are_printed_only_where_they_apply(name, topics):
    for it in texts("ptw").values():
        wanted = it.topic not in OPTIONAL or it.topic in topics
        assert (it.wording() in printed(name).rulebook) == wanted, it.id


@pytest.mark.parametrize(
    ("traits", "grid", "wanted"),
    [
        ("domain: air", "...L..", {"air", "air.airstrip"}),
        ("domain: sea, submerged: true", "...L..", {"sea", "submerged"}),
        ("targets: [air]", "...L..", {"targets"}),
        ("carries: 2", "...L..", {"carry", "carry.load", "carry.unload", "carry.aboard"}),
        ("mega: true", "...L..", set()),
        ("count: 1", "...T..", {"square.tunnel"}),
        ("count: 1", "...A..", {"air.airstrip"}),
    ],
)
def test_each_trait_brings_in_only_its_own_rules(traits, grid, wanted):
    figures = "cost: 9, movement: 2, damage_modifier: 1, size: large, range: 1, health: 2"
    board = map_from_text(
        SMALL_MAP.replace("...L..", grid) + f"units: [core, {{name: New, {figures}, {traits}}}]\n"
    )
    assert {it.id for it in rules.rules_in_play(board) if it.topic in OPTIONAL} == wanted


def test_house_rules_replace_the_usual_text_and_are_called_out():
    pages = everything(EVERY_SWITCH)
    house = load_map("undermountain", house=EVERY_SWITCH).house
    changed = [it for it in (*texts("ptw").values(), rule("mega.tunnel.several")) if it.switches]
    assert len(changed) == len(EVERY_SWITCH)
    for part in (pages.rulebook, pages.reference):
        assert all(it.wording(house) in part and it.wording() not in part for it in changed)
        assert all(setting.replace("=", ": ") in part for setting in EVERY_SWITCH)
    assert "This map sets base_health: 30 (usually 51)" in pages.rulebook
    assert len(pages.reference_pages) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "name", ["mill-crossing", "twin-lakes", "long-valley", "undermountain", "archipelago"]
)
def test_the_reference_is_one_page_with_every_unit_and_location(name, paper):
    board, pages = load_map(name), printed(name, paper)
    assert len(pages.reference_pages) == 1
    assert all(it.name in pages.reference for it in (*board.units, *board.locations))
    assert rule("attack").wording() in pages.reference
    assert all("unofficial" in part for part in (pages.rulebook, pages.reference))


def test_the_reference_gives_figures_damage_and_odds():
    reference = printed("twin-lakes").reference
    assert "Infantry 10 small 2 1 –3 1 0 0 0 1 2 3" in reference
    assert "Tank 30 medium 3 2 –1 3 0 1 2 3 4 5" in reference
    assert "Infantry 50% · 75% 17% · 39% 33% · 58%" in reference


@pytest.mark.parametrize(("paper", "theme"), [("a4", "color"), ("letter", "low-ink")])
def test_the_pages_are_printable(paper, theme):
    assert_printable(printed("undermountain", paper, (), EVERY_SWITCH[:3], theme).pdf)


def test_hundreds_of_units_locations_and_tokens_lose_nothing():
    board = load_map("long-valley")
    units = [structs.replace(board.units[n % 3], name=f"Kind {n:03} <b>&") for n in range(300)]
    units[7] = structs.replace(units[7], name="Wide" * 25)
    squares = list(board.terrain)[:200]
    places = [Location(f"Place {n:03}", n, (at,), "red") for n, at in enumerate(squares)]
    setup = [Placement("blue", it.name, at) for it, at in zip(units, squares, strict=False)]
    board = structs.replace(board, units=tuple(units), locations=tuple(places), setup=tuple(setup))
    pages = Printed(rules, board)
    assert all(it.name in pages.reference for it in (*units, *places))
    assert all(f"control of {it.name}" in pages.rulebook for it in places)
    assert all(f"1 {it.unit} on {it.square}" in pages.rulebook for it in setup)
    assert all("Modifier" in page for page in pages.reference_pages if "Kind" in page)


def test_the_examples_use_this_maps_numbers():
    board = load_map("twin-lakes")
    said = captions(board)
    assert "Infantry is small: 4 fit in 1 square" in said["size.mixed"]
    assert "Artillery has range 4" in said["range"]
    assert said["return-fire.each"].startswith("Red deals 2 + 1 = 3. Blue's Tank has health 3, so")
    assert "Only Infantry is in its range" in said["return-fire.each"]
    tougher = tuple(structs.replace(it, health=it.health + 10) for it in board.units)
    said = captions(structs.replace(board, units=tougher))
    assert "4 + 3 = 7. Blue's Tank has health 13, so it survives" in said["return-fire.each"]


def test_the_examples_follow_the_house_rules():
    assert "red still holds it" in captions(load_map("twin-lakes"))["control.keep"]
    occupy = load_map("twin-lakes", house=["control=occupy"])
    assert "nobody holds it" in captions(occupy)["control.keep"]
    usual = "1 3 5 6 Movement 3  2 4 5 6 Movement 3  1 2 3 4 Movement 2"
    assert usual in printed("twin-lakes").rulebook
    whole_move = "1 2 3 4 Movement 3  2 4 6 8 Movement 3  1 2 3 4 Movement 2"
    assert whole_move in printed("twin-lakes", house=("forest=whole-move",)).rulebook


any_unit = st.builds(
    Unit,
    name=st.just(""),
    cost=st.integers(0, 9999),
    movement=st.sampled_from([0, 1, 2, 7, 200]),
    damage_modifier=st.sampled_from([-99, -1, 0, 3, 99]),
    size=st.sampled_from(list(ROOM)),
    range=st.sampled_from([0, 1, 2, 6, 200]),
    health=st.sampled_from([1, 4, 9999]),
    mega=st.booleans(),
    domain=st.sampled_from(["land", *DOMAINS]),
    targets=st.sampled_from([DOMAINS, ("air",), ()]),
    submerged=st.booleans(),
)


@settings(max_examples=40)
@given(st.lists(any_unit, min_size=1, max_size=3), st.booleans())
def test_any_units_get_a_rulebook_whose_diagrams_fit(units, one_step):
    board = structs.replace(
        load_map("mill-crossing"),
        units=tuple(structs.replace(it, name=f"Unit {n}") for n, it in enumerate(units)),
        house_rules=HouseRules(always_one_step=one_step),
        locations=(Location("Rich", 100_000, (Cell(3, 0),)),),
        setup=(),
    )
    assert all(it[0].width <= 89 for it in examples(board, page_setup().theme).values() if it)
    assert [page.title for page in rules.pages(board, page_setup())].count("Reference") == 1


def test_the_rulebook_explains_the_markers_that_its_kit_has():
    plain, tunnels = printed("twin-lakes").rulebook, printed("undermountain").rulebook
    assert "Control. Put one of your flags" in plain
    assert "Damage. Put these by a token" in plain
    assert "Wasteland. Lay one" not in plain
    assert "Wasteland. Lay one" in tunnels
    assert "hazard" not in tunnels
