"""Warnings about money: who can earn it, and how far each side must go."""

from collections.abc import Iterator, Mapping

from ptwgen.core.errors import quoted
from ptwgen.core.sides import Side
from ptwgen.core.victory import names_of
from ptwgen.core.words import counted, listed
from ptwgen.design.map_warning import MapWarning
from ptwgen.design.scenario_warnings import is_one_sided
from ptwgen.ptw.design.areas import steps_to
from ptwgen.ptw.design.reach import Reach
from ptwgen.ptw.design.survey import Survey
from ptwgen.ptw.model.map import Map

# The steps to each location that a side can take, by its index in the map.
Distances = dict[int, int]

UNFAIR_LEAD = 0.25  # The share of all income by which one team may get to more of it first.


def income_warnings(survey: Survey, reach: Mapping[Side, Reach]) -> Iterator[MapWarning]:
    board = survey.board
    if not any(location.value for location in board.locations):
        if not board.victory:  # A scenario may be fought out with the forces that it starts with.
            who = "neither side" if len(board.sides) == 2 else "no side"
            cause = f"{who} can ever earn funds; add a location with a value"
            yield MapWarning(cause, ("locations",))
        return
    steps = {side: distances(reach[side]) for side in reach}
    for index, location in enumerate(board.locations):
        if barred := [s for s in reach if not reach[s].surface & survey.locations[index]]:
            names = listed(map(board.name_of, barred), "or")
            cause = f"{quoted(location.name)} cannot be reached by {names}; open a way to it"
            yield MapWarning(cause, ("locations", index), location.squares)
    for side in reach:
        if why := _never_earns(survey, side, steps[side]):
            yield MapWarning(f"{board.name_of(side)} can never earn funds: {why}", (side,))
    shared = sorted(set.intersection(*map(set, steps.values())))
    if not shared or is_one_sided(board):
        return
    if found := _farther(board, steps, shared) or _second_to_most(board, steps, shared):
        cause, index = found
        squares = board.locations[index].squares
        yield MapWarning(f"unequal distance to income: {cause}", ("locations", index), squares)


def distances(reach: Reach) -> Distances:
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
    if len(affordable) < len(survey.board.units) and not distances(Reach(survey, side, affordable)):
        return f"its starting funds of {funds:,} buy nothing that can take a location"
    return None


def _farther(
    board: Map, steps: Mapping[Side, Distances], shared: list[int]
) -> tuple[str, int] | None:
    """Compares the way to the first income, and then the way to all of it."""
    # Less than this is made up within a turn, or is lost in a long march.
    allowed = max(2, board.rows // 12)
    first = {side: min(steps[side].values()) for side in steps}
    near, far = min(first, key=first.__getitem__), max(first, key=first.__getitem__)
    if first[far] - first[near] > allowed:
        index = min(steps[near], key=steps[near].__getitem__)
        return (
            f"{board.name_of(near)} is {counted(first[near], 'step')} from {_name(board, index)}, "
            f"but {board.name_of(far)} is {first[far]} from its nearest location"
        ), index
    value = {index: board.locations[index].value for index in shared}
    mean = {
        side: sum(steps[side][index] * value[index] for index in shared) / sum(value.values())
        for side in steps
    }
    near, far = min(mean, key=mean.__getitem__), max(mean, key=mean.__getitem__)
    if mean[far] - mean[near] > allowed:
        index = max(shared, key=lambda i: (steps[far][i] - steps[near][i]) * value[i])
        return (
            f"on average it lies {mean[near]:.1f} steps from {board.name_of(near)} and "
            f"{mean[far]:.1f} from {board.name_of(far)}, "
            f"with {_name(board, index)} the most one-sided"
        ), index
    return None


def _second_to_most(
    board: Map, steps: Mapping[Side, Distances], shared: list[int]
) -> tuple[str, int] | None:
    """Compares what each team gets to first, since whoever is there first tends to keep it."""
    teams = board.teams
    firsts: dict[tuple[Side, ...], list[int]] = {team: [] for team in teams}
    for index in (index for index in shared if not board.locations[index].owner):
        way = {team: min(steps[side][index] for side in team) for team in teams}
        best, second = sorted(teams, key=way.__getitem__)[:2]
        if way[second] - way[best] >= 2:  # A turn's march for infantry.
            firsts[best].append(index)
    income = {team: sum(board.locations[i].value for i in firsts[team]) for team in teams}
    rich, poor = max(teams, key=income.__getitem__), min(teams, key=income.__getitem__)
    total = sum(board.locations[index].value for index in shared)
    if len(rich) > len(poor) or income[rich] - income[poor] <= UNFAIR_LEAD * total:
        return None
    index = max(firsts[rich], key=lambda i: board.locations[i].value)
    return (
        f"locations worth {income[rich]:,} are nearer to {names_of(board, rich)}, and only "
        f"{income[poor]:,} to {names_of(board, poor)}, with {_name(board, index)} the richest"
    ), index


def _name(board: Map, index: int) -> str:
    return quoted(board.locations[index].name)
