"""A map and a state seen together: what lies where."""

from collections.abc import Iterable
from functools import cached_property

from ptwgen.core.cells import relettered
from ptwgen.core.sides import Side
from ptwgen.core.words import typed
from ptwgen.pocket.model.hexes import Hexes, beside, hex_name, joined
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.state import State, Token, Zone
from ptwgen.pocket.model.units import Unit

_PLACES = {"sky": "in the Sky", "reserves": "in reserves", "lost": "among the fallen"}


class Position:
    def __init__(self, board: Map, state: State) -> None:
        self.board = board
        self.state = state
        self.house = board.house_rules
        self.token = {token.id: token for token in state.tokens}
        self.occupant = {tile: token for token in state.tokens for tile in token.hexes}
        self.base = board.bases

    @cached_property
    def terrain(self) -> dict[Tile, str]:
        flipped: dict[Tile, str] = dict.fromkeys(self.state.flipped, "wasteland")
        return self.board.terrain | flipped

    @cached_property
    def grid(self) -> list[str]:
        return relettered(self.board.grid, self.state.flipped, "W")

    def terrain_name(self, tile: Tile) -> str:
        """What the map calls this tile, which may be a name from its legend."""
        letter = self.grid[tile.row][tile.col]
        named = (custom.name for custom in self.board.legend if custom.letter == letter)
        return next(named, self.terrain[tile])

    def unit(self, token: Token) -> Unit:
        return self.board.unit[token.unit]

    def tokens(self, side: Side | None = None, place: Zone | None = None) -> list[Token]:
        return [t for t in self.state.tokens if side in (None, t.side) and place in (None, t.place)]

    def on(self, hexes: Iterable[Tile]) -> list[Token]:
        """The tokens that cover any of these hexes, each once."""
        return list(dict.fromkeys(self.occupant[h] for h in hexes if h in self.occupant))

    def tiles(self, hexes: Iterable[Tile]) -> list[Tile]:
        """Those of the hexes that have a tile under them."""
        return [tile for tile in hexes if tile in self.board.terrain]

    def overhang(self, hexes: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in hexes if tile not in self.board.terrain]

    def allies_beside(self, token: Token) -> list[Token]:
        near = self.tokens(place="sky") if token.place == "sky" else self.on(beside(token.hexes))
        return [other for other in near if other.side == token.side and other.id != token.id]

    def reference(self, token: Token) -> str:
        """The word that names a token in a command."""
        if token.place == "map":
            return hex_name(self.tiles(token.hexes)[0])
        return f"{typed(token.unit)}@sky" if token.place == "sky" else token.tag


def name(token: Token) -> str:
    return f"{token.side} {token.unit}"


def whereabouts(place: Zone, hexes: Hexes = ()) -> str:
    return _PLACES.get(place) or f"on {joined(hexes)}"


def located(token: Token) -> str:
    """As "red Colossus on C3+C4"."""
    return f"{name(token)} {whereabouts(token.place, token.hexes)}"
