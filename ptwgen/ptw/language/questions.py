"""PTW's one-line rulings. Each loads its rules only when it is asked."""

from typing import Any

from ptwgen.core.questions import Asked, Field, Forecast, Question, Scene, fight_forecast
from ptwgen.core.ruling import Ruling
from ptwgen.core.tunnel_question import TUNNEL
from ptwgen.ptw.model.map import Map


def _combat(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.language.fight_questions import combat

    return combat(asked)


def _odds(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.language.fight_questions import odds

    return odds(asked)


def _forecast(asked: Asked[Map]) -> Forecast:
    return fight_forecast(_odds(asked), "target falls", "an attacker falls")


def _buy(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.language.money_questions import buy

    return buy(asked)


def _funds(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.language.money_questions import funds

    return funds(asked)


def _move(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.ptw.language.move_question import move

    return move(asked)


def _scene(asked: Asked[Map]) -> Scene:
    from ptwgen.ptw.language.move_question import scene

    return scene(asked)


_DAMAGE = Field("damage", "number", "Damage that the target has already.")

COMBAT = Question(
    word="combat",
    form="ATTACKER... vs TARGET",
    help="Settle an attack and its return fire.\n\n"
    "After @ comes an attacker's distance (1 if left out) or its square. Give real dice for the "
    "attackers in order, then for the return fire; without them, the referee rolls.",
    examples=(
        "tank vs infantry --rolls 5,4",
        "tank@2 3 infantry vs base --damage 45",
        "tank@B2 vs artillery@C4",
    ),
    fields=(
        _DAMAGE,
        Field(
            "hit", "number", "Which attacker, from 1, takes the return fire.", least=1, most=1000
        ),
    ),
    rolls=True,
    judge=_combat,
    forecast=_forecast,
)
ODDS = Question(
    word="odds",
    form="ATTACKER... vs TARGET",
    help="Give the exact odds of an attack.",
    examples=("tank@2 2 infantry vs tank", "4 artillery@4 vs base --damage 45"),
    fields=(_DAMAGE,),
    judge=_odds,
)
BUY = Question(
    word="buy",
    form="[N] UNIT...",
    help="Check that you can afford some tokens.",
    examples=("2 tank 4 infantry --funds 100",),
    fields=(Field("funds", "number", "What you have; the starting funds if left out."),),
    judge=_buy,
)
FUNDS = Question(
    word="funds",
    form="[LOCATION=RED:BLUE]...",
    help="Work out who controls each location, and each side's income.\n\n"
    "Give each side's token count, in turn order. A location that you leave out is empty.",
    examples=("Mill=3:1 --map mill-crossing",),
    fields=(Field("held", "texts", "Who held it before: a side, or none.", "LOCATION=SIDE"),),
    map="default",
    judge=_funds,
)
MOVE = Question(
    word="move",
    form="UNIT FROM [VIA...] TO",
    help="Check a move, and draw its cheapest route.\n\n"
    "The referee sees the terrain, the bases and each --token.",
    examples=("tank B2 E5", 'tank B2 B5 --token "blue tank B3" --spent 1'),
    fields=(
        Field("side", "text", "Whose token it is; the first side's if left out.", "SIDE"),
        Field("tokens", "texts", 'Other tokens: "blue 2 infantry C4".', "TEXT", flags=("--token",)),
        Field("spent", "number", "Movement used this turn."),
    ),
    map="default",
    judge=_move,
    scene=_scene,
)

QUESTIONS = (COMBAT, ODDS, BUY, FUNDS, MOVE, TUNNEL)
