"""How good each square is to end the turn on: nearness to the task, income and safety."""

from collections.abc import Iterable

from ptwgen.ptw.bot.atlas import FAR, Field
from ptwgen.ptw.bot.kinds import NOWHERE, Kind, toll
from ptwgen.ptw.bot.position import NOBODY, Piece
from ptwgen.ptw.bot.tasks import Tasks

Scores = dict[int, float]  # By square.

_NEARBY = 3  # Tokens this close together share the enemy's fire.
_COVER = (1.0, 0.6, 0.3, 0.12, 0.05, 0.02)  # Roughly what each point leaves of that fire.
_IN_REACH = 0.02  # A threat that is more than noise.
_ESCORT_HASTE = 0.08  # The risk that an escorted token runs to arrive a turn sooner.


class Outlook:
    """Made anew for each move phase, since the attacks between them change everything."""

    def __init__(self, tasks: Tasks) -> None:
        self.tasks = tasks
        self.position, self.atlas = tasks.position, tasks.atlas
        self.style, self.stakes = tasks.style, tasks.stakes
        position, atlas, style = self.position, self.atlas, self.style
        self.caution: float = style.caution / self.stakes.lead**style.boldness / self.stakes.urgency
        self._threats: dict[Kind, list[float]] = {}
        self._stacks: dict[tuple[Kind, int], int] = {}
        self._company = atlas.nowhere.copy()  # The price of our tokens near each square.
        # The tokens that we still need in each location to hold it when the turn ends.
        keeps = atlas.board.house_rules.control == "keep"
        self.short = [
            int(not keeps or it == NOBODY or position.is_enemy(it)) for it in position.control
        ]
        ours: dict[int, float] = {}
        for piece in position.pieces:
            kind, at = piece.kind, piece.at
            if at == NOWHERE:
                continue
            enemy = position.is_enemy(piece.seat)
            if enemy:
                self._stacks[kind, at] = self._stacks.get((kind, at), 0) + 1
            else:
                ours[at] = ours.get(at, 0.0) + style.company * kind.price
            if kind.location[at] != NOWHERE:
                self.short[kind.location[at]] += 1 if enemy else -1
        company = self._company
        for at, price in ours.items():
            for square in atlas.around(at, _NEARBY):
                company[square] += price
        bases = [it for it in tasks.sites if it.aim == "siege" and it.value]
        home = atlas.bases[position.seat]
        self._front = min(
            bases, key=lambda it: atlas.apart(home, it.place.squares[0]), default=None
        )

    def threat(self, victim: Kind) -> list[float]:
        """How many such tokens the enemy could expect to destroy on each square next turn."""
        if victim not in self._threats:
            atlas = self.atlas
            start = int(self.tasks.random() * len(atlas.cells))
            found = self._threats[victim] = atlas.noise[start : start + len(atlas.cells)]
            deterrence = 0.0 if victim in self.stakes.vital else self.style.deterrence
            for (kind, at), count in self._stacks.items():
                destroys, loses = toll(kind, victim)
                if (net := count * (destroys - deterrence * loses)) > 0:
                    for square in atlas.strike_zone(kind, at, victim):
                        found[square] += net
            for seat in self.position.enemy_seats() if self.style.shyness else ():
                if bought := self.position.next_purchase(seat):
                    destroys, loses = toll(bought[0], victim)
                    net = int(bought[1]) * (destroys - deterrence * loses)
                    for square in atlas.camp_zone(bought[0], seat, victim) if net > 0 else ():
                        found[square] += net
        return self._threats[victim]

    def scores(self, piece: Piece, squares: Iterable[int], field: Field) -> Scores:
        """For those of the squares that it could leave again, and the one that it is on."""
        kind, style, at = piece.kind, self.style, piece.at
        worth, gain = self.stakes.worth(piece), self.tasks.gain.get(piece, 0.0)
        threat, company, price = self.threat(kind), self._company, float(kind.price)
        haste = style.haste * worth + style.task_haste * gain
        fear, dread, advance = worth * self.caution, style.dread, style.advance * worth
        front = self.atlas.way(kind, self._front.place) if self._front else self.atlas.nowhere
        if kind in self.stakes.vital:
            haste, advance = _ESCORT_HASTE * worth * self.stakes.urgency, 0.0
            fear, company = worth / 2, self.atlas.nowhere
        elif kind.price > self.atlas.cheapest:
            fear *= (kind.price / self.atlas.cheapest) ** style.prize
        if at != NOWHERE and field[at] == FAR:
            haste = 0.0
        if at != NOWHERE and front[at] == FAR:
            advance = 0.0
        near_enough, task = 0.0, self.tasks.of.get(piece)
        # A long gun stands off from a contested location, but a carrier must reach the shore.
        if not kind.carries and task and task.aim == "hold" and task.rivals[2] > 1:
            near_enough = style.standoff * max(0, kind.unit.range - 1) / max(1, kind.unit.movement)
        footing, cover, location = kind.footing, kind.cover, kind.location
        shy = style.shyness * worth
        bonuses: dict[int, float] = {}
        found: Scores = {}
        for square in squares:
            if footing[square] or square == at:
                risk = threat[square] * _COVER[cover[square]] * price / (price + company[square])
                risk *= 1 + dread * risk
                turns = field[square]
                score = -haste * (turns if turns > near_enough else near_enough)
                score -= advance * front[square]
                score -= fear * (risk if risk < 2 else 2 + risk / 100)
                if shy and threat[square] > _IN_REACH:
                    score -= shy
                if (site := location[square]) != NOWHERE:
                    if site not in bonuses:
                        bonuses[site] = self._bonus(piece, site, gain)
                    score += bonuses[site]
                found[square] = score
        return found

    def _bonus(self, piece: Piece, site: int, gain: float) -> float:
        """What it is worth to have this token in the location rather than out of it."""
        task, inside = self.tasks.of.get(piece), self.site_of(piece) == site
        bonus = self.style.arrival * gain if task and task.site == site else 0.0
        if self.short[site] + inside == 1:
            bonus += self.style.capture * self.stakes.values[site]
        return bonus

    def site_of(self, piece: Piece) -> int:
        return NOWHERE if piece.at == NOWHERE else piece.kind.location[piece.at]

    def note_move(self, piece: Piece, square: int, sign: int = 1) -> None:
        """Call this just before a token moves. With a sign of -1, it takes that back."""
        if (site := self.site_of(piece)) != NOWHERE:
            self.short[site] += sign
        if square != NOWHERE and (site := piece.kind.location[square]) != NOWHERE:
            self.short[site] -= sign
