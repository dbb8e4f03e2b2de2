"""Where a unit can stand, however it gets there."""

from collections.abc import Collection
from typing import Literal

from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Reason, because
from ptwgen.pocket.model.hexes import SHAPES, Hexes, footprints, has_shape, joined
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit

Bar = Token | Literal["no tile", "base", "closed tunnel"]


def barred(
    position: Position, unit: Unit, hexes: Hexes, ignoring: Collection[Token] = ()
) -> Bar | None:
    """What keeps a base of the right shape off these hexes, if anything."""
    if position.board.terrain.keys().isdisjoint(hexes):
        return "no tile"
    if not position.base.keys().isdisjoint(hexes):
        return "base"
    for tile in hexes:
        if (other := position.occupant.get(tile)) and other not in ignoring:
            return other
    closed = position.house.ordinary_tunnels == "closed" and not unit.mega
    return "closed tunnel" if closed and position.is_tunnel(hexes[0]) else None


def obstacle(
    position: Position, unit: Unit, hexes: Hexes, ignoring: Collection[Token] = ()
) -> Reason | None:
    """As `barred`, in words."""
    match bar := barred(position, unit, hexes, ignoring):
        case Token():
            return because(_("{Token} is in the way.", token=position.located(bar)), "hex.turn")
        case "no tile" if unit.mega:
            text = _("That would leave {unit} with no hex on a tile.", unit=named(unit.name))
            return because(text, "mega.overhang")
        case "no tile":
            return because(_("There is no tile at {tiles}.", tiles=joined(hexes)), "hex.move")
        case "base":
            camp = next(camp for camp in position.board.sides if camp.base in hexes)
            text = _(
                "{Tile} is the base of {side}, where no unit may stand.",
                tile=camp.base,
                side=named(camp.name),
            )
            return because(text, "hex.deploy")
        case "closed tunnel":
            text = _(
                "Only a Mega Unit can enter {terrain} on {tile}.",
                terrain=named(position.terrain_name(hexes[0])),
                tile=hexes[0],
            )
            return because(text, "hex.tunnel")
    return None


def misshapen(position: Position, unit: Unit, hexes: Hexes) -> Reason | None:
    """Why these hexes are not the shape of the unit's base, or None if they are."""
    if has_shape(hexes, unit.shape):
        return None
    name = named(unit.name)
    if not unit.mega:
        text = _("{Unit} stands on one tile, such as {tile}.", unit=name, tile=str(hexes[0]))
        return because(text, "hex.turn")
    example = min(
        footprints(unit.shape, hexes[0]),
        key=lambda base: (len(position.overhang(base)), -len(set(base) & set(hexes))),
    )
    blanks: dict[str, object] = {"unit": name, "example": joined(example)}
    if unit.shape in SHAPES:
        blanks |= {"shape": _(unit.shape), "size": unit.size, "tiles": joined(hexes)}
        text = _(
            "The base of {unit} is a {shape} of {size} joined hexes, such as {example}, and "
            "{tiles} is not.",
            **blanks,
        )
    else:
        text = _(
            "The base of {unit} has the shape of {example}, turned any way, and {given} has not.",
            **blanks,
            given=joined(hexes),
        )
    return because(text, "mega")


def cannot_stand(
    position: Position, unit: Unit, hexes: Hexes, ignoring: Collection[Token] = ()
) -> Reason | None:
    return misshapen(position, unit, hexes) or obstacle(position, unit, hexes, ignoring)


def cannot_fly(board: Map | None, unit: Unit) -> Reason | None:
    if not unit.flies:
        return because(
            _("{Unit} is no flier: sky is not among its terrains.", unit=named(unit.name)), "sky"
        )
    return no_sky(board)


def no_sky(board: Map | None) -> Reason | None:
    if board and not board.sky:
        return because(_("This map has no Sky tile; 'sky: true' in its file adds one."), "sky")
    return None


def cannot_be(position: Position, token: Token) -> Reason | None:
    """Why the token could not be put where it says that it is, or None if it could."""
    unit = position.unit(token)
    if token.place == "map":
        return cannot_stand(position, unit, token.hexes, [position.token.get(token.id, token)])
    return cannot_fly(position.board, unit) if token.place == "sky" else None
