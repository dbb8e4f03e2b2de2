"""Funds are written wherever a file keeps them, and a moved file still finds its parts."""

import difflib
from pathlib import Path

import pytest

from ptwgen import catalog
from ptwgen.designer.map_text import moved, with_funds
from tests.support.painting import FORD, MINE, WINTER


def funded(text, name="map.yaml", **funds):
    """The lines that changed. All else that the map says must be as it was."""
    after = with_funds(text.encode(), name, funds).decode()
    old, new = (catalog.canonical(catalog.map_from_text(it, name)) for it in (text, after))
    assert new.pop("starting_funds") == old.pop("starting_funds") | funds
    for side in (*old.get("sides", ()), *new.get("sides", ())):
        del side["funds"]
    assert new == old
    return [it for it in difflib.ndiff(text.splitlines(), after.splitlines()) if it[0] in "+-"]


def test_the_short_form():
    assert funded(FORD, red=100, blue=100) == []
    text = FORD.replace("funds: 100", "funds: 100  # each")
    assert funded(text, red=100, blue=130)[1] == "+ starting_funds: {red: 100, blue: 130}  # each"


def test_listed_sides():
    lines = funded(WINTER.read_text(), nordmark=90, ostland=150)
    assert [it for it in lines if it[0] == "+"] == [
        '+   - {name: Ostland, color: darkorange, base: H8, build: "D7:H8", funds: 150}',
        "+ starting_funds: {nordmark: 90}",
    ]


def test_a_map_based_on_another():
    text = "# Mine\nbased_on: twin-lakes\nname: Richer\n"
    (line,) = funded(text, red=50, blue=400)
    assert line == "+ starting_funds: {red: 50, blue: 400}"
    funded(f"based_on: {WINTER}\n", nordmark=90, ostland=150)


@pytest.mark.parametrize("units", ["[core, army/mine.yaml]", "core, army/mine.yaml"])
def test_a_moved_file_finds_its_units(tmp_path, units):
    (tmp_path / "a/army").mkdir(parents=True)
    (tmp_path / "a/army/mine.yaml").write_bytes(MINE)
    origin, target = tmp_path / "a/map.yaml", tmp_path / "b/map.yaml"
    target.parent.mkdir()
    data = f"{FORD}units: {units}  # ours\n".encode()
    assert moved(data, origin, origin.with_name("other.yaml")) == data
    target.write_bytes(moved(data, origin, target))
    assert target.read_text().startswith(FORD) and target.read_text().endswith("# ours\n")
    assert "Mule" in catalog.load_map(str(target)).unit
    assert moved(FORD.encode(), Path("x/a.yaml"), target) == FORD.encode()
