"""Sides, goals, terrain, based_on and --location, as maps write them."""

import json

import pytest

from ptwgen import catalog
from ptwgen.core.cells import name_ranges
from ptwgen.core.errors import InputError

PLAIN = """\
name: Pass
grid: |
  ......
  .R.L..
  ......
  ......
legend:
  R: {name: Road, move: 0.5}
locations:
  - {name: Mill, value: 10, squares: "C3, C4, B4"}
  - {name: Farm, value: 10, squares: F1}
"""
SIDES = """\
sides:
  - name: Iron Legion
    base: A1
    color: darkgreen
    build: A1:B2
    units: [{name: Yeti, cost: 5, move: 1, modifier: 1, size: small, range: 1, hp: 1}]
  - {name: Ostland, base: F4, funds: 120}
"""
MAP = PLAIN + SIDES
FULL = """\
author: A designer
setup: [iron legion 2 yetis B1]
reinforcements: [{round: 3, add: ostland tank E4}]
special_rules: [{title: Truce, text: No shots in round 1.}]
victory:
  - {side: Iron Legion, escort: yeti, to: "E1:E2"}
  - {side: ostland, destroy: Yeti}
  - {side: Ostland, survive: 8}
  - {hold: [mill, Farm], rounds: 3}
"""


def faults_in(text):
    with pytest.raises(InputError) as caught:
        catalog.map_from_text(text)
    return caught.value.faults


def test_every_key_is_read_and_the_canonical_form_reads_back_the_same():
    board = catalog.map_from_text(MAP + FULL)
    assert board.turn_order == ("iron-legion", "ostland")
    assert [camp.starting_funds for camp in board.sides] == [100, 120]
    assert name_ranges(board.build_zone["ostland"]) == ["E3:F3", "E4"]
    assert [unit.name for unit in board.army("ostland")] == ["Infantry", "Tank", "Artillery"]
    assert [(it.side, it.round) for it in board.reinforcements] == [("ostland", 3)]
    assert [(it.kind, it.side) for it in board.victory] == [
        ("escort", "iron-legion"),
        ("destroy", "ostland"),
        ("survive", "ostland"),
        ("hold", None),
    ]
    assert catalog.map_from_text(json.dumps(catalog.canonical(board))) == board


def side(keys):
    return f"{MAP}  - {{{keys}}}\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (side("name: ostland, base: A4"), "already a side"),
        (side("name: Third, base: A1, build: A4"), "both have their base on A1"),
        (side("name: Third, base: A4, build: 'A2:A4'"), "overlap Iron Legion's at A2"),
        (side("name: Third, base: D2"), "in the lake"),
        (side("name: Third, base: A4, build: A9"), "off the board"),
        (side("name: none, base: A4"), "cannot name a side"),
        (side("name: B2, base: A4"), "could not be told from a square"),
        (side("name: 'Us, too', base: A4"), "cannot have ,"),
        (MAP + "red: {base: A1, build_rows: 1}\n", "either sides, or red and blue"),
        (PLAIN + "sides: [{name: Solo, base: A1}]\n", "2 to 4 sides, not 1"),
        (
            PLAIN + "sides: [{name: P, base: A1, team: x}, {name: Q, base: F4, team: X}]\n",
            "one team",
        ),
        (MAP + "starting_funds: {red: 5}\n", "unknown key 'red'"),
        (MAP + "setup: [ostland yeti E4]\n", "another side's unit"),
        (MAP + "setup: [red tank E4]\n", "'red' is not a side"),
        (MAP + "reinforcements: [{round: 2, add: ostland tank D2}]\n", "cannot arrive on D2"),
        (MAP + "reinforcements: [{round: 0, add: ostland tank E4}]\n", "round must be"),
        (MAP + "victory: [{survive: 3}]\n", "needs a side"),
        (MAP + "victory: [{escort: Tank}]\n", "needs `to`"),
        (MAP + "victory: [{hold: Mil1}]\n", "did you mean 'Mill'"),
        (MAP + "victory: [{hold: Mill, destroy: Tank}]\n", "an entry of its own"),
        (MAP + "victory: [{destroy: Tank, rounds: 2}]\n", "rounds goes with hold"),
        (MAP + "victory: [{side: Ostland}]\n", "needs one of"),
        (MAP + "victory: [{side: Ostland, escort: Yeti, to: A4}]\n", "cannot be met"),
        (MAP + "victory: [{side: Iron Legion, destroy: Yeti}]\n", "cannot be met"),
    ],
    ids=lambda value: value[-32:],
)
def test_a_contradiction_is_a_fault_on_its_own_line(text, cause):
    [fault] = faults_in(text)
    assert cause in fault.cause
    assert fault.place.line == len(text.splitlines())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("move: 0.7", "in halves"),
        ("move: 0", "from 0.5 to 9"),
        ("move: {Tnak: 2}", "did you mean 'Tank'"),
        ("cover: 6", "from 0 to 5"),
        ("closed_to: [boats]", "not a unit"),
        ("art: raod", "did you mean 'road'"),
    ],
)
def test_a_faulty_terrain_is_named_with_its_line(keys, cause):
    [fault] = faults_in(MAP.replace("move: 0.5", keys))
    assert (cause in fault.cause, fault.place.line) == (True, 8)


def write(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.yaml").parent.mkdir(exist_ok=True)
        (folder / f"{name}.yaml").write_text(text)
    return str(folder / f"{name}.yaml")


def test_based_on_fills_in_keys_merges_the_legend_and_keeps_each_files_paths(tmp_path):
    parent = {
        "old/guns": "- {name: Gun, cost: 5, move: 1, modifier: 1, size: small, range: 1, hp: 1}",
        "old/pass": MAP + "units: [guns.yaml]\n",
    }
    child = "based_on: old/pass.yaml\nname: Winter\nlegend: {l: {name: Ice}}\n"
    board = catalog.load_map(write(tmp_path, **parent, child=child))
    assert (board.name, list(board.unit)) == ("Winter", ["Gun", "Yeti"])
    assert [(it.name, it.like) for it in board.legend] == [("Road", "open"), ("Ice", "lake")]


def test_a_bundled_map_can_be_given_new_sides_and_a_hex_map_passes_on_its_game(tmp_path):
    text = "based_on: mill-crossing\nsides: [{name: P, base: A1}, {name: Q, base: F8}]\n"
    assert catalog.load_map(write(tmp_path, a=text)).turn_order == ("p", "q")
    assert catalog.load_map(write(tmp_path, b="based_on: windy-peaks")).game == "pocket-tactics"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a": "based_on: a.yaml"}, "loop"),
        ({"b": "based_on: a.yaml", "a": "based_on: ./b.yaml"}, "loop"),
        ({"a": "based_on: mill-crosing"}, "did you mean 'mill-crossing'"),
        ({"b": "units: []", "a": "based_on: b.yaml"}, "not a map"),
        ({"a": "game: ptw\nbased_on: windy-peaks"}, "is for pocket-tactics"),
    ],
)
def test_a_bad_based_on_is_a_located_fault(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause) as caught:
        catalog.load_map(write(tmp_path, **files))
    assert caught.value.faults[0].place.line == 1


def laid(*flags):
    board = catalog.map_from_text(MAP + FULL, locations=flags)
    return {it.name: " ".join(map(str, it.squares)) for it in board.locations}, board


def test_an_overlay_moves_by_its_top_left_takes_a_new_shape_or_goes():
    assert laid("mill=D1")[0] == {"Mill": "E1 D2 E2", "Farm": "F1"}
    assert laid("Mill=F1:F2", "Farm=C3")[0] == {"Mill": "F1 F2", "Farm": "C3"}
    places, board = laid("Farm=off")
    assert (list(places), [it.kind for it in board.victory].count("hold")) == (["Mill"], 0)


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("Mill=F4", "hang off"),
        ("Farm=C3", "overlaps"),
        ("Mill=A1,C3", "must be joined"),
        ("Mill", "NAME=SQUARES"),
        ("Barn=A1", "no location"),
    ],
)
def test_an_impossible_overlay_is_refused(flag, cause):
    with pytest.raises(InputError, match=cause):
        laid(flag)
