from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from ptwgen.catalog import load_map
from ptwgen.core.rulebook import ORIGINS, rule
from ptwgen.core.rulebook import rules as texts
from ptwgen.pocket.artwork import rules
from ptwgen.pocket.artwork.examples import examples
from ptwgen.pocket.model.hexes import SIZES, joined
from ptwgen.pocket.model.map import LETTERS, HouseRules
from ptwgen.pocket.model.units import Unit
from tests.support.cutouts import page_setup
from tests.support.rule_pages import Printed, assert_printable

EVERY_SWITCH = (
    *("tunnel_roll=per-move", "sky_retaliation=ranged", "deploy_range=2", "random_range=1"),
    *("ordinary_tunnels=closed", "hazard_fails=2", "support_rerolls=2", "terrain_rerolls=3"),
)


@cache
def printed(name, paper="a4", house=(), theme="color"):
    return Printed(rules, load_map(name, house=house), paper, theme)


def with_units(units, **changes):
    board = load_map("windy-peaks")
    red, blue = (structs.replace(camp, reserves=()) for camp in (board.red, board.blue))
    return structs.replace(board, units=tuple(units), setup=(), sides=(red, blue), **changes)


def test_every_rule_is_printed_whole_with_its_name_and_origin():
    book = printed("windy-peaks").rulebook
    for it in texts("pocket-tactics").values():
        assert f"{it.title} {it.id} {ORIGINS[it.origin]} {it.wording()}" in book


def test_the_reference_marks_core_rules_and_stand_ins_and_credits_the_game():
    reference = printed("windy-peaks").reference
    for id in ("hex.assault", "hex.hazard", "hex.deploy", "hex.tunnel", "mega.tunnel"):
        assert f"{rule(id).wording()} {rule(id).origin}" in reference
    for words in (ORIGINS["core"], ORIGINS["stand-in"], "Dutchmogul", "unofficial"):
        assert words in reference


def test_the_sky_and_mega_units_are_left_out_where_there_are_none():
    assert rule("sky.landing").wording() not in printed("sunken-road").rulebook
    small = with_units([Unit("Imp", 1, 1, 1)])
    assert "Mega Units" not in {it.topic for it in rules.rules_in_play(small)}


def test_the_rulebook_says_where_every_unit_starts():
    board, book = load_map("windy-peaks"), printed("windy-peaks").rulebook
    assert all(f"{it.unit} on {joined(it.tiles)}" in book for it in board.setup if it.tiles)
    assert all(f"1 {name}" in book for name in (*board.red.reserves, *board.blue.reserves))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "house"), [("sunken-road", ()), ("windy-peaks", ()), ("windy-peaks", EVERY_SWITCH)]
)
def test_the_reference_is_one_page_with_every_unit(name, house, paper):
    pages = printed(name, paper, house)
    assert len(pages.reference_pages) == 1
    for it in load_map(name).units:
        assert f"{it.name} {it.cost} {it.offense} {it.defense} {it.range}" in pages.reference


def test_house_rules_reach_the_texts_and_the_examples():
    pages = printed("windy-peaks", "a4", EVERY_SWITCH)
    house = load_map("windy-peaks", house=EVERY_SWITCH).house
    for it in (it for it in texts("pocket-tactics").values() if it.switches):
        assert it.wording(house) in pages.rulebook and it.wording(house) in pages.reference
    assert "That makes 3 re-rolls" in printed("windy-peaks").rulebook
    assert "That makes 7 re-rolls" in pages.rulebook


def test_the_examples_come_out_as_the_rules_say():
    book = printed("windy-peaks").rulebook
    assert "any of the 5 tiles marked S. By hopping its friend, it can also reach the 3" in book
    assert "It now throws 0 offense dice" in book
    assert "into 2 enemies" in book


@pytest.mark.parametrize(("paper", "theme"), [("a4", "low-ink"), ("letter", "color")])
def test_the_pages_are_printable(paper, theme):
    assert_printable(printed("windy-peaks", paper, EVERY_SWITCH, theme).pdf)


def test_hundreds_of_units_lose_nothing():
    units = [Unit(f"Kind {n:03}", n, 2, 2, terrain=("hills",)) for n in range(301)]
    reference = Printed(rules, with_units(units)).reference
    assert all(it.name in reference for it in units)


any_unit = st.builds(
    Unit,
    name=st.just(""),
    cost=st.just(1),
    offense=st.sampled_from([0, 1, 3, 12]),
    defense=st.sampled_from([0, 1, 3, 12]),
    range=st.sampled_from([1, 2, 99]),
    terrain=st.lists(st.sampled_from([*LETTERS.values(), "sky"]), unique=True).map(tuple),
    shape=st.sampled_from(["single", "single", *SIZES]),
)


@settings(max_examples=30)
@given(st.lists(any_unit, min_size=1, max_size=3), st.sampled_from(["open", "closed"]))
def test_any_units_get_a_rulebook_whose_diagrams_fit(units, tunnels):
    units = [structs.replace(it, name=f"Unit {n}") for n, it in enumerate(units)]
    board = with_units(units, house_rules=HouseRules(ordinary_tunnels=tunnels))
    assert all(it[0].width <= 89 for it in examples(board, page_setup().theme).values() if it)
    assert [page.title for page in rules.pages(board, page_setup())].count("Reference") == 1
