import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_a_new_map_goes_to_stdout_and_says_how_to_make_it_again(ptwgen):
    first = ptwgen("map", "new", "--size", "9X11", "--lake", 0, "--tunnels", "--symmetry", "Mirror")
    assert (first.status, first.err, list(Path().iterdir())) == (0, "", [])
    command = first.out.splitlines()[0].partition("ptwgen ")[2]
    assert ptwgen(*command.split()).out == first.out


def test_another_process_makes_the_same_map(ptwgen):
    args = ["map", "new", "--seed", "7", "--size", "20x20"]
    env = os.environ | {"PYTHONHASHSEED": "1"}
    other = subprocess.run([sys.executable, "-m", "ptwgen", *args], env=env, capture_output=True)
    assert other.stdout.decode() == ptwgen(*args).out


@pytest.mark.parametrize("game", ["ptw", "pocket-tactics"])
def test_new_then_check_then_show(ptwgen, game):
    name = "No: [b]Café[/b] #1"
    assert ptwgen("map", "new", "--game", game, "--name", name, "-o", "maps/a.yaml").status == 0
    checked = ptwgen("check", "maps/a.yaml", "--json")
    assert (checked.status, checked.err, checked.json["maps"][0]["name"]) == (0, "", name)
    shown = ptwgen("map", "show", "maps/a.yaml")
    assert (shown.status, shown.err) == (0, "")
    assert shown.out.startswith(name)
    assert "forest" in shown.out
    for location in checked.json["maps"][0].get("locations", []):
        assert f"{location['name']} ({location['value']})" in shown.out


def test_no_file_is_replaced_without_force(ptwgen):
    mine = Path("mine.yaml")
    mine.write_text("precious")
    refused = ptwgen("map", "new", "-o", mine)
    assert (refused.status, mine.read_text()) == (2, "precious")
    assert "--force" in refused.err
    assert ptwgen("map", "new", "-o", mine, "--force", "--size", "2x2").status == 2
    assert mine.read_text() == "precious"
    assert ptwgen("map", "new", "-o", mine, "--force").status == 0
    assert "grid: |" in mine.read_text()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--size", "big"], "columns by rows"),
        (["--size", "5x8"], "at least 6 columns and 8 rows"),
        (["--size", "6x7"], "at least 6 columns and 8 rows"),
        (["--size", "101x8"], "the limit is 100x100"),
        (["--forest", "41"], "0 to 40"),
        (["--lake", "-1"], "0 to 40"),
        (["--forest", "30", "--lake", "21"], "the limit is 50%"),
        (["--locations", "0"], "1 to 99"),
        (["--size", "6x8", "--locations", "5"], "has room for 4 locations"),
        (["--game", "pocket-tactics", "--locations", "3"], "only PTW maps"),
        (["--blank", "--tunnels"], "a blank map"),
        (["--name", " "], "name is empty"),
        (["--name", "x" * 101], "the limit is 100"),
        (["--name", "a\x1b[2J"], "control character"),
        (["-o", "."], "is a folder"),
    ],
)
def test_bad_options_are_refused(ptwgen, args, cause):
    result = ptwgen("map", "new", *args)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_show_points_to_the_line_of_a_warning(ptwgen):
    lines = ptwgen("map", "new", "--blank").out.splitlines()
    row = lines.index("grid: |") + 2
    lines[row] = lines[row].replace(".", "F", 1)
    Path("a.yaml").write_text("\n".join(lines))
    shown = ptwgen("map", "show", "a.yaml")
    assert shown.status == 0
    assert shown.err.startswith(f"a.yaml:{row + 1}:3: warning: the forest at A2 traps")
