"""The hex rulebook's worked examples. This map's units play them out, under its house rules."""

from collections.abc import Sequence
from functools import partial

from ptwgen.core.dice import FACES, Dice
from ptwgen.core.messages import _, named, ngettext
from ptwgen.core.sides import Side
from ptwgen.core.tunnel import BREAKS_THROUGH
from ptwgen.pocket.artwork import board as boards
from ptwgen.pocket.artwork.geometry import centre, cropped, outline
from ptwgen.pocket.artwork.position import faces, units
from ptwgen.pocket.artwork.rulebook.worked_assault import one_hex_units
from ptwgen.pocket.artwork.terrain import tile_art
from ptwgen.pocket.language.actions import token_actions
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import Camp, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State, Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.chances import landing_test
from ptwgen.pocket.rules.movement import enemies_met
from ptwgen.pocket.rules.reach import reaches
from ptwgen.pocket.rules.strength import match_up
from ptwgen.printing.drawing.paths import inset, polygons
from ptwgen.printing.drawing.shapes import Drawing, Group, Pen, Shape
from ptwgen.printing.rulebook.book import Example
from ptwgen.printing.rulebook.diagram import arrow, badge, pile, verdict, working
from ptwgen.printing.theme import Theme

_TILE = 10.5
_NOWHERE = Tile(-9, -9)


def examples(board: Map, theme: Theme) -> dict[str, Example | None]:
    """By the id of the rule that each follows. One that no unit here could play is None."""
    show = _Examples(board, theme)
    found: dict[str, Example | None] = {}
    if show.ours and show.theirs:
        found = {"hex.move": show.hopping(show.ours[0]), "hex.range": show.shooting()}
    if megas := [unit for unit in board.units if unit.mega]:
        mega = min(megas, key=lambda unit: unit.size)
        found["mega.overhang"] = show.sliding(mega)
        found["mega.tunnel"] = show.smashing(mega)
        found["mega.advance"] = show.charging(mega, show.theirs[0]) if show.theirs else None
    if fliers := [unit for unit in board.units if "sky" in unit.terrain]:
        found["sky.landing"] = show.landing(fliers[0])
    return found


class _Sketch:
    """A scrap of field with this map's house rules, on which the real rules can be asked."""

    def __init__(self, board: Map, theme: Theme, tiles: Sequence[Tile]) -> None:
        rows, cols = (range(max(along) + 1) for along in zip(*tiles, strict=True))
        grid = tuple("".join("." if Tile(r, c) in tiles else "-" for c in cols) for r in rows)
        self.board = Map(
            name=board.name,
            grid=grid,
            sides=tuple(Camp(it.name, _NOWHERE) for it in board.sides),
            units=board.units,
            house_rules=board.house_rules,
        )
        self.theme, self.tiles = theme, tiles
        self.tokens: list[Token] = []
        self.under: list[Shape] = []  # Marks that the units cover.
        self.marks: list[Shape] = []

    @property
    def position(self) -> Position:
        return Position(self.board, State(tuple(self.tokens), active=self.board.turn_order[0]))

    def place(self, side: Side, unit: Unit, *cells: Tile) -> Token:
        self.tokens.append(
            Token(len(self.tokens) + 1, side, unit.name, "map", tuple(sorted(cells)))
        )
        return self.tokens[-1]

    def point(
        self, *cells: Tile, clear: tuple[float, float] = (3.5, 2), dash: bool = False
    ) -> None:
        self.marks.append(arrow([centre(c, _TILE) for c in cells], self.theme.ink, clear, dash))

    def judge(self, cell: Tile, yes: bool, aside: float = 0) -> None:
        x, y = centre(cell, _TILE)
        self.marks.append(verdict(yes, (x + aside, y - aside), self.theme))

    def drawing(self) -> Drawing:
        field = tile_art("field", self.theme, _TILE)
        shapes = boards.lay(dict.fromkeys(self.tiles, field), self.theme, _TILE)
        shapes += self.under + units(self.board, self.tokens, self.theme, _TILE) + self.marks
        return cropped(shapes, [*self.tiles, *self.position.occupant], _TILE)


class _Examples:
    def __init__(self, board: Map, theme: Theme) -> None:
        self.board, self.theme, self._sketch = board, theme, partial(_Sketch, board, theme)
        self.us = board.turn_order[0]
        self.them = board.enemies[self.us][0]
        self.ours, self.theirs = (
            [unit for unit in one_hex_units(board, side) if not _is_nimble(unit)]
            for side in (self.us, self.them)
        )

    def hopping(self, unit: Unit) -> Example:
        start, friend = Tile(1, 1), Tile(1, 2)
        sketch = self._sketch([start, friend, *hexes.beside([start, friend])])
        token = sketch.place(self.us, unit, start)
        sketch.place(self.us, self.ours[-1], friend)
        actions = token_actions(sketch.board, sketch.position.state, token.id)
        ends = [action.hexes[0] for action in actions if action.kind == "move"]
        hops = [end for end in ends if hexes.distance(start, end) > 1]
        for end in ends:
            sketch.marks.append(badge("2" if end in hops else "1", centre(end, _TILE), self.theme))
        return sketch.drawing(), _(
            "{unit}, on the left, can go to any tile marked 1. By hopping its friend, it can also "
            "reach those marked 2.",
            unit=named(unit.name),
        )

    def shooting(self) -> Example | None:
        unit = max([*self.ours, *self.theirs], key=lambda unit: unit.range)
        if unit.range == 1:
            return None
        start, clear, screen, hidden = Tile(0, 0), Tile(0, 2), Tile(1, 0), Tile(2, 0)
        sketch = self._sketch(
            [start, clear, screen, hidden, Tile(0, 1), Tile(1, 1), Tile(1, 2), Tile(2, 2)]
        )
        token = sketch.place(self.us if unit in self.ours else self.them, unit, start)
        other, foe = (
            (self.them, self.theirs[0]) if token.side == self.us else (self.us, self.ours[0])
        )
        targets = [sketch.place(other, foe, cell) for cell in (clear, screen, hidden)]
        sketch.point(start, clear, clear=(4.5, 4.5), dash=True)
        for target in targets:
            sketch.judge(target.hexes[0], reaches(sketch.position, token, target).holds, 3.8)
        dice = match_up(sketch.position, token, targets[0])[1].fighter.offense
        return sketch.drawing(), ngettext(
            "{unit} has range {range}. A cross marks an enemy that is screened by another. When "
            "shot from 2 tiles, {target} throws {count} die for offense.",
            "{unit} has range {range}. A cross marks an enemy that is screened by another. When "
            "shot from 2 tiles, {target} throws {count} dice for offense.",
            dice,
            unit=named(unit.name),
            range=unit.range,
            target=named(foe.name),
        )

    def sliding(self, unit: Unit) -> Example:
        base = _footprint(unit)
        slid = hexes.slide(base, "SE")
        sketch = self._sketch(sorted({*base, *slid} - {_front(base, slid)[-1]}))
        token = sketch.place(self.us, unit, *slid)
        rings = [inset(ring, 1.3) for ring in outline(base, _TILE)]
        sketch.under.append(
            polygons(rings, None, Pen(self.theme.side(self.us).main, 0.4, (1, 0.9)))
        )
        for cell in _front(slid, base):
            sketch.point(cell, hexes.step(cell, "SE"), clear=(-1, 4.5))
        foe = Token(2, self.them, unit.name, "map", hexes.beside(slid)[:1])
        dice = match_up(sketch.position, token, foe)[0].fighter.offense
        return sketch.drawing(), _(
            "{unit} slides one tile south-east, and one hex ends up over nothing. Its offense is "
            "now {dice}, not its usual {usual}.",
            unit=named(unit.name),
            dice=dice,
            usual=unit.offense,
        )

    def smashing(self, unit: Unit) -> Example:
        tunnel, waste = (tile_art(kind, self.theme, _TILE) for kind in ("tunnel", "wasteland"))
        good, bad = range(BREAKS_THROUGH, 7), range(1, BREAKS_THROUGH)
        rows = [
            working([tunnel, *rolls, "→", art], self.theme)
            for rolls, art in ((good, waste), (bad, tunnel))
        ]
        return pile(rows), _(
            "On {roll} or more, {unit} breaks in: turn the tile over. On less, the tunnel holds.",
            roll=BREAKS_THROUGH,
            unit=named(unit.name),
        )

    def charging(self, unit: Unit, foe: Unit) -> Example:
        base = _footprint(unit)
        slid = hexes.slide(base, "SE")
        sketch = self._sketch(sorted({*base, *slid}))
        token = sketch.place(self.us, unit, *base)
        for cell in _front(base, slid)[:2]:
            sketch.place(self.them, foe, cell)
            sketch.point(hexes.step(cell, "NW"), cell, clear=(3, 4))
        met = enemies_met(sketch.position, token, slid)
        mine, theirs = (it.fighter.rerolls for it in match_up(sketch.position, token, met[0]))
        return sketch.drawing(), ngettext(
            "One step takes {unit} into {count} enemy. Re-rolls: {unit} has {mine}, and "
            "{target} has {theirs}.",
            "One step takes {unit} into {count} enemies, and their owner picks which fights "
            "first. Re-rolls in that fight: {unit} has {mine}, and {target} has {theirs}.",
            len(met),
            unit=named(unit.name),
            target=named(foe.name),
            mine=mine,
            theirs=theirs,
        )

    def landing(self, unit: Unit) -> Example:
        good = [face for face in FACES if landing_test(Dice([face], seed=0), "")[0]]
        bad = [face for face in FACES if face not in good]
        sky, field = tile_art("sky", self.theme, 16), tile_art("field", self.theme, _TILE)
        face = faces(self.board, self.theme, _TILE)(unit.name, self.us)
        rows = [
            working([*good, "→", _upon(face, field)], self.theme),
            working([*bad, "→", "?"], self.theme),
        ]
        return working([_upon(face, sky), pile(rows, 1)], self.theme), _(
            "{unit} lands on target with {roll} or more. With less, it makes a random move.",
            unit=named(unit.name),
            roll=good[0],
        )


def _is_nimble(unit: Unit) -> bool:
    """Such a unit is an exception to what the examples teach."""
    return any(it.steps or it.flying for it in unit.abilities)


def _upon(token: Drawing, tile: Drawing) -> Drawing:
    on_top = Group(token.shapes, (tile.width - token.width) / 2, (tile.height - token.height) / 2)
    return tile.plus(on_top)


def _footprint(unit: Unit) -> hexes.Hexes:
    return hexes.carry(hexes.turnings(unit.shape)[0], Tile(0, 0), Tile(0, 2))


def _front(base: hexes.Hexes, slid: hexes.Hexes) -> list[Tile]:
    return [cell for cell in slid if cell not in base]
