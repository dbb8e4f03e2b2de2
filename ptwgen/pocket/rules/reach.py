"""Who can assault whom, and who can hit back."""

from typing import NamedTuple

from ptwgen.core.messages import _, listed, named, ngettext, sentence
from ptwgen.core.ruling import Reason, Refusal, because, hint
from ptwgen.pocket.model.hexes import Hexes, around, joined, nearest_distance
from ptwgen.pocket.model.map import HouseRules, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.abilities import is_flying
from ptwgen.pocket.rules.movement import enemies_met, way_of
from ptwgen.pocket.rules.standing import barred, obstacle


class Finding(NamedTuple):
    holds: bool
    reason: Reason


def range_against(unit: Unit, target: Unit) -> int:
    return unit.range + (unit.range > 1 and (unit.mega or target.mega))


def in_range(unit: Unit, target: Unit, tiles: int) -> Finding:
    """Whether the unit's range covers a target this many tiles away."""
    reach = range_against(unit, target)
    blanks = {
        "target": named(target.name),
        "unit": named(unit.name),
        "range": unit.range,
        "reach": reach,
    }
    if reach == 1:
        text = ngettext(
            "{Target} is {count} tile away, and {unit} fights only its neighbours.",
            "{Target} is {count} tiles away, and {unit} fights only its neighbours.",
            tiles,
            **blanks,
        )
    elif reach == unit.range:
        text = ngettext(
            "{Target} is {count} tile away, and {unit} has range {reach}.",
            "{Target} is {count} tiles away, and {unit} has range {reach}.",
            tiles,
            **blanks,
        )
    elif unit.mega:
        text = ngettext(
            "{Target} is {count} tile away, and {unit} has range {range} + 1 as a Mega Unit ="
            " {reach}.",
            "{Target} is {count} tiles away, and {unit} has range {range} + 1 as a Mega Unit "
            "= {reach}.",
            tiles,
            **blanks,
        )
    else:
        text = ngettext(
            "{Target} is {count} tile away, and {unit} has range {range} + 1 against a Mega "
            "Unit = {reach}.",
            "{Target} is {count} tiles away, and {unit} has range {range} + 1 against a Mega "
            "Unit = {reach}.",
            tiles,
            **blanks,
        )
    longer = ["mega.range"] if reach > unit.range else []
    return Finding(tiles <= reach, because(text, "hex.range", *longer))


def can_reach(position: Position, token: Token, target: Token) -> bool:
    """Whether one unit on the map has the range, and a clear route, to another."""
    tiles = nearest_distance(token.hexes, target.hexes)
    near = tiles <= range_against(position.unit(token), position.unit(target))
    return near and not _blocks(position, token, target, tiles)


def can_aim(position: Position, token: Token, target: Token) -> bool:
    """Whether one unit in play can assault another without a step."""
    if token.place == "sky":
        return target.place == "sky"
    shoots = position.unit(token).range > 1
    return shoots and (target.place == "sky" or can_reach(position, token, target))


def has_room_to_charge(position: Position, token: Token, to: Hexes) -> bool:
    """A one-hex unit can strike at a Mega Unit's overhang, although it could not stand there."""
    unit = position.unit(token)
    steps = unit.mega or position.tiles(to)
    return not (steps and barred(position, unit, to, [token, *enemies_met(position, token, to)]))


def reaches(position: Position, token: Token, target: Token) -> Finding:
    """As `can_reach`, with the reason."""
    tiles = nearest_distance(token.hexes, target.hexes)
    found = in_range(position.unit(token), position.unit(target), tiles)
    if not found.holds:
        return found
    if not (blocks := _blocks(position, token, target, tiles)):
        flown = ("hex.flying",) if tiles > 1 and _overhead(position, token, target) else ()
        return Finding(True, because(found.reason.text, *found.reason.rules, *flown))
    things = dict.fromkeys(_in_the_way(position, tile) for tile in blocks)
    raised = ("hex.feature",) if set(blocks).intersection(position.features) else ()
    text = _(
        "Every shortest route from {unit} to {target} is blocked, by {obstacles}.",
        unit=named(token.unit),
        target=named(target.unit),
        obstacles=listed(things),
    )
    return Finding(False, because(text, "hex.range", *raised))


def _in_the_way(position: Position, tile: Tile) -> str:
    if tile in position.features:
        terrain = named(position.terrain_name(tile))
        return _("the feature on {tile} ({terrain})", tile=str(tile), terrain=terrain)
    if tile in position.board.terrain:
        return position.located(position.occupant[tile])
    return _("the gap at {tile}", tile=str(tile))


def _overhead(position: Position, token: Token, target: Token) -> bool:
    return is_flying(position, token) or is_flying(position, target)


def _blocks(position: Position, token: Token, target: Token, tiles: int) -> list[Tile]:
    """The hexes that cut the shortest routes to the target; none if any route is clear."""
    cuts: list[Tile] = []
    front, features = set(token.hexes), position.features
    overhead = tiles > 1 and _overhead(position, token, target)
    for left in range(tiles - 1, 0, -1):
        ahead = {near for tile in front for near in around(tile)}
        ahead = {tile for tile in ahead if nearest_distance((tile,), target.hexes) == left}
        front = {
            tile
            for tile in position.tiles(ahead)
            if overhead or not (tile in features or enemies_met(position, token, (tile,)))
        }
        cuts += sorted(ahead - front)
    return [] if front else cuts


def sky_reach(unit: Unit, from_sky: bool, at_sky: bool) -> Finding:
    """Whether a unit can start an assault that has the Sky at one end or both."""
    if from_sky and at_sky:
        text = _("Units in the Sky are all next to each other.")
    elif from_sky:
        text = _("A unit in the Sky can assault only units in the Sky.")
    elif unit.range > 1:
        text = _("{Unit} can shoot, so it can aim at any unit in the Sky.", unit=named(unit.name))
    else:
        text = _("{Unit} has range 1, and only a shot reaches the Sky.", unit=named(unit.name))
    return Finding(at_sky and (from_sky or unit.range > 1), because(text, "sky", "sky.assault"))


def sky_reply(flier: Unit, house: HouseRules) -> Finding:
    """Whether a unit in the Sky throws offense dice at one that shoots from the map."""
    name = named(flier.name)
    if answers := house.sky_retaliation != "ranged" or flier.range != 1:
        text = _("{Flier} answers from the Sky.", flier=name)
    else:
        text = _("{Flier} cannot shoot back from the Sky, as it has range 1.", flier=name)
    return Finding(answers, because(text, "sky.assault", "sky.reach"))


def can_shoot(unit: Unit) -> Finding:
    if unit.range > 1:
        return Finding(True, because("", "hex.range"))
    text = _("{Unit} has range 1, so it cannot shoot.", unit=named(unit.name))
    return Finding(False, because(text, "hex.range"))


def same_team(same_side: bool) -> Finding:
    if same_side:
        return Finding(False, because(_("They are on the same side."), "hex.assault"))
    return Finding(False, because(_("They are allies."), "sides.team"))


def judge_aim(position: Position, token: Token, target: Token) -> list[Reason]:
    unit = position.unit(token)
    if position.allied(token, target):
        found = same_team(target.side == token.side)
    elif target.place not in ("map", "sky"):
        found = Finding(False, because(_("It is not in play."), "hex.assault"))
    elif "sky" in (token.place, target.place):
        found = sky_reach(unit, token.place == "sky", target.place == "sky")
    else:
        found = reaches(position, token, target)
        if found.holds and not can_shoot(unit).holds:
            found = can_shoot(unit)
    if not found.holds:
        raise Refusal(
            sentence(
                _(
                    "{Token} cannot assault {target}.",
                    token=position.located(token),
                    target=position.located(target),
                )
            ),
            found.reason,
        )
    return [found.reason]


def judge_charge(position: Position, token: Token, to: Hexes) -> list[Reason]:
    unit = position.unit(token)
    no = _("{Token} cannot make that close assault.", token=position.located(token))
    if token.place == "sky":
        raise Refusal(no, sky_reach(unit, from_sky=True, at_sky=False).reason)
    enemies, way = enemies_met(position, token, to), way_of(token, to)
    if not way:
        text = _("{Tiles} is not one step away.", tiles=joined(to))
        raise Refusal(no, because(text, "hex.assault"))
    if not enemies:
        entered = joined(tile for tile in to if tile not in token.hexes)
        text = _("There is no enemy on {tiles}.", tiles=entered)
        allies = any(it.side != token.side for it in position.on(to))
        raise Refusal(no, because(text, "sides.team" if allies else "hex.assault"))
    if not has_room_to_charge(position, token, to):
        reason = obstacle(position, unit, to, ignoring=[token, *enemies])
        assert reason
        shot = f"assault {position.reference(token)} {position.reference(enemies[0])} ranged"
        instead = (
            _("It could shoot instead: `{command}`.", command=shot) if can_shoot(unit).holds else ""
        )
        raise Refusal(no, reason, hint(instead, "mega.slide" if unit.mega else "hex.assault"))
    if unit.mega:
        met = position.located(*enemies)
        text = _("A step {direction} runs into {token}.", direction=_(way), token=met)
        return [because(text, "mega", "mega.slide")]
    if position.tiles(to):
        return []
    text = _("It strikes at the overhang on {tiles}, and stays where it is.", tiles=joined(to))
    return [because(text, "mega.overhang.when")]
