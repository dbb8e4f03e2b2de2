"""The rulebook's worked examples. This map's units play them out, under its house rules."""

from functools import partial
from itertools import product

from ptwgen.core.board import side_name
from ptwgen.core.dice import Dice
from ptwgen.core.messages import N_, _, named
from ptwgen.core.rulebook import rule
from ptwgen.core.sides import Side
from ptwgen.core.tunnel import BREAKS_THROUGH
from ptwgen.printing.art.looks import looks
from ptwgen.printing.components.chits import plain_token
from ptwgen.printing.drawing.paths import polygons
from ptwgen.printing.drawing.shapes import Drawing, Pen
from ptwgen.printing.rulebook.book import Example
from ptwgen.printing.rulebook.diagram import arrow, badge, pile, spacer, verdict, working
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.regions import rings
from ptwgen.ptw.artwork.rulebook.sketch import Sketch
from ptwgen.ptw.artwork.rulebook.stories import fate
from ptwgen.ptw.artwork.rulebook.worked_turn import plainest
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.terrain import BUILT_IN
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules import combat, firing, routes
from ptwgen.ptw.rules.ground import effect
from ptwgen.ptw.rules.map_rules import rules_on
from ptwgen.ptw.rules.room import newcomer, obstacle

_FITS = {
    "small": N_("{unit} is small: four fit in a square."),
    "medium": N_("{unit} is medium: one fills a square."),
    "large": N_("{unit} is large: one fills four squares."),
}


def examples(board: Map, theme: Theme) -> dict[str, Example | None]:
    """By the id of the rule that each follows. One that no unit here could play is None."""
    show = _Examples(board, theme)
    return {
        "size.mixed": show.fitting(),
        "forest.step": show.forest(),
        "range": show.reaching(),
        "return-fire.each": show.fight(),
        "square.tunnel": show.digging(),
    }


class _Examples:
    def __init__(self, board: Map, theme: Theme) -> None:
        self.board, self.theme, self.looks = board, theme, looks(board.units)
        self._sketch, self.us = partial(Sketch, board, theme), board.turn_order[0]
        self.them = board.enemies[self.us][0]
        self.color = theme.side(self.us).main
        self.units = [unit for unit in board.units if unit.count != 0] or list(board.units)
        self.cast, self.foes = self._cast(self.us), self._cast(self.them)

    def _cast(self, side: Side) -> list[Unit]:
        """The simple land units that this side may field."""
        own = (unit for unit in self.units if self.board.may_field(side, unit.name))
        return plainest([unit for unit in own if unit.domain == "land" and unit.size != "large"])

    def fitting(self) -> Example | None:
        by_size = {unit.size: unit for unit in [*self.units[::-1], *self.cast[::-1]]}
        parts: list[Drawing] = []
        words = []
        for size in (size for size in ROOM if size in by_size):
            unit, ground = by_size[size], "L" if by_size[size].domain == "sea" else "."
            sketch = self._sketch(f"{ground * 2} {ground * 2}" if size == "large" else ground, 12)
            sides = self.them if size == "medium" else self.us, *self.board.turn_order
            side = next(side for side in sides if self.board.may_field(side, unit.name))
            while not obstacle(sketch.board, sketch.state, newcomer(side, unit), Square(0, 0)):
                sketch.place(side, unit, 0, 0)
            parts += [spacer(1), sketch.drawing(self.looks)]
            words.append(_(_FITS[size], unit=named(unit.name)))
        return (working(parts[1:], self.theme), " ".join(words)) if parts else None

    def forest(self) -> Example | None:
        movers = sorted(
            (u for u in self.cast if u.movement and not u.abilities),
            key=lambda u: abs(u.movement - 3),
        )
        slowed = [unit for unit in movers if effect(BUILT_IN["forest"], unit).cost > 1][:1]
        free = [unit for unit in movers if effect(BUILT_IN["forest"], unit).cost == 1][:1]
        trips = [*product(slowed, [".FF..", "FF..."]), *product(free, ["FF..."])]
        if not trips or rules_on(self.board).replaced(rule("forest")):
            return None
        words = [
            _(pattern, unit=named(unit.name), movement=unit.movement)
            for pattern, units in (
                (N_("{unit} has movement {movement}, and forest slows it."), slowed),
                (N_("{unit} has movement {movement}, and is not slowed."), free),
            )
            for unit in units
        ]
        words.append(_("The numbers add up the steps. A cross is too far."))
        return pile([self._trip(unit, grid) for unit, grid in trips]), " ".join(words)

    def _trip(self, unit: Unit, grid: str) -> Drawing:
        sketch = self._sketch(grid, 7.5)
        token = sketch.place(self.us, unit, 0, 0)
        within = routes.reach(sketch.board, sketch.state, token)
        for square in list(sketch.board.terrain)[1:]:
            if way := routes.route(sketch.board, sketch.state, token, square):
                cost = str(within.get(square, way.cost))
                sketch.marks.append(
                    badge(cost, sketch.centre(square), self.theme, square in within)
                )
        return sketch.drawing(self.looks)

    def reaching(self) -> Example | None:
        pairs = [(u, t) for u in self.cast[:20] for t in self.foes[:20] if combat.can_hit(u, t, 1)]
        if not pairs:
            return None
        unit, foe = min(pairs, key=lambda pair: (abs(pair[0].range - 4), pair[1].size == "small"))
        sketch = self._sketch(".F..... .FL.... .......", 7)
        token, near = sketch.place(self.us, unit, 1, 0), min(unit.range, 5)
        foes = [sketch.place(self.them, foe, 0, near), sketch.place(self.them, foe, 2, near + 1)]
        away = {square: distance(token.squares, [square]) for square in sketch.board.terrain}
        covers = [square for square, steps in away.items() if combat.can_hit(unit, foe, steps)]
        sketch.aim(token, foes[0], 3.3)
        sketch.marks += (
            badge(str(away[square]), sketch.centre(square), self.theme)
            for square in covers
            if square.row == 2 and square.col and square != foes[1].square
        )
        sketch.marks += (
            verdict(it.square in covers, sketch.corner(it.square), self.theme) for it in foes
        )
        edge = polygons(rings(covers, sketch.square), None, Pen(self.color, 1))
        return sketch.drawing(self.looks, [edge]), _(
            "{unit} has range {range}. It can hit anything inside the heavy line.",
            unit=named(unit.name),
            range=unit.range,
        )

    def fight(self) -> Example | None:
        foe = max(self.foes, key=lambda unit: (unit.health <= 6, unit.health), default=None)
        able = [unit for unit in self.cast if foe and combat.can_hit(unit, foe, 1)]
        if not (foe and able):
            return None
        near, far = (pick(able, key=lambda unit: unit.range) for pick in (min, max))
        sketch = self._sketch("....... .......", 7)
        target = sketch.place(self.them, foe, 0, 5)
        reach = 1 if foe.submerged else min(far.range, 5)
        tokens = [sketch.place(self.us, far, 0, 5 - reach), sketch.place(self.us, near, 1, 6)]
        attackers = tuple(
            combat.Attacker(it.unit, self.board.unit[it.unit], distance(it.squares, target.squares))
            for it in tokens
        )
        fought = combat.Combat(attackers, combat.Target(foe.name, foe, foe.health))
        for rolls in ((4, 4, 3), (5, 4, 3), (6, 5, 3), (6, 6, 3)):
            if (outcome := combat.fight(fought, Dice(rolls, seed=0))).destroyed:
                break
        for token in tokens:
            sketch.aim(token, target, 3.5)
        rows = [
            self._shot(self.us, attackers[n].unit, outcome.rolls[n], shot.damage(outcome.rolls[n]))
            for n, shot in firing.attacks(fought).items()
            if n not in outcome.unrolled
        ]
        if outcome.reply:
            rows.append(self._shot(self.them, foe, outcome.reply.roll, outcome.reply.damage))
        return pile([sketch.drawing(self.looks), *rows]), _story(
            fought, outcome, side_name(self.board, self.us)
        )

    def _shot(self, side: Side, unit: Unit, roll: int, damage: int) -> Drawing:
        face = plain_token(self.looks[unit.name], side, 5.5, self.theme)
        dealt = _("{damage} damage", damage=damage)
        return working([face, roll, "→", dealt], self.theme)

    def digging(self) -> Example | None:
        unit = next((unit for unit in self.units if unit.digs), None)
        if unit is None:
            return None
        before, after = self._sketch("..T ...", 10), self._sketch("..W ...", 10)
        before.place(self.us, unit, 0, 0)
        before.marks.append(arrow([(17, 10), (26, 10)], self.color))
        after.marks.append(verdict(True, after.corner(Square(0, 2)), self.theme))
        first, then = (sketch.drawing(self.looks) for sketch in (before, after))
        return working([first, spacer(0), BREAKS_THROUGH, " →", then], self.theme), _(
            "{unit} tries to step onto one tunnel square and rolls {roll}. "
            "The square is now wasteland for good, and the step goes ahead.",
            unit=named(unit.name),
            roll=BREAKS_THROUGH,
        )


def _story(fought: combat.Combat, outcome: combat.Outcome, side: str) -> str:
    target, reply = fought.target, outcome.reply
    words = [
        _("{side} deals {damage} in all.", side=side, damage=outcome.damage),
        fate(target.name, target.health, outcome.destroyed),
    ]
    if not reply:
        return " ".join([*words, _("It does not fire back.")])
    hit = fought.attackers[reply.hit]
    if len(combat.exposed(fought)) == 1:
        words.append(_("It fires back, and only {unit} is in its range.", unit=named(hit.name)))
    else:
        words.append(_("It fires back, and {side} picks {unit}.", side=side, unit=named(hit.name)))
    return " ".join([*words, fate(hit.name, hit.unit.health, reply.destroyed)])
