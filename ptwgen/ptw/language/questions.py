"""PTW's one-line rulings. Each loads its rules only when it is asked."""

from ptwgen.reading.cost_question import COST
from ptwgen.reading.faults import MAX_COUNT
from ptwgen.reading.questions import Field, Question, later
from ptwgen.reading.tunnel_question import TUNNEL

_FIGHTS, _PURCHASES, _CONTROL, _MOVES, _FIGURES = (
    f"{__package__}.{it}_questions" for it in ("fight", "buy", "control", "move", "figure")
)
_RANGE = Field("range", "number", "How far away it is.", most=999, flags=("--range", "--distance"))
_SPENT = Field("spent", "number", "Movement used this turn.", most=999, step=0.5)
_FIGHT = (
    _RANGE,
    Field("side", "text", "Whose attack it is.", "SIDE"),
    Field("damage", "number", "Damage that the target has already."),
    Field("moved", "switch", "The attackers have moved this turn."),
)
_FIGHTERS = "units several count against at terrain damage health beside sharing"
_PURSE = (
    Field("funds", "number", "What you have; the starting funds if left out."),
    Field("side", "text", "Who is buying; the first side if left out.", "SIDE"),
)
_ASKER = Field("side", "text", "Which side --answer is about.", "SIDE")

COMBAT = Question(
    word="combat",
    also=("assault",),
    form="ATTACKER... vs TARGET",
    help="Settle an attack and its return fire.\n\n"
    "Give each attacker's distance (1 if left out) or square: tank@2, tank at range 2, tank B2. "
    "Give real dice for the attackers in order, then for the return fire; without them, the "
    "referee rolls.",
    examples=(
        "tank vs infantry --rolls 5,4",
        "tank@2 3 infantry vs base --damage 45",
        "red tank B2 vs blue artillery C4",
    ),
    fields=(
        *_FIGHT,
        Field("reply", "number", "The return die, if no other is known.", least=1, most=6),
        Field("hit", "number", "Which attacker takes the return fire.", least=1, most=1000),
    ),
    takes=f"{_FIGHTERS} rolls",
    needs="units against",
    answers="outcome destroyed survives harmed damage total left lost returns taken replies",
    judge=later(_FIGHTS, "combat"),
    forecast=later(_FIGHTS, "combat_forecast"),
)
ODDS = Question(
    word="odds",
    form="ATTACKER... vs TARGET",
    help="Give the exact odds of an attack.",
    examples=("tank@2 2 infantry vs tank", "4 artillery@4 vs base --damage 45"),
    fields=_FIGHT,
    takes=_FIGHTERS,
    needs="units against",
    answers="allowed possible replies survives lost returns",
    judge=later(_FIGHTS, "odds"),
)
NEED = Question(
    word="need",
    form="ATTACKER vs TARGET",
    help="Give the lowest roll that destroys the target.",
    examples=("artillery vs tank",),
    fields=_FIGHT,
    takes="units against at terrain damage health beside",
    needs="units against",
    answers="harmed",
    judge=later(_FIGHTS, "need"),
)
DAMAGE = Question(
    word="damage",
    form="ATTACKER...",
    help="Give the damage that some dice deal.",
    examples=("tank --rolls 5",),
    takes=f"{_FIGHTERS} rolls",
    answers="harmed need",
    judge=later(_FIGHTS, "damage"),
)
BUY = Question(
    word="buy",
    form="[N] UNIT...",
    help="Check that you can afford some tokens.",
    examples=("2 tank 4 infantry --funds 100",),
    fields=_PURSE,
    takes="units several count",
    answers="allowed left cost short",
    bounds={"count": (0, MAX_COUNT)},
    judge=later(_PURCHASES, "buy"),
)
AFFORD = Question(
    word="afford",
    form="UNIT [N UNIT]...",
    help="Say how many of the first you can buy, once any others are paid for.",
    examples=("tank --funds 100",),
    fields=_PURSE,
    takes="units several count",
    judge=later(_PURCHASES, "afford"),
)
FUNDS = Question(
    word="funds",
    form="[LOCATION=N:N]...",
    help="Work out who controls each location, and each side's income.\n\n"
    "Give each side's token count, in turn order. A location that you leave out is empty.",
    examples=("Mill=3:1 --map mill-crossing",),
    fields=(
        Field("held", "texts", "Who held it before: a side, or none.", "LOCATION=SIDE"),
        _ASKER,
    ),
    takes="counts holders units several count at",
    needs="",
    answers="income",
    bounds={"count": (0, MAX_COUNT)},
    map="default",
    judge=later(_CONTROL, "funds"),
)
CONTROL = Question(
    word="control",
    form="SIDE N...",
    help="Say who takes a location, from each side's token count.",
    examples=("red 3 blue 2", "2:2 --held blue"),
    fields=(Field("held", "texts", "The side that held it before.", "SIDE"), _ASKER),
    takes="counts holders units several count at locations",
    needs="counts",
    answers="controls loses need more",
    judge=later(_CONTROL, "control"),
)
WORTH = Question(
    word="worth",
    form="LOCATION...",
    help="Say what some locations pay each turn.",
    examples=("mill orchard --map mill-crossing",),
    fields=(
        Field("all", "switch", "Every location of the map."),
        Field("value", "number", "The value of other locations, which have no name."),
        Field("funds", "number", "What you have, to be added."),
        Field("side", "text", "Who holds them.", "SIDE"),
    ),
    takes="locations",
    needs="",
    map="default",
    judge=later(_CONTROL, "worth"),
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
        _SPENT,
    ),
    takes="units path others",
    needs="units path",
    answers="allowed cost left",
    map="default",
    judge=later(_MOVES, "move"),
    scene=later(_MOVES, "scene"),
)
MOVEMENT = Question(
    word="movement",
    form="UNIT",
    help="Say how far a unit can move.",
    examples=("tank --spent 1",),
    fields=(
        _SPENT,
        _RANGE,
        Field("leaving", "text", "Where its first step starts.", "TERRAIN"),
        Field("through", "text", "Where its steps are; open ground if left out.", "TERRAIN"),
        Field("attacked", "switch", "It has attacked this turn."),
    ),
    takes="units count damage health",
    answers="allowed left turns cost",
    judge=later(_FIGURES, "movement"),
)
HEALTH = Question(
    word="health",
    form="UNIT|base [with N damage]",
    help="Say how much more damage destroys a token or a base.",
    examples=("base with 46 damage",),
    takes="units base damage health",
    answers="destroyed survives left taken",
    judge=later(_FIGURES, "health"),
)
FIT = Question(
    word="fit",
    form="[N] UNIT...",
    help="Say how many fit on one square, or whether these do.",
    examples=("infantry", "2 infantry 1 tank"),
    fields=(Field("carrier", "text", "Aboard this unit, and not on a square.", "UNIT"),),
    takes="units several count",
    answers="allowed more squares",
    judge=later(_FIGURES, "fit"),
)
RANGE = Question(
    word="range",
    form="UNIT",
    help="Say how far a unit can shoot.",
    examples=("artillery",),
    fields=(_RANGE, Field("moved", "switch", "It has moved this turn.")),
    takes="units count terrain damage health",
    answers="allowed",
    judge=later(_FIGURES, "reach"),
)

QUESTIONS = (
    *(COMBAT, ODDS, BUY, FUNDS, CONTROL, MOVE, TUNNEL),
    *(NEED, DAMAGE, COST, AFFORD, WORTH, MOVEMENT, RANGE, HEALTH, FIT),
)
