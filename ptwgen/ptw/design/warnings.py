"""What is legal in a PTW map, but unfair or likely to be a slip."""

from collections.abc import Iterator, Mapping, Sequence

from ptwgen.core.cells import name_ranges
from ptwgen.core.design.map_warning import MapWarning
from ptwgen.core.errors import quoted
from ptwgen.core.sides import SIDES, Side, enemy
from ptwgen.core.words import listed
from ptwgen.ptw.design.areas import Area
from ptwgen.ptw.design.income import income_warnings
from ptwgen.ptw.design.survey import Reach, Survey
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.combat import can_hit, damage

_WHERE_BOUGHT = {
    "land": "no room on the land behind its build line",
    "sea": "no room on a lake behind its build line",
    "air": "no airstrip that it can use",
}


def warnings(board: Map) -> list[MapWarning]:
    survey = Survey(board)
    reach = {side: Reach(survey, side, board.units) for side in SIDES}
    return [
        *(warning for side in SIDES for warning in _enemy_base(reach[side])),
        *income_warnings(survey, reach),
        *(warning for side in SIDES for warning in _trapped_at_start(reach[side])),
        *(warning for side in SIDES for warning in _walled_off(reach[side])),
        *_never_bought(reach),
        *_idle_tunnels(survey),
    ]


def _enemy_base(reach: Reach) -> Iterator[MapWarning]:
    side, areas, board = reach.side, reach.survey.areas, reach.survey.board
    base = board.camp(enemy(side)).base
    target = areas.of([base])
    guns = [unit for unit in board.units if can_hit(unit, None, 0) and damage(unit, 6) > 0]
    sights = {distance: areas.near(target, distance) for distance in {u.range for u in guns}}
    able = [unit for unit in guns if reach.covers(unit) & sights[unit.range]]
    at_home = [u for u in able if areas.under(u, reach.bought_on(u)) & sights[u.range]]
    beside = areas.near(target)
    it = f"{enemy(side)}'s base at {base}"
    if not able:
        cause = f"{it} cannot be reached or damaged by {side}, so {side} can never win"
    elif not any(reach.covers(unit) & beside for unit in able):
        cause = f"{it} cannot be reached by {side}, only shot at from afar by {_names(able)}"
    elif at_home:
        cause = f"{it} is in range of {_names(at_home)} behind {side}'s own build line"
    else:
        yield from _too_wide(reach, [unit for unit in guns if unit not in able], it)
        return
    yield MapWarning(cause, (enemy(side), "base"), (base,))


def _too_wide(reach: Reach, left_behind: Sequence[Unit], base: str) -> Iterator[MapWarning]:
    wide = [
        unit
        for unit in left_behind
        if (unit.size, unit.domain) == ("large", "land")
        and unit.movement > 1
        and reach.stands[unit]
    ]
    if wide:
        cause = f"{reach.side}'s {_names(wide)} cannot get within range of {base}"
        yield MapWarning(f"{cause}; a large token needs a road two squares wide", ("grid",))


def _trapped_at_start(reach: Reach) -> Iterator[MapWarning]:
    survey, side = reach.survey, reach.side
    caught = [unit for unit in survey.board.units if reach.starts[unit] & survey.traps(unit)]
    under = 0
    for unit in caught:
        under |= survey.areas.under(unit, reach.starts[unit] & survey.traps(unit))
    if caught:
        cause = f"traps {side}'s {_names(caught)}, which can start there but never leave"
        yield _forest_warning(survey, under, cause)


def _walled_off(reach: Reach) -> Iterator[MapWarning]:
    """Forest that keeps a slow unit from a place which it could otherwise get to."""
    survey, side, board = reach.survey, reach.side, reach.survey.board
    slow = [unit for unit in board.units if reach.stands[unit] & survey.traps(unit)]
    if not slow:
        return
    untrapped = Reach(survey, side, board.units, trapped=False)
    base = survey.areas.near(survey.areas.of([board.camp(enemy(side)).base]))
    names = [f"{enemy(side)}'s base", *(quoted(location.name) for location in board.locations)]
    goals = dict(zip(names, [base, *survey.locations], strict=True))
    walled: dict[Area, list[Unit]] = {}
    for unit in slow:
        walled.setdefault(untrapped.covers(unit) & ~reach.covers(unit), []).append(unit)
    for beyond, units in walled.items():
        reached = reach.covers(units[0])
        if lost := [name for name, area in goals.items() if area & beyond and not area & reached]:
            cause = (
                f"traps {side}'s {_names(units)} on every way to {_few(lost)}; "
                "clear a road through it"
            )
            yield _forest_warning(survey, survey.areas.near(beyond) & reached, cause)


def _forest_warning(survey: Survey, where: Area, cause: str) -> MapWarning:
    forest = survey.areas.squares(where & survey.terrain("forest"))
    path = ("grid", forest[0].row) if forest else ("grid",)
    at = f" at {_few(name_ranges(forest))}" if forest else ""
    return MapWarning(f"the forest{at} {cause}", path, forest)


def _never_bought(reach: Mapping[Side, Reach]) -> Iterator[MapWarning]:
    for side in SIDES:
        for domain, lack in _WHERE_BOUGHT.items():
            stands = reach[side].stands
            if units := [unit for unit in stands if unit.domain == domain and not stands[unit]]:
                yield MapWarning(f"{side} can never buy {_names(units)}: there is {lack}", (side,))


def _idle_tunnels(survey: Survey) -> Iterator[MapWarning]:
    tunnels = survey.areas.squares(survey.terrain("tunnel"))
    if tunnels and not any(unit.digs for unit in survey.board.units):
        cause = "tunnels are just open ground without a large Mega Unit; add siege to units"
        yield MapWarning(cause, ("grid", tunnels[0].row), tunnels)


def _names(units: Sequence[Unit]) -> str:
    return _few([unit.name for unit in units])


def _few(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3:,} more"])
