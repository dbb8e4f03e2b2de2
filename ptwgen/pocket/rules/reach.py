"""Who can assault whom, and who can hit back."""

from typing import NamedTuple

from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.words import counted, listed, sentence
from ptwgen.pocket.model.commands import Aim, Charge
from ptwgen.pocket.model.hexes import around, hex_name, joined, nearest_distance
from ptwgen.pocket.model.map import HouseRules, Tile
from ptwgen.pocket.model.position import Position, located
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.movement import enemies_met, way_of
from ptwgen.pocket.rules.standing import obstacle


class Finding(NamedTuple):
    holds: bool
    reason: Reason


def in_range(unit: Unit, target: Unit, tiles: int) -> Finding:
    """Whether the unit's range covers a target this many tiles away."""
    away = f"{target.name} is {counted(tiles, 'tile')} away"
    if unit.range == 1:
        text = f"{away}, and {unit.name} fights only its neighbours."
        return Finding(tiles == 1, because(text, "hex.range"))
    if not (unit.mega or target.mega):
        text = f"{away}, and {unit.name} has range {unit.range}."
        return Finding(tiles <= unit.range, because(text, "hex.range"))
    why = "as a Mega Unit" if unit.mega else "against a Mega Unit"
    text = f"{away}, and {unit.name} has range {unit.range} + 1 {why} = {unit.range + 1}."
    return Finding(tiles <= unit.range + 1, because(text, "hex.range", "mega.range"))


def reaches(position: Position, token: Token, target: Token) -> Finding:
    """Whether one unit on the map has the range, and a clear route, to another."""
    tiles = nearest_distance(token.hexes, target.hexes)
    found = in_range(position.unit(token), position.unit(target), tiles)
    if not found.holds or not (blocks := _blocks(position, token, target, tiles)):
        return found
    things = dict.fromkeys(
        located(position.occupant[tile])
        if tile in position.terrain
        else f"the gap at {hex_name(tile)}"
        for tile in blocks
    )
    text = f"Every shortest route from {token.unit} to {target.unit} is blocked, by"
    return Finding(False, because(f"{text} {listed(things)}.", "hex.range"))


def _blocks(position: Position, token: Token, target: Token, tiles: int) -> list[Tile]:
    """The hexes that cut the shortest routes to the target; none if any route is clear."""
    enemy = {tile for tile, other in position.occupant.items() if other.side != token.side}
    cuts: list[Tile] = []
    front = set(token.hexes)
    for left in range(tiles - 1, 0, -1):
        ahead = {near for tile in front for near in around(tile)}
        ahead = {tile for tile in ahead if nearest_distance([tile], target.hexes) == left}
        front = {tile for tile in ahead if tile in position.terrain and tile not in enemy}
        cuts += sorted(ahead - front)
    return [] if front else cuts


def sky_reach(unit: Unit, from_sky: bool, at_sky: bool) -> Finding:
    """Whether a unit can start an assault that has the Sky at one end or both."""
    if from_sky and at_sky:
        text = "Units in the Sky are all next to each other."
    elif from_sky:
        text = "A unit in the Sky can assault only units in the Sky."
    elif unit.range > 1:
        text = f"{unit.name} can shoot, so it can aim at any unit in the Sky."
    else:
        text = f"{unit.name} has range 1, and only a shot reaches the Sky."
    return Finding(at_sky and (from_sky or unit.range > 1), because(text, "sky", "sky.assault"))


def sky_reply(flier: Unit, house: HouseRules) -> Finding:
    """Whether a unit in the Sky throws offense dice at one that shoots from the map."""
    if house.sky_retaliation == "ranged" and flier.range == 1:
        text = f"{flier.name} cannot shoot back from the Sky, as it has range 1."
        return Finding(False, because(text, "sky.assault", "sky.reach"))
    return Finding(True, because(f"{flier.name} answers from the Sky.", "sky.assault", "sky.reach"))


def can_shoot(unit: Unit) -> Finding:
    if unit.range > 1:
        return Finding(True, because("", "hex.range"))
    return Finding(False, because(f"{unit.name} has range 1, so it cannot shoot.", "hex.range"))


def judge_aim(position: Position, aim: Aim) -> list[Reason]:
    token, target, unit = aim.token, aim.target, position.unit(aim.token)
    if target.side == token.side:
        found = Finding(False, because("They are on the same side.", "hex.assault"))
    elif target.place not in ("map", "sky"):
        found = Finding(False, because("It is not in play.", "hex.assault"))
    elif "sky" in (token.place, target.place):
        found = sky_reach(unit, token.place == "sky", target.place == "sky")
    else:
        found = reaches(position, token, target)
        if found.holds and not can_shoot(unit).holds:
            found = can_shoot(unit)
    if not found.holds:
        raise Refusal(sentence(f"{located(token)} cannot assault {located(target)}."), found.reason)
    return [found.reason]


def judge_charge(position: Position, charge: Charge) -> list[Reason]:
    token, unit = charge.token, position.unit(charge.token)
    no = sentence(f"{located(token)} cannot make that close assault.")
    if token.place == "sky":
        raise Refusal(no, sky_reach(unit, from_sky=True, at_sky=False).reason)
    enemies, way = enemies_met(position, token, charge.to), way_of(token, charge.to)
    if not (way and enemies):
        text = f"There is no enemy on {joined(t for t in charge.to if t not in token.hexes)}."
        raise Refusal(no, because(text, "hex.assault"))
    # A one-hex unit can strike at a Mega Unit's overhang, although it could not stand there.
    steps = unit.mega or position.tiles(charge.to)
    if steps and (reason := obstacle(position, unit, charge.to, ignoring=[token, *enemies])):
        shot = f"assault {position.reference(token)} {position.reference(enemies[0])} ranged"
        hint = f"It could shoot instead: `{shot}`." if can_shoot(unit).holds else ""
        raise Refusal(no, reason, because(hint, "mega.slide" if unit.mega else "hex.assault"))
    if not unit.mega:
        return []
    text = f"A step {way} runs into {listed(map(located, enemies))}."
    return [because(text, "mega", "mega.slide")]
