"""The scorekeeper's arithmetic: a tracked game with no tokens, whose sheet the page keeps."""

from typing import Any, Literal

from flask import Blueprint, Response
from msgspec import Struct
from msgspec.structs import replace

from ptwgen.catalog import SquareMap
from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Refusal, Ruling, because
from ptwgen.core.sides import SIDES, Side
from ptwgen.core.words import sentence
from ptwgen.ptw.language import api as language
from ptwgen.ptw.language import questions
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.events import Event, FundsSet
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules import referee
from ptwgen.ptw.rules.funds import income
from ptwgen.table.answers import answer
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import slow
from ptwgen.web.messages import received, reply
from ptwgen.web.rulings import Count, of_game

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
    blank = referee.blank(board)
    if sheet is None:
        return after(board, blank, referee.start(board))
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
        verdict = language.status(board, state).verdict
        return Ruling(True, verdict if state.winner else f"{state.active.title()}'s turn.")
    if step.do == "buy":
        bill = questions.BUY.ask(board, step.text, funds=state.funds[state.active])
        paid: tuple[Event, ...] = (FundsSet(state.active, bill.facts["left"]),)
        return replace(bill, events=paid) if bill.allowed else bill
    command = language.parse(board, state, f"{step.do} {step.text}")
    ruling = referee.decide(board, state, command, Dice())
    verdict = ruling.verdict.removeprefix("Edit: ")
    won = after(board, state, ruling.events).winner
    reasons = (*ruling.reasons, *[because("", "victory")] * bool(won))
    return replace(ruling, verdict=sentence(verdict), reasons=reasons)
