"""Quick rulings and the rulebook: the one-line rulings of the command line, for taps."""

import re
from collections import Counter
from typing import Annotated, Any, Literal, TypeVar

from flask import Blueprint, Response, request
from msgspec import Meta, Struct
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.catalog import AnyMap, HexMap, SquareMap
from ptwgen.core import rulebook
from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.questions import Asked, reply_to
from ptwgen.core.ruling import Refusal
from ptwgen.core.sides import Side
from ptwgen.ptw.views import app as ptw_view
from ptwgen.table.answers import answer, chance, cite, wanted
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import check_stops, slow
from ptwgen.web.messages import received, reply

M = TypeVar("M", SquareMap, HexMap)
Count = Annotated[int, Meta(ge=0, le=999_999_999)]
Texts = Annotated[tuple[str, ...], Meta(max_length=500)]

NEAREST_RULES = 5
_ASKING = re.compile(r"\b(?:wh\w+|how|many|much|can|may|does|are|the|and|for|with|you|into)\b")

rulings = Blueprint("rulings", __name__, url_prefix="/api")


class Question(Struct, forbid_unknown_fields=True):
    """The fields are the command line's flags. With no `rolls`, the referee rolls."""

    kind: Literal["combat", "tunnel", "move", "buy", "funds", "assault", "hazard", "sky"]
    map: str
    text: str = ""
    rolls: tuple[Annotated[int, Meta(ge=1, le=6)], ...] | None = None
    damage: Count = 0
    hit: int | None = None
    funds: Count = 0
    held: Texts = ()
    side: Side = "red"
    tokens: Texts = ()
    spent: Count = 0
    tiles: Annotated[int, Meta(ge=1, le=4)] = 1
    occupied: bool = False
    open: Annotated[int, Meta(ge=0, le=10_000)] = 0
    ranged: bool = False
    rerolls: str | None = None
    dice: str | None = None
    enemy_dice: str | None = None


@rulings.post("/rulings")
@slow()
def rule_on() -> Response:
    put = received(Question)
    board = games_folder().load_map(put.map)
    question = catalog.question_for(put.kind, board)
    if question.scene:
        check_stops(put.text)
    fields = {it.name: getattr(put, it.name, None) for it in question.fields}
    asked = Asked.on(board, put.text, Dice(put.rolls), **fields)
    try:
        found = reply_to(question, asked)
    except Refusal as refusal:
        return reply(answer(refusal.ruling, board.house))
    shown = replace(answer(found.ruling, board.house), odds=[chance(*it) for it in found.chances])
    if found.scene:
        picture = {
            "tokens": ptw_view.pieces(of_game(board, SquareMap), found.scene.state),
            "reach": {str(at): cost for at, cost in found.scene.reach.items()},
        }
        shown = replace(shown, facts=found.ruling.facts | picture)
    if found.settled:
        return reply(replace(shown, rolls=asked.dice.shown if question.rolls else ()))
    return reply(replace(shown, verdict="The odds", wanted=found.wanted and wanted(found.wanted)))


@rulings.get("/rules")
@slow()
def look_up() -> Response:
    """The rules that use some words, or all of them, as they stand on a map."""
    ref, query = request.args.get("map"), request.args.get("words", "")[:200].strip()
    house = games_folder().load_map(ref).house if ref else None
    everything = list(rulebook.all_rules().values())
    found = _search(query, house) if query else everything
    if len(found) == 1:  # A word that is also an id, such as "forest", should find its kin too.
        found += [rule for rule in everything if rule.id.startswith(f"{found[0].id}.")]
    return reply([_entry(rule, house) for rule in found])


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
    return {
        "rule": cite(rule, house),
        "game": next(game for game in rulebook.GAMES if rule.id in rulebook.rules(game)),
        "topic": rule.topic,
        "gap": rule.gap,
        "switches": rule.settings(house),
    }


def of_game(board: AnyMap, kind: type[M]) -> M:
    if not isinstance(board, kind):
        raise InputError(f"{quoted(board.name)} is a map of the other game")
    return board
