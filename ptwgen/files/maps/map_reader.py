"""The steps of reading a map, and of spelling one out, that are the same in both games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from ptwgen.core.art import FOR_PAGE, FOR_TERRAIN, TERRAIN_ART
from ptwgen.core.board import Board
from ptwgen.core.errors import Faults, InputError, quoted
from ptwgen.core.scenario import Placed
from ptwgen.core.sides import Side
from ptwgen.core.words import N, typed
from ptwgen.files.documents import FORMAT
from ptwgen.files.maps.ability_keys import canonical_abilities
from ptwgen.files.maps.art import canonical_art, read_art
from ptwgen.files.maps.interface import Overrides
from ptwgen.files.maps.map_keys import Grid, house_rules
from ptwgen.files.maps.scenario_keys import canonical_goal, read_special_rules
from ptwgen.files.maps.side_keys import NOWHERE, read_sides
from ptwgen.files.maps.unit_sets import Roster, UnitFormat, canonical_unit
from ptwgen.files.schema import At, Fields
from ptwgen.files.sources import SourceFiles

B = TypeVar("B", bound=Board)
P = TypeVar("P", bound=Placed)


class MapReader(Generic[N]):
    """A map's keys, with its units, sides, legend and house rules read."""

    def __init__(
        self,
        record: Fields,
        units: UnitFormat[N],
        house: type[Struct],
        sources: SourceFiles,
        faults: Faults,
        flags: Overrides,
    ) -> None:
        self.record, self.faults = record, faults
        self.sides = read_sides(record, faults)
        self.roster = Roster(units, sources, faults)
        self.roster.add_for_map(record, flags.units)
        self._armies = self.roster.add_for_sides(self.sides)
        if self.roster.whole and not self.roster.units:
            faults.add("the map has no units", record.at("units"))
        self.legend: dict[str, Fields] = record.get("legend", {})
        abilities = self.roster.abilities
        for keys in self.legend.values():
            read_art(keys, TERRAIN_ART, "terrain art", FOR_TERRAIN, sources, faults)
            keys["abilities"] = tuple(held for held, _ in abilities.held(keys.get("abilities", ())))
        terrains = [*units.terrains, *(keys["name"] for keys in self.legend.values())]
        abilities.check_names([unit.name for unit in self.roster.units], terrains)
        self._house = house_rules(house, record.get("house_rules", {}), flags.house, faults)
        read_art(record, (), "picture", FOR_PAGE, sources, faults)

    def camps(self, grid: Grid) -> Iterable[tuple[Fields, dict[str, Any]]]:
        """Each side's keys, and the fields of its BaseCamp."""
        for side, army in zip(self.sides, self._armies, strict=True):
            base = NOWHERE
            try:
                base = grid.holding(side["base"]) if "base" in side else NOWHERE
            except InputError as error:
                self.faults.add(f"{side['name']}'s base: {error}", side.at("base"), [side["base"]])
            given = {key: side[key] for key in ("name", "color", "team") if key in side}
            yield side, given | {"base": base, "units": army}

    def head(self, grid: Grid) -> dict[str, Any]:
        """The fields of a BaseMap that depend on no others."""
        record = self.record
        return {
            **{key: record.get(key, "") for key in ("name", "description", "author")},
            "art": record.get("art"),
            "grid": grid.letters,
            "units": self.roster.units,
            "abilities": self.roster.abilities.own,
            "house_rules": self._house,
            "special_rules": read_special_rules(record, self.faults),
        }

    def with_placements(
        self, board: B, parse: Callable[[str], Sequence[P]], most: int
    ) -> tuple[B, list[At[P]]]:
        """The map with up to `most` tokens of `setup` and `reinforcements`, and their lines."""
        lines = [(0, line) for line in self.record.get("setup", [])]
        for entry, _ in self.record.get("reinforcements", []):
            lines += ((entry.get("round", 1), line) for line in entry.get("add", []))
        found: list[At[P]] = []
        for round, (line, place) in self.faults.until_full(lines):
            with self.faults.at(place):
                for token in parse(line):
                    check_fielded(board, token.side, token.unit)
                    found.append(At(structs.replace(token, round=round), place))  # type: ignore[type-var]
            if len(found) > most:
                cause = f"that makes {len(found):,} tokens to place; the limit is {most:,}"
                raise InputError(cause, place)
        setup = tuple(token for token, _ in found if not token.round)
        later = tuple(token for token, _ in found if token.round)
        return structs.replace(board, setup=setup, reinforcements=later), found

    def raise_any(self) -> None:
        """A unit's own fault is not told again wherever the unit is named."""
        self.faults.found[:] = [
            fault
            for fault in self.faults.found
            if not (fault.unknown_unit and self.roster.may_be_faulty(fault.unknown_unit))
        ]
        self.faults.raise_any()


def check_fielded(board: Board, side: Side, unit: str) -> None:
    if not board.may_field(side, unit):
        raise InputError(f"{quoted(unit)} is another side's unit, not {board.name_of(side)}'s")


def canonical_map(
    board: Board,
    own: Mapping[str, Any],
    sides: Iterable[Mapping[str, Any]],
    placed: Iterable[tuple[Placed, object]],
) -> dict[str, Any]:
    """`own` has this game's keys, `sides` its keys for each side, and `placed` where tokens go."""
    lines = [(token.round, f"{token.side} {typed(token.unit)} {at}") for token, at in placed]
    legend = {terrain.letter: canonical_unit(terrain) for terrain in board.legend}
    for keys in legend.values():
        del keys["letter"]
        keys.pop("rules", None)
    camps = [
        {"name": it.name, "base": str(it.base), "color": it.color, "team": it.team or None}
        | {"units": [canonical_unit(board.unit[name]) for name in it.units], **more}
        for it, more in zip(board.sides, sides, strict=True)
    ]
    return {
        "format": FORMAT,
        "game": board.game,
        "name": board.name,
        "description": board.description,
        "author": board.author,
        "art": canonical_art(board.art),
        "grid": list(board.grid),
        "legend": legend,
        **own,
        **({} if "red" in own else {"sides": camps}),
        "abilities": canonical_abilities(board.abilities),
        "units": [canonical_unit(unit) for unit in board.units],
        "house_rules": board.house,
        "setup": [line for round, line in lines if not round],
        "reinforcements": [{"round": round, "add": line} for round, line in lines if round],
        "victory": [canonical_goal(goal) for goal in board.victory],
        "special_rules": [structs.asdict(rule) for rule in board.special_rules],
    }
