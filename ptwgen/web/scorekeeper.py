"""The scorekeeper's arithmetic: a tracked game with no tokens, whose sheet the page keeps."""

from typing import Any, Literal

from flask import Blueprint, Response
from msgspec import Struct
from msgspec.structs import replace

from ptwgen.catalog import SquareMap
from ptwgen.dice import Dice
from ptwgen.ptw import game, quick
from ptwgen.ptw.apply import after
from ptwgen.ptw.events import Event, FundsSet
from ptwgen.ptw.funds import income
from ptwgen.ptw.state import State
from ptwgen.ruling import Refusal, Ruling, because
from ptwgen.sides import SIDES, Side
from ptwgen.web.answers import answer
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import slow
from ptwgen.web.messages import received, reply
from ptwgen.web.rulings import Count, of_game
from ptwgen.words import sentence

scorekeeper = Blueprint("scorekeeper", __name__)


class Sheet(Struct):
    round: Count
    active: Side
    winner: Side | None
    funds: dict[Side, Count]
    base_damage: dict[Side, Count]
    control: dict[str, Side | None]


class Step(Struct, forbid_unknown_fields=True):
    """With no sheet, a new game. `text` is what to buy, or the words after `edit`."""

    map: str
    sheet: Sheet | None = None
    do: Literal["look", "end", "buy", "edit"] = "look"
    text: str = ""


@scorekeeper.post("/api/score")
@slow()
def keep_score() -> Response:
    step = received(Step)
    board = of_game(games_folder().load_map(step.map), SquareMap)
    # The players count the tokens, so control stays wherever they put it.
    board = replace(board, setup=(), house_rules=replace(board.house_rules, control="keep"))
    state = _state(board, step.sheet)
    try:
        ruling = _judge(board, state, step)
    except Refusal as refusal:
        ruling = refusal.ruling
    state = after(board, state, ruling.events)
    return reply(
        {
            "sheet": {name: getattr(state, name) for name in Sheet.__struct_fields__},
            "income": {side: income(board, state.control, side) for side in SIDES},
            "answer": answer(ruling, board.house),
        }
    )


def _state(board: SquareMap, sheet: Sheet | None) -> State:
    blank = game.blank(board)
    if sheet is None:
        return after(board, blank, game.start(board))
    return replace(
        blank,
        round=sheet.round,
        active=sheet.active,
        winner=sheet.winner,
        funds=blank.funds | sheet.funds,
        base_damage=blank.base_damage | sheet.base_damage,
        control={name: sheet.control.get(name) for name in blank.control},
    )


def _judge(board: SquareMap, state: State, step: Step) -> Ruling[Any]:
    if step.do == "look":
        verdict = game.status(board, state).verdict
        return Ruling(True, verdict if state.winner else f"{state.active.title()}'s turn.")
    if step.do == "buy":
        bill = quick.buy(board, step.text, state.funds[state.active])
        paid: tuple[Event, ...] = (FundsSet(state.active, bill.facts["left"]),)
        return replace(bill, events=paid) if bill.allowed else bill
    command = game.parse(board, state, f"{step.do} {step.text}")
    ruling = game.decide(board, state, command, Dice())
    verdict = ruling.verdict.removeprefix("Edit: ")
    won = after(board, state, ruling.events).winner
    reasons = (*ruling.reasons, *[because("", "victory")] * bool(won))
    return replace(ruling, verdict=sentence(verdict), reasons=reasons)
