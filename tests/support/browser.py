"""Using a page as people do: by touch, sometimes twice, and over a bad link."""

import re
import time
from contextlib import contextmanager, suppress
from weakref import WeakSet

import pytest
from playwright.sync_api import Error, expect

# For a test that uses `table` or `visit`, but is about the link to a server.
served = pytest.mark.parametrize("table", ["serve"], indirect=True)

TOUCH_MS = 20_000
NARROWEST = {"width": 320, "height": 568}

# A test taps the moment that a control appears, and the app lets no finger do that. So each touch
# is dated a second later than the last, as by a player who looks first, until `hurry` is called.
LOOKING_FIRST = """{
  const real = (event) => Reflect.get(Event.prototype, "timeStamp", event);
  let looks = 1;
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => looks++, true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() { return globalThis.hurried ? real(this) : performance.now() + 1000 * looks; },
  });
}"""
REACTION_MS = 500  # As in lib/taps.js.

_on_bad_links = WeakSet()

_OUT_OF_VIEW = """() => {
  const width = document.documentElement.clientWidth;
  const scrolls = (it) => it && (/auto|scroll/.test(getComputedStyle(it).overflowX)
    && it.localName !== "dialog" || scrolls(it.parentElement));
  const faults = [];
  const channels = (color) => color.match(/[\\d.]+/g).map(Number);
  const linear = (x) => (x <= 10 ? x / 3294 : ((x / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = (color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, w, n) => sum + w * linear(channels(color)[n]), 0);
  const ground = (it) => {
    const color = getComputedStyle(it).backgroundColor;
    return (channels(color)[3] ?? 1) > 0.5 ? color : ground(it.parentElement);
  };
  const faded = (it) => it && (getComputedStyle(it).opacity < 1 || faded(it.parentElement));
  for (const it of document.querySelectorAll("body *:not(svg *, option, .skip, .unseen)")) {
    const box = it.getBoundingClientRect();
    const name = it.outerHTML.slice(0, 120);
    if (!box.width || it.closest(".viewport") || scrolls(it.parentElement)) continue;
    if (box.left < -1 || box.right > width + 1) faults.push(`sticks out: ${name}`);
    if (it.matches("button") && it.scrollWidth > it.clientWidth + 1) faults.push(`cut: ${name}`);
    const typed = it.matches("select, textarea, input:not([type=checkbox], [type=radio])");
    if (typed && parseFloat(getComputedStyle(it).fontSize) < 16) faults.push(`small: ${name}`);
  }
  const words = /(?<![\\p{L}\\d_])\\p{L}{2,12}(?![\\p{L}\\d_])/gu;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(words)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const broken = new Set([...range.getClientRects()].map((it) => it.top)).size > 1;
      const prose = !texts.currentNode.parentElement.closest("svg, code, .unseen");
      if (broken && prose) faults.push(word[0]);
    }
    const holder = texts.currentNode.parentElement;
    const shown = texts.currentNode.data.trim() && holder.checkVisibility();
    const artwork = ".picture, .piece > svg, .fallen, .art";
    if (!shown || holder.closest(`${artwork}, .unseen, :disabled`)) continue;
    const style = getComputedStyle(holder);
    if (holder.closest("svg")) {
      const size = parseFloat(style.fontSize) * holder.getScreenCTM().a;
      if (holder.closest(".viewport") && size < 8.95) faults.push(`tiny: ${holder.textContent}`);
      continue;
    }
    const [dark, light] = [style.color, ground(holder)].map(luminance).sort();
    const contrast = (light + 0.05) / (dark + 0.05);
    if (contrast < 4.5 || faded(holder)) faults.push(`faint: ${holder.outerHTML}`);
  }
  return faults;
}"""


def button(within, name):
    """By its #id, or by a name that the map or the game gives it."""
    if name.startswith("#"):
        return within.locator(f"button{name}")
    return within.get_by_role("button", name=name, exact=True)


def tap(control):
    """Once the page has drawn all that it was told. On a bad link, players do not wait for that."""
    page = control.page
    if page not in _on_bad_links:
        settled(page)
    control.tap()


def press(within, *names):
    for name in names:
        tap(button(within, name))


def pick(page, group, name):
    tap(page.get_by_role("group", name=group, exact=True).get_by_role("button", name=name))


def touch(page, *cells):
    for cell in cells:
        tap(page.locator(f'[data-cell="{cell}"]'))


def says(page, text):
    expect(page.locator(".verdict").first).to_contain_text(text)


def switch_to(page, ruling):
    tab = page.get_by_role("link", name=ruling, exact=True)
    tab.tap()
    expect(tab).to_have_attribute("aria-current", "true")


def box(control):
    """Where it is, once the page is drawn."""
    settled(control.page)
    return control.evaluate("it => it.getBoundingClientRect().toJSON()")


@contextmanager
def hurry(page, control):
    """Look at a control as long as a player needs to. Gives touch(when), which touches its place.

    These touches carry their own times, so that a busy machine cannot draw them apart.
    """
    settled(page)
    control.tap(trial=True)
    place = box(control)
    spot = {"x": place["x"] + place["width"] / 2, "y": place["y"] + place["height"] / 2}
    page.evaluate(
        """async (ms) => {
          await new Promise(requestAnimationFrame);
          await new Promise((resolve) => setTimeout(resolve, ms));
          globalThis.hurried = true;
        }""",
        REACTION_MS,
    )
    screen, address = page.context.new_cdp_session(page), page.url

    def touch_at(when):
        time.sleep(max(0, when - time.time()))
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": when}
            try:
                screen.send("Input.dispatchTouchEvent", event, timeout=TOUCH_MS)
            except Error:
                if page.url == address:
                    raise
                return  # Chromium never answers a touch that falls between two pages.

    yield touch_at
    with suppress(Error):  # The touch may have opened another page.
        page.evaluate("new Promise(requestAnimationFrame).then(() => (globalThis.hurried = false))")


def double_tap(page, control, gap_ms=150):
    """Two touches on one spot, whatever has come to be there by the second."""
    with hurry(page, control) as touch_at:
        first = time.time()
        touch_at(first)
        touch_at(first + gap_ms / 1000)


def settled(page):
    """Wait until the page says that it has drawn all that it was told, and awaits nothing."""
    page.locator("html[data-drawn]").wait_for(state="attached")


def bad_link(page):
    """From now on, taps do not wait for the page."""
    _on_bad_links.add(page)


def good_link(page):
    _on_bad_links.discard(page)


def fits(page):
    """At 320 px nothing sticks out or makes a phone zoom in, and all text is whole and legible."""
    size = page.viewport_size
    page.set_viewport_size(NARROWEST)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    faults = page.evaluate(_OUT_OF_VIEW)
    assert not faults, faults
    page.set_viewport_size(size)


def delay_replies(page, ms):
    """From now until the page is reloaded, each reply comes late."""
    bad_link(page)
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
    bad_link(page)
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
