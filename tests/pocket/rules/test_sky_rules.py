"""The Sky tile and the random move. Tokens are numbered in the order of the setup."""

from collections import Counter
from itertools import product

import pytest

from ptwgen.core.dice import FACES, Dice
from ptwgen.core.errors import InputError
from ptwgen.pocket.rules.chances import random_pick
from tests.support.skirmish import LOSE, WIN, Skirmish, proves


@proves("sky")
def test_only_a_flier_goes_up_and_it_takes_the_turn():
    s = Skirmish("red bird C3", "red grunt C4", "blue bird sky", "red bird sky")
    s.no("move C4 sky")
    s.no("move bird@sky sky")
    s.do("move C3 sky")
    assert (s.facts["tokens"][0]["at"], s.state.active) == (["sky"], "blue")


@proves("sky")
def test_there_must_be_a_sky_tile():
    assert "no Sky tile" in Skirmish("red bird C3", sky=False).no("move C3 sky").reasons[0].text


@proves("sky")
def test_everyone_in_the_sky_is_adjacent_and_on_favoured_terrain():
    s = Skirmish("red bird sky", "blue bird sky", "red drake sky", "red bird sky", "red grunt C3")
    assert s.strengths("assault bird@sky bird@sky") == ((1, 1, 3), (1, 1, 1))
    s.do("assault bird@sky bird@sky")
    s.fight(WIN)
    assert (s.at(1), s.at(2)) == ("sky", "lost")


@proves("sky.assault")
def test_the_sky_cannot_assault_the_map():
    s = Skirmish("red drake sky", "blue grunt C3")
    for target in ("C3", "C3 ranged", "N"):
        assert "sky.assault" in s.no(f"assault drake@sky {target}").rules


@proves("sky.assault")
def test_only_a_shot_reaches_the_sky_and_it_does_so_from_anywhere():
    s = Skirmish("red bow A9", "red grunt C3", "red ogre E3+E4", "blue bird sky")
    s.no("assault C3 bird@sky")
    s.no("assault E3 sky")
    s.do("assault A9 bird@sky")
    s.fight(WIN)
    assert (s.at(1), s.at(4)) == ("A9", "lost")


@proves("sky.reach")
@pytest.mark.parametrize(
    ("setting", "flier", "offense"),
    [("any", "bird", 1), ("any", "drake", 1), ("ranged", "bird", 0), ("ranged", "drake", 1)],
)
def test_a_flier_retaliates(setting, flier, offense):
    s = Skirmish("red bow C3", f"blue {flier} sky", house_rules={"sky_retaliation": setting})
    assert s.strengths("assault C3 sky")[1] == (offense, 1, 1)
    s.do("assault C3 sky")
    s.fight(LOSE)
    assert s.at(1) == ("lost" if offense else "C3")


def small(*setup, **keys):
    """With bases on A1 and C3 and a unit on B1, the open tiles are C1, A2, B2, C2, A3 and B3."""
    return Skirmish(*setup, "blue grunt B1", size=(3, 3), **keys)


@proves("sky.landing")
@pytest.mark.parametrize(("rolls", "place"), [("4", "B3"), ("3,1", "C1")])
def test_it_lands_as_named_on_four_or_more(rolls, place):
    s = small("red bird sky")
    s.do(f"move bird@sky B3 rolls {rolls}")
    assert s.at(1) == place


def test_it_must_name_an_open_tile():
    s = small("red bird sky", terrain={"-": "B2"})
    for tile in ("A1", "B1", "B2", "S"):
        s.no(f"move bird@sky {tile} rolls 6")


@proves("hex.random")
def test_a_random_move_numbers_the_open_tiles_in_reading_order():
    for roll, tile in enumerate(["C1", "A2", "B2", "C2", "A3", "B3"], start=1):
        s = small("red bird sky")
        s.do(f"move bird@sky B3 rolls 1,{roll}")
        assert s.at(1) == tile
    assert "hex.random (stand-in, ours)" in s.text


def test_the_random_dice_are_asked_for():
    with pytest.raises(InputError, match="needs 4 dice"):
        Skirmish("red bird sky").do("move bird@sky C3 rolls 2")


@pytest.mark.parametrize("count", [1, 2, 4, 5, 6, 7, 35, 36, 37, 100])
def test_every_open_tile_is_as_likely(count):
    picks = Counter()
    for rolls in product(FACES, repeat=1 if count <= 6 else 2 if count <= 36 else 3):
        try:
            picks[random_pick(count, Dice(rolls), "test")[0]] += 1
        except InputError:
            continue  # These dice must be thrown again.
    assert sorted(picks) == list(range(1, count + 1))
    assert len(set(picks.values())) == 1


def test_a_house_rule_keeps_the_random_move_near():
    s = Skirmish("red bird sky", house_rules={"random_range": 1})
    s.do("move bird@sky E5 rolls 1,2,1")  # 7 of the 7 tiles round E5.
    assert s.at(1) == "E6"


@pytest.mark.parametrize(("roll", "place"), [(3, "lost"), (4, "A2")])
def test_landing_in_a_hazard_rolls_for_it(roll, place):
    s = small("red bird sky", terrain={"L": "A2"})
    s.do(f"move bird@sky B3 rolls 1,2,{roll}")
    assert s.at(1) == place


def test_a_mega_flier_lands_whole_and_keeps_its_turning():
    s = small("red roc sky")
    s.no("move roc@sky A2")
    s.do("move roc@sky A2+A3 rolls 1,1")
    assert s.at(1) == "C1+C2"


def test_a_mega_flier_that_fails_a_tunnel_stays_up():
    s = small("red roc sky", terrain={"T": "A2"})
    s.do("move roc@sky A2+A3 rolls 6,3")
    assert (s.at(1), s.state.active) == ("sky", "blue")


@proves("sky.landing.risk")
def test_a_landing_tests_for_hazards_and_tunnels():
    s = Skirmish("red bird sky", "red roc sky", terrain={"L": "C3", "T": "E5"})
    s.do("move bird@sky C3 rolls 6,3", "edit side red", "move roc@sky E5+E6 rolls 6,3")
    assert (s.at(1), s.at(2), s.state.active) == ("lost", "sky", "blue")
