import re

import pytest
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.core.rulebook import Rule, all_rules, rules
from ptwgen.core.ruling import explain
from ptwgen.lookup.rule_lookup import look_up
from ptwgen.lookup.rule_search import search
from ptwgen.lookup.search_terms import patterns, word_list

SQUARES = catalog.rules_on(catalog.load_map("mill-crossing"))
HEXES = catalog.rules_on(catalog.load_map("windy-peaks"))
BOTH = catalog.rules_on(None)
OWN = catalog.rules_on(
    catalog.map_from_text("""
based_on: mill-crossing
legend: {F: {name: Pines, like: forest, cover: 2}}
special_rules: [{title: Truce at dawn, text: "Nobody may attack in the {first} round."}]
""")
)


@pytest.mark.parametrize(
    ("query", "on_squares", "on_hexes"),
    [
        ("can I shoot over a lake", "range", "hex.range"),
        ("does a dead unit shoot back", "return-fire", "hex.assault"),
        ("line of sight", "range", "hex.range"),
        ("stacking", "size", "hex.turn"),
        ("who goes first", "turn.start", "hex.turn"),
        ("tie", "control.keep", "hex.assault"),
        ("defence", "attack", "hex.assault"),
        ("defense", "attack", "hex.assault"),
        ("re-roll", "attack.once", "hex.reroll"),
        ("victory", "victory", "hex.victory"),
        ("range", "range", "hex.range"),
        ("MOVE", "move", "hex.move"),
        ("base", "base", "hex.deploy"),
        ("how do I resign?", "sides.out", "sides.out"),
        ("stackng", "size", "hex.turn"),
        ("reinf", "reinforce", "reinforce"),
    ],
)
def test_the_best_answer_is_from_the_game_being_played(query, on_squares, on_hexes):
    for board, best in ((SQUARES, on_squares), (HEXES, on_hexes)):
        found = [rule.id for rule in search(query, board).rules]
        assert found[0] == best
        assert set(found) <= rules(board.game).keys()


@pytest.mark.parametrize("board", [SQUARES, HEXES], ids=lambda board: board.game)
def test_each_rule_is_sure_for_its_own_questions_and_found_by_its_switches(board):
    lost = []
    for rule in rules(board.game).values():
        first_ways = re.sub(r"/[\w/-]+", "", word_list(f"{rule.id} questions"))
        for query in filter(str.strip, first_ways.split("?")):
            if (found := search(query, board)).rules[:1] != [rule] or not found.sure:
                lost.append((rule.id, query, [it.id for it in found.rules[:1]]))
        assert all(rule in search(switch, board).rules[:2] for switch in rule.switches)
    assert lost == []


def test_every_rule_and_no_other_has_its_ways_to_be_asked():
    assert {key.split()[0] for key in patterns() if " " in key} == all_rules().keys()


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("do I lose my leftover money", "funds"),
        ("do I keep my leftover money", "funds"),
        ("who goes second", "turn.start"),
        ("can a tank go around a lake", "lake"),
    ],
)
def test_a_word_of_another_rule_does_not_lead_the_search_astray(query, best):
    assert search(query, BOTH).rules[0].id == best


def test_with_no_map_both_games_answer_and_the_ruling_says_so():
    assert search("re-roll", BOTH).rules[0].id == "hex.reroll"
    ruling = look_up("line of sight", BOTH)
    assert ruling.rules == ["range"]
    assert "hex.range" in explain(ruling, BOTH)


@pytest.mark.parametrize(
    ("query", "name", "id"),
    [
        ("do I lose a location when I leave it", None, "control.keep"),
        ("dungeon", None, "mega.tunnel"),
        ("how do I win", "beacon-keep", "victory"),
        ("how much does a road cost", "beacon-keep", "terrain.move"),
        ("can the marauder attack twice", "beacon-keep", "attack.once"),
        ("can the colossus turn around", "windy-peaks", "mega.slide"),
    ],
)
def test_one_rule_is_given(query, name, id):
    assert look_up(query, catalog.rules_on(name and catalog.load_map(name))).rules == [id]


def test_a_terrain_of_the_maps_own_is_described_first():
    assert look_up("can I cross the pines", OWN).reasons[0].text == OWN.notes["Pines"]


def test_a_games_further_rules_for_a_map_are_found_and_cited():
    medic = Rule("ability.medic", "variant", "Abilities", "Medic", "It patches up its friends.")
    book = replace(SQUARES, own=(medic,), names={"Medic": "token"})
    assert medic.text in explain(look_up("what does the medic do", book), book)


def test_a_maps_own_rules_and_names_are_found():
    assert search("can I attack in the first round", OWN).rules[0].title == "Truce at dawn"
    assert "{first} round" in explain(look_up("truce", OWN), OWN)
    assert search("pines", OWN).rules[0].id.startswith(("forest", "terrain"))


def test_the_other_games_rule_is_found_only_by_its_full_id_and_named_as_such():
    assert "Pocket-Tactics" in look_up("mega.tunnel", SQUARES).verdict
    assert "hex.turn" not in str(look_up("", SQUARES).reasons)


@pytest.mark.parametrize(
    "query",
    [
        "xyzzy",
        "the",
        "can a token xyzzy?",
        "???",
        "\0",
        "can I use magic spells",
        "can I trade money with my opponent",
    ],
)
def test_nothing_is_offered_for_nonsense(query):
    with pytest.raises(InputError):
        look_up(query, SQUARES)
