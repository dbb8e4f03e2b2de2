"""More sides, teams, goals and reinforcements on hexes."""

import pytest

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.pocket.rules import referee
from tests.support.skirmish import BOTH, LOSE, NEITHER, UNITS, WIN, Skirmish, map_text, proves


def sides(count=3, teams="", **more):
    """`teams` has a letter for each side, and `more` further keys by side."""
    names = ("Ash", "Birch Wood", "Cedar", "Deal")[:count]
    return [
        {"name": name, "base": base, "reserves": ["grunt"]}
        | ({"team": teams[seat]} if teams else {})
        | more.get(name.split()[0].lower(), {})
        for seat, (name, base) in enumerate(zip(names, ("A1", "I9", "I1", "A9"), strict=False))
    ]


BARE = {"reserves": []}


def test_sides_play_in_the_order_listed_and_a_round_is_a_turn_each():
    s = Skirmish(sides=sides())
    seen = []
    for line in ("deploy grunt A2", "deploy grunt I8", "deploy grunt I2", "move A2 S"):
        s.do(line)
        seen.append((s.facts["active"], s.facts["round"]))
    assert seen == [("birch-wood", 1), ("cedar", 1), ("ash", 2), ("birch-wood", 2)]
    assert "Birch Wood to play" in s.text


@proves("sides.team")
def test_allies_support_are_hopped_and_cannot_be_assaulted():
    setup = "ash bow C3", "cedar grunt C4", "birch-wood grunt C5", "birch-wood grunt D2"
    s = Skirmish(*setup, sides=sides(teams="xyx"))
    for line in ("assault C3 C4", "assault C3 C4 ranged", "assault C3 S"):
        assert "sides.team" in s.no(line).rules
    assert s.strengths("assault C3 D2")[0] == (1, 1, 1)
    assert s.ask("assault C3 C5").allowed and s.ask("move C3 B4").allowed
    assert not Skirmish(*setup, sides=sides()).no("assault C3 C5").allowed


@proves("sides.out", "sides")
def test_a_beaten_side_is_skipped_and_the_last_one_wins():
    s = Skirmish("ash grunt C3", "birch-wood grunt C4", "cedar grunt G7", sides=sides(birch=BARE))
    s.do("assault C3 C4", WIN)
    assert (s.facts["out"], s.facts["active"], s.facts["winners"]) == (["birch-wood"], "cedar", [])
    s.no("edit side birch wood")
    s.do("resign")
    assert (s.facts["out"], s.facts["winners"]) == (["birch-wood", "cedar"], ["ash"])
    assert s.no("move C4 S").kind == "over"


def test_the_tokens_of_a_side_that_resigns_leave_and_an_edit_brings_it_back():
    s = Skirmish("ash grunt C3", sides=sides())
    s.do("resign")
    assert (s.facts["tokens"], s.facts["reserves"]["ash"], s.facts["out"]) == ([], [], ["ash"])
    s.do("edit move #1 C3")
    assert s.facts["out"] == []


def test_a_team_wins_with_its_fallen_member():
    s = Skirmish(sides=sides(4, "xyxy"))
    s.do("resign", "resign", "deploy grunt I2", "resign")
    assert (s.facts["winner"], s.facts["winners"]) == ("ash", ["ash", "cedar"])
    assert s.facts["out"] == ["ash", "birch-wood", "deal"]


def test_two_sides_that_fall_together_leave_the_game_to_the_third():
    s = Skirmish("ash grunt C3", "birch-wood grunt C4", sides=sides(ash=BARE, birch=BARE))
    s.do("assault C3 C4", BOTH)
    assert s.facts["winners"] == ["cedar"]


def test_a_winner_can_be_declared_and_taken_back():
    s = Skirmish("red grunt C3")
    s.do("resign")
    assert (s.facts["winner"], s.facts["out"]) == ("blue", ["red"])
    s.do("edit winner none")
    assert (s.facts["out"], s.awaiting, s.at(1)) == ([], ("red", "action"), "C3")
    s.do("edit winner red")
    assert (s.facts["winners"], s.facts["out"], s.awaiting) == (["red"], [], ())


def test_a_defender_cannot_resign_for_the_attacker():
    s = Skirmish("red grunt C3", "blue grunt C4", "blue grunt C5")
    s.do("assault C3 C4", NEITHER)
    assert s.no("resign").kind == "not-now"


@proves("mega.opponents")
def test_the_next_opponent_in_turn_order_enters_the_order():
    s = Skirmish("birch-wood ogre C3+C4", "ash grunt D3", "cedar grunt D4", sides=sides())
    s.do("edit side birch-wood", "assault C3 SE")
    assert s.awaiting == ("cedar", "order")
    s.do("order D3", NEITHER)
    s.do("reroll o1 1")
    assert s.state.fight.defender.side == "cedar"


@proves("sides.army")
def test_a_side_fields_only_its_own_army():
    yeti = {"units": [{"name": "Yeti", "cost": 1, "offense": 1, "defense": 1, "buyable": False}]}
    s = Skirmish("cedar yeti C3", sides=sides(cedar=yeti))
    s.no("edit add ash yeti C5")
    assert s.do("edit add cedar yeti C5").allowed


@proves("goal.survive")
def test_a_side_wins_when_the_round_that_it_must_survive_ends():
    s = Skirmish("red grunt C3", "blue grunt G7", victory=[{"side": "red", "survive": 2}])
    s.do("move C3 S", "move G7 N", "move C4 N")
    assert (s.facts["winner"], s.facts["progress"][0]["done"]) == (None, 1)
    s.do("move G6 S")
    assert (s.facts["winner"], s.facts["progress"][0]["done"], s.facts["out"]) == ("red", 2, [])


ESCORT = {"side": "red", "escort": "elf", "to": "C4"}


@proves("goal.escort")
def test_an_escort_wins_by_a_move_or_an_advance_of_that_unit():
    for setup, lines, winner in [
        (["red elf C3"], ["move C3 C4"], "red"),
        (["red elf C3", "blue grunt C4"], ["assault C3 C4", WIN], "red"),
        (["red grunt C3"], ["move C3 C4"], None),
        (["blue elf C3"], ["edit side blue", "move C3 C4"], None),
        (["red elf C3"], ["edit move C3 C4", "deploy grunt A2"], None),
    ]:
        s = Skirmish(*setup, victory=[ESCORT])
        s.do(*lines)
        assert s.facts["winner"] == winner


@proves("goal.destroy")
def test_a_hunted_unit_loses_the_game_however_it_falls():
    hunt = [{"side": "blue", "destroy": "elf"}]
    for lines in (["assault C3 C4", LOSE], ["move C3 C2 rolls 1"]):
        s = Skirmish("red elf C3", "blue grunt C4", victory=hunt, terrain={"L": "C2"})
        s.do(*lines)
        assert s.facts["winner"] == "blue"


def test_an_open_goal_goes_to_the_side_that_fought_and_the_acting_side_comes_first():
    s = Skirmish("ash elf C3", "cedar elf C4", sides=sides(), victory=[{"destroy": "elf"}])
    s.do("assault C3 C4", LOSE)
    assert s.facts["winner"] == "cedar"
    s = Skirmish("red elf C3", "blue elf C4", victory=[{"destroy": "elf"}])
    s.do("edit side blue", "assault C4 C3", BOTH)
    assert s.facts["winner"] == "blue"


def test_a_goal_ends_an_assault_between_its_fights():
    s = Skirmish("red ogre C3+C4", "blue elf D3", "blue grunt D4", victory=[{"destroy": "elf"}])
    s.do("assault C3 SE", "order D3")
    s.fight(WIN)
    assert (s.facts["winner"], s.at(3)) == ("red", "D4")


@proves("reinforce")
def test_reinforcements_come_once_and_go_to_reserves_if_there_is_no_room():
    later = [{"round": 2, "add": ["blue elf C5", "blue bird sky", "blue twin E5"]}]
    s = Skirmish("red grunt C3", "blue grunt G7", reinforcements=later)
    s.do("move C3 S", "move G7 N")
    assert len(s.state.tokens) == 4
    s.do("move C4 S")
    assert [s.at(n) for n in (5, 6, 7)] == ["reserves", "sky", "E5"]
    s.do("edit side red", "move C5 S")
    assert len(s.state.tokens) == 7


@proves("hex.waiting")
def test_a_side_waits_for_its_reinforcements():
    later = [{"round": 1, "add": "red grunt C3"}, {"round": 2, "add": "blue elf G7"}]
    s = Skirmish(red=[], blue=[], reinforcements=later)
    s.do("move C3 S")
    assert (s.awaiting, s.facts["round"]) == (("red", "action"), 2)
    s.do("move C4 S")
    assert (s.awaiting, s.at(2)) == (("blue", "action"), "G7")


def test_a_reinforcement_that_could_never_fit_is_a_fault():
    with pytest.raises(InputError, match=r"map.yaml:\d+.*A1"):
        Skirmish(reinforcements=[{"round": 2, "add": "blue elf A1"}])


LEGEND = {"S": {"name": "Black Bog", "like": "water"}, "W": {"name": "Rubble"}}
TOAD = {"name": "Toad", "cost": 1, "offense": 1, "defense": 1, "terrain": ["black-bog"]}


def test_a_unit_favours_a_legend_terrain_by_name_and_rulings_use_the_name():
    keys = {"legend": LEGEND, "units": [*UNITS, TOAD], "terrain": {"S": "C4 C3", "L": "C2"}}
    s = Skirmish("red toad C3", "blue eel C4", **keys)
    assert s.strengths("assault C3 C4") == ((1, 1, 1), (1, 1, 1))
    assert "favours Black Bog" in s.text and "water" not in s.text
    s.do("move C3 C2 rolls 1")
    assert s.at(1) == "lost"


def test_a_smashed_tunnel_has_the_maps_name():
    s = Skirmish("red ogre C3+C4", legend=LEGEND, terrain={"T": "C5"})
    s.do("move C3 S rolls 6")
    assert "Rubble" in s.text and "wasteland" not in s.text


def test_a_terrain_that_the_map_lacks_is_a_fault():
    with pytest.raises(InputError, match="black-bog"):
        catalog.map_from_text(map_text(units=[TOAD]))


def test_every_decision_of_an_assault_is_a_step_of_its_own():
    s = Skirmish("red worm C3+C4+C5", "blue grunt D3", "blue grunt D4", "blue grunt D5")
    steps = [referee.step(s.state)]
    fight = [NEITHER, "reroll o1 1", "pass", "reroll o1 1", "pass"]
    for line in ("assault C3 SE", "order D3", *fight, "order D4", *fight, *fight):
        s.do(line)
        steps.append(referee.step(s.state))
    assert len(set(steps)) == len(steps)
