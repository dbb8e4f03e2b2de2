"""Who controls each location, and what that pays."""

from collections.abc import Mapping

from ptwgen.core.messages import _, join, named, ngettext, sentence
from ptwgen.core.ruling import Reason, because
from ptwgen.core.sides import Side
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.state import State
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance, abilities_of
from ptwgen.ptw.rules.standing import stance_of

Counts = tuple[int, ...]  # Each side's tokens, in turn order.


def counts_as(unit: Unit, stance: Stance = IN_THE_OPEN) -> int:
    """How many tokens it is, for control."""
    given = [it.control for it in abilities_of(unit, stance) if it.control is not None]
    return max(given) if given else int(not unit.flies)


def why_counted(board: Map, state: State, location: Location) -> list[Reason]:
    """A line for each token there that an ability makes count otherwise."""
    reasons = []
    for token in state.on_any(location.squares) if board.abilities_in_play else ():
        unit = board.unit[token.unit]
        if (count := counts_as(unit, stance_of(board, state, token))) != int(not unit.flies):
            text = ngettext(
                "{token} counts as {count} token.",
                "{token} counts as {count} tokens.",
                count,
                token=str(token),
            )
            reasons.append(because(text, "ability.control"))
    return reasons


def head_count(board: Map, state: State) -> dict[str, Counts]:
    counts = {location.name: dict.fromkeys(board.turn_order, 0) for location in board.locations}
    at = board.location_at
    for token in state.tokens.values():
        for name in {at[square].name for square in token.squares if square in at}:
            counts[name][token.side] += counts_as(
                board.unit[token.unit], stance_of(board, state, token)
            )
    return {name: tuple(by_side.values()) for name, by_side in counts.items()}


def leader(board: Map, counts: Counts, held: Side | None) -> Side | None:
    """The side that these tokens win a location for. None on a tie."""
    tokens = dict(zip(board.turn_order, counts, strict=True))
    teams = {team: sum(tokens[side] for side in team) for team in board.teams}
    first, second, *_ = sorted(teams, key=teams.__getitem__, reverse=True)
    if teams[first] == teams[second]:
        return None
    return max(first, key=lambda side: (tokens[side], side == held))


def holder(board: Map, counts: Counts, held: Side | None) -> Side | None:
    """Who controls a location after the count, given who did before."""
    return leader(board, counts, held) or (held if board.house_rules.control == "keep" else None)


def why_held(board: Map, location: Location, counts: Counts, held: Side | None) -> Reason:
    each = (join([named(camp.name), n]) for camp, n in zip(board.sides, counts, strict=True))
    name = named(location.name)
    if location.squares:
        name = _("{location} (worth {value})", location=name, value=location.value)
    blanks, winner = {"location": name, "tokens": join(each, ", ")}, leader(board, counts, held)
    if side := winner or held:
        blanks["side"] = board.named(side)
    if not side:
        text = _("{Location}: {tokens}. A tie, so nobody holds it.", **blanks)
    elif winner == held:
        text = _("{Location}: {tokens}, so {side} keeps it.", **blanks)
    elif winner:
        text = _("{Location}: {tokens}, so {side} takes it.", **blanks)
    elif holder(board, counts, held):
        text = _("{Location}: {tokens}. A tie, so it stays with {side}.", **blanks)
    else:
        text = _("{Location}: {tokens}. A tie, so {side} loses it.", **blanks)
    more = ["sides.control"] if board.sides[2:] else []
    return because(text, "control" if winner else "control.keep", *more)


def holdings(board: Map, control: Mapping[str, Side | None], side: Side) -> list[Location]:
    return [location for location in board.locations if control[location.name] == side]


def income(board: Map, control: Mapping[str, Side | None], side: Side) -> int:
    return sum(location.value for location in holdings(board, control, side))


def why_paid(board: Map, control: Mapping[str, Side | None], side: Side) -> Reason:
    held, name = holdings(board, control, side), sentence(board.named(side))
    if not held:
        return because(_("{Side} controls no location, so its income is 0.", side=name), "funds")
    terms = join((join([named(location.name), location.value]) for location in held), " + ")
    total = join([terms, income(board, control, side)], " = ") if len(held) > 1 else terms
    return because(_("Income for {side}: {sum}.", side=name, sum=total), "location", "funds")
