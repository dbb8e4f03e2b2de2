"""Small changes are short to write."""

import pytest
from msgspec.structs import replace

from ptwgen import catalog, kit
from ptwgen.core.errors import InputError
from ptwgen.files.sources import SourceFiles
from ptwgen.kit.job import Job
from ptwgen.tracked import TrackedGame

ARMIES = """\
Name,Cost,Movement,Modifier,Size,Range,Health,Targets,Faction
Pike,10,2,3,small,1,1,all,Red
Bow,10,2,3,small,3,1,All,blue
Cart,10,2,3,small,1,1,land,
"""


def load(text, **files):
    uploads = {name.replace("_", "."): data.encode() for name, data in files.items()}
    return catalog.map_from_text(text, shelf=SourceFiles(uploads=uploads))


def with_unit(board, name, **keys):
    return tuple(replace(unit, **keys) if unit.name == name else unit for unit in board.units)


@pytest.mark.parametrize(
    ("base", "name"),
    [
        ("twin-lakes", "Tank"),  # The usual units.
        ("archipelago", "Tank"),  # Sets that the map lists.
        ("beacon-keep", "Pikeman"),  # A side's own.
        ("sunken-road", "Warden"),
        ("three-fords", "Wyrm"),
    ],
)
def test_one_key_of_a_unit(tmp_path, base, name):
    board = catalog.load_map(base)
    expected = replace(board, units=with_unit(board, name, cost=41))
    assert load(f"based_on: {base}\nunits: [{{name: {name.lower()}, price: 41}}]") == expected
    (tmp_path / "u.csv").write_text(f"Name,Cost\n{name},41\n")
    assert catalog.load_map(base, [str(tmp_path / "u.csv")]) == expected
    for units in ("[u.csv]", "u.csv"):
        assert load(f"based_on: {base}\nunits: {units}", u_csv=f"Name,Cost\n{name},41") == expected


def test_an_empty_cell_in_a_whole_table_does_not_bring_in_the_usual_units():
    with pytest.raises(InputError, match="cost"):
        load("based_on: twin-lakes\nunits: [u.csv]", u_csv=ARMIES.replace("Pike,10", "Tank,"))


def test_a_lone_file_of_changes_is_for_the_game_that_has_its_units(ptwgen, tmp_path):
    (tmp_path / "u.csv").write_text("Name,Cost\nWarden,41\n")
    [unit] = ptwgen("check", "u.csv", "--json").json["units"]
    assert (unit["cost"], unit["defense"]) == (
        41,
        catalog.load_map("sunken-road").unit["Warden"].defense,
    )


def test_red_changes_a_side_that_the_parent_lists():
    parent = (
        "based_on: twin-lakes\nsides: [{name: Red, base: A1, funds: 5}, {name: Blue, base: A9}]"
    )
    red, blue = load(parent).sides
    assert load("based_on: p.yaml\nred: {funds: 7}", p_yaml=parent).sides == (
        replace(red, starting_funds=7),
        blue,
    )
    with pytest.raises(InputError, match=r"map.yaml:2:.*horde"):
        load("based_on: beacon-keep\nred: {funds: 7}")


@pytest.mark.parametrize(("more", "lines"), [("", [2]), (", reserves: []", [])])
def test_a_whole_hex_side_has_no_reserves_as_in_released_maps_and_says_so(more, lines):
    base, sources = catalog.load_map("sunken-road").sides[0].base, SourceFiles()
    text = f"based_on: sunken-road\nred: {{base: {base}{more}}}"
    assert catalog.map_from_text(text, shelf=sources).sides[0].reserves == ()
    assert [warning.place.line for warning in sources.skipped] == lines


def test_a_file_of_changes_is_checked_against_the_usual_units(ptwgen, tmp_path):
    (tmp_path / "u.csv").write_text("Name,Cost,Count\nTank,,0\nInfantry,15,\n")
    units = ptwgen("check", "u.csv", "--json").json["units"]
    assert [(it["name"], it["cost"], it["count"]) for it in units] == [
        ("Tank", 30, 0),
        ("Infantry", 15, None),
    ]


def test_a_change_keeps_abilities_and_a_whole_unit_does_not():
    jeep = "name: Jeep, cost: 9, movement: 4, modifier: 3, size: small, range: 1, health: 1"
    start = f"based_on: twin-lakes\nunits:\n- {{{jeep}, abilities: [armour 1]}}\n"
    assert load(start + "- {name: Jeep, cost: 5}").unit["Jeep"].abilities
    assert not load(start + f"- {{{jeep}}}").unit["Jeep"].abilities


def test_a_change_to_no_unit_is_a_fault_at_its_line():
    with pytest.raises(InputError, match=r"map.yaml:3:.*'tank'"):
        load("based_on: twin-lakes\nunits:\n- {name: Tnak, cost: 40}")


def test_one_key_of_a_side_or_a_location():
    board = catalog.load_map("twin-lakes")
    first, *others = board.locations
    found = load(
        f"based_on: twin-lakes\nred: {{funds: 7}}\nlocations: [{{name: {first.name}, value: 1}}]"
    )
    assert found.sides == (replace(board.sides[0], starting_funds=7), board.sides[1])
    assert found.locations == (replace(first, value=1), *others)


@pytest.mark.parametrize(
    ("base", "text", "keys"),
    [
        ("beacon-keep", "sides: [{name: Horde, funds: 7}]", {"starting_funds": 7}),
        ("sunken-road", "red: {reserves: [scout]}", {"reserves": ("Scout",)}),
    ],
)
def test_a_changed_side_keeps_the_rest(base, text, keys):
    first, second = catalog.load_map(base).sides
    assert load(f"based_on: {base}\n{text}").sides == (replace(first, **keys), second)


def test_whole_locations_replace_the_inherited_ones():
    found = load("based_on: twin-lakes\nlocations: [{name: Inn, value: 5, squares: A5}]")
    assert [location.name for location in found.locations] == ["Inn"]


def test_two_armies_in_one_table():
    board = load("based_on: twin-lakes\nunits: [u.csv]", u_csv=ARMIES)
    fielded = [
        [it.name for it in board.units if board.may_field(s, it.name)] for s in board.turn_order
    ]
    assert fielded == [["Pike", "Cart"], ["Bow", "Cart"]]
    assert board.unit["Pike"].targets == catalog.load_map("twin-lakes").unit["Tank"].targets


def test_the_referee_the_computer_and_the_kit_keep_each_army_to_its_side(ptwgen, tmp_path):
    (tmp_path / "u.csv").write_text(ARMIES)
    (tmp_path / "m.yaml").write_text("based_on: mill-crossing\nunits: [u.csv]")
    play = ("referee", "play", "g.ptw", "--map", "m.yaml")
    assert ptwgen(*play, stdin="buy bow A1\n").status == 1
    assert ptwgen(*play, stdin="buy pike A1\n").status == 0
    board = catalog.load_map(str(tmp_path / "m.yaml"))
    printed = {(it.name, it.side) for it in Job(board, kit.Options()).pieces if it.kind == "token"}
    assert printed == {("Pike", "red"), ("Cart", "red"), ("Bow", "blue"), ("Cart", "blue")}
    game = TrackedGame.create(tmp_path / "c.ptw", board, 1, ["blue"], "easy")
    game.play("end")
    list(game.computer_moves())
    assert {it.unit for it in game.state.tokens.values()} in ({"Bow"}, {"Cart"}, {"Bow", "Cart"})


def test_a_side_on_hexes_limits_reserves():
    start = "based_on: sunken-road\nunits: [{name: Warden, side: blue}]"
    with pytest.raises(InputError, match="another side's unit"):
        load(start + "\nred: {reserves: [warden]}")


def test_a_side_that_the_map_lacks_limits_nothing_and_says_so():
    sources = SourceFiles(uploads={"u.csv": ARMIES.replace("Red", "Rde").encode()})
    board = catalog.map_from_text("based_on: twin-lakes\nunits: [u.csv]", shelf=sources)
    assert board.may_field("blue", "Pike")
    assert [warning.place.line for warning in sources.skipped] == [2]


def test_two_armies_may_list_the_same_unit_but_not_two_of_one_name():
    text, again = "based_on: four-corners\nunits: [u.csv]", "Pike,10,2,3,small,1,1,all,Jade\n"
    table = ARMIES.replace("Red", "Ruby")
    board = load(text, u_csv=table + again)
    assert [side for side in board.turn_order if board.may_field(side, "Pike")] == ["ruby", "jade"]
    with pytest.raises(InputError, match="own name"):
        load(text, u_csv=table + again.replace("10", "11"))
