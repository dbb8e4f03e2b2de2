"""The app's pages. Each is the same shell, filled in by its own script."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, render_template, send_from_directory

from ptwgen.core.bundled import TEMPLATES
from ptwgen.core.messages import N_, _

# A page is some fifty files. Their address changes whenever one of them has, so a phone may keep
# them, and need not ask about each again on every page.
_CHANGED = max(it.stat().st_mtime_ns for it in Path(__file__).with_name("static").rglob("*"))
STATIC = f"/static-{_CHANGED:x}"
KEPT_SECONDS = 7 * 24 * 3600

pages = Blueprint("pages", __name__)


class Section(NamedTuple):
    label: str
    url: str
    icon: str


SECTIONS = (
    Section(N_("Rulings"), "/", "die"),
    Section(N_("Score"), "/score", "tally"),
    Section(N_("Games"), "/games", "flag"),
    Section(N_("Painter"), "/painter", "brush"),
    Section(N_("Rules"), "/rules", "book"),
)


class Page(NamedTuple):
    name: str  # Of its script and its stylesheet.
    title: str
    section: str


# Those that an exported site has too.
PAGES = {
    "/": Page("rulings", N_("Quick rulings"), "Rulings"),
    "/score": Page("score", N_("Scorekeeper"), "Score"),
    "/games": Page("games", N_("Games"), "Games"),
    "/games/<game>": Page("game", N_("Game"), "Games"),
    "/rules": Page("rules", N_("Rulebook"), "Rules"),
}


def page(name: str, title: str, section: str, game: str = "") -> str:
    """The shell around static/js/NAME.js and static/css/NAME.css."""
    own = Page(name, game or _(title), section)._asdict()
    return render_template("page.html", static=STATIC, sections=SECTIONS, **own)


for _url, _page in PAGES.items():
    pages.add_url_rule(_url, _page.name, partial(page, *_page))


@pages.get(f"{STATIC}/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(TEMPLATES / "fonts", name)
