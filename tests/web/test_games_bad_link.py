"""One tap is one action, however clumsy the thumb and however bad the link."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    bad_link,
    button,
    delay_replies,
    double_tap,
    hang_requests,
    hurry,
    lose_replies,
    press,
    says,
    settled,
    touch,
)
from tests.support.game_page import Saved, headline, hold
from tests.support.table import Server
from tests.support.table_maps import write_maps

NEWS = re.compile(r"\?after=")
FIGHT = "edit move #1 lost", "edit add red scout D2", "assault D2 D3"


@pytest.mark.parametrize("delay", [0, 250])
def test_a_double_tap_acts_once_on_squares(shared_server, device, delay):
    game = Saved(shared_server, "ford")
    page = device(game.url)
    delay_replies(page, delay)
    press(page, "Infantry, 10")
    double_tap(page, page.locator('[data-cell="A1"]'), 60)
    says(page, "buys Infantry")
    for name, then in [("#next", "Move phase"), ("#undo", "Took back"), ("#end", "blue to play")]:
        double_tap(page, button(page, name))
        says(page, then)
    settled(page)
    assert game.played == ["buy infantry a1", "next", "undo", "end"]


@pytest.mark.parametrize("delay", [0, 250])
def test_a_double_tap_acts_once_in_a_hex_fight(shared_server, device, delay):
    allies = "edit add red scout C2", "edit add red scout E2"
    game = Saved(shared_server, "pass", *FIGHT[:2], *allies, FIGHT[2])
    page = device(game.url)
    delay_replies(page, delay)
    double_tap(page, button(page, "#roll"))
    headline(page).to_have_text("Red may re-roll")
    double_tap(page, button(page, "Keep these dice"))
    headline(page).to_have_text("Blue may re-roll")
    settled(page)
    assert game.played == ["roll", "pass"]


def test_two_phones_a_moment_apart_end_one_turn(shared_server, device):
    game = Saved(shared_server, "ford")
    one, other = device(game.url), device(game.url)
    says(other, "A new game")
    with hurry(other, button(other, "#end")) as touch_at:
        press(one, "#end")
        touched = time.time()
        headline(other).to_have_text("Blue to play")
        touch_at(touched)
    settled(other)
    assert game.played == ["end"]


def test_a_stalled_phone_ends_one_turn_for_two_taps(shared_server, device):
    game = Saved(shared_server, "ford")
    page = device(game.url)
    with hurry(page, button(page, "#end")) as touch_at:
        first = time.time()
        touch_at(first)
        headline(page).to_have_text("Blue to play")
        touch_at(first + 0.3)  # Heard of only now.
    settled(page)
    assert game.played == ["end"]


def test_a_double_tap_on_the_last_die_presses_nothing_that_replaces_the_pad(shared_server, device):
    army = "red tank C3", "red 2 infantry C4", "blue tank D5"
    game = Saved(shared_server, "ford", *(f"edit add {it}" for it in army), "edit phase attack")
    page = device(game.url)
    touch(page, "D5")
    press(page, "Infantry, #3 C4")
    double_tap(page, button(page, "#face-1"))  # The pad stays, so both count.
    double_tap(page, button(page, "#face-2"), 400)
    settled(page)
    assert [face for _, face in game.read().history.entries[-1].dice] == [1, 1, 2]
    assert len(game.played) == 1


def test_quick_taps_on_a_slow_link_all_count_in_order(shared_server, device):
    game = Saved(shared_server, "ford")
    page = device(game.url)
    says(page, "A new game")
    delay_replies(page, 300)
    press(page, "Infantry, 10")
    touch(page, "A1", "B2", "D2", "E1")
    expect(page.locator(".piece")).to_have_count(4)
    assert game.played == [f"buy infantry {at}" for at in ("a1", "b2", "d2", "e1")]


@pytest.mark.parametrize("spoil", [lose_replies, hang_requests])
def test_a_lost_or_hung_request_shows_as_busy_and_then_as_done(shared_server, device, spoil):
    game, page = Saved(shared_server, "ford"), device("about:blank", new=True)
    page.route(NEWS, lambda route: None)
    page.clock.install()
    page.goto(game.url)
    says(page, "A new game")
    spoiled = spoil(page)
    press(page, "#end")
    if spoil is hang_requests:
        expect(page.locator("#busy")).to_be_visible()
        page.clock.fast_forward(6000)
    says(page, "blue to play")
    expect(page.locator(".verdict.fault, .verdict.refused")).to_have_count(0)
    assert (len(spoiled), game.played) == (1, ["end"])


def test_a_hex_move_whose_reply_never_comes_is_done_by_the_news(shared_server, device):
    game = Saved(shared_server, "pass")
    page = device(game.url)
    press(page, "Scout, in reserves")
    touch(page, "F1")
    expect(button(page, "#do-it")).to_be_visible()
    lose_replies(page, times=100)
    press(page, "#do-it")
    headline(page).to_have_text("Blue to play")
    settled(page)
    assert len(game.played) == 1


def test_a_phone_that_slept_is_refused_and_then_catches_up(shared_server, device):
    url = Saved(shared_server, "ford").url
    awake, asleep = device(url), device("about:blank")
    asleep.route(NEWS, lambda route: None)  # Never answered.
    asleep.goto(url)
    says(asleep, "A new game")
    press(awake, "#next")
    says(awake, "Move phase")
    press(asleep, "#next")
    says(asleep, "someone else got there first")
    expect(asleep.locator(".phases [aria-current]")).to_have_text("Move")

    press(awake, "#end")
    says(awake, "blue to play")
    asleep.unroute_all()
    asleep.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    says(asleep, "blue to play")


def test_a_phone_out_of_range_keeps_its_icons_and_then_its_marks_come_back(shared_server, device):
    page = device(Saved(shared_server, "ford", "buy tank C2", "next").url)
    says(page, "Move phase")
    bad_link(page)
    page.context.set_offline(True)
    expect(page.locator(".offline")).to_contain_text("Trying again")
    touch(page, "C2")
    settled(page)
    assert button(page, "#undo").locator("use").evaluate("icon => icon.getBBox().width") > 0
    page.context.set_offline(False)
    expect(page.locator(".wash")).not_to_have_count(0)


def test_a_tap_made_while_the_server_is_down_counts_when_it_is_back(games, device):
    write_maps(games)
    with Server(games, "--lan") as server:
        game = Saved(server, "ford", "buy tank C2", "next")
        page = device(server.link)
        page.get_by_role("link", name="Games").tap()
        page.get_by_role("link", name=game.name).tap()
        hold(page, "C2")
        server.kill()
        expect(page.locator(".offline")).to_contain_text("Trying again")
        touch(page, "C3")
        expect(page.locator("#busy")).to_contain_text("Trying again")
        server.start()
        says(page, "moves from C2 to C3")
        expect(page.locator(".offline")).to_be_hidden()
        game.read().play("next")
        says(page, "Attack phase")
        assert game.played == ["move #1 c3", "next"]


def test_a_page_that_loses_a_script_offers_to_load_again(shared_server, device):
    page = device(f"{shared_server.url}/rules")
    page.route("**/lib/maps.js", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="Games").tap()
    page.get_by_role("link", name="Load it again").tap()
    expect(button(page, "#start")).to_be_visible()
    expect(page.locator("#stalled")).to_have_count(0)
