"""One-line rulings on a single die roll: a tunnel, a hazard, a landing."""

from collections.abc import Mapping

from ptwgen.core.dice import Dice
from ptwgen.core.questions import Question
from ptwgen.core.ruling import Ruling, because, noting_unused
from ptwgen.core.tunnel import roll_for_tunnels
from ptwgen.core.words import counted, listed
from ptwgen.pocket.model.map import HouseRules
from ptwgen.pocket.rules.chances import hazard_test, landing_test, random_pick


def tunnel(tiles: int, occupied: bool, dice: Dice, house: Mapping[str, object]) -> Ruling[None]:
    """For either game. Only PTW has the house rule by which a failure spares the turn."""
    names = ["the tile"] if tiles == 1 else [f"tile {n + 1}" for n in range(tiles)]
    rolled = roll_for_tunnels(names, dice, house.get("tunnel_roll") == "per-move", "tunnel")
    reasons = list(rolled.reasons)
    turn_ends = not rolled.enters and house.get("failed_tunnel") != "token"
    if rolled.enters:
        verdict = f"The Mega Unit breaks in: {counted(tiles, 'tunnel')} flipped to wasteland."
    elif turn_ends:
        verdict = "The Mega Unit stays where it is, and the turn ends."
    else:
        verdict = "The Mega Unit stays where it is, and is done for this turn."
        reasons.append(because("The side's other tokens play on.", "square.tunnel"))
    if rolled.flipped and not rolled.enters:
        text = f"What has flipped stays flipped: {listed(names[: rolled.flipped])}."
        reasons.append(because(text, "mega.tunnel.several"))
    if occupied:
        sent = "An enemy on a flipped tile goes back to reserves, with no fight."
        text = sent if rolled.flipped else "The enemy stays in its tunnel, and there is no fight."
        reasons.append(because(text, "mega.tunnel"))
    facts = {
        "rolls": list(rolled.rolls),
        "flipped": rolled.flipped,
        "enters": rolled.enters,
        "turn_ends": turn_ends,
    }
    return noting_unused(Ruling(True, verdict, tuple(reasons), facts=facts), dice)


def hazard(dice: Dice, house: HouseRules) -> Ruling[None]:
    safe, reason = hazard_test(dice, house.hazard_fails, "the hazard")
    verdict = "The unit enters the hazard safely." if safe else "The hazard defeats the unit."
    when = because("A Mega Unit rolls only if all its tiles will be hazards.", "mega.hazard")
    facts = {"rolls": dice.shown, "defeated": not safe}
    return noting_unused(Ruling(True, verdict, (reason, when), facts=facts), dice)


def sky(open_tiles: int | None, dice: Dice) -> Ruling[None]:
    landed, reason = landing_test(dice, "the landing")
    reasons, tile = [reason], None
    if landed:
        verdict = "The flier lands on the tile that it named."
    elif open_tiles:
        tile, working = random_pick(open_tiles, dice, "the random move")
        verdict = f"The flier is blown off course, to open tile {tile} of {open_tiles}."
        reasons += [*working, because("Count the open tiles along each row, from the top.")]
    else:
        verdict = "The flier is blown off course, and makes a random move."
        reasons.append(because("Say how many tiles are open, and dice pick one.", "hex.random"))
    facts = {"rolls": dice.shown, "on_target": landed, "tile": tile}
    return noting_unused(Ruling(True, verdict, tuple(reasons), facts=facts), dice)


QUESTIONS: tuple[Question, ...] = ()
