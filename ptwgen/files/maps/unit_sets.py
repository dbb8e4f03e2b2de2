"""Gathering either game's units from bundled sets, files, tables and the map itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple

from ptwgen.core import bundled
from ptwgen.core.abilities import Ability
from ptwgen.core.art import FOR_UNIT
from ptwgen.core.errors import Fault, Faults, InputError, Place, did_you_mean, quoted
from ptwgen.core.rulebook import GameId
from ptwgen.core.words import RESERVED, N, fold, forms
from ptwgen.files import schema
from ptwgen.files.documents import game_of, header_keys, is_map, read_document
from ptwgen.files.maps.ability_keys import Abilities, definitions_key
from ptwgen.files.maps.art import canonical_art, read_art
from ptwgen.files.maps.changes import changed, is_unit_change, leading_changes, name_of
from ptwgen.files.nodes import Items, Keys, Node, Text, listed_in
from ptwgen.files.schema import At, Fields, Key, Kind
from ptwgen.files.sources import SourceFiles

MAX_KINDS = 500
MAX_TOKENS = 20_000
MAX_SETS = 100
_ICONS = bundled.names(bundled.ICONS, ".svg")
_FEW_KEYS = 3  # An entry with more is taken for a new unit that lacks some.


def _unit_name(name: str) -> str:
    if fold(name) in RESERVED:
        raise InputError(f"{quoted(name)} is a word of the referee's, so it cannot name a unit")
    if not fold(name) or name.isdigit():
        raise InputError(f"{quoted(name)} could not be told from a count; put a letter in the name")
    return name


NAME = Key(schema.text().then(_unit_name), "What players call it.", True, ("unit", "unit_name"))
COST = Key(schema.whole(0, 100_000), "Its price.", True, ("price",))
BUYABLE = Key(schema.flag(), "False if only setup or reinforcements bring it.")
SIDE = Key(
    schema.values_of(schema.text()), "Only this side may field it, if the map has one so named."
)
PRINTING = {
    "count": Key(schema.whole(0, MAX_TOKENS), "Tokens printed for each side."),
    "text": Key(
        schema.text(5000, lines=True),
        "Printed on its card, with **bold**, *italic* and \\n for a new line.",
        also=("description",),
    ),
    "art": Key(schema.text(1000), "A bundled icon's name, or the path of a picture."),
}


class UnitFormat(NamedTuple, Generic[N]):
    """How one game's units are written."""

    game: GameId
    keys: Mapping[str, Key]
    make: Callable[..., N]  # Takes the keys' values; may raise InputError.
    default_sets: tuple[str, ...]
    kinds: Mapping[str, str]  # The kinds of unit that an ability's `vs` may name, by each spelling.
    terrains: tuple[str, ...]  # The built-in ones.
    check_ability: Callable[[N, Ability], None]  # Raises InputError if the unit could never use it.
    as_written: Callable[[dict[str, Any]], dict[str, Any]] = dict  # A unit's keys, for a file.

    @property
    def unit(self) -> Kind[Fields]:
        """Only its name is always needed, as it may change some keys of an earlier unit."""
        kind = schema.fields({**self.keys, "side": SIDE})
        return kind._replace(schema=kind.schema | {"required": ["name"]})

    @property
    def file(self) -> Kind[Fields]:
        units = {"type": "array", "items": self.unit.schema, "maxItems": MAX_KINDS}
        own = {
            "abilities": definitions_key(self.game),
            "units": Key(schema.raw(units), "The kinds of unit.", True),
        }
        return schema.fields(header_keys(self.game) | own)

    @property
    def map_key(self) -> Key:
        entry = {"anyOf": [{"type": "string"}, self.unit.schema]}
        help = "Bundled sets, unit files, or units written out, in full or as changes."
        return Key(schema.list_of(schema.raw(entry), commas=True), help)


class Roster(Generic[N]):
    """The units gathered so far."""

    def __init__(self, format: UnitFormat[N], sources: SourceFiles, faults: Faults) -> None:
        self.format = format
        self.sources = sources
        self.faults = faults
        self.abilities = Abilities(format.game, format.kinds, faults)
        self._faulty: set[str] = set()  # Folded names. "" stands for any, as when a file is lost.
        self._unit = format.unit
        self._found: dict[str, N] = {}
        self._tokens: dict[str, int] = {}
        self._written: dict[str, Keys] = {}  # Each unit's keys, for a later entry to change.
        self._sides: dict[str, At[tuple[str, ...]]] = {}  # Of the units that give `side`.
        # While a map's units are gathered, its changes, which may be for a side's own units.
        self._changes: list[Keys] | None = None

    @property
    def units(self) -> tuple[N, ...]:
        return tuple(self._found.values())

    @property
    def whole(self) -> bool:
        """False if a fault may have kept a unit out."""
        return not (self._faulty or self.faults.full)

    def may_be_faulty(self, word: str) -> bool:
        """Whether a word that names no unit may be meant for one that a fault kept out."""
        wanted = fold(word)
        return any(not it or wanted in it or wanted in forms(it) for it in self._faulty)

    def add_for_map(self, record: Fields, extra: Iterable[str]) -> None:
        """The map's `units`, or the usual ones if it has none, and then those from `--units`."""
        self.abilities.define(record, in_map=True)
        usual = [At(Text(name, record.place), record.place) for name in self.format.default_sets]
        entries = record.get("units", usual)
        self._changes = []
        changes = leading_changes([entry for entry, _ in entries], self.sources)
        if changes and not self._usual_keys().keys().isdisjoint(map(name_of, changes)):
            entries = [*usual, *entries]
        self.add_entries(entries, record.at("units"))
        for ref in extra:
            with self.faults.at(None):
                self.add_set(ref)

    def _usual_keys(self) -> dict[str, Keys]:
        usual = Roster(self.format, SourceFiles(pictures=False), Faults())
        for ref in self.format.default_sets:
            usual.add_set(ref)
        return usual._written

    def knows_names(self, root: Keys) -> bool:
        """Whether a unit file names one of the game's usual units."""
        listing = root.get("units")
        entries = listing.items if isinstance(listing, Items) else []
        return not self._usual_keys().keys().isdisjoint(map(name_of, entries))

    def add_alone(self, root: Keys) -> None:
        """A unit file with no map, whose changes can only be to the game's usual units."""
        self._written = self._usual_keys()
        self.add_document(root)
        self.abilities.check_names(list(self._written), self.format.terrains)

    def add_entries(self, entries: Sequence[At[Node]], place: Place) -> None:
        """Sets by name, files by path, and units written out."""
        if sum(isinstance(entry.value, Text) for entry in entries) > MAX_SETS:
            raise InputError(f"too many unit sets; the limit is {MAX_SETS}", place)
        for entry, _ in self.faults.until_full(entries):
            with self.faults.at(entry.place):
                if isinstance(entry, Text):
                    self.add_set(entry.text.strip(), Path(entry.place.file))
                else:
                    self._add_unit(entry, {})

    def add_for_sides(self, sides: Sequence[Fields]) -> list[tuple[str, ...]]:
        """Each side's own `units`. It gives their names, side by side."""
        own: dict[str, N] = {}
        names, written = [], dict(self._written)
        for side in sides:
            army = Roster(self.format, self.sources, self.faults)
            army.abilities, army._written = self.abilities, dict(written)
            army.add_entries(side.get("units", ()), side.at("units"))
            for name, unit in army._found.items():
                if own.setdefault(name, unit) != unit:
                    cause = f"another side has a different unit called {quoted(unit.name)}"
                    self.faults.add(f"{cause}; give this one its own name", side.at("units"))
            self._faulty |= army._faulty
            self._written |= {name: army._written[name] for name in army._found}
            self._sides |= army._sides
            names.append(list(army._found))
        self._found |= own
        changes, self._changes = self._changes or [], None
        for change in changes:
            if name_of(change) in own or name_of(change) not in written:
                with self.faults.at(change.place):
                    self._add_unit(change, {})
        self._deal_by_side(names, [fold(side["name"]) for side in sides])
        return [tuple(self._found[it].name for it in army if it in self._found) for army in names]

    def _deal_by_side(self, armies: list[list[str]], sides: list[str]) -> None:
        """Add each unit that gives `side` to that side's army."""
        unknown: dict[str, Fault] = {}
        for name, (owners, place) in self._sides.items():
            seats = [seat for seat, side in enumerate(sides) if side in map(fold, owners)]
            for seat in (seat for seat in seats if name not in armies[seat]):
                armies[seat].append(name)
            if not seats and not any(name in army for army in armies):
                cause = f"this map has no side {quoted(owners[0])}, so any side may field its units"
                hint = did_you_mean(owners[0], sides)
                unknown.setdefault(fold(owners[0]), Fault(cause + hint, place))
        self.sources.skipped += unknown.values()

    def add_set(self, ref: str, beside: Path | None = None) -> None:
        try:
            source = self.sources.find(ref, bundled.UNITS, "unit set", beside)
            root = read_document(source, self.sources, self.faults)
            if is_map(root):
                raise InputError(f"{quoted(ref)} is a map, not a unit set")
            if (game := game_of(root, self.format.game)) != self.format.game:
                raise InputError(f"{quoted(ref)} has units for {game}, not for {self.format.game}")
            self.add_document(root)
        except InputError:
            self._faulty.add("")
            raise

    def add_document(self, root: Keys) -> None:
        record = self.format.file.read(root, "a unit file", self.faults)
        self.abilities.define(record)
        listing = record.get("units")
        if listing is None:
            self._faulty.add("")
            return
        if not (entries := listed_in(listing)):
            raise InputError("there are no units in this file", listing.place)
        if len(entries) > MAX_KINDS:
            cause = f"there are {len(entries):,} kinds of unit; the limit is {MAX_KINDS}"
            raise InputError(cause, entries[MAX_KINDS].place)
        seen: dict[str, Place] = {}
        for entry in entries:
            with self.faults.at(entry.place):
                self._add_unit(entry, seen)

    def _add_unit(self, node: Node, seen: dict[str, Place]) -> None:
        """`seen` has the names that this file has given so far."""
        if isinstance(node, Keys) and (name := name_of(node)) and is_unit_change(node):
            if self._changes is not None:
                self._changes.append(node)
            if name in self._written:
                node, seen = changed(self._written[name], node), {}
            elif self._changes is not None:
                return
            elif len(node.pairs) <= _FEW_KEYS:
                self._refuse_slip(name)
        self._add_whole_unit(node, seen)

    def _refuse_slip(self, name: str) -> None:
        if near := did_you_mean(name, sorted({*self._usual_keys(), *self._written} - {name})):
            self._faulty.add(name)
            raise InputError(f"there is no earlier unit {quoted(name)} to change{near}")

    def _add_whole_unit(self, node: Node, seen: dict[str, Place]) -> None:
        if not isinstance(node, Keys):
            self._faulty.add("")
        record = self._unit.read(node, "this unit", self.faults)
        read_art(record, _ICONS, "icon", FOR_UNIT, self.sources, self.faults)
        name = fold(record.get("name", ""))
        if not record.whole:
            self._found.pop(name, None)
            self._faulty.add(name)
            return
        if name not in self._found and len(self._found) == MAX_KINDS:
            raise InputError(f"there are too many kinds of unit; the limit is {MAX_KINDS}")
        held = self.abilities.held(record.pop("abilities", ()))
        sides = record.pop("side", ())
        try:
            unit = self.format.make(**record, abilities=tuple(it for it, _ in held))
        except InputError:
            self._faulty.add(name)
            raise
        if name in seen:
            sides = self._shared_sides(name, unit, sides, seen[name], record.at("name"))
        seen[name], self._found[name] = record.at("name"), unit
        pairs = node.pairs if isinstance(node, Keys) else []
        self._written[name] = Keys([it for it in pairs if fold(it[0].text) != "side"], node.place)
        if sides:
            self._sides[name] = At(sides, record.at("side"))
        for ability, place in held:
            with self.faults.at(place):
                self.format.check_ability(self._found[name], ability)
        self._tokens[name] = 2 * record.get("count", 0)
        if (total := sum(self._tokens.values())) > MAX_TOKENS:
            self._tokens[name] = 0
            cause = f"that makes {total:,} tokens for the two sides; the limit is {MAX_TOKENS:,}"
            raise InputError(cause, record.at("count"))

    def _shared_sides(
        self, name: str, unit: N, sides: tuple[str, ...], first: Place, place: Place
    ) -> tuple[str, ...]:
        """A file may give a name twice only for the same unit, in the armies of different sides."""
        earlier = self._sides[name].value if name in self._sides else ()
        cause = f"{quoted(unit.name)} is already a unit, on line {first.line}"
        if not (sides and earlier) or sides == earlier:
            raise InputError(cause, place)
        if unit != self._found.get(name):
            raise InputError(f"{cause}, with other figures; give this one its own name", place)
        return (*earlier, *sides)


def canonical_unit(unit: Any) -> dict[str, Any]:
    """A unit, or a legend's terrain, with every key spelled out."""
    keys = {key: getattr(unit, key) for key in unit.__struct_fields__}
    keys["art"] = canonical_art(unit.art)
    keys["abilities"] = [str(ability) for ability in unit.abilities]
    return {key: list(value) if isinstance(value, tuple) else value for key, value in keys.items()}
