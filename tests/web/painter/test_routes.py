import io
import json
import multiprocessing
from base64 import b64decode, b64encode
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from ptwgen import designer
from ptwgen.core import bundled
from ptwgen.design.recipe import Recipe
from ptwgen.web.painter import playtests, routes, work
from tests.support import hasty
from tests.support.links import make_link
from tests.support.painting import FORD, MINE, RICH, WINTER, after, board_of, claim, paint, square

PEAKS = (bundled.MAPS / "windy-peaks.yaml").read_text()
SMALL = """\
name: Small
grid: |
  ....
  .L..
  ....
  ....
locations:
  - {name: A1, value: 10, squares: "C2:C3"}
red: {base: A1, build_rows: 1}
blue: {base: D4, build_rows: 1}
"""


def encoded(data):
    return b64encode(data if isinstance(data, bytes) else data.encode()).decode()


def sheet(text, files=(), **more):
    files = {name: encoded(data) for name, data in dict(files).items()}
    return {"name": "map.yaml", "data": encoded(text), "files": files, **more}


@pytest.fixture
def look(client):
    def post(text, files=(), **more):
        response = client.post("/api/painter/edit", json=sheet(text, files, **more))
        assert response.status_code == 200, response.text
        return response.json

    return post


def opened(client, **opening):
    answer = client.post("/api/painter/open", json=opening).json
    return answer.get("errors") or (answer["name"], b64decode(answer["data"]))


@pytest.mark.parametrize("name", bundled.names(bundled.MAPS))
def test_a_bundled_map_opens_byte_for_byte_and_clean(client, look, name):
    data = (bundled.MAPS / f"{name}.yaml").read_bytes()
    assert opened(client, map=name) == (f"{name}.yaml", data)
    answer = look(data)
    view = answer["view"]
    assert answer["findings"] == []
    assert sorted(cell["name"] for cell in view["art"]["cells"]) == sorted(
        [*view["cells"], *(["sky"] if view["sky"] else [])]
    )


@pytest.mark.parametrize("side", [8, 31])
def test_opening_a_generated_map(client, side):
    recipe = {"columns": side, "rows": side, "seed": 3, "name": "My Map", "symmetry": "mirror"}
    text = designer.new_map(Recipe(**recipe), play=False).text
    assert opened(client, recipe=recipe) == ("my-map.yaml", text.encode())
    assert "the limit is 100x100" in opened(client, recipe={"columns": 101})[0]


def test_a_new_map_streams_the_progress_of_its_games_and_then_itself(client, monkeypatch):
    monkeypatch.setattr(work, "evened", hasty.evened)
    recipe = {"columns": 6, "rows": 8, "seed": 3, "name": "My Map"}
    *progress, last = map(
        json.loads, client.post("/api/painter/new", json=recipe).text.splitlines()
    )
    done = [line["done"] for line in progress]
    assert done == sorted(done) and done[0] == 0 and 50 < done[-1] < progress[-1]["total"]
    guess = opened(client, recipe=recipe)
    assert last["name"] == guess[0] and b64decode(last["data"]) != guess[1]
    assert board_of(b64decode(last["data"])).grid == board_of(guess[1]).grid


def test_a_new_map_out_of_time_is_a_refusal(client, monkeypatch):
    monkeypatch.setattr(routes, "NEW_MAP_SECONDS", 0)
    assert (
        "0 seconds"
        in json.loads(client.post("/api/painter/new", json={"seed": 1}).text)["errors"][0]
    )


@pytest.mark.parametrize("name", ["thornwood", "market-hill"])
def test_every_list_in_a_form_offers_something(look, name):
    forms = look(f"based_on: {name}")["view"]["forms"]
    lists = [it for form in forms.values() for it in form if it["kind"] in ("many", "choice")]
    assert lists and [it["key"] for it in lists if not it.get("options")] == []


def test_each_terrain_on_offer_can_be_favoured(look):
    text = "based_on: market-hill\n"
    [field] = [it for it in look(text)["view"]["forms"]["unit"] if it["key"] == "terrain"]
    offered = [value for value, _ in field["options"]]
    edit = {"do": "unit", "name": "Pikeman", "values": {"terrain": offered}}
    pikeman = board_of(look(text, edits=[edit])["text"].encode()).unit["Pikeman"]
    assert pikeman.flies and len(pikeman.terrain) == len(offered)


def test_the_map_is_found_among_uploads_even_if_broken(client):
    files = {"mine.yaml": encoded(MINE), "art.png": encoded(b"\x89PNG\0")}
    for text in (RICH, RICH + "oops: ["):
        assert opened(client, files=files | {"a.yaml": encoded(text)}) == ("a.yaml", text.encode())
    assert "one map" in opened(client, files=dict.fromkeys("ab", encoded(FORD)))[0]


def test_a_map_in_the_games_folder_finds_its_units_there(client, games, look):
    (games / "army").mkdir()
    (games / "army" / "mine.yaml").write_bytes(MINE)
    (games / "ours.yaml").write_bytes(RICH.encode())
    assert opened(client, map="ours.yaml") == ("ours.yaml", RICH.encode())
    assert "fault" not in [finding["kind"] for finding in look(RICH)["findings"]]


@pytest.mark.parametrize("ref", ["{outside}", "../outside.yaml", "link.yaml"])
def test_no_file_outside_the_games_folder_is_read(client, games, look, ref):
    outside = games.parent / "outside.yaml"
    outside.write_bytes(MINE)
    if (ref := ref.format(outside=outside)) == "link.yaml":
        make_link(games / ref, outside)
    assert "outside the games folder" in opened(client, map=ref)[0]
    text = SMALL + f"units: [core, {json.dumps(ref)}]\n"
    [finding] = look(text)["findings"]
    assert "outside the games folder" in finding["cause"]
    refusal = client.post("/api/painter/playtest", json=sheet(text))
    assert "outside the games folder" in refusal.json["errors"][0]
    refusal = client.post("/api/painter/kit", json=sheet(text))
    assert "outside the games folder" in refusal.json["errors"][0]


def test_a_map_whose_unit_file_is_missing_is_edited_with_the_reference_intact(look):
    answer = look(RICH, edits=[paint("W", "A1")])
    assert b64decode(answer["steps"][0]["data"]).decode() == RICH.replace("end\n  .", "end\n  W")
    [finding] = answer["findings"]
    assert (
        "army/mine.yaml" in finding["cause"].replace("\\", "/") and "upload it" in finding["cause"]
    )
    assert [it["name"] for it in answer["view"]["locations"]] == ["No", "Hill #3", "Hay, Barn"]
    assert "fault" not in [it["kind"] for it in look(RICH, {"mine.yaml": MINE})["findings"]]


def test_each_edit_is_a_step_and_a_refused_one_changes_nothing(look):
    edits = [paint("F", "A1"), paint("F", "Z9"), claim("A2")]
    answer = look(SMALL, edits=edits)
    steps = [b64decode(step["data"]).decode() for step in answer["steps"]]
    assert steps == [after(SMALL, edits[0])] * 2 + [after(SMALL, edits[0], edits[2])]
    assert ["Z9" in step["refusal"] for step in answer["steps"]] == [False, True, False]
    assert answer["text"] == steps[-1]


@pytest.mark.parametrize(
    ("old", "new", "cause", "line", "cells"),
    [
        ("base: A1", "base: B2", "in the lake", 9, "B2"),
        ("base: D4", "base: B9", "off the board", 10, "B4"),
        ("A1, build_rows: 1", "A1, build_rows: 40", "build lines cross", 10, "A4 B4 C4 D4"),
        (".L..", ".L?.", "unknown terrain", 4, "C2"),
        (".L..", ".L.", "row 2 has 3 letters", 4, "A2 B2 C2 D2"),
        ('"C2:C3"', '"C2, A4"', "must be joined", 8, "C2 A4"),
        ("value: 10", "value: lots", "whole number", 8, "C2 C3"),
        ("red:", "  - {name: B, value: 1, squares: C3}\nred:", "overlaps 'A1'", 9, "C3"),
        ("red:", "setup: [red tnak c1]\nred:", "tnak", 9, "C1"),
        ("red: {base: A1, build_rows: 1}\n", "", "red is missing", 1, ""),
    ],
)
def test_a_faulty_draft_is_drawn_with_its_fault_located(look, old, new, cause, line, cells):
    answer = look(SMALL.replace(old, new))
    finding = next(it for it in answer["findings"] if cause in it["cause"])
    assert (finding["kind"], finding["line"], finding["cells"]) == ("fault", line, cells.split())
    assert len(answer["view"]["art"]["cells"]) == 16


def test_warnings_have_their_squares(look):
    moat = paint("L", "B1", "C1", "D1", "B2", "D2", "B3", "D3", "B4", "C4")
    findings = look(SMALL, edits=[moat])["findings"]
    assert {it["kind"] for it in findings} == {"warning"}
    assert ["C2", "C3"] in [it["cells"] for it in findings]


@pytest.mark.parametrize("text", ["", "- a", "name: [", "name: x", "game: chess"])
def test_text_that_cannot_be_drawn_has_findings_and_no_view(look, text):
    answer = look(text, edits=[paint("F", "A1")])
    [step] = answer["steps"]
    assert (answer["view"], step["data"]) == (None, encoded(text))
    assert answer["findings"][0]["kind"] == "fault"
    assert step["refusal"]


def test_a_hex_map_with_no_tiles_left_is_still_drawn(look):
    cells = look(PEAKS)["view"]["cells"]
    answer = look(PEAKS, edits=[paint("-", *cells)])
    assert len(answer["view"]["art"]["cells"]) == 63 + 1  # The Sky.
    assert answer["findings"][0]["cells"] == ["E1"]


def test_names_stay_text_in_the_artwork(look):
    edit = {"do": "describe", "location": 0, "name": "<script>雪"}
    svg = ElementTree.fromstring(look(FORD, edits=[edit])["view"]["art"]["svg"])
    assert "<script>雪" in "".join(svg.itertext())
    assert not [element for element in svg.iter() if element.tag.endswith("script")]


def test_the_kit(client):
    asked = sheet(RICH, {"mine.yaml": MINE}, paper="letter", theme="low-ink")
    response = client.post("/api/painter/kit", json=asked)
    pdf = PdfReader(io.BytesIO(response.data))
    assert (response.mimetype, pdf.metadata.title) == ("application/pdf", "12:30 <b>&</b> Café")
    assert pdf.pages[0].mediabox[2:] == [612, 792]
    assert any("Mule" in page.extract_text() for page in pdf.pages)


def test_a_kit_that_overruns_is_stopped(client, monkeypatch):
    monkeypatch.setattr(routes, "KIT_SECONDS", 0)
    assert "was stopped" in client.post("/api/painter/kit", json=sheet(FORD)).json["errors"][0]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("kit", sheet(FORD, theme="../theme.yaml")),
        ("kit", sheet(FORD, paper="a0")),
        ("playtest", sheet(FORD, games=501)),
        ("edit", sheet(FORD, edits=[paint("F", "A1")] * 21)),
        ("edit", sheet(FORD, edits=[{"do": "resize", "rows": 101}])),
        ("edit", sheet("#" * 2**21)),
        ("edit", sheet(b"\xff\0\1")),
        ("edit", sheet(FORD, name="../map.yaml")),
    ],
)
def test_requests_are_bounded(client, route, body):
    response = client.post(f"/api/painter/{route}", json=body)
    assert (response.status_code, len(response.json["errors"])) == (400, 1)


def playtest_lines(client, games):
    with client.post("/api/painter/playtest", json=sheet(FORD, games=games)) as response:
        return [json.loads(line) for line in response.text.splitlines()]


def test_a_playtest_streams_its_progress_and_then_its_report(client):
    *progress, last = playtest_lines(client, 2)
    assert progress[-1] == {"done": 3, "total": 3}
    assert sum(last["report"]["wins"].values()) + last["report"]["unfinished"] == 2
    assert "Old Ford" in "".join(ElementTree.fromstring(last["heat"]).itertext())


def test_a_playtest_stops_when_its_time_is_up(client, monkeypatch):
    monkeypatch.setattr(playtests, "SECONDS", 0)
    assert playtest_lines(client, 500)[-1]["report"]["games"] < 500


def test_one_playtest_runs_at_a_time_and_stops_when_its_page_goes(client):
    asked, before = sheet(FORD, games=500), set(multiprocessing.active_children())
    with client.post("/api/painter/playtest", json=asked):
        assert client.post("/api/painter/playtest", json=asked).status_code == 503
    assert set(multiprocessing.active_children()) <= before
    with client.post("/api/painter/playtest", json=asked) as again:
        assert again.status_code == 200


TWO_TANKS = (
    SMALL + "legend:\n  R: {name: R, art: red/tank.svg}\n  B: {name: B, art: blue/tank.svg}\n"
)


def test_one_upload_never_stands_for_two_paths(look):
    answer = look(TWO_TANKS, {"tank.svg": square("red")})
    assert answer["findings"][0]["kind"] == "fault"
    assert answer["missing"] == ["red/tank.svg", "blue/tank.svg"]
    files = {"red/tank.svg": square("#ff0000"), "blue/tank.svg": square("#0000ff"), "a.yaml": FORD}
    answer = look(TWO_TANKS, files)
    assert (answer["missing"], list(answer["used"])) == ([], ["red/tank.svg", "blue/tank.svg"])
    red, blue = (it["svg"] for it in answer["view"]["palette"][-2:])
    assert "#ff0000" in red and "#0000ff" in blue


def test_a_path_may_go_up_and_down_within_the_games_folder(games, look):
    for folder in ("army", "art"):
        (games / folder).mkdir()
    (games / "art/x.svg").write_bytes(square("red"))
    (games / "army/mine.yaml").write_bytes(MINE.replace(b"}", b", art: ../art/x.svg}"))
    answer = look(RICH)
    assert "fault" not in [it["kind"] for it in answer["findings"]]
    mule = next(it for it in answer["view"]["roster"] if it["name"] == "Mule")
    assert mule["values"]["art"] == "art/x.svg"


@pytest.mark.parametrize("files", [{"units.yaml": MINE}, {"photo.png": b"\x89PNG\0"}])
def test_an_upload_that_is_no_map_is_refused(client, files):
    assert "is not a map" in opened(client, files=sheet("", files)["files"])[0]


def test_a_map_that_is_not_utf_8_is_refused_as_it_is_opened(client):
    data = b64encode(f"{FORD}author: Zoë".encode("cp1252")).decode()
    assert "UTF-8" in opened(client, files={"ford.yaml": data})[0]


def test_a_variant_and_the_map_that_it_is_based_on(client, look):
    name, data = opened(client, map="twin-lakes", variant=True)
    answer = look(data)
    assert (name, answer["findings"]) == ("twin-lakes-variant.yaml", [])
    assert answer["view"]["based_on"] == "twin-lakes" and answer["view"]["locations"]
    files = {"ford.yaml": encoded(FORD), "mine.yaml": encoded("based_on: ford.yaml\n")}
    assert opened(client, files=files)[0] == "mine.yaml"


@pytest.mark.parametrize("fault", ["", "oops: 1\n"])
def test_a_scenario_fills_its_forms_even_while_it_has_a_fault(look, fault):
    view = look(WINTER.read_text() + fault)["view"]
    drift = next(it for it in view["palette"] if it["letter"] == "D")
    assert drift["values"]["move"] == {"default": 3, "small": 2, "Skier": 1}
    assert [it["values"]["color"] for it in view["sides"]] == ["#006400", "#ff8c00"]
    assert view["victory"][0]["values"] == {
        "side": "nordmark",
        "escort": "Convoy",
        "to": "D8",
        "hold": [],
    }
    assert [(it["side"], it["round"]) for it in view["tokens"]] == [("nordmark", 0), ("ostland", 3)]
    convoy = view["roster"][-1]["values"]
    assert (convoy["side"], convoy["buyable"]) == ("nordmark", False)
