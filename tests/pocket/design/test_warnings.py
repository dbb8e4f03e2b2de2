from ptwgen.catalog import map_from_text
from ptwgen.designer import map_yaml, warnings


def causes(rows=None, red=("scout",), blue=("digger",), **keys):
    document = {
        "game": "pocket-tactics",
        "name": "Test",
        "grid": [(rows or {}).get(number, ".....") for number in range(1, 8)],
        "red": {"base": "C1", "reserves": list(red)},
        "blue": {"base": "C7", "reserves": list(blue)},
    }
    return [warning.cause for warning in warnings(map_from_text(map_yaml(document | keys)))]


def test_a_fair_map_has_no_warning():
    assert causes({3: "....-", 4: "LL.L-"}) == []


def test_a_side_with_no_units():
    assert causes(blue=()) == ["blue has no units; give it reserves, or a line in setup"]
    assert causes(blue=(), setup=["blue digger A6"]) == []


def test_unequal_forces():
    assert causes(red=["4 scouts"], blue=["5 diggers"]) == []
    assert causes(red=["3 scouts"], blue=["4 diggers"]) == [
        "the forces are unequal: they cost 9 for red and 12 for blue"
    ]


def test_bases_with_no_way_between():
    (cause,) = causes({4: "-----"})
    assert cause.startswith("blue's base at C7 cannot be reached")


def test_a_river_with_no_ford():
    (cause,) = causes({4: "LLLLL"})
    assert "crosses water" in cause
    assert causes({4: "LLLLL"}, house_rules={"hazard_fails": 0}) == []


def test_closed_tunnels_wait_for_a_mega_unit():
    closed = {"rows": {4: "TTTTT"}, "house_rules": {"ordinary_tunnels": "closed"}}
    assert "cannot be reached" in causes(**closed)[0]
    assert causes(**closed, red=["colossus"], blue=["bombardier"]) == []


def test_reserves_with_no_room_to_deploy():
    found = causes({1: ".-.-.", 2: "..-.."})
    assert found[0] == "red's Scout can never deploy: there is no room by its base at C1"


def test_an_island_is_only_for_fliers():
    island = {3: "--...", 4: ".-...", 5: "-...."}
    assert causes(island) == ["1 tile cannot be reached on foot, from A4 on"]
    assert causes(island, red=["falcon"], blue=["moth"], sky=True) == []


def test_a_sky_tile_that_nobody_can_use():
    assert causes(sky=True) == ["the Sky tile is in play, but no side has a flier"]


def test_goals_that_cannot_be_met():
    escort = {"side": "red", "escort": "scout", "to": "A4"}
    assert causes(victory=[escort, {"destroy": "digger"}]) == []
    assert "no way there" in causes({3: "--...", 4: ".-...", 5: "-...."}, victory=[escort])[-1]
    assert "never has one" in causes(victory=[escort | {"escort": "warden"}])[-1]
    assert "no enemy ever has" in causes(victory=[{"side": "red", "destroy": "scout"}])[-1]


def test_allies_forces_count_together():
    sides = [
        {"name": "Ash", "base": "A1", "team": "trees", "reserves": ["scout"]},
        {"name": "Elm", "base": "E1", "team": "trees", "reserves": ["scout"]},
        {"name": "Fox", "base": "C7", "reserves": ["2 scouts"]},
    ]
    document = {"game": "pocket-tactics", "name": "Three", "grid": ["....."] * 7, "sides": sides}
    assert warnings(map_from_text(map_yaml(document))) == []
    del sides[0]["team"]
    assert [it.path for it in warnings(map_from_text(map_yaml(document)))] == [("ash",)]
