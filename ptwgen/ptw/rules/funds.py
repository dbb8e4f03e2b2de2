"""Who controls each location, and what that pays."""

from collections.abc import Mapping

from ptwgen.core.ruling import Reason, because
from ptwgen.core.sides import Side
from ptwgen.core.words import sentence
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.state import State

Counts = tuple[int, ...]  # Each side's tokens, in turn order.


def head_count(board: Map, state: State) -> dict[str, Counts]:
    counts = {location.name: dict.fromkeys(board.turn_order, 0) for location in board.locations}
    at = board.location_at
    for token in state.tokens.values():
        if not board.unit[token.unit].flies:
            for name in {at[square].name for square in token.squares if square in at}:
                counts[name][token.side] += 1
    return {name: tuple(by_side.values()) for name, by_side in counts.items()}


def leader(board: Map, counts: Counts, held: Side | None) -> Side | None:
    """The side that these tokens win a location for. None on a tie."""
    tokens = dict(zip(board.turn_order, counts, strict=True))
    teams = {team: sum(tokens[side] for side in team) for team in board.team.values()}
    first, second, *_ = sorted(teams, key=teams.__getitem__, reverse=True)
    if teams[first] == teams[second]:
        return None
    return max(first, key=lambda side: (tokens[side], side == held))


def holder(board: Map, counts: Counts, held: Side | None) -> Side | None:
    """Who controls a location after the count, given who did before."""
    return leader(board, counts, held) or (held if board.house_rules.control == "keep" else None)


def why_held(board: Map, location: Location, counts: Counts, held: Side | None) -> Reason:
    tokens = ", ".join(f"{camp.name} {n}" for camp, n in zip(board.sides, counts, strict=True))
    name = f"{location.name} (worth {location.value})" if location.squares else location.name
    count = f"{name}: {tokens}"
    more = ["sides.control"] if board.sides[2:] else []
    if side := leader(board, counts, held):
        does = "keeps" if side == held else "takes"
        return because(f"{count}, so {board.name_of(side)} {does} it.", "control", *more)
    if not held:
        result = "nobody holds it"
    elif holder(board, counts, held):
        result = f"it stays with {board.name_of(held)}"
    else:
        result = f"{board.name_of(held)} loses it"
    return because(f"{count}. A tie, so {result}.", "control.keep", *more)


def holdings(board: Map, control: Mapping[str, Side | None], side: Side) -> list[Location]:
    return [location for location in board.locations if control[location.name] == side]


def income(board: Map, control: Mapping[str, Side | None], side: Side) -> int:
    return sum(location.value for location in holdings(board, control, side))


def why_paid(board: Map, control: Mapping[str, Side | None], side: Side) -> Reason:
    held, name = holdings(board, control, side), sentence(board.name_of(side))
    if not held:
        return because(f"{name} controls no location, so its income is 0.", "funds")
    terms = " + ".join(f"{location.name} {location.value}" for location in held)
    total = f" = {income(board, control, side)}" if len(held) > 1 else ""
    return because(f"{name}'s income: {terms}{total}.", "location", "funds")
