"""Other fair places for a map's overlays.

A location only slides: onto ground like its own, square for square, and to where every side is
as many steps from it as before. On a symmetric map its twins slide with it, and it may be a step
nearer or farther. So the race for it, which the starting funds were set for, stays much the same.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from ptwgen.design.scenario_warnings import is_one_sided
from ptwgen.ptw.design.areas import steps_to
from ptwgen.ptw.design.reach import Reach
from ptwgen.ptw.design.survey import Survey
from ptwgen.ptw.model.map import Location, Map, Square, around

Layout = tuple[Location, ...]  # Every location, in the map's order.
Spot = frozenset[Square]
Motion = Callable[[int, int], tuple[int, int]]

_FARTHEST_SLIDE = 7


def other_layouts(board: Map) -> list[Layout]:
    """Two, each as unlike the map's own, and the others, as it can be. Fewer if they do not fit."""
    if not board.locations or is_one_sided(board):  # Equal reach is no measure of a scenario.
        return []
    own = {location.name: frozenset(location.squares) for location in board.locations}
    families = list(_families(board, own))
    chosen = [own]
    for _ in range(2):
        layout = dict(own)
        for options in families:
            layout |= _best(options, layout, chosen)
        if layout not in chosen:
            chosen.append(layout)
    return [
        tuple(replace(it, squares=tuple(sorted(layout[it.name]))) for it in board.locations)
        for layout in chosen[1:]
    ]


def _families(board: Map, own: dict[str, Spot]) -> Iterator[list[dict[str, Spot]]]:
    """For each location and its twins, all the ways to lay them."""
    survey, motions = Survey(board), _symmetries(board)
    reaches = [Reach(survey, side, board.units) for side in board.turn_order]
    waves = [survey.areas.waves(reach.home, reach.travelled()) for reach in reaches]
    barred = set(board.bases).union(*board.build_zone.values())
    name_at = {spot: name for name, spot in own.items()}
    # A scenario's story is tied to these.
    settled = {name for goal in board.victory for name in goal.locations}
    settled |= {location.name for location in board.locations if location.owner}

    def steps(spot: Spot) -> list[int | None]:
        area = survey.areas.of(spot)
        return [steps_to(area & it.surface, wave) for it, wave in zip(reaches, waves, strict=True)]

    # Where every side is another's twin, what one gains by a slide they all gain.
    zones = {_moved(board.build_zone[board.turn_order[0]], motion) for motion in motions}
    leeway = 1 if len(zones) == len(board.sides) else 0

    def alike(now: list[int | None], before: list[int | None]) -> bool:
        pairs = zip(now, before, strict=True)
        return all(a == b if a is None or b is None else abs(a - b) <= leeway for a, b in pairs)

    for home in own.values():
        twins = [name_at[_moved(home, motion)] for motion in motions]
        if settled.isdisjoint(twins):
            options, race = [], steps(home)
            for spot in _slides(board, home):
                laid = {(name, _moved(spot, it)) for name, it in zip(twins, motions, strict=True)}
                # A location that is its own twin must stay so.
                whole = len(laid) == len(set(twins))
                if whole and barred.isdisjoint(spot) and alike(steps(spot), race):
                    options.append(dict(sorted(laid)))
            yield options
        settled.update(twins)


def _slides(board: Map, home: Spot) -> Iterator[Spot]:
    grid, ground = board.grid, [(row, col, board.grid[row][col]) for row, col in home]
    rows, columns = zip(*home, strict=True)

    def shifts(places: Sequence[int], size: int) -> range:
        return range(-min(_FARTHEST_SLIDE, *places), min(_FARTHEST_SLIDE + 1, size - max(places)))

    for down, across in product(shifts(rows, board.rows), shifts(columns, board.columns)):
        if all(grid[row + down][col + across] == letter for row, col, letter in ground):
            yield frozenset(Square(row + down, col + across) for row, col in home)


def _best(
    options: list[dict[str, Spot]], layout: dict[str, Spot], earlier: list[dict[str, Spot]]
) -> dict[str, Spot]:
    """The option that overlaps nothing and is most new. Of equals, the one that touches least."""
    if not options:
        return {}
    taken = {square for name in layout.keys() - options[0] for square in layout[name]}
    beside = {near for square in taken for near in around(square)}

    def fits(option: dict[str, Spot]) -> bool:
        squares = [square for spot in option.values() for square in spot]
        return len(set(squares)) == len(squares) and taken.isdisjoint(squares)

    def merit(option: dict[str, Spot]) -> tuple[int, int, int]:
        covered = frozenset().union(*option.values())
        before = [frozenset().union(*(it[name] for name in option)) for it in earlier]
        name, (row, col) = next((name, min(spot)) for name, spot in option.items())
        corners = (min(it[name]) for it in earlier)
        slide = min(abs(row - corner.row) + abs(col - corner.col) for corner in corners)
        return min(len(covered - it) for it in before), -len(covered & beside), slide

    return max(filter(fits, options), key=merit, default={})


def _symmetries(board: Map) -> list[Motion]:
    """The turns and reflections that leave terrain, bases' zones and locations as they are."""
    bottom, right = board.rows - 1, board.columns - 1
    motions: list[Motion] = [
        lambda row, col: (row, col),
        lambda row, col: (bottom - row, right - col),
        lambda row, col: (bottom - row, col),
        lambda row, col: (row, right - col),
    ]
    if bottom == right:
        motions += [lambda row, col: (col, right - row), lambda row, col: (bottom - col, row)]
    zones = set(board.build_zone.values())
    sites = {(frozenset(it.squares), it.value) for it in board.locations}

    def keeps(motion: Motion) -> bool:
        pairs = ((square, motion(*square)) for square in board.terrain)
        return (
            {(_moved(spot, motion), value) for spot, value in sites} == sites
            and {_moved(zone, motion) for zone in zones} == zones
            and all(board.grid[a][b] == board.grid[c][d] for (a, b), (c, d) in pairs)
        )

    return list(filter(keeps, motions))


def _moved(spot: Spot, motion: Motion) -> Spot:
    return frozenset(Square(*motion(*square)) for square in spot)
