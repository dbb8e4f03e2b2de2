"""Who controls each location, and what that pays."""

from collections.abc import Mapping

from ptwgen.core.ruling import Reason, because
from ptwgen.core.sides import Side
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.state import State

Counts = tuple[int, int]  # Red's tokens and blue's.


def head_count(board: Map, state: State) -> dict[str, Counts]:
    counts = {location.name: [0, 0] for location in board.locations}
    at = board.location_at
    for token in state.tokens.values():
        if not board.unit[token.unit].flies:
            for name in {at[square].name for square in token.squares if square in at}:
                counts[name][token.side == "blue"] += 1
    return {name: (red, blue) for name, (red, blue) in counts.items()}


def holder(board: Map, counts: Counts, held: Side | None) -> Side | None:
    """Who controls a location after the count, given who did before."""
    red, blue = counts
    if red != blue:
        return "red" if red > blue else "blue"
    return held if board.house_rules.control == "keep" else None


def why_held(board: Map, location: Location, counts: Counts, held: Side | None) -> Reason:
    now = holder(board, counts, held)
    count = f"{location.name} (worth {location.value}): red {counts[0]}, blue {counts[1]}"
    if counts[0] != counts[1]:
        return because(f"{count}, so {now} {'keeps' if now == held else 'takes'} it.", "control")
    result = f"it stays with {now}" if now else f"{held} loses it" if held else "nobody holds it"
    return because(f"{count}. A tie, so {result}.", "control.keep")


def holdings(board: Map, control: Mapping[str, Side | None], side: Side) -> list[Location]:
    return [location for location in board.locations if control[location.name] == side]


def income(board: Map, control: Mapping[str, Side | None], side: Side) -> int:
    return sum(location.value for location in holdings(board, control, side))


def why_paid(board: Map, control: Mapping[str, Side | None], side: Side) -> Reason:
    held = holdings(board, control, side)
    if not held:
        return because(f"{side.title()} controls no location, so its income is 0.", "funds")
    terms = " + ".join(f"{location.name} {location.value}" for location in held)
    total = f" = {income(board, control, side)}" if len(held) > 1 else ""
    return because(f"{side.title()}'s income: {terms}{total}.", "location", "funds")
