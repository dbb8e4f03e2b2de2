import pytest

from ptwgen.cli.asking import Asking
from ptwgen.reading.faults import UnreadError


def answer(line):
    return Asking(line.split(), lambda _game: []).answer().ruling


@pytest.mark.parametrize("start", ["", "rule "])
def test_a_question_with_no_sure_rule_is_refused_with_the_nearest(start):
    with pytest.raises(UnreadError) as caught:
        answer(f"{start}does a wounded token heal overnight")
    assert caught.value.choices[0].command == "rule damage.reset"
    assert answer(caught.value.choices[0].command).rules == ["damage.reset"]


def test_a_line_that_names_a_location_gets_no_rule():
    with pytest.raises(UnreadError):
        answer("how do I capture the orchard")


def test_in_a_game_only_a_sure_rule_is_an_answer(ptwgen):
    lines = "do tokens heal\ndoes a wounded token heal overnight"
    result = ptwgen("referee", "play", "g", "--map", "mill-crossing", "--json", stdin=lines)
    assert [it["rules"] for it in result.json_lines] == [["damage.reset"], []]
