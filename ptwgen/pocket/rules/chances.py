"""The hazard die, the landing die and the random move, for games and one-line rulings alike."""

from typing import NamedTuple

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, because
from ptwgen.core.words import listed
from ptwgen.pocket.rules.dice_keys import random_die

LANDS = 4


class Roll(NamedTuple):
    passed: bool
    reason: Reason


def hazard_test(dice: Dice, fails: int, key: str) -> Roll:
    dice.need(1, "the last for the hazard")
    roll = dice.roll(key)
    result = "It is safe" if roll > fails else "It is defeated"
    text = f"Hazard roll: {roll}, where {fails} or less defeats. {result}."
    return Roll(roll > fails, because(text, "hex.hazard"))


def landing_test(dice: Dice, key: str) -> Roll:
    dice.need(1, "for the landing")
    roll = dice.roll(key)
    result = "It lands where it aimed" if roll >= LANDS else "It makes a random move"
    text = f"Landing roll: {roll}, needing {LANDS} or more. {result}."
    return Roll(roll >= LANDS, because(text, "sky.landing"))


def random_pick(count: int, dice: Dice, key: str) -> tuple[int, list[Reason]]:
    """A number from 1 to `count`, each as likely as any other, and the working."""
    if count == 1:
        return 1, [because("Only one tile is open, so no die is needed.", "hex.random")]
    digits = next(n for n in range(1, count + 1) if 6**n >= count)
    fair = 6**digits // count * count  # Higher numbers would favour the first tiles.
    reasons: list[Reason] = []
    while True:
        last = "the last" if digits == 1 else f"the last {digits}"
        dice.need(digits, f"{last} to {'pick again' if reasons else 'pick'} among {count} tiles")
        rolls = [dice.roll(random_die(key, len(reasons) + 1, n + 1)) for n in range(digits)]
        number = 1
        for roll in rolls:
            number = (number - 1) * 6 + roll
        rolled = f"Random move: {listed(rolls)}" + (f" make {number}" if digits > 1 else "")
        if number <= fair:
            pick = (number - 1) % count + 1
            text = f"{rolled}, which counts to open tile {pick} of {count} in reading order."
            return pick, [*reasons, because(text, "hex.random")]
        text = f"{rolled}, but only 1 to {fair} share evenly among {count} tiles. Roll again."
        reasons.append(because(text, "hex.random"))
