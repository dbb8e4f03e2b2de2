"""The one-line rulings on buying, control and income."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.questions import MAX_NUMBER, Asked
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.sides import SIDES, Side, parse_side
from ptwgen.core.words import find, fold, split
from ptwgen.ptw.language.phrases import (
    counted_words,
    number,
    words_of,
)
from ptwgen.ptw.language.plain import board_of
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.rules.funds import Counts, holder, income, why_held, why_paid
from ptwgen.ptw.rules.mobilize import bill


def buy(asked: Asked[Map]) -> Ruling[Any]:
    board = board_of(asked)
    funds = asked.fields.get("funds", board.sides[0].starting_funds)
    wanted = counted_words(board, words_of(board, asked.words), MAX_NUMBER)
    order = [(count, find(word, board.units)) for count, word in wanted]
    if not order:
        raise InputError("say what to buy, as in: 3 tank 5 infantry")
    ruling = bill(order, funds)
    if sorted((n, it.name, it.cost) for n, it in order) == [(3, "Tank", 30), (5, "Infantry", 10)]:
        return replace(ruling, reasons=(*ruling.reasons, because("", "mobilize.example")))
    return ruling


def funds(asked: Asked[Map]) -> Ruling[Any]:
    board, words, held = board_of(asked), asked.words, asked.fields.get("held", ())
    several = len(words) == 1 and (words[0].count("=") > 1 or words[0][0] in "\"'")
    given = _by_location(board, split(words[0]) if several else words, "Mill=3:1")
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
