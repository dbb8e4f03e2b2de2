"""The one-line rulings on hexes. Each loads its rules only when it is asked."""

import re
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.questions import (
    Asked,
    Field,
    Forecast,
    Question,
    fight_forecast,
    likelihood,
    roll_forecast,
)
from ptwgen.core.ruling import Ruling, because, noting_unused
from ptwgen.core.tunnel_question import TUNNEL
from ptwgen.pocket.model.map import HouseRules, Map


def _hazard(asked: Asked[Map]) -> Ruling[None]:
    from ptwgen.pocket.rules import dice_keys
    from ptwgen.pocket.rules.chances import hazard_test

    dice, house = asked.dice, convert(asked.house, HouseRules)
    safe, reason = hazard_test(dice, house.hazard_fails, dice_keys.HAZARD)
    verdict = "The unit enters the hazard safely." if safe else "The hazard defeats the unit."
    when = because("A Mega Unit rolls only if all its tiles will be hazards.", "mega.hazard")
    facts = {"rolls": dice.shown, "defeated": not safe}
    return noting_unused(Ruling(True, verdict, (reason, when), facts=facts), dice)


def _hazard_odds(asked: Asked[Map]) -> Forecast:
    return roll_forecast("it is defeated", likelihood(_hazard, asked, "defeated"), "hex.hazard")


def _sky(asked: Asked[Map]) -> Ruling[None]:
    from ptwgen.pocket.rules import dice_keys
    from ptwgen.pocket.rules.chances import landing_test, random_pick

    dice, open_tiles = asked.dice, asked.fields.get("open")
    landed, reason = landing_test(dice, dice_keys.LANDING)
    reasons, tile = [reason], None
    if landed:
        verdict = "The flier lands on the tile that it named."
    elif open_tiles:
        tile, working = random_pick(open_tiles, dice, dice_keys.RANDOM_MOVE)
        verdict = f"The flier is blown off course, to open tile {tile} of {open_tiles}."
        reasons += [*working, because("Count the open tiles along each row, from the top.")]
    else:
        verdict = "The flier is blown off course, and makes a random move."
        reasons.append(because("Say how many tiles are open, and dice pick one.", "hex.random"))
    facts = {"rolls": dice.shown, "on_target": landed, "tile": tile}
    return noting_unused(Ruling(True, verdict, tuple(reasons), facts=facts), dice)


def _sky_odds(asked: Asked[Map]) -> Forecast:
    lands = likelihood(_sky, replace(asked, fields={}), "on_target")
    return roll_forecast("it lands where it aimed", lands, "sky.landing")


def _assault(asked: Asked[Map]) -> Ruling[Any]:
    from ptwgen.pocket.language.assault_question import assault
    from ptwgen.pocket.rules.odds import parse_hand

    def thrown(_: re.Match[str]) -> str:
        return str(asked.dice.roll(f"die {len(asked.dice.rolled)}"))

    fields, house = dict(asked.fields), convert(asked.house, HouseRules)
    hands = {it: re.sub(r"\?", thrown, fields[it]) for it in ("dice", "enemy_dice") if it in fields}
    fields.update(hands.items())
    ruling = assault(asked.words or [""], asked.units, house, asked.board, **fields)
    if not (ruling.allowed and hands):
        return ruling
    shown = [
        {"offense": it.offense, "defense": it.defense} for it in map(parse_hand, hands.values())
    ]
    return replace(ruling, facts=ruling.facts | {"hands": shown})


def _assault_odds(asked: Asked[Map]) -> Forecast:
    undiced = {key: it for key, it in asked.fields.items() if key not in ("dice", "enemy_dice")}
    odds = _assault(replace(asked, fields=undiced))
    return fight_forecast(
        odds, "target falls, before re-rolls", "an attacker falls, before re-rolls"
    )


HAZARD = Question(
    word="hazard",
    help="Roll for a unit entering a hazard tile (hexes).",
    examples=("--rolls 3",),
    rolls=True,
    map="any",
    judge=_hazard,
    forecast=_hazard_odds,
)
SKY = Question(
    word="sky",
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
    rolls=True,
    map="any",
    judge=_sky,
    forecast=_sky_odds,
)
ASSAULT = Question(
    word="assault",
    form="ATTACKER vs DEFENDER",
    help="Give the exact odds of an assault, or judge its dice (hexes).\n\n"
    "After a unit, @3 is its distance, @sky puts it in the Sky, and @B2 puts it on a tile of "
    "--map. The referee sees the size of a Mega base, and the terrain under a unit on a tile.",
    examples=("colossus vs archer", "scout vs archer --dice 6,1/3 --enemy-dice 3/4,2"),
    fields=(
        Field("ranged", "switch", "A shot: from 2 tiles, unless @N says otherwise."),
        Field(
            "rerolls",
            "text",
            "Each side's re-rolls for support and terrain. The referee adds those that it can see.",
            "A:D",
        ),
        Field(
            "dice",
            "text",
            "The attacker's dice after re-rolls, as 6,1/3,1. The referee rolls each ?.",
            "OFF/DEF",
        ),
        Field("enemy_dice", "text", "The defender's dice; - stands for none.", "OFF/DEF"),
    ),
    judge=_assault,
    forecast=_assault_odds,
)

QUESTIONS = (TUNNEL, HAZARD, SKY, ASSAULT)
