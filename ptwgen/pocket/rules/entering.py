"""What a unit must get through to reach new tiles: the wind, tunnels and hazards, in that order."""

from ptwgen.core.ruling import Reason, because
from ptwgen.core.tunnel import roll_for_tunnels
from ptwgen.core.words import listed
from ptwgen.pocket.model.events import Flipped, Moved
from ptwgen.pocket.model.hexes import Hexes, carry, distance, joined
from ptwgen.pocket.model.map import HAZARDS
from ptwgen.pocket.model.position import Position, located, name
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.chances import hazard_test, landing_test, random_pick
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.movement import tunnels_entered
from ptwgen.pocket.rules.reach import Finding
from ptwgen.pocket.rules.standing import obstacle


def come_down(draft: Draft, token: Token, aim: Hexes) -> Hexes:
    """Where a flier that aims for these hexes will land."""
    landed, reason = landing_test(draft.dice, draft.label(f"{token.tag} lands"))
    draft.reasons.append(reason)
    if landed:
        return aim
    spots = landing_spots(draft.position, token, aim)
    pick, working = random_pick(len(spots), draft.dice, draft.label(f"{token.tag} drifts"))
    draft.reasons += working
    draft.note(f"It aimed for {joined(aim)} and comes down on {joined(spots[pick - 1])}.")
    return spots[pick - 1]


def landing_spots(position: Position, token: Token, aim: Hexes) -> list[Hexes]:
    """Where a random move can end, in reading order. A Mega Unit keeps its turning."""
    unit, lead, limit = position.unit(token), position.tiles(aim)[0], position.house.random_range
    near = (tile for tile in position.terrain if not limit or distance(lead, tile) <= limit)
    spots = (carry(aim, lead, tile) for tile in near)
    return [spot for spot in spots if not obstacle(position, unit, spot)]


def break_in(draft: Draft, token: Token, to: Hexes) -> bool:
    """Roll for any tunnels in the way. False if the unit stays where it is."""
    tunnels = tunnels_entered(draft.position, token, to)
    per_move = draft.position.house.tunnel_roll == "per-move"
    label = draft.label(f"{token.tag} tunnels")
    rolled = roll_for_tunnels(list(map(str, tunnels)), draft.dice, per_move, label)
    draft.reasons += rolled.reasons
    flipped = tunnels[: rolled.flipped]
    for tile in flipped:
        draft.do(Flipped(tile))
    if flipped:
        draft.announce(f"{listed(flipped)} {'is' if len(flipped) == 1 else 'are'} now wasteland.")
    for enemy in draft.position.on(flipped):
        draft.do(Moved(enemy.id, "reserves"))
        draft.announce(f"{name(enemy)} goes back to reserves.")
    if not rolled.enters:
        draft.announce(f"{located(token)} fails to break into {tunnels[rolled.flipped]}.")
    return rolled.enters


def survive_hazard(draft: Draft, token: Token, to: Hexes) -> bool:
    """Roll for a hazard, if these hexes call for it. False if the unit is defeated."""
    found = hazard(draft.position, token, to)
    if found:
        draft.reasons.append(found.reason)
    if not (found and found.holds):
        return True
    label = draft.label(f"{token.tag} enters {joined(to)}")
    safe, reason = hazard_test(draft.dice, draft.position.house.hazard_fails, label)
    draft.reasons.append(reason)
    if not safe:
        draft.do(Moved(token.id, "lost"))
        draft.announce(f"{name(token)} is defeated by the hazard at {joined(to)}.")
    return safe


def hazard(position: Position, token: Token, to: Hexes) -> Finding | None:
    """Whether the token must test to enter these hexes. None if they hold no hazard at all."""
    unit, tiles = position.unit(token), position.tiles(to)
    wet = [tile for tile in tiles if position.terrain[tile] in HAZARDS]
    if not wet:
        return None
    kind = position.terrain[wet[0]]
    rules = ("hex.hazard", "mega.hazard", "mega.hazard.when") if unit.mega else ("hex.hazard",)
    if kind in unit.terrain:
        return Finding(False, because(f"No hazard roll: {unit.name} favours {kind}.", "hex.hazard"))
    if dry := [tile for tile in tiles if tile not in wet]:
        return Finding(False, because(f"No hazard roll: {dry[0]} is safe ground.", *rules))
    what = "Every tile under it will be" if unit.mega else f"{wet[0]} is {kind},"
    return Finding(True, because(f"{what} a hazard.", *rules))


def footing(position: Position, token: Token, to: Hexes) -> list[Reason]:
    """What is worth saying about the ground that a unit is to stand on."""
    if overhang := position.overhang(to):
        text = f"It has no offense dice while it overhangs at {joined(overhang)}."
        return [because(text, "mega.overhang")]
    kind = position.terrain[to[0]]
    if kind in ("tunnel", "wasteland") and not position.unit(token).mega:
        return [because(f"{to[0]} is {kind}, which is open ground to it.", "hex.tunnel")]
    return []
