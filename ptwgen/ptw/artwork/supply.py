"""How many tokens of each unit a kit holds."""

from collections import Counter

from ptwgen.core.sides import SIDES
from ptwgen.printing.token_limit import check_token_total
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.units import Unit


def default_count(unit: Unit, board: Map) -> int:
    """Tokens for one side, when the unit has no `count`. benchmarks/balance.py checks them."""
    usual = {"small": 21, "medium": 7, "large": 2}[unit.size]
    room = min(2, max(0.6, (board.columns * board.rows / (12 * 16)) ** 0.5))
    # The more kinds there are to choose from, the fewer of each are bought.
    choice = min(1, max(0.4, (3 / len(board.units)) ** 0.35))
    return max(2, round(usual * room * choice))


def counts(board: Map) -> dict[str, int]:
    """What a kit prints: `wanted`, unless that is over the limit."""
    found = wanted(board)
    check_token_total(len(SIDES) * sum(found.values()))
    return found


def wanted(board: Map) -> dict[str, int]:
    """Tokens for each side, by unit name. A default always covers the map's own setup."""
    placed = Counter((placement.unit, placement.side) for placement in board.setup)
    return {
        unit.name: max(default_count(unit, board), *(placed[unit.name, side] for side in SIDES))
        if unit.count is None
        else unit.count
        for unit in board.units
    }
