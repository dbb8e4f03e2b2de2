"""The rulebook, as it stands on a map."""

import re
from collections import Counter
from typing import Any

from msgspec import Struct

from ptwgen.catalog import GAMES
from ptwgen.core import rulebook
from ptwgen.table.answers import cite
from ptwgen.table.folder import GamesFolder

LONGEST_QUESTION = 200
NEAREST_RULES = 5
_ASKING = re.compile(r"\b(?:wh\w+|how|many|much|can|may|does|are|the|and|for|with|you|into)\b")


class Search(Struct):
    map: str = ""
    words: str = ""


def look_up(folder: GamesFolder, search: Search) -> list[dict[str, Any]]:
    """The rules that answer a question, the best first, or with no question all of them."""
    query = search.words[:LONGEST_QUESTION].strip()
    house = folder.load_map(search.map).house if search.map else None
    found = _search(query, house) if query else [*rulebook.all_rules().values()]
    if len(found) == 1:
        found += [it for it in rulebook.all_rules().values() if it.id.startswith(f"{found[0].id}.")]
    return [_entry(rule, house) for rule in found]


def _search(query: str, house: dict[str, Any] | None) -> list[rulebook.Rule]:
    """No rule has every word of a question. The nearest have most, above all in their titles."""
    if found := rulebook.search(query, house):
        return found
    scores: Counter[str] = Counter()
    words = [
        word.removesuffix("s") for word in re.findall(r"\w{3,}", _ASKING.sub("", query.lower()))
    ]
    for word in dict.fromkeys(words):
        for rule in rulebook.search(word, house):
            scores[rule.id] += 2 if word in f"{rule.topic} {rule.title}".lower() else 1
    return [rulebook.rule(id) for id, _ in scores.most_common(NEAREST_RULES)]


def _entry(rule: rulebook.Rule, house: dict[str, Any] | None) -> dict[str, Any]:
    game = next(it for it in GAMES.values() if rule.id in rulebook.rules(it.id))
    return {
        "rule": cite(rule, house),
        "game": game.id,
        "game_title": game.title,
        "topic": rule.topic,
        "gap": rule.gap,
        "switches": rule.settings(house),
    }
