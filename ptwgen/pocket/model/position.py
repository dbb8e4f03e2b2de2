"""A map and a state seen together: what lies where, and what to call it."""

from collections.abc import Iterable
from functools import cached_property

from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, cache_by_language, join, listed, named
from ptwgen.core.sides import Side
from ptwgen.core.words import typed
from ptwgen.pocket.model.events import Event, apply
from ptwgen.pocket.model.hexes import Hexes, beside, joined
from ptwgen.pocket.model.map import NO_TILE, Map, Tile
from ptwgen.pocket.model.state import State, Token, Zone
from ptwgen.pocket.model.terrain import BUILT_IN
from ptwgen.pocket.model.units import Unit

_PLACES = {"sky": N_("in the Sky"), "reserves": N_("in reserves"), "lost": N_("among the fallen")}


class Position:
    def __init__(self, board: Map, state: State) -> None:
        if state.laid or state.bases:
            board = board.as_laid(state.laid, state.bases)
        self.board = board
        self.state = state
        self.house = board.house_rules
        self.token = {token.id: token for token in state.tokens}
        self.occupant = {tile: token for token in state.tokens for tile in token.hexes}
        self.base = board.bases

    def after(self, *events: Event) -> "Position":
        state = self.state
        for event in events:
            state = apply(self.board, state, event)
        return Position(self.board, state)

    def letter(self, tile: Tile) -> str:
        """The tile's terrain as it now lies, by its letter in the grid."""
        if tile in self.state.flipped:
            return BUILT_IN[self.board.terrain[tile]].flips_to
        return self.board.tiles[tile]

    @cached_property
    def terrain(self) -> dict[Tile, str]:
        flipped = {tile: self.board.kinds[self.letter(tile)].like for tile in self.state.flipped}
        return self.board.terrain | flipped

    @cached_property
    def face_up(self) -> Map:
        """The map with its smashed tunnels turned over, for drawing."""
        flipped = tuple((tile, self.letter(tile)) for tile in self.state.flipped)
        return self.board.as_laid(flipped, ()) if flipped else self.board

    @property
    def corner(self) -> Tile:
        """Where `grid` starts: A1, unless tiles have been laid above it or to its left."""
        tiles = [Tile(0, 0), *self.board.tiles]
        return Tile(min(it.row for it in tiles), min(it.col for it in tiles))

    @property
    def grid(self) -> list[str]:
        tiles, first = self.face_up.tiles, self.corner
        ends = [Tile(self.board.rows - 1, self.board.columns - 1), *tiles]
        rows = range(first.row, max(it.row for it in ends) + 1)
        columns = range(first.col, max(it.col for it in ends) + 1)
        return ["".join(tiles.get(Tile(row, col), NO_TILE) for col in columns) for row in rows]

    @property
    def features(self) -> tuple[Tile, ...]:
        return self.face_up.features if self.board.legend else ()

    def held(self, side: Side) -> list[Tile]:
        """The features that the side controls."""
        holder = self.occupant.get
        return [tile for tile in self.features if (it := holder(tile)) and it.side == side]

    def terrain_name(self, tile: Tile) -> str:
        """What the map calls this tile, which may be a name from its legend."""
        return self.board.terrain_names[self.letter(tile)]

    def is_hazard(self, tile: Tile) -> bool:
        return self.board.kinds[self.letter(tile)].hazard

    def is_tunnel(self, tile: Tile) -> bool:
        return tile in self.board.tunnels and tile not in self.state.flipped

    def favours(self, unit: Unit, tile: Tile) -> bool:
        return self.board.favours(unit, self.letter(tile))

    def unit(self, token: Token) -> Unit:
        return self.board.unit[token.unit]

    def get(self, id: int) -> Token:
        """The token that a command names; an InputError if there is none."""
        if id not in self.token:
            raise InputError(_("there is no token '#{id}'; `status` shows the ids", id=id))
        return self.token[id]

    def tokens(self, side: Side | None = None, place: Zone | None = None) -> list[Token]:
        return [t for t in self.state.tokens if side in (None, t.side) and place in (None, t.place)]

    def on(self, hexes: Iterable[Tile]) -> list[Token]:
        """The tokens that cover any of these hexes, each once."""
        found: list[Token] = []
        for token in map(self.occupant.get, hexes):
            if token and token not in found:
                found.append(token)
        return found

    def tiles(self, hexes: Iterable[Tile]) -> list[Tile]:
        """Those of the hexes that have a tile under them."""
        return [tile for tile in hexes if tile in self.board.terrain]

    def overhang(self, hexes: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in hexes if tile not in self.board.terrain]

    def allied(self, token: Token, other: Token) -> bool:
        return other.side in self.board.team[token.side]

    def allies_beside(self, token: Token) -> list[Token]:
        near = self.tokens(place="sky") if token.place == "sky" else self.on(beside(token.hexes))
        return [other for other in near if self.allied(token, other) and other.id != token.id]

    def enemies(self, side: Side) -> list[Token]:
        """The enemy tokens on the map and in the Sky."""
        sides = self.board.enemies[side]
        return [t for t in self.state.tokens if t.side in sides and t.place in ("map", "sky")]

    def reference(self, token: Token) -> str:
        """The word that names this token, and no other, in a command."""
        if token.place == "map":
            return str(self.tiles(token.hexes)[0])
        like = [it for it in self.tokens(place="sky") if it.unit == token.unit]
        clear = like[:1] == [token] and all(it.side == token.side for it in like)
        return f"{typed(token.unit)}@sky" if clear else token.tag

    def name(self, token: Token) -> str:
        return _name(self.board.name_of(token.side), token.unit)

    def located(self, *tokens: Token) -> str:
        """As "red Colossus on C3+C4"."""
        return listed(join([self.name(it), whereabouts(it.place, it.hexes)]) for it in tokens)


@cache_by_language
def _name(side: str, unit: str) -> str:
    return _("{side} {unit}", side=named(side), unit=named(unit))


def whereabouts(place: Zone, hexes: Hexes = ()) -> str:
    return _(_PLACES[place]) if place in _PLACES else _("on {tiles}", tiles=joined(hexes))
