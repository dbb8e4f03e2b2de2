"""How good each square is to end the turn on: nearness to the task, income and safety."""

from collections.abc import Iterable

from ptwgen.ptw.bot.atlas import FAR, Field
from ptwgen.ptw.bot.kinds import NOWHERE, STEP, Kind, eases, mends
from ptwgen.ptw.bot.position import NOBODY, Piece
from ptwgen.ptw.bot.shots import toll
from ptwgen.ptw.bot.tasks import Tasks
from ptwgen.ptw.rules.funds import counts_as
from ptwgen.ptw.rules.ground import Stance, gifts_of, with_gifts
from ptwgen.ptw.rules.standing import NEAR

Scores = dict[int, float]  # By square.

_NEARBY = 3  # Tokens this close together share the enemy's fire.
_COVER = (1.0, 0.6, 0.3, 0.12, 0.05, 0.02)  # Roughly what each point leaves of that fire.
_IN_REACH = 0.02  # A threat that is more than noise.
_ESCORT_HASTE = 0.08  # The risk that an escorted token runs to arrive a turn sooner.
# The share of an ability's worth that a token gets now: as it attacks, under threat, or neither.
_FIRING, _THREATENED, _CALM = 0.8, 0.5, 0.2


class Outlook:
    """Made anew for each move phase, since the attacks between them change everything."""

    def __init__(self, tasks: Tasks) -> None:
        self.tasks = tasks
        self.position, self.atlas = tasks.position, tasks.atlas
        self.style, self.stakes = tasks.style, tasks.stakes
        position, atlas, style = self.position, self.atlas, self.style
        self.caution: float = style.caution / self.stakes.lead**style.boldness / self.stakes.urgency
        self.firing: list[Piece] = []  # Those that have taken aim.
        self._damage = position.base_damage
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
                self.short[kind.location[at]] += position.heads(piece, at) * (1 if enemy else -1)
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
        if self.atlas.has_abilities:
            self._add_perks(piece, found)
        return found

    def _add_perks(self, piece: Piece, scores: Scores) -> None:
        """What abilities add on each square: the terrain's, repairs, and gifts to its allies."""
        position, atlas, kind, seat = self.position, self.atlas, piece.kind, piece.seat
        for square in scores:
            if gain := atlas.edge(kind, kind.stances[square], seat):
                scores[square] += kind.price * gain * self._need(piece, square)
            if self._damage:
                scores[square] += self._mending(kind, square, position.stance(piece, square))
        for ally in position.army() if kind.gives else ():
            beside = [it for it in scores if ally is not piece and self.is_beside(piece, it, ally)]
            for square in beside:
                alone = position.stance(ally, ally.at, without=piece)
                helped = with_gifts(alone, gifts_of(kind.unit, kind.stances[square]))
                gain = atlas.edge(ally.kind, helped, seat) - atlas.edge(ally.kind, alone, seat)
                scores[square] += ally.kind.price * gain * self._need(ally, ally.at)
                scores[square] += self._aid(ally, alone, helped)

    def _mending(self, kind: Kind, square: int, stance: Stance) -> float:
        atlas = self.atlas
        if atlas.distance(kind, square, None, atlas.bases[self.position.seat]) > NEAR:
            return 0.0
        mended = min(self._damage, mends(kind.unit, stance))
        return self.style.siege * atlas.cheapest / 10 * mended

    def _aid(self, ally: Piece, alone: Stance, helped: Stance) -> float:
        """What gifts add outside a fight: repairs, a head count, and a quicker next step."""
        kind, at, unit = ally.kind, ally.at, ally.kind.unit
        gain = self._mending(kind, at, helped) - self._mending(kind, at, alone)
        if (site := kind.location[at]) != NOWHERE:
            short = self.short[site] + self.position.heads(ally, at) - counts_as(unit, alone)
            if 0 < short <= counts_as(unit, helped) - counts_as(unit, alone):
                gain += self.style.capture * self.stakes.values[site]
        if kind.cost[at] > STEP and kind.movement and eases(unit, helped) > eases(unit, alone):
            gain += self.style.haste * kind.price * (kind.cost[at] - STEP) / kind.movement
        return gain

    def _need(self, piece: Piece, square: int) -> float:
        if piece in self.firing:
            return _FIRING
        return _THREATENED if self.threat(piece.kind)[square] > _IN_REACH else _CALM

    def is_beside(self, piece: Piece, square: int, other: Piece) -> bool:
        return self.atlas.distance(piece.kind, square, other.kind, other.at) <= NEAR

    def _bonus(self, piece: Piece, site: int, gain: float) -> float:
        """What it is worth to have this token in the location rather than out of it."""
        task, inside = self.tasks.of.get(piece), self.site_of(piece) == site
        bonus = self.style.arrival * gain if task and task.site == site else 0.0
        if 0 < self.short[site] + inside * piece.kind.holds <= piece.kind.holds:
            bonus += self.style.capture * self.stakes.values[site]
        return bonus

    def site_of(self, piece: Piece) -> int:
        return NOWHERE if piece.at == NOWHERE else piece.kind.location[piece.at]

    def note_move(self, piece: Piece, square: int, sign: int = 1) -> None:
        """Call this just before a token moves. With a sign of -1, it takes that back."""
        if (site := self.site_of(piece)) != NOWHERE:
            self.short[site] += sign * self.position.heads(piece, piece.at)
        if square != NOWHERE and (site := piece.kind.location[square]) != NOWHERE:
            self.short[site] -= sign * self.position.heads(piece, square)
