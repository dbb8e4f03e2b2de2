"""Each side's money, round by round, worked out from a game's events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ptwgen.core.sides import Side
from ptwgen.ptw.model import events as ev

START = 0  # The round before the first, whose balance is the starting funds.


@dataclass
class TurnAccount:
    income: int = 0
    spent: int = 0
    corrected: int = 0  # What edits added or took away.
    balance: int = 0


LedgerLine = tuple[int, dict[Side, TurnAccount]]  # A round.


def ledger(sides: Sequence[Side], events: Iterable[ev.Event]) -> list[LedgerLine]:
    """A line for each round as it was played, even if an edit has renumbered the rounds."""
    lines = [(START, {side: TurnAccount() for side in sides})]
    funds = dict.fromkeys(sides, 0)
    for event in events:
        if isinstance(event, ev.TurnBegan | ev.TurnSet) and event.round != lines[-1][0]:
            lines.append((event.round, {}))
        if not isinstance(event, ev.Collected | ev.Placed | ev.FundsSet):
            continue
        side, (round, entries) = event.side, lines[-1]
        entry = entries.setdefault(side, TurnAccount())
        if isinstance(event, ev.Collected):
            entry.income += event.amount
            funds[side] += event.amount
        elif isinstance(event, ev.Placed):
            entry.spent += event.paid
            funds[side] -= event.paid
        else:
            entry.corrected += 0 if round == START else event.amount - funds[side]
            funds[side] = event.amount
        entry.balance = funds[side]
    return lines
