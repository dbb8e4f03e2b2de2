"""What a unit must get through to reach new tiles: the wind, tunnels and hazards, in that order."""

from fractions import Fraction

from ptwgen.core.messages import _, listed, named, ngettext
from ptwgen.core.ruling import Reason, because
from ptwgen.core.tunnel import (
    BREAKS_THROUGH,
    chance_to_break_through,
    roll_for_tunnels,
    tunnel_rules,
)
from ptwgen.pocket.model.events import Flipped, Moved
from ptwgen.pocket.model.hexes import Hexes, carry, distance, joined
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.terrain import BUILT_IN
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules import dice_keys, odds
from ptwgen.pocket.rules.chances import LANDS, hazard_test, landing_test, random_pick
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.movement import tunnel_dice, tunnels_entered
from ptwgen.pocket.rules.reach import Finding
from ptwgen.pocket.rules.standing import barred


def come_down(draft: Draft, token: Token, aim: Hexes) -> Hexes:
    """Where a flier that aims for these hexes will land."""
    landed, reason = landing_test(draft.dice, dice_keys.landing(draft.state.turn, token.id))
    draft.reasons.append(reason)
    if landed:
        return aim
    spots = landing_spots(draft.position, token, aim)
    key = dice_keys.random_move(draft.state.turn, token.id)
    pick, working = random_pick(len(spots), draft.dice, key)
    draft.reasons += working
    spot = spots[pick - 1]
    draft.note(
        _("It aimed for {aim} and comes down on {tiles}.", aim=joined(aim), tiles=joined(spot))
    )
    return spot


def landing_spots(position: Position, token: Token, aim: Hexes) -> list[Hexes]:
    """Where a random move can end, in reading order. A Mega Unit keeps its turning."""
    unit, lead, limit = position.unit(token), position.tiles(aim)[0], position.house.random_range
    near = (tile for tile in position.board.terrain if not limit or distance(lead, tile) <= limit)
    spots = (carry(aim, lead, tile) for tile in near)
    return [spot for spot in spots if not barred(position, unit, spot)]


def break_in(draft: Draft, token: Token, to: Hexes) -> bool:
    """Roll for any tunnels in the way. False if the unit stays where it is."""
    tunnels = tunnels_entered(draft.position, token, to)
    per_move = draft.position.house.tunnel_roll == "per-move"
    key = dice_keys.tunnels(draft.state.turn, token.id)
    rubble = draft.board.terrain_names[BUILT_IN["tunnel"].flips_to]
    rolled = roll_for_tunnels(list(map(str, tunnels)), draft.dice, per_move, key, rubble)
    draft.reasons += rolled.reasons
    flipped = tunnels[: rolled.flipped]
    for tile in flipped:
        draft.do(Flipped(tile))
    if flipped:
        draft.announce(
            ngettext(
                "{tiles} is now {terrain}.",
                "{tiles} are now {terrain}.",
                len(flipped),
                tiles=listed(flipped),
                terrain=named(draft.position.terrain_name(flipped[0])),
            )
        )
    for enemy in draft.position.on(flipped):
        draft.do(Moved(enemy.id, "reserves"))
        draft.announce(_("{Token} goes back to reserves.", token=draft.position.name(enemy)))
    if not rolled.enters:
        if token.place == "sky":
            draft.note(_("It stays in the Sky."), "sky.landing.risk")
        name, tile = draft.position.located(token), tunnels[rolled.flipped]
        draft.announce(_("{Token} fails to break into {tile}.", token=name, tile=tile))
    return rolled.enters


def survive_hazard(draft: Draft, token: Token, to: Hexes) -> bool:
    """Roll for a hazard, if these hexes call for it. False if the unit is defeated."""
    found = hazard(draft.position, token, to)
    if found:
        draft.reasons.append(found.reason)
    if not (found and found.holds):
        return True
    key = dice_keys.hazard(draft.state.turn, token.id, to)
    safe, reason = hazard_test(draft.dice, draft.position.house.hazard_fails, key)
    draft.reasons.append(reason)
    if not safe:
        draft.do(Moved(token.id, "lost"))
        draft.announce(
            _(
                "{Token} is defeated by the hazard at {tiles}.",
                token=draft.position.name(token),
                tiles=joined(to),
            )
        )
    return safe


def must_test(position: Position, unit: Unit, to: Hexes) -> bool:
    """Whether the unit rolls for a hazard to enter these hexes."""
    tiles = position.tiles(to)
    return bool(tiles) and all(
        position.is_hazard(t) and not position.favours(unit, t) for t in tiles
    )


def hazard(position: Position, token: Token, to: Hexes) -> Finding | None:
    """As `must_test`, with the reason. None if the hexes hold no hazard at all."""
    unit, tiles = position.unit(token), position.tiles(to)
    if not (hazards := [tile for tile in tiles if position.is_hazard(tile)]):
        return None
    rules = ["hex.hazard", "mega.hazard", "mega.hazard.when"] if unit.mega else ["hex.hazard"]
    if must_test(position, unit, to):
        terrain = named(position.terrain_name(hazards[0]))
        text = _("{Tile} is {terrain}, a hazard.", tile=hazards[0], terrain=terrain)
        if unit.mega:
            text = _("Every tile under it will be a hazard.")
        rules += ("sky.landing.risk",) if token.place == "sky" else ()
        return Finding(True, because(text, *rules))
    if liked := [position.terrain_name(tile) for tile in hazards if position.favours(unit, tile)]:
        text = _(
            "No hazard roll: {unit} favours {terrain}.",
            unit=named(unit.name),
            terrain=named(liked[0]),
        )
        return Finding(False, because(text, "hex.hazard"))
    safe = next(tile for tile in tiles if tile not in hazards)
    return Finding(False, because(_("No hazard roll: {tile} is safe ground.", tile=safe), *rules))


def footing(position: Position, token: Token, to: Hexes) -> list[Reason]:
    """What is worth saying about the ground that a unit is to stand on."""
    if overhang := position.overhang(to):
        text = _("It has no offense dice while it overhangs at {tiles}.", tiles=joined(overhang))
        return [because(text, "mega.overhang")]
    if position.terrain[to[0]] in ("tunnel", "wasteland") and not position.unit(token).mega:
        terrain = named(position.terrain_name(to[0]))
        text = _("{Tile} is {terrain}, which is open ground to it.", tile=to[0], terrain=terrain)
        return [because(text, "hex.tunnel")]
    return []


def risks(position: Position, token: Token, to: Hexes) -> list[Reason]:
    """The rolls that the token would have to make to reach these hexes, with their odds."""
    lines = []
    if token.place == "sky" and to:
        spots = len(landing_spots(position, token, to))
        text = ngettext(
            "It lands there on {least} or more. Otherwise dice pick among {count} open tile.",
            "It lands there on {least} or more. Otherwise dice pick among {count} open tiles.",
            spots,
            least=LANDS,
        )
        lines.append(because(text, "sky.landing", "hex.random"))
    if tunnels := tunnels_entered(position, token, to):
        dice = tunnel_dice(position, tunnels)
        chance = odds.show_chance(chance_to_break_through(dice))
        text = ngettext(
            "It must first smash {tunnels}, with {breaks_through} or more on {count} die: "
            "{chance}. A failure ends the turn.",
            "It must first smash {tunnels}, with {breaks_through} or more on {count} dice: "
            "{chance}. A failure ends the turn.",
            dice,
            tunnels=listed(tunnels),
            breaks_through=BREAKS_THROUGH,
            chance=chance,
        )
        lines.append(because(text, *tunnel_rules(len(tunnels))))
        if evicted := position.on(tunnels):
            text = _("That would send {token} to reserves.", token=position.located(*evicted))
            lines.append(because(text))
    if token.place != "reserves" and (found := hazard(position, token, to)):
        lines.append(found.reason)
        if found.holds:
            chance = odds.show_chance(Fraction(position.house.hazard_fails, 6))
            text = _("Hazard roll: {chance} that it is defeated.", chance=chance)
            lines.append(because(text, "hex.hazard"))
    return lines
