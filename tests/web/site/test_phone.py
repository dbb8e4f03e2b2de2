"""What only the exported site does: working offline, and keeping games in the browser."""

from base64 import b64encode
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from ptwgen.tracked import TrackedGame
from tests.support.browser import button, pick, press, says, touch
from tests.support.game_page import headline
from tests.support.maps import INPUTS
from tests.support.painting import FORD
from tests.support.site import Host, ask, wait_until_compiled
from tests.support.table_maps import PASS


def start_a_game(page, name, computer=None):
    page.get_by_role("link", name="Games").tap()
    page.get_by_label("Name", exact=True).fill(name)
    if computer:
        pick(page, "The computer plays", computer)
    press(page, "Start the game")
    headline(page).to_have_text("Red to play")


def test_after_one_visit_it_works_offline_and_a_new_export_keeps_the_games(device, tmp_path):
    with Host(tmp_path / "host") as host:
        host.publish()
        page, asked = device("about:blank"), []
        context = page.context
        context.on("request", lambda request: asked.append(request.url))
        page.goto(f"{host.url}?map=Twin%20Lakes")
        expect(page.get_by_label("Map")).to_have_value("Twin Lakes")
        wait_until_compiled(page)
        page.close()

        host.offline = True
        context.set_offline(True)
        page = context.new_page()
        page.goto(host.url)
        pick(page, "Attackers", "Tank")
        pick(page, "Target", "Infantry")
        says(page, "destroy enemy Infantry")
        start_a_game(page, "camp", computer="Blue")
        press(page, "End turn")
        expect(page.locator(".headline")).to_contain_text("Round 2")
        press(page, "More")
        with page.expect_download() as made:
            press(page, "Download save")
        saved = TrackedGame.open(made.value.path())
        assert (saved.board.name, saved.state.round) == ("Twin Lakes", 2)
        assert saved.state.army("blue")

        (tmp_path / "ford.yaml").write_text(FORD)
        host.publish(tmp_path / "ford.yaml")
        host.offline = False
        context.set_offline(False)
        page.goto(f"{host.url}games.html")
        expect(page.get_by_text("Old Ford")).to_be_visible()
        page.get_by_role("link", name="camp").tap()
        expect(page.locator(".headline")).to_contain_text("Round 2")
        assert len(page.evaluate("caches.keys()")) == 1
        assert all(url.startswith((host.url, "blob:", "data:")) for url in asked)


@pytest.mark.parametrize("shared", [True, False], ids=["one worker", "a worker for each tab"])
def test_two_tabs_cannot_damage_a_game_and_a_closed_tab_loses_nothing(site, site_phone, shared):
    def new_tab(url):
        tab = site_phone.device.context.new_page()
        if not shared:
            tab.add_init_script("delete globalThis.SharedWorker")
        tab.goto(url)
        return tab

    page = new_tab(f"{site.url}?map=ford")
    start_a_game(page, "both")
    other = new_tab(page.url)
    headline(other).to_have_text("Red to play")
    view = ask(page, "get", "/api/games/both")
    at_once = """async (tap) => {
      const { post } = await import("./static/js/lib/api.js");
      globalThis.sent = post("/api/games/both", tap);
    }"""
    for tab, id in ((page, "a"), (other, "b")):
        tap = {"line": "end", "seen": view["revision"], "step": view["moment"], "id": id}
        tab.evaluate(at_once, tap)
    answers = [tab.evaluate("sent")["answer"] for tab in (page, other)]
    assert sorted(it["kind"] if it else "done" for it in answers) == ["done", "stale"]

    headline(other).to_have_text("Blue to play")
    press(other, "Tank, 30")
    touch(other, "C7")
    says(page, "Blue buys Tank")
    url = page.url
    page.close()
    other.close()
    says(new_tab(url), "Blue buys Tank")


def test_the_rules_can_be_read_before_python_has_started(site, device):
    page = device("about:blank")
    site.withheld = ".wasm"
    try:
        page.goto(f"{site.url}rules.html")
        expect(page.locator("main")).to_contain_text("Firing back")
        expect(button(page, "Reload")).to_be_visible()
    finally:
        site.withheld = None


def test_full_storage_refuses_a_game_and_says_so(site, device):
    page = device("about:blank")
    browser = page.context.new_cdp_session(page)
    origin = urljoin(site.url, "/").rstrip("/")
    # Chromium notices a smaller quota only after a while, so it is small from the start.
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(f"{site.url}games.html?map=ford")
    page.get_by_label("Name", exact=True).fill("full")
    press(page, "Start the game")
    expect(page.locator("main")).to_contain_text("storage is full, so that was not done")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    press(page, "Start the game")
    headline(page).to_have_text("Red to play")


def test_another_map_is_opened_on_the_phone(site_phone):
    page = site_phone.open("/")
    text = FORD.replace("Old Ford", "My Ford").encode()
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Map").tap()
        page.get_by_label("Map").select_option(label="Open a map file…")
    chooser.value.set_files({"name": "mine.yaml", "mimeType": "text/plain", "buffer": text})
    expect(page.get_by_label("Map")).to_have_value("My Ford (mine.yaml)")
    start_a_game(page, "mine")
    says(page, "My Ford")


def test_a_workbook_is_read_on_the_phone(site_phone):
    page = site_phone.open("/")
    files = {
        "ships.yaml": b"based_on: twin-lakes\nunits: [merged.xlsx]",
        "merged.xlsx": (INPUTS / "tables/merged.xlsx").read_bytes(),
    }
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    ref = ask(page, "post", "/api/maps", {"files": encoded})["ref"]
    assert [it["name"] for it in ask(page, "get", f"/api/maps/{ref}")["units"]] == [
        "Sloop",
        "Frigate",
    ]


def test_a_site_for_one_map_opens_on_its_game_under_its_name(device, tmp_path):
    (tmp_path / "pass.yaml").write_text(PASS)
    with Host(tmp_path / "host") as host:
        host.publish(tmp_path / "pass.yaml")
        page = device(host.url)
        expect(page.locator("#tab-assault")).to_have_attribute("aria-current", "true")
        expect(page.locator("#tab-combat, a[href='score.html']")).to_have_count(0)
        expect(page.get_by_role("banner")).to_contain_text("High Pass")
        assert "High Pass" in page.title()
