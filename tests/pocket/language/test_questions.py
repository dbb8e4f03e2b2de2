"""One-line rulings on hexes, as players put them."""

import pytest

from ptwgen import catalog
from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError
from ptwgen.pocket.language.questions import ASSAULT, HAZARD, MOVEMENT, SKY
from ptwgen.reading.questions import reply_to
from tests.support.asking import ask, asked

ROAD, PEAKS = map(catalog.load_map, ("sunken-road", "windy-peaks"))


def test_a_swift_unit_has_more_steps():
    hill = catalog.load_map("market-hill")
    for unit in hill.units:
        more = sum(ability.steps for ability in unit.abilities)
        ruling = ask(MOVEMENT, hill, unit.name)
        assert (ruling.facts["answer"], "hex.swift" in ruling.rules) == (1 + more, more > 0)


@pytest.mark.parametrize("word", ["movement", "range"])
@pytest.mark.parametrize("name", ["mill-crossing", "sunken-road"])
def test_a_question_of_both_games_is_that_of_the_map(word, name):
    board = catalog.load_map(name)
    assert catalog.question_for(word, board) in catalog.game_of(board).questions


def strengths(text, board=PEAKS, **fields):
    facts = ask(ASSAULT, board, text, **fields).facts
    return tuple(tuple(facts[role].values()) for role in ("attacker", "defender"))


@pytest.mark.parametrize(
    ("loose", "plain"),
    [
        ("red archer vs blue reed witch at range 3", "archer@3 vs reed-witch"),
        ("an archer shoots a lurker from 3 tiles away", "archer@3 vs lurker"),
        ("archer shoots lurker", "archer@2 vs lurker"),
        ("the reed witch attacks my scout", "reed-witch vs scout"),
        ("archer against the moth in the sky", "archer vs moth@sky"),
        ("archer on F1 vs lurker on F2", "archer@F1 vs lurker@F2"),
        ("colossus D2 + E2 v scout D3", "colossus@D2+E2 vs scout@D3"),
        ("lurker attacked by scout", "scout vs lurker"),
    ],
)
def test_loose_words_get_the_same_ruling(loose, plain):
    assert strengths(loose) == strengths(plain)


def test_a_flier_has_its_reroll_in_the_sky_with_or_without_tiles():
    assert strengths("archer vs moth@sky")[1] == strengths("archer@F1 vs moth@sky")[1] == (1, 2, 1)
    assert strengths("falcon@sky vs moth@sky") == ((2, 1, 1), (1, 2, 1))


def test_terrain_can_be_named_without_tiles():
    assert strengths("warden in a village vs lurker in the forest") == ((2, 2, 1), (2, 2, 0))
    assert "hex.hazard" in ask(ASSAULT, PEAKS, "warden vs lurker in water").rules


@pytest.mark.parametrize("text", ["colossus@C3+C4 vs digger@D3", "colossus vs digger in a tunnel"])
def test_a_tunnel_roll_replaces_the_fight(text):
    reply = reply_to(ASSAULT, asked(ASSAULT, ROAD, text))
    assert reply.ruling.allowed and "mega.tunnel" in reply.ruling.rules
    assert reply.ruling.facts["destroy"] is None


def test_a_shot_or_a_small_unit_still_fights_in_a_tunnel():
    assert strengths("scout@C3 vs digger@D3", ROAD)[1] == (1, 3, 1)
    assert strengths("bombardier@B2+C2+C3 vs digger@D3", ROAD, ranged=True)[1] == (1, 3, 1)


def test_a_mega_unit_stands_on_smashed_tunnels():
    assert strengths("scout@C3 vs bombardier@D3+E3+E4", ROAD)[1] == (2, 1, 5)


def test_a_step_with_no_room_is_refused():
    assert not ask(ASSAULT, ROAD, "colossus@B2+B3 vs digger@A4").facts["destroy"]


@pytest.mark.parametrize(
    ("text", "fields"),
    [("colossus vs scout", {"overhang": "attacker"}), ("overhanging colossus vs scout", {})],
)
def test_an_overhanging_mega_unit_has_no_offense(text, fields):
    assert strengths(text, **fields)[0] == (0, 2, 1)
    assert "mega.overhang.when" in ask(ASSAULT, PEAKS, text, **fields).rules
    assert strengths("scout vs colossus", overhang="defender")[1] == (0, 2, 1)


@pytest.mark.parametrize("text", ["archer vs moth@sky", "archer@B2 vs moth@sky"])
def test_there_is_no_sky_on_a_map_without_one(text):
    assert not ask(ASSAULT, ROAD, text).allowed
    assert not ask(SKY, ROAD, "", Dice([6])).allowed


def test_a_side_does_not_assault_itself():
    assert not ask(ASSAULT, ROAD, "red scout vs red archer").allowed


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("archer@3 vs lurker@2", {}),
        ("archer@F1 vs lurker@F2 at range 3", {}),
        ("archer@A1 vs lurker@F2", {}),
        ("archer@E1 vs lurker@F2", {}),
        ("colossus@D2 vs lurker@F2", {}),
        ("two scouts vs lurker", {}),
        ("scout vs lurker", {"overhang": "attacker"}),
        ("colossus@D2+E2 vs lurker@D3", {"overhang": "attacker"}),
        ("colossus vs lurker", {"overhang": "yes"}),
    ],
)
def test_an_impossible_position_is_refused(text, fields):
    with pytest.raises(InputError):
        ask(ASSAULT, PEAKS, text, **fields)


def test_dice_can_be_one_run_of_numbers():
    facts = ask(ASSAULT, PEAKS, "colossus vs archer", Dice([6, 1, 3, 1, 3, 4, 2])).facts
    assert (facts["target_destroyed"], facts["attacker_destroyed"]) == (True, False)


def test_a_roll_knows_its_unit():
    assert not ask(HAZARD, PEAKS, "lurker enters the lake", Dice([1])).facts["defeated"]
    assert ask(HAZARD, PEAKS, "scout", Dice([1])).facts["defeated"]
    assert ask(SKY, PEAKS, "moth", Dice([6])).facts["on_target"]
    assert not ask(SKY, PEAKS, "scout", Dice([6])).allowed


@pytest.mark.parametrize("answer", ["need", "odds", "tested"])
def test_the_open_tiles_do_not_bear_on_the_roll_to_land(answer):
    assert ask(SKY, PEAKS, open=5, answer=answer) == ask(SKY, PEAKS, answer=answer)


def test_the_blow_alone_has_odds_with_its_dice_or_with_none_to_throw():
    blow = asked(ASSAULT, PEAKS, "1/2 vs 2/1", answer="destroyed", rolls="6,1")
    assert reply_to(ASSAULT, blow).chances
    assert ask(ASSAULT, PEAKS, "0/1 vs 1/0", answer="destroyed").facts["destroy"] == "0"
