from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from ptwgen.catalog import load_map, map_from_text
from ptwgen.core import abilities, bundled
from ptwgen.core.cells import Cell, name_ranges
from ptwgen.core.dice import Dice
from ptwgen.core.messages import speaking
from ptwgen.core.rulebook import rule
from ptwgen.core.rulebook import rules as texts
from ptwgen.design.recipe import Recipe
from ptwgen.designer.generating import new_map
from ptwgen.kit import Options
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.ptw.artwork.rulebook import pages as rules
from ptwgen.ptw.artwork.rulebook.examples import examples
from ptwgen.ptw.artwork.rulebook.first_purchase import first_purchase
from ptwgen.ptw.artwork.rulebook.lesson import TAUGHT
from ptwgen.ptw.artwork.rulebook.worked_turn import worked_turn
from ptwgen.ptw.artwork.supply import wanted
from ptwgen.ptw.design.layouts import other_layouts
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.commands import End
from ptwgen.ptw.model.map import HouseRules, Location, Placement
from ptwgen.ptw.model.units import DOMAINS, ROOM, Unit
from ptwgen.ptw.rules import referee
from tests.support import printouts
from tests.support.cutouts import page_setup, squeezed
from tests.support.printouts import SMALL_MAP
from tests.support.pseudo import pseudo
from tests.support.ptw_table import carry_out
from tests.support.rule_pages import Printed, Words, assert_printable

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
    theme = page_setup().theme.for_map(board)
    return {id: it[1] for id, it in examples(board, theme).items() if it}


def test_every_rule_in_play_is_taught_or_printed_with_no_id_or_command():
    pages = everything()
    book = rules.book_for(load_map("undermountain", ["beyond-land"]))
    for it in book.rules.values():
        assert book.wording(it) in pages.whole or it.id in TAUGHT, it.id
        assert "." not in it.id or it.id not in pages.whole
    needed = {it.id for it in texts("ptw").values() if it.origin == "ruling" and not it.example}
    assert needed <= set(book.rules)
    assert "Corners (our ruling)" in pages.whole
    for words in ("house rule", "ptwgen referee", rule("mobilize.example").title):
        assert words not in pages.whole


@pytest.mark.parametrize("name", ["mill-crossing", "beacon-keep"])
def test_no_rule_is_set_under_eight_points(name):
    book = rules.book_for(load_map(name))
    letters = printouts.letters(printed(name, "letter").pdf)
    large = Words(squeezed("".join(it.text for it in letters if it.size > 7.95)))
    assert all(book.wording(it) in large for it in book.rules.values() if it.id not in TAUGHT)
    assert "tokens heal, but bases never do" in large


@pytest.mark.parametrize("absent", ["large", "tunnel", "aircraft", "Goals", "team", "Cover"])
def test_what_a_kit_cannot_meet_is_left_out(absent):
    assert absent not in printed("mill-crossing").whole


def test_the_lesson_has_the_goal_the_set_up_a_purchase_and_a_whole_turn():
    lesson = printed("mill-crossing").lesson
    for words in ("taken 51 damage", "base is on D8", "7 Infantry and 1 Tank", "Age 9", "minutes"):
        assert words in lesson
    assert "Tank 30 medium 3 2 D6-1 3 0 1 2 3 4 5" in lesson
    assert "rolls a 4, which deals 3 damage. Infantry has health 1, so it is destroyed" in lesson
    assert "rolls a 5, which deals 2" in lesson


def test_several_of_a_unit_are_in_the_plural():
    assert "7 Troopers and 1 Ironclad" in printed("thornwood").lesson


def test_a_short_game_is_offered_only_where_bases_decide_and_are_strong():
    assert "fall at 10 damage" in printed("mill-crossing").lesson
    assert "short" not in printed("beacon-keep").lesson
    assert "short" not in printed("mill-crossing", house=("base_health=15",)).lesson


def assert_the_lesson_is_legal(board):
    state = after(board, referee.blank(board), referee.start(board))
    for camp in board.sides:
        supply = {unit: n for (side, unit), n in wanted(board).items() if side == camp.id}
        purchase, buying = first_purchase(board, camp.id, supply), state
        assert purchase
        for buy in purchase:
            buying, [placed] = carry_out(board, buying, buy, Dice(seed=0))
            assert placed.side == camp.id
        assert Counter(token.unit for token in buying.army(camp.id)) <= Counter(supply)
        state = carry_out(board, state, End(), Dice(seed=0))[0]
    turn = worked_turn(board)
    played = [turn.funds, turn.purchase, turn.move, turn.attack, turn.second_move]
    assert all(it.ruling.allowed and it.ruling.events for it in played if it)
    assert turn.attack.ruling.facts["damage"] > 0
    assert turn.purchase.after.tokens[turn.token].square in board.build_zone[board.turn_order[0]]


@pytest.mark.parametrize("name", MAPS)
def test_the_lessons_purchase_and_turn_are_legal_on_the_bundled_maps(name):
    assert_the_lesson_is_legal(load_map(name))


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.integers(0, 999), st.sampled_from([2, 2, 3, 4]), st.integers(30, 900), st.booleans())
def test_the_lessons_purchase_and_turn_are_legal_on_generated_maps(seed, sides, funds, cramped):
    board = new_map(Recipe(columns=14, rows=14, seed=seed, sides=sides)).board
    camps = []
    for camp in board.sides:
        zone = sorted(board.build_zone[camp.id] - {camp.base})
        zone = [at for at in zone if board.terrain[at] == "open"][: 3 if cramped else None]
        camps.append(structs.replace(camp, starting_funds=funds, build=tuple(zone), build_rows=0))
    assert_the_lesson_is_legal(structs.replace(board, sides=tuple(camps)))


def test_the_first_purchase_fits_a_small_build_zone():
    grid = "grid: |\n" + "  ......\n" * 6
    camps = "sides: [{name: North, base: A1}, {name: South, base: F6}]\n"
    board = map_from_text(f"name: Rich\n{grid}{camps}starting_funds: 150\n")
    assert_the_lesson_is_legal(board)
    assert "8 Infantry and 1 Tank, for 110" in Printed(rules, board).lesson


def test_changed_terrain_is_printed_as_the_referee_plays_it():
    legend = "legend: {F: {move: 1, cover: 1}, L: {open_to: [Infantry], move: 2}}"
    pages = Printed(rules, map_from_text(f"based_on: mill-crossing\n{legend}\n"))
    assert not any(rule(id).text in pages.whole for id in ("lake", "forest", "forest.stuck"))
    for words in ("never get out", "no cover", "Forest slows"):
        assert words not in pages.whole
    for words in ("Cover: 1", "Closed to medium tokens. A step from here costs 2"):
        assert words in pages.lesson and words in pages.reference


def test_a_kit_lists_just_its_own_abilities_and_its_odds_count_them():
    figures = "cost: 30, movement: 2, damage_modifier: 1, size: medium, range: 3, health: 3"
    unit = f"{{name: Bastion, {figures}, abilities: [armour 1, min range 2]}}"
    board = map_from_text(SMALL_MAP + f"units: [core, {unit}]\n")
    pages, starter = Printed(rules, board), Printed(rules, board, starter=True)
    assert len(board.abilities_in_play) == 2
    for ability in board.abilities_in_play:
        assert ability.sentence in pages.reference and ability.sentence in starter.lesson
        assert all(rule(id).wording() in pages.details for id in ability.rules)
    assert rule("ability.splash").wording() not in pages.whole
    # A Tank needs a 4 against a Tank and a 5 against armour. Bastion shoots from 2 squares.
    assert "Tank 83% · 97% 50% · 83% 67% · 92% 33% · 64%" in pages.reference
    assert "Bastion 83% · 97%" in pages.reference


def test_other_layouts_are_listed_with_the_rule_for_overlays():
    board, details = load_map("twin-lakes"), printed("twin-lakes").details
    assert "only on ground like" in details
    moved = {place for places in other_layouts(board) for place in places} - set(board.locations)
    assert moved and all(f"{it.name} {name_ranges(it.squares)[0]}" in details for it in moved)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_starter_is_three_sheets_in_a_wordier_language(paper):
    with speaking(pseudo()):
        kit = assemble(Job(load_map("mill-crossing"), Options(paper, starter=True)))
    assert sum(len(section.pages) for section in kit.whole) == 3


def test_a_scenario_is_taught_with_its_own_names():
    pages = Printed(rules, map_from_text(SCENARIO))
    for words in ("Nordmark and Westmark are a team", "when round 8 ends", "Nobody may attack"):
        assert words in pages.lesson and words in pages.reference
    assert "In round 3, Ostland gets: 2 Infantry on E7" in pages.whole
    assert "Pines. A step from here costs 2" in pages.reference
    assert all(rule(id).wording() in pages.whole for id in ("sides.out", "sides.control"))
    assert "Blue" not in pages.whole


def test_a_starter_is_one_page_unless_the_map_has_more_rules():
    assert len(Printed(rules, load_map("mill-crossing"), "letter", starter=True).pages) == 1
    tunnels = Printed(rules, load_map("undermountain"), starter=True)
    assert rule("square.tunnel").wording() in tunnels.whole


def test_loose_overlays_are_explained_and_given_no_squares():
    pages = Printed(rules, load_map("mill-crossing"), locations=False)
    assert "only on ground like" in pages.lesson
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
    for part in (pages.details, pages.reference):
        assert all(it.wording(house) in part and it.wording() not in part for it in changed)
    assert all(it.title in pages.lesson for it in changed)
    assert len(pages.reference_pages) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", MAPS)
def test_the_reference_is_one_page_with_every_unit_and_location(name, paper):
    board, pages = load_map(name), printed(name, paper)
    assert len(pages.reference_pages) == 1
    assert all(it.name in pages.reference for it in (*board.units, *board.locations))
    # A full page leaves out the digest of the rules before any ability.
    wanted = [it.sentence for it in board.abilities_in_play] or [rule("attack").wording()]
    assert all(text in pages.reference for text in wanted)
    assert "unofficial" in pages.reference
    assert [page.title for page in pages.pages].count("Learn to play") == 1


def test_the_reference_gives_figures_damage_and_odds():
    reference = printed("twin-lakes").reference
    assert "Infantry 10 small 2 1 D6-3 1 0 0 0 1 2 3" in reference
    assert "Tank 30 medium 3 2 D6-1 3 0 1 2 3 4 5" in reference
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
    assert "Infantry is small: four fit" in said["size.mixed"]
    assert "Artillery has range 4" in said["range"]
    assert said["return-fire.each"].startswith(
        "Red deals 3 in all. Tank has health 3, so it is destroyed"
    )
    assert "only Infantry is in its range" in said["return-fire.each"]
    tougher = tuple(structs.replace(it, health=it.health + 10) for it in board.units)
    said = captions(structs.replace(board, units=tougher))
    assert "7 in all. Tank has health 13, so it survives" in said["return-fire.each"]


def test_an_example_sets_each_sides_own_units_against_the_others():
    story = captions(load_map("beacon-keep"))["return-fire.each"]
    assert story.startswith("Horde deals") and "in all. Herald has health 3" in story


def test_the_examples_follow_the_house_rules():
    usual = "1 3 5 6  2 4 5 6  1 2 3 4"
    assert usual in printed("twin-lakes").whole
    whole_move = "1 2 3 4  2 4 6 8  1 2 3 4"
    assert whole_move in printed("twin-lakes", house=("forest=whole-move",)).whole


ABILITIES = [it.with_number(2) if it.numbered else it for it in abilities.bundled("ptw")]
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
    abilities=st.lists(st.sampled_from(ABILITIES), max_size=2, unique=True).map(tuple),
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
    assert "Flag." in plain
    bare = structs.replace(load_map("twin-lakes"), locations=())
    assert "Flag." not in Printed(rules, bare).whole
    assert "Burst." in plain
    assert "Wasteland. It covers" not in plain
    assert "Wasteland. It covers" in tunnels
    assert "hazard" not in tunnels


@pytest.mark.parametrize(
    ("name", "second"), [("archipelago", "Troop Transport"), ("twin-lakes", "Tank")]
)
def test_the_first_purchase_has_a_ferry_only_where_one_is_needed(name, second):
    board = load_map(name, units=["beyond-land"])
    order = first_purchase(board, "red", dict.fromkeys(board.unit, 20))
    assert list(Counter(buy.unit for buy in order)) == ["Infantry", second]
