import base64
import os
import re
from pathlib import Path

import pytest

import ptwgen.web
from ptwgen.core.bundled import MAPS
from ptwgen.web import lan, pages
from ptwgen.web.app import create_app
from tests.support.links import make_link

STATIC = Path(ptwgen.web.__file__).parent / "static"
MILL = (MAPS / "mill-crossing.yaml").read_text("utf-8")
JEEP = "units: [{name: Jeep, cost: 5, movement: 4, damage_modifier: 3, size: small, range: 1, health: 1}]"  # noqa: E501
NEW = {"map": "mill-crossing", "name": "ours"}


def upload(client, **files):
    encoded = {f"{k}.yaml": base64.b64encode(v.encode()).decode() for k, v in files.items()}
    return client.post("/api/games", json={"name": "up", "files": encoded})


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8051", "127.0.0.1:8051", "[::1]:8051"])
def test_our_own_names_are_answered(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/games", f"{pages.STATIC}/js/game.js", "/nowhere"])
@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example", "other.example@localhost", "localhost:x"]
)
def test_foreign_hosts_are_refused(client, host, path):
    assert client.get(path, environ_overrides={"HTTP_HOST": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Mode": "navigate"},
    ],
)
def test_other_sites_can_neither_read_nor_write(client, games, headers):
    assert client.get("/api/games", headers=headers).status_code == 403
    assert client.post("/api/games", json=NEW, headers=headers).status_code == 403
    assert list(games.iterdir()) == []


def test_our_own_pages_can_write_and_others_can_link_to_them(client):
    ours = {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/api/games", json=NEW, headers=ours).status_code == 201
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert client.get("/games/ours", headers=link).status_code == 200


def test_a_form_cannot_post(client):
    response = client.post("/api/games", data='{"map": "twin-lakes"}', content_type="text/plain")
    assert response.status_code == 415


@pytest.mark.parametrize("path", ["/", "/api/games", f"{pages.STATIC}/js/game.js"])
def test_the_key_is_needed_for_everything_and_then_remembered(games, path):
    client = create_app(games, ["table.local"], "sesame").test_client()
    for query in ("", "?key=", "?key=sesam", "?key=sésame"):
        assert client.get(path + query).status_code == 403
    welcome = client.get("/?key=sesame")
    assert welcome.status_code == 200
    assert "HttpOnly" in welcome.headers["Set-Cookie"]
    assert client.get(path).status_code == 200


def test_a_page_opened_by_the_cookie_gets_the_key_in_its_address(games):
    client, browser = create_app(games, ["a"], "sesame").test_client(), {"Accept": "text/html"}
    assert client.get("/score", headers=browser).status_code == 403
    client.get("/?key=sesame")
    assert client.get("/score?map=x", headers=browser).location.endswith("/score?map=x&key=sesame")


def test_the_key_does_not_excuse_a_foreign_host(games):
    client = create_app(games, ["table.local"], "sesame").test_client()
    assert client.get("/?key=sesame", headers={"Host": "table.local"}).status_code == 200
    refused = client.get("/?key=sesame", headers={"Host": "other.example"})
    assert (refused.status_code, refused.headers.get("Set-Cookie")) == (403, None)


def test_the_key_is_private_and_lasts_a_day(games, tmp_path):
    key, kept = lan.table_key(games), games / lan.KEY_FILE
    assert lan.table_key(games) == key != lan.table_key(tmp_path / "another")
    assert os.name != "posix" or kept.stat().st_mode & 0o777 == 0o600
    yesterday = kept.stat().st_mtime - lan.KEY_SECONDS - 1
    os.utime(kept, (yesterday, yesterday))
    assert lan.table_key(games) != key


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_a_key_that_others_could_read_is_replaced(games):
    key = lan.table_key(games)
    (games / lan.KEY_FILE).chmod(0o644)
    assert lan.table_key(games) != key


@pytest.mark.parametrize("path", ["/", "/api/maps", "/nowhere"])
def test_pages_may_load_only_our_own_files(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_scripts_never_parse_text_as_html_or_use_the_internet():
    for path in [*STATIC.rglob("*.js"), *STATIC.rglob("*.css")]:
        text = path.read_text("utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"(inner|outer|Adjacent)HTML|document\.write|https?://", text), path


@pytest.mark.parametrize(
    "name", ["../out", "a/b", "a\\b", "/abs", ".hidden", "..", "nul", "c:x", "a\0b", "x" * 300]
)
def test_a_game_name_cannot_leave_the_folder(client, games, name):
    response = client.post("/api/games", json={**NEW, "name": name})
    assert response.status_code == 400
    assert "cannot name a file" in response.json["errors"][0]
    assert list(games.parent.rglob("*")) == [games]


def test_links_out_of_the_folder_are_not_followed(client, games, tmp_path):
    client.post("/api/games", json=NEW)
    (games / "ours.ptw").rename(tmp_path / "ours.ptw")
    (tmp_path / "map.yaml").write_text(MILL)
    for name in ("ours.ptw", "map.yaml"):
        make_link(games / name, tmp_path / name)
    assert client.get("/api/games").json == []
    assert not any(each["own"] for each in client.get("/api/maps").json)
    for path in ("/api/games/ours", "/api/maps/map.yaml"):
        assert "outside the games folder" in client.get(path).json["errors"][0]


@pytest.mark.parametrize("ref", ["../jeep.yaml", "{folder}/jeep.yaml", "sub/../../jeep.yaml"])
def test_a_map_cannot_name_files_outside_the_folder(client, tmp_path, ref):
    (tmp_path / "jeep.yaml").write_text(JEEP)
    ref = ref.format(folder=tmp_path)
    for response in (
        upload(client, map=f"{MILL}units: ['{ref}']"),
        upload(client, map=MILL + JEEP.replace("health: 1", f"health: 1, art: '{ref}.png'")),
        client.post("/api/games", json={"map": ref}),
    ):
        assert response.status_code == 400
        assert "outside the games folder" in response.json["errors"][0]


def test_an_uploaded_map_finds_the_files_uploaded_with_it(client):
    assert upload(client, jeep=JEEP, map=f"{MILL}units: [mine/jeep.yaml]").status_code == 201
    assert [unit["name"] for unit in client.get("/api/games/up/map").json["units"]] == ["Jeep"]


def test_sizes_are_bounded(client):
    question = {"kind": "combat", "map": "twin-lakes", "text": "tank " * 20_000}
    for response in (
        client.post("/api/rulings", json=question),
        client.post("/api/games", json={"files": {"map.yaml": "A" * 17 * 1024**2}}),
    ):
        assert response.status_code == 413
        assert "the limit is" in response.json["errors"][0]
    assert "the limit is 1 MB" in upload(client, map=MILL + "#" * 1024**2).json["errors"][0]


@pytest.mark.parametrize("path", ["/api/rulings", "/api/score", "/api/games", "/api/games/ours"])
@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{", b'{"map": 1}', b'{"map": "\xff"}', b'{"x": ' + b"[" * 30_000]
)
def test_a_garbled_request_is_explained(client, path, body):
    response = client.post(path, data=body, content_type="application/json")
    assert response.status_code == 400
    assert response.json["errors"]


def test_a_phone_keeps_the_scripts_but_no_page_and_no_answer(client):
    script = re.search(r'type="module" src="(.*?)"', client.get("/").text)[1]
    with client.get(script) as response:
        assert (response.status_code, response.cache_control.max_age) == (200, pages.KEPT_SECONDS)
    assert all(client.get(it).cache_control.no_store for it in ("/", "/api/games"))
