from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from ptwgen.catalog import load_map, map_from_text
from ptwgen.core import bundled
from ptwgen.core.cells import Cell
from ptwgen.core.rulebook import ORIGINS, rule
from ptwgen.core.rulebook import rules as texts
from ptwgen.ptw.artwork.rulebook import pages as rules
from ptwgen.ptw.artwork.rulebook.examples import examples
from ptwgen.ptw.artwork.rulebook.worked_turn import first_purchase, worked_turn
from ptwgen.ptw.artwork.supply import wanted
from ptwgen.ptw.model.map import HouseRules, Location, Placement
from ptwgen.ptw.model.units import DOMAINS, ROOM, Unit
from tests.support.cutouts import page_setup
from tests.support.printouts import SMALL_MAP
from tests.support.rule_pages import Printed, assert_printable

MAPS = [it for it in bundled.names(bundled.MAPS) if load_map(it).game == "ptw"]
OPTIONAL = ("Tunnels", "Beyond Land")
SCENARIO = """\
based_on: mill-crossing
legend: {F: {name: Pines, cover: 2}}
sides:
  - {name: Nordmark, base: A1, build: "A1:C2", team: a}
  - {name: Ostland, base: F8, build: "D7:F8"}
  - {name: Westmark, base: F1, build: "D1:F2", team: a}
victory: [{side: Ostland, survive: 8}]
reinforcements: [{round: 3, add: ostland 2 infantry E7}]
special_rules: [{title: Truce, text: Nobody may attack in the first round.}]
"""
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


def test_every_rule_in_play_is_printed_and_ids_wait_for_the_closing_section():
    pages = everything()
    book = rules.book_for(load_map("undermountain", ["beyond-land"]))
    for it in book.rules.values():
        assert book.wording(it) in pages.whole or it.id in ("turn", "location"), it.id
        assert f"{it.title} [{it.id}]" in pages.disputes
        assert f"[{it.id}]" not in pages.before_disputes
    for it in texts("ptw").values():
        assert it.origin != "ruling" or it.wording() in pages.disputes, it.id
    assert all(label.capitalize() not in pages.before_disputes for label in ORIGINS.values())
    assert "house rule" not in pages.whole


@pytest.mark.parametrize("absent", ["large", "tunnel", "aircraft", "Goals", "team", "cover"])
def test_what_a_kit_cannot_meet_is_left_out(absent):
    assert absent not in printed("mill-crossing").whole


def test_the_lesson_has_the_goal_the_set_up_a_purchase_and_a_whole_turn():
    lesson = printed("mill-crossing").lesson
    for words in ("taken 51 damage", "Red's build line", "its base on D8", "7 Infantry and 1 Tank"):
        assert words in lesson
    assert "4 – 1 = 3 damage. The enemy Infantry has health 1, so it is destroyed" in lesson
    assert "It fires back: 5 – 3 = 2 damage" in lesson


@pytest.mark.parametrize("name", MAPS)
def test_each_map_has_a_turn_played_out_and_a_purchase_that_its_kit_can_make(name):
    board = load_map(name)
    turn = worked_turn(board)
    assert turn.attack.ruling.facts["damage"] > 0
    assert turn.purchase.after.tokens[turn.token].square in board.build_zone[board.turn_order[0]]
    for camp in board.sides:
        supply = {unit: n for (side, unit), n in wanted(board).items() if side == camp.id}
        order = first_purchase(board, camp.id, supply)
        assert 0 < sum(count * unit.cost for count, unit in order) <= camp.starting_funds
        assert all(count <= supply[unit.name] for count, unit in order)


def test_a_scenario_is_taught_with_its_own_names():
    pages = Printed(rules, map_from_text(SCENARIO))
    for words in ("Nordmark and Westmark are a team", "when round 8 ends", "Nobody may attack"):
        assert words in pages.lesson and words in pages.reference
    assert "In round 3, Ostland gets 2 Infantry on E7" in pages.whole
    assert "Pines. A step from here costs 2" in pages.reference
    assert all(rule(id).wording() in pages.whole for id in ("sides.out", "sides.control"))
    assert "Blue" not in pages.whole


def test_a_starter_is_one_page_unless_the_map_has_more_rules():
    assert len(Printed(rules, load_map("mill-crossing"), "letter", starter=True).pages) == 1
    tunnels = Printed(rules, load_map("undermountain"), starter=True)
    assert rule("square.tunnel").wording() in tunnels.whole


def test_loose_overlays_are_explained_and_given_no_squares():
    pages = Printed(rules, load_map("mill-crossing"), locations=False)
    assert "put one overlay anywhere" in pages.lesson
    assert "C4:D5" in printed("mill-crossing").reference
    assert "C4:D5" not in pages.whole


def test_the_link_is_on_the_reference():
    link = "https://example.org/game/?map=mill-crossing"
    assert link in Printed(rules, load_map("mill-crossing"), link=link).reference


@pytest.mark.parametrize(
    ("traits", "grid", "wanted"),
    [
        ("domain: air", "...L..", {"air", "air.airstrip"}),
        ("domain: sea, submerged: true", "...L..", {"sea", "submerged"}),
        ("targets: [air]", "...L..", {"targets"}),
        ("carries: 2", "...L..", {"carry", "carry.load", "carry.unload", "carry.aboard"}),
        ("mega: true", "...L..", set()),
        ("count: 1", "...T..", set()),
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
    assert "taken 30 damage" in pages.lesson
    assert all(it.wording(house) in pages.before_disputes for it in changed if it.id != "victory")
    assert all(it.wording(house) in pages.reference for it in changed)
    for part in (pages.before_disputes, pages.reference):
        assert not any(it.wording() in part for it in changed)
        assert all(setting.replace("=", ": ") in part for setting in EVERY_SWITCH)
    assert len(pages.reference_pages) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", MAPS)
def test_the_reference_is_one_page_with_every_unit_and_location(name, paper):
    board, pages = load_map(name), printed(name, paper)
    assert len(pages.reference_pages) == 1
    assert all(it.name in pages.reference for it in (*board.units, *board.locations))
    assert rule("attack").wording() in pages.reference
    assert "unofficial" in pages.reference
    assert [page.title for page in pages.pages].count("Learn to play") == 1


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
    assert all(f"control of {it.name}" in pages.whole for it in places)
    assert all(f"1 {it.unit} on {it.square}" in pages.whole for it in setup)
    assert all("Modifier" in page for page in pages.reference_pages if "Kind" in page)


def test_the_examples_use_this_maps_numbers():
    board = load_map("twin-lakes")
    said = captions(board)
    assert "Infantry is small: 4 fit in 1 square" in said["size.mixed"]
    assert "Artillery has range 4" in said["range"]
    assert said["return-fire.each"].startswith(
        "Red deals 2 + 1 = 3. The enemy Tank has health 3, so"
    )
    assert "Only Infantry is in its range" in said["return-fire.each"]
    tougher = tuple(structs.replace(it, health=it.health + 10) for it in board.units)
    said = captions(structs.replace(board, units=tougher))
    assert "4 + 3 = 7. The enemy Tank has health 13, so it survives" in said["return-fire.each"]


def test_the_examples_follow_the_house_rules():
    usual = "1 3 5 6 Movement 3  2 4 5 6 Movement 3  1 2 3 4 Movement 2"
    assert usual in printed("twin-lakes").whole
    whole_move = "1 2 3 4 Movement 3  2 4 6 8 Movement 3  1 2 3 4 Movement 2"
    assert whole_move in printed("twin-lakes", house=("forest=whole-move",)).whole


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


@settings(max_examples=25)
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
    assert len(Printed(rules, board).reference_pages) == 1


def test_the_rulebook_explains_the_markers_that_its_kit_has():
    plain, tunnels = printed("twin-lakes").whole, printed("undermountain").whole
    assert "Control. Put one" in plain
    assert "Damage. For a token" in plain
    assert "Wasteland. Covers" not in plain
    assert "Wasteland. Covers" in tunnels
    assert "hazard" not in tunnels


@pytest.mark.parametrize(
    ("name", "second"), [("archipelago", "Troop Transport"), ("twin-lakes", "Tank")]
)
def test_the_first_purchase_has_a_ferry_only_where_one_is_needed(name, second):
    board = load_map(name, units=["beyond-land"])
    order = first_purchase(board, "red", dict.fromkeys(board.unit, 20))
    assert [unit.name for _, unit in order] == ["Infantry", second]
