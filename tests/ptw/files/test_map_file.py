import pytest

from ptwgen import catalog
from ptwgen.core.errors import InputError
from tests.support.maps import CLEAN, INPUTS, faults_in, varied


def location(name, squares):
    return varied("red:", f"  - {{name: {name}, value: 5, squares: {squares}}}\nred:")


def test_all_faults_come_in_one_run():
    faults = faults_in((INPUTS / "four-faults.yaml").read_bytes())
    assert [int(fault.split(":")[1]) for fault in faults] == [6, 8, 13, 16]
    for fault, cause in zip(
        faults, ["5 letters", "'Q'", "mean 'value'?", "off the board"], strict=True
    ):
        assert cause in fault


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (varied("C1, build_rows: 2", "C1, build_rows: 7"), "16:30: the build lines cross"),
        (varied("C1", "C3"), "15:13: red's base at C3 is beyond its own build line"),
        (varied("C1, build_rows: 2", "D4, build_rows: 4"), "red's base at D4 is in the lake"),
        (varied("C1", "G1"), "G1 is off the board"),
        (varied("C1", "north"), "'north' is not a square"),
        (varied("red: {base: C1, build_rows: 2}\n", ""), "red is missing"),
        (varied("value: 10", "value: ten"), "13:12: value must be a whole number"),
        (location("Farm", "C4:D4"), "'Farm' overlaps 'Café' at C4"),
        (location("Farm", "[A6, F6]"), "F6 does not touch the part with A6"),
        (location("Farm", "A6:A9"), "A9 is off the board"),
        (location("Farm", f"[{'A1:CV100, ' * 21}]"), "the limit is 200,000 squares"),
        (location("Farm", "[]"), "squares is empty"),
        (location("CAFÉ", "A6"), "is already a location, on line 12"),
        (CLEAN + "house_rules: {control: grab}", "control must be keep or occupy"),
        (CLEAN + "legend: {S: {like: lake}}", "name is missing from terrain S"),
        (CLEAN + "setup: [red tank B2, blue tank B2]", "17:22: "),
        (CLEAN + "setup: [red tank D4]", "lake"),
        (varied("  .FF...\n", "  ......\n" * 94), "grid is 6x101; the limit is 100x100"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_impossible_map_is_refused(text, expected):
    [fault] = faults_in(text)
    assert expected in fault


def test_build_lines_may_meet():
    board = catalog.map_from_text(varied("C1, build_rows: 2", "C1, build_rows: 6"))
    assert (board.build_rows("red")[-1], board.build_rows("blue")[0]) == (5, 6)


@pytest.mark.parametrize(
    ("key", "funds"),
    [
        ("", (100, 100)),
        ("starting_funds: 1,200", (1200, 1200)),
        ("starting_funds: {blue: 130}", (100, 130)),
    ],
)
def test_starting_funds(key, funds):
    board = catalog.map_from_text(CLEAN + key)
    assert (board.camp("red").starting_funds, board.camp("blue").starting_funds) == funds


def test_legend_terrain_follows_the_rules_of_another():
    text = (
        varied(".FF...", ".ss...") + "legend: {S: {name: Swamp, like: forest, colour: dark green}}"
    )
    board = catalog.map_from_text(text)
    assert (board.terrain[board.square("B3")], board.legend[0].color) == ("forest", "#006400")


def test_house_flags_are_laid_over_the_map():
    board = catalog.load_map("twin-lakes", house=["Control=Occupy", "base-health=20"])
    assert (board.house_rules.control, board.house_rules.base_health) == ("occupy", 20)
    with pytest.raises(InputError, match=r"did you mean 'control'\?\n.*KEY=VALUE"):
        catalog.load_map("twin-lakes", house=["contrl=occupy", "forest"])
