"""Tracked games in a real browser: on a phone, by touch, unless a test says not."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from ptwgen.catalog import load_map
from ptwgen.tracked import TrackedGame
from tests.support.browser import button, pick, press, says, switch_to, touch
from tests.support.painting import FORD
from tests.support.table import Server
from tests.support.table_maps import write_maps


@pytest.fixture(autouse=True)
def own_maps(games):
    write_maps(games)


def hold(page, cell):
    """Pick up what is on a cell, and wait to be shown what it can do."""
    touch(page, cell)
    expect(page.locator(".figures + .hint")).to_be_visible()


def saved(server, map, *lines, computer=None):
    board = load_map(str(server.games / f"{map}.yaml"))
    with closing(TrackedGame.create(server.games / "g.ptw", board, 1, computer)) as game:
        for line in lines:
            game.play(line)
    return f"{server.url}/games/g"


def test_a_new_games_fault_is_not_hidden_by_the_start_button(server, device):
    saved(server, "ford")
    page = device(f"{server.url}/games")
    page.get_by_role("link", name="New game").tap()
    expect(page.get_by_role("radio").first).to_be_in_viewport()
    page.get_by_label("Name", exact=True).fill("us/them")
    press(page, "Start the game")
    says(page, "cannot name a file")
    fault, start = page.locator(".verdict").bounding_box(), button(page, "Start the game")
    assert 0 < fault["y"] <= start.bounding_box()["y"] - fault["height"]


def test_boarding_by_a_tap_on_the_ship_then_landing_and_the_downloads(server, device):
    army = "edit add red infantry B4", "edit add red troop-transport A4", "next"
    page = device(saved(server, "harbour", *army))
    touch(page, "B4")
    expect(page.get_by_role("button", name="Board Troop")).to_be_in_viewport()
    touch(page, "A4")
    expect(button(page, "Pick up what is there")).to_be_visible()
    page.get_by_role("button", name="Board Troop").tap()
    says(page, "boards")
    hold(page, "A4")
    press(page, "Infantry, #1 aboard")
    touch(page, "B3")
    says(page, "B3")

    def download(label):
        with page.expect_download() as made:
            press(page, label)
        return made.value

    press(page, "Log")
    picture = download("Picture")
    assert picture.suggested_filename == "g-position.png"
    assert picture.path().read_bytes().startswith(b"\x89PNG")
    assert "Hay Barn" in PdfReader(download("Scoresheet").path()).pages[0].extract_text()


def test_two_devices_play_a_game_to_victory(server, device):
    text = FORD + "house_rules: {base_health: 6}"
    (server.games / "short.yaml").write_text(text)
    red = device(f"{server.url}/games")
    red.get_by_label("short.yaml").tap()
    press(red, "Start the game")
    press(red, "Tank, 30")
    blue = device(red.url, phone=False)

    touch(red, "C2")
    says(blue, "Red buys Tank")
    press(red, "Next phase")
    says(red, "Move phase")
    hold(red, "C2")
    touch(red, "A4")
    says(red, "lake")
    touch(red, "C5")
    says(red, "moves from C2 to C5")
    press(red, "End turn")
    button(blue, "Infantry, 10").click()
    blue.locator('[data-cell="A7"]').click()
    says(blue, "Blue buys Infantry")
    button(blue, "End turn").click()

    for round, roll in ((2, 5), (3, 6)):
        says(red, f"Round {round}, red's turn")
        press(red, "Next phase")
        says(red, "Move phase")
        if round == 2:
            hold(red, "C5")
            touch(red, "D6")
            says(red, "to D6")
        press(red, "Next phase")
        says(red, "Attack phase")
        touch(red, "D8")
        press(red, f"Rolled {roll}")
        says(red, "base")
        if round == 2:
            expect(blue.locator('[data-side="blue"]')).to_contain_text("base health 2")
            expect(red.locator('[data-side="blue"]')).to_contain_text("base health 2")
            press(red, "End turn")
            says(blue, "Round 2, blue's turn")
            button(blue, "End turn").click()
    for page in (red, blue):
        expect(page.get_by_role("heading", level=1)).to_have_text("Red wins!")
    press(red, "Log")
    expect(red.get_by_role("dialog")).to_contain_text("The players' own dice")


def test_a_phone_that_slept_is_refused_and_then_catches_up(server, device):
    url = saved(server, "ford")
    awake, asleep = device(url), device("about:blank")
    asleep.route(re.compile(r"\?after="), lambda route: None)  # Never answered.
    asleep.goto(url)
    says(asleep, "A new game")
    press(awake, "Next phase")
    says(awake, "Move phase")
    press(asleep, "Next phase")
    says(asleep, "someone else got there first")
    expect(asleep.locator(".phases [aria-current]")).to_have_text("Move")

    press(awake, "End turn")
    says(awake, "blue's turn")
    asleep.unroute_all()
    asleep.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    says(asleep, "blue's turn")


def test_a_phone_out_of_range_keeps_its_icons_and_then_its_marks_come_back(server, device):
    page = device(saved(server, "ford", "buy tank C2", "next"))
    says(page, "Move phase")
    page.context.set_offline(True)
    expect(page.locator(".offline")).to_contain_text("Trying again")
    touch(page, "C2")
    press(page, "Next phase")
    says(page, "cannot be reached")
    assert button(page, "Undo").locator("use").evaluate("icon => icon.getBBox().width") > 0
    page.context.set_offline(False)
    expect(page.locator(".wash")).not_to_have_count(0)
    says(page, "Move phase")


def test_the_server_restarts_in_mid_game(games, device):
    with Server(games, "--lan") as server:
        url = saved(server, "ford")
        page = device(server.link)
        expect(page).to_have_url(f"{server.url}/")
        page.goto(url)
        press(page, "Tank, 30")
        touch(page, "C2")
        says(page, "Red buys Tank")
        server.kill()
        expect(page.locator(".offline")).to_contain_text("Trying again")
        press(page, "Next phase")
        says(page, "cannot be reached")
        with closing(TrackedGame.open(games / "g.ptw")) as game:
            game.play("buy infantry A1")
        server.start()
        says(page, "Red buys Infantry")
        expect(page.locator(".offline")).to_be_hidden()
        press(page, "Next phase")
        says(page, "Move phase")
        expect(page.locator(".piece")).to_have_count(2)


def test_a_hex_assault_step_by_step_then_the_sky_and_reserves(server, device):
    page = device(saved(server, "pass"))
    hold(page, "D2")
    touch(page, "E3")
    page.get_by_role("button", name="Assault S:").tap()
    press(page, "Do it", "Lurker on D3")
    expect(page.locator(".hands")).to_be_visible()
    expect(page.locator('[data-cell="D3"]')).to_be_in_viewport()
    assert page.locator('[data-cell="D3"]').bounding_box()["width"] >= 35
    for _ in range(page.locator(".hands .die").count()):
        press(page, "Rolled 2")
    expect(page.locator(".panel")).to_contain_text("neither unit will fall")
    button(page, "Re-roll offense 2").first.tap()
    press(page, "Rolled 6")
    expect(page.locator(".panel")).to_contain_text("blue Lurker will fall")
    main, going_on = page.locator("main"), re.compile("Keep these dice|Roll for us")
    while "Turn 1" in page.locator(".headline").inner_text():
        revision = main.get_attribute("data-revision")
        page.get_by_role("button", name=going_on).tap()
        expect(main).not_to_have_attribute("data-revision", revision)

    press(page, "Digger, in reserves")
    touch(page, "D6")
    press(page, "Do it")
    says(page, "Digger")
    press(page, "Falcon, in the Sky")
    touch(page, "C2")
    press(page, "Rolled 4")
    expect(page.locator(".headline")).to_contain_text("Turn 4")
    with closing(TrackedGame.open(server.games / "g.ptw")) as game:
        places = {(it.unit, it.place) for it in game.state.tokens}
    assert places >= {("Lurker", "lost"), ("Digger", "map"), ("Falcon", "map")}


def test_a_mega_unit_rolls_for_tunnels_one_die_at_a_time(server, device):
    page = device(saved(server, "mine", "edit add red driller A1", "next"))
    hold(page, "B2")
    touch(page, "A2")
    press(page, "Rolled 2")
    expect(page.get_by_role("heading", level=1)).to_have_text("Blue to play")
    press(page, "Undo")
    says(page, "Took back")
    hold(page, "B2")
    touch(page, "A2")
    press(page, "Rolled 4")
    expect(button(page, "Clear dice")).to_be_visible()
    press(page, "Rolled 5")
    says(page, "to A2:B3")


def test_corrections_undo_and_the_computer(server, device):
    page = device(saved(server, "ford", computer="blue"))
    press(page, "Correct")
    page.get_by_label("Red funds", exact=True).fill("7")
    press(page, "Apply")
    says(page, "to 7")
    press(page, "Correct", "Place it")
    touch(page, "D4")
    says(page, "Infantry #1 on D4")
    press(page, "Undo")
    expect(page.locator(".piece")).to_have_count(0)
    press(page, "End turn")
    says(page, "Round 2, red's turn")
    expect(page.locator(".piece")).not_to_have_count(0)


def test_a_turn_by_keyboard_alone(server, device):
    page = device(saved(server, "ford"), phone=False)

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("the keyboard cannot reach it")

    tab_to(button(page, "Tank, 30"))
    page.keyboard.press("Enter")
    expect(page.locator(".wash")).not_to_have_count(0)
    expect(button(page, "Tank, 30")).to_be_focused()
    tab_to(page.get_by_role("application"))
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    says(page, "Tank #1 on B2")


def test_a_large_board_zooms_to_finger_size_and_pans(server, device):
    page = device(saved(server, "steppe"))
    press(page, "Tank, 30")
    expect(page.locator(".wash")).not_to_have_count(0)
    cell = page.locator('[data-cell="I2"]')
    before = cell.bounding_box()
    assert before["width"] >= 40
    fingers = page.context.new_cdp_session(page)

    def drag(*paths):
        for kind, step in (("touchStart", 0), ("touchMove", 1), ("touchMove", 2)):
            points = [{"x": path[step], "y": 300} for path in paths]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.evaluate("new Promise(requestAnimationFrame)")

    drag((200, 160, 120))
    assert cell.bounding_box()["x"] == pytest.approx(before["x"] - 80, abs=2)
    drag((130, 110, 80), (230, 250, 280))
    assert cell.bounding_box()["width"] == pytest.approx(2 * before["width"], abs=2)
    expect(page.locator(".piece")).to_have_count(0)


def test_hostile_looking_names_stay_text_and_no_page_overflows(server, device):
    name = "<img src=x onerror=alert(1)>"
    text = FORD.replace("name: Old Ford", f"name: '{name}'").replace("Mill", f"'{name}'")
    stats = "cost: 5, movement: 2, damage_modifier: 1, size: medium, range: 9, health: 1"
    text += f"units: [{{name: '</svg><b>&amp; $& {{}}', {stats}}}, {{name: دبابة, {stats}}}]"
    (server.games / "odd.yaml").write_text(text, "utf-8")
    page = device(f"{server.url}/games")

    def check(shown):
        expect(page.locator("main")).to_contain_text(shown)
        expect(page.locator("main img, main script, main b b")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    check(name)
    page.get_by_label("Upload a map").tap()
    page.get_by_label("Map files").set_input_files(server.games / "odd.yaml")
    page.get_by_label("Name", exact=True).fill("Tom & Jo's #1 100%")
    press(page, "Start the game")
    check(f"A new game on {name}")
    pick(page, "Units to buy", "</svg>")
    touch(page, "C3")
    says(page, "cannot be placed on C3")
    touch(page, "C2")
    check("Red buys </svg><b>&amp; $& {}")
    page.goto(f"{server.url}/games")
    check("Tom & Jo's #1 100%")
    page.goto(server.url)
    page.get_by_label("Map").select_option(label=f"{name} (odd.yaml)")
    pick(page, "Attackers", "دبابة")
    pick(page, "Target", "</svg>")
    check("destroy the enemy </svg><b>&amp;")
    switch_to(page, "Funds")
    check(f"20{name}")
    page.goto(f"{server.url}/score")
    check(f"{name} · Round 1")
