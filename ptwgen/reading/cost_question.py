"""The one-line ruling on what some tokens cost, which both games list."""

from typing import Any

from ptwgen.core.messages import _, count_of, join, named
from ptwgen.core.ruling import Ruling, because
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import Asked, Question, answer_of


def _cost(asked: Asked[Any]) -> Ruling[Any]:
    order = [(it.count, asked.unit(it)) for it in asked.query.units]
    for unit in (unit for _count, unit in order if not unit.cost):
        raise ImpossibleError(_("{unit} has no price.", unit=named(unit.name)))
    terms = join((join([count_of(n, unit.name), unit.cost], " x ") for n, unit in order), " + ")
    cost = sum(count * unit.cost for count, unit in order)
    unsold = [
        because(_("{unit} cannot be bought.", unit=named(unit.name)))
        for _count, unit in order
        if not unit.buyable
    ]
    return answer_of(cost, _("The cost is {terms} = {cost}.", terms=terms, cost=cost), *unsold)


COST = Question(
    word="cost",
    form="[N] UNIT...",
    help="Say what some tokens cost, in either game.",
    examples=("2 tank 1 artillery",),
    takes="units several count",
    map="any",
    judge=_cost,
)
