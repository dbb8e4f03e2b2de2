"""Whether a move or a deployment is legal. Each judge gives its working or raises a Refusal."""

from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.words import counted, listed, sentence
from ptwgen.pocket.model.commands import Deploy, Move
from ptwgen.pocket.model.hexes import (
    DIRECTIONS,
    Direction,
    Hexes,
    around,
    beside,
    distance,
    joined,
    slide,
)
from ptwgen.pocket.model.map import Tile
from ptwgen.pocket.model.position import Position, located, name
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.standing import cannot_fly, cannot_stand, obstacle


def judge_move(position: Position, move: Move) -> list[Reason]:
    token, unit = move.token, position.unit(move.token)
    if not move.to:
        if token.place == "sky":
            raise _no(move, because("It is there already.", "sky"))
        if reason := cannot_fly(position, unit):
            raise _no(move, reason)
        return [because("A flier may go up from anywhere on the map.", "sky")]
    if token.place == "sky":
        if reason := cannot_stand(position, unit, move.to):
            raise _no(move, reason, because("", "sky.landing"))
        return []
    if move.to == token.hexes:
        raise _no(move, because("It is there already.", "hex.move"))
    return _judge_slide(position, move) if unit.mega else _judge_step(position, move)


def _judge_step(position: Position, move: Move) -> list[Reason]:
    token, tile = move.token, move.to[0]
    if reason := cannot_stand(position, position.unit(token), move.to):
        raise _no(move, reason, because("", "hex.move"))
    if tile in around(token.hexes[0]):
        return [because(f"{tile} is open and next to {token.hexes[0]}.", "hex.move")]
    for ally in position.allies_beside(token):
        if tile in beside(ally.hexes):
            rules = ("hex.move", "mega.hop") if position.unit(ally).mega else ("hex.move",)
            return [because(f"It hops {located(ally)}.", *rules)]
    far = counted(distance(token.hexes[0], tile), "tile")
    text = f"{tile} is {far} away, and no ally next to {token.hexes[0]} touches it."
    raise _no(move, because(text, "hex.move"))


def _judge_slide(position: Position, move: Move) -> list[Reason]:
    token, unit = move.token, position.unit(move.token)
    way = way_of(token, move.to)
    if way is None:
        text = "A Mega Unit slides one tile, without turning or hopping. Name a direction"
        raise _no(move, because(f"{text}: {listed(DIRECTIONS, 'or')}.", "mega", "mega.slide"))
    enemies = enemies_met(position, token, move.to)
    if reason := obstacle(position, unit, move.to, ignoring=[token, *enemies]):
        raise _no(move, reason, because("", "mega.slide"))
    if staying := not_in_tunnels(position, token, move.to):
        text = f"That step runs into {listed(map(located, staying))}. To fight, use"
        raise _no(move, because(f"{text} `assault {position.reference(token)} {way}`.", "mega"))
    return [because(f"The step is one tile {way}, for the whole base.", "mega", "mega.slide")]


def judge_deploy(position: Position, deploy: Deploy) -> list[Reason]:
    token, base = deploy.token, position.board.camp(deploy.token.side).base
    no = sentence(f"{name(token)} cannot deploy on {joined(deploy.to)}.")
    if reason := cannot_stand(position, position.unit(token), deploy.to):
        raise Refusal(no, reason, because("", "hex.deploy"))
    gates = deploy_tiles(position, token)
    reach = position.house.deploy_range
    near = "touches" if reach == 1 else f"is within {reach} tiles of"
    for tile in deploy.to:
        if tile in gates:
            return [because(f"{tile} {near} {token.side}'s base on {base}.", "hex.deploy")]
    free = listed([tile for tile in gates if tile not in position.occupant], "or") or "none is open"
    text = f"It needs a tile that {near} {token.side}'s base on {base}: {free}."
    raise Refusal(no, because(text, "hex.deploy"))


def deploy_tiles(position: Position, token: Token) -> list[Tile]:
    """The tiles near enough to this token's base, taken or not."""
    area: Hexes = (position.board.camp(token.side).base,)
    for _ in range(position.house.deploy_range):
        area += beside(area)
    return sorted(tile for tile in position.tiles(area) if tile not in position.base)


def way_of(token: Token, to: Hexes) -> Direction | None:
    """The direction in which one step takes the token to these hexes."""
    return next((way for way in DIRECTIONS if slide(token.hexes, way) == to), None)


def enemies_met(position: Position, token: Token, to: Hexes) -> list[Token]:
    return [other for other in position.on(to) if other.side != token.side]


def tunnels_entered(position: Position, token: Token, to: Hexes) -> list[Tile]:
    """The tunnels that the token must roll for, in reading order."""
    if not position.unit(token).mega:
        return []
    return [t for t in to if t not in token.hexes and position.terrain.get(t) == "tunnel"]


def not_in_tunnels(position: Position, token: Token, to: Hexes) -> list[Token]:
    """The enemies that are still in the step's way once its tunnels have flipped."""
    evicted = position.on(tunnels_entered(position, token, to))
    return [enemy for enemy in enemies_met(position, token, to) if enemy not in evicted]


def _no(move: Move, *reasons: Reason) -> Refusal:
    way = way_of(move.token, move.to) if move.token.hexes else None
    # Hexes above or left of the map have names that few players know.
    off_map = way and any(min(tile) < 0 for tile in move.to)
    where = way if off_map else f"to {joined(move.to) or 'the Sky'}"
    verdict = f"{located(move.token)} cannot move {where}."
    return Refusal(sentence(verdict), *reasons)
