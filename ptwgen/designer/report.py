"""What a playtest found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, hypot
from statistics import fmean, median
from typing import Any, NamedTuple

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.cells import Cell
from ptwgen.core.sides import Side
from ptwgen.core.victory import names_of
from ptwgen.core.words import counted, listed, sentence
from ptwgen.designer.shares import SURE, Estimate, rounded, share, share_of
from ptwgen.players import Economy, Lead, Level, Tally

FAIR = 0.05  # How far from an even share a fair one may be.
_DOMINANT = 0.1  # How much more than the usual player a dominant strategy wins.
_SNOWBALL = 0.6  # The part of the way from an even share to certain victory.


class Trial(NamedTuple):
    """A simple strategy's games against the usual player, each with the side that it played."""

    name: str
    description: str
    games: list[tuple[Side, Tally]]

    @property
    def share(self) -> Estimate | None:
        """Of all its games, so that holding out until one is given up is no win."""
        return share(sum(side in game.winners for side, game in self.games), len(self.games))


class Snowball(NamedTuple):
    lead: Lead
    games: int  # Those that were won, and in which some side had the lead.
    share: Estimate  # Won by that side.


@dataclass
class Report:
    board: Board
    seed: int
    level: Level
    records: list[Tally]
    swapped: dict[Side, list[Tally]]  # By who started. They count only for the first player's edge.
    trials: Sequence[Trial] = ()

    @property
    def games(self) -> int:
        return len(self.records)

    @property
    def even(self) -> float:
        return 1 / len(self.board.teams)

    @cached_property
    def economy(self) -> Economy[Any] | None:
        return game_of(self.board).players.economy(self.board)

    @property
    def round_limit(self) -> int:
        return game_of(self.board).players.round_limit(self.board)

    def wins(self, side: Side) -> int:
        return sum(side in record.winners for record in self.records)

    @property
    def unfinished(self) -> int:
        return sum(not record.finished for record in self.records)

    @property
    def draws(self) -> int:
        return sum(record.finished and not record.winners for record in self.records)

    @cached_property
    def shares(self) -> dict[Side, Estimate]:
        """Of the games that somebody won. Empty if there were none."""
        found = {side: share_of(side, self.records) for side in self.board.turn_order}
        return {side: estimate for side, estimate in found.items() if estimate}

    @property
    def swapped_games(self) -> int:
        return sum(map(len, self.swapped.values()))

    @property
    def first_player_edge(self) -> Estimate | None:
        """How far above an even share the first player's is, averaged over who that is.

        Whatever favours one side, funds included, helps in the games that it starts and hurts in
        the others. The interval is Newcombe's.
        """
        series = {self.board.turn_order[0]: self.records} | self.swapped
        found = [it for side, games in series.items() if (it := share_of(side, games))]
        if len(found) < len(series):
            return None
        edge = fmean(it.value for it in found) - self.even
        below = hypot(*(it.value - it.low for it in found)) / len(found)
        above = hypot(*(it.high - it.value for it in found)) / len(found)
        return Estimate(edge, edge - below, edge + above)

    @property
    def verdict(self) -> str:
        if not self.games:
            return "No game was played to its end in the time allowed."
        if not self.shares:
            return "No game was won. See whether the sides can meet, with `ptwgen check`."
        shares, even = self.shares.values(), self.even
        least, most = even - FAIR, even + FAIR
        if all(least <= it.low and it.high <= most for it in shares):
            return f"Fair: each side wins between {least:.0%} and {most:.0%} of the time."
        if all(it.low <= even <= it.high for it in shares):
            return "No clear favourite. More games would narrow it down."
        team = self.board.team[max(self.shares, key=self.shares.__getitem__)]
        best = names_of(self.board, team)
        if all(least <= it.value <= most for it in shares):
            return f"Close to fair, with a slight lean to {best}."
        if self.economy:
            return f"The map favours {best}. `ptwgen map balance` looks for funds that even it."
        return f"The map favours {best}. Try changing the armies, or where they start."

    def dominates(self, trial: Trial) -> bool:
        """Whether it surely wins more, and by a good margin, than the usual player in its seats."""
        if not (trial.share and self.shares):
            return False
        usual = fmean(self.shares[side].value for side, _ in trial.games)
        return trial.share.low > usual and trial.share.value >= usual + _DOMINANT

    @property
    def strategy_verdicts(self) -> list[str]:
        found = [
            f'"{it.name}" dominates: a side that {it.description} wins {it.share.value:.0%}.'
            for it in self.trials
            if it.share and self.dominates(it)
        ]
        return found or (["No simple strategy dominates."] if self.trials else [])

    @cached_property
    def snowballs(self) -> list[Snowball]:
        """The surest first."""
        had, won = Counter[Lead](), Counter[Lead]()
        for record in self.records:
            if record.winners:
                had.update(record.leads.keys())
                won.update(lead for lead, side in record.leads.items() if side in record.winners)
        found = [Snowball(it, had[it], sure) for it in had if (sure := share(won[it], had[it]))]
        return sorted(found, key=lambda it: (-it.share.low, it.lead.text))

    @property
    def snowball_verdict(self) -> str | None:
        for lead, _, won in self.snowballs[:1]:
            if won.value >= self.even + _SNOWBALL * (1 - self.even) and won.low > self.even:
                return f"The game snowballs: whoever {lead.text} wins {won.value:.0%}."
        return None

    @cached_property
    def rounds(self) -> list[int]:
        """The lengths of the games that finished, shortest first."""
        return sorted(record.rounds for record in self.records if record.finished)

    @property
    def median_rounds(self) -> float | None:
        if not self.rounds:
            return None
        middle = median(self.rounds)
        return int(middle) if middle == int(middle) else middle

    @property
    def turns(self) -> int:
        return sum(record.turns for record in self.records)

    def held(self, location: str, side: Side) -> int:
        """Turns, over all the games."""
        return sum(record.held[location, side] for record in self.records)

    def bought(self, unit: str, side: Side) -> float:
        """In an average game."""
        return sum(record.bought[unit, side] for record in self.records) / max(1, self.games)

    @property
    def never_bought(self) -> list[str]:
        """The units that were for sale, and that no side bought in any game."""
        units = [unit.name for unit in self.board.units if unit.buyable]
        bought = {unit for record in self.records for unit, _side in record.bought}
        return [name for name in units if name not in bought] if self.economy and self.games else []

    @property
    def not_played(self) -> dict[str, list[str]]:
        """Words that only people can apply."""
        return {
            "text": [unit.name for unit in self.board.units if unit.text],
            "special_rules": [rule.title for rule in self.board.special_rules],
        }

    @property
    def caveats(self) -> list[str]:
        """What the result says nothing about."""
        found, words = [], self.not_played
        if unsold := self.never_bought:
            found.append(f"Never bought, so this says nothing of them: {_some(unsold)}.")
        if words["text"]:
            found.append(f"Card text was not played ({_some(words['text'])}). Abilities are.")
        if words["special_rules"]:
            found.append(f"Special rules were not played: {_some(words['special_rules'])}.")
        return found

    @cached_property
    def printed(self) -> dict[str, int]:
        """The fewest that any side has of each of its units, in a game where tokens are bought."""
        counts = game_of(self.board).artwork.tokens_printed(self.board) if self.economy else {}
        return {
            name: min(found)
            for name in self.board.unit
            if (found := [count for (_, unit), count in counts.items() if unit == name])
        }

    def needed(self, unit: str) -> int:
        """Tokens for each side that would have been enough in 95% of the games."""
        most = sorted(record.most.get(unit, 0) for record in self.records)
        return most[ceil(SURE * len(most)) - 1] if most else 0

    @property
    def enough_tokens(self) -> float | None:
        """The share of games in which no side ran out of any printed token."""
        enough = [
            all(record.most.get(unit, 0) <= count for unit, count in self.printed.items())
            for record in self.records
        ]
        return fmean(enough) if enough else None

    @cached_property
    def heat(self) -> dict[Cell, float]:
        """Attacks on tokens in each cell, in an average game."""
        attacks: Counter[Cell] = Counter()
        for record in self.records:
            attacks.update(record.attacks)
        return {cell: count / self.games for cell, count in sorted(attacks.items())}

    @property
    def caption(self) -> str:
        board = self.board
        wins = ", ".join(f"{names_of(board, it)} {self.wins(it[0]):,}" for it in board.teams)
        return sentence(f"{wins} in {counted(self.games, 'game')}")

    def as_json(self) -> dict[str, Any]:
        board, sides = self.board, self.board.turn_order
        edge, enough, turns = rounded(self.first_player_edge), self.enough_tokens, self.turns or 1
        found = {
            "map": board.name,
            "seed": self.seed,
            "level": self.level,
            "games": self.games,
            "wins": {side: self.wins(side) for side in sides},
            "unfinished": self.unfinished,
            "draws": self.draws,
            "red_share": rounded(self.shares.get("red" if "red" in sides else sides[0])),
            "shares": {side: rounded(self.shares.get(side)) for side in sides},
            "first_player_edge": edge and {**edge, "games": self.swapped_games},
            "median_rounds": self.median_rounds,
            "rounds": {
                "shortest": min(self.rounds, default=None),
                "longest": max(self.rounds, default=None),
                "limit": self.round_limit,
            },
            "snowballing": [
                {"lead": lead.text, "location": lead.location, "games": n, "share": rounded(won)}
                for lead, n, won in self.snowballs
            ],
            "locations": {
                name: {side: round(self.held(name, side) / turns, 3) for side in sides}
                for name in (self.economy.locations if self.economy else ())
            },
            "units": {
                name: {
                    "bought": {side: round(self.bought(name, side), 2) for side in sides},
                    "needed": self.needed(name),
                    "printed": printed,
                }
                for name, printed in self.printed.items()
            },
            "never_bought": self.never_bought,
            "not_played": self.not_played,
            "enough_tokens": enough and round(enough, 3),
            "heat": [
                [round(self.heat.get(Cell(row, col), 0), 2) for col in range(board.columns)]
                for row in range(board.rows)
            ],
        }
        strategies = [
            {"name": it.name, "share": rounded(it.share), "dominates": self.dominates(it)}
            for it in self.trials
        ]
        return found | {"strategies": strategies} if strategies else found


def _some(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 12 else [*names[:10], f"{len(names) - 10:,} more"])
