"""Disputes in players' own words get the right answer or none."""

import json
import random
import re
import shlex
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from ptwgen import catalog
from ptwgen.cli.asking import Asking
from ptwgen.core.bundled import read_own_yaml
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import as_json

FILES = sorted((Path(__file__).parents[1] / "fixtures").glob("disputes-*.yaml"))
DISPUTES = [it for file in FILES for it in read_own_yaml(file)]
SETTLED = [it for it in DISPUTES if not (it.get("refused") or "rule" in it["json"])]


@pytest.fixture(autouse=True, scope="module")
def each_file_is_read_once():
    load_map, load_units = cache(catalog.load_map), cache(catalog.load_units)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "load_map", lambda ref, units, *_rest: load_map(ref, units))
        patch.setattr(catalog, "load_units", load_units)
        yield


def ruling(line, map=None):
    words = line.split() if isinstance(line, str) else line
    answer = Asking([*words, *(["--map", map] if map else [])], lambda _game: ["--json"]).answer()
    return as_json(answer.ruling, answer.book)


@pytest.mark.parametrize("dispute", DISPUTES, ids=[it["line"] for it in DISPUTES])
def test_a_dispute_is_settled_rightly(dispute):
    try:
        found = ruling(dispute["line"], dispute.get("map"))
    except InputError:
        assert dispute.get("refused")
        return
    wanted = dict(dispute["json"])
    if rules := wanted.pop("rule", None):
        assert found["rules"][0] in rules
    found["return_damage"] = found.get("return_damage") or 0
    assert json.dumps({key: found[key] for key in wanted}) == json.dumps(wanted)


def test_read_as_gives_the_same_ruling_again():
    for dispute in random.Random(1).sample(SETTLED, 40):
        first = ruling(dispute["line"], dispute.get("map"))
        again = ruling(shlex.split(first["read_as"]), dispute.get("map"))
        # Only the first can say that it mended a slip.
        assert again | {"text": ""} == first | {"text": ""}, dispute["line"]


@pytest.mark.parametrize("word", ["7", "not", "my opponent"])
def test_a_number_a_negation_or_another_owner_is_never_dropped(word):
    chance, dropped = random.Random(word), []
    for dispute in chance.sample(SETTLED, 25):
        words, map = dispute["line"].split(), dispute.get("map")
        plain = ruling(words, map)["read_as"]
        if word == "my opponent" and re.search("their|blue|^(tunnel|sky|hazard) --", plain):
            continue  # He is in it already, or it is a bare roll.
        words.insert(chance.randrange(len(words) + 1), word)
        with suppress(InputError):
            dropped += [words] if ruling(words, map)["read_as"] == plain else []
    assert dropped == []


@pytest.mark.parametrize("line", ["can I cross a lake", "can I go in a lake"])
def test_a_lake_is_a_hazard_only_if_the_game_is_known_to_be_on_hexes(line):
    assert ruling(line)["rules"][0] == "lake"
    assert ruling(line, "windy-peaks")["rules"][0] == "hex.hazard"


def test_a_slip_of_one_letter_is_mended_and_owned_up_to():
    found = ruling("how far can my tnak move")
    assert (found["answer"], found["read_as"]) == (3, "movement my tank")
    assert "tnak" in found["text"]


def test_a_players_name_is_the_opponent_and_owned_up_to():
    found = ruling("Sam's tank attacks my infantry, I rolled 6 and Sam rolled 1")
    assert found["read_as"] == "combat their tank vs my infantry --rolls 1,6"
    assert found["text"].count("Sam") == 1


@pytest.mark.parametrize(
    "line",
    ["Sam's tank attacks a tank, Mia rolled 5", "Heavy tank attacks a tank", "a tank Sam rolled 5"],
)
def test_no_other_word_with_a_capital_is_taken_for_a_player(line):
    with pytest.raises(InputError):
        ruling(line)


@pytest.mark.parametrize("line", ["how far can my tenk move", "how much damage does a tank heal"])
def test_a_short_word_is_not_taken_for_its_neighbour(line):
    with pytest.raises(InputError):
        ruling(line)


@pytest.mark.parametrize(
    "line",
    [
        "how far can a tank go downhill",
        "what do I need to roll to cross a swamp",
        "does a tank that has moved 2 get to shoot over a lake",
    ],
)
def test_rule_search_gets_no_line_that_gives_or_wants_a_figure(line):
    with pytest.raises(InputError):
        ruling(line)


@pytest.mark.parametrize(
    "line",
    [
        "tank fires back at infantry with a 2",
        "infantry shoots back at the tank and rolls 5",
        "tank returns fire at infantry and rolls 4",
        "tank fires back at infantry, it rolls 2",
        "tank fires back at infantry, I rolled 2",
        "tank defends against infantry with a 2",
        "tank lost 2 health already, infantry rolls 4 against it",
        "infantry attacks a tank that lost 2 hp, rolls 4",
        "tank has taken 2 health, infantry rolls 4 against it",
        "base has lost 48 health, tank rolls 4",
        "base lost 50 health, is it destroyed",
        "is a tank 5 squares away out of range of artillery",
        "is a tank 3 squares away out of range of artillery",
        "is a tank 3 away out of reach of artillery",
        "is the base out of range of my tank 3 away",
        "tank attacks artillery with a 2 and takes 1 damage",
        "tank attacks artillery with a 2 and takes 1",
        "what do I need to roll to cross a lake",
        "I rolled 4, can I cross the lake",
        "tank attacks base with 48 damage and gets 3 damage",
    ],
)
def test_a_line_is_refused_rather_than_read_the_wrong_way_round(line):
    with pytest.raises(InputError):
        ruling(line)


@pytest.mark.parametrize(
    ("form", "fact", "value"),
    [("cost {}", "answer", 1050), ("fit {}", "answer", False), ("odds {} vs base", "lose", "0")],
)
def test_a_long_list_of_units_has_one_reading(form, fact, value):
    assert ruling(form.format("2 tank 1 infantry " * 15))[fact] == value


@pytest.mark.parametrize(
    "line",
    [
        "is a tank faster than infantry",
        "is it impossible for infantry to kill a tank",
        "is my infantry out of range of his tank",
    ],
)
def test_a_question_about_two_units_gets_no_loose_rule(line):
    with pytest.raises(InputError):
        ruling(line)


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        ("control red 3 fighters and 1 infantry, blue 2 infantry", [(1, 2)]),
        ("I have 1 bomber and 2 tokens on a location and he has 1, who controls it", [(2, 1)]),
        ("funds causeway red 1 bomber and 2 tanks, orchard=0:1", [(2, 0), (0, 1)]),
    ],
)
def test_read_as_keeps_the_units_that_count_for_control(line, counts):
    first = ruling(line)
    assert (list(map(tuple, first["counts"].values())), first["rules"][0]) == (counts, "air")
    assert ruling(shlex.split(first["read_as"])) == first


@pytest.mark.parametrize(
    ("line", "caveat"), [("funds causeway=2:2", True), ("funds causeway=2:1", False)]
)
def test_income_that_rests_on_the_maps_owner_says_so(line, caveat):
    assert ("--held" in ruling(line)["text"].splitlines()[0]) == caveat


def test_a_tie_goes_to_nobody_only_if_nobody_held_it():
    assert "control" not in ruling("red has 2 and blue has 2, who controls it")
    assert ruling("control 2:2 --held none")["control"] is None


def test_odds_lead_with_the_chance_that_was_asked_for():
    lead = ruling("what are the odds his infantry survives my tank")["text"].splitlines()[0]
    assert re.findall("[0-9]/[0-9]", lead) == ["1/6"]
