"""What is legal in a Pocket-Tactics map, but unfair or likely to be a slip."""

from collections.abc import Iterator

from ptwgen.core.cells import clumps
from ptwgen.core.design.map_warning import MapWarning
from ptwgen.core.sides import SIDES, enemy
from ptwgen.core.words import counted, listed
from ptwgen.pocket.model.hexes import around, footprints
from ptwgen.pocket.model.map import HAZARDS, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token
from ptwgen.pocket.rules.movement import deploy_tiles
from ptwgen.pocket.rules.setup import opening
from ptwgen.pocket.rules.standing import cannot_stand

FAIR_ODDS = 1.25  # How many times the other's cost one force may be.


def warnings(board: Map) -> list[MapWarning]:
    position, empty = Position(board, opening(board)), Position(board, State())
    return [
        *_forces(position),
        *_stranded_reserves(position, empty),
        *_ways(position, empty),
        *_idle_sky(position),
    ]


def _forces(position: Position) -> Iterator[MapWarning]:
    unarmed = [side for side in SIDES if not position.tokens(side)]
    for side in unarmed:
        yield MapWarning(f"{side} has no units; give it reserves, or a line in setup", (side,))
    cost = {side: sum(position.unit(it).cost for it in position.tokens(side)) for side in SIDES}
    weak = min(SIDES, key=cost.__getitem__)
    if not unarmed and cost[enemy(weak)] > FAIR_ODDS * cost[weak]:
        cause = f"the forces are unequal: red's cost {cost['red']:,} and blue's {cost['blue']:,}"
        yield MapWarning(cause, (weak,))


def _stranded_reserves(position: Position, empty: Position) -> Iterator[MapWarning]:
    for side in SIDES:
        waiting = {token.unit: token for token in position.tokens(side, "reserves")}
        if names := [name for name, token in waiting.items() if not _can_deploy(empty, token)]:
            base = position.board.camp(side).base
            cause = f"{side}'s {listed(names)} can never deploy: there is no room by its base"
            yield MapWarning(f"{cause} at {base}", (side, "base"), (base,))


def _can_deploy(empty: Position, token: Token) -> bool:
    unit = empty.unit(token)
    ways = (hexes for tile in deploy_tiles(empty, token) for hexes in footprints(unit.shape, tile))
    return any(not cannot_stand(empty, unit, hexes) for hexes in ways)


def _ways(position: Position, empty: Position) -> Iterator[MapWarning]:
    """Whether an ordinary unit can walk from one base to the other, and to every tile."""
    board = position.board
    closed = ("tunnel",) if board.house_rules.ordinary_tunnels == "closed" else ()
    tiles = {tile for tile in board.terrain if tile not in position.base}
    # A Mega Unit can smash closed tunnels open for the others.
    if not any(position.unit(token).mega for token in position.tokens()):
        tiles = {tile for tile in tiles if board.terrain[tile] not in closed}
    gates = [set(deploy_tiles(empty, Token(0, side, "", "reserves"))) for side in SIDES]
    islands = clumps(tiles, around)
    dry = clumps({tile for tile in tiles if board.terrain[tile] not in HAZARDS}, around)
    base = board.blue.base
    if not _joined(islands, gates):
        cause = f"blue's base at {base} cannot be reached on foot from red's; join them with tiles"
        yield MapWarning(cause, ("blue", "base"), (base,))
    elif board.house_rules.hazard_fails and not _joined(dry, gates):
        cause = "every way between the bases crosses water, which is a hazard; leave a ford"
        yield MapWarning(cause, ("grid",), _hazards(board))
    if not (board.sky and _has_flier(position)):
        used = set(position.occupant).union(*gates)
        if lost := sorted(tile for group in islands if used.isdisjoint(group) for tile in group):
            cause = f"{counted(len(lost), 'tile')} cannot be reached on foot, from {lost[0]} on"
            yield MapWarning(cause, ("grid", lost[0].row), tuple(lost))


def _joined(groups: list[list[Tile]], gates: list[set[Tile]]) -> bool:
    return any(all(gate.intersection(group) for gate in gates) for group in groups)


def _hazards(board: Map) -> tuple[Tile, ...]:
    return tuple(tile for tile, kind in board.terrain.items() if kind in HAZARDS)


def _idle_sky(position: Position) -> Iterator[MapWarning]:
    if position.board.sky and position.tokens() and not _has_flier(position):
        yield MapWarning("the Sky tile is in play, but neither side has a flier", ("sky",))


def _has_flier(position: Position) -> bool:
    return any("sky" in position.unit(token).terrain for token in position.tokens())
