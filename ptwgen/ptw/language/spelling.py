"""How each command is typed."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import asdict

from ptwgen.core.messages import N_
from ptwgen.core.words import typed
from ptwgen.ptw.model import commands as c
from ptwgen.reading.interface import Usage

COMMANDS = (
    Usage(
        "buy [N] UNIT SQUARE [and ...]",
        N_("Buy tokens, in the Mobilize phase."),
        "buy 2 infantry B2",
    ),
    Usage("deploy [N] UNIT SQUARE", N_("Bring tokens back from reserves, free."), "deploy tank B2"),
    Usage(
        "move [N|all] [UNIT] FROM [VIA...] TO [rolls DICE]",
        N_("Move by the cheapest route. Dice are for tunnels."),
        "move tank B2 C4",
    ),
    Usage(
        "attack TARGET with FROM[,FROM...] [rolls DICE] [hit FROM]",
        N_("Attack with all on FROM, or [N] UNIT@SQUARE or #ID."),
        "attack C5 with C4,2 infantry@B4 rolls 5,2,6,4",
    ),
    Usage("hit FROM", N_("Give the last return fire to another attacker."), "hit B4"),
    Usage(
        "load [N] [UNIT] FROM CARRIER", N_("Put tokens aboard a carrier."), "load 2 infantry B2 B3"
    ),
    Usage("unload [N] [UNIT] CARRIER TO", N_("Set passengers down."), "unload 2 infantry B6 B7"),
    Usage("next", N_("Go on to the next phase.")),
    Usage("end", N_("End the turn.")),
    Usage("resign", N_("Give up, for the side whose turn it is.")),
    Usage("edit funds SIDE N", N_("Set funds; +N or -N changes them."), "edit funds red 40"),
    Usage(
        "edit add SIDE [N] UNIT SQUARE", N_("Put tokens on the board."), "edit add blue 2 tank C6"
    ),
    Usage("edit remove [SIDE] [N] [UNIT] FROM", N_("Take tokens off the board."), "edit remove C6"),
    Usage("edit move [SIDE] [N] [UNIT] FROM TO", N_("Shift tokens, free."), "edit move #3 D4"),
    Usage("edit load TOKEN CARRIER", N_("Put a token aboard, free."), "edit load #3 #4"),
    Usage("edit damage TOKEN N", N_("Set a token's damage."), "edit damage #3 2"),
    Usage("edit spent TOKEN N", N_("Set the movement that a token has used."), "edit spent #3 0"),
    Usage(
        "edit attacked TOKEN yes|no", N_("Say whether a token has attacked."), "edit attacked #3 no"
    ),
    Usage("edit base SIDE N", N_("Set the damage on that side's base."), "edit base blue 12"),
    Usage(
        "edit control LOCATION SIDE|none", N_("Set who holds a location."), "edit control mill red"
    ),
    Usage(
        "edit progress SIDE N [goal N]",
        N_("Set the rounds held for a goal."),
        "edit progress red 2",
    ),
    Usage(
        "edit reserves SIDE N UNIT", N_("Set how many are in reserves."), "edit reserves red 1 tank"
    ),
    Usage(
        "edit terrain SQUARE tunnel|wasteland", N_("Flip a tunnel."), "edit terrain C4 wasteland"
    ),
    Usage(
        "edit phase mobilize|move|attack|second-move", N_("Go to that phase."), "edit phase attack"
    ),
    Usage("edit side SIDE", N_("Set whose turn it is."), "edit side blue"),
    Usage("edit round N", N_("Set the round."), "edit round 4"),
    Usage("edit winner SIDE|none", N_("End the game, or play on."), "edit winner red"),
)


def spell(command: c.Command) -> str:
    """The line that parses to this command."""
    return " ".join([*c.words_for(command), *_arguments(command)])


def _arguments(command: c.Command) -> list[str]:
    fields = asdict(command)
    if isinstance(command, c.Buy | c.Deploy | c.EditAdd) and command.count == 1:
        del fields["count"]
    words = (word(fields[name]) for name, word in _FIELDS.items() if name in fields)
    return [str(word) for word in words if word not in (None, "")]


def _tags(ids: Iterable[int]) -> str:
    return ",".join(f"#{id}" for id in ids)


def _amount(number: float) -> str:
    """A typed sign means a change, so a negative amount is spelled as no number at all."""
    return f"({number})" if number < 0 else str(number)


# How the commands' fields are typed, in the order in which they are typed.
_FIELDS: dict[str, Callable[[Any], object]] = {
    "location": typed,
    "side": lambda side: "none" if side is None else side,
    "count": lambda count: count,
    "target": lambda aim: f"#{aim} with" if isinstance(aim, int) else f"{aim} base with",
    **dict.fromkeys(("attackers", "tokens"), _tags),
    **dict.fromkeys(("token", "carrier"), lambda id: f"#{id}"),
    "unit": typed,
    "via": lambda squares: " ".join(map(str, squares)),
    **dict.fromkeys(("to", "square", "phase", "round", "rounds"), str),
    **dict.fromkeys(("amount", "damage", "spent"), _amount),
    "more": lambda orders: " ".join(" ".join(["and", *_arguments(buy)]) for buy in orders),
    "rolls": lambda rolls: f"rolls {','.join(map(str, rolls))}" if rolls else "",
    "hit": lambda id: id and f"hit #{id}",
    "goal": lambda goal: goal and f"goal {goal}",
    "attacked": lambda attacked: "yes" if attacked else "no",
    "flipped": lambda flipped: "wasteland" if flipped else "tunnel",
}
