"""PTW's computer players. They only choose commands: the referee judges each like anyone else's."""

from functools import partial

from ptwgen.core.dice import Dice
from ptwgen.core.players import Hint, Level, Player, Strategy
from ptwgen.ptw.bot import player
from ptwgen.ptw.bot.atlas import Atlas
from ptwgen.ptw.bot.tally import economy, note, round_limit, round_of, started_by
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.commands import Attack, Command, End, Next
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules import referee

__all__ = ["economy", "note", "round_limit", "round_of", "started_by"]


def _plan(who: player.Player, board: Map, state: State, seed: int) -> list[Command]:
    if Atlas not in board.memo:
        board.memo[Atlas] = Atlas(board)
    turn, commands = Turn(board.memo[Atlas], state, seed), []
    for command in who.commands(turn):
        commands.append(command)
        if isinstance(command, Attack | Next | End):
            break
        dice = Dice(seed=0)
        turn.state, _ = referee.carry_out(board, turn.state, command, dice)
        if dice.rolled or turn.state.winner:
            break
    return commands


def computer(level: Level) -> Player[Map, State, Command]:
    return partial(_plan, player.Computer())


def hint(board: Map, state: State, seed: int) -> Hint[Command]:
    return Hint(computer("normal")(board, state, seed)[0], "It is what the computer would do.")


def strategies(board: Map) -> list[Strategy[Map, State, Command]]:
    return [Strategy("random", "plays by pure chance", partial(_plan, player.RandomPlayer()))]
