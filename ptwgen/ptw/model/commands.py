"""What a player can ask for in a tracked game, and how each is typed."""

from collections.abc import Iterable

from msgspec import Struct

from ptwgen.core.language import Usage
from ptwgen.core.ruling import Reason
from ptwgen.core.words import typed
from ptwgen.ptw.model.map import Square


class Buy(Struct, frozen=True):
    unit: str
    square: Square
    count: int = 1


class Deploy(Struct, frozen=True):
    unit: str
    square: Square
    count: int = 1


class Move(Struct, frozen=True):
    """With a `count`, here and in Load and Unload, the referee picks that many of the tokens."""

    tokens: tuple[int, ...]
    to: Square
    via: tuple[Square, ...] = ()
    count: int | None = None
    rolls: tuple[int, ...] | None = None


class Load(Struct, frozen=True):
    tokens: tuple[int, ...]
    carrier: int
    count: int | None = None


class Unload(Struct, frozen=True):
    tokens: tuple[int, ...]
    to: Square
    count: int | None = None


class Attack(Struct, frozen=True):
    target: int | None  # None for the enemy base.
    attackers: tuple[int, ...]
    rolls: tuple[int, ...] | None = None
    hit: int | None = None
    notes: tuple[Reason, ...] = ()  # How the referee chose among the tokens that were named.


class Hit(Struct, frozen=True):
    token: int


class Next(Struct, frozen=True):
    pass


class End(Struct, frozen=True):
    pass


class Edit(Struct, frozen=True):
    words: tuple[str, ...]  # Those after "edit".


Command = Buy | Deploy | Move | Load | Unload | Attack | Hit | Next | End | Edit

COMMANDS = (
    Usage("buy [N] UNIT SQUARE", "Buy tokens, in the Mobilize phase.", "buy 2 infantry B2"),
    Usage("deploy [N] UNIT SQUARE", "Bring tokens back from reserves, free.", "deploy tank B2"),
    Usage(
        "move [N] [UNIT] FROM [VIA...] TO [rolls DICE]",
        "Move by the cheapest route. Dice are for tunnels.",
        "move tank B2 C4",
    ),
    Usage(
        "attack TARGET with FROM[,FROM...] [rolls DICE] [hit FROM]",
        "Attack with all on FROM, or [N] UNIT@SQUARE or #ID.",
        "attack C5 with C4,2 infantry@B4 rolls 5,2,6,4",
    ),
    Usage("hit FROM", "Give the last return fire to another attacker.", "hit B4"),
    Usage("load [N] [UNIT] FROM CARRIER", "Put tokens aboard a carrier.", "load 2 infantry B2 B3"),
    Usage("unload [N] [UNIT] CARRIER TO", "Set passengers down.", "unload 2 infantry B6 B7"),
    Usage("next", "Go on to the next phase."),
    Usage("end", "End the turn."),
    Usage("edit funds SIDE N", "Set funds; +N or -N changes them.", "edit funds red 40"),
    Usage("edit add SIDE [N] UNIT SQUARE", "Put tokens on the board.", "edit add blue 2 tank C6"),
    Usage("edit remove [SIDE] [N] [UNIT] FROM", "Take tokens off the board.", "edit remove C6"),
    Usage("edit move [SIDE] [N] [UNIT] FROM TO", "Shift tokens, free.", "edit move #3 D4"),
    Usage("edit load TOKEN CARRIER", "Put a token aboard, free.", "edit load #3 #4"),
    Usage("edit damage TOKEN N", "Set a token's damage.", "edit damage #3 2"),
    Usage("edit spent TOKEN N", "Set the movement that a token has used.", "edit spent #3 0"),
    Usage("edit attacked TOKEN yes|no", "Say whether a token has attacked.", "edit attacked #3 no"),
    Usage("edit base SIDE N", "Set the damage on that side's base.", "edit base blue 12"),
    Usage("edit control LOCATION SIDE|none", "Set who holds a location.", "edit control mill red"),
    Usage("edit reserves SIDE N UNIT", "Set how many are in reserves.", "edit reserves red 1 tank"),
    Usage("edit terrain SQUARE tunnel|wasteland", "Flip a tunnel.", "edit terrain C4 wasteland"),
    Usage("edit phase PHASE", "Go to mobilize, move, attack or second-move.", "edit phase attack"),
    Usage("edit side SIDE", "Set whose turn it is.", "edit side blue"),
    Usage("edit round N", "Set the round.", "edit round 4"),
)


def spell(command: Command) -> str:
    """The line that parses to this command."""
    words: list[object] = [type(command).__name__.lower()]
    match command:
        case Buy() | Deploy():
            words += [command.count if command.count > 1 else "", typed(command.unit)]
            words += [command.square]
        case Move():
            words += [command.count, _tags(command.tokens), *command.via, command.to]
            words += [_rolls(command.rolls)]
        case Load():
            words += [command.count, _tags(command.tokens), _tags([command.carrier])]
        case Unload():
            words += [command.count, _tags(command.tokens), command.to]
        case Attack():
            words += [_tags([command.target]) if command.target else "base"]
            words += ["with", _tags(command.attackers), _rolls(command.rolls)]
            words += [command.hit and f"hit #{command.hit}"]
        case Hit():
            words += [_tags([command.token])]
        case Edit():
            return line_of(["edit", *command.words])
    return " ".join(str(word) for word in words if word)


def line_of(words: Iterable[str]) -> str:
    """Words as a line that splits into them again."""
    return " ".join(typed(word) if " " in word or '"' in word else word for word in words)


def _tags(ids: Iterable[int]) -> str:
    return ",".join(f"#{id}" for id in ids)


def _rolls(rolls: tuple[int, ...] | None) -> str:
    return f"rolls {','.join(map(str, rolls))}" if rolls else ""
