"""Which token goes where.

Each place is a contest that the larger force probably wins. Tokens are sent in groups, always the
group that adds most for its size, so a location gets enough to take it or none at all.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Literal

from ptwgen.ptw.bot.atlas import FAR, HORIZON, Field, Journeys, Place, arrival
from ptwgen.ptw.bot.kinds import NOWHERE, Kind
from ptwgen.ptw.bot.position import NOBODY, Piece, Position
from ptwgen.ptw.bot.stakes import Stakes
from ptwgen.ptw.bot.style import Style

Aim = Literal["hold", "siege", "defend", "escort", "guard", "hunt", "hide", "repair"]

_QUIET = 0.2  # The draw on the enemy of a location that it holds and we are not near.
_MOST_HUNTED = 4
_GUARDED = 6  # Enemies within this many squares are after a vital token.
_GOAL = 2.0  # What a vital token is worth to either side, beside the richest location.
REPAIR_TURNS = 3  # It keeps enough tokens at its base to mend it in this many.


class Task:
    def __init__(self, aim: Aim, place: Place, site: int = NOWHERE, value: float = 0.0) -> None:
        self.aim = aim
        self.place = place
        self.site = site
        self.value = value  # Each turn.
        self.rivals = [0.0] * (HORIZON + 1)  # The enemy's force there, by when we would arrive.
        self.force = 0.0  # Ours so far.
        self.heads_needed = 0  # To hold it when this turn ends.
        # Tokens that could come, each after its journey's turns, its arrival and a tie-break.
        self.offers: list[tuple[float, int, int, Piece]] = []


class Tasks:
    def __init__(
        self,
        position: Position,
        style: Style,
        stakes: Stakes,
        random: Callable[[], float],
        recruits: list[Piece],
    ) -> None:
        self.position, self.style, self.stakes, self.random = position, style, stakes, random
        self.atlas = position.atlas
        self.enemies = position.enemies()
        self.of: dict[Piece, Task] = {}
        self.gain: dict[Piece, float] = {}  # What each adds to its task.
        self._force = {  # In the cheapest tokens that count for control.
            it: it.holds + style.bulk * max(0.0, it.price / self.atlas.cheapest - it.holds)
            for it in self.atlas.kinds.values()
        }
        # What a token counts for, by when it would arrive: those that strike first count for more.
        self._edge = [1.0] * (HORIZON + 1)
        if position.phase != "second-move":
            self._edge[1] = style.initiative
        self.sites = self._sites()
        self._unrepaired = position.base_damage
        ours = [it for it in position.pieces if it.seat == position.seat] + recruits
        if lenders := [it for it in ours if it.kind.lends_repair]:  # They go home first.
            ours = lenders + [it for it in ours if it not in lenders]
        self._lent = 0  # The repair that one who has gone home gives to the others there.
        free = [it for it in ours if not (self._has_own_task(it) or it.kind.only_carries)]
        for number, piece in enumerate(free):
            luck = random() / 100
            for site, turns, turn in self._journeys(piece):
                self.sites[site].offers.append((turns + luck, turn, number, piece))
        for site_task in self.sites:
            site_task.offers.sort()
        self._count_rivals()
        self._share_out([*self.sites, *self._vital_tasks(free)])
        for piece in free:
            if piece not in self.of and (task := self._last_resort(piece)):
                self.of[piece] = task

    def field(self, piece: Piece) -> Field:
        task = self.of.get(piece)
        return self.atlas.way(piece.kind, task.place) if task else self.atlas.nowhere

    def _sites(self) -> list[Task]:
        position, atlas, style, stakes = self.position, self.atlas, self.style, self.stakes
        health, tasks = atlas.base_health, []
        keeps = atlas.board.house_rules.control == "keep"
        for site, holder in enumerate(position.control):
            task = Task("hold", atlas.sites[site], site, stakes.values[site])
            ours = holder != NOBODY and not position.is_enemy(holder)
            task.force = style.incumbency if ours and keeps else 0.0
            task.rivals[0] = style.incumbency if holder != NOBODY and not ours and keeps else 0.0
            task.heads_needed = 0 if ours and keeps else 1
            tasks.append(task)
        for seat, left in enumerate(position.base_left):
            site, sound = len(tasks), left / health
            value = atlas.richest * (3 - 2 * sound) if left else 0.0
            if position.is_enemy(seat):
                value *= style.attack_base * stakes.urgency * (0.3 if stakes.outlasts else 1)
                tasks.append(Task("siege", atlas.sites[site], site, value))
                tasks[-1].rivals[0] = style.garrison * sound
            else:
                tasks.append(Task("defend", atlas.sites[site], site, value * style.defend_base))
                tasks[-1].force = style.garrison * sound
        home = atlas.bases[position.seat]
        for task in tasks:
            task.value *= 1 + style.whim * (2 * self.random() - 1)
            if style.home_only:
                away = [atlas.apart(task.place.squares[0], it) for it in (home, *atlas.bases)]
                task.value *= away[0] == min(away)
        return tasks

    def _has_own_task(self, piece: Piece) -> bool:
        atlas, kind, home = self.atlas, piece.kind, self.atlas.homes[piece.seat]
        if kind in self.stakes.escorts:
            self.of[piece] = Task("escort", self.stakes.escorts[kind])
        elif kind in self.stakes.vital:
            self.of[piece] = Task("hide", home)
        elif self._unrepaired > 0:
            mends = atlas.repairs(kind, piece.seat) or self._lent
            if mends and (
                piece.at == NOWHERE or atlas.on_foot(kind, home)[piece.at] <= REPAIR_TURNS
            ):
                self.of[piece] = Task("repair", home)
                # The first lender mends nothing until another joins it.
                self._unrepaired -= REPAIR_TURNS * (mends - kind.lends_repair * (not self._lent))
                self._lent = max(self._lent, kind.lends_repair)
        return piece in self.of

    def _journeys(self, piece: Piece) -> Journeys:
        atlas, kind = self.atlas, piece.kind
        if ship := piece.carrier:
            near = range(len(atlas.sites))
            rides = [(n, atlas.riding(ship.kind, kind, atlas.sites[n])[ship.at]) for n in near]
            return [(site, turns, arrival(turns)) for site, turns in rides if turns < FAR]
        if piece.at == NOWHERE:
            if (kind.layer or atlas.has_outposts) and self.position.state:
                return atlas.best_journeys(kind, self.position.camp(kind))
            return atlas.camp_journeys(kind, piece.seat)
        found = atlas.journeys(kind, piece.at)
        if piece.left == kind.movement:
            return found
        used = 1 - piece.left / kind.movement
        return [(site, it and it + used, arrival(it + used)) for site, it, _ in found]

    def _enemy_forces(self) -> list[tuple[Journeys, float]]:
        """Each enemy stack and next purchase, with its journeys. It also takes the head count."""
        position, atlas, style, sites = self.position, self.atlas, self.style, self.sites
        stacks: dict[tuple[Kind, int], float] = {}
        for piece in position.pieces:
            if piece.seat == position.seat:
                continue
            kind, enemy = piece.kind, position.is_enemy(piece.seat)
            if enemy and not kind.only_carries:
                stack = (piece.carrier or piece).kind, (piece.carrier or piece).at
                stacks[stack] = stacks.get(stack, 0.0) + self._force[kind]
            if piece.at != NOWHERE and (site := kind.location[piece.at]) != NOWHERE:
                sites[site].heads_needed += kind.heads[piece.at] * (1 if enemy else -1)
                sites[site].force += 0.0 if enemy else self._force[kind]
        forces = [(atlas.journeys(kind, at), force) for (kind, at), force in stacks.items()]
        for seat in position.enemy_seats():
            if bought := position.next_purchase(seat):
                forces.append((atlas.camp_journeys(bought[0], seat), style.enemy_funds * bought[1]))
        return forces

    def _count_rivals(self) -> None:
        """Each enemy is shared among the places that it could go to, by their draw on it."""
        style, sites, forces = self.style, self.sites, self._enemy_forces()
        draws = [self._draw(task) for task in sites]
        fading = [style.enemy_delay**turn for turn in range(HORIZON + 1)]
        for journeys, force in forces:
            wants = [draws[site] * fading[turn if turns else 0] for site, turns, turn in journeys]
            total = sum(wants) or 1.0
            for (site, _, turn), want in zip(journeys, wants, strict=True):
                share, focus = want / total, style.enemy_focus * fading[turn - 1]
                sites[site].rivals[turn] += force * (share + focus * (1 - share))
        for task in sites:
            if task.aim == "defend" and task.rivals[1]:
                self._face_raider(task)
            if task.offers:
                self._spread_over_time(task)

    def _draw(self, task: Task) -> float:
        """How much the enemy wants to be there."""
        if task.aim == "defend":
            return task.value / 2
        quiet = task.rivals[0] > 0 and not (task.offers and task.offers[0][1] <= 2)
        return task.value * (_QUIET if quiet else 1.0)

    def _spread_over_time(self, task: Task) -> None:
        arriving = task.rivals
        rivals, there, late = arriving.copy(), self.style.doubt, 0.0
        for turn in range(HORIZON + 1):
            rivals[turn] = there = there + arriving[turn]
        for turn in range(HORIZON - 1, -1, -1):
            late = (late + arriving[turn + 1]) * self.style.latecomers
            rivals[turn] += late
        task.rivals = rivals

    def _face_raider(self, task: Task) -> None:
        """Send a base's defenders against the enemy that is nearest to firing on it."""
        base, way = self.atlas.sites[task.site], self.atlas.on_foot
        raiders = [it for it in self.enemies if way(it.kind, base)[it.at] <= 1]
        if raiders:
            first = min(raiders, key=lambda it: way(it.kind, base)[it.at] + self.random() / 100)
            task.place = Place("shoot", (first.at,), first.kind)
            task.offers = [it for it in task.offers if it[3].kind.can_harm(first.kind)]

    def _vital_tasks(self, free: list[Piece]) -> list[Task]:
        """Guarding the tokens that decide the game, or hunting them."""
        position, atlas, stakes = self.position, self.atlas, self.stakes
        if not (stakes.vital or stakes.quarry):
            return []
        hunted = [it for it in self.enemies if stakes.is_quarry(it)]
        guarded = [it for it in position.army() if stakes.worth(it) == stakes.victory]
        tasks = []
        for target in (*hunted[:_MOST_HUNTED], *guarded[:_MOST_HUNTED]):
            ours = target.seat == position.seat
            place = Place("beside" if ours else "shoot", (target.at,), target.kind)
            task = Task("guard" if ours else "hunt", place, NOWHERE, _GOAL * atlas.richest)
            if ours and target.kind in stakes.escorts:
                # Its guards go ahead of it.
                way = atlas.way(target.kind, stakes.escorts[target.kind])
                ahead = min(atlas.free_reach(target.kind, target.at), key=way.__getitem__)
                task.place = Place("beside", (ahead,), target.kind)
            near = [it for it in self.enemies if atlas.apart(it.at, target.at) <= _GUARDED]
            force = sum([self._force[it.kind] for it in near])
            task.rivals[0] = force + 1 if ours else (force + target.kind.health) / 2
            self._spread_over_time(task)
            for number, piece in enumerate(free):
                starts = [piece.at] if piece.at != NOWHERE else position.camp(piece.kind)
                way = atlas.way(piece.kind, task.place)
                if not piece.carrier and (turns := min([way[it] for it in starts] or [FAR])) < FAR:
                    task.offers.append((turns, arrival(turns), number, piece))
            task.offers.sort()
            tasks.append(task)
        return tasks

    def _share_out(self, tasks: list[Task]) -> None:
        least = self.style.least_gain * self.atlas.richest
        queue: list[tuple[float, int]] = []
        for number, task in enumerate(tasks):
            if task.offers and task.value:
                heappush(queue, (-FAR * FAR, number))
        while queue:
            number = heappop(queue)[1]
            task = tasks[number]
            gain, size = self._best_group(task, least)
            if not size:
                continue
            if not queue or gain >= -queue[0][0]:
                for _, turn, _, piece in task.offers[:size]:
                    self.of[piece], self.gain[piece] = task, gain
                    task.force += self._force[piece.kind] * self._edge[turn]
                    task.heads_needed -= piece.kind.holds if turn == 1 else 0
            heappush(queue, (-gain, number))

    def _best_group(self, task: Task, least: float) -> tuple[float, int]:
        """What each adds, and how many, of the nearest free tokens that add most for their size."""
        style, force, needed = self.style, task.force, task.heads_needed
        sharpness, taken, forces = style.sharpness, self.of, self._force
        task.offers = [it for it in task.offers if it[3] not in taken]
        total, best = 0.0, least / task.value
        size = 0
        before: float = force**sharpness
        for count, (turns, turn, _, piece) in enumerate(task.offers, 1):
            rivals: float = task.rivals[turn] ** sharpness
            worth: float = style.income_turns * (style.delay ** (turns - 1) if turns > 1 else 1.0)
            winning = before / (before + rivals)
            contested = turn == 1 and needed > 0
            if not contested and worth * (1 - winning) <= best:
                break  # Not even a certain win would pay for one more.
            force += forces[piece.kind] * self._edge[turn]
            before = force**sharpness
            total += worth * (before / (before + rivals) - winning)
            if contested and (needed := needed - piece.kind.holds) <= 0:
                total += style.denial
            if total > best * count:
                best, size = total / count, count
            elif before > rivals and not contested:
                break
        return best * task.value, size

    def _last_resort(self, piece: Piece) -> Task | None:
        """For a token that is needed nowhere: the nearest enemy base, or else the nearest enemy."""
        sites, atlas = self.sites, self.atlas
        aim = "defend" if self.style.home_only else "siege"
        bases = [
            it for it in self._journeys(piece) if sites[it[0]].aim == aim and sites[it[0]].value
        ]
        if bases:
            return sites[min(bases, key=lambda it: it[1] / sites[it[0]].value)[0]]
        if piece.at == NOWHERE:
            return None
        prey = [it for it in self.enemies if piece.kind.can_harm(it.kind)]
        prey.sort(key=lambda it: atlas.apart(it.at, piece.at))
        for enemy in prey[:_MOST_HUNTED]:
            place = Place("shoot", (enemy.at,), enemy.kind)
            if atlas.on_foot(piece.kind, place)[piece.at] < FAR:
                return Task("hunt", place)
        return None
