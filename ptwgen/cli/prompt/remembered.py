"""The maps, units and house rules that the ruling prompt keeps, each for the game that has them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from ptwgen import catalog
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.errors import InputError
from ptwgen.core.rulebook import GAMES, GameId
from ptwgen.core.words import fold
from ptwgen.files.sources import SourceFiles
from ptwgen.pocket.model.map import HouseRules as HexRules
from ptwgen.ptw.model.map import HouseRules as SquareRules

_SWITCHES: dict[GameId, list[str]] = {
    "ptw": [field.name for field in structs.fields(SquareRules)],
    "pocket-tactics": [field.name for field in structs.fields(HexRules)],
}
SWITCHES = tuple(dict.fromkeys(key for game in GAMES for key in _SWITCHES[game]))


class Remembered(NamedTuple):
    """A change that is faulty raises InputError, and so is never kept."""

    maps: tuple[tuple[GameId, str], ...] = ()  # The latest last.
    units: tuple[tuple[GameId, str], ...] = ()
    house: tuple[str, ...] = ()

    @property
    def game(self) -> GameId:
        """The game of the last map that was named."""
        return self.maps[-1][0] if self.maps else "ptw"

    def board(self) -> catalog.AnyMap:
        ref = dict(self.maps).get(self.game, DEFAULT_MAP)
        return catalog.load_map(
            ref, self.units_of(self.game), self.house_of(self.game), SourceFiles(pictures=False)
        )

    def with_map(self, ref: str) -> "Remembered":
        squares = isinstance(
            catalog.load_map(ref, shelf=SourceFiles(pictures=False)), catalog.SquareMap
        )
        return self._replace(maps=(*self.maps, ("ptw" if squares else "pocket-tactics", ref)))

    def with_units(self, refs: Sequence[str]) -> "Remembered":
        return self._replace(units=(*self.units, *((self._game_of(ref), ref) for ref in refs)))

    def _game_of(self, unit_set: str) -> GameId:
        try:
            catalog.load_units([unit_set], self.game)
        except InputError:
            [other] = (game for game in GAMES if game != self.game)
            with suppress(InputError):
                catalog.load_units([unit_set], other)
                return other
            raise
        return self.game

    def with_house(self, settings: Sequence[str]) -> "Remembered":
        catalog.load_house(None, settings)
        latest = {_key(setting): setting for setting in (*self.house, *settings)}
        return self._replace(house=tuple(latest.values()))

    def units_of(self, game: GameId) -> list[str]:
        return [ref for its_game, ref in self.units if its_game == game]

    def house_of(self, game: GameId) -> list[str]:
        return [setting for setting in self.house if _key(setting) in _SWITCHES[game]]

    def flags(self, game: GameId, units: bool) -> list[str]:
        """What a ruling on this game is to be given, as if it had been typed."""
        found = [f"--map={ref}" for its_game, ref in dict(self.maps).items() if its_game == game]
        found += [f"--units={ref}" for ref in self.units_of(game) if units]
        return found + [f"--house={setting}" for setting in self.house_of(game)]

    def in_force(self) -> dict[str, object]:
        """The house rules of both games. Where they share one, the present game's holds."""
        settings: dict[str, object] = {}
        for game in sorted(GAMES, key=lambda game: game == self.game):
            found = catalog.load_house(dict(self.maps).get(game), self.house_of(game))
            settings |= {key: found[key] for key in _SWITCHES[game]}
        return settings


def _key(setting: str) -> str:
    return fold(setting.partition("=")[0])
