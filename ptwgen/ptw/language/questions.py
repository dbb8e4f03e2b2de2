"""One-line rulings, which need no game: from the words typed to the same rules that a game uses."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ptwgen.core.cells import is_cell
from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.questions import Question
from ptwgen.core.ruling import Refusal, Ruling, because, noting_unused
from ptwgen.core.sides import SIDES, Side, parse_side
from ptwgen.core.words import find, fold, split
from ptwgen.ptw.language.phrases import (
    MAX_COUNT,
    MAX_NUMBER,
    counted_words,
    is_number,
    names_unit,
    number,
    words_of,
)
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.events import PhaseBegan, Placed, TokenSet
from ptwgen.ptw.model.map import Map, Placement, Square
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.model.state import State, Token, blank
from ptwgen.ptw.rules import combat as combats
from ptwgen.ptw.rules.combat import Attacker, Combat, Target
from ptwgen.ptw.rules.funds import Counts, holder, income, why_held, why_paid
from ptwgen.ptw.rules.mobilize import bill
from ptwgen.ptw.rules.movement import walk
from ptwgen.ptw.rules.odds import forecast
from ptwgen.ptw.rules.room import newcomer, obstacle
from ptwgen.ptw.rules.setup import parse_placements

Words = str | Sequence[str]
Squares = tuple[Square, ...]

_NO_COMBAT = {
    "rolls": [],
    "damage": 0,
    "target_destroyed": False,
    "return_damage": None,
    "hit": None,
    "attacker_destroyed": False,
}


def combat(
    board: Map, text: Words, dice: Dice, damage: int = 0, hit: int | None = None
) -> Ruling[Any]:
    """`damage` is what the target has taken already, and `hit` counts attackers from 1."""
    fight = _line_up(board, text, damage)
    if hit is not None and not 1 <= hit <= len(fight.attackers):
        raise InputError(f"the hit cannot go to attacker {hit} of {len(fight.attackers)}")
    choice = None if hit is None else hit - 1
    try:
        outcome = combats.fight(fight, dice, choice)
    except Refusal as refusal:
        return replace(refusal.ruling, facts=dict(_NO_COMBAT))
    verdict, working = combats.verdict(fight, outcome), combats.working(fight, outcome, choice)
    if outcome.destroyed and fight.target.unit is None:
        verdict += " The attacker wins!"
    return noting_unused(Ruling(True, verdict, tuple(working), facts=combats.facts(outcome)), dice)


def odds(board: Map, text: Words, damage: int = 0) -> Ruling[Any]:
    try:
        return forecast(_line_up(board, text, damage))
    except Refusal as refusal:
        return replace(refusal.ruling, facts={"destroy": "0", "lose": "0"})


def _line_up(board: Map, text: Words, damage: int) -> Combat:
    words = words_of(board, text)
    folded = [word.casefold().rstrip(".") for word in words]
    cut = folded.index("vs") if "vs" in folded else 0
    ours, theirs = counted_words(board, words[:cut]), counted_words(board, words[cut + 1 :])
    if not ours or not theirs:
        raise InputError("name the attackers, then 'vs' and the target: tank@2 infantry vs base")
    if sum(count for count, _ in theirs) > 1:
        raise InputError("an attack has one target, so put one name after 'vs'")
    if (total := sum(count for count, _ in ours)) > MAX_COUNT:
        raise InputError(f"that is {total:,} attackers, and the limit is {MAX_COUNT:,}")
    target, squares, apart = _target(board, theirs[0][1], damage)
    if not (squares or target.unit):
        target, squares = _nearest_base(board, target, [word for _, word in ours])
    attackers: list[Attacker] = []
    for count, word in ours:
        it = _attacker(board, word, squares, apart)
        for _ in range(count):
            name = f"{it.name} #{len(attackers) + 1}" if total > 1 else it.name
            attackers.append(it._replace(name=name))
    return Combat(tuple(attackers), target)


def _name_and_place(board: Map, word: str) -> tuple[str, str | None]:
    name, at, place = word.rpartition("@")
    return (name, place) if at and not names_unit(board, word) else (word, None)


def _target(board: Map, word: str, taken: int) -> tuple[Target, Squares, int | None]:
    """The target, and the squares or the distance that came after its @."""
    name, place = _name_and_place(board, word)
    square, apart = _square_or_distance(board, word, place)
    squares: Squares = (square,) if square else ()
    if fold(name) == "base":
        target = Target("the base", None, board.house_rules.base_health, taken)
    else:
        unit = find(name, board.units)
        target = Target(f"the enemy {unit.name}", unit, unit.health, taken)
        squares = covered(unit, squares[0]) if squares else ()
    if not 0 <= taken < target.health:
        most = target.health - 1
        raise InputError(f"{target.name} can have from 0 to {most} damage and stand, not {taken}")
    return target, squares, apart


def _square_or_distance(
    board: Map, word: str, place: str | None
) -> tuple[Square | None, int | None]:
    if place is None:
        return None, None
    if is_number(place):
        return None, number(place, "a distance", 0, 999)
    if not is_cell(place):
        raise InputError(f"{quoted(word)} needs a distance or a square after the @, as in tank@2")
    return board.square(place), None


def _nearest_base(board: Map, base: Target, attackers: Sequence[str]) -> tuple[Target, Squares]:
    """On a map, attackers on squares are taken to be firing at the base that is closer."""
    places = (_name_and_place(board, word)[1] for word in attackers)
    squares = [board.square(place) for place in places if place and is_cell(place)]
    if not squares or board.red.base == board.blue.base:  # Without a map, no base has a place.
        return base, ()
    at = min(board.bases, key=lambda at: sum(distance([at], [square]) for square in squares))
    return base._replace(name=f"{board.bases[at]}'s base on {at}"), (at,)


def _attacker(board: Map, word: str, target: Squares, target_apart: int | None) -> Attacker:
    name, place = _name_and_place(board, word)
    if fold(name) == "base":
        raise InputError("a base never attacks; put it after 'vs'")
    unit = find(name, board.units)
    square, apart = _square_or_distance(board, word, place)
    if place is not None and target_apart is not None:
        raise InputError("a distance goes on the attackers or on the target, not on both")
    if square is None:
        return Attacker(unit.name, unit, next(n for n in (apart, target_apart, 1) if n is not None))
    if not target:
        raise InputError(f"{quoted(word)} is on a square, so give the target's too, as in tank@C4")
    return Attacker(unit.name, unit, distance(covered(unit, square), target))


def buy(board: Map, text: Words, funds: int) -> Ruling[Any]:
    wanted = counted_words(board, words_of(board, text), MAX_NUMBER)
    order = [(count, find(word, board.units)) for count, word in wanted]
    if not order:
        raise InputError("say what to buy, as in: 3 tank 5 infantry")
    ruling = bill(order, funds)
    if sorted((n, it.name, it.cost) for n, it in order) == [(3, "Tank", 30), (5, "Infantry", 10)]:
        return replace(ruling, reasons=(*ruling.reasons, because("", "mobilize.example")))
    return ruling


def funds(board: Map, counts: Words, held: Sequence[str] = ()) -> Ruling[Any]:
    """`counts` are such as "Mill=3:1", and `held` such as "Ridge=blue"."""
    given = _by_location(board, split(counts) if isinstance(counts, str) else counts, "Mill=3:1")
    before = {location.name: location.owner for location in board.locations}
    for name, word in _by_location(board, held, "Mill=blue").items():
        before[name] = None if fold(word) in ("none", "nobody") else parse_side(word)
    control: dict[str, Side | None] = {}
    reasons = []
    for location in board.locations:
        name = location.name
        tokens = _counts(name, given.get(name, "0:0"))
        control[name] = holder(board, tokens, before[name])
        if name in given or before[name]:
            reasons.append(why_held(board, location, tokens, before[name]))
    reasons += [why_paid(board, control, side) for side in SIDES]
    paid = {side: income(board, control, side) for side in SIDES}
    verdict = f"Red collects {paid['red']} a turn, and blue collects {paid['blue']}."
    return Ruling(True, verdict, tuple(reasons), facts={"income": paid, "control": control})


def _by_location(board: Map, words: Sequence[str], example: str) -> dict[str, str]:
    found = {}
    for word in words:
        name, _, value = word.rpartition("=")
        if not name:
            raise InputError(f"{quoted(word)} should name a location, in the form {example}")
        name = find(name, board.locations, "location").name
        if name in found:
            raise InputError(f"{quoted(name)} is given twice")
        found[name] = value.rstrip(",")
    return found


def _counts(name: str, text: str) -> Counts:
    red, colon, blue = text.partition(":")
    if not colon:
        raise InputError(f"{quoted(name)} needs red's and blue's token counts, as in 3:1")
    return number(red, "red's token count"), number(blue, "blue's token count")


class Trip(NamedTuple):
    """A move to be judged, and the position that it is made in."""

    state: State
    token: Token
    stops: tuple[Square, ...]


def trip(
    board: Map, text: Words, side: str = "red", tokens: Sequence[str] = (), spent: int = 0
) -> Trip:
    words = words_of(board, text)
    words[1:] = [word for word in words[1:] if fold(word) not in ("from", "via", "to")]
    if len(words) < 3:
        raise InputError("name a unit, where it is and where it goes, as in: tank B2 E5")
    unit = find(words[0], board.units)
    start, *stops = map(board.square, words[1:])
    if not 0 <= spent <= unit.movement:
        raise InputError(
            f"{unit.name} has {unit.movement} movement, so it cannot have spent {spent}"
        )
    others = [it for text in tokens for it in parse_placements(text, board)]
    mover = Placement(parse_side(side), unit.name, start)
    if mover in others and unit.size != "small":
        others.remove(mover)  # It fills the square, so that --token can only be the mover itself.
    state = blank(board)
    # The mover is given id 0, which rulings do not show.
    for id, it in [*enumerate(others, 1), (0, mover)]:
        if reason := obstacle(board, state, newcomer(it.side, board.unit[it.unit]), it.square):
            raise InputError(f"{it.side} {it.unit} cannot be on {it.square}: {reason.text[:-1]}")
        state = after(board, state, [Placed(id, it.side, it.unit, it.square, "setup")])
    if spent:
        state = after(board, state, [TokenSet(0, spent=spent), PhaseBegan("second-move")])
    return Trip(state, state.tokens[0], tuple(stops))


def judge(board: Map, trip: Trip) -> Ruling[Any]:
    ruling = walk(board, trip.state, trip.token, trip.stops[-1], trip.stops[:-1])
    if trip.token.unit == "Infantry" and ruling.allowed and ruling.facts["cost"] == 2:
        return replace(ruling, reasons=(*ruling.reasons, because("", "move.example")))
    return ruling


def move(
    board: Map, text: Words, side: str = "red", tokens: Sequence[str] = (), spent: int = 0
) -> Ruling[Any]:
    return judge(board, trip(board, text, side, tokens, spent))


QUESTIONS: tuple[Question, ...] = ()
