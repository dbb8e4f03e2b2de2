"""The computer players on hexes: see `players.Players`. They only choose commands."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ptwgen.core.sides import Side
from ptwgen.players import Hint, Lead, Level, Player, Strategy, Tally, is_hopeless
from ptwgen.pocket.bot.hints import why
from ptwgen.pocket.bot.outlook import unit_value
from ptwgen.pocket.bot.player import play, play_at_random
from ptwgen.pocket.bot.weights import RUSH, STYLES, TURTLE, Weights
from ptwgen.pocket.model.commands import Command, Resign
from ptwgen.pocket.model.events import Event, FightBegan, Moved
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.pocket.rules.setup import still_to_come

_FIRST_LOSS = Lead("is first to go a unit ahead")
_ODDS = 4  # Against which it resigns. benchmarks/resigning.py measures how often it is wrong.


def computer(level: Level) -> Player[Map, State, Command]:
    return partial(play, STYLES[level])


def hint(board: Map, state: State, seed: int) -> Hint[Command]:
    [command] = computer("hard")(board, state, seed)
    return Hint(command, why(Position(board, state), command, STYLES["hard"]))


def resignation(board: Map, state: State) -> Resign | None:
    if state.assault:
        return None
    units = [(token.side, token.unit) for token in state.tokens if token.place != "lost"]
    units += [(due.side, due.unit) for due in still_to_come(board, state)]
    strength = dict.fromkeys(board.turn_order, 0.0)
    for side, unit in units:
        strength[side] += 0 if side in state.out else unit_value(board.unit[unit], Weights())
    # However uneven a scenario's forces are, it plays until it has lost some of them.
    mauled = any(token.side == state.active and token.place == "lost" for token in state.tokens)
    return Resign() if mauled and is_hopeless(board, state.active, strength, units, _ODDS) else None


def strategies(board: Map) -> list[Strategy[Map, State, Command]]:
    return [
        Strategy("random", "plays by pure chance", play_at_random),
        Strategy("rush", "goes straight for the enemy and fights at any odds", partial(play, RUSH)),
        Strategy("turtle", "keeps its units together and waits", partial(play, TURTLE)),
    ]


def round_limit(board: Map) -> int:
    """A turn moves one unit one tile, so a game's length goes by both the forces and the map."""
    units = (
        len(board.setup) + len(board.reinforcements) + sum(len(it.reserves) for it in board.sides)
    )
    rounds = [goal.rounds for goal in board.victory] + [it.round for it in board.reinforcements]
    return max(rounds, default=0) + 100 + units * (board.rows + board.columns) // 2


def note(board: Map, state: State, events: Sequence[Event], tally: Tally) -> None:
    position = Position(board, state)
    for event in events:
        if isinstance(event, FightBegan):
            tally.attacks.update(position.tiles(position.token[event.defender.token].hexes))
    lost = [
        position.token[it.token] for it in events if isinstance(it, Moved) and it.place == "lost"
    ]
    first = len(lost) == 1 == len(position.tokens(place="lost"))
    if first and len(board.teams) == 2:
        tally.leads[_FIRST_LOSS] = board.enemies[lost[0].side][0]


def started_by(board: Map, side: Side) -> Map:
    seat = board.turn_order.index(side)
    return replace(board, sides=(*board.sides[seat:], *board.sides[:seat]))


def economy(board: Map) -> None:
    return None
