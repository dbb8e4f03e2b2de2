"""The one-line rulings on a hazard and on a landing."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Ruling, because, noting_unused
from ptwgen.pocket.language.supposing import terrain_of
from ptwgen.pocket.model.map import HouseRules, Map
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules import dice_keys
from ptwgen.pocket.rules.chances import hazard_test, landing_test, random_pick
from ptwgen.pocket.rules.standing import cannot_fly, no_sky
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import Asked, Forecast, about_a_roll, roll_forecast


def _unit(asked: Asked[Map]) -> Unit | None:
    return next(map(asked.unit, asked.query.units), None)


def _excuse(asked: Asked[Map]) -> str:
    """Why there is no test, if there is none."""
    unit, names = _unit(asked), asked.query.ground
    size = unit.size if unit else len(names)
    for name in names or ["water"]:
        terrain = terrain_of(asked.board, name)
        if len(names) <= size and not terrain.hazard:
            return _("There is no hazard in {terrain}.", terrain=named(name))
        if len(names) <= size and unit and unit.favours(terrain.like, name):
            return _("{unit} favours {terrain}.", unit=named(unit.name), terrain=named(name))
    if ("tiles" in asked.fields or names[1:]) and len(names) != size:
        raise ImpossibleError(_("Name the terrain of each tile that it covers: {size}.", size=size))
    return ""


def _hazard(asked: Asked[Map]) -> Ruling[None]:
    dice, house = asked.dice, convert(asked.house, HouseRules)
    when = because(_("A Mega Unit rolls only if all its tiles will be hazards."), "mega.hazard")
    if excuse := _excuse(asked):
        facts: dict[str, Any] = {"rolls": [], "defeated": False}
        reasons = because(excuse, "hex.hazard"), when
        return noting_unused(Ruling(True, _("There is no test."), reasons, facts=facts), dice)
    safe, reason = hazard_test(dice, house.hazard_fails, dice_keys.HAZARD)
    verdict = _("The unit enters the hazard safely.") if safe else _("The hazard defeats the unit.")
    facts = {"rolls": dice.shown, "defeated": not safe}
    return noting_unused(Ruling(True, verdict, (reason, when), facts=facts), dice)


def hazard(asked: Asked[Map]) -> Ruling[None]:
    return about_a_roll(asked, _hazard, "defeated", False, "hex.hazard")


def hazard_odds(asked: Asked[Map]) -> Forecast:
    return roll_forecast(asked, _hazard, "defeated", _("it is defeated"), "hex.hazard")


def _sky(asked: Asked[Map]) -> Ruling[None]:
    dice, open_tiles = asked.dice, asked.fields.get("open")
    unit = _unit(asked)
    if reason := cannot_fly(asked.board, unit) if unit else no_sky(asked.board):
        facts: dict[str, Any] = {"rolls": [], "on_target": False, "tile": None}
        return Ruling(False, _("There is no landing to roll for."), (reason,), facts=facts)
    landed, reason = landing_test(dice, dice_keys.LANDING)
    reasons, tile = [reason], None
    if landed:
        verdict = _("The flier lands on the tile that it named.")
    elif open_tiles:
        tile, working = random_pick(open_tiles, dice, dice_keys.RANDOM_MOVE)
        counts = {"tile": tile, "open_tiles": open_tiles}
        verdict = _("The flier is blown off course, to open tile {tile} of {open_tiles}.", **counts)
        reasons += [*working, because(_("Count the open tiles along each row, from the top."))]
    else:
        verdict = _("The flier is blown off course, and makes a random move.")
        reasons.append(because(_("Say how many tiles are open, and dice pick one."), "hex.random"))
    facts = {"rolls": dice.shown, "on_target": landed, "tile": tile}
    return noting_unused(Ruling(True, verdict, tuple(reasons), facts=facts), dice)


def _landing(asked: Asked[Map]) -> Asked[Map]:
    """For its odds: without the pick of an open tile, whose dice may be thrown without end."""
    return replace(asked, query=replace(asked.query, fields={}))


def sky(asked: Asked[Map]) -> Ruling[None]:
    asked = asked if asked.query.asks in ("", "succeeds") else _landing(asked)
    return about_a_roll(asked, _sky, "on_target", True, "sky.landing")


def sky_odds(asked: Asked[Map]) -> Forecast:
    label = _("it lands where it aimed")
    return roll_forecast(_landing(asked), _sky, "on_target", label, "sky.landing")
