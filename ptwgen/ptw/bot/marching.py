"""The Second Move phase: with the dice known, every token goes where it stands best."""

from collections.abc import Iterator

from ptwgen.ptw.bot.atlas import FAR, Field
from ptwgen.ptw.bot.digging import allow_for_rolls, must_dig
from ptwgen.ptw.bot.survey import Survey
from ptwgen.ptw.bot.turn import Turn
from ptwgen.ptw.model.commands import Command, Move
from ptwgen.ptw.model.map import Square
from ptwgen.ptw.model.state import Token, movement_left


def march(turn: Turn, survey: Survey, fields: dict[int, Field]) -> Iterator[Command]:
    """`fields` are for the tokens that have somewhere else to be than the plan says."""
    board = turn.board
    army = [it for it in turn.state.army(turn.side) if not it.began and movement_left(board, it)]
    fields = {it.id: fields[it.id] if it.id in fields else survey.field(it) for it in army}
    # The front goes first, to make room for those behind.
    army.sort(key=lambda it: fields[it.id].get(it.squares[0], FAR) + turn.random() / 100)
    diggers = []
    for token in army:
        square = best_square(turn, survey, token, fields[token.id])
        if must_dig(turn, token, square):
            diggers.append(token)
        elif square != token.square:
            yield Move((token.id,), square)
    for token in diggers:
        square = best_square(turn, survey, token, fields[token.id])
        if square != token.square:
            yield Move((token.id,), square)


def best_square(turn: Turn, survey: Survey, token: Token, field: Field) -> Square:
    standings = survey.standings(token, survey.options(token), field)
    standings[token.square] += 0.02  # It does not shuffle about for nothing.
    if turn.board.unit[token.unit].digs:
        allow_for_rolls(turn, token, standings)
    return max(standings, key=standings.__getitem__)
