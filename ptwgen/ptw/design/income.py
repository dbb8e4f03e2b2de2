"""Warnings about money: who can earn it, and how far each side must go."""

from collections.abc import Iterator, Mapping

from ptwgen.core.design.map_warning import MapWarning
from ptwgen.core.errors import quoted
from ptwgen.core.sides import SIDES, Side, enemy
from ptwgen.core.words import counted, listed
from ptwgen.ptw.design.areas import steps_to
from ptwgen.ptw.design.survey import Reach, Survey
from ptwgen.ptw.model.map import Map

# The steps to each location that a side can take, by its index in the map.
Distances = dict[int, int]


def income_warnings(survey: Survey, reach: Mapping[Side, Reach]) -> Iterator[MapWarning]:
    board = survey.board
    if not any(location.value for location in board.locations):
        cause = "neither side can ever earn funds; add a location with a value"
        yield MapWarning(cause, ("locations",))
        return
    steps = {side: _distances(reach[side]) for side in SIDES}
    for index, location in enumerate(board.locations):
        if barred := [s for s in SIDES if not reach[s].surface & survey.locations[index]]:
            cause = f"{quoted(location.name)} cannot be reached by {listed(barred, 'or')}"
            yield MapWarning(f"{cause}; open a way to it", ("locations", index), location.squares)
    for side in SIDES:
        if why := _never_earns(survey, side, steps[side]):
            yield MapWarning(f"{side} can never earn funds: {why}", (side,))
    yield from _unequal(board, steps)


def _distances(reach: Reach) -> Distances:
    survey = reach.survey
    waves = survey.areas.waves(reach.home, reach.travelled())
    found = {}
    for index, location in enumerate(survey.board.locations):
        held = location.owner == reach.side and survey.board.house_rules.control == "keep"
        steps = 0 if held else steps_to(survey.locations[index] & reach.surface, waves)
        if location.value and steps is not None:
            found[index] = steps
    return found


def _never_earns(survey: Survey, side: Side, steps: Distances) -> str | None:
    if not steps:
        return "it cannot reach any location that pays"
    funds = survey.board.camp(side).starting_funds
    affordable = [unit for unit in survey.board.units if unit.cost <= funds]
    if len(affordable) < len(survey.board.units) and not _distances(
        Reach(survey, side, affordable)
    ):
        return f"its starting funds of {funds:,} buy nothing that can take a location"
    return None


def _unequal(board: Map, steps: Mapping[Side, Distances]) -> Iterator[MapWarning]:
    """Compares the way to the first income, and then the way to all of it."""
    shared = [index for index in steps["red"] if index in steps["blue"]]
    if not shared:
        return
    # Less than this is made up within a turn, or is lost in a long march.
    allowed = max(2, board.rows // 12)
    first = {side: min(steps[side].values()) for side in SIDES}
    value = {index: board.locations[index].value for index in shared}
    mean = {
        side: sum(steps[side][index] * value[index] for index in shared) / sum(value.values())
        for side in SIDES
    }
    if abs(first["red"] - first["blue"]) > allowed:
        near = min(SIDES, key=first.__getitem__)
        far = enemy(near)
        index = min(steps[near], key=steps[near].__getitem__)
        cause = (
            f"{near} is {counted(first[near], 'step')} from {_name(board, index)}, "
            f"but {far} is {first[far]} from its nearest location"
        )
    elif abs(mean["red"] - mean["blue"]) > allowed:
        near = min(SIDES, key=mean.__getitem__)
        far = enemy(near)
        index = max(shared, key=lambda i: (steps[far][i] - steps[near][i]) * value[i])
        cause = (
            f"on average it lies {mean[near]:.1f} steps from {near} and {mean[far]:.1f} "
            f"from {far}, with {_name(board, index)} the most one-sided"
        )
    else:
        return
    squares = board.locations[index].squares
    yield MapWarning(f"unequal distance to income: {cause}", ("locations", index), squares)


def _name(board: Map, index: int) -> str:
    return quoted(board.locations[index].name)
