"""The keys that both games' maps have: the title, the grid, its legend and the house rules."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from ptwgen.core.art import TERRAIN_ART
from ptwgen.core.cells import MAX_SIDE, Cell, block, on_board, parse_ranges
from ptwgen.core.errors import Faults, InputError, Place, quoted
from ptwgen.core.rulebook import GameId
from ptwgen.core.words import counted, listed
from ptwgen.files import schema
from ptwgen.files.documents import header_keys
from ptwgen.files.maps.ability_keys import HELD, definitions_key
from ptwgen.files.nodes import Items, Keys, Node, Text
from ptwgen.files.schema import At, Fields, Key, Kind

H = TypeVar("H", bound=Struct)


SQUARES = schema.list_of(schema.text(100_000).then(parse_ranges))
LINES = schema.list_of(schema.text(300), commas=True)

_MOST_NAMED = 20 * MAX_SIDE**2


class Grid(Struct, frozen=True):
    """Rows of equal length. Where the file was faulty, they hold open ground."""

    letters: tuple[str, ...]

    def holding(self, cell: Cell) -> Cell:
        return on_board(cell, len(self.letters[0]), len(self.letters))

    def has(self, cell: Cell) -> bool:
        return 0 <= cell.row < len(self.letters) and 0 <= cell.col < len(self.letters[0])

    def cells(self, record: Fields, key: str, faults: Faults) -> tuple[Cell, ...]:
        """The cells of a SQUARES key that lie on the board, in reading order."""
        refuse_vast([record], key)
        ranges = {corners: place for found, place in record.get(key, []) for corners in found}
        if key in record and not ranges and key not in record.faulty:
            faults.add(f"{key} is empty; name some, such as B3:C4", record.at(key))
        cells: set[Cell] = set()
        for (first, last), place in ranges.items():
            with faults.at(place):
                cells.update(block(self.holding(first), self.holding(last)))
        return tuple(sorted(cells))


def refuse_vast(records: Iterable[Fields], key: str) -> None:
    """Before any range is spelled out, as thousands of overlapping ones would take minutes."""
    total = 0
    for record in records:
        for ranges, place in record.get(key, []):
            for a, b in ranges:
                total += min((abs(a.row - b.row) + 1) * (abs(a.col - b.col) + 1), MAX_SIDE**2)
            if total > _MOST_NAMED:
                cause = f"these ranges overlap too much; the limit is {_MOST_NAMED:,} squares"
                raise InputError(cause, place)


def shared_keys(
    game: GameId,
    letters: Mapping[str, str],
    house: type[Struct],
    terrain: Mapping[str, Key],
    also: Mapping[str, str] | None = None,
) -> dict[str, Key]:
    """`terrain` has this game's keys for a legend's entries, and `also` more names for `like`."""
    key = ", ".join(f"{letter} {kind}" for letter, kind in letters.items())
    rows = {"type": ["string", "array"], "items": {"type": "string"}}
    return header_keys(game) | {
        "based_on": Key(schema.text(1000), "A bundled map or a file, for the keys left out."),
        "name": Key(schema.text(), "The map's title.", True),
        "description": Key(schema.text(600), "A sentence or two about the map."),
        "author": Key(schema.text(), "A credit for the cover."),
        "art": Key(schema.text(1000), "The path of a picture for the cover."),
        "grid": Key(schema.raw(rows), f"A row of letters to a line: {key}.", True),
        "legend": Key(_legend(letters, terrain, also or {}), "Terrain, by its letter in the grid."),
        "abilities": definitions_key(game),
        "house_rules": Key(house_kind(house), "Switches that change the rules."),
    }


def _legend(
    letters: Mapping[str, str], more: Mapping[str, Key], also: Mapping[str, str]
) -> Kind[dict[str, Fields]]:
    like = schema.choice(letters.values(), {"open_ground": letters["."], **also})
    entry = schema.fields(
        {
            "name": Key(schema.text(40), "What players call it. A new letter needs one."),
            "like": Key(like, "The built-in terrain that decides what is left unsaid."),
            "color": Key(schema.color(), "A colour name or a hex code.", also=("colour",)),
            "art": Key(schema.text(1000), f"{', '.join(TERRAIN_ART)}, or a picture's path."),
            **more,
            "abilities": HELD._replace(help="The abilities of whatever stands there."),
        }
    )

    def read(node: Node, what: str, faults: Faults) -> dict[str, Fields]:
        if not isinstance(node, Keys):
            raise InputError(
                "legend gives each letter a terrain, as S: {name: Swamp, like: forest}"
            )
        found: dict[str, Fields] = {}
        for key, value in node.pairs:
            letter = key.text.upper()
            if len(letter) != 1 or letter in "#- " or not letter.isprintable():
                faults.add(f"a legend key is one letter, not {quoted(key.text)}", key.place)
                continue
            # A faulty entry keeps its letter, so that the grid is not blamed as well.
            before, record = len(faults), Fields(value.place)
            with faults.at(value.place):
                record = entry.read(value, f"terrain {letter}", faults)
            if "name" not in record and letter not in letters and len(faults) == before:
                faults.add(f"name is missing from terrain {letter}", value.place)
            record.setdefault("name", letters.get(letter, ""))
            record.setdefault("like", letters.get(letter, letters["."]))
            found[letter] = record
        return found

    return Kind(read, {"type": "object", "additionalProperties": entry.schema})


def read_grid(
    record: Fields, letters: Mapping[str, str], faults: Faults, blank: str = ""
) -> Grid | None:
    """The map's grid, or None if not even its size is known. `blank` is the letter for no cell."""
    if "grid" not in record:
        return None
    known = dict(letters) | {letter: it["name"] for letter, it in record.get("legend", {}).items()}
    if blank:
        known[blank] = "no tile"
    with faults.at(record.at("grid")):
        rows = [(line, row) for line in _lines(record["grid"]) if (row := _letters(line))]
        if not rows:
            raise InputError("grid has no rows")
        width = Counter(len(row) for _, row in rows).most_common(1)[0][0]
        widest = max(len(row) for _, row in rows)
        if max(widest, len(rows)) > MAX_SIDE:
            raise InputError(f"grid is {widest}x{len(rows)}; the limit is {MAX_SIDE}x{MAX_SIDE}")
        for number, (line, row) in enumerate(rows, 1):
            if len(row) != width:
                cause = f"row {number} has {counted(len(row), 'letter')}; the others have {width}"
                faults.add(cause, line.place)
        return Grid(tuple(_checked(row, known, faults, width) for _, row in rows))
    return None


def _lines(node: Node) -> Iterable[Text]:
    if isinstance(node, Text):
        return node.lines or [Text(line, node.place) for line in node.text.split("\n")]
    if isinstance(node, Keys):
        raise InputError("grid must be rows of letters, under `grid: |`")
    return [
        Text("".join(schema.single(cell, "a grid letter") for cell in row.items), row.place)
        if isinstance(row, Items)
        else Text(schema.single(row, "a grid row"), row.place)
        for row in node.items
    ]


def _letters(line: Text) -> list[At[str]]:
    file, number, column = line.place
    # Word processors turn three dots into one character.
    return [
        At(letter, Place(file, number, column + offset))
        for offset, typed in enumerate(line.text.partition("#")[0])
        if not typed.isspace()
        for letter in ("..." if typed == "…" else [typed.upper()])
    ]


def _checked(row: list[At[str]], known: Mapping[str, str], faults: Faults, width: int) -> str:
    strangers = {letter: place for letter, place in reversed(row) if letter not in known}
    for letter, place in strangers.items():
        choices = listed((f"{key} ({terrain})" for key, terrain in known.items()), "or")
        faults.add(f"unknown terrain {quoted(letter)}; use {choices}, or add it to legend", place)
    letters = "".join(letter if letter in known else "." for letter, _ in row)
    return letters[:width].ljust(width, ".")


def house_kind(house: type[Struct]) -> Kind[Fields]:
    """A key for each field of a game's HouseRules. A number takes its limits from msgspec.Meta."""
    return schema.fields(
        {
            field.name: Key(_switch(field.type), f"{str(field.default).lower()} when absent.")
            for field in structs.fields(house)
        }
    )


def _switch(annotation: Any) -> Kind[Any]:
    if annotation is bool:
        return schema.flag()
    if get_origin(annotation) is Literal:
        return schema.choice(get_args(annotation))
    limits = get_args(annotation)[1:]
    return schema.whole(limits[0].ge, limits[0].le) if limits else schema.whole(1, 9999)


def house_rules(
    house: type[H], given: Mapping[str, Any], flags: Collection[str], faults: Faults
) -> H:
    """The map's house rules, with each `--house KEY=VALUE` laid over them."""
    settings = dict(given)
    place = Place("--house")
    for setting in flags:
        key, _, value = setting.partition("=")
        if value.strip():
            node = Keys([(Text(key, place), Text(value, place, quoted=True))], place)
            settings |= house_kind(house).read(node, "--house", faults)
        else:
            faults.add(f"{quoted(setting)} needs a value, as KEY=VALUE", place)
    return house(**settings)
