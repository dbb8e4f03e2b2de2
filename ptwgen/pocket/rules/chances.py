"""The hazard die, the landing die and the random move, for games and one-line rulings alike."""

from typing import NamedTuple

from ptwgen.core.dice import Dice
from ptwgen.core.messages import N_, _, listed, ngettext
from ptwgen.core.ruling import Reason, because
from ptwgen.pocket.rules.dice_keys import random_die

LANDS = 4
_PICKED = N_("Random move: {rolled}, which counts to open tile {pick} of {tiles} in reading order.")
_UNEVEN = N_(
    "Random move: {rolled}, but only 1 to {fair} share evenly among {tiles} tiles. Roll again."
)


class Roll(NamedTuple):
    passed: bool
    reason: Reason


def hazard_test(dice: Dice, fails: int, key: str) -> Roll:
    dice.need(1, _("the last for the hazard"))
    roll = dice.roll(key)
    figures = {"roll": roll, "fails": fails}
    if safe := roll > fails:
        text = _("Hazard roll: {roll}, where {fails} or less defeats. It is safe.", **figures)
    else:
        text = _("Hazard roll: {roll}, where {fails} or less defeats. It is defeated.", **figures)
    return Roll(safe, because(text, "hex.hazard"))


def landing_test(dice: Dice, key: str) -> Roll:
    dice.need(1, _("for the landing"))
    roll = dice.roll(key)
    if lands := roll >= LANDS:
        text = N_("Landing roll: {roll}, needing {least} or more. It lands where it aimed.")
    else:
        text = N_("Landing roll: {roll}, needing {least} or more. It makes a random move.")
    return Roll(lands, because(_(text, roll=roll, least=LANDS), "sky.landing"))


def random_pick(count: int, dice: Dice, key: str) -> tuple[int, list[Reason]]:
    """A number from 1 to `count`, each as likely as any other, and the working."""
    if count == 1:
        return 1, [because(_("Only one tile is open, so no die is needed."), "hex.random")]
    digits = next(n for n in range(1, count + 1) if 6**n >= count)
    fair = 6**digits // count * count  # Higher numbers would favour the first tiles.
    reasons: list[Reason] = []
    why = ngettext(
        "the last to pick among {tiles} tiles",
        "the last {count} to pick among {tiles} tiles",
        digits,
        tiles=count,
    )
    while True:
        dice.need(digits, why)
        rolls = [dice.roll(random_die(key, len(reasons) + 1, n + 1)) for n in range(digits)]
        number = 1
        for roll in rolls:
            number = (number - 1) * 6 + roll
        rolled = listed(rolls)
        if digits > 1:
            rolled = _("{rolls} make {number}", rolls=rolled, number=number)
        if number <= fair:
            pick = (number - 1) % count + 1
            text = _(_PICKED, rolled=rolled, pick=pick, tiles=count)
            return pick, [*reasons, because(text, "hex.random")]
        reasons.append(because(_(_UNEVEN, rolled=rolled, fair=fair, tiles=count), "hex.random"))
        why = ngettext(
            "the last to pick again among {tiles} tiles",
            "the last {count} to pick again among {tiles} tiles",
            digits,
            tiles=count,
        )
