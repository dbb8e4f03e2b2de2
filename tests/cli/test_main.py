import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.core.rulebook import GAMES
from tests.support.maps import CLEAN, INPUTS, varied

BUNDLED = [*sorted(bundled.MAPS.glob("*.yaml")), *sorted(bundled.UNITS.glob("*.yaml"))]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["biuld"], "did you mean 'build'?"),
        (["check"], "Missing argument"),
        (["check", "gone.yaml"], "there is no file 'gone.yaml'"),
        (["check", "."], "is a folder"),
        (["referee", "rule", "zzz"], "no rule mentions 'zzz'"),
        (["referee", "buy", "tank", "--fnuds", "3"], "--funds"),
    ],
)
def test_bad_usage_is_status_2_with_json_errors(ptwgen, args, cause):
    result = ptwgen(*args, "--json")
    assert result.status == 2
    assert cause in result.json["errors"][0]
    assert cause in result.err


@pytest.mark.parametrize(("error", "status"), [(ZeroDivisionError, 70), (KeyboardInterrupt, 130)])
def test_no_traceback_reaches_a_user(ptwgen, monkeypatch, error, status):
    def fail(*args):
        raise error

    monkeypatch.delenv("PTWGEN_DEBUG")
    monkeypatch.setattr(catalog, "load_either", fail)
    result = ptwgen("check", "twin-lakes")
    assert result.status == status
    assert len(result.err.strip().splitlines()) == 1


def test_a_one_line_ruling_loads_nothing_heavy():
    heavy = ["reportlab", "rich", "sqlite3", "flask", "PIL", "prompt_toolkit", "openpyxl"]
    script = (
        "import sys; from ptwgen.cli.main import status_of;"
        "status_of('referee combat tank vs infantry'.split());"
        f"print([name for name in {heavy} if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.splitlines()[-1] == b"[]"


def test_check_goes_on_after_a_faulty_file_and_its_json_has_no_paths(ptwgen):
    result = ptwgen("check", INPUTS / "four-faults.yaml", INPUTS / "clean.yaml", "--json")
    assert (result.status, result.json["ok"], len(result.json["errors"])) == (2, False, 4)
    assert result.json["maps"] == ptwgen("check", INPUTS / "pasted.yaml", "--json").json["maps"]
    assert "yaml" not in json.dumps(result.json["maps"])


def test_an_unfair_map_earns_a_located_warning_and_passes(ptwgen, tmp_path):
    (tmp_path / "m.yaml").write_text(varied('"B3:C4"', "A1"), encoding="utf-8")
    result = ptwgen("check", "m.yaml")
    assert result.status == 0
    assert result.err.startswith("m.yaml:")
    assert ": warning: " in result.err


def test_list_names_everything_bundled(ptwgen):
    listing = ptwgen("list").out
    assert [path.stem for path in BUNDLED if f"  {path.stem} " not in listing] == []


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_bundled_files_pass_check_and_their_schema(ptwgen, path):
    result = ptwgen("check", path.stem)
    assert (result.status, result.err) == (0, "")
    document = yaml.safe_load(path.read_bytes())
    kind = "map" if path.parent == bundled.MAPS else "units"
    schema = ptwgen("schema", kind, "--game", document.get("game", "ptw")).json
    assert list(jsonschema.Draft7Validator(schema).iter_errors(document)) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["map", "units"])
def test_the_published_schemas_are_current(ptwgen, game, kind):
    published = Path(__file__).parents[2] / "schemas" / f"{game}-{kind}.schema.json"
    assert json.loads(published.read_bytes()) == ptwgen("schema", kind, "--game", game).json


def test_the_schema_flags_a_slip(ptwgen):
    schema = ptwgen("schema", "map").json
    jsonschema.Draft7Validator.check_schema(schema)
    jsonschema.validate(yaml.safe_load(CLEAN), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(varied("value", "vlaue")), schema)


def test_a_rule_by_id_or_word_shows_its_origin_and_house_rule(ptwgen):
    assert "printed rule" in ptwgen("referee", "rule", "LAKE").out
    assert "return-fire" in ptwgen("referee", "rule", "return", "fire", "--json").json["rules"]
    changed = ptwgen("referee", "rule", "victory", "--house", "base_health=20").out
    assert "house rule base_health=20" in changed


def test_the_bare_prompt_remembers_the_map(ptwgen, tmp_path):
    (tmp_path / "m.yaml").write_text(CLEAN, encoding="utf-8")
    lines = (
        "map m.yaml\nfunds Café=1:0\nmap gone\ncombat tank vs infantry rolls 5,4\nfunds café=0:1"
    )
    result = ptwgen("referee", "--json", stdin=lines)
    _, red, gone, combat, blue = result.json_lines
    assert (red["income"], blue["income"]) == ({"red": 10, "blue": 0}, {"red": 0, "blue": 10})
    assert (combat["damage"], combat["return_damage"]) == (4, 1)
    assert (result.status, len(gone["errors"])) == (2, 1)
