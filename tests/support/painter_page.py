"""The painter's page, as its browser tests drive it."""

import json
from base64 import b64decode, b64encode
from contextlib import contextmanager

from playwright.sync_api import expect

from ptwgen import catalog
from ptwgen.web.pages import STATIC
from tests.support.browser import settled
from tests.support.painting import board_of
from tests.support.table import PATIENCE_MS
from tests.support.table_maps import MAPS


@contextmanager
def held_replies(page):
    """The slowest of links: no reply reaches the page until the block ends."""
    page.evaluate(
        """() => {
          const real = fetch;
          const gate = new Promise((open) => (globalThis.openGate = open));
          globalThis.fetch = (...request) => real(...request).then((it) => gate.then(() => it));
        }"""
    )
    yield
    page.evaluate("openGate()")


class Painter:
    def __init__(self, page, touch=True, url=""):
        """With `url`, the page is blank until the test opens a map or browses."""
        self.page, self.touch, self.url = page, touch, url

    def visit(self):
        if self.page.url == "about:blank":
            self.page.goto(self.url)

    def hit(self, control):
        control.tap() if self.touch else control.click()

    def press(self, *names):
        """In the dialog, if one is open."""
        for name in names:
            self.hit(self.front.get_by_role("button", name=name, exact=True))

    @property
    def front(self):
        return self.page.locator("dialog[open]:last-of-type, body:not(:has(dialog[open]))")

    def field(self, label):
        controls = self.page.locator("input, select, textarea")
        return self.front.get_by_label(label, exact=True).and_(controls)

    def settle(self):
        settled(self.page)

    def browse(self):
        self.visit()
        self.hit(self.page.get_by_role("group", name="Start from").get_by_text("Open"))

    def resume(self, title):
        """Start on a test map as on a kept draft. The chooser would first generate a preview."""
        [(stem, text)] = [it for it in MAPS.items() if f"name: {title}\n" in it[1]]
        sheet = {"name": f"{stem}.yaml", "data": b64encode(text.encode()).decode()}
        self.page.goto(self.url.replace("/painter", f"{STATIC}/js/painter/drafts.js"))
        self.page.evaluate(
            """async (sheet) => {
              const { keep, newDraft, visit } = await import(location.href);
              const draft = newDraft(sheet);
              keep(draft);
              visit(draft);
            }""",
            sheet,
        )
        self.page.goto(self.url)
        self.titled(title)

    def open(self, title):
        self.browse()
        self.hit(self.page.get_by_role("button", name=title).first)
        self.titled(title)

    def titled(self, title):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)
        self.settle()

    def upload(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(
            [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
        )

    def point(self, cell):
        selector = f'[data-cell="{cell}"]'
        self.page.locator(selector).wait_for()
        # Found and measured in one step, since a reply may redraw the cell at any moment.
        measure = "it => document.querySelector(it).getBoundingClientRect().toJSON()"
        box = self.page.evaluate(measure, selector)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def fingers(self, *moments):
        """Each moment lists the cells that fingers are on."""
        screen = self.page.context.new_cdp_session(self.page)
        spots = [[self.point(cell) for cell in cells] for cells in moments]
        for number, points in enumerate([*spots, []]):
            kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
            touches = [{**point, "id": finger} for finger, point in enumerate(points)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        screen.detach()

    def drag(self, first, last=None, settle=True):
        if self.touch:
            self.fingers([first], *([[last]] if last else []))
        else:
            self.page.mouse.move(**self.point(first))
            self.page.mouse.down()
            self.page.mouse.move(**self.point(last or first))
            self.page.mouse.up()
        if settle:
            self.settle()

    def type(self, label, text, settle=True):
        self.field(label).fill(text)
        self.field(label).blur()
        if settle:
            self.settle()

    def fill(self, values):
        """By label: a text, a number, a tick, or in a list the option to choose."""
        for label, value in values.items():
            if isinstance(value, bool):
                self.field(label).set_checked(value)
            elif isinstance(value, list):
                self.field(label).select_option(label=value[0])
            else:
                self.field(label).fill(str(value))

    def save(self, values=(), settle=True):
        self.fill(dict(values))
        self.press("Save")
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        if settle:
            self.settle()

    def asked(self, answer):
        """Answer the question about what else an edit changes, and give what it listed."""
        listed = self.page.locator("#side-effects").inner_text()
        self.press(answer)
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.settle()
        return listed

    def download(self, button):
        self.press("Download")
        expect(self.page.get_by_role("dialog")).to_be_visible()
        with self.page.expect_download(timeout=3 * PATIENCE_MS) as download:
            self.press(button)
        self.press("Close")
        return download.value

    def file(self):
        """What a download would give, without the dialog."""
        self.settle()
        kept = "localStorage['ptwgen.draft.' + new URL(location).searchParams.get('draft')]"
        return b64decode(json.loads(self.page.evaluate(kept))["data"])

    def downloaded(self):
        return self.download("Download the YAML").path().read_bytes()

    def board(self):
        return board_of(self.file())

    def keys(self):
        return catalog.canonical(self.board())
