"""The app's pages. Each is the same shell, filled in by its own script."""

from typing import NamedTuple

from flask import Blueprint, Response, render_template, send_from_directory

from ptwgen.core.bundled import TEMPLATES

pages = Blueprint("pages", __name__)


class Section(NamedTuple):
    label: str
    url: str
    icon: str


SECTIONS = (
    Section("Rulings", "/", "die"),
    Section("Score", "/score", "tally"),
    Section("Games", "/games", "flag"),
    Section("Painter", "/painter", "brush"),
    Section("Rules", "/rules", "book"),
)


def page(name: str, title: str, section: str) -> str:
    """The shell around static/js/NAME.js and static/css/NAME.css."""
    return render_template("page.html", name=name, title=title, section=section, sections=SECTIONS)


@pages.get("/")
def rulings() -> str:
    return page("rulings", "Quick rulings", "Rulings")


@pages.get("/score")
def score() -> str:
    return page("score", "Scorekeeper", "Score")


@pages.get("/games")
def games() -> str:
    return page("games", "Games", "Games")


@pages.get("/games/<name>")
def game(name: str) -> str:
    return page("game", name, "Games")


@pages.get("/rules")
def rules() -> str:
    return page("rules", "Rulebook", "Rules")


@pages.get("/static/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(TEMPLATES / "fonts", name, max_age=24 * 3600)
