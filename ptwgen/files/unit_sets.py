"""Gathering either game's units from bundled sets, files, tables and the map itself."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple

from ptwgen.art import Art, Picture
from ptwgen.errors import Faults, InputError, Place, quoted, suggest
from ptwgen.files import bundled, schema
from ptwgen.files.documents import game_of, header_keys, is_map, read_document
from ptwgen.files.nodes import Items, Keys, Node, Text
from ptwgen.files.schema import Key, Kind, Record
from ptwgen.files.shelf import MAX_IMAGE_BYTES, Shelf, Source
from ptwgen.rulebook import Game
from ptwgen.words import RESERVED, N, fold

MAX_KINDS = 500
MAX_TOKENS = 20_000
MAX_SETS = 100


def _unit_name(name: str) -> str:
    if fold(name) in RESERVED:
        raise InputError(f"{quoted(name)} is a word of the referee's, so it cannot name a unit")
    if not fold(name) or name.isdigit():
        raise InputError(f"{quoted(name)} could not be told from a count; put a letter in the name")
    return name


NAME = Key(schema.text().then(_unit_name), "What players call it.", True, ("unit", "unit_name"))
COST = Key(schema.whole(0, 100_000), "Its price.", True, ("price",))
PRINTING = {
    "count": Key(schema.whole(0, MAX_TOKENS), "Tokens printed for each side."),
    "text": Key(schema.text(5000, lines=True), "Printed on its card.", also=("description",)),
    "art": Key(schema.text(1000), "A bundled icon's name, or the path of a PNG, JPEG or SVG."),
}


class UnitFormat(NamedTuple, Generic[N]):
    """How one game's units are written."""

    game: Game
    keys: Mapping[str, Key]
    make: Callable[..., N]  # Takes the keys' values; may raise InputError.
    default_sets: tuple[str, ...]

    @property
    def file(self) -> Kind[Record]:
        units = {"type": "array", "items": schema.fields(self.keys).schema, "maxItems": MAX_KINDS}
        return schema.fields(
            header_keys(self.game) | {"units": Key(schema.raw(units), "The kinds of unit.", True)}
        )

    @property
    def map_key(self) -> Key:
        entry = {"anyOf": [{"type": "string"}, schema.fields(self.keys).schema]}
        help = "Bundled sets, unit files, or units written out. A later one of a name replaces."
        return Key(schema.list_of(schema.raw(entry), commas=True), help)


class Roster(Generic[N]):
    """The units gathered so far. It is `whole` unless a fault may have kept one out."""

    def __init__(self, format: UnitFormat[N], shelf: Shelf, faults: Faults) -> None:
        self.format = format
        self.shelf = shelf
        self.faults = faults
        self.whole = True
        self._unit = schema.fields(format.keys)
        self._found: dict[str, N] = {}
        self._tokens: dict[str, int] = {}
        self._pictures: dict[tuple[Path, str], Picture] = {}

    @property
    def units(self) -> tuple[N, ...]:
        return tuple(self._found.values())

    def add_for_map(self, record: Record, source: Source, extra: Iterable[str]) -> None:
        """The map's `units`, or the usual ones if it has none, and then those from `--units`."""
        before = len(self.faults)
        usual = [Text(name, record.place) for name in self.format.default_sets]
        entries = [entry.value for entry in record["units"]] if "units" in record else usual
        if sum(isinstance(entry, Text) for entry in entries) > MAX_SETS:
            raise InputError(f"too many unit sets; the limit is {MAX_SETS}", record.at("units"))
        for entry in entries:
            with self.faults.at(entry.place):
                if isinstance(entry, Text):
                    self.add_set(entry.text.strip(), source.path)
                else:
                    self._add_unit(entry, source, {})
        for ref in extra:
            with self.faults.at(None):
                self.add_set(ref)
        self.whole = len(self.faults) == before
        if self.whole and not self._found:
            self.faults.add("the map has no units", record.at("units"))

    def add_set(self, ref: str, beside: Path | None = None) -> None:
        source = self.shelf.find(ref, bundled.UNITS, "unit set", beside)
        root = read_document(source, self.shelf, self.faults)
        if is_map(root):
            raise InputError(f"{quoted(ref)} is a map, not a unit set")
        if (game := game_of(root)) != self.format.game:
            raise InputError(f"{quoted(ref)} has units for {game}, not for {self.format.game}")
        self.add_document(root, source)

    def add_document(self, root: Keys, source: Source) -> None:
        listing = self.format.file.read(root, "a unit file", self.faults).get("units")
        if listing is None:
            return
        entries = listing.items if isinstance(listing, Items) else [listing]
        if not entries:
            raise InputError("there are no units in this file", listing.place)
        if len(entries) > MAX_KINDS:
            cause = f"there are {len(entries):,} kinds of unit; the limit is {MAX_KINDS}"
            raise InputError(cause, entries[MAX_KINDS].place)
        seen: dict[str, Place] = {}
        for entry in entries:
            with self.faults.at(entry.place):
                self._add_unit(entry, source, seen)

    def _add_unit(self, node: Node, source: Source, seen: dict[str, Place]) -> None:
        record = self._unit.read(node, "this unit", self.faults)
        if "art" in record:
            with self.faults.at(record.at("art")):
                record["art"] = self._art(record.pop("art"), source)
        if not record.whole:
            return
        name = fold(record["name"])
        if name in seen:
            cause = f"{quoted(record['name'])} is already a unit, on line {seen[name].line}"
            raise InputError(cause, record.at("name"))
        seen[name] = record.at("name")
        if name not in self._found and len(self._found) == MAX_KINDS:
            raise InputError(f"there are too many kinds of unit; the limit is {MAX_KINDS}")
        self._found[name] = self.format.make(**record)
        self._tokens[name] = 2 * record.get("count", 0)
        if (total := sum(self._tokens.values())) > MAX_TOKENS:
            self._tokens[name] = 0
            cause = f"that makes {total:,} tokens for the two sides; the limit is {MAX_TOKENS:,}"
            raise InputError(cause, record.at("count"))

    def _art(self, ref: str, source: Source) -> Art:
        if not Path(ref).suffix:
            if icon := bundled.named(ref, bundled.ICONS, ".svg"):
                return icon
            icons = bundled.names(bundled.ICONS, ".svg")
            raise InputError(f"there is no bundled icon {quoted(ref)}{suggest(ref, icons)}")
        from ptwgen.files.pictures import read_picture

        key = source.path, ref
        if key not in self._pictures:
            try:
                image = self.shelf.open(ref, source.path, MAX_IMAGE_BYTES)
                self._pictures[key] = read_picture(image.data)
            except InputError as error:
                raise InputError(f"art {quoted(ref)}: {error.faults[0].cause}") from None
        return self._pictures[key]


def canonical_unit(unit: Any) -> dict[str, Any]:
    """A unit with every key spelled out. A picture is known by its hash, not its path."""
    from hashlib import sha256

    keys = {key: getattr(unit, key) for key in unit.__struct_fields__}
    if isinstance(unit.art, Picture):
        keys["art"] = {"kind": unit.art.kind, "sha256": sha256(unit.art.data).hexdigest()}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in keys.items()}
