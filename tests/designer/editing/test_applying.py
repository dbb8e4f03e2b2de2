"""Edits change what they are about, and no other text."""

import difflib
import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from ptwgen import catalog, designer
from ptwgen.core.errors import InputError
from ptwgen.design.recipe import Recipe
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.map_text import revision
from tests.support.painting import FORD, RICH, after, board_of, claim, paint

INPUTS = Path(__file__).parents[2] / "fixtures" / "inputs"
BLANK = designer.new_map(Recipe(columns=6, rows=8, blank=True)).text
BARE = "name: Bare\ngrid: |\n" + "  ......\n" * 8
BARE += "red: {base: C1, build_rows: 2}\nblue: {base: D8, build_rows: 2}"
HEXES = designer.new_map(Recipe("pocket-tactics", 7, 6, blank=True)).text


def changes(before, *edits):
    lines = difflib.ndiff(before.splitlines(), after(before, *edits).splitlines())
    return [line[0] + line[2:] for line in lines if line[0] in "+-"]


def places(text):
    return [" ".join(map(str, it.squares)) for it in board_of(text).locations]


@pytest.mark.parametrize(
    ("edit", "changed"),
    [
        (paint("S", "A2"), ["-  . . . . . .   # the meadow", "+  S . . . . .   # the meadow"]),
        (
            {"do": "describe", "location": 1, "value": 30},
            ["-    Value: 10   # was 15", "+    Value: 30   # was 15"],
        ),
        ({"do": "describe", "location": 1, "owner": None}, ["-    owner: red"]),
        (
            {"do": "describe", "location": 0, "owner": "blue"},
            [
                '-  - {name: No, value: 20, squares: "C4:D5"}  # in the ford',
                '+  - {name: No, value: 20, squares: "C4:D5", owner: blue}  # in the ford',
            ],
        ),
        (claim("F2", location=1), ["-    squares: [E3, F3]", '+    squares: ["F2:F3", E3]']),
        (
            {"do": "delete", "location": 2},
            ['-  - {name: “Hay, Barn”, value: 10, squares: "A6:B6"}'],
        ),
        (
            {"do": "line", "side": "red", "cell": "A3"},
            ["-red: {base: C1, build rows: 2}   # top", "+red: {base: C1, build rows: 3}   # top"],
        ),
        ({"do": "base", "side": "blue", "cell": "A7"}, ["-  base: D8", "+  base: A7"]),
        (
            {"do": "funds", "side": "blue", "funds": 90},
            [
                "-  starting_funds: 120  # for going second",
                "+  starting_funds: 90  # for going second",
            ],
        ),
        (
            {"do": "label", "key": "name", "text": "Off"},
            ['-name: "12:30 <b>&</b> Café"   # an odd name', '+name: "Off"   # an odd name'],
        ),
        (
            {"do": "place", "side": "red", "unit": "jeep", "cells": ["A1"]},
            ["+  - red jeep A1"],
        ),
        (
            {"do": "terrain", "values": {"name": "Sand", "like": "open", "color": "#eeddaa"}},
            ['+  "N": {name: Sand, like: open, color: "#eeddaa"}'],
        ),
    ],
)
def test_an_edit_changes_only_its_own_lines(edit, changed):
    assert changes(RICH, edit) == changed


@pytest.mark.parametrize("name", ["notepad", "pasted", "tabs", "yaml-traps"])
def test_files_as_people_save_them(name):
    data = (INPUTS / f"{name}.yaml").read_bytes()
    before = catalog.canonical(board_of(data))
    assert after(data, paint(before["grid"][0][0], "A1")) == data
    assert after(data, {"do": "rewrite", "text": revision.text_of(data)}) == data

    painted = after(data, paint("W", "A1"), {"do": "describe", "location": 0, "value": 35})
    before["grid"][0] = "W" + before["grid"][0][1:]
    before["locations"][0]["value"] = 35
    assert catalog.canonical(board_of(painted)) == before
    old, new = (revision.text_of(it).splitlines() for it in (data, painted))
    assert sum(one != other for one, other in zip(old, new, strict=True)) == 2
    assert painted.count(b"\r\n") == data.count(b"\r\n")
    assert painted[:3] == data[:3]


GRIDS = [
    "grid:\n" + "  - ......  # row\n" * 8,
    "grid:\n" + "- [., ., ., ., ., .]\n" * 8,
    "grid:\n" + "  ......\n" * 8,
    "grid: >\n" + "  ......\n" * 8,
    "Grid: |-\n" + "    ……\n" * 8,
    "grid: [" + '"......", ' * 8 + "]\n",
]
LAYOUTS = [
    RICH,
    FORD,
    BLANK,
    BARE,
    json.dumps(yaml.safe_load(FORD), indent=1),
    BARE.replace("red: {", "red: &home {").replace(
        "{base: D8, build_rows: 2}", "{<<: *home, base: D8}"
    ),
    BARE.replace("2}", "&deep 2}", 1).replace(": 2}", ": *deep}"),
    BARE + "\nlocations: {name: One, value: 5, squares: A4}  # alone\nsetup: red tank B2\n",
    "---\n" + BARE + "\nlocations:  # none yet\nlegend:\n...\n",
    BARE + "\nlocations: [  # two\n  {name: P, value: 5, squares: A4},  # left\n"
    "  {name: Q, value: 5, squares: F4}]\n",
    *(re.sub(r"grid: \|\n(  .*\n)+", grid, BARE) for grid in GRIDS),
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_every_layout_is_edited_in_place(text, monkeypatch):
    monkeypatch.delattr(revision, "_rewritten")
    before = board_of(text)
    edited = after(
        text,
        paint("T", "A1"),
        claim("A2", "B2"),
        {"do": "line", "side": "red", "cell": "A3"},
        {"do": "resize", "columns": 7, "rows": 9},
        {"do": "label", "key": "description", "text": "Long words. " * 12},
        {"do": "terrain", "values": {"name": "Bog", "like": "lake", "color": "#123456"}},
    )
    board = board_of(edited)
    assert board.grid == ("T......", *(row + "." for row in before.grid[1:]), ".......")
    assert places(edited) == [*places(text), "A2 B2"]
    assert (board.sides[0].build_rows, board.sides[1].build_rows, board.sides[1].base.row) == (
        3,
        2,
        8,
    )
    assert board.description == ("Long words. " * 12).strip()
    assert board.legend[-1].name == "Bog"
    assert (board.name, board.units, board.setup) == (before.name, before.units, before.setup)
    assert [it for it in re.findall("# [a-z].*", text) if it not in edited] == []


def test_a_file_that_cannot_be_edited_in_place_keeps_its_keys_and_comments():
    text = BARE + "\nlocations:\n  - &one {name: P, value: &v 5, squares: A4}\n"
    text += "  - {name: Q, value: *v, squares: F4}\nunits: [core, gone.yaml]  # later\n"
    edited = after(text, {"do": "delete", "location": 0})
    assert "# later" in edited
    assert Draft(edited.encode()).keys["units"] == ["core", "gone.yaml"]
    assert Draft(edited.encode()).keys["locations"] == [{"name": "Q", "value": 5, "squares": "F4"}]


def test_faults_elsewhere_in_the_file_stay_as_they_are():
    data = (INPUTS / "four-faults.yaml").read_bytes()
    edited = after(data, paint("W", "A1"))
    assert edited.replace(b"W.....", b"......") == data != edited


CELLS = st.lists(st.from_regex(r"[A-F][1-8]", fullmatch=True), min_size=1, max_size=5)
SIDE = st.sampled_from(["red", "blue"])
WORDS = st.text(st.sampled_from("aZ9 #:,'\"“”{}[]&*!|>%@\\-é雪"), min_size=1, max_size=12)


def some(do, **keys):
    mirror = st.sampled_from(["none", "turn", "mirror"])
    return st.fixed_dictionaries({"do": st.just(do), "mirror": mirror, **keys})


EDITS = st.one_of(
    some("paint", letter=st.sampled_from(".FLTWA"), cells=CELLS),
    some("claim", cells=CELLS, location=st.none() | st.integers(0, 2)),
    some("release", cells=CELLS),
    some("delete", location=st.integers(0, 2)),
    some("describe", location=st.integers(0, 2), name=WORDS, owner=st.none() | SIDE),
    some("base", side=SIDE, cell=CELLS.map(min)),
    some("line", side=SIDE, cell=CELLS.map(min)),
    some("funds", side=SIDE, funds=st.integers(0, 200)),
    some("resize", columns=st.integers(1, 9), rows=st.integers(1, 10)),
    some("label", key=st.sampled_from(["name", "description"]), text=WORDS),
    some(
        "terrain", values=WORDS.map(lambda name: {"name": name, "like": "lake", "color": "#abcdef"})
    ),
)
_CHANGED_BY = {
    "setup": "resize",
    "grid": "paint resize",
    "locations": "claim release delete describe resize",
    "red": "base line funds resize",
    "blue": "base line funds resize",
    "starting_funds": "funds",
    "name": "label",
    "description": "label",
    "legend": "terrain",
}


@settings(max_examples=120, deadline=None)
@given(st.sampled_from(LAYOUTS), st.lists(EDITS, min_size=1, max_size=5))
def test_no_run_of_edits_loses_anything_else(text, edits):
    for edit in edits:
        try:
            edited = after(text, edit)
        except InputError as error:
            assert re.search(
                "off the board|no longer on the map|1 to 100|needs a name|already a", str(error)
            )
            continue
        old, new = Draft(text.encode()), Draft(edited.encode())
        for key in {*old.keys, *new.keys}:
            if edit["do"] not in _CHANGED_BY.get(key.lower(), ""):
                assert new.keys[key] == old.keys[key]
        # Only the comments on a location's or a token's own lines go when it does.
        own_lines = {"# in the ford", "# was 15"}
        comments = re.findall(r"# (?:[A-Za-z]{2}).*", text)
        assert {it for it in comments if it not in edited} <= own_lines
        if edit["do"] == "label":
            assert (new.keys.get(edit["key"]) or "") == " ".join(edit["text"].split())
        assert new.outline.grid == new.grid.letters
        text = edited


@pytest.mark.parametrize(("mirror", "twin"), [("turn", "F6"), ("mirror", "A6")])
def test_mirrored_terrain(mirror, twin):
    board = board_of(after(BARE, paint("F", "A3", mirror=mirror)))
    assert [str(at) for at, kind in board.terrain.items() if kind == "forest"] == ["A3", twin]


def test_a_mirrored_pair_of_locations_stays_a_pair():
    text = after(BARE, claim("A3", mirror="turn"), claim("B3", location=0, mirror="turn"))
    assert places(text) == ["A3 B3", "E6 F6"]
    told = {"do": "describe", "location": 1, "name": "Inn", "value": 25, "owner": "blue"}
    one, other = board_of(after(text, told | {"mirror": "turn"})).locations
    assert [(it.value, it.owner) for it in (one, other)] == [(25, "red"), (25, "blue")]
    assert one.name != other.name == "Inn"
    assert places(after(text, {"do": "release", "cells": ["A3"], "mirror": "turn"})) == ["B3", "E6"]
    assert places(after(text, {"do": "delete", "location": 0, "mirror": "turn"})) == []


def test_a_location_across_the_middle_is_its_own_twin():
    text = after(BARE, claim("C4", "C5", mirror="mirror"), claim("C3", location=0, mirror="mirror"))
    assert places(text) == ["C3 C4 C5 C6"]


def test_a_new_location_takes_squares_from_old_ones():
    assert places(after(FORD, claim("D3", "E3", "F3", "D4"))) == [
        "C4 C5 D5",
        "A6 B6",
        "D3 E3 F3 D4",
    ]


def test_mirrored_bases_and_lines():
    base, line = {"do": "base", "cell": "A2"}, {"do": "line", "cell": "A3"}
    board = board_of(after(BARE, *(it | {"side": "red", "mirror": "turn"} for it in (base, line))))
    assert [(str(it.base), it.build_rows) for it in board.sides] == [
        ("A2", 3),
        ("F7", 3),
    ]


def test_shrinking_clips_locations_and_keeps_bases_on_the_board():
    text = after(FORD, {"do": "resize", "columns": 3, "rows": 6})
    assert places(text) == ["C4 C5", "A6 B6"]
    assert str(board_of(text).camp("blue").base) == "C6"
    assert "# A B C\ngrid: |\n  . . .\n" in text


def test_one_sides_funds():
    board = board_of(after(FORD, {"do": "funds", "side": "blue", "funds": 135}))
    assert (board.sides[0], board.sides[1].starting_funds) == (board_of(FORD).sides[0], 135)


def test_forgotten_terrain_becomes_what_it_was_like():
    board = board_of(after(RICH, {"do": "forget", "letter": "S"}))
    assert (board.legend, board.grid[3]) == ((), "L...FL")


def test_hex_maps():
    board = board_of(
        after(
            HEXES,
            paint("-", "A1", mirror="turn"),
            paint("H", "B2", mirror="turn"),
            {"do": "sky", "on": False},
            {"do": "base", "side": "red", "cell": "C1", "mirror": "turn"},
            {"do": "reserve", "side": "red", "unit": "scout", "count": 2},
            {"do": "place", "side": "red", "unit": "colossus", "cells": ["C3", "C4"]},
        )
    )
    assert (board.grid[0][0], board.grid[5][6], board.grid[1][1], board.grid[3][5]) == (*"--HH",)
    assert (board.sky, str(board.sides[1].base)) == (False, "E6")
    assert board.sides[0].reserves.count("Scout") == 2
    assert board.setup[-1].unit == "Colossus"


@pytest.mark.parametrize(
    ("text", "edit", "cause"),
    [
        (BARE, paint("-", "A1"), "no terrain '-'"),
        (BARE, paint("F", "G1"), "off the board"),
        (BARE, {"do": "delete", "location": 0}, "no longer on the map"),
        (BARE, {"do": "forget", "letter": "F"}, "the legend has no terrain"),
        (BARE, {"do": "rewrite", "text": "#" * 2**21}, "too big"),
        (HEXES, claim("A1"), "has no locations"),
        ("name: Nothing", paint("F", "A1"), "no grid"),
    ],
    ids=range(7),
)
def test_refused_edits(text, edit, cause):
    with pytest.raises(InputError, match=cause):
        after(text, edit)
