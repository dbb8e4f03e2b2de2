"""The hard level: it makes several plans, imagines the replies to each, and keeps the best."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from ptwgen.ptw.bot.attacking import Volley, volleys
from ptwgen.ptw.bot.imagining import Luck, finish_turn, play_turn, prospects
from ptwgen.ptw.bot.marks import Marks
from ptwgen.ptw.bot.position import NOBODY, Position
from ptwgen.ptw.bot.stakes import Stakes
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.bot.turn import Chance, plan

PLANS = 16
DEPTH = 4  # Turns imagined after this one, with two sides.
WORK = 24_000  # For one decision in an even game: the turns imagined, times the tokens in play.
AFTER_DICE = 0.2  # The share of that for the second move, when few choices are left.
DECIDED = 2.2  # With such a lead there is no need to think.
WHIM = 0.6
_WAITS = 0.3  # The share of its plans in which it holds back.

# The weights that differ between plans, each with the factor by which it may.
_TASTES = {"caution": 3, "aggression": 2, "teamwork": 1.5, "enemy_focus": 2, "attack_base": 2}
_TASTES |= dict.fromkeys(("initiative", "denial", "eviction", "other_targets"), 2.5)
_TASTES |= dict.fromkeys(("haste", "task_haste"), 2.5)
_SHARES = 0.15, 0.3, 1.0
# It cares more than `normal` does for the head count in a location, and less for even trades.
_USUAL = Style(eviction=0.3, aggression=0.75)


class Plan(NamedTuple):
    position: Position  # As it leaves things, with its orders.
    volleys: list[Volley]
    results: list[float]


def look_ahead(position: Position, random: Chance) -> None:
    stakes = Stakes(position, _USUAL)
    turns = DEPTH + len(position.funds) - 2
    # Tokens that are about to be bought take time to imagine too.
    tokens = len(position.pieces) + min(10, sum(position.funds) // position.atlas.cheapest)
    work = WORK * min(stakes.lead, 1 / stakes.lead)
    work *= 1 if position.phase in ("mobilize", "move") else AFTER_DICE
    futures = int(work) // ((tokens + 10) * (turns + 1))
    decided = stakes.lead > DECIDED and not position.atlas.board.victory
    firing = position.phase == "attack" and volleys(Marks(position, _USUAL, stakes))
    if decided or firing or futures < 2:
        plan(position, _USUAL, random)
        return
    plans = _plans(position, random, min(PLANS, max(2, futures // 4)))
    team, first = position.atlas.team[position.seat], int(random() * 2**20)
    # Each round of trials drops the worse half. In a trial, every plan meets the same luck.
    trials = max(1, futures // (2 * max(len(plans), PLANS // 2) + 4))
    while len(plans) > 1:
        for it in plans:
            it.results.extend([_future(it, turns, first + n, team) for n in range(trials)])
        first += trials
        plans.sort(key=lambda it: -sum(it.results))
        plans = plans[: (len(plans) + 1) // 2]
    position.orders = plans[0].position.orders


def _plans(position: Position, random: Chance, count: int) -> list[Plan]:
    """The usual plan, and others from players with other tastes. No two are the same."""
    found: dict[object, Plan] = {}
    for number in range(count):
        twin = position.copy()
        fire = plan(twin, _varied(position, random) if number else _USUAL, random)
        found.setdefault(tuple([command for command, _ in twin.orders]), Plan(twin, fire, []))
    return list(found.values())


def _varied(position: Position, random: Chance) -> Style:
    def about(value: float, factor: float) -> float:
        return value * (factor, 1, 1, 1 / factor)[int(4 * random())]

    tastes: dict[str, Any] = {it: about(getattr(_USUAL, it), by) for it, by in _TASTES.items()}
    style = replace(_USUAL, whim=WHIM, **tastes)
    if random() < _WAITS:
        # It keeps out of reach, so as to strike first, with or without a token left as bait.
        bait = _USUAL.capture * (random() < 0.5)
        style = replace(style, shyness=about(1, 2), capture=bait)
    on_sale = position.atlas.for_sale(position.seat)
    if position.phase == "mobilize" and on_sale and random() < 0.3:
        # It makes this unit a share of its army, and saves up for it if a turn's income would do.
        unit = on_sale[int(len(on_sale) * random())].name
        style = replace(style, quotas={unit: _SHARES[int(len(_SHARES) * random())]})
    return style


def _future(it: Plan, turns: int, trial: int, team: int) -> float:
    """The team's prospects after every turn, since whoever has just struck looks best."""
    position, random = it.position.copy(), Random(trial).random
    luck, twin = Luck(trial), {piece.id: piece for piece in position.pieces}
    fire = [
        Volley(
            volley.mark,
            volley.target and twin[volley.target.id],
            [twin[piece.id] for piece in volley.shooters],
            [twin[piece.id] for piece in volley.exposed],
        )
        for volley in it.volleys
    ]
    finish_turn(position, fire, _USUAL, random, luck)
    total = 0.0
    for _ in range(turns):
        if position.winner == NOBODY:
            play_turn(position, _USUAL, random, luck)
        total += prospects(position, team)
    return total
