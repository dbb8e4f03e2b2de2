"""Choosing a turn's action: a quick look at every command, and a closer one at the likeliest."""

from math import fsum
from random import Random

from msgspec.structs import replace

from ptwgen.core.sides import Side
from ptwgen.core.victory import next_side
from ptwgen.pocket.bot import forecast
from ptwgen.pocket.bot.outlook import Outlook, Standing, Team
from ptwgen.pocket.bot.weights import Style
from ptwgen.pocket.model.commands import Aim, Charge, TurnAction, Withdraw
from ptwgen.pocket.model.hexes import beside
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.legal import token_commands, unlike
from ptwgen.pocket.rules.movement import enemies_met, not_in_tunnels

_Action = TurnAction | Withdraw
_Falls = list[tuple[float, tuple[Token, ...]]]

_MOST_OF_ONE = 3  # Moves of one token among the likeliest, so that a flier's do not fill the list.


class Search:
    def __init__(self, position: Position, style: Style) -> None:
        self.style, self.outlook = style, Outlook(position, style.weights)
        self.now = Standing(self.outlook, position)

    def best(self, rng: Random) -> _Action:
        position, style = self.now.position, self.style
        side = position.state.active
        team, urge = self.outlook.team[side], self._urge(side)
        scored = []
        for command in self._likeliest(self.now, side, style.tries, rng):
            ends = forecast.outcomes(position, command)
            bonus = urge * self._progress(command, ends) + rng.random() * (style.whim + urge / 4)
            scored.append((self.expected(ends, team) + bonus, bonus, command, ends))
        scored.sort(key=lambda it: -it[0])
        if not style.deep:
            return scored[0][2]
        deep = [
            (fsum(chance * self._after_reply(it, side) for chance, it in ends) + bonus, command)
            for _, bonus, command, ends in scored[: style.deep]
        ]
        return max(deep, key=lambda it: it[0])[1]

    def expected(self, ends: forecast.Outcomes, team: Team, to_move: bool = False) -> float:
        return fsum(chance * self._score(it, team, to_move) for chance, it in ends)

    def _score(self, position: Position, team: Team, to_move: bool) -> float:
        """The team's share, allowing for the best assault that is open to each team."""
        standing, weights = Standing(self.outlook, position), self.style.weights
        score = share = standing.share(team)
        if standing.winner:
            return share
        for other in standing.strength:
            weight = weights.danger if (other == team) == to_move else weights.threat
            if weight and (falls := best_assault(standing, other)):
                score += weight * (_share_after(standing, team, falls) - share)
        return score

    def _after_reply(self, position: Position, side: Side) -> float:
        """The score once the next side has made the reply that is worst for this one."""
        team, standing = self.outlook.team[side], Standing(self.outlook, position)
        replier, _ = next_side(position.board, side, position.state.out)
        if standing.winner or self.outlook.team[replier] == team:
            return self._score(position, team, False)
        replies = self._likeliest(standing, replier, self.style.replies, None)
        two_teams = len(standing.strength) == 2
        scores = (self.expected(forecast.outcomes(position, it), team, two_teams) for it in replies)
        return min(scores, default=standing.share(team))

    def _likeliest(
        self, standing: Standing, side: Side, count: int, rng: Random | None
    ) -> list[_Action]:
        position, found = standing.position, []
        team = self.outlook.team[side]
        threats = (best_assault(standing, it) for it in standing.strength if it != team)
        at_risk = {token.id for falls in threats for _, fallen in falls for token in fallen}
        for token in unlike(position.tokens(side)):
            flight = 0.15 if token.id in at_risk and self.style.weights.danger else 0
            guesses = [
                (self._guess(standing, token, it) + flight + (rng.random() / 20 if rng else 0), it)
                for it in token_commands(position, token)
            ]
            guesses.sort(key=lambda it: -it[0])
            found += guesses[: max(_MOST_OF_ONE, count // 4)]
        found.sort(key=lambda it: -it[0])
        return [command for _, command in found[:count]]

    def _guess(self, standing: Standing, token: Token, command: _Action) -> float:
        """Roughly what a command gains, in units' worth, from its own token's surroundings."""
        position, outlook, worth = standing.position, self.outlook, standing.worth
        if isinstance(command, Withdraw):
            withdrawn = replace(token, place="reserves", hexes=())
            return outlook.worth(position, withdrawn) - worth[token.id]
        if isinstance(command, Aim):
            targets = [position.token[command.target]]
        else:
            targets = enemies_met(position, token, command.to)
        if isinstance(command, Aim | Charge):
            falls = forecast.falls(position, token, targets[0])
            gain = fsum(
                p * worth[it.id] * (-1 if it == token else 1) for p, who in falls for it in who
            )
            return 0.3 + gain + (targets[0].id in outlook.prizes)
        moved = replace(token, place="map" if command.to else "sky", hexes=command.to)
        gain = outlook.worth(position, moved) - worth[token.id]
        if position.features and outlook.takes_the_last(position, moved):
            gain += 10
        if (token.side, token.unit) in outlook.routes:
            left = outlook.steps_to_go(moved)
            gain += (outlook.steps_to_go(token) - left) / 3 + (0 if left else 10)
        if position.unit(token).range > 1 and not enemies_met(position, token, beside(command.to)):
            gain += 0.1 if not outlook.steps_to_go(moved) else 0
        gain /= 2 if token.place == "sky" else 1
        risk = forecast.hazard_risk(position, token, command.to)
        return gain + len(targets) - risk * worth[token.id]

    def _urge(self, side: Side) -> float:
        """It grows with the rounds, so that two careful players do not wait for ever."""
        outlook, round = self.outlook, self.now.position.state.round
        if outlook.team[side] in outlook.holding_out:
            return 0
        deadlines = [goal.rounds for goal, _ in outlook.goals if goal.kind == "survive"]
        late = max(round - self.style.patience * outlook.span / 16, 0) / 30
        if deadlines:
            late = max(late, 1.5 * round / min(deadlines))
        return 0.02 * late * late

    def _progress(self, command: _Action, ends: forecast.Outcomes) -> float:
        """How far a command brings the end of the game nearer, from about -1 to 3."""
        position, steps = self.now.position, self.outlook.steps_to_go
        token = position.token[command.token]
        if isinstance(command, Withdraw):
            return -1
        if isinstance(command, Aim | Charge):
            alive = len(self.now.alive)
            fell = (p for p, it in ends if sum(t.place != "lost" for t in it.state.tokens) < alive)
            return 1 + 2 * fsum(fell)
        moved = replace(token, place="map" if command.to else "sky", hexes=command.to)
        return max(-1, min(steps(token) - steps(moved), 1))


def best_assault(standing: Standing, team: Team) -> _Falls:
    """Who may fall in the assault that would gain the team most. Empty if none would gain."""
    position, best, most = standing.position, [], standing.share(team)
    for token in standing.alive:
        if token.place == "reserves" or standing.outlook.team[token.side] != team:
            continue
        for command, target in forecast.assaults(position, token):
            close = isinstance(command, Charge) and command.to
            if close and target not in not_in_tunnels(position, token, close):
                continue
            falls = forecast.falls(position, token, target)
            if close and (risk := forecast.hazard_risk(position, token, close)):
                falls = [(risk, (token,)), *((p * (1 - risk), who) for p, who in falls)]
            if (share := _share_after(standing, team, falls)) > most:
                best, most = falls, share
    return best


def _share_after(standing: Standing, team: Team, falls: _Falls) -> float:
    return fsum([chance * standing.share(team, fallen) for chance, fallen in falls])
