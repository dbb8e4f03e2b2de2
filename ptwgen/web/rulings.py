"""Quick rulings and the rulebook: the one-line rulings of the command line, for taps."""

import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar

from flask import Blueprint, Response, request
from msgspec import Meta, Struct
from msgspec.structs import replace

from ptwgen.catalog import AnyMap, HexMap, SquareMap
from ptwgen.core import rulebook
from ptwgen.core.dice import FACES, Dice, TooFewDice
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.ruling import Refusal, Ruling
from ptwgen.core.sides import Side
from ptwgen.pocket.language import questions as hex_quick
from ptwgen.pocket.language.assault_question import assault
from ptwgen.pocket.rules.odds import parse_hand
from ptwgen.ptw.language import questions
from ptwgen.ptw.rules.routes import reach
from ptwgen.ptw.views import app as ptw_view
from ptwgen.table.answers import Answer, Chance, answer, chance, cite, fight_odds, wanted
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import check_stops, slow
from ptwgen.web.messages import received, reply

M = TypeVar("M", SquareMap, HexMap)
Count = Annotated[int, Meta(ge=0, le=999_999_999)]
Texts = Annotated[tuple[str, ...], Meta(max_length=500)]
Roller = Callable[[Dice], Ruling[Any]]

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
    question = received(Question)
    board = games_folder().load_map(question.map)
    try:
        return reply(_JUDGES[question.kind](board, question))
    except Refusal as refusal:
        return reply(answer(refusal.ruling, board.house))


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


def _combat(board: AnyMap, it: Question) -> Answer:
    board, dice = of_game(board, SquareMap), Dice(it.rolls)
    odds = questions.odds(board, it.text, it.damage)
    try:
        ruling = questions.combat(board, it.text, dice, it.damage, it.hit)
    except TooFewDice as short:
        return replace(answer(odds, board.house), verdict="The odds", wanted=wanted(short))
    shown = fight_odds(odds) if ruling.allowed else []
    return replace(answer(ruling, board.house), odds=shown, rolls=dice.shown)


def _tunnel(board: AnyMap, it: Question) -> Answer:
    def roll(dice: Dice) -> Ruling[Any]:
        return hex_quick.tunnel(it.tiles, it.occupied, dice, board.house)

    return _rolled(board, it, roll, chance("it breaks in", _likelihood(roll, "enters")))


def _hazard(board: AnyMap, it: Question) -> Answer:
    def roll(dice: Dice) -> Ruling[Any]:
        return hex_quick.hazard(dice, of_game(board, HexMap).house_rules)

    return _rolled(board, it, roll, chance("it is defeated", _likelihood(roll, "defeated")))


def _sky(board: AnyMap, it: Question) -> Answer:
    lands = _likelihood(lambda dice: hex_quick.sky(None, dice), "on_target")
    odds = chance("it lands where it aimed", lands)
    return _rolled(board, it, lambda dice: hex_quick.sky(it.open, dice), odds)


def _rolled(board: AnyMap, it: Question, roll: Roller, odds: Chance) -> Answer:
    dice = Dice(it.rolls)
    try:
        return replace(answer(roll(dice), board.house), odds=[odds], rolls=dice.shown)
    except TooFewDice as short:
        rules = answer(roll(Dice(seed=0)), board.house).rules[:1]
        return Answer(True, "The odds", rules=rules, odds=[odds], wanted=wanted(short))


def _likelihood(roll: Roller, fact: str, rolls: tuple[int, ...] = ()) -> Fraction:
    """The chance of a fact, found by putting every throw to the rule itself."""
    try:
        return Fraction(bool(roll(Dice(rolls, seed=0)).facts[fact]))
    except TooFewDice:
        return Fraction(sum(_likelihood(roll, fact, (*rolls, face)) for face in FACES), len(FACES))


def _move(board: AnyMap, it: Question) -> Answer:
    board = of_game(board, SquareMap)
    check_stops(it.text)
    trip = questions.trip(board, it.text, it.side, it.tokens, it.spent)
    ruling = questions.judge(board, trip)
    picture = {
        "tokens": ptw_view.pieces(board, trip.state),
        "reach": {str(at): cost for at, cost in reach(board, trip.state, trip.token).items()},
    }
    return replace(answer(ruling, board.house), facts=ruling.facts | picture)


def _buy(board: AnyMap, it: Question) -> Answer:
    return answer(questions.buy(of_game(board, SquareMap), it.text, it.funds), board.house)


def _funds(board: AnyMap, it: Question) -> Answer:
    return answer(questions.funds(of_game(board, SquareMap), it.text, it.held), board.house)


def _assault(board: AnyMap, it: Question) -> Answer:
    board = of_game(board, HexMap)
    dice = Dice()
    hands = [hand and _thrown(hand, dice) for hand in (it.dice, it.enemy_dice)]
    ruling = assault(
        [it.text], board.units, board.house_rules, board, it.ranged, it.rerolls, *hands
    )
    found = answer(ruling, board.house)
    if not found.allowed:
        return found
    if not it.dice:
        return replace(found, verdict="The odds")
    return replace(found, facts=ruling.facts | {"hands": [parse_hand(h or "") for h in hands]})


def _thrown(hand: str, dice: Dice) -> str:
    """The referee rolls each die that is written as a question mark."""
    return re.sub(r"\?", lambda _: str(dice.roll(f"die {len(dice.rolled)}")), hand)


_JUDGES = {
    "combat": _combat,
    "tunnel": _tunnel,
    "move": _move,
    "buy": _buy,
    "funds": _funds,
    "assault": _assault,
    "hazard": _hazard,
    "sky": _sky,
}
