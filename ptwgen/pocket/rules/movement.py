"""Whether a move or a deployment is legal. Each judge gives its working or raises a Refusal."""

from ptwgen.core.messages import _, listed, named, ngettext
from ptwgen.core.ruling import Reason, Refusal, because, hint
from ptwgen.pocket.model.hexes import DIRECTIONS, Direction, Hexes, beside, distance, joined, slides
from ptwgen.pocket.model.map import NO_BASE, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.abilities import is_flying
from ptwgen.pocket.rules.standing import cannot_fly, cannot_stand, obstacle


def judge_move(position: Position, token: Token, to: Hexes) -> list[Reason]:
    unit = position.unit(token)
    if to == token.hexes:
        why = because(_("It is there already."), "hex.move" if to else "sky")
        raise _no(position, token, to, why)
    if not to:
        if reason := cannot_fly(position.board, unit):
            raise _no(position, token, to, reason)
        return [because(_("A flier may go up from anywhere on the map."), "sky")]
    flying = token.place == "sky"
    if unit.mega and not flying:
        return _judge_slide(position, token, to)
    if reason := cannot_stand(position, unit, to):
        raise _no(position, token, to, reason, because("", "sky.landing" if flying else "hex.move"))
    return [] if flying else _judge_step(position, token, to)


def _judge_step(position: Position, token: Token, to: Hexes) -> list[Reason]:
    start, tile = token.hexes[0], to[0]
    tiles = {"tile": tile, "start": start}
    if to in slides(token.hexes):
        return [because(_("{Tile} is open and next to {start}.", **tiles), "hex.move")]
    if ally := hops(position, token, is_flying(position, token)).get(tile):
        rules = ["hex.move", "mega.hop"] if position.unit(ally).mega else ["hex.move"]
        rules += overhang_rule(position, ally, token)
        rules += () if position.allied(token, ally) else ("hex.flying",)
        return [because(_("It hops {token}.", token=position.located(ally)), *rules)]
    text = ngettext(
        "{Tile} is {count} tile away, and no ally next to {start} touches it.",
        "{Tile} is {count} tiles away, and no ally next to {start} touches it.",
        distance(start, tile),
        **tiles,
    )
    raise _no(position, token, to, because(text, "hex.move"))


def _judge_slide(position: Position, token: Token, to: Hexes) -> list[Reason]:
    way = way_of(token, to)
    if way is None:
        ways = listed(DIRECTIONS, "or")
        text = _(
            "A Mega Unit slides one tile, without turning or hopping. Name a direction: {ways}.",
            ways=ways,
        )
        raise _no(position, token, to, because(text, "mega", "mega.slide"))
    enemies = enemies_met(position, token, to)
    if reason := obstacle(position, position.unit(token), to, ignoring=[token, *enemies]):
        raise _no(position, token, to, reason, because("", "mega.slide"))
    if staying := not_in_tunnels(position, token, to):
        why = because(_("That step runs into {token}.", token=position.located(*staying)), "mega")
        fight = hint(
            _("To fight, use `assault {place} {way}`.", place=position.reference(token), way=way)
        )
        raise _no(position, token, to, why, fight)
    text = _("The step is one tile {direction}, for the whole base.", direction=_(way))
    return [because(text, "mega", "mega.slide")]


def judge_deploy(position: Position, token: Token, to: Hexes) -> list[Reason]:
    no = _("{Token} cannot deploy on {tiles}.", token=position.name(token), tiles=joined(to))
    if reason := cannot_stand(position, position.unit(token), to):
        raise Refusal(no, reason, because("", "hex.deploy"))
    camp, reach = position.board.camp(token.side), position.house.deploy_range
    side, rules = named(camp.name), ("hex.deploy", "hex.feature.deploy")
    home = {"side": side, "base": camp.base}
    if near := [tile for tile in to if tile in _near_base(position, token)]:
        text = ngettext(
            "{Tile} touches the base of {side} on {base}.",
            "{Tile} is within {count} tiles of the base of {side} on {base}.",
            reach,
            tile=near[0],
            **home,
        )
        return [because(text, "hex.deploy")]
    for feature in position.held(token.side):
        if touching := [tile for tile in position.tiles(to) if tile in beside([feature])]:
            text = _(
                "{tile} touches the feature on {feature}, which {side} controls.",
                tile=str(touching[0]),
                feature=str(feature),
                side=side,
            )
            return [because(text, *rules)]
    gates = [tile for tile in deploy_tiles(position, token) if tile not in position.occupant]
    free = listed(gates, "or") or _("none is open")
    if position.features:
        text = _(
            "It needs a tile by its base, or by a feature that {side} controls: {tiles}.",
            side=side,
            tiles=free,
        )
        raise Refusal(no, because(text, *rules))
    if camp.base == NO_BASE:
        raise Refusal(no, because(_("{Side} has no base on the table.", side=side), "hex.deploy"))
    text = ngettext(
        "It needs a tile that touches the base of {side} on {base}: {tiles}.",
        "It needs a tile that is within {count} tiles of the base of {side} on {base}: {tiles}.",
        reach,
        **home,
        tiles=free,
    )
    raise Refusal(no, because(text, "hex.deploy"))


def deploy_tiles(position: Position, token: Token) -> list[Tile]:
    """The tiles where this token could enter, taken or not."""
    area = {*_near_base(position, token), *beside(position.held(token.side))}
    return sorted(tile for tile in position.tiles(area) if tile not in position.base)


def _near_base(position: Position, token: Token) -> list[Tile]:
    area: Hexes = (position.board.camp(token.side).base,)
    for _ring in range(position.house.deploy_range):
        area += beside(area)
    return position.tiles(area)


def hops(position: Position, token: Token, flying: bool) -> dict[Tile, Token]:
    """Each hex beyond a unit that this token can hop, open or not, and one that leads there."""
    found: dict[Tile, Token] = {}
    enemies = enemies_met(position, token, beside(token.hexes)) if flying else []
    for other in (*position.allies_beside(token), *enemies):
        for tile in beside(other.hexes):
            found.setdefault(tile, other)
    return found


def overhang_rule(position: Position, mega: Token, other: Token) -> tuple[str, ...]:
    """The rule to cite if two neighbours touch only where the first hangs over nothing."""
    touching = [tile for tile in mega.hexes if tile in beside(other.hexes)]
    return ("mega.overhang.when",) if touching and not position.tiles(touching) else ()


def way_of(token: Token, to: Hexes) -> Direction | None:
    """The direction in which one step takes the token to these hexes."""
    ends = slides(token.hexes)
    return DIRECTIONS[ends.index(to)] if to and to in ends else None


def enemies_met(position: Position, token: Token, to: Hexes) -> list[Token]:
    return [other for other in position.on(to) if not position.allied(token, other)]


def tunnels_entered(position: Position, token: Token, to: Hexes) -> list[Tile]:
    """The tunnels that the token must roll for, in reading order."""
    if not position.unit(token).mega:
        return []
    return [tile for tile in to if position.is_tunnel(tile) and tile not in token.hexes]


def tunnel_dice(position: Position, tunnels: list[Tile]) -> int:
    return min(len(tunnels), 1) if position.house.tunnel_roll == "per-move" else len(tunnels)


def not_in_tunnels(position: Position, token: Token, to: Hexes) -> list[Token]:
    """The enemies that are still in the step's way once its tunnels have flipped."""
    evicted = position.on(tunnels_entered(position, token, to))
    return [enemy for enemy in enemies_met(position, token, to) if enemy not in evicted]


def _no(position: Position, token: Token, to: Hexes, *reasons: Reason) -> Refusal:
    way, name = way_of(token, to), position.located(token)
    # Hexes above or left of the map have names that few players know.
    if way and any(min(tile) < 0 for tile in to):
        no = _("{Token} cannot move {direction}.", token=name, direction=_(way))
    elif to:
        no = _("{Token} cannot move to {tiles}.", token=name, tiles=joined(to))
    else:
        no = _("{Token} cannot move to the Sky.", token=name)
    return Refusal(no, *reasons)
