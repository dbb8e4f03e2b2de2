"""What the map does to a unit: where it may stand, what a step costs, and what it gains there."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ptwgen.core.abilities import Ability, strongest
from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Reason, because
from ptwgen.ptw.model.map import Map, Square, around
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.terrain import BUILT_IN, OPEN, WASTELAND, Cost, Terrain
from ptwgen.ptw.model.units import ROOM, Unit

Flipped = tuple[Square, ...]  # The tunnels that a game has turned to wasteland.

_ANY_LAND_UNIT = Unit("", 0, 0, 0, "small", 0, 0)


class Effect(NamedTuple):
    """What one terrain does to one unit."""

    name: str
    cost: Cost = 1  # Of a step that starts there.
    usual_cost: Cost = 1  # For a unit that it makes no exception for.
    cost_rules: tuple[str, ...] = ()
    closed: tuple[str, ...] = ()  # The rules that keep it out. Empty if it may enter.
    cover: int = 0
    range: int = 0
    ground: tuple[str, ...] = ()  # Each name that it goes by.
    abilities: tuple[Ability, ...] = ()


class Stance(Struct, frozen=True, cache_hash=True):
    """What a token gains from where it stands, and from which terrain."""

    cover: int = 0
    cover_from: str = ""
    range: int = 0
    range_from: str = ""
    ground: tuple[str, ...] = (OPEN.name, OPEN.like)
    abilities: tuple[Ability, ...] = ()  # The terrain's.
    gifts: tuple[Ability, ...] = ()  # From the allies beside it.


IN_THE_OPEN = Stance()


def stance_on(under: Sequence[Effect]) -> Stance:
    """A large token has the least of what its squares give."""
    first, *rest = under
    bare, low = min(under, key=lambda it: it.cover), min(under, key=lambda it: it.range)
    names = tuple(name for name in first.ground if all(name in it.ground for it in rest))
    given = [{ability.name: ability for ability in it.abilities} for it in under]
    shared = ([it[name] for it in given] for name in given[0] if all(name in it for it in given))
    abilities = tuple(min(same, key=lambda it: it.number or 0) for same in shared)
    return Stance(bare.cover, bare.name, low.range, low.name, names, abilities)


def abilities_of(unit: Unit, stance: Stance = IN_THE_OPEN) -> tuple[Ability, ...]:
    """Those in force on a token where it stands: its unit's, the terrain's and its allies'."""
    if not (unit.abilities or stance.abilities or stance.gifts):
        return ()
    own = [it for it in (*unit.abilities, *stance.abilities) if not it.for_allies]
    return strongest(it for it in (*own, *stance.gifts) if it.holds_on(stance.ground))


def gifts_of(unit: Unit, stance: Stance = IN_THE_OPEN) -> tuple[Ability, ...]:
    """What a token gives to the allies beside it."""
    return tuple([it for it in (*unit.abilities, *stance.abilities) if it.for_allies])


def with_gifts(stance: Stance, gifts: Iterable[Ability]) -> Stance:
    return replace(stance, gifts=strongest((*stance.gifts, *gifts)))


def _eased(here: Effect, unit: Unit, gifts: Iterable[Ability] = ()) -> Effect:
    """At most 1 for a step, if an ability of the token's says so."""
    if here.cost > 1 and (unit.abilities or here.abilities or gifts):
        for ability in abilities_of(unit, with_gifts(stance_on([here]), gifts)):
            if "terrain" in ability.ignores:
                return here._replace(cost=1, cost_rules=("ability.ignores",))
    return here


def terrain_names(terrain: Terrain) -> tuple[str, ...]:
    """A built-in name covers every terrain that is like it."""
    return terrain.name, terrain.like, BUILT_IN[terrain.like].name


def effect(terrain: Terrain, unit: Unit) -> Effect:
    if unit.flies:  # Rule terrain.air.
        return Effect(terrain.name)
    # Each decides what the one before it leaves unsaid.
    chain = terrain, BUILT_IN[terrain.like], OPEN
    keys = unit.name, unit.size, "default"
    priced, key = next((it, key) for it in chain for key in keys if key in it.move)
    kinds = {unit.name, unit.size, unit.domain, "all"}
    gate = next((it for it in chain if kinds.intersection(it.closed_to + it.open_to)), None)
    closed = gate.rules.get("closed", ("terrain.closed",)) if gate else ()
    here = Effect(
        terrain.name,
        cost=priced.move[key],
        usual_cost=next(it.move["default"] for it in chain if "default" in it.move),
        cost_rules=priced.rules.get("move", ("terrain.move",)),
        closed=closed if gate and kinds.intersection(gate.closed_to) else (),
        cover=next(it.cover for it in chain if it.cover is not None),
        range=next(it.range for it in chain if it.range is not None),
        ground=terrain_names(terrain),
        abilities=terrain.abilities,
    )
    return _eased(here, unit)


class Exits(NamedTuple):
    cost: Cost  # Of any step from here.
    squares: tuple[Square, ...]


class Ground(dict[Square, Exits]):
    """The map as one unit meets it. Its steps from each square are worked out when first asked."""

    def __init__(
        self,
        board: Map,
        unit: Unit,
        flipped: Flipped,
        gifts: Mapping[Square, tuple[Ability, ...]] | None = None,
    ) -> None:
        """`gifts` are what allies give it on some squares."""
        self.board, self.unit, self._flipped = board, unit, frozenset(flipped)
        self._gifts = gifts or {}
        self._stances: dict[Square, Stance] = {}
        self._effects = {letter: effect(it, unit) for letter, it in board.terrains.items()}
        if unit.digs:  # By the time that it leaves a tunnel, it has flipped it.
            for letter, terrain in board.terrains.items():
                if terrain.like == "tunnel":
                    here = self._effects[letter]
                    self._effects[letter] = self._effects[WASTELAND]._replace(
                        name=here.name, closed=here.closed
                    )
        self.cheapest_step = min(it.cost for it in self._effects.values())
        self._open: dict[Square, bool] = {}

    def __missing__(self, square: Square) -> Exits:
        exits = tuple(filter(self.allows, around(square)))
        found = self[square] = Exits(self.dearest(square).cost, exits)
        return found

    def allows(self, square: Square) -> bool:
        if square not in self._open:
            self._open[square] = square in self.board.terrain and not self.objection(square)
        return self._open[square]

    def at(self, square: Square) -> Effect:
        flipped = square in self._flipped
        return self._effects[WASTELAND if flipped else self.board.grid[square[0]][square[1]]]

    def under(self, square: Square) -> list[Effect]:
        return [self.at(part) for part in covered(self.unit, square) if part in self.board.terrain]

    def dearest(self, square: Square) -> Effect:
        """The terrain that sets the cost of a step from here."""
        under = self.under(square)
        if square in self._gifts:
            under = [_eased(it, self.unit, self._gifts[square]) for it in under]
        return max(under, key=lambda it: (it.cost, it.usual_cost))

    def stance(self, square: Square) -> Stance:
        if square not in self._stances:
            self._stances[square] = stance_on(self.under(square))
        return self._stances[square]

    def objection(self, square: Square) -> Reason | None:
        """Why the unit could not stand here even on an empty board."""
        board, unit = self.board, self.unit
        large = ("size.large",) if unit.size == "large" else ()
        for part in covered(unit, square):
            if part not in board.terrain:
                text = _(
                    "{Unit} on {square} would hang off the board.",
                    unit=named(unit.name),
                    square=square,
                )
                return because(text, *large)
            if owner := board.bases.get(part):
                text = _("{Square} is the base of {side}.", square=part, side=board.named(owner))
                return because(text, "base", *large)
            if (there := self.at(part)).closed:
                text = _(
                    "{Unit} cannot enter {terrain} on {square}.",
                    unit=named(unit.name),
                    terrain=named(there.name),
                    square=part,
                )
                return because(text, *there.closed, *large)
        return None


def ground(board: Map, unit: Unit, flipped: Flipped = ()) -> Ground:
    # The built-in tunnel and wasteland do the same to every unit.
    key = unit.name, flipped if board.legend or board.abilities_in_play else ()
    if key not in board.memo:
        board.memo[key] = Ground(board, unit, key[1])
    found: Ground = board.memo[key]
    return found


def bad_ground(board: Map, unit: Unit, square: Square, flipped: Flipped = ()) -> Reason | None:
    return ground(board, unit, flipped).objection(square)


def stance(board: Map, unit: Unit, square: Square, flipped: Flipped = ()) -> Stance:
    if board.legend or board.abilities_in_play:
        return ground(board, unit, flipped).stance(square)
    return IN_THE_OPEN


def stuck_warning(board: Map, unit: Unit, square: Square, flipped: Flipped = ()) -> list[Reason]:
    """A line for a token that stops where it can never pay to leave."""
    here = ground(board, unit, flipped).dearest(square)
    if board.house_rules.always_one_step or not 0 < unit.movement < here.cost:
        return []
    text = _(
        "Warning: {unit} can never leave {terrain} here. A step out costs {cost}, and it has "
        "{movement}.",
        unit=named(unit.name),
        terrain=named(here.name),
        cost=here.cost,
        movement=unit.movement,
    )
    return [because(text, "forest.stuck")]


def closed_to_bases(board: Map, square: Square) -> bool:
    terrain = board.terrains[board.grid[square.row][square.col]]
    return all(effect(terrain, replace(_ANY_LAND_UNIT, size=size)).closed for size in ROOM)
