"""The hex rulebook's worked examples. This map's units play them out, under its house rules."""

from collections.abc import Sequence

from ptwgen.core.dice import FACES, Dice
from ptwgen.core.sides import Side, enemy
from ptwgen.core.tunnel import BREAKS_THROUGH
from ptwgen.core.words import counted, listed
from ptwgen.pocket.artwork import board as boards
from ptwgen.pocket.artwork.geometry import centre, extent, outline
from ptwgen.pocket.artwork.position import faces, units
from ptwgen.pocket.artwork.terrain import by_letter, tile_art
from ptwgen.pocket.language.actions import token_actions
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import LETTERS, Camp, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fight, Fighter, Hand, State, Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules import odds
from ptwgen.pocket.rules.chances import landing_test
from ptwgen.pocket.rules.movement import enemies_met
from ptwgen.pocket.rules.reach import reaches
from ptwgen.pocket.rules.strength import match_up
from ptwgen.printing.diagram import arrow, badge, pile, sign, verdict, working
from ptwgen.printing.paths import inset, polygons
from ptwgen.printing.rule_pages import Example
from ptwgen.printing.shapes import Drawing, Group, Pen, Shape
from ptwgen.printing.theme import Theme

_TILE = 12.0
_ELSEWHERE = (Camp("red", Tile(-9, -9)), Camp("blue", Tile(-9, -8)))
_LETTER: dict[str, str] = {kind: letter for letter, kind in LETTERS.items()}
_MOST_DICE = 3  # In one pool, for a row of working to fit its column.


def examples(board: Map, theme: Theme) -> dict[str, Example | None]:
    """By the id of the rule that each follows. One that no unit here could play is None."""
    if board.turn_order != ("red", "blue"):
        return {}
    show = _Examples(board, theme)
    found: dict[str, Example | None] = {}
    if show.red and show.blue:
        red, blue = show.red[0], show.blue[0]
        found = {
            "hex.move": show.hopping(red),
            "hex.assault": show.fight(),
            "hex.reroll": show.rerolls(red, blue),
            "hex.range": show.shooting(),
        }
    if megas := [unit for unit in board.units if unit.mega]:
        mega = min(megas, key=lambda unit: hexes.SIZES[unit.shape])
        found["mega.overhang"] = show.sliding(mega)
        found["mega.tunnel"] = show.smashing(mega)
        found["mega.advance"] = show.charging(mega, show.blue[0]) if show.blue else None
    if fliers := [unit for unit in board.units if "sky" in unit.terrain]:
        found["sky.landing"] = show.landing(fliers[0])
    return found


class _Sketch:
    """A scrap of map with this map's house rules, on which the real rules can be asked."""

    def __init__(self, board: Map, theme: Theme, tiles: dict[Tile, str]) -> None:
        rows, cols = (range(max(along) + 1) for along in zip(*tiles, strict=True))
        grid = tuple("".join(tiles.get(Tile(row, col), "-") for col in cols) for row in rows)
        self.board = Map(
            name=board.name,
            grid=grid,
            sides=_ELSEWHERE,
            units=board.units,
            house_rules=board.house_rules,
        )
        self.theme, self.tiles = theme, tiles
        self.tokens: list[Token] = []
        self.under: list[Shape] = []  # Marks that the units cover.
        self.marks: list[Shape] = []

    @property
    def position(self) -> Position:
        return Position(self.board, State(tuple(self.tokens)))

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
        arts = by_letter(self.board, self.theme, _TILE)
        shapes = boards.lay({cell: arts[it] for cell, it in self.tiles.items()}, self.theme, _TILE)
        shapes += self.under + units(self.board, self.tokens, self.theme, _TILE)
        box = extent([*self.tiles, *self.position.occupant], _TILE)
        return Drawing(box.width, box.height, [Group([*shapes, *self.marks], -box.x, -box.y)])


class _Examples:
    def __init__(self, board: Map, theme: Theme) -> None:
        self.board, self.theme = board, theme
        self.red, self.blue = _one_hex(board, "red"), _one_hex(board, "blue")

    def hopping(self, unit: Unit) -> Example:
        start, friend = Tile(1, 1), Tile(1, 2)
        sketch = self._sketch([start, friend, *hexes.beside([start, friend])])
        token = sketch.place("red", unit, start)
        sketch.place("red", self.red[-1], friend)
        actions = token_actions(sketch.board, sketch.position.state, token.id)
        ends = [action.hexes[0] for action in actions if action.kind == "move"]
        hops = [end for end in ends if hexes.distance(start, end) > 1]
        for end in ends:
            sketch.marks.append(badge("H" if end in hops else "S", centre(end, _TILE), self.theme))
        return sketch.drawing(), (
            f"{unit.name}, on the left, can step to any of the {len(ends) - len(hops)} tiles "
            f"marked S. By hopping its friend, it can also reach the {len(hops)} marked H."
        )

    def fight(self) -> Example | None:
        red, blue = (
            max(
                pool,
                key=lambda u: (max(u.offense, u.defense) <= _MOST_DICE, min(u.offense, u.defense)),
            )
            for pool in (self.red, self.blue)
        )
        if max(red.offense, red.defense, blue.offense, blue.defense) > _MOST_DICE:
            return None
        face = faces(self.board, self.theme, 10)
        ours = Hand((5, 4, 2)[: red.offense], (6, 1, 1)[: red.defense])
        theirs = Hand((3, 3, 2)[: blue.offense], (5, 2, 2)[: blue.defense])
        tokens = face(red.name, "red"), face(blue.name, "blue")
        rows = [self._blow(*tokens, ours, theirs), self._blow(*tokens[::-1], theirs, ours)]
        fight = Fight(
            Fighter(1, "red", red.offense, red.defense, 0, ours),
            Fighter(2, "blue", blue.offense, blue.defense, 0, theirs),
        )
        reasons = odds.working(fight, (f"red {red.name}", f"blue {blue.name}"))
        return pile(rows), " ".join(reason.text for reason in reasons)

    def _blow(self, striker: Drawing, struck: Drawing, ours: Hand, theirs: Hand) -> Drawing:
        fate = "*falls" if odds.defeats(ours.offense, theirs.defense) else "*is safe"
        offense = [striker, sign("offense", self.theme), *(ours.offense or ["none"])]
        defense = [struck, sign("defense", self.theme), *(theirs.defense or ["none"])]
        return working([*offense, "→", *defense, fate], self.theme)

    def rerolls(self, unit: Unit, foe: Unit) -> Example:
        here, there, friends = Tile(1, 1), Tile(1, 2), (Tile(1, 0), Tile(2, 0))
        home = next((kind for kind in unit.terrain if kind in _LETTER), None)
        away = next((kind for kind in _LETTER if kind not in foe.terrain), "field")
        tiles = dict.fromkeys([here, *hexes.around(here)], ".")
        sketch = _Sketch(
            self.board, self.theme, tiles | {here: _LETTER[home or "field"], there: _LETTER[away]}
        )
        tokens = sketch.place("red", unit, here), sketch.place("blue", foe, there)
        for cell in friends:
            sketch.place("red", self.red[-1], cell)
        sketch.point(here, there, clear=(3.5, 3.5))
        mine, theirs = (it.fighter.rerolls for it in match_up(sketch.position, *tokens))
        ground = f" and stands on {home}, which it favours" if home else ""
        return sketch.drawing(), (
            f"{unit.name}, in the middle, has {len(friends)} friends next to it{ground}. "
            f"That makes {counted(mine, 're-roll')}. Blue's {foe.name} has {theirs or 'none'}."
        )

    def shooting(self) -> Example | None:
        unit = max([*self.red, *self.blue], key=lambda unit: unit.range)
        if unit.range == 1:
            return None
        start, clear, screen, hidden = Tile(0, 0), Tile(0, 2), Tile(1, 0), Tile(2, 0)
        sketch = self._sketch(
            [start, clear, screen, hidden, Tile(0, 1), Tile(1, 1), Tile(1, 2), Tile(2, 2)]
        )
        token = sketch.place("red" if unit in self.red else "blue", unit, start)
        foe = (self.blue if token.side == "red" else self.red)[0]
        targets = [sketch.place(enemy(token.side), foe, cell) for cell in (clear, screen, hidden)]
        sketch.point(start, clear, clear=(4.5, 4.5), dash=True)
        for target in targets:
            sketch.judge(target.hexes[0], reaches(sketch.position, token, target).holds, 3.8)
        dice = match_up(sketch.position, token, targets[0])[1].fighter.offense
        return sketch.drawing(), (
            f"{unit.name} has range {unit.range}. The lowest enemy is near enough, but another "
            f"stands in the way. When shot from 2 tiles, {foe.name} throws "
            f"{counted(dice, 'die') if dice else 'no dice'} for offense."
        )

    def sliding(self, unit: Unit) -> Example:
        base = _footprint(unit)
        slid = hexes.slide(base, "SE")
        sketch = self._sketch(sorted({*base, *slid} - {_front(base, slid)[-1]}))
        token = sketch.place("red", unit, *slid)
        rings = [inset(ring, 1.3) for ring in outline(base, _TILE)]
        sketch.under.append(polygons(rings, None, Pen(self.theme.red.main, 0.4, (1, 0.9))))
        for cell in _front(slid, base):
            sketch.point(cell, hexes.step(cell, "SE"), clear=(-1, 4.5))
        foe = Token(2, "blue", unit.name, "map", hexes.beside(slid)[:1])
        dice = match_up(sketch.position, token, foe)[0].fighter.offense
        return sketch.drawing(), (
            f"{unit.name} slides one tile south-east, and one hex ends up over nothing. It now "
            f"throws {dice} offense dice, not its usual {unit.offense}."
        )

    def smashing(self, unit: Unit) -> Example:
        tunnel, waste = (tile_art(kind, self.theme, _TILE) for kind in ("tunnel", "wasteland"))
        good, bad = range(BREAKS_THROUGH, 7), range(1, BREAKS_THROUGH)
        rows = [
            working([tunnel, *rolls, "→", art], self.theme)
            for rolls, art in ((good, waste), (bad, tunnel))
        ]
        return pile(rows), (
            f"On {listed(good, 'or')}, {unit.name} breaks in: turn the tile over. "
            f"On {listed(bad, 'or')}, the tunnel holds."
        )

    def charging(self, unit: Unit, foe: Unit) -> Example:
        base = _footprint(unit)
        slid = hexes.slide(base, "SE")
        sketch = self._sketch(sorted({*base, *slid}))
        token = sketch.place("red", unit, *base)
        for cell in _front(base, slid)[:2]:
            sketch.place("blue", foe, cell)
            sketch.point(hexes.step(cell, "NW"), cell, clear=(3, 4))
        met = enemies_met(sketch.position, token, slid)
        mine, theirs = (it.fighter.rerolls for it in match_up(sketch.position, token, met[0]))
        return sketch.drawing(), (
            f"One step takes {unit.name} into {counted(len(met), 'enemy')}, and blue picks which "
            f"fights first. Counting size, support and terrain, {unit.name} has "
            f"{counted(mine, 're-roll')} in that fight, and {foe.name} has {theirs or 'none'}."
        )

    def landing(self, unit: Unit) -> Example:
        good = [face for face in FACES if landing_test(Dice([face], seed=0), "")[0]]
        bad = [face for face in FACES if face not in good]
        sky, field = tile_art("sky", self.theme, 26), tile_art("field", self.theme, _TILE)
        face = faces(self.board, self.theme, _TILE)(unit.name, "red")
        rows = [
            working([*good, "→", _upon(face, field), "*on target"], self.theme),
            working([*bad, "→", "*a random move"], self.theme),
        ]
        return working([_upon(face, sky), pile(rows, 3)], self.theme), (
            f"{unit.name} names an open tile, and lands on it with {listed(good, 'or')}."
        )

    def _sketch(self, cells: Sequence[Tile]) -> _Sketch:
        return _Sketch(self.board, self.theme, dict.fromkeys(cells, "."))


def _upon(token: Drawing, tile: Drawing) -> Drawing:
    on_top = Group(token.shapes, (tile.width - token.width) / 2, (tile.height - token.height) / 2)
    return Drawing(tile.width, tile.height, [*tile.shapes, on_top])


def _one_hex(board: Map, side: Side) -> list[Unit]:
    """The one-hex units that this side starts with, or else any."""
    own = {*board.camp(side).reserves, *(it.unit for it in board.setup if it.side == side)}
    every = [unit for unit in board.units if not unit.mega]
    return [unit for unit in every if unit.name in own] or every


def _footprint(unit: Unit) -> hexes.Hexes:
    return hexes.carry(hexes.turnings(unit.shape)[0], Tile(0, 0), Tile(0, 2))


def _front(base: hexes.Hexes, slid: hexes.Hexes) -> list[Tile]:
    return [cell for cell in slid if cell not in base]
