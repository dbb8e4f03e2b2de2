"""The one-line ruling on a tunnel roll, which both games list."""

from typing import Any

from ptwgen.core.messages import _, listed, named, ngettext
from ptwgen.core.ruling import Ruling, because, noting_unused
from ptwgen.core.tunnel import roll_for_tunnels
from ptwgen.reading.questions import Asked, Field, Question, about_a_roll, answering, roll_forecast

_RULE = "mega.tunnel"


def _tunnel(asked: Asked[Any]) -> Ruling[None]:
    """Only PTW has the house rule by which a failure spares the turn."""
    tiles, dice, house = asked.fields.get("tiles", 1), asked.dice, asked.house
    for unit in map(asked.unit, asked.query.units):
        if not unit.mega:
            said = _("{unit} is no Mega Unit, and makes no tunnel roll.", unit=named(unit.name))
            enters = house.get("ordinary_tunnels") != "closed"
            facts = {"rolls": [], "flipped": 0, "enters": enters, "turn_ends": False}
            why = because("", _RULE)
            return noting_unused(Ruling(True, said, (why,), facts=facts), dice)
    names = [_("tile {number}", number=n + 1) if tiles > 1 else _("the tile") for n in range(tiles)]
    rolled = roll_for_tunnels(names, dice, house.get("tunnel_roll") == "per-move", "tunnel")
    reasons = list(rolled.reasons)
    turn_ends = not rolled.enters and house.get("failed_tunnel") != "token"
    if rolled.enters:
        verdict = ngettext(
            "The Mega Unit breaks in: {count} tunnel flipped to wasteland.",
            "The Mega Unit breaks in: {count} tunnels flipped to wasteland.",
            tiles,
        )
    elif turn_ends:
        verdict = _("The Mega Unit stays where it is, and the turn ends.")
    else:
        verdict = _("The Mega Unit stays where it is, and is done for this turn.")
        reasons.append(because(_("The side's other tokens play on."), "square.tunnel"))
    if rolled.flipped and not rolled.enters:
        text = _("What has flipped stays flipped: {tiles}.", tiles=listed(names[: rolled.flipped]))
        reasons.append(because(text, "mega.tunnel.several"))
    if asked.fields.get("occupied"):
        text = _("The enemy stays in its tunnel, and there is no fight.")
        if rolled.flipped:
            text = _("An enemy on a flipped tile goes back to reserves, with no fight.")
        reasons.append(because(text, _RULE))
    facts = {
        "rolls": list(rolled.rolls),
        "flipped": rolled.flipped,
        "enters": rolled.enters,
        "turn_ends": turn_ends,
    }
    return noting_unused(Ruling(True, verdict, tuple(reasons), facts=facts), dice)


def _judge(asked: Asked[Any]) -> Ruling[Any]:
    ruling = about_a_roll(asked, _tunnel, "enters", True, _RULE)
    return answering(asked, ruling, ends=ruling.facts.get("turn_ends"))


TUNNEL = Question(
    word="tunnel",
    form="[UNIT]",
    takes="units rolls",
    needs="",
    answers="succeeds ends need odds tested",
    help="Roll for a Mega Unit to enter a tunnel, in either game.",
    examples=("--rolls 4", "--tiles 2 --occupied"),
    fields=(
        Field(
            "tiles",
            "number",
            "How many tunnel tiles the step enters; 1 if left out.",
            least=1,
            most=7,
        ),
        Field("occupied", "switch", "An enemy stands in the tunnel."),
    ),
    map="any",
    judge=_judge,
    forecast=lambda asked: roll_forecast(asked, _tunnel, "enters", _("it breaks in"), _RULE),
)
