"""Each device has its own language, on the same game."""

import json
import re

import pytest
from playwright.sync_api import expect

from ptwgen.core.messages import speaking
from ptwgen.web.app import create_app
from tests.support.pseudo import english_in, pseudo, pseudo_file
from tests.support.site import Host, ask, wait_until_kept
from tests.support.table import Server

OTHER = {"Accept-Language": "xx, qps-AB;q=0.9, en;q=0.5"}
ENGLISH = {"Accept-Language": "en-GB"}


def client_of(games, chosen=False):
    with speaking(pseudo()):
        return create_app(games, language_chosen=chosen).test_client()


def language_of(client, path="/", headers=None):
    return re.search(r'<html lang="(\w+)"', client.get(path, headers=headers).text)[1]


def test_a_devices_choice_comes_before_the_flag_and_that_before_the_browser(games):
    client = client_of(games)
    assert [language_of(client, "/", it) for it in (OTHER, ENGLISH, None)] == ["qps", "en", "qps"]
    assert language_of(client, "/painter", OTHER) == "en"
    assert "/languages/" not in client.get("/", headers=ENGLISH).text
    assert client.get("/languages/xx.js").status_code == 404
    client = client_of(games, chosen=True)
    assert language_of(client, "/", ENGLISH) == "qps"
    client.set_cookie("ptwgen-language", "en")
    assert language_of(client, "/", OTHER) == "en"


@pytest.mark.parametrize("starter", [OTHER, ENGLISH])
def test_two_languages_share_a_game_and_its_keys(games, starter):
    client = client_of(games)
    client.post("/api/games", json={"name": "ours", "map": "mill-crossing"}, headers=starter)

    def both(path):
        url = f"/api/games/ours{path}"
        return [client.get(url, headers=it).json for it in (ENGLISH, OTHER)]

    for english, other in (both("?after=0"), both("")):
        assert english["last"]["verdict"] == "A new game on Mill Crossing."
        assert english_in(other["last"]["verdict"]) == []
        assert english.keys() == other.keys()
        assert all(english[key] == other[key] for key in ("tokens", "moment", "map", "art"))
    english, other = map(json.dumps, both("/art"))
    assert "BUILD" in english.upper() and "BUILD" not in other.upper()


def test_the_chooser_changes_only_this_phone(device, games):
    with Server(games, "--lang", str(pseudo_file())) as server:
        mine, theirs = device(f"{server.url}/games"), device(f"{server.url}/games")
        assert english_in(mine.get_by_role("navigation").inner_text()) == []
        mine.locator("html[data-drawn]").wait_for()
        mine.locator("#language").select_option("en")
        expect(mine.locator("html")).to_have_attribute("lang", "en")
        theirs.reload()
        expect(theirs.locator("html")).to_have_attribute("lang", "qps")


def test_the_site_fetches_one_language_and_works_offline_in_it(device, tmp_path):
    with Host(tmp_path / "host") as host:
        with speaking(pseudo()):
            host.publish()
        page = device("about:blank")
        page.context.add_init_script(
            "Object.defineProperty(navigator, 'languages', {get: () => ['qps-AB', 'en']})"
        )
        page.goto(f"{host.url}rules.html")
        wait_until_kept(page)
        assert {it.split("/languages/")[1][:3] for it in host.asked if "/languages/" in it} == {
            "qps"
        }

        host.offline = True
        page.context.set_offline(True)
        page.goto(f"{host.url}games.html")
        page.locator("html[lang=qps][data-drawn]").wait_for()
        assert english_in(page.get_by_role("navigation").inner_text() + page.title()) == []
        ask(page, "post", "/api/games", {"name": "ours", "map": "mill-crossing"})
        assert english_in(ask(page, "get", "/api/games/ours")["last"]["verdict"]) == []
        page.locator("#language").select_option("en")
        expect(page.locator("#language")).to_have_value("qps")

        host.offline = False
        page.context.set_offline(False)
        page.locator("#language").select_option("en")
        page.locator("html[lang=en]").wait_for()
        wait_until_kept(page)
        expect(page.get_by_role("link", name="Games")).to_be_visible()
