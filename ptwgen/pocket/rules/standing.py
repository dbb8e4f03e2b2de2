"""Where a unit can stand, however it gets there."""

from collections.abc import Collection

from ptwgen.core.ruling import Reason, because
from ptwgen.core.words import sentence
from ptwgen.pocket.model.hexes import SIZES, Hexes, footprints, has_shape, hex_name, joined
from ptwgen.pocket.model.position import Position, located
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit


def obstacle(
    position: Position, unit: Unit, hexes: Hexes, ignoring: Collection[Token] = ()
) -> Reason | None:
    """Why a base of the right shape cannot lie on these hexes, or None if it can."""
    if not position.tiles(hexes):
        if unit.mega:
            text = f"That would leave {unit.name} with no hex on a tile."
            return because(text, "mega.overhang")
        return because(f"There is no tile at {joined(hexes)}.", "hex.move")
    for tile in hexes:
        if side := position.base.get(tile):
            return because(f"{tile} is {side}'s base, where no unit may stand.", "hex.deploy")
    for other in position.on(hexes):
        if other not in ignoring:
            return because(sentence(f"{located(other)} is in the way."), "hex.turn")
    closed = position.house.ordinary_tunnels == "closed" and not unit.mega
    if closed and position.terrain[hexes[0]] == "tunnel":
        return because(f"{hexes[0]} is a tunnel, which only a Mega Unit can enter.", "hex.tunnel")
    return None


def misshapen(position: Position, unit: Unit, hexes: Hexes) -> Reason | None:
    """Why these hexes are not the shape of the unit's base, or None if they are."""
    if has_shape(hexes, unit.shape):
        return None
    if not unit.mega:
        return because(f"{unit.name} stands on one tile, such as {hex_name(hexes[0])}.", "hex.turn")
    example = min(
        footprints(unit.shape, hexes[0]),
        key=lambda base: (len(position.overhang(base)), -len(set(base) & set(hexes))),
    )
    return because(
        f"{unit.name}'s base is a {unit.shape} of {SIZES[unit.shape]} joined hexes, "
        f"such as {joined(example)}, and {joined(hexes)} is not.",
        "mega",
    )


def cannot_stand(
    position: Position, unit: Unit, hexes: Hexes, ignoring: Collection[Token] = ()
) -> Reason | None:
    return misshapen(position, unit, hexes) or obstacle(position, unit, hexes, ignoring)


def flightless(unit: Unit) -> Reason | None:
    if "sky" not in unit.terrain:
        return because(f"{unit.name} is no flier: sky is not among its terrains.", "sky")
    return None


def cannot_fly(position: Position, unit: Unit) -> Reason | None:
    no_sky = because("This map has no Sky tile; `sky: true` in its file adds one.", "sky")
    return flightless(unit) or (None if position.board.sky else no_sky)
