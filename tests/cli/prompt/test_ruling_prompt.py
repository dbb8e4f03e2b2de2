"""The bare `ptwgen referee`, through a pipe."""

import pytest


@pytest.fixture
def answers(ptwgen):
    def ask(*lines, flags=()):
        result = ptwgen("referee", "--json", *flags, stdin="\n".join(lines))
        assert len(result.json_lines) == len(lines)
        return result.json_lines

    return ask


SETTINGS = [
    "map mill-crossing",
    "map windy-peaks",
    "units beyond-land",
    "units mirefolk",
    "house control=occupy",
    "house hazard-fails=2",
]
RULINGS = [
    "combat tank vs tank",
    "odds tank vs tank",
    "buy tank",
    "funds",
    "move tank A1 A2",
    "tunnel",
    "hazard",
    "sky",
    "assault scout vs moth",
    "rule lake",
]


@pytest.mark.parametrize("settings", [SETTINGS, SETTINGS[::-1], SETTINGS[1:], SETTINGS[2:]])
def test_what_is_kept_for_one_game_breaks_no_ruling_on_the_other(answers, settings):
    assert [it for it in answers(*settings, *RULINGS) if not it.get("allowed")] == []


def test_each_game_gets_its_own_house_rules_units_and_map(answers):
    flags = ["--house", "hazard_fails=2", "--house", "base_health=5", "--units", "beyond-land"]
    lines = ["map mill-crossing", "map windy-peaks", "hazard rolls 3", "funds Mill=1:0"]
    lines += ["combat bomber vs base rolls 5", "rule hex.hazard", "rule victory --map twin-lakes"]
    *_, hazard, funds, combat, water, victory = answers(*lines, flags=flags)
    assert (hazard["defeated"], funds["control"]["Mill"]) == (False, "red")
    assert combat["target_destroyed"]
    assert "base_health=5" in victory["text"]
    assert "hazard_fails=2" in water["text"]


def test_a_line_adds_to_what_is_kept_and_a_bare_word_forgets_it(answers):
    fight = "combat tank vs base rolls 6 --house control=occupy"
    _, kept, _, forgotten = answers("house base_health=5", fight, "house", fight)
    assert (kept["target_destroyed"], forgotten["target_destroyed"]) == (True, False)


@pytest.mark.parametrize("flag", ["--map mill-crossing", "--map=mill-crossing"])
def test_a_map_on_a_line_is_kept(answers, flag):
    assert "Mill" in answers(f"funds {flag}", "funds")[1]["control"]


@pytest.mark.parametrize("line", ["map nowhere", "units nobody", "house control=mine"])
def test_a_faulty_setting_is_not_kept(answers, line):
    faulty, after = answers(line, "combat tank vs infantry rolls 5 4")
    assert (len(faulty["errors"]), after["rolls"]) == (1, [5, 4])


def test_the_examples_in_its_help_work(answers):
    rows = answers("help")[0]["text"].splitlines()[1:-2]
    assert len(rows) > 9
    assert not any("errors" in it for it in answers(*rows))
