"""The keys that both games' maps have: the grid, its legend and the house rules."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from ptwgen.cells import MAX_SIDE, Cell, on_board
from ptwgen.errors import Faults, InputError, Place, quoted
from ptwgen.files import schema
from ptwgen.files.documents import FORMAT, header_keys
from ptwgen.files.nodes import Items, Keys, Node, Text
from ptwgen.files.schema import At, Key, Kind, Record
from ptwgen.legend import CustomTerrain
from ptwgen.rulebook import Game
from ptwgen.sides import Side
from ptwgen.words import counted, listed

H = TypeVar("H", bound=Struct)


class Grid(NamedTuple):
    """Rows of equal length. Where the file was faulty, they hold open ground."""

    letters: tuple[str, ...]
    legend: tuple[CustomTerrain, ...]

    def holding(self, cell: Cell) -> Cell:
        return on_board(cell, len(self.letters[0]), len(self.letters))


def shared_keys(game: Game, letters: Mapping[str, str], house: type[Struct]) -> dict[str, Key]:
    key = ", ".join(f"{letter} {terrain}" for letter, terrain in letters.items())
    rows = {"type": ["string", "array"], "items": {"type": "string"}}
    return header_keys(game) | {
        "name": Key(schema.text(), "The map's title.", True),
        "description": Key(schema.text(600), "A sentence or two about the map."),
        "grid": Key(schema.raw(rows), f"A row of letters to a line: {key}.", True),
        "legend": Key(_legend(letters), "More terrain, by its letter in the grid."),
        "house_rules": Key(house_kind(house), "Switches that change the rules."),
    }


def _legend(letters: Mapping[str, str]) -> Kind[tuple[CustomTerrain, ...]]:
    entry = schema.fields(
        {
            "name": Key(schema.text(40), "What players call it.", True),
            "like": Key(schema.choice(letters.values()), "Whose rules it follows.", True),
            "color": Key(schema.color(), "A colour name or a hex code.", also=("colour",)),
        }
    )

    def read(node: Node, what: str, faults: Faults) -> tuple[CustomTerrain, ...]:
        if not isinstance(node, Keys):
            raise InputError(
                "legend gives each letter a terrain, as S: {name: Swamp, like: forest}"
            )
        found = []
        for key, value in node.pairs:
            letter = key.text.upper()
            if len(letter) != 1 or letter in "#- " or not letter.isprintable():
                faults.add(f"a legend key is one letter, not {quoted(key.text)}", key.place)
            elif letter in letters:
                faults.add(f"{letter} is already {letters[letter]}; pick another letter", key.place)
            else:
                record = Record(value.place)
                with faults.at(value.place):
                    record = entry.read(value, f"terrain {letter}", faults)
                # A faulty entry keeps its letter, so that the grid is not blamed as well.
                found.append(CustomTerrain(letter, **{"name": "", "like": letters["."]} | record))
        return tuple(found)

    return Kind(read, {"type": "object", "additionalProperties": entry.schema})


def read_grid(
    record: Record, letters: Mapping[str, str], faults: Faults, blank: str = ""
) -> Grid | None:
    """The map's grid, or None if not even its size is known. `blank` is the letter for no cell."""
    if "grid" not in record:
        return None
    legend = record.get("legend", ())
    known = dict(letters) | {custom.letter: custom.name for custom in legend}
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
        return Grid(tuple(_checked(row, known, faults, width) for _, row in rows), legend)
    return None


def read_base(side: Side, camp: Record, grid: Grid, faults: Faults) -> Cell | None:
    """A side's base, or None if it could not be read or lies off the board."""
    if "base" not in camp:
        return None
    try:
        return grid.holding(camp["base"])
    except InputError as error:
        faults.add(f"{side}'s base: {error}", camp.at("base"))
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


def house_kind(house: type[Struct]) -> Kind[Record]:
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


def canonical_head(game: Game, board: Any) -> dict[str, Any]:
    """The keys that start the canonical form of either game's map."""
    legend = {c.letter: {"name": c.name, "like": c.like, "color": c.color} for c in board.legend}
    return {
        "format": FORMAT,
        "game": game,
        "name": board.name,
        "description": board.description,
        "grid": list(board.grid),
        "legend": legend,
    }
