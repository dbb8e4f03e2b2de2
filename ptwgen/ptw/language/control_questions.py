"""The one-line rulings on who controls a location, and on income."""

from bisect import bisect_left
from typing import Any

from msgspec.structs import replace

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import N_, _, join, named, ngettext
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.core.sides import Side
from ptwgen.ptw.language.supposing import board_of
from ptwgen.ptw.model.map import Location, Map
from ptwgen.ptw.model.units import ROOM
from ptwgen.ptw.rules.funds import Counts, counts_as, holder, income, leader, why_held, why_paid
from ptwgen.ptw.rules.ground import ground
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.matcher import lacking
from ptwgen.reading.questions import Asked, answer_of, answering

_WHO_HELD = N_("On a tie, whoever held it keeps it. Say who that was, or use --held.")
_AS_AT_START = N_("That takes the holder to be as at the start of the game; --held names another.")


def _told(board: Map, asked: Asked[Map]) -> tuple[dict[str, Counts], dict[str, Side | None]]:
    """The counts that were given, and who held each location before."""
    query, known = asked.query, {it.name: it for it in board.locations}
    for name in (*query.counts, *query.holders):
        if name not in known and (name or query.kind != "control"):
            raise InputError(_("Give each location with its token counts, as in Mill=3:1."))
    for name, counts in query.counts.items():
        if len(counts) != len(board.sides):
            raise InputError(_("{word} needs each side's count", word=quoted(name)))
    totals = {name: _weighed(board, asked, name) for name in query.counts}
    for name in filter(None, totals):
        _check_room(board, known[name], totals[name])
    holders = {name: side and board.side(side) for name, side in query.holders.items()}
    return totals, {it.name: it.owner for it in board.locations} | holders


def _turns_on_holder(board: Map, asked: Asked[Map], given: dict[str, Counts]) -> bool:
    """Whether who controls a location depends on a holder that was not told.

    A figure, or a yes or no, would then be a guess, so a query that asks for one is refused.
    """
    told, sides = asked.query.holders, (None, *board.turn_order)
    untold = (counts for name, counts in given.items() if not told.keys() & {name, ""})
    turns = any(len({holder(board, counts, it) for it in sides}) > 1 for counts in untold)
    if turns and asked.query.asks:
        raise InputError(_(_WHO_HELD))
    return turns


def _weighed(board: Map, asked: Asked[Map], location: str) -> Counts:
    """The counts there, with each token whose unit was named taken for what it counts as."""
    totals = dict(zip(board.turn_order, asked.query.counts[location], strict=True))
    for party in asked.query.units:
        unit = asked.unit(party)
        if any(it.control is not None and (it.for_allies or it.terrain) for it in unit.abilities):
            example = ":".join("3100"[: len(totals)])  # It depends on where each token stands.
            text = _("Give each side's count in turn order, as in {it}.", it=example)
            raise ImpossibleError(text)
        if party.side and (party.at or "") == location:
            totals[party.side] += party.count * (counts_as(unit) - 1)
    return tuple(totals.values())


def _weights(asked: Asked[Map]) -> list[Reason]:
    """Of the units that were named. With bare counts, a reminder of the map's garrisons."""
    found = []
    told = dict.fromkeys(map(asked.unit, asked.query.units))
    for unit in told or (asked.board.units if asked.board else ()):
        count, name = counts_as(unit), named(unit.name)
        if told and count != 1:
            text = ngettext(
                "{token} counts as {count} token.",
                "{token} counts as {count} tokens.",
                count,
                token=name,
            )
            found.append(because(text, "air" if unit.flies and not count else "ability.control"))
        elif count != int(not unit.flies):
            text = _("{unit} counts as {count}. Give each side's total.", unit=name, count=count)
            found.append(because(text, "ability.control"))
    return found


def control(asked: Asked[Map]) -> Ruling[Any]:
    board = board_of(asked)
    given, before = _told(board, asked)
    if len(given) != 1 or set(asked.query.holders) - {"", *given}:
        raise InputError(_("Ask about one location, or use funds for several."))
    [(place, counts)] = given.items()
    if _turns_on_holder(board, asked, given):
        reasons = *_weights(asked), because("", "control.keep")
        return Ruling(True, _(_WHO_HELD), reasons, facts={"counts": given})
    held = before.get("", before.get(place))
    owner = holder(board, counts, held)
    if owner is None:
        verdict = _("It is a tie, and nobody controls it.")
    elif leader(board, counts, held):
        verdict = _("{Side} controls it.", side=board.named(owner))
    else:
        verdict = _("It is a tie, so {side} keeps it.", side=board.named(owner))
    why = why_held(board, Location(place or _("The location"), 0, ()), counts, held)
    facts = {"control": owner, "counts": given}
    ruling: Ruling[Any] = Ruling(True, verdict, (*_weights(asked), why), facts=facts)
    side: Side = asked.fields.get("side", board.turn_order[0])
    seat = board.turn_order.index(side)

    def holds(tokens: int) -> bool:
        return holder(board, (*counts[:seat], tokens, *counts[seat + 1 :]), held) == side

    need = bisect_left(range(sum(counts) + 2), True, key=holds)
    more = max(0, need - counts[seat])
    if asked.query.asks in ("need", "more") and not asked.query.holders:
        ruling = replace(ruling, verdict=join([verdict, _(_AS_AT_START)]))
    return answering(
        asked, ruling, controls=owner == side, loses=held == side != owner, need=need, more=more
    )


def worth(asked: Asked[Map]) -> Ruling[Any]:
    board, fields = board_of(asked), asked.fields
    held = [it for it in board.locations if it.name in asked.query.locations or "all" in fields]
    if not held and "value" not in fields:
        raise lacking("location", "worth")
    terms = [join([named(it.name), it.value]) for it in held] + [fields.get("value", "")]
    owners = {it.name: board.turn_order[0] if it in held else None for it in board.locations}
    pay = income(board, owners, board.turn_order[0]) + fields.get("value", 0)
    verdict = _("That is the pay for each turn: {terms}.", terms=join(terms, " + "))
    if "funds" in fields:
        blanks = {"funds": fields["funds"], "terms": join(terms, " + ")}
        verdict = _("That is the {funds} that you have, and the pay: {terms}.", **blanks)
    return answer_of(pay + fields.get("funds", 0), verdict, because("", "location", "funds"))


def funds(asked: Asked[Map]) -> Ruling[Any]:
    board = board_of(asked)
    given, before = _told(board, asked)
    owners: dict[str, Side | None] = {}
    reasons = _weights(asked)
    for location in board.locations:
        name = location.name
        tokens = given.get(name, (0,) * len(board.sides))
        owners[name] = holder(board, tokens, before[name])
        if name in given or before[name]:
            reasons.append(why_held(board, location, tokens, before[name]))
    reasons += [why_paid(board, owners, side) for side in board.turn_order]
    paid = {side: income(board, owners, side) for side in board.turn_order}
    first, *others = ({"side": board.named(side), "income": pay} for side, pay in paid.items())
    each = [_("{Side} collects {income} a turn", **first)]
    each += [_("{side} collects {income}", **other) for other in others]
    verdict = _("{Others}, and {last}.", others=join(each[:-1], ", "), last=each[-1])
    if _turns_on_holder(board, asked, given):
        verdict = join([verdict, _(_AS_AT_START)])
    facts = {"income": paid, "control": owners, "counts": given}
    ruling: Ruling[Any] = Ruling(True, verdict, tuple(reasons), facts=facts)
    return answering(asked, ruling, income=paid.get(asked.fields.get("side", "")))


def _check_room(board: Map, location: Location, tokens: Counts) -> None:
    room = 0
    for square in set(location.squares) - set(board.bases):
        surface = (unit for unit in board.units if not unit.flies)
        able = (unit for unit in surface if not ground(board, unit).at(square).closed)
        counts = (max(1, ROOM["medium"] // ROOM[unit.size]) * counts_as(unit) for unit in able)
        room += max(counts, default=0)
    if sum(tokens) > room:
        text = ngettext(
            "{location} has room for {count} token, and that is {number}",
            "{location} has room for {count} tokens, and that is {number}",
            room,
            location=named(location.name),
            number=sum(tokens),
        )
        raise ImpossibleError(text)
