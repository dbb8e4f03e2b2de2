"""The score sheet's arithmetic. The page keeps the entries, and sends them all each time."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from ptwgen.catalog import game_of
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _
from ptwgen.core.victory import describe
from ptwgen.table.answers import answer
from ptwgen.table.folder import GamesFolder
from ptwgen.table.maps import Layout, laid_out
from ptwgen.views.score import Entry, Sheet

MAX_ENTRIES = 5000


class Step(Struct, forbid_unknown_fields=True):
    map: str
    layout: Layout = {}
    start: Sheet | None = None
    entries: Annotated[list[Entry], Meta(max_length=MAX_ENTRIES)] = []
    new: Entry | None = None


def keep_score(folder: GamesFolder, step: Step) -> dict[str, Any]:
    board = laid_out(folder.load_map(step.map), step.layout)
    game = game_of(board)
    if not game.scored:
        raise InputError(
            _(
                "{map} is a {game} map, which has no score to keep",
                map=quoted(board.name),
                game=game.title,
            )
        )
    turns, ruling, state, income, recounted = game.scorer.work_out(
        board, step.start, step.entries, step.new
    )
    outcome = game.referee.outcome(board, state)
    return {
        "sheet": turns[-1].sheet,
        "turns": turns,
        "recounted": recounted,
        "income": income,
        "answer": answer(ruling, board),
        "winners": outcome.winners if outcome else (),
        "out": game.referee.out(board, state),
        # With no tokens on the sheet, only the players can see some goals being met.
        "goals": [
            {
                "side": it.side,
                "text": it.text if it.needed else describe(board, replace(it.goal, side=it.side)),
                "done": it.done,
                "needed": it.needed,
            }
            for it in game.referee.progress(board, state)
        ],
        "special_rules": board.special_rules,
    }
