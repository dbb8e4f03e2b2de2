"""`check` warns of whatever `build` would refuse."""

import json
from pathlib import Path

import pytest

from tests.support.printouts import SMALL_MAP

LONG = "word " * 900
WIDE = "WWWWW WWWWW "
STATS = {
    "ptw": "cost: 5, movement: 1, damage_modifier: 1, size: medium, range: 1, health: 1",
    "pocket-tactics": "cost: 5, offense: 1, defense: 1, range: 1",
}
HEX_MAP = """\
game: pocket-tactics
name: Little War
grid: |
  ....
  ....
  ....
red: {base: A1, reserves: [scout]}
blue: {base: D3, reserves: [digger]}
"""


def stoppers(result):
    mark = "warning: this would stop a build: "
    return [line.replace(mark, "") for line in result.err.splitlines() if mark in line]


@pytest.mark.parametrize(
    "text",
    [
        SMALL_MAP + f"description: {'‱' * 600}\n",
        SMALL_MAP.replace("Little War", "Tank \U0010fff0"),
        SMALL_MAP.replace("Mill", WIDE * 8).replace("B3:C4", "B3"),
        HEX_MAP + f"description: {'‱' * 600}\n",
        HEX_MAP.replace("Little War", "टैंक"),
    ],
    ids=["description", "no font", "location", "hex description", "script"],
)
def test_a_map_is_warned_of_in_the_builds_own_words(ptwgen, text):
    Path("map.yaml").write_text(text, encoding="utf-8")
    checked, built = ptwgen("check", "map.yaml"), ptwgen("build", "map.yaml")
    assert (checked.status, built.status) == (0, 2)
    [refusal] = (line for line in built.err.splitlines() if line.startswith("map.yaml:"))
    assert stoppers(checked) == [refusal]


@pytest.mark.parametrize("game", STATS)
def test_a_unit_file_is_warned_of_by_line(ptwgen, game):
    units = "name: Fine", f"name: Wordy, text: {LONG}", "name: \U0010fff0"
    lines = "".join(f"  - {{{unit}, {STATS[game]}}}\n" for unit in units)
    Path("more.yaml").write_text(f"game: {game}\nunits:\n{lines}", encoding="utf-8")
    result = ptwgen("check", "more.yaml", "--json")
    assert [line.split(":")[:2] for line in stoppers(result)] == [["more.yaml", n] for n in "45"]
    report = json.loads(result.out)
    assert (result.status, report["ok"], len(report["warnings"])) == (0, True, 2)
