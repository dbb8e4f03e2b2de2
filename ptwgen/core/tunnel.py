"""The Mega Unit's tunnel roll, which both games use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from ptwgen.core.dice import FACES, Dice
from ptwgen.core.messages import _, in_english, join, listed, named
from ptwgen.core.ruling import Reason, because

if TYPE_CHECKING:
    from fractions import Fraction

BREAKS_THROUGH = 4


class TunnelRoll(Struct, frozen=True):
    rolls: tuple[int, ...]
    flipped: int  # How many of the tunnels, from the first, became wasteland.
    enters: bool
    reasons: tuple[Reason, ...]


def chance_to_break_through(dice: int) -> "Fraction":
    from fractions import Fraction

    return Fraction(sum(face >= BREAKS_THROUGH for face in FACES), len(FACES)) ** dice


def tunnel_rules(tunnels: int) -> tuple[str, ...]:
    return ("mega.tunnel", "mega.tunnel.several") if tunnels > 1 else ("mega.tunnel",)


def roll_for_tunnels(
    tunnels: Sequence[str], dice: Dice, per_move: bool, key: str, rubble: str = "wasteland"
) -> TunnelRoll:
    """Roll for the tunnels that one step enters, named in reading order.

    `key` tells this step's dice from those of any other. `rubble` is the map's name for wasteland.
    """
    groups = [tunnels] if per_move and tunnels else [[tunnel] for tunnel in tunnels]
    rules = tunnel_rules(len(tunnels))
    rolls: list[int] = []
    reasons: list[Reason] = []
    flipped = 0
    for group in groups:
        if not dice.unused:
            dice.need(len(groups) - len(rolls), _("one for each tunnel, until one fails"))
        roll = dice.roll(_die_key(key, group))
        rolls.append(roll)
        rolled = _(
            "Tunnel roll for {tunnels}: {roll}, needing {least} or more.",
            tunnels=listed(group),
            roll=roll,
            least=BREAKS_THROUGH,
        )
        if roll < BREAKS_THROUGH:
            reasons.append(because(join([rolled, _("It fails.")]), *rules))
            break
        flipped += len(group)
        gone = _("Flipped to {terrain} for good.", terrain=named(rubble))
        reasons.append(because(join([rolled, gone]), *rules))
    return TunnelRoll(tuple(rolls), flipped, flipped == len(tunnels), tuple(reasons))


def _die_key(key: str, tunnels: Sequence[str]) -> str:
    """Frozen, as seeded games and saves depend on it."""
    *first, last = map(in_english, tunnels)
    return f"{key}: {', '.join(first)} and {last}" if first else f"{key}: {last}"
