"""Quick rulings, the score sheet and the rulebook in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import button, pick, press, says, switch_to, touch


def test_a_combat_in_four_taps_and_a_tunnel_in_two(shared_server, device):
    page = device(shared_server.url)
    pick(page, "Attackers", "Tank")
    pick(page, "Target", "Infantry")
    expect(button(page, "Rolled 5")).to_be_in_viewport()
    press(page, "Rolled 5", "Rolled 4")
    for text in ("Infantry is destroyed", "5 - 1 = 4", "5/6", "printed rule", "our ruling"):
        says(page, text)
    expect(page.locator(".verdict header")).to_be_in_viewport()

    switch_to(page, "Tunnel")
    says(page, "1/2")
    press(page, "Rolled 3")
    says(page, "the turn ends")


def test_the_other_quick_rulings_and_the_rulebook(shared_server, device):
    page = device(f"{shared_server.url}/#buy")
    press(page, "Tank: more", "Tank: more", "Infantry: more")
    says(page, "costs 70")

    switch_to(page, "Funds")
    page.get_by_label("Map").select_option(label="Old Ford (ford.yaml)")
    press(page, "red tokens in Mill: more")
    says(page, "Red collects 20")

    switch_to(page, "Move")
    touch(page, "C3", "A4")
    says(page, "lake")

    switch_to(page, "Assault")
    pick(page, "Attacker", "Archer")
    pick(page, "Defender", "Moth")
    expect(page.locator(".hands")).to_be_visible()
    for n in range(page.locator(".hands .die").count()):
        press(page, "Rolled 1" if n else "Rolled 6")
    says(page, "Defeated: Moth")

    page.get_by_role("link", name="Rules", exact=True).tap()
    page.get_by_label("Search the rules").fill("forest.stuck")
    expect(page.locator(".rule code")).to_have_text(["forest.stuck"])


def test_a_quick_assault_can_be_rolled_and_re_rolled(shared_server, device):
    page = device(f"{shared_server.url}/#assault")
    page.get_by_label("Map").select_option(label="High Pass (pass.yaml)")
    pick(page, "Attacker", "Archer")
    press(page, "Attacker's re-rolls from allies and terrain: more")
    pick(page, "Defender", "Moth")
    expect(button(page, "Roll for us")).to_be_in_viewport()
    press(page, "Roll for us")
    dice = page.get_by_role("button", name="Re-roll red's")
    dice.first.tap()
    expect(dice).to_have_count(0)
    expect(page.locator(".hands .die.blank")).to_have_count(0)
    says(page, re.compile("Defeated|Neither unit falls"))


def test_the_scorekeeper_survives_a_reload(shared_server, device):
    page = device(f"{shared_server.url}/score")
    press(page, "New sheet")
    page.get_by_role("combobox").select_option(label="Old Ford (ford.yaml)")
    press(page, "Start")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Tank, 30", "5 damage to blue's base", "3 damage to blue's base")
    pick(page, "Mill", "Red")
    press(page, "End turn", "End turn")
    says(page, "Round 2")
    page.reload()
    expect(page.get_by_label("Red funds", exact=True)).to_have_value("90")
    expect(page.get_by_label("Blue base damage", exact=True)).to_have_value("8")
    press(page, "Undo")
    expect(page.get_by_label("Red funds", exact=True)).to_have_value("70")
