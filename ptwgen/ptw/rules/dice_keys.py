"""The key of each die that the referee rolls, made from ids and never shown to players.

Saves record dice by key, and a seed gives each key its die. So these spellings are part of the save
format, and must not follow any change to the messages.
"""

from collections.abc import Sequence

from ptwgen.core.sides import Side

Fighter = tuple[str, int]  # A unit's name and its token's id, which is 0 in a one-line ruling.


def combat(
    turn: int | None, attackers: Sequence[Fighter], side: Side | None, target: Fighter | None
) -> list[str]:
    """A key for each attacker, then one for the return fire. A target of None is a base."""
    when = "combat" if turn is None else f"turn {turn}"
    alone = len(attackers) == 1
    ours = [
        unit if alone and not id else f"{unit} #{id or n}"
        for n, (unit, id) in enumerate(attackers, 1)
    ]
    if turn is None:
        theirs = f"the enemy {target[0]}" if target else "the base"
    else:
        theirs = f"{side} {target[0]} #{target[1]}" if target else f"{side}'s base"
    attacks = [f"{when}: {it} attacks {theirs}" for it in ours]
    return [*attacks, f"{when}: {theirs} fires back at {min(ours)}"]


def tunnel(turn: int, digger: Fighter) -> str:
    return f"turn {turn}: {digger[0]} #{digger[1]} digs"
