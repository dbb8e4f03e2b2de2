"""One whole game between computer players, through the referee."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import Struct

from ptwgen.core.dice import Dice
from ptwgen.core.sides import SIDES, Side
from ptwgen.ptw.bot.atlas import atlas_of
from ptwgen.ptw.bot.player import Computer, Player
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.events import Attacked, Event, Placed, TurnBegan
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules import referee


class GameSummary(Struct):
    """What a playtest keeps of one game."""

    winner: Side | None
    rounds: int
    turns: int
    held: Counter[tuple[str, Side]]  # Turns that began with this location in this side's hands.
    bought: Counter[tuple[str, Side]]
    most: dict[str, int]  # The most tokens of each unit that one side had at once.
    attacks: Counter[Square]  # Shots at tokens, by square. Those at a base would swamp them.


def round_limit(board: Map) -> int:
    """A game that is still going after this many rounds is given up as unfinished."""
    return 50 + 2 * max(board.rows, board.columns)


def play(
    board: Map, state: State, seed: int, players: Mapping[Side, Player] | None = None
) -> Iterator[tuple[State, tuple[Event, ...]]]:
    """Each command's events and the state after them, until the game ends or is given up."""
    atlas, limit = atlas_of(board), round_limit(board)
    players = dict.fromkeys(SIDES, Computer()) | dict(players or {})
    dice = Dice(seed=seed)
    turn = Turn(atlas, state, seed)
    while not state.winner and state.round <= limit:
        if state.active != turn.side:
            turn = Turn(atlas, state, seed)
        phase = state.phase
        for command in players[turn.side].commands(turn):
            state, events = referee.carry_out(board, state, command, dice)
            turn.state = state
            yield state, events
            if state.winner or state.phase != phase:
                break


def opening(board: Map) -> State:
    return after(board, referee.blank(board), referee.start(board))


def record(board: Map, seed: int, players: Mapping[Side, Player] | None = None) -> GameSummary:
    state = opening(board)
    found = GameSummary(None, 0, 0, Counter(), Counter(), {}, Counter())
    _note_turn(found, state)
    for token in state.tokens.values():
        _note_supply(found, state, token.unit, token.side)
    for state, events in play(board, state, seed, players):  # noqa: B020
        for event in events:
            if isinstance(event, Attacked) and isinstance(event.target, int):
                found.attacks[event.square] += len(event.attackers)
            elif isinstance(event, Placed) and event.source == "bought":
                found.bought[event.unit, event.side] += 1
                _note_supply(found, state, event.unit, event.side)
            elif isinstance(event, TurnBegan):
                _note_turn(found, state)
    found.winner, found.rounds = state.winner, min(state.round, round_limit(board))
    return found


def _note_turn(found: GameSummary, state: State) -> None:
    found.turns += 1
    found.held.update([(name, side) for name, side in state.control.items() if side])


def _note_supply(found: GameSummary, state: State, unit: str, side: Side) -> None:
    in_play = sum([it.unit == unit and it.side == side for it in state.tokens.values()])
    found.most[unit] = max(found.most.get(unit, 0), in_play + state.reserves[side].count(unit))
