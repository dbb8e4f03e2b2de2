import io

import pytest
from PIL import Image

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.files.sources import SourceFiles
from tests.support.links import make_link
from tests.support.maps import CLEAN, JEEP, faults_in


def unit_file(*names, more=""):
    return "units:\n" + "".join(f"  - {{name: {name}, {JEEP}{more}}}\n" for name in names)


def png():
    data = io.BytesIO()
    Image.linear_gradient("L").save(data, "PNG")
    return data.getvalue()


def test_paths_start_from_the_file_that_names_them(tmp_path):
    (tmp_path / "army" / "art").mkdir(parents=True)
    (tmp_path / "army" / "art" / "jeep.png").write_bytes(png())
    (tmp_path / "army" / "u.yaml").write_text(unit_file("Jeep", more=r", art: art\jeep.png"))
    (tmp_path / "m.yaml").write_text(CLEAN + "units: [Core, army/u.yaml]", encoding="utf-8")
    sources = SourceFiles()
    board = catalog.load_map(str(tmp_path / "m.yaml"), shelf=sources)
    assert board.unit["Jeep"].art.kind == "png"
    assert [path.name for path in sources.opened] == ["m.yaml", "core.yaml", "u.yaml", "jeep.png"]
    assert str(sources.where("Jeep")).endswith("u.yaml:2:12")


def test_a_later_unit_of_the_same_name_replaces(tmp_path):
    (tmp_path / "u.yaml").write_text(unit_file("TANK", "Jeep"))
    board = catalog.load_map("twin-lakes", units=[str(tmp_path / "u.yaml")])
    costs = [(unit.name, unit.cost) for unit in board.units]
    assert costs == [("Infantry", 10), ("TANK", 15), ("Artillery", 20), ("Jeep", 15)]


def test_faults_in_a_map_and_its_unit_file_come_in_one_run(ptwgen, tmp_path):
    (tmp_path / "u.yaml").write_text(unit_file("Jeep", "Base", more=", art: gone.png"))
    (tmp_path / "m.yaml").write_text(CLEAN + "units: [cor, u.yaml]\nrivers: 2", encoding="utf-8")
    faults = ptwgen("check", "m.yaml", "--json").json["errors"]
    assert [fault.split(": ")[0].rsplit(":", 1)[0] for fault in faults] == [
        *("m.yaml:17", "m.yaml:18", "u.yaml:2", "u.yaml:3", "u.yaml:3")
    ]
    assert "did you mean 'core'?" in faults[0]
    assert "there is no file 'gone.png'" in faults[2]


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        (unit_file("A", more=", art: tnak"), "did you mean 'tank'?"),
        (unit_file("A", more=", count: 10001"), "the limit is 20,000"),
        (unit_file("A", more=", mega: yes"), "only a large unit can be mega"),
        (unit_file("A", more=", targets: [land, space]"), "must be land, sea, air or all"),
        (unit_file("12"), "could not be told from a count"),
        (unit_file(*(f"U{n}" for n in range(501))), "the limit is 500"),
        ("units: [hearthguard]", "has units for pocket-tactics, not for ptw"),
        ("units: []", "the map has no units"),
    ],
    ids=lambda value: value[-24:],
)
def test_faulty_units(units, expected):
    [fault] = faults_in(CLEAN + units)
    assert expected in fault


@pytest.mark.parametrize("ref", ["../outside.yaml", "link.yaml", "{folder}/outside.yaml"])
def test_a_fenced_shelf_opens_nothing_outside(tmp_path, ref):
    games = tmp_path / "games"
    games.mkdir()
    (tmp_path / "outside.yaml").write_text(unit_file("Spy"))
    if ref == "link.yaml":
        make_link(games / ref, tmp_path / "outside.yaml")
    sources = SourceFiles(fence=games)
    with pytest.raises(InputError, match="outside the games folder"):
        catalog.map_from_text(CLEAN + f"units: [{ref.format(folder=tmp_path)}]", shelf=sources)
    assert sources.opened == []


def test_a_fenced_shelf_opens_uploads_its_own_folder_and_bundled_sets(tmp_path):
    (tmp_path / "own.yaml").write_text(unit_file("Own"))
    sources = SourceFiles(fence=tmp_path, uploads={"sent.yaml": unit_file("Sent").encode()})
    board = catalog.map_from_text(CLEAN + "units: [core, own.yaml, ../sent.yaml]", shelf=sources)
    assert list(board.unit)[-3:] == ["Artillery", "Own", "Sent"]
