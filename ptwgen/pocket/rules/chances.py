"""The hazard die, the landing die and the random move, for games and one-line rulings alike."""

from typing import NamedTuple

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, because
from ptwgen.core.words import listed

LANDS = 4


class Test(NamedTuple):
    passed: bool
    reason: Reason


def hazard_test(dice: Dice, fails: int, label: str) -> Test:
    dice.need(1, "the last for the hazard")
    roll = dice.roll(label)
    result = "It is safe" if roll > fails else "It is defeated"
    text = f"Hazard roll: {roll}, where {fails} or less defeats. {result}."
    return Test(roll > fails, because(text, "hex.hazard"))


def landing_test(dice: Dice, label: str) -> Test:
    dice.need(1, "for the landing")
    roll = dice.roll(label)
    result = "It lands where it aimed" if roll >= LANDS else "It makes a random move"
    text = f"Landing roll: {roll}, needing {LANDS} or more. {result}."
    return Test(roll >= LANDS, because(text, "sky.landing"))


def random_pick(count: int, dice: Dice, label: str) -> tuple[int, list[Reason]]:
    """A number from 1 to `count`, each as likely as any other, and the working."""
    if count == 1:
        return 1, [because("Only one tile is open, so no die is needed.", "hex.random")]
    digits = next(n for n in range(1, count + 1) if 6**n >= count)
    fair = 6**digits // count * count  # Higher numbers would favour the first tiles.
    reasons: list[Reason] = []
    while True:
        again = "again " if reasons else ""
        dice.need(
            digits, f"the last {f'{digits} ' * (digits > 1)}to pick {again}among {count} tiles"
        )
        rolls = [dice.roll(f"{label}, try {len(reasons) + 1}, die {n + 1}") for n in range(digits)]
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
