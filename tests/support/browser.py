"""Using a page as people do: by touch, sometimes twice, and over a bad link."""

import re
import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

# For a test that uses `table` or `visit`, but is about the link to a server.
served = pytest.mark.parametrize("table", ["serve"], indirect=True)

NARROWEST = {"width": 320, "height": 568}

_OUT_OF_VIEW = """() => {
  const width = document.documentElement.clientWidth;
  const scrolls = (it) => it && (/auto|scroll/.test(getComputedStyle(it).overflowX)
    && it.localName !== "dialog" || scrolls(it.parentElement));
  const faults = [];
  for (const it of document.querySelectorAll("body *:not(svg *, option, .skip, .unseen, .cover)")) {
    const box = it.getBoundingClientRect();
    const name = it.outerHTML.slice(0, 120);
    if (!box.width || it.closest(".viewport") || scrolls(it.parentElement)) continue;
    if (box.left < -1 || box.right > width + 1) faults.push(`sticks out: ${name}`);
    if (it.matches("button") && it.scrollWidth > it.clientWidth + 1) faults.push(`cut: ${name}`);
    const typed = it.matches("select, textarea, input:not([type=checkbox], [type=radio])");
    if (typed && parseFloat(getComputedStyle(it).fontSize) < 16) faults.push(`small: ${name}`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\b[A-Za-z]{2,12}\\b/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const broken = new Set([...range.getClientRects()].map((it) => it.top)).size > 1;
      const prose = !texts.currentNode.parentElement.closest("svg, code, .unseen");
      if (broken && prose) faults.push(word[0]);
    }
  }
  return faults;
}"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(within, *names):
    for name in names:
        button(within, name).tap()


def pick(page, group, name):
    page.get_by_role("group", name=group, exact=True).get_by_role("button", name=name).tap()


def touch(page, *cells):
    for cell in cells:
        page.locator(f'[data-cell="{cell}"]').tap()


def says(page, text):
    expect(page.locator(".verdict").first).to_contain_text(text)


def switch_to(page, ruling):
    tab = page.get_by_role("link", name=ruling, exact=True)
    tab.tap()
    expect(tab).to_have_attribute("aria-current", "true")


def double_tap(page, control, gap_ms=150):
    """Two touches on one spot, whatever has come to be there by the second."""
    control.tap(trial=True)
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, first = page.context.new_cdp_session(page), time.time()
    # The touches carry their own times, so that a busy machine cannot draw them apart.
    for when in (first, first + gap_ms / 1000):
        time.sleep(max(0, when - time.time()))
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            screen.send("Input.dispatchTouchEvent", touch)


def settled(page):
    """Wait until no request is under way."""
    expect(page.locator("#busy")).to_have_attribute("hidden", "")


def fits(page):
    """At 320 px nothing sticks out, no word is split, and no field makes a phone zoom in."""
    size = page.viewport_size
    page.set_viewport_size(NARROWEST)
    faults = page.evaluate(_OUT_OF_VIEW)
    assert not faults, faults
    page.set_viewport_size(size)


def delay_replies(page, ms):
    """From now until the page is reloaded, each reply comes late."""
    page.evaluate(
        """(ms) => {
          const real = fetch;
          const late = (reply) => new Promise((resolve) => setTimeout(resolve, ms, reply));
          globalThis.fetch = (...request) => real(...request).then(late);
        }""",
        ms,
    )


def lose_replies(page, times=1, path="/api/"):
    """The server carries out the next POSTs, but the page never hears so. Gives their list."""

    def lose(route):
        route.fetch()
        route.abort()

    return _spoil(page, times, path, lose)


def hang_requests(page, times=1, path="/api/"):
    """The next POSTs go nowhere, and neither fail nor succeed. Gives their list."""
    return _spoil(page, times, path, lambda route: None)


def _spoil(page, times, path, how):
    spoiled = []

    def handle(route):
        with suppress(Error):  # The page may have closed.
            if route.request.method != "POST" or len(spoiled) >= times:
                return route.fallback()
            spoiled.append(route.request)
            return how(route)

    page.route(re.compile(re.escape(path)), handle)
    return spoiled


def faces(page):
    """The dice that the first ruling on the page shows."""
    dice = page.locator(".verdict").first.locator(".dice .die:not(.blank)").all()
    return [die.locator("circle").count() for die in dice]
