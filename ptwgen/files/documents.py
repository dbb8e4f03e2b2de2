"""A map or a unit set as nodes, whichever kind of file holds it."""

import re

from ptwgen.core.errors import Faults, InputError, Place
from ptwgen.core.rulebook import GAMES, GameId
from ptwgen.core.words import fold
from ptwgen.files import schema
from ptwgen.files.nodes import Items, Keys, Node, Text, is_blank
from ptwgen.files.sources import Source, SourceFiles
from ptwgen.files.tables.headings import game_of_keys, is_whole_unit
from ptwgen.files.text import decode
from ptwgen.files.yaml_file import read_yaml

FORMAT = 1

_GAME = schema.choice(GAMES, {"pocket": "pocket-tactics", "practical_tactical_warfare": "ptw"})
_YAML = (".yaml", ".yml", ".json")
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
_OTHER_SPREADSHEETS = (".xls", ".numbers")


def header_keys(game: GameId) -> dict[str, schema.Key]:
    """The keys that start every file."""
    return {
        "format": schema.Key(schema.whole(1, FORMAT), "The file format's version; 1 when absent."),
        "game": schema.Key(_GAME._replace(schema={"const": game}), "The game that this is for."),
    }


def read_document(source: Source, sources: SourceFiles, faults: Faults) -> Keys:
    """The file's top-level keys. A table, or a bare list, is read as the key `units`."""
    root = _root(source, sources, faults)
    if isinstance(root, Items):
        root = Keys([(Text("units", root.place), root)], root.place)
    if not isinstance(root, Keys):
        raise InputError("this is not a map or a unit file: it has no keys", root.place)
    version = root.get("format")
    given = version.text if isinstance(version, Text) else ""
    if version and re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", given) and float(given) > FORMAT:
        # Its other keys may mean anything, so none of them is judged.
        cause = f"this file is format {given}, and this ptwgen reads up to format {FORMAT}"
        raise InputError(f"{cause}; upgrade ptwgen", version.place)
    sources.documents.append(root)
    return root


def _root(source: Source, sources: SourceFiles, faults: Faults) -> Node:
    suffix = source.path.suffix.lower()
    start = Place(source.name, 1, 1)
    if suffix in _OTHER_SPREADSHEETS:
        cause = f"{suffix} files cannot be read; save the table as .xlsx, .ods or .csv"
        raise InputError(cause, start)
    if suffix not in _YAML:  # A .txt file may be either: Notepad adds that to any name.
        from ptwgen.files.tables.reading import TableReader

        if (table := TableReader(faults, sources.skipped).read(source)) is not None:
            return table
    if suffix in _TABLES:
        cause = "no row of headings was found; a unit table needs columns such as Name and Cost"
        raise InputError(cause, start)
    return read_yaml(decode(source.data, source.name), source.name, faults)


def is_map(root: Keys) -> bool:
    own = ("grid", "red", "blue", "sides", "locations", "based_on")
    return any(root.get(key) is not None for key in own)


def game_of(root: Keys, usual: GameId = "ptw") -> GameId:
    """The game that a file names. A unit set that names none is known by its units' keys."""
    named = root.get("game")
    if named is not None and not is_blank(named):
        faults = Faults()
        with faults.at(named.place):
            game: GameId = _GAME.read(named, "game", faults)
        faults.raise_any()
        return game
    units = root.get("units")
    groups = [u for u in units.items if isinstance(u, Keys)] if isinstance(units, Items) else []
    if is_map(root):
        groups = [unit for unit in groups[:1] if is_whole_unit(key.text for key, _ in unit.pairs)]
    games = (game_of_keys([fold(key.text) for key, _ in unit.pairs]) for unit in groups)
    return next(filter(None, games), usual)
