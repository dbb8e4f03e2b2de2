"""Quick rulings and the rulebook in a real browser, by touch, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    NARROWEST,
    button,
    delay_replies,
    double_tap,
    faces,
    fits,
    hang_requests,
    lose_replies,
    pick,
    press,
    says,
    served,
    settled,
    switch_to,
    touch,
)


def test_a_combat_in_four_taps(visit):
    page = visit("/#combat")
    page.set_viewport_size(NARROWEST)
    pick(page, "Attackers", "Tank")
    pick(page, "Target", "Infantry")
    expect(button(page, "#face-5")).to_be_in_viewport(ratio=1)
    fits(page)
    press(page, "#face-5", "#face-4")
    for text in ("Infantry is destroyed", "5 - 1 = 4", "5/6", "printed rule", "our ruling"):
        says(page, text)
    expect(page.locator(".verdict header")).to_be_in_viewport()


def test_the_rest_of_the_combat_form(visit):
    page = visit("/#combat")
    for unit in ("Tank", "Artillery", "Infantry"):
        pick(page, "Attackers", unit)
    pick(page, "Target", "Tank")
    press(page, "Distance of attacker 3: more")
    expect(page.locator(".verdict.refused")).to_be_visible()
    press(page, "Remove attacker 3", "Damage already taken: more", "#face-1", "#clear-dice")
    press(page, "#face-1", "#face-1", "#face-6")
    page.get_by_label("Return fire hits").select_option(label="Artillery #2")
    says(page, re.compile(r"Artillery #2[^.]*destroyed"))
    fits(page)
    pick(page, "Target", "Base")
    settled(page)
    assert faces(page) == []
    press(page, "#roll")
    expect(page.locator(".verdict.rolled .die")).to_have_count(2)
    press(page, "Start again")
    expect(page.locator(".waiting")).to_be_visible()


def test_unfinished_dice_outlast_a_change_of_fighters_but_not_of_map(visit):
    page = visit("/#combat")
    pick(page, "Attackers", "Tank")
    pick(page, "Target", "Tank")
    press(page, "#face-3")
    pick(page, "Attackers", "Infantry")
    settled(page)
    assert faces(page) == [3]
    page.get_by_role("combobox", name="Map").select_option(label="Twin Lakes")
    pick(page, "Attackers", "Tank")
    pick(page, "Target", "Tank")
    settled(page)
    assert faces(page) == []


def test_an_unknown_map_is_named_and_sky_opens_on_a_map_that_has_one(visit):
    page = visit("/#sky", "atlantis")
    settled(page)
    expect(page.locator("#unknown-map")).to_contain_text("atlantis")
    maps = page.get_by_role("combobox", name="Map")
    for option in range(maps.get_by_role("option").filter(has_not_text="…").count()):
        maps.select_option(index=option)
        settled(page)
        expect(page.locator("#roll")).to_be_visible()


@served
def test_the_overlays_dialog_guards_bases_and_goals_and_names_no_flag(visit):
    page = visit("/#funds", "crown")
    press(page, "#overlays")
    for square in ("A1", "F6", "A3"):
        touch(page, square)
        settled(page)
        expect(page.get_by_role("dialog").locator(".fault")).not_to_contain_text("--")
        expect(button(page, "Tower, as printed")).to_be_visible()
    touch(page, "E3")
    expect(page.locator("#layout-notes")).to_contain_text("other ground")
    press(page, "Take it off", "No")
    expect(button(page, "Tower, E3")).to_be_visible()
    press(page, "Take it off")
    press(page, "#sure")
    expect(page.locator("#layout-notes")).to_contain_text("Ostland")


def test_four_sides_their_own_armies_cover_and_range(visit):
    page = visit("/#combat", "crown")
    pick(page, "Attackers", "Skier")
    enemies = page.get_by_role("group", name="Target's side").get_by_role("button")
    expect(enemies).to_have_text(["Ostland", "Westreach"])
    pick(page, "Target's side", "Westreach")
    pick(page, "Target", "Infantry")
    press(page, "Distance of attacker 1: more")
    expect(page.locator(".verdict.refused")).to_be_visible()
    page.get_by_label("Terrain of attacker 1").select_option(label="Hill (range +1)")
    says(page, "1/2")
    page.get_by_label("Terrain of the target").select_option(label="Deep Drift (cover 2)")
    says(page, "1/6")
    fits(page)
    pick(page, "Attacking side", "Ostland")
    expect(page.locator(".line")).to_have_count(0)

    switch_to(page, "Buy")
    press(page, "Skier: more")
    says(page, "leaves 85")
    pick(page, "Buying side", "Ostland")
    expect(button(page, "Skier: more")).to_have_count(0)
    press(page, "Tank: more")
    says(page, "leaves 90")

    switch_to(page, "Funds")
    press(page, "Southmoor tokens in Tower: more")
    says(page, "Southmoor owns Tower")
    fits(page)
    switch_to(page, "Move")
    pick(page, "Side", "Westreach")
    fits(page)


def test_buying_and_funds(visit):
    page = visit("/#buy")
    press(page, "Tank: more", "Tank: more", "Infantry: more", "Infantry: more", "Infantry: less")
    says(page, "costs 70")
    page.get_by_label("Funds", exact=True).fill("75")
    press(page, "Infantry: more")
    says(page, "5 short")
    fits(page)

    switch_to(page, "Funds")
    press(page, "Red tokens in Mill: more")
    page.get_by_label("Who held Orchard").select_option(label="Blue held it")
    expect(page.locator(".verdict header")).to_contain_text(re.compile("^Blue owns Orchard"))
    says(page, "Red collects 20")
    fits(page)


def test_overlays_are_laid_by_touch_and_count_on_every_page(visit):
    page = visit("/#funds")
    press(page, "#overlays")
    touch(page, "F3")
    expect(page.get_by_role("dialog").locator(".verdict.fault")).to_be_visible()
    touch(page, "A1")
    press(page, "Orchard, as printed")
    expect(button(page, "Mill, A1")).to_be_visible()
    press(page, "Take it off")
    expect(button(page, "Orchard, off")).to_be_visible()
    fits(page)
    press(page, "Done")
    expect(page.locator(".location")).to_have_count(2)
    switch_to(page, "Move")
    press(page, "Overlays (2 moved)", "All as printed")
    expect(button(page, "Mill, as printed")).to_be_visible()
    press(page, "Take it off", "Done")
    expect(button(page, "Overlays (1 moved)")).to_be_visible()
    page.get_by_role("link", name="Score", exact=True).tap()
    expect(page.locator(".holding")).to_have_count(2)


def test_a_move_is_never_judged_from_a_square_that_was_refused(visit):
    page = visit("/#move")
    page.locator(".chips").get_by_role("button", name="Tank").tap()
    touch(page, "C2", "A4")
    says(page, "lake")
    press(page, "From")
    touch(page, "B5")
    expect(page.locator(".verdict.fault")).to_contain_text("B5")
    touch(page, "C3")
    expect(page.locator(".waiting")).to_contain_text("where it is going")
    touch(page, "C5")
    says(page, "from C3")
    press(page, *["Movement already spent: more"] * 3)
    expect(page.get_by_label("Movement already spent", exact=True)).to_have_value("1.5")
    expect(page.locator(".verdict.refused")).to_be_visible()
    press(page, "Movement already spent: less", "In the way")
    pick(page, "Side", "Blue")
    touch(page, "C5")
    expect(page.locator(".verdict.refused")).to_be_visible()
    touch(page, "A5")
    expect(page.locator(".verdict.fault")).to_contain_text("A5")
    press(page, "Clear them", "To", "Zoom in", "Zoom out", "Show the whole board")
    expect(page.locator(".verdict.allowed")).to_be_visible()
    fits(page)


def test_a_failed_landing_cannot_be_rolled_again_and_gets_no_tick(visit):
    page = visit("/#sky", "pass")
    press(page, "#face-2")
    says(page, "off course")
    expect(page.locator(".verdict.allowed, .verdict [href='#icon-check']")).to_have_count(0)
    page.get_by_role("link", name="Rules", exact=True).tap()
    page.get_by_role("link", name="Rulings", exact=True).tap()
    says(page, "off course")
    page.get_by_label("Open tiles", exact=True).fill("5")
    page.keyboard.press("Enter")
    press(page, "#face-3")
    says(page, "tile 3 of 5")
    assert faces(page) == [2, 3]


def test_the_referees_dice_outlast_a_reload_but_not_a_changed_question(visit):
    page = visit("/#hazard", "pass")
    double_tap(page, button(page, "#roll"))
    expect(page.locator(".verdict.rolled")).to_contain_text("hazard")
    switch_to(page, "Tunnel")
    expect(page.get_by_label("Map").locator(":checked")).to_contain_text("High Pass")
    press(page, "#roll")
    expect(page.locator(".verdict.rolled")).to_be_visible()
    rolled = faces(page)
    page.reload()
    settled(page)
    assert faces(page) == rolled
    press(page, "Tunnels entered: more")
    page.get_by_label("An enemy is in there").tap()
    settled(page)
    assert faces(page) == []
    fits(page)


def test_an_assault_with_real_dice(visit):
    page = visit("/#assault", "pass")
    pick(page, "Attacker", "Archer")
    pick(page, "Defender", "Moth")
    expect(page.locator(".hands")).to_be_visible()
    press(page, "#face-3", "#clear-dice")
    for n in range(page.locator(".hands .die").count()):
        press(page, "#face-1" if n else "#face-6")
    says(page, "Defeated: Moth")
    expect(page.locator("#new-dice")).to_have_count(1)
    page.get_by_role("group", name="Defender").get_by_label("In the Sky").tap()
    says(page, "Sky")
    expect(page.locator(".hands .die:not(.blank)")).to_have_count(0)
    fits(page)
    page.get_by_role("group", name="Defender").get_by_label("In the Sky").tap()
    press(page, "Distance: more")
    pick(page, "Attacker", "Colossus")
    press(page, "Distance: less")
    page.get_by_label("Overhangs").tap()
    expect(page.locator(".hand").first).to_contain_text("No dice")


def test_re_rolls_go_in_turn_and_stay_with_their_unit(visit):
    page = visit("/#assault", "pass")
    for role, unit in (("Attacker", "Archer"), ("Defender", "Moth")):
        pick(page, role, unit)
        page.get_by_role("group", name=role).get_by_label("Allies beside it: more").tap()
    expect(page.locator(".hand").last).to_contain_text("Re-rolls: 1")
    press(page, "#roll")
    ours, theirs = (page.locator(".hand").nth(n).get_by_role("button") for n in range(2))
    expect(ours).not_to_have_count(0)
    expect(theirs).to_have_count(0)
    double_tap(page, button(page, "#pass"))
    theirs.first.tap()
    ours.first.tap()
    expect(page.locator(".verdict.rolled")).to_be_visible()
    expect(page.locator(".hands .die.blank, .hands button")).to_have_count(0)
    pick(page, "Attacker", "Scout")
    expect(page.locator(".hand").first).to_contain_text("Re-rolls: 0")
    expect(page.locator(".hands .die:not(.blank)")).to_have_count(0)
    expect(page.locator(".hand").last).to_contain_text("Re-rolls: 1")


def test_the_rulebook_answers_a_question_from_the_maps_own_game(visit):
    page = visit("/rules", "crown")
    expect(page.locator(".topics")).to_contain_text("Truce at dawn")
    fits(page)
    found, box = page.locator(".rule code"), page.get_by_label("Search the rules")
    box.fill("can I shoot over a lake")
    expect(found.first).to_have_text("range")
    box.fill("line of sight")
    page.get_by_label("Map").select_option(label="Windy Peaks")
    expect(found.first).to_have_text("hex.range")
    box.fill("xyzzy")
    expect(found).to_have_count(0)


@served
def test_no_die_is_dropped_on_a_slow_link(visit):
    page = visit("/#combat")
    for _ in range(3):
        pick(page, "Attackers", "Tank")
    pick(page, "Target", "Tank")
    expect(page.locator(".die.blank")).to_have_count(4)
    delay_replies(page, 250)
    for face in (3, 1, 4, 5):
        press(page, f"#face-{face}")
    settled(page)
    assert faces(page) == [3, 1, 4, 5]


def test_a_hung_request_shows_a_sign_and_is_sent_again(shared_server, device):
    page = device("about:blank", new=True)
    page.clock.install()
    page.goto(f"{shared_server.url}/?map=pass#hazard")
    settled(page)
    hang_requests(page)
    press(page, "#face-2")
    expect(page.locator("#busy")).to_be_visible()
    page.clock.fast_forward(6000)
    says(page, "defeats")


@served
def test_a_roll_that_got_no_answer_can_be_tried_again(visit):
    page = visit("/#hazard", "pass")
    expect(button(page, "#face-5")).to_be_visible()
    lose_replies(page, times=4)
    press(page, "#face-5", "Try again")
    says(page, "safely")


def test_own_units_settle_the_hard_case_and_are_saved(visit, ptwgen, tmp_path):
    page = visit("/#assault", "pass")
    press(page, "#own-unit-0")
    page.locator("#unit-name").fill("Ogre: <b>")
    page.get_by_role("dialog").get_by_role("combobox").select_option(index=3)
    page.get_by_role("dialog").get_by_label("Offense bonus: more").tap()
    press(page, "#keep-unit")
    for number, role in enumerate(("Defender", "Defender 2", "Defender 3")):
        if number:
            press(page, "#add-defender")
        pick(page, role, "Archer")
    page.get_by_role("group", name="Defender 1").get_by_label("In a tunnel").tap()
    expect(page.locator(".verdict .die.blank")).to_have_count(1)
    press(page, "#face-4")
    page.locator(".choices button").last.tap()
    press(page, *(f"#face-{face}" for face in (3, 1, 2, 3, 3)))
    page.locator(".choices button").first.tap()
    page.locator(".hand button").nth(1).tap()
    press(page, "#face-6")
    expect(page.locator(".hand").last.get_by_role("button")).to_have_count(3)
    page.reload()
    press(page, "#pass", "#pass", *(f"#face-{face}" for face in (6, 6, 1, 1, 1)), "#pass")
    expect(page.locator(".verdict.rolled header")).to_contain_text("Ogre: <b> advances")
    fits(page)
    with page.expect_download() as saved:
        press(page, "#save-units")
    saved.value.save_as(tmp_path / "mine.yaml")
    assert ptwgen("check", str(tmp_path / "mine.yaml")).status == 0


@pytest.mark.parametrize(("path", "first"), [("/", "/api/maps/"), ("/rules", "/api/rules")])
def test_a_page_is_drawn_though_its_first_request_was_overtaken(shared_server, device, path, first):
    page, held = device("about:blank"), []
    page.route(re.compile(first), lambda route: route.fallback() if held else held.append(route))
    page.goto(f"{shared_server.url}{path}")
    with page.expect_response(re.compile(f"{first}.*long-valley")):
        page.get_by_label("Map").select_option(label="Long Valley")
    held[0].fallback()
    settled(page)
    expect(page.locator("html")).to_have_attribute("data-drawn", "")
