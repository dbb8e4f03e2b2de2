import pytest

from ptwgen import catalog
from ptwgen.core import abilities
from ptwgen.lookup.rule_search import search

BOARD = catalog.load_map("thornwood")


def best(query, board=BOARD):
    return search(query, catalog.rules_on(board)).rules[0]


@pytest.mark.parametrize("unit", [it for it in BOARD.units if it.abilities], ids=lambda it: it.name)
def test_asking_what_a_unit_does_gives_each_of_its_sentences(unit):
    text = best(f"what does the {unit.name.lower()} do").text
    assert all(ability.sentence in text for ability in unit.abilities)


def test_a_maps_own_ability_is_found_by_its_name():
    assert best("how does ambush work").id == "has.ambush"


@pytest.mark.parametrize("ability", abilities.bundled("ptw"), ids=str)
def test_with_no_map_a_bundled_ability_finds_its_rule(ability):
    assert best(f"what does {ability.name} do", None).id in ability.rules
