"""The painter in real Chromium."""

import re

import pytest
from pypdf import PdfReader

from tests.support.painting import FORD, MINE, RICH, board_of
from tests.support.table_maps import PASS, write_maps

expect = pytest.importorskip("playwright.sync_api").expect


class Painter:
    def __init__(self, page):
        self.page = page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def settle(self):
        expect(self.page.locator(".editor")).to_have_attribute("aria-busy", "false")

    def browse(self):
        self.page.get_by_role("group", name="Start from").get_by_text("Open").click()

    def open(self, title):
        self.browse()
        self.page.get_by_role("button", name=title).click()
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)
        self.settle()

    def upload(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(
            [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
        )

    def point(self, cell):
        box = self.page.locator(f'[data-cell="{cell}"]').bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def drag(self, first, last=None, settle=True):
        start, end = self.point(first), self.point(last or first)
        self.page.mouse.move(**start)
        self.page.mouse.down()
        self.page.mouse.move(**end)
        self.page.mouse.up()
        if settle:
            self.settle()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Tab")
        self.settle()

    def download(self, button):
        self.press("Download")
        with self.page.expect_download() as download:
            self.press(button)
        self.press("Close")
        return download.value

    def file(self):
        return self.download("Download the YAML").path().read_bytes()

    def grid(self):
        return board_of(self.file()).grid


@pytest.fixture(autouse=True)
def own_maps(games):
    write_maps(games)


@pytest.fixture
def laptop(server, device):
    return Painter(device(f"{server.url}/painter", phone=False))


def test_a_painted_map_through_to_its_pdf(laptop):
    page = laptop.page
    page.get_by_label("Columns").fill("6")
    page.get_by_label("Rows").fill("8")
    page.get_by_label("Seed").fill("1")
    laptop.press("Start blank")
    laptop.settle()
    laptop.press("Lake")
    laptop.drag("A4", "B4")
    laptop.press("Add your own terrain")
    page.get_by_label("Name").fill("Swamp")
    laptop.press("Add it")
    expect(page.get_by_role("button", name="Swamp")).to_have_attribute("aria-pressed", "true")
    laptop.drag("F3")
    laptop.press("Locations")
    laptop.drag("C4", "D5")
    laptop.type("Name", "<b>Mill</b>")
    laptop.type("Value", "35")
    expect(page.get_by_role("button", name="35 <b>Mill</b>")).to_be_visible()
    laptop.press("Bases")
    laptop.drag("B4")
    expect(page.get_by_role("region", name="Checks")).to_contain_text("base at B4 is in a lake")
    expect(page.locator('[data-flagged="B4"]').first).to_be_attached()
    laptop.drag("B1")
    expect(page.locator(".findings .fault")).to_have_count(0)
    laptop.press("Map")
    laptop.type("Name", "Painted Ford")

    board = board_of(laptop.file())
    assert board.grid[2:6] == (".....S", "LL....", "....LL", "S.....")
    assert (str(board.red.base), str(board.blue.base)) == ("B1", "E8")
    mill = board.locations[-1]
    assert (mill.name, mill.value, len(mill.squares)) == ("<b>Mill</b>", 35, 4)
    pdf = PdfReader(laptop.download("Download the kit").path())
    assert pdf.metadata.title == "Painted Ford"
    printed = "".join(sheet.extract_text() for sheet in pdf.pages[:3])
    assert [words for words in ("<b>Mill</b>", "Swamp", "F8") if words not in printed] == []


def test_mirror_undo_and_redo(laptop):
    laptop.open("Old Ford")
    laptop.page.get_by_label("Mirror").select_option("mirror")
    laptop.press("Wasteland")
    laptop.drag("A2", "C2")
    laptop.page.get_by_label("Mirror").select_option("turn")
    laptop.drag("A1")
    painted = laptop.grid()
    assert painted[:2] + painted[6:] == ("W.....", "WWW...", "WWW...", ".....W")
    laptop.press("Undo")
    laptop.page.keyboard.press("Control+z")
    assert laptop.file() == FORD.encode()
    laptop.press("Redo")
    laptop.page.keyboard.press("Control+Shift+z")
    assert laptop.grid() == painted


def test_a_reload_another_map_and_a_stopped_server_lose_no_work(laptop, server):
    page = laptop.page
    laptop.open("Old Ford")
    laptop.drag("A1")
    server.kill()
    laptop.drag("B1", settle=False)
    expect(page.get_by_text("Your changes are kept")).to_be_visible()
    expect(page.locator(".queued use")).to_have_count(1)
    page.goto("about:blank")
    server.start()
    page.goto(f"{server.url}/painter")
    laptop.settle()
    laptop.press("Map")
    page.get_by_label("Name").fill("Half typed")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Half typed")

    laptop.press("Maps")
    laptop.open("High Pass")
    laptop.press("Maps")
    laptop.press("Drafts (2)")
    page.get_by_role("button", name=re.compile("^Half typed")).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Half typed")
    assert laptop.grid()[0] == "FF...."
    for _ in range(3):
        laptop.press("Undo")
    assert laptop.file() == FORD.encode()


def test_two_tabs_on_one_draft_follow_each_other(laptop):
    laptop.open("Old Ford")
    other = Painter(laptop.page.context.new_page())
    other.page.goto(laptop.page.url)
    other.settle()
    other.drag("A1")
    other.press("Map")
    other.type("Name", "Shared")
    expect(laptop.page.get_by_role("heading", level=1)).to_have_text("Shared")
    laptop.settle()
    laptop.drag("B1")
    assert laptop.grid()[0] == "FF...."


def test_a_browser_that_can_keep_nothing_says_so_and_asks_first(laptop):
    laptop.open("Old Ford")
    laptop.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    laptop.drag("A1")
    expect(laptop.page.get_by_text("cannot keep your changes")).to_be_visible()
    laptop.press("Maps")
    laptop.browse()
    laptop.page.once("dialog", lambda question: question.dismiss())
    with laptop.page.expect_event("dialog"):
        laptop.page.get_by_role("button", name="Steppe").click()
    assert laptop.grid()[0] == "F....."


def test_an_upload_keeps_its_bytes_and_its_unit_file_and_starts_a_game(laptop):
    page, data = laptop.page, b"\xef\xbb\xbf" + RICH.replace("\n", "\r\n").encode()
    laptop.open("Old Ford")
    laptop.press("Maps")
    laptop.browse()
    laptop.upload("Upload a map", {"grandad.yaml": data})
    expect(page.get_by_role("heading", level=1)).to_have_text("12:30 <b>&</b> Café")
    expect(page.locator(".findings")).to_contain_text("army/mine.yaml")
    download = laptop.download("Download the YAML")
    assert (download.suggested_filename, download.path().read_bytes()) == ("grandad.yaml", data)
    laptop.upload("Add unit files or pictures", {"mine.yaml": MINE})
    expect(page.locator(".findings .fault")).to_have_count(0)
    page.reload()
    laptop.settle()
    laptop.press("Download")
    laptop.press("Two players")
    expect(page).to_have_url(re.compile("/games/12-30"))


def test_broken_text_keeps_the_last_board_and_leads_to_its_line(laptop):
    page = laptop.page
    laptop.open("Old Ford")
    laptop.press("Text")
    laptop.type("The map file", "oops: [\n" + FORD)
    page.reload()
    expect(page.locator(".findings")).to_contain_text("Not valid YAML")
    expect(page.locator("[data-cell]")).to_have_count(48)
    laptop.press("Line 1")
    page.keyboard.type("# mended")
    expect(page.get_by_role("heading", name="No faults")).to_be_visible()
    assert laptop.file() == b"# mended\n" + FORD.encode()


def test_painting_with_no_pointer(laptop):
    laptop.open("Old Ford")
    keys = laptop.page.keyboard
    laptop.page.get_by_role("application").focus()
    for key in ("ArrowDown", "t", "Enter", "ArrowDown", "w"):
        keys.press(key)
    keys.down("Shift")
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    keys.up("Shift")
    assert laptop.grid()[:2] == ("T.....", "WWW...")


def test_touch_on_a_small_phone(server, device):
    phone = Painter(page := device(f"{server.url}/painter"))
    phone.open("Old Ford")
    screen = page.context.new_cdp_session(page)

    def touch(*moments):
        for number, cells in enumerate([*moments, []]):
            kind = "touchEnd" if not cells else "touchMove" if number else "touchStart"
            points = [{**point, "id": finger} for finger, point in enumerate(cells)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.settle()

    touch([phone.point("A2")], [phone.point("D2")])
    touch([phone.point("A7"), phone.point("C7")], [phone.point("A7"), phone.point("B7")])
    for tab in ("Text", "Map", "Bases", "Locations"):
        phone.press(tab)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert phone.grid()[1::5] == ("FFFF..", "......")
    touch([phone.point("C4")])
    expect(page.get_by_label("Name")).to_have_value("Mill")
    phone.press("Grow")
    touch([phone.point("C3")], [phone.point("D3")])
    phone.press("Blue")
    mill = board_of(phone.file()).locations[0]
    assert (len(mill.squares), mill.owner) == (6, "blue")

    page.locator(".summary").click()
    phone.press("Playtest")
    phone.press("20")
    phone.press("Play them")
    expect(page.get_by_role("img", name="Heat map")).to_be_visible(timeout=180_000)
    expect(page.get_by_role("dialog")).to_contain_text("Hay Barn")


def test_a_hex_maps_gaps_can_be_painted(laptop):
    laptop.open("High Pass")
    laptop.press("Hills")
    laptop.drag("A1")
    laptop.press("No tile")
    laptop.drag("B2")
    before, board = board_of(PASS), board_of(laptop.file())
    assert (board.grid[0][0], board.grid[1][1]) == ("H", "-")
    assert (board.setup, board.red, board.sky) == (before.setup, before.red, True)
