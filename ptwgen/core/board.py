"""What a map of either game has: a grid, sides, units and a scenario."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct, structs

from ptwgen.core.abilities import Ability
from ptwgen.core.art import Art
from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.legend import BaseTerrain
from ptwgen.core.messages import Message, _, listed, named, sentence
from ptwgen.core.rulebook import GameId
from ptwgen.core.scenario import Goal, SpecialRule
from ptwgen.core.sides import BaseCamp, Side
from ptwgen.core.words import fold


class BaseUnit(Protocol):
    """What a unit of either game has."""

    @property
    def name(self) -> str: ...
    @property
    def cost(self) -> int: ...
    @property
    def count(self) -> int | None: ...
    @property
    def text(self) -> str: ...
    @property
    def art(self) -> Art: ...
    @property
    def buyable(self) -> bool: ...
    @property
    def abilities(self) -> tuple[Ability, ...]: ...


C = TypeVar("C", bound=BaseCamp, covariant=True)
U = TypeVar("U", bound=BaseUnit, covariant=True)
T = TypeVar("T", bound=BaseTerrain, covariant=True)


class BaseMap(Struct, Generic[C, U, T], frozen=True, dict=True, kw_only=True, tag_field="game"):
    """All that is fixed before the first turn. Saves hold it by field name."""

    game: ClassVar[GameId]
    letters: ClassVar[dict[str, str]]  # The built-in terrains.

    name: str
    grid: tuple[str, ...]  # Rows of upper-case letters.
    sides: tuple[C, ...]  # In turn order.
    units: tuple[U, ...]
    house_rules: Struct
    legend: tuple[T, ...] = ()  # The map's own terrains, and the built-in ones that it changes.
    victory: tuple[Goal, ...] = ()
    special_rules: tuple[SpecialRule, ...] = ()
    description: str = ""
    author: str = ""
    art: Art = None
    abilities: tuple[Ability, ...] = ()  # Those that it and its unit files define.

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def house(self) -> dict[str, Any]:
        return structs.asdict(self.house_rules)

    @cached_property
    def terrain(self) -> dict[Cell, str]:
        """Every cell in reading order, with the built-in terrain that it is like."""
        kinds = self.letters | {custom.letter: custom.like for custom in self.legend}
        return {
            Cell(row, col): kinds[letter]
            for row, letters in enumerate(self.grid)
            for col, letter in enumerate(letters)
            if letter in kinds
        }

    @cached_property
    def terrain_names(self) -> dict[str, str]:
        """What this map calls the terrain of each letter."""
        return self.letters | {custom.letter: custom.name for custom in self.legend}

    def terrain_name(self, cell: Cell) -> str:
        return self.terrain_names[self.grid[cell.row][cell.col]]

    @cached_property
    def unit(self) -> dict[str, U]:
        """Units by exact name. For a name that a player typed, use `words.find`."""
        return {unit.name: unit for unit in self.units}

    @cached_property
    def abilities_in_play(self) -> tuple[Ability, ...]:
        """Those of its units, and of the terrain in its grid, each once."""
        letters = set("".join(self.grid))
        terrains = [terrain for terrain in self.legend if terrain.letter in letters]
        of_units = [ability for unit in self.units for ability in unit.abilities]
        return tuple(dict.fromkeys(of_units + [a for it in terrains for a in it.abilities]))

    @cached_property
    def camps(self) -> dict[Side, C]:
        return {camp.id: camp for camp in self.sides}

    @cached_property
    def turn_order(self) -> tuple[Side, ...]:
        return tuple(self.camps)

    @cached_property
    def bases(self) -> dict[Cell, Side]:
        return {camp.base: side for side, camp in self.camps.items()}

    @cached_property
    def team(self) -> dict[Side, tuple[Side, ...]]:
        """Each side with its allies, in turn order."""
        teams = {side: fold(camp.team) or (side,) for side, camp in self.camps.items()}
        return {side: tuple(it for it in teams if teams[it] == teams[side]) for side in teams}

    @cached_property
    def teams(self) -> list[tuple[Side, ...]]:
        return list(dict.fromkeys(self.team.values()))

    @cached_property
    def enemies(self) -> dict[Side, tuple[Side, ...]]:
        """Each side's enemies, in the order in which they play after it."""
        order = self.turn_order
        return {
            side: tuple(it for it in order[seat:] + order[:seat] if it not in self.team[side])
            for seat, side in enumerate(order)
        }

    def camp(self, side: Side) -> C:
        return self.camps[side]

    def name_of(self, side: Side) -> str:
        """Raw. A message takes `named` instead."""
        return self.camps[side].name

    def named(self, side: Side) -> Message:
        """Its name, as it stands in the middle of a sentence."""
        return named(self.camps[side].name)

    def allied(self, side: Side, other: Side) -> bool:
        """A side is its own ally."""
        return other in self.team[side]

    def may_field(self, side: Side, unit: str) -> bool:
        return unit in self.camps[side].units or not any(unit in it.units for it in self.sides)

    def army(self, side: Side) -> list[U]:
        """The units that this side may field, whether or not they can be bought."""
        return [unit for unit in self.units if self.may_field(side, unit.name)]

    def side(self, word: str) -> Side:
        """The side that a player named; an InputError if there is none."""
        if found := self.leading_side([word])[0]:
            return found
        sides = listed(self.camps, "or")
        raise InputError(_("{word} is not a side; use {sides}", word=quoted(word), sides=sides))

    def leading_side(self, words: Sequence[str]) -> tuple[Side | None, Sequence[str]]:
        """The side that these words start with, if any, and the words after its name."""
        known = {fold(side): side for side in self.camps}
        for length in range(min(len(words), max(it.count("_") for it in known) + 1), 0, -1):
            if side := known.get(fold(" ".join(words[:length]))):
                return side, words[length:]
        return None, words


Board = BaseMap[BaseCamp, BaseUnit, BaseTerrain]  # A map of either game.


def side_name(board: Board, side: Side) -> str:
    """As it stands at the start of a sentence, or alone."""
    return sentence(board.named(side))
