"""The one-line rulings on an attack: "tank@2 infantry vs base"."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ptwgen.core.cells import is_cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.questions import Asked
from ptwgen.core.ruling import Refusal, Ruling, noting_unused
from ptwgen.core.words import find, fold
from ptwgen.ptw.language.phrases import (
    MAX_COUNT,
    counted_words,
    is_number,
    names_unit,
    number,
    words_of,
)
from ptwgen.ptw.language.plain import board_of
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.rules import combat as combats
from ptwgen.ptw.rules.combat import Attacker, Combat, Target
from ptwgen.ptw.rules.odds import forecast

Squares = tuple[Square, ...]

_NO_COMBAT = {
    "rolls": [],
    "damage": 0,
    "target_destroyed": False,
    "return_damage": None,
    "hit": None,
    "attacker_destroyed": False,
}


def combat(asked: Asked[Map]) -> Ruling[Any]:
    fight, dice, hit = _line_up(asked), asked.dice, asked.fields.get("hit")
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


def odds(asked: Asked[Map]) -> Ruling[Any]:
    try:
        return forecast(_line_up(asked))
    except Refusal as refusal:
        return replace(refusal.ruling, facts={"destroy": "0", "lose": "0"})


def _line_up(asked: Asked[Map]) -> Combat:
    board, damage = board_of(asked), asked.fields.get("damage", 0)
    words = words_of(board, asked.words)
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
