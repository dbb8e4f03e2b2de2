"""The one-line rulings on a purchase."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from ptwgen.core.messages import _, named
from ptwgen.core.rulebook import examples_like
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.ptw.language.supposing import board_of, side_of
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.mobilize import bill, not_for_sale
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import Asked, answer_of, answering


def _buyer(asked: Asked[Map], units: list[Unit]) -> tuple[int, tuple[Reason, ...]]:
    """Its funds, and why it cannot buy these. If no side was named, they must suit one."""
    board = board_of(asked)
    side = side_of(board, [asked.fields.get("side")], units)
    funds = asked.fields.get("funds", board.camp(side or board.turn_order[0]).starting_funds)
    bars = [
        [not_for_sale(board, it, unit) for unit in units]
        for it in ([side] if side else board.turn_order)
    ]
    return funds, tuple(dict.fromkeys(filter(None, bars[0]))) if all(map(any, bars)) else ()


def buy(asked: Asked[Map]) -> Ruling[Any]:
    order = [(it.count, asked.unit(it)) for it in asked.query.units]
    funds, bars = _buyer(asked, [unit for _count, unit in order])
    ruling = bill(order, funds)
    if bars:
        barred: Ruling[Any] = Ruling(False, _("That cannot be bought."), bars, facts=ruling.facts)
        return answering(asked, barred)
    totals: Counter[str] = Counter()
    for count, unit in order:
        totals[unit.name] += count
    if cited := examples_like(buy=dict(totals), cost=ruling.facts["cost"]):
        ruling = replace(ruling, reasons=(*ruling.reasons, because("", *cited)))
    return answering(asked, ruling, **ruling.facts, short=max(0, -ruling.facts["left"]))


def afford(asked: Asked[Map]) -> Ruling[Any]:
    """Of the first unit, once any others are paid for."""
    (_one, unit), *first = [(it.count, asked.unit(it)) for it in asked.query.units]
    funds, bars = _buyer(asked, [unit, *(other for _count, other in first)])
    if bars:
        return answer_of(0, _("That cannot be bought."), *bars)
    if not unit.cost:
        raise ImpossibleError(_("{unit} costs nothing.", unit=named(unit.name)))
    before = bill(first, funds)
    if not before.allowed:
        return answer_of(0, before.verdict, *before.reasons)
    funds = before.facts["left"]
    paid = bill([(funds // unit.cost, unit)], funds)
    blanks = {"unit": named(unit.name), "cost": unit.cost, "left": paid.facts["left"]}
    verdict = _(
        "{unit} costs {cost}, so {funds} buys that many and leaves {left}.", funds=funds, **blanks
    )
    return answer_of(funds // unit.cost, verdict, *(before.reasons if first else ()), *paid.reasons)
