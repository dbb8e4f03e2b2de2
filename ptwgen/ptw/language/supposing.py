"""The board, sides and tokens that a one-line ruling supposes."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec import convert

from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.messages import _, listed, named
from ptwgen.core.sides import RED_AND_BLUE, Side
from ptwgen.core.words import find
from ptwgen.ptw.model.map import Camp, HouseRules, Map, Placement, Square
from ptwgen.ptw.model.terrain import Cost, exact
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance, effect, ground, stance, stance_on
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import Asked, Party

if TYPE_CHECKING:
    from ptwgen.ptw.model.state import State

_NOWHERE = Square(-1, -1)


def board_of(asked: Asked[Map]) -> Map:
    """The map if one was named, or else open ground with no bases on it."""
    return asked.board or Map(
        name="",
        grid=("." * MAX_SIDE,) * MAX_SIDE,
        sides=tuple(Camp(side, _NOWHERE) for side in RED_AND_BLUE),
        units=tuple(asked.units),
        house_rules=convert(asked.house, HouseRules),
    )


def side_of(board: Map, words: Iterable[str | None], units: Sequence[Unit]) -> Side | None:
    """The one side that was named, or else the only one that may field all these units."""
    sides = list(dict.fromkeys(board.side(word) for word in words if word))
    if sides[1:]:
        names = listed(map(board.named, sides))
        text = _("only one side acts at a time, and this names {sides}", sides=names)
        raise ImpossibleError(text)
    able = [it for it in board.turn_order if all(board.may_field(it, unit.name) for unit in units)]
    return sides[0] if sides else able[0] if len(able) == 1 else None


def check_army(board: Map, side: Side, unit: str) -> None:
    if not board.may_field(side, unit):
        text = _("{side} cannot field {unit} on this map", side=board.named(side), unit=named(unit))
        raise ImpossibleError(text)


def with_token(board: Map, state: "State", token: Placement, id: int) -> "State":
    """The position with one more token in it, which must be able to stand there."""
    from ptwgen.ptw.model.apply import apply
    from ptwgen.ptw.model.events import Placed
    from ptwgen.ptw.rules.room import newcomer, obstacle

    side, unit, square = token.side, token.unit, token.square
    check_army(board, side, unit)
    if why := obstacle(board, state, newcomer(side, board.unit[unit]), square):
        who = _("{side} {unit}", side=board.named(side), unit=named(unit))
        blanks = {"token": who, "square": square, "reason": why.text}
        raise ImpossibleError(_("{token} cannot be on {square}: {reason}", **blanks))
    return apply(board, state, Placed(id, side, unit, square, "setup"))


def stance_in(board: Map, unit: Unit, square: Square | None, terrain: str | None) -> Stance:
    if square and board.name:
        if terrain and terrain not in (part.name for part in ground(board, unit).under(square)):
            names = {"terrain": named(board.terrain_name(square)), "other": named(terrain)}
            raise ImpossibleError(_("{square} is {terrain}, not {other}", square=square, **names))
        return stance(board, unit, square)
    if terrain is None:
        return IN_THE_OPEN
    there = effect(find(terrain, board.terrains.values(), "terrain"), unit)
    if there.closed:
        names = {"unit": named(unit.name), "terrain": named(terrain)}
        raise ImpossibleError(_("{unit} cannot be in {terrain}, which is closed to it", **names))
    return stance_on([there])


def damage_on(party: Party, health: int) -> int:
    if party.health is None:
        return party.damage or 0
    if party.health > health or party.damage not in (None, health - party.health):
        raise ImpossibleError(_("Its health starts at {health}, so that cannot be.", health=health))
    return health - party.health


def spent_by(asked: Asked[Map], unit: Unit) -> Cost:
    spent = exact(asked.fields.get("spent", 0))
    if spent > unit.movement:
        blanks = {"unit": named(unit.name), "movement": unit.movement, "spent": spent}
        text = _("{unit} has {movement} movement, so it cannot have spent {spent}.", **blanks)
        raise ImpossibleError(text)
    return spent
