"""The Attack phase: the most rewarding attack first, then a fresh look at what is left."""

from collections.abc import Iterator
from typing import NamedTuple

from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.commands import Attack, Command
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import Token
from ptwgen.ptw.rules import attack

_WORTH_A_TRY = 0.4  # The chance of winning at once for which every gun turns on the base.
_ELSEWHERE = 3.0  # What a point of fire would earn against another target.


class Shooter(NamedTuple):
    token: Token
    backlash: float | None  # Its expected loss from the return fire, if that can reach it.


def volleys(turn: Turn) -> Iterator[Command]:
    board, arms = turn.board, turn.arms
    sights = _sights(turn)
    besiegers = [
        token
        for token in attack.attackers(board, turn.state, turn.side, board.enemies[turn.side][0])
        if arms.fire[token.unit]
    ]
    left = turn.damage_to_win()
    if not besiegers or arms.chance(tuple(it.unit for it in besiegers), left) < _WORTH_A_TRY:
        while volley := _best_volley(turn, sights, {token.id for token in besiegers}):
            yield volley
            sights = _still_open(turn, sights, volley)
    tokens = turn.state.tokens
    ids = tuple(it.id for it in besiegers if it.id in tokens and not tokens[it.id].attacked)
    if ids:
        yield Attack(board.enemies[turn.side][0], ids)


def _sights(turn: Turn) -> dict[int, list[Shooter]]:
    """Each enemy token that can be hit, and who can hit it."""
    arms, foes = turn.arms, turn.state.army(turn.foe)
    sights: dict[int, list[Shooter]] = {}
    for token in turn.state.army(turn.side):
        if token.attacked:
            continue
        near = turn.atlas.surroundings(token.squares, turn.board.unit[token.unit].range + 1)
        for foe in foes:
            if foe.squares[0] not in near:
                continue
            apart = distance(token.squares, foe.squares)
            if apart <= arms.range(token.unit, foe.unit):
                backlash = None
                if apart <= arms.range(foe.unit, token.unit):
                    cargo = turn.worth(token) / arms.price[token.unit]
                    backlash = arms.backlash(token.unit, foe.unit, token.damage) * cargo
                sights.setdefault(foe.id, []).append(Shooter(token, backlash))
    return sights


def _still_open(
    turn: Turn, sights: dict[int, list[Shooter]], fired: Attack
) -> dict[int, list[Shooter]]:
    left = {
        target: [it for it in shooters if it.token.id not in fired.attackers]
        for target, shooters in sights.items()
        if target in turn.state.tokens
    }
    return {target: shooters for target, shooters in left.items() if shooters}


def _best_volley(
    turn: Turn, sights: dict[int, list[Shooter]], besiegers: set[int]
) -> Attack | None:
    # What each token gives up by firing: a shot at the base, or at some other token.
    forgone: dict[int, float] = {}
    for shooters in sights.values():
        for token, _ in shooters:
            forgone[token.id] = _ELSEWHERE if token.id in forgone else 0
    forgone.update(dict.fromkeys(besiegers, turn.siege()))
    best, choice = None, None
    for target, shooters in sights.items():
        net, gain, group = _volley(turn, turn.state.tokens[target], shooters, forgone)
        owed = sum(turn.siege() * turn.arms.fire[it.unit] for it in group if it.id in besiegers)
        rate = net / len(group) + turn.random() / 1000
        if gain > owed and (best is None or rate > best):
            best, choice = rate, Attack(target, tuple(token.id for token in group))
    return choice


def _volley(
    turn: Turn, target: Token, shooters: list[Shooter], forgone: dict[int, float]
) -> tuple[float, float, list[Token]]:
    """The best group to fire at this target together, after its gain with and without the cost."""
    arms, board = turn.arms, turn.board
    health, bounty = board.unit[target.unit].health - target.damage, turn.bounty(target)
    silent = target.fired_back and board.house_rules.return_fire == "once-per-turn"
    shooters.sort(key=lambda it: (it.backlash is not None, forgone[it.token.id], it.backlash))
    names: tuple[str, ...] = ()
    loss, cost = None, 0.0
    best = (float("-inf"), 0.0, 0)
    for token, backlash in shooters:
        names += (token.unit,)
        cost += forgone[token.id] * arms.fire[token.unit]
        if backlash is not None and not silent:
            loss = backlash if loss is None else min(loss, backlash)
        gain = bounty * arms.chance(names, health) - (loss or 0)
        if gain - cost > best[0]:
            best = (gain - cost, gain, len(names))
    return best[0], best[1], [it.token for it in shooters[: best[2]]]
