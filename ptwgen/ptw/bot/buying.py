"""The Mobilize phase: what to buy, by its traits, the map and the enemy's army, and where."""

from math import sqrt

from ptwgen.ptw.bot.atlas import FAR
from ptwgen.ptw.bot.kinds import NOWHERE, Kind, eases
from ptwgen.ptw.bot.position import Piece, Position, recruit
from ptwgen.ptw.bot.stakes import Stakes
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.bot.tasks import REPAIR_TURNS, Tasks
from ptwgen.ptw.bot.worth import kills
from ptwgen.ptw.model.units import ROOM
from ptwgen.ptw.rules.funds import counts_as
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance, gifts_of, with_gifts

_LARGEST_ARMY = 60  # And three for each location held. More would only be slow.
_CUT_OFF = 0.2  # What is left of a unit's merit if it cannot get to the fight.
_UNKNOWN = 4  # The tokens of each enemy's army that are taken to be anything that it could buy.
_OVERWHELMING = 3  # With this lead, more tokens would only clutter the table.
_AHEAD, _MOST_LARGE = 2, 3  # With this lead, so many large tokens of a unit crowd it enough.
_SIEGE_TURNS = 4  # So long as the army can bring down a base in this many.
_HELPED = 3  # The allies that a token with abilities for them is usually beside.
_LATER = 0.75  # What is left of a location's worth in the opening race, a turn later.


def recruits(position: Position, style: Style, stakes: Stakes) -> list[Piece]:
    """The tokens to put on the board: all the reserves, and then the purchases."""
    seat, atlas = position.seat, position.atlas
    chosen = list(position.reserves[seat])
    funds = position.funds[seat]
    on_sale = [it for it in atlas.for_sale(seat) if style.quotas.get(it.name, 1)]
    if on_sale and funds >= min([it.unit.cost for it in on_sale]):
        shop = _Shop(position, style, stakes, on_sale)
        while kind := shop.choose(funds):
            chosen.append(kind)
            shop.add(kind)
            funds -= kind.unit.cost
    return [recruit(seat, kind) for kind in chosen]


def place(tasks: Tasks, piece: Piece) -> None:
    """On the free square that is nearest to its task, if there is one."""
    position, atlas, kind = tasks.position, tasks.atlas, piece.kind
    field, camp = tasks.field(piece), position.camp(kind)
    if piece not in tasks.of:
        # A carrier starts as near as it can to its passengers' way.
        riders = [it for it in tasks.of if piece.has_room_for(it.kind) and _stranded(tasks, it)]
        if riders:
            field = atlas.riding(kind, riders[0].kind, tasks.of[riders[0]].place)
    start, noise = int(tasks.random() * len(atlas.cells)), atlas.noise
    for square in sorted(camp, key=lambda it: field[it] + noise[start + it]):
        if position.fits(kind, square):
            position.place(piece, square, tasks.of.get(piece))
            return


def _stranded(tasks: Tasks, piece: Piece) -> bool:
    starts = tasks.atlas.camp(piece.kind, piece.seat)[:1] if piece.at == NOWHERE else [piece.at]
    walk = tasks.atlas.on_foot(piece.kind, tasks.of[piece].place)
    return not piece.carrier and all(walk[it] == FAR for it in starts)


class _Shop:
    def __init__(self, position: Position, style: Style, stakes: Stakes, kinds: list[Kind]) -> None:
        self.position, self.style, self.stakes = position, style, stakes
        self.atlas = atlas = position.atlas
        seat = position.seat
        self.income = position.income(seat)
        budget = position.funds[seat] + self.income
        self.room = {it: self._room_for(it) for it in kinds if it.unit.cost <= budget}
        self.kinds = [it for it, room in self.room.items() if room]
        self.spent: dict[Kind, int] = {}  # On the tokens that we have.
        self.tokens = 0
        self.at_home = 0  # The room taken by those that wait for a carrier.
        self.enemy: dict[Kind, float] = {}  # Shares of the price of its army.
        for piece in position.pieces:
            kind = piece.kind
            if piece.seat == seat:
                self.spent[kind] = self.spent.get(kind, 0) + kind.price
                self.tokens += 1
                if atlas.carriers and piece.at != NOWHERE and self._is_ferried(kind):
                    waiting = atlas.on_foot(kind, atlas.homes[seat])[piece.at] < FAR
                    self.at_home += ROOM[kind.unit.size] * waiting
            elif position.is_enemy(piece.seat):
                self.enemy[kind] = self.enemy.get(kind, 0.0) + kind.price
        for foe in position.enemy_seats():
            for kind in (could := atlas.buyable(foe)):
                unseen = _UNKNOWN * atlas.cheapest / len(could)
                self.enemy[kind] = self.enemy.get(kind, 0.0) + unseen
        total = sum(self.enemy.values())
        self.enemy = {kind: price / total for kind, price in self.enemy.items()}
        self.limit = _LARGEST_ARMY + 3 * position.control.count(seat)
        # The first round is a race for the locations.
        self.first_incomes = {
            it: self._first_income(it) for it in self.kinds if position.round == 1
        }
        self.merits = {it: self._merit(it) for it in self.kinds}

    def _room_for(self, kind: Kind) -> int:
        """Roughly how many could be placed, counting no further than the funds would go."""
        free, enough = 0, self.position.funds[self.position.seat] // kind.price + 1
        for square in self.position.camp(kind):
            free += self.position.fits(kind, square)
            if free * (4 // kind.room) >= enough and kind.unit.cost:
                break
        return free * (4 // kind.room)

    def _access(self, kind: Kind) -> tuple[float, float]:
        """The share of what is worth fighting for that it can get to, and the turns that takes."""
        atlas, position = self.atlas, self.position
        journeys = {site: turns for site, turns, _ in atlas.camp_journeys(kind, position.seat)}
        wanted = {
            site: value * (0.3 if position.control[site] == position.seat else 1.0)
            for site, value in enumerate(self.stakes.values)
            if site in journeys or len(atlas.values) < 8
        }
        wanted |= {len(atlas.values) + it: atlas.richest / 2 for it in position.enemy_seats()}
        within = sum([value for site, value in wanted.items() if site in journeys])
        if not within:
            return 0.0, 0.0
        turns = sum([value * journeys.get(site, 0.0) for site, value in wanted.items()]) / within
        return within / sum(wanted.values()), turns

    def _first_income(self, kind: Kind) -> float:
        """The income that it could win, less for each whole turn on the way."""
        values, journeys = self.stakes.values, self.atlas.camp_journeys(kind, self.position.seat)
        won = [values[it] * _LATER ** (turn - 1) for it, _, turn in journeys if it in kind.location]
        return float(sum(won))

    def _is_ferried(self, kind: Kind) -> bool:
        """Whether it needs a carrier to get to most of the places that it can."""
        atlas, seat = self.atlas, self.position.seat
        if not (atlas.carriers and (camp := atlas.camp(kind, seat))):
            return False
        sites = [site for site, _, _ in atlas.camp_journeys(kind, seat)]
        cut_off = [it for it in sites if atlas.on_foot(kind, atlas.sites[it])[camp[0]] == FAR]
        return 2 * len(cut_off) >= len(sites) > 0

    def _merit(self, kind: Kind) -> float:
        """Fighting strength for the price, by Lanchester's square law, and how soon it tells."""
        style, unit = self.style, kind.unit
        if kind.only_carries:
            return 0.0
        harm = harmed = 0.0
        for foe, share in self.enemy.items():
            harm += share * foe.price * kills(kind, foe)
            harmed += share / foe.price * kills(foe, kind)
        # Half of a token's use is against bases and whatever the enemy buys next.
        harm += 0.1 * self.atlas.cheapest * kind.fire * kind.can_harm(None)
        strength = sqrt(harm / max(harmed, 0.03 / self.atlas.cheapest)) / kind.price
        strength *= (1 + style.reach * min(unit.range, 6)) * (
            1 + style.speed * min(unit.movement, 6)
        )
        if kind.holds:
            strength *= 1 + style.numbers * self.atlas.cheapest / kind.price * sqrt(kind.holds)
        access, turns = self._access(kind)
        if not kind.can_harm(None) and unit.movement:
            access = sum([share for foe, share in self.enemy.items() if kind.can_harm(foe)])
        # The first to reach a far location takes its income, so a long march costs dearly.
        if any(self.first_incomes.values()):
            strength *= self.first_incomes[kind] ** style.race
        else:
            strength /= 1 + (turns / style.long_march) ** 4
        turns -= min(turns, (unit.range - 1) / max(1, unit.movement))
        return strength * max(_CUT_OFF, access) / (1 + style.travel * turns)

    def add(self, kind: Kind) -> None:
        self.spent[kind] = self.spent.get(kind, 0) + kind.price
        self.tokens += 1
        self.room[kind] -= 1
        if self._is_ferried(kind):
            self.at_home += ROOM[kind.unit.size]

    def choose(self, funds: int) -> Kind | None:
        kinds = [it for it in self.kinds if self.room[it] > 0]
        kinds = [it for it in kinds if not self._crowds(it)] or kinds
        if funds < min([it.unit.cost for it in kinds], default=funds + 1):
            return None
        if self.tokens >= self.limit or self._has_won():
            return None
        income = self.income
        for needed in self._needed(kinds):
            if needed.unit.cost <= funds + income:
                return needed if needed.unit.cost <= funds else None
        army = sum(self.spent.values()) or 1
        # With funds to spare, or the fight won, a few dear tokens clutter the table less.
        rich = funds > (self.limit - self.tokens) * self.atlas.cheapest * 2
        rich = rich or self.stakes.lead >= _OVERWHELMING
        best, choice = 0.0, None
        for kind in kinds:
            share = self.spent.get(kind, 0) / army
            if kind.unit.cost > funds + income or share > self.style.quotas.get(kind.name, 1):
                continue
            merit = (
                self.merits[kind] * (kind.price if rich else 1) / (1 + self.style.variety * share)
            )
            if kind.gives:
                merit += self._support(kind)
            if self._is_ferried(kind):
                merit *= self.style.ferried / (1 + self.at_home / self.style.queue)
            if kind.unit.cost > funds:
                merit /= self.style.saving
            if merit > best:
                best, choice = merit, kind
        return choice if choice and choice.unit.cost <= funds else None

    def _crowds(self, kind: Kind) -> bool:
        many = self.spent.get(kind, 0) >= _MOST_LARGE * kind.price
        return many and kind.unit.size == "large" and self.stakes.lead >= _AHEAD

    def _support(self, giver: Kind) -> float:
        """What one more would add to the tokens that have no such helper yet, for its price."""
        helped = with_gifts(IN_THE_OPEN, gifts_of(giver.unit))
        others = {kind: price for kind, price in self.spent.items() if kind is not giver}
        tokens = sum([price / kind.price for kind, price in others.items()])
        unhelped = tokens - 2 * _HELPED * self.spent.get(giver, 0) / giver.price
        if unhelped <= 0:
            return 0.0
        gain = sum([price * self._gain(kind, helped) for kind, price in others.items()])
        return max(self.merits.values()) * gain * min(unhelped, _HELPED) / tokens / giver.price

    def _gain(self, kind: Kind, helped: Stance) -> float:
        """The share that these gifts add to a token's merit: in a fight, in heads and in speed."""
        style, unit = self.style, kind.unit
        gain = self.atlas.edge(kind, helped, self.position.seat)
        if kind.holds:
            heads = sqrt(counts_as(unit, helped)) - sqrt(counts_as(unit))
            gain += style.numbers * self.atlas.cheapest / kind.price * heads
        return gain + kind.delay * (eases(unit, helped) - eases(unit, IN_THE_OPEN))

    def _has_won(self) -> bool:
        position = self.position
        if self.stakes.lead < _OVERWHELMING:
            return False
        income = max([position.income(it) for it in position.enemy_seats()])
        theirs = sum([it.price for it in position.enemies()]) + 3 * income
        theirs += sum([position.funds[it] for it in position.enemy_seats()])
        siege, way = self.atlas.sieges[position.enemy_seats()[0]], self.atlas.on_foot
        fire = sum([it.kind.fire for it in position.army() if way(it.kind, siege)[it.at] < FAR])
        ours = sum(self.spent.values())
        return ours >= _OVERWHELMING * theirs and _SIEGE_TURNS * fire >= max(position.base_left)

    def _repairers(self, kinds: list[Kind]) -> list[Kind]:
        """Those that would mend enough of our base to pay for themselves."""
        atlas, seat = self.atlas, self.position.seat
        damage = self.position.base_damage
        if not (damage and atlas.has_abilities):
            return []
        mending = sum(
            [atlas.repairs(it, seat) * price / it.price for it, price in self.spent.items()]
        )
        left, point = damage - 2 * REPAIR_TURNS * mending, self.style.siege * atlas.cheapest / 10
        return [
            it
            for it in kinds
            if point * min(left, 2 * REPAIR_TURNS * atlas.repairs(it, seat)) > it.price
        ]

    def _needed(self, kinds: list[Kind]) -> list[Kind]:
        """What comes before a stronger army: carriers, an escort, repairs, quotas, a holder."""
        needed = []
        for ship in sorted(self.atlas.carriers, key=lambda it: it.price / it.carries):
            berths = self.spent.get(ship, 0) // ship.price * ship.carries
            takes = any(
                it.unit.domain in ship.unit.passengers and self._is_ferried(it) for it in self.spent
            )
            if ship in kinds and takes:
                if self.at_home > berths * self.style.boatloads:
                    needed.append(ship)
                break
        needed += [it for it in self.stakes.escorts if it in kinds and it not in self.spent]
        needed += self._repairers(kinds)
        holders = [it for it in kinds if it.holds and it.movement and not it.only_carries]
        if holders and not any(it.holds for it in self.spent):
            funds = self.position.funds[self.position.seat]
            needed.append(min(holders, key=lambda it: (max(it.price, funds), -self.merits[it])))
        army = sum(self.spent.values())
        for kind in kinds:
            quota = self.style.quotas.get(kind.name, 0)
            if self.spent.get(kind, 0) + kind.price / 2 < quota * (army + kind.price):
                needed.append(kind)
        return needed
