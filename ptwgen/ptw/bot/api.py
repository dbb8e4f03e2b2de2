"""PTW's computer players. They only choose commands: the referee judges each like anyone else's."""

from collections.abc import Callable
from functools import partial
from random import Random

from ptwgen.players import Hint, Level, Player, Strategy
from ptwgen.ptw.bot import strategies as simple
from ptwgen.ptw.bot.atlas import atlas_of
from ptwgen.ptw.bot.hints import why
from ptwgen.ptw.bot.lookahead import look_ahead
from ptwgen.ptw.bot.position import Order, Position, position_of
from ptwgen.ptw.bot.resigning import resignation
from ptwgen.ptw.bot.style import EASY, Style
from ptwgen.ptw.bot.tally import economy, note, round_limit, started_by
from ptwgen.ptw.bot.turn import Chance, plan
from ptwgen.ptw.model.commands import Command
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import PHASES, State

Planner = Callable[[Position, Chance], object]  # It adds its commands to the position's orders.


def _orders(planner: Planner, board: Map, state: State, seed: int) -> list[Order]:
    position = position_of(board, state)
    planner(position, Random((seed * 100_003 + state.turn) * 4 + PHASES.index(state.phase)).random)
    return position.orders


def _commands(planner: Planner, board: Map, state: State, seed: int) -> list[Command]:
    return [command for command, _ in _orders(planner, board, state, seed)]


def _styled(style: Style) -> Planner:
    return lambda position, random: plan(position, style, random)


def player(style: Style) -> Player[Map, State, Command]:
    return partial(_commands, _styled(style))


def computer(level: Level) -> Player[Map, State, Command]:
    if level == "hard":
        return partial(_commands, look_ahead)
    return player(EASY if level == "easy" else Style())


def hint(board: Map, state: State, seed: int) -> Hint[Command]:
    order = _orders(_styled(Style()), board, state, seed)[0]
    return Hint(order[0], why(board, state, order))


def strategies(board: Map) -> list[Strategy[Map, State, Command]]:
    atlas, found = atlas_of(board, ()), []
    for kind in atlas.kinds.values():
        able = [side for side, seat in atlas.seat.items() if kind in atlas.buyable(seat)]
        if able and not kind.only_carries:
            name, one_unit = f"only {kind.name}", player(simple.only(board, kind.name))
            found.append(Strategy(name, f"buys {name}", one_unit, tuple(able)))
    return [
        *found,
        Strategy("rush", "runs straight at the enemy base", player(simple.RUSH)),
        Strategy("turtle", "digs in on its own part of the map", player(simple.TURTLE)),
        Strategy(
            "grab",
            "sends one cheap token to each location and the rest at the enemy",
            partial(_commands, simple.grab),
        ),
        Strategy("random", "plays by pure chance", partial(_commands, simple.at_random)),
    ]
