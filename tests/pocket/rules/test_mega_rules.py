"""Mega Units. Tokens are numbered in the order of the setup."""

import pytest

from ptwgen.core.errors import InputError
from tests.support.skirmish import BOTH, LOSE, NEITHER, WIN, Skirmish, proves

# Each shape, and where a step to the south-east takes it.
BASES = {
    "ogre": ("C3+C4", "D3+D4"),
    "worm": ("C3+D3+E4", "D3+E4+F4"),
    "crab": ("C3+D3+C4", "D3+D4+E4"),
    "kite": ("B3+C3+D3+C4", "D3+C4+D4+E4"),
    "titan": ("D3+C4+D4+E4+C5+D5+E5", "D4+E4+F4+D5+E5+F5+E6"),
}


@proves("mega", "mega.slide")
@pytest.mark.parametrize("unit", BASES)
def test_every_shape_slides_one_tile_and_is_named_by_any_hex(unit):
    before, after = BASES[unit]
    for tile in before.split("+"):
        s = Skirmish(f"red {unit} {before}")
        s.do(f"move {tile} SE")
        assert s.at(1) == after


@pytest.mark.parametrize("line", ["move C3 C4", "move C4 C5", "move ogre C5", "move #1 C4+C5"])
def test_a_slide_may_be_given_by_tiles(line):
    s = Skirmish("red ogre C3+C4")
    s.do(line)
    assert s.at(1) == "C4+C5"


@proves("mega.slide")
def test_it_does_not_go_two_tiles_or_turn_or_hop():
    s = Skirmish("red ogre C3+C4", "red grunt C5")
    for goal in ("C1", "C3+D3", "C6+C7", "S"):
        assert "mega.slide" in s.no(f"move C3 {goal}").rules


def test_moving_into_an_enemy_points_to_assault():
    s = Skirmish("red ogre C3+C4", "blue grunt D4")
    [hint] = [it for it in s.no("move C3 SE").reasons if it.kind == "hint"]
    assert "`assault C3 SE`" in hint.text


@proves("mega.overhang.when")
def test_overhang_and_terrain_are_judged_before_the_step():
    s = Skirmish("red ogre C3+C4", "blue grunt C2", terrain={"-": "C4", "H": "C2"})
    assert s.strengths("assault C3 N")[0] == (0, 1, 1)
    s = Skirmish("red ogre C3+C4", "blue grunt D4", terrain={"-": "D3", "H": "C3"})
    assert s.strengths("assault C3 SE")[0] == (1, 1, 2)


def test_an_overhanging_hex_supports_and_is_hopped_and_assaulted():
    setup = "red ogre C3+C4", "red grunt C5", "blue grunt D4"
    s = Skirmish(*setup, terrain={"-": "C4"})
    for line in ("move C5 C2", "assault C5 D4"):
        assert "mega.overhang.when" in s.ask(line).rules
    assert s.strengths("assault C5 D4")[0] == (1, 1, 1)
    s.do("edit side blue")
    assert "mega.overhang.when" in s.ask("assault D4 C4").rules


def two_in_the_way():
    s = Skirmish("red ogre C3+C4", "blue grunt D3", "blue elf D4")
    s.do("assault C3 SE")
    return s


@proves("mega.assault")
@pytest.mark.parametrize(("order", "first"), [("D3 D4", 2), ("D4,D3", 3), ("elf", 3)])
def test_the_defender_orders_the_fights(order, first):
    s = two_in_the_way()
    assert s.awaiting == ("blue", "order")
    s.no("roll")
    s.no("order C3")
    s.do(f"order {order}")
    s.fight(WIN)
    assert (s.at(first), s.awaiting) == ("lost", ("red", "dice"))


def test_a_target_is_ordered_only_once():
    with pytest.raises(InputError, match="named twice"):
        two_in_the_way().do("order D3 #2")


def test_the_defender_is_asked_again_while_there_is_a_choice():
    s = Skirmish("red worm C3+C4+C5", "blue grunt D3", "blue grunt D4", "blue grunt D5")
    s.do("assault C3 SE", "order D4")
    s.fight(NEITHER)
    assert s.awaiting == ("blue", "order")
    s.no("order D4")


@proves("mega.assault")
@pytest.mark.parametrize(("dice", "support"), [(WIN, 0), (NEITHER, 1)])
def test_support_lapses_as_units_fall(dice, support):
    s = two_in_the_way()
    s.do("order D3 D4")
    assert s.state.assault.fight.defender.rerolls == 1
    s.fight(dice)
    assert s.state.assault.fight.defender.rerolls == support


def test_rerolls_are_fresh_in_each_fight():
    s = two_in_the_way()
    s.do("order D3", NEITHER, "reroll o1 1", "pass")
    assert s.state.assault.fight.attacker.rerolls == 1


@proves("mega.advance")
@pytest.mark.parametrize(
    ("fights", "places"),
    [
        ([WIN, WIN], ["D3+D4", "lost", "lost"]),
        ([WIN, NEITHER], ["C3+C4", "lost", "D4"]),
        ([NEITHER, WIN], ["C3+C4", "D3", "lost"]),
        ([LOSE], ["lost", "D3", "D4"]),
        ([BOTH], ["lost", "lost", "D4"]),
    ],
)
def test_it_advances_only_when_alive_and_clear(fights, places):
    s = two_in_the_way()
    s.do("order D3 D4")
    for dice in fights:
        s.fight(dice)
    assert [s.at(n) for n in (1, 2, 3)] == places
    assert s.awaiting == ("blue", "action")


def test_an_ally_in_the_step_stops_the_assault():
    s = Skirmish("red cannon C3+C4", "blue grunt D3", "red grunt D4")
    assert "`assault C3 D3 ranged`" in s.no("assault C3 SE").reasons[1].text


def test_two_hexes_of_one_enemy_make_one_fight():
    s = Skirmish("red ogre C3+C4", "blue ogre D3+D4")
    s.do("assault C3 SE")
    s.fight(WIN)
    assert s.at(1) == "D3+D4"


def test_an_ordinary_winner_takes_the_tile_that_it_named():
    s = Skirmish("red grunt D3", "blue ogre C3+C4")
    assert [c.command for c in s.no("assault D3 ogre").choices] == [
        "assault D3 SW",
        "assault D3 NW",
    ]
    s.do("assault D3 C4")
    s.fight(WIN)
    assert s.at(1) == "C4"


@proves("mega.hazard")
@pytest.mark.parametrize(
    ("water", "roll", "place", "dice"),
    [("C5", 1, "C4+C5", 0), ("C4 C5", 3, "lost", 1), ("C4 C5", 4, "C4+C5", 1)],
)
def test_it_tests_only_when_every_tile_is_a_hazard(water, roll, place, dice):
    s = Skirmish("red ogre C3+C4", terrain={"L": water})
    s.do(f"move C3 S rolls {roll}")
    assert (s.at(1), len(s.rolled)) == (place, dice)


@proves("mega.hazard.when")
def test_the_tiles_after_the_step_count_and_overhang_does_not():
    s = Skirmish("red ogre C3+C4", "blue ogre G3+G4", terrain={"L": "C3 C4 G4", "-": "G5"})
    s.do("move C3 S rolls 1", "move G3 S rolls 1")
    assert (s.at(1), s.at(2)) == ("C4+C5", "lost")


def test_a_mega_unit_that_favours_water_never_tests():
    s = Skirmish("red whale C3+C4", terrain={"L": "C4 C5"})
    s.do("move C3 S")
    assert s.rolled == []


@proves("mega.tunnel")
@pytest.mark.parametrize(("roll", "place", "letter"), [(3, "C3+C4", "T"), (4, "C4+C5", "W")])
def test_a_tunnel_flips_on_four_or_more(roll, place, letter):
    s = Skirmish("red ogre C3+C4", terrain={"T": "C5"})
    s.do(f"move C3 S rolls {roll}")
    assert (s.at(1), s.facts["grid"][4][2], s.state.active) == (place, letter, "blue")


def test_a_flipped_tunnel_stays_flipped():
    s = Skirmish("red ogre C3+C4", "blue grunt G7", terrain={"T": "C5"})
    s.do("move C3 S rolls 4", "move G7 N", "move C4 N", "move G6 N", "move C3 S")
    assert (s.at(1), s.rolled) == ("C4+C5", [])


@proves("mega.tunnel")
@pytest.mark.parametrize("verb", ["move", "assault"])
@pytest.mark.parametrize(("roll", "places"), [(3, ("C3+C4", "C5")), (4, ("C4+C5", "reserves"))])
def test_an_enemy_in_the_tunnel_goes_to_reserves_without_a_fight(verb, roll, places):
    s = Skirmish("red ogre C3+C4", "blue elf C5", terrain={"T": "C5"})
    s.do(f"{verb} C4 S rolls {roll}")
    assert ((s.at(1), s.at(2)), s.awaiting) == (places, ("blue", "action"))
    assert (s.do if roll == 4 else s.no)("deploy elf I8").allowed == (roll == 4)


def test_an_ally_in_the_tunnel_blocks_the_step():
    Skirmish("red ogre C3+C4", "red elf C5", terrain={"T": "C5"}).no("move C4 S rolls 6")


@proves("mega.tunnel.several")
@pytest.mark.parametrize(
    ("rolls", "used", "flipped", "place"),
    [("3,6", 1, "TT", "C3+C4"), ("4,3", 2, "WT", "C3+C4"), ("4,4", 2, "WW", "D3+D4")],
)
def test_one_die_for_each_tunnel_in_reading_order(rolls, used, flipped, place):
    s = Skirmish("red ogre C3+C4", terrain={"T": "D3 D4"})
    s.do(f"move C4 SE rolls {rolls}")
    grid = s.facts["grid"]
    assert (len(s.rolled), grid[2][3] + grid[3][3], s.at(1)) == (used, flipped, place)


def test_an_evicted_enemy_stays_out_when_a_later_roll_fails():
    s = Skirmish("red ogre C3+C4", "blue elf D3", "blue elf D4", terrain={"T": "D3 D4"})
    s.do("assault C3 SE rolls 6,1")
    assert [s.at(n) for n in (1, 2, 3)] == ["C3+C4", "reserves", "D4"]


@pytest.mark.parametrize(("roll", "flipped"), [(3, 0), (4, 2)])
def test_a_house_rule_rolls_once_for_the_move(roll, flipped):
    s = Skirmish("red ogre C3+C4", terrain={"T": "D3 D4"}, house_rules={"tunnel_roll": "per-move"})
    s.do(f"move C3 SE rolls {roll}")
    assert len(s.state.flipped) == flipped


def test_tunnels_come_before_fights_and_an_evicted_enemy_gives_no_support():
    s = Skirmish("red ogre C3+C4", "blue elf D3", "blue elf D4", terrain={"T": "D3"})
    assert s.strengths("assault C4 D4")[1] == (1, 1, 0)
    s.do("assault C4 D4 rolls 4")
    assert (s.at(2), s.awaiting) == ("reserves", ("red", "dice"))
    assert s.state.assault.fight.defender.rerolls == 0


def test_a_flipped_tunnel_is_dry_ground():
    s = Skirmish("red ogre C3+C4", terrain={"T": "D3", "L": "D4"})
    s.do("move C3 SE rolls 4,1")
    assert (s.at(1), s.rolled) == ("D3+D4", [4])


@pytest.mark.parametrize(("roll", "place"), [(3, "reserves"), (4, "A2+A3")])
def test_deploying_onto_a_tunnel_rolls_for_it(roll, place):
    s = Skirmish(red=["ogre"], terrain={"T": "A3"})
    s.do(f"deploy ogre A2+A3 rolls {roll}")
    assert (s.at(1), s.state.active) == (place, "blue")


@proves("mega.overhang")
def test_overhang_takes_away_offense_in_attack_and_defense():
    s = Skirmish("red ogre C3+C4", "blue grunt C5", terrain={"-": "C3"})
    assert s.strengths("assault C4 C5")[0] == (0, 1, 1)
    s.do("edit side blue")
    assert s.strengths("assault C5 C4")[1] == (0, 1, 1)


def test_overhang_is_judged_where_it_stands_not_where_it_would_go():
    s = Skirmish("red ogre C3+C4", "blue grunt D3", terrain={"-": "D4"})
    assert s.strengths("assault C3 SE")[0] == (1, 1, 1)


@proves("mega.overhang")
def test_one_hex_must_stay_on_a_tile():
    s = Skirmish("red worm C1+C2+C3")
    s.do("move C1 N", "edit side red", "move C1 N", "edit side red")
    assert s.facts["tokens"][0]["at"] == ["C-1", "C0", "C1"]
    s.no("move C1 N")
    s.do("move C-1 S")


def test_an_overhanging_hex_can_be_assaulted_but_not_taken():
    s = Skirmish("red grunt C2", "blue ogre C3+C4", terrain={"-": "C3"})
    s.do("assault C2 S")
    s.fight("dice 6/1 -/1")
    assert (s.at(1), s.at(2)) == ("C2", "lost")


@proves("mega.terrain", "mega.terrain.each")
def test_terrain_advantage_for_each_favoured_tile():
    for hills, rerolls in (("C5", 1), ("C3", 2), ("C3 C4", 3)):
        s = Skirmish("red ogre C3+C4", "blue grunt C5", terrain={"H": hills})
        assert s.strengths("assault C4 C5")[0] == (1, 1, rerolls)


@proves("mega.reroll")
@pytest.mark.parametrize(
    ("unit", "rerolls"), [("ogre", 1), ("worm", 2), ("crab", 2), ("kite", 3), ("titan", 6)]
)
def test_a_reroll_for_each_hex_beyond_the_first(unit, rerolls):
    s = Skirmish("red longbow C7", f"blue {unit} {BASES[unit][0]}")
    assert s.strengths("assault C7 #2")[1][2] == rerolls


def test_size_counts_against_another_mega_unit():
    s = Skirmish("red ogre C3+C4", "blue worm C5+C6+C7")
    assert s.strengths("assault C4 S") == ((1, 1, 1), (1, 1, 2))


@proves("mega.hop")
def test_an_ally_hops_the_whole_base():
    s = Skirmish("red grunt C2", "red worm C3+C4+C5")
    s.no("move C2 C7")
    s.no("move C2 C5")
    s.do("move C2 C6")
    assert s.at(1) == "C6"


def test_an_enemy_does_not_hop_it():
    Skirmish("red grunt C2", "blue worm C3+C4+C5").no("move C2 C6")


@proves("mega.range")
@pytest.mark.parametrize(
    ("attacker", "reached", "beyond"),
    [
        ("cannon C1+C2", "grunt C5", "grunt C6"),
        ("bow C2", "ogre C5+C6", "ogre C6+C7"),
        ("cannon C1+C2", "ogre C5+C6", "ogre C6+C7"),
    ],
)
def test_one_more_tile_of_range_either_way_but_never_two(attacker, reached, beyond):
    assert Skirmish(f"red {attacker}", f"blue {reached}").ask("assault C2 #2").allowed
    Skirmish(f"red {attacker}", f"blue {beyond}").no("assault C2 #2")


def test_a_unit_that_cannot_shoot_gains_no_range():
    s = Skirmish("red ogre C1+C2", "blue grunt C4")
    s.no("assault C2 C4")
    s.do("edit side blue")
    s.no("assault C4 C2")


def test_the_extra_tile_counts_for_the_reply():
    s = Skirmish("red cannon C1+C2", "blue bow C5")
    assert s.strengths("assault C1 C5")[1] == (1, 1, 0)
