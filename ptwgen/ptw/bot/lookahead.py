"""The hard level: it makes several plans, imagines the replies to each, and keeps the best."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from ptwgen.ptw.bot.attacking import Volley, volleys
from ptwgen.ptw.bot.imagining import Luck, finish_turn, play_turn, prospects
from ptwgen.ptw.bot.marks import Marks
from ptwgen.ptw.bot.position import NOBODY, Position
from ptwgen.ptw.bot.stakes import Stakes
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.bot.turn import Chance, plan

PLANS: int = 12
DEPTH: int = 4  # Turns imagined after this one, with two sides.
WORK = 10_000  # For one decision: the turns imagined, times the tokens in play.
DECIDED = 2.2  # With such a lead there is no need to think.
WHIM = 0.6
_WAITS = 0.3  # The share of its plans in which it holds back.

_USUAL = Style()


class Plan(NamedTuple):
    position: Position  # As it leaves things, with its orders.
    volleys: list[Volley]
    results: list[float]


def look_ahead(position: Position, random: Chance) -> None:
    stakes = Stakes(position, _USUAL)
    turns = DEPTH + len(position.funds) - 2
    futures = WORK // ((len(position.pieces) + 10) * (turns + 1))
    decided = stakes.lead > DECIDED and not position.atlas.board.victory
    firing = position.phase == "attack" and volleys(Marks(position, _USUAL, stakes))
    if decided or firing or futures < 2:
        plan(position, _USUAL, random)
        return
    plans = _plans(position, random, min(PLANS, futures))
    team = position.atlas.team[position.seat]
    # Each round of trials drops the worse half. In a trial, every plan meets the same luck.
    trials = max(1, futures // (3 * len(plans)))
    while len(plans) > 1:
        for _ in range(trials):
            seed = random()
            for it in plans:
                it.results.append(_future(it, turns, seed, team))
        plans.sort(key=lambda it: -sum(it.results))
        plans = plans[: (len(plans) + 1) // 2]
        trials += 1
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
        return value * (factor, 1, 1 / factor)[int(3 * random())]

    style = replace(
        _USUAL,
        whim=WHIM,
        caution=about(_USUAL.caution, 3),
        aggression=about(_USUAL.aggression, 2),
        teamwork=about(_USUAL.teamwork, 1.5),
        enemy_focus=about(_USUAL.enemy_focus, 2),
        attack_base=about(_USUAL.attack_base, 2),
    )
    if random() < _WAITS:
        # It keeps out of reach, so as to strike first, with or without a token left as bait.
        bait = _USUAL.capture * (random() < 0.5)
        style = replace(style, shyness=about(1, 2), capture=bait)
    on_sale = position.atlas.for_sale(position.seat)
    if position.phase == "mobilize" and on_sale and random() < 0.3:
        # It buys this unit if it can, and saves up for it if a turn's income would do.
        style = replace(style, favourite=on_sale[int(len(on_sale) * random())].name)
    return style


def _future(it: Plan, turns: int, seed: float, team: int) -> float:
    """The team's prospects after the last two turns, since whoever has just struck looks best."""
    position, random = it.position.copy(), Random(seed).random
    luck, twin = Luck(Random(seed + 1).random), {piece.id: piece for piece in position.pieces}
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
    for left in reversed(range(turns)):
        if position.winner == NOBODY:
            play_turn(position, _USUAL, random, luck)
        if left < 2:
            total += prospects(position, team)
    return total
