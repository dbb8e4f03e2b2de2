"""A tracked game through the route table alone, as a browser with no server plays it."""

import random
from base64 import b64decode, b64encode

import pytest
from msgspec import json

from ptwgen.catalog import load_map
from ptwgen.core import bundled
from ptwgen.table.folder import GamesFolder
from ptwgen.table.routes import respond
from ptwgen.tracked import TrackedGame


class Page:
    def __init__(self, path, map, *lines):
        self.folder, self.path = GamesFolder(path), path / "g.ptw"
        game = TrackedGame.create(self.path, load_map(map), 1)
        for line in lines:
            game.play(line)

    def call(self, path, body=None):
        method, url = "GET" if body is None else "POST", f"/api/{path}"
        return json.decode(respond(self.folder, method, url, json.encode(body)).body)

    @property
    def view(self):
        return self.call("games/g")

    def tap(self, **tap):
        view = self.view
        reply = self.call("games/g", {"seen": view["revision"], "step": view["moment"], **tap})
        return reply.get("answer", reply)

    def do(self, kind, **fields):
        return self.tap(command={"do": kind, **fields})


@pytest.fixture
def page(tmp_path):
    return lambda *args: Page(tmp_path, *args)


def funds(side, amount):
    return {"do": "edit-funds", "side": side, "amount": amount}


def test_a_command_as_data_gets_its_line_in_the_log(page):
    it = page("mill-crossing")
    assert it.do("buy", unit="Infantry", square=[1, 1], count=2) is None
    assert it.call("games/g/log")[0]["line"].lower() == "buy 2 infantry b2"


@pytest.mark.parametrize(
    ("map", "command"),
    [
        ("mill-crossing", {"do": "fly"}),
        ("mill-crossing", {"do": "buy", "unit": "Yeti", "square": [1, 1]}),
        ("mill-crossing", {"do": "buy", "unit": "Tank", "square": [-5, 10**9]}),
        ("mill-crossing", {"do": "buy", "unit": "Tank", "square": [1, 1], "count": -1}),
        ("mill-crossing", {"do": "edit-remove", "tokens": [99]}),
        ("mill-crossing", {"do": "edit-remove", "tokens": []}),
        ("mill-crossing", funds("pink", 1)),
        ("mill-crossing", {"do": "computer", "sides": ["pink"]}),
        ("mill-crossing", 7),
        ("windy-peaks", {"do": "move", "token": 99, "to": [[1, 1]]}),
        ("windy-peaks", {"do": "reroll", "pool": "offense", "face": 9}),
        ("windy-peaks", {"do": "edit-add", "side": "red", "unit": "", "hexes": [[900, -900]]}),
    ],
)
def test_a_senseless_command_changes_nothing(page, map, command):
    it = page(map)
    assert it.tap(command=command) is not None
    assert it.tap(correction={"edits": [command]}) is not None
    assert it.view["revision"] == 1


def test_a_command_for_a_step_that_has_passed_is_refused(page):
    it = page("mill-crossing")
    step = it.view["moment"]
    assert it.do("end") is None
    assert it.tap(command={"do": "end"}, step=step)["kind"] == "stale"
    assert it.view["active"] == "blue"


def test_a_repeat_is_answered_as_done_even_after_a_restart(page):
    it, tap = page("mill-crossing"), {"command": {"do": "end"}, "seen": 1, "id": "a-1"}
    it.call("games/g", tap)
    it.folder = GamesFolder(it.folder.path)
    again = it.call("games/g", tap)
    assert (again["answer"], again["view"]["revision"]) == (None, 2)
    assert again["view"]["done"] == {"a-1": 2}


def test_a_correction_is_whole_or_nothing_and_one_undo(page):
    it = page("mill-crossing")
    before = it.view
    add = {"do": "edit-add", "side": "blue", "unit": "Tank", "square": [4, 2]}
    edits = [funds("red", 7), add, {"do": "edit-damage", "token": 1, "damage": 9}]
    draft = it.call("games/g/draft", {"edits": edits, "token": 1})
    assert (list(draft["refused"]), draft["position"]["funds"]["red"]) == (["2"], 7)
    assert not it.tap(correction={"edits": edits, "computer": {"sides": ["blue"]}})["allowed"]
    assert it.view == before
    edits[2]["damage"] = 2
    assert it.tap(correction={"edits": edits, "computer": {"sides": ["blue"]}}) is None
    assert (it.view["tokens"][0]["damage"], it.view["computers"]) == (2, ["blue"])
    assert it.do("undo") is None
    assert (it.view["tokens"], it.view["funds"]) == ([], before["funds"])


@pytest.mark.parametrize("map", bundled.names(bundled.MAPS))
def test_every_field_of_the_correction_form_takes_what_it_shows(page, map):
    it = page(map)
    form = it.call("games/g/draft", {"token": 1, "have": [it.view["art"]]})["form"]
    sections = filter(None, [form["token"], *form["sections"]])
    controls = [control for section in sections for control in section["controls"]]
    fields = [it["command"] for it in controls if it["kind"] in ("number", "choice", "flag")]
    assert it.tap(correction={"edits": fields}) is None


def test_a_tap_on_an_unmarked_square_is_told_why_not(page):
    it = page("mill-crossing", "edit add red tank B3", "next")
    why = it.tap(pointed={"cell": "A4", "tokens": [1]}, ask=True)
    assert "lake" in [rule["id"] for rule in why["rules"]]


def test_the_typed_box_takes_help_and_rule_at_any_moment(page):
    it = page("windy-peaks", "computer red")
    assert any(line.startswith("reroll") for line in it.tap(line="help", seen=0)["working"])
    assert len(it.tap(line="help undo")["working"]) == 1
    assert it.tap(line="rule range")["rules"][0]["id"] == "hex.range"
    assert "errors" in it.tap(line="help nonsense")
    assert it.tap(line="whose turn is it?")["facts"]["active"] == "red"


@pytest.mark.parametrize("map", ["mill-crossing", "windy-peaks"])
def test_a_hint_can_be_played_and_the_computer_goes_one_command_at_a_time(page, map):
    it = page(map, "computer blue easy")
    for _ in range(60):
        if it.view["computer_to_play"]:
            break
        assert it.tap(command=it.call("games/g/hint")["answer"]["command"]) is None
    assert it.do("resign")["kind"] == "not-now"
    revision = it.view["revision"]
    assert it.call("games/g/computer", {})["revision"] == revision + 1


@pytest.mark.parametrize("map", bundled.names(bundled.MAPS))
def test_whatever_is_offered_as_data_is_allowed(page, map):
    it, luck = page(map), random.Random(map)
    for _ in range(25):
        if (view := it.view)["over"]:
            break
        mine = [f"token={t['id']}" for t in view["tokens"] if t["side"] == view["active"]]
        shop = [f"unit={unit['unit']}" for unit in view.get("shop", ()) if not unit["dear"]]
        held = luck.choice((shop if view.get("phase") == "mobilize" else mine) or [""])
        marks = it.call(f"games/g/options?{held}")["marks"]
        if "phase" in view:
            marks = [m for m in marks if (m["kind"] == "attack") == (view["phase"] == "attack")]
        offers = [*view["offers"], *view["buttons"][-1:], *(m["offer"] for m in marks[:3])]
        roll = view.get("fight") and view["fight"]["roll"]
        if commands := [roll] if roll else [offer["command"] for offer in offers]:
            assert it.tap(command=luck.choice(commands)) is None
    assert it.view["revision"] > 5


def test_a_renamed_game_is_still_found_by_those_who_had_it_open(page, tmp_path):
    it = page("mill-crossing")
    it.call("games", {"map": "twin-lakes", "name": "taken"})
    for name in ("taken", "../out", "a\u202eb", ""):
        assert "errors" in it.call("games/g/rename", {"name": name})
    assert it.call("games/g/rename", {"name": " Friday "}) == {"name": "Friday"}
    assert it.call("games/Friday/rename", {"name": "Sunday"}) == {"name": "Sunday"}
    assert (it.do("end"), it.view["name"]) == (None, "Sunday")
    assert {path.name for path in tmp_path.iterdir()} == {"Sunday.ptw", "taken.ptw"}


def test_only_saves_can_be_deleted(page, tmp_path):
    it = page("mill-crossing")
    (tmp_path / "map.yaml").write_text("name: Mine")
    assert "errors" in it.call("games/map.yaml/delete", {})
    assert "errors" not in it.call("games/g/delete", {})
    assert ([path.name for path in tmp_path.iterdir()], "errors" in it.view) == (["map.yaml"], True)


def test_a_save_goes_down_and_comes_back_beside_the_first(page, tmp_path):
    it = page("mill-crossing", "buy tank B2")
    save = it.call("games/g/save")
    assert b64decode(save["data"]) == it.path.read_bytes()
    assert it.call("saves", save) == {"name": "g-2"}
    assert it.call("games/g-2")["tokens"] == it.view["tokens"]
    assert "errors" in it.call("saves", {"name": "x.ptw", "data": b64encode(b"junk").decode()})
    assert {path.name for path in tmp_path.iterdir()} == {"g.ptw", "g-2.ptw"}


def test_a_damaged_save_is_listed_as_recoverable(page):
    it = page("mill-crossing", "buy tank B2", "next", "end")
    assert "errors" in it.call("games/g/recover", {})
    it.path.write_bytes(spoilt := it.path.read_bytes().replace(b'"line":"end"', b'"line":"dne"'))
    assert it.call("games")[0]["recoverable"]
    assert it.call("games/g/recover", {})["name"] == "g-recovered"
    assert (it.call("games/g-recovered")["phase"], it.path.read_bytes()) == ("move", spoilt)


def test_a_save_is_never_read_as_a_map_which_would_drop_its_locks(page):
    assert "saved game" in page("mill-crossing").call("maps/g.ptw")["errors"][0]


def test_a_new_game_has_its_overlays_where_they_were_laid(page, tmp_path):
    it = page("mill-crossing")
    first, second, *_ = load_map("mill-crossing").locations
    layout = {first.name: "A3", second.name: None}
    it.call("games", {"map": "mill-crossing", "name": "laid", "layout": layout})
    laid = {it.name: it for it in TrackedGame.open(tmp_path / "laid.ptw").board.locations}
    assert (str(laid[first.name].squares[0]), second.name in laid) == ("A3", False)
