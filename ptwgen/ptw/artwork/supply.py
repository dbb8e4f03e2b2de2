"""How many tokens of each unit a kit holds."""

from collections import Counter

from ptwgen.core.sides import Side
from ptwgen.printing.pieces import check_token_total
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.units import Unit


def default_count(unit: Unit, board: Map, side: Side) -> int:
    """Tokens for one side, when the unit has no `count`. `map playtest` checks them."""
    usual = {"small": 21, "medium": 7, "large": 2}[unit.size]
    room = min(2, max(0.6, (board.columns * board.rows / (12 * 16)) ** 0.5))
    # The more kinds there are to choose from, the fewer of each are bought.
    choice = min(1, max(0.4, (3 / len(board.army(side))) ** 0.35))
    return max(2, round(usual * room * choice))


def counts(board: Map) -> dict[tuple[Side, str], int]:
    """What a kit prints: `wanted`, unless that is over the limit."""
    found = wanted(board)
    check_token_total(sum(found.values()))
    return found


def wanted(board: Map) -> dict[tuple[Side, str], int]:
    """Tokens by side and unit name. With no `count`, they cover all that the map brings on."""
    brought = Counter((it.side, it.unit) for it in (*board.setup, *board.reinforcements))
    found = {}
    for side in board.turn_order:
        for unit in board.army(side):
            needed = brought[side, unit.name]
            if not unit.buyable and not needed and any(name == unit.name for _, name in brought):
                continue  # It can never come to this side.
            if unit.count is not None:
                found[side, unit.name] = unit.count
            elif unit.buyable:
                found[side, unit.name] = max(default_count(unit, board, side), needed)
            else:
                found[side, unit.name] = max(1, needed)
    return found
