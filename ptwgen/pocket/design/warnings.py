"""What is legal in a Pocket-Tactics map, but unfair or likely to be a slip."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from ptwgen.core.cells import clumps
from ptwgen.core.scenario import Goal
from ptwgen.core.sides import Side
from ptwgen.core.victory import names_of
from ptwgen.core.words import counted, listed
from ptwgen.design.map_warning import MapWarning
from ptwgen.design.scenario_warnings import goal_warnings, is_one_sided
from ptwgen.pocket.model.hexes import around, footprints
from ptwgen.pocket.model.map import HAZARDS, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.movement import deploy_tiles
from ptwgen.pocket.rules.standing import cannot_stand

FAIR_ODDS = 1.25  # How many times another's cost one team's force may be.


class _Survey:
    """A map with nothing on it: each side's force, where it comes on, and where it can walk."""

    def __init__(self, board: Map) -> None:
        self.board = board
        self.empty = Position(board, State())
        self.placed = (*board.setup, *board.reinforcements)
        self.force: dict[Side, list[Unit]] = {
            side: [board.unit[name] for name in camp.reserves]
            + [board.unit[it.unit] for it in self.placed if it.side == side]
            for side, camp in board.camps.items()
        }
        self.units = [unit for force in self.force.values() for unit in force]
        self.gates = {
            side: set(deploy_tiles(self.empty, Token(0, side, "", "reserves")))
            for side in board.camps
        }
        tiles = {tile for tile in board.terrain if tile not in board.bases}
        # A Mega Unit can smash closed tunnels open for the others.
        if board.house_rules.ordinary_tunnels == "closed" and not any(u.mega for u in self.units):
            tiles = {tile for tile in tiles if board.terrain[tile] != "tunnel"}
        self.islands = clumps(tiles, around)
        self.dry = clumps({tile for tile in tiles if board.terrain[tile] not in HAZARDS}, around)

    def flies(self, unit: Unit) -> bool:
        return self.board.sky and unit.flies


def warnings(board: Map) -> list[MapWarning]:
    survey, arrivals = _Survey(board), (it.round for it in board.reinforcements)
    return [
        *_forces(survey),
        *_stranded_reserves(survey),
        *_ways(survey),
        *_lost_tiles(survey),
        *_idle_sky(survey),
        *goal_warnings(board, arrivals, partial(_cannot_meet, survey)),
    ]


def _forces(survey: _Survey) -> Iterator[MapWarning]:
    board = survey.board
    unarmed = [side for side, force in survey.force.items() if not force]
    for side in unarmed:
        cause = f"{board.name_of(side)} has no units; give it reserves, or a line in setup"
        yield MapWarning(cause, (side,))
    cost = {
        team: sum(unit.cost for side in team for unit in survey.force[side]) for team in board.teams
    }
    weak = min(cost, key=cost.__getitem__)
    priced = all(unit.cost for unit in survey.units)
    uneven = max(cost.values()) > FAIR_ODDS * cost[weak]
    if priced and uneven and not (unarmed or is_one_sided(board)):
        costs = listed(f"{amount:,} for {names_of(board, team)}" for team, amount in cost.items())
        yield MapWarning(f"the forces are unequal: they cost {costs}", (weak[0],))


def _stranded_reserves(survey: _Survey) -> Iterator[MapWarning]:
    for side, camp in survey.board.camps.items():
        waiting = dict.fromkeys(camp.reserves)
        if names := [name for name in waiting if not _can_deploy(survey, side, name)]:
            cause = f"{camp.name}'s {listed(names)} can never deploy: there is no room by its base"
            yield MapWarning(f"{cause} at {camp.base}", (side, "base"), (camp.base,))


def _can_deploy(survey: _Survey, side: Side, name: str) -> bool:
    unit = survey.board.unit[name]
    ways = (hexes for tile in survey.gates[side] for hexes in footprints(unit.shape, tile))
    return any(not cannot_stand(survey.empty, unit, hexes) for hexes in ways)


def _ways(survey: _Survey) -> Iterator[MapWarning]:
    """Whether an ordinary unit can walk from each base to each enemy's."""
    board = survey.board

    def parted(groups: list[list[Tile]]) -> list[tuple[Side, Side]]:
        return [
            pair
            for pair in combinations(board.turn_order, 2)
            if not board.allied(*pair)
            and not any(all(survey.gates[s].intersection(it) for s in pair) for it in groups)
        ]

    cut_off = parted(survey.islands)
    for side, other in cut_off:
        base, name = board.camp(other).base, board.name_of(other)
        cause = f"{name}'s base at {base} cannot be reached on foot from {board.name_of(side)}'s"
        yield MapWarning(f"{cause}; join them with tiles", (other, "base"), (base,))
    if not cut_off and board.house_rules.hazard_fails and (wet := parted(survey.dry)):
        hazards = tuple(tile for tile, kind in board.terrain.items() if kind in HAZARDS)
        cause = (
            f"every way between the bases of {names_of(board, wet[0])} crosses "
            f"{board.terrain_name(hazards[0])}, which is a hazard; leave a ford"
        )
        yield MapWarning(cause, ("grid",), hazards)


def _lost_tiles(survey: _Survey) -> Iterator[MapWarning]:
    used = {tile for it in survey.placed for tile in it.tiles}.union(*survey.gates.values())
    lost = sorted(tile for group in survey.islands if used.isdisjoint(group) for tile in group)
    if lost and not any(map(survey.flies, survey.units)):
        cause = f"{counted(len(lost), 'tile')} cannot be reached on foot, from {lost[0]} on"
        yield MapWarning(cause, ("grid", lost[0].row), tuple(lost))


def _idle_sky(survey: _Survey) -> Iterator[MapWarning]:
    if survey.board.sky and survey.units and not any(map(survey.flies, survey.units)):
        yield MapWarning("the Sky tile is in play, but no side has a flier", ("sky",))


def _cannot_meet(survey: _Survey, goal: Goal, side: Side) -> str:
    board, unit = survey.board, survey.board.unit.get(goal.unit)
    if unit is None:
        return ""
    if goal.kind == "destroy":
        if not any(unit in survey.force[foe] for foe in board.enemies[side]):
            return "no enemy ever has one; put one in its reserves, setup or reinforcements"
        armed = any(it.offense for it in survey.force[side])
        return "" if armed else "none of its units has offense dice"
    if unit not in survey.force[side]:
        return "it never has one; put one in its reserves, setup or reinforcements"
    own = (it for it in survey.placed if (it.side, it.unit) == (side, unit.name))
    starts = {tile for it in own for tile in it.tiles}
    if unit.name in board.camp(side).reserves:
        starts |= survey.gates[side]
    # A flier can land anywhere, and a Mega Unit may hang across a gap.
    roams = survey.flies(unit) or unit.mega
    ways = (group for group in survey.islands if roams or not starts.isdisjoint(group))
    if not any(set(goal.to).intersection(group) for group in ways):
        return "there is no way there that this unit can take"
    return ""
