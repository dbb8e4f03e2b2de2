"""The one-line rulings on hexes. Each loads its rules only when it is asked."""

from ptwgen.core.cells import MAX_SIDE
from ptwgen.pocket.model.hexes import LARGEST_BASE
from ptwgen.pocket.model.units import MOST_APART, MOST_BONUS, MOST_DICE, MOST_RANGE
from ptwgen.reading.cost_question import COST
from ptwgen.reading.questions import Field, Question, later
from ptwgen.reading.tunnel_question import TUNNEL

_ROLLS, _ASSAULTS = f"{__package__}.roll_questions", f"{__package__}.assault_question"
_STANDING = "units at terrain tiles support overhangs dice size range favoured bonuses"
_STRENGTHS = "rerolls offense defense"

HAZARD = Question(
    word="hazard",
    form="[UNIT] [on TERRAIN...]",
    help="Roll for a unit entering a hazard tile (hexes).",
    examples=("--rolls 3", "lurker"),
    map="any",
    fields=(Field("tiles", "number", "How many tiles it enters.", least=1, most=12),),
    takes="units ground rolls",
    needs="",
    answers="succeeds survives destroyed need odds tested",
    judge=later(_ROLLS, "hazard"),
    forecast=later(_ROLLS, "hazard_odds"),
)
SKY = Question(
    word="sky",
    form="[UNIT]",
    help="Roll for a flier landing from the Sky tile (hexes).",
    examples=("--rolls 5", "--open 12"),
    fields=(
        Field(
            "open",
            "number",
            "How many tiles are open, so that dice can pick one if the landing goes wrong.",
            most=MAX_SIDE**2,
        ),
    ),
    map="any",
    takes="units rolls",
    needs="",
    answers="succeeds need odds tested",
    judge=later(_ROLLS, "sky"),
    forecast=later(_ROLLS, "sky_odds"),
)
ASSAULT = Question(
    word="assault",
    form="ATTACKER vs DEFENDER [and DEFENDER...]",
    help="Give the exact odds of an assault, or judge its dice (hexes).\n\n"
    "A unit is a name, or its offense/defense dice. After it may come: with size 3, with range 2, "
    "with 1 support, with 2 favoured, with offense bonus 2, overhanging, in tunnel.\n\n"
    "After a unit, @3 is its distance, @sky puts it in the Sky, and @B2 puts it on a tile of "
    "--map. The referee sees a Mega base's size, the Sky, and the terrain under a unit's tiles.",
    examples=(
        "colossus vs archer",
        "scout vs archer --dice 6,1/3 --enemy-dice 3/4,2",
        "3/2 with size 2 vs 1/2 and 2/1 in tunnel --ask",
    ),
    fields=(
        Field("ranged", "switch", "A shot: from 2 tiles, unless @N says otherwise."),
        Field(
            "rerolls",
            "text",
            "Each side's re-rolls for support and terrain. The referee adds those that it can see.",
            "A:D",
        ),
        Field("overhang", "text", "Whose Mega Unit overhangs: attacker, defender or both.", "WHO"),
        Field(
            "dice",
            "text",
            "The attacker's dice after re-rolls, as 6,1/3,1. The referee rolls each ?.",
            "OFF/DEF",
        ),
        Field("enemy_dice", "text", "The defender's dice; - stands for none.", "OFF/DEF"),
        Field(
            "tunnels",
            "number",
            "How many empty tunnels the attacker steps into.",
            most=LARGEST_BASE,
        ),
        Field("hazard", "switch", "Its other tiles after the step are all hazards to it."),
        Field("apart", "switch", "The defenders do not touch, so give each other no support."),
        Field("ask", "switch", "Ask for each die, the order, each bonus and each re-roll in turn."),
        Field(
            "choices",
            "text",
            'The answers to --ask, as "order 2, bonus o3 +1, reroll d1, pass". '
            "--rolls has the dice, in the order in which they are thrown.",
            "STEPS",
        ),
    ),
    bounds={
        "at": (1, MOST_APART),
        "dice": (0, MOST_DICE),
        "size": (1, LARGEST_BASE),
        "range": (1, MOST_RANGE),
        "support": (0, 2 * LARGEST_BASE + 4),
        "bonus": (0, MOST_BONUS),
    },
    also=("combat", "odds"),
    takes=f"{_STANDING} count against co_defenders hands steps rolls",
    needs="units against",
    answers="outcome allowed possible replies destroyed survives lost returns "
    f"{_STRENGTHS} enemy_rerolls enemy_offense enemy_defense",
    judge=later(_ASSAULTS, "assault"),
    forecast=later(_ASSAULTS, "assault_odds"),
)
DICE = Question(
    word="dice",
    form="UNIT [in TERRAIN] [with N allies]",
    help="Give a unit's dice and re-rolls (hexes).",
    examples=("colossus",),
    takes=_STANDING,
    answers=f"{_STRENGTHS} any_rerolls any_offense",
    judge=later(_ASSAULTS, "dice_of"),
)
RANGE = Question(
    word="range",
    form="UNIT",
    help="Say how far a unit can shoot.",
    examples=("archer",),
    fields=(
        Field("range", "number", "How far away it is.", most=999, flags=("--range", "--distance")),
    ),
    takes="units",
    answers="allowed",
    judge=later(_ASSAULTS, "range_of"),
)
MOVEMENT = Question(
    word="movement",
    form="UNIT",
    help="Say how far a unit can move.",
    examples=("scout",),
    takes="units",
    answers="left",
    judge=later(_ASSAULTS, "steps_of"),
)

QUESTIONS = (TUNNEL, HAZARD, SKY, ASSAULT, COST, DICE, RANGE, MOVEMENT)
