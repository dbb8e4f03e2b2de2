"""The rulebook, as it stands on a map."""

from typing import Any

from msgspec import Struct

from ptwgen.catalog import GAMES, rules_on
from ptwgen.core.rulebook import MapRules, Rule, rules
from ptwgen.lookup.rule_search import search
from ptwgen.table.answers import cite
from ptwgen.table.folder import GamesFolder


class Search(Struct):
    map: str = ""
    words: str = ""


def look_up(folder: GamesFolder, asked: Search) -> list[dict[str, Any]]:
    """The rules that answer a question, the best first, or with no question all of them."""
    book = rules_on(folder.load_map(asked.map) if asked.map else None)
    return [_entry(rule, book) for rule in search(asked.words, book).rules]


def _entry(rule: Rule, book: MapRules) -> dict[str, Any]:
    game = GAMES[book.game or next(id for id in GAMES if rule.id in rules(id))]
    return {
        "rule": cite(rule, book),
        "game": game.id,
        "game_title": game.title,
        "topic": rule.shown_topic,
        "gap": rule.shown_gap,
        "switches": rule.settings(book.house),
    }
