"""The keys that give a map's sides: `sides`, or in the short form `red` and `blue`."""

import re
from collections.abc import Mapping, Sequence

from ptwgen.core.board import Board
from ptwgen.core.cells import Cell, is_cell
from ptwgen.core.errors import Faults, InputError, quoted
from ptwgen.core.sides import MAX_SIDES, RED_AND_BLUE, Side
from ptwgen.core.words import RESERVED, fold
from ptwgen.files import schema
from ptwgen.files.schema import Fields, Key

# Stands in for a base that could not be read, so that the rest can still be checked.
NOWHERE = Cell(-99, -99)
NOBODY = ("none", "nobody", "neutral")

_COMMAND_WORDS = RESERVED | {*NOBODY, "off", "any", "all"}


def _side_name(name: str) -> str:
    if fold(name) in _COMMAND_WORDS:
        raise InputError(f"{quoted(name)} is a word of the referee's, so it cannot name a side")
    if is_cell(name) or not re.search(r"[^\W\d_]", name):
        raise InputError(f"{quoted(name)} could not be told from a square or a count")
    if sign := re.search(r'[,;:=@#+"“”]', name):
        raise InputError(f"a side's name is typed in commands, so it cannot have {sign[0]} in it")
    return name


def side_keys(
    base: Key, units: Key, short: Mapping[str, Key], full: Mapping[str, Key]
) -> dict[str, Key]:
    """`short` has what this game adds under `red` and `blue`, and `full` under `sides`."""
    camp = schema.fields({"base": base, **short})
    side = schema.fields(
        {
            "name": Key(schema.text(30).then(_side_name), "What players call it.", True),
            "base": base,
            "color": Key(schema.color(), "A colour name or a hex code.", also=("colour",)),
            "team": Key(schema.text(30), "Sides with the same team are allies."),
            "units": units._replace(help="Units that only this side may field."),
            **full,
        }
    )
    described = {"type": "array", "items": side.schema, "minItems": 2, "maxItems": MAX_SIDES}
    return {
        "red": Key(camp, "The side that plays first, unless the map has `sides`."),
        "blue": Key(camp, "The side that plays second, unless the map has `sides`."),
        "sides": Key(
            schema.list_of(side)._replace(schema=described), "Two to four sides, in turn order."
        ),
    }


def read_sides(record: Fields, faults: Faults) -> list[Fields]:
    """Each side's keys in turn order. Every one has a `name` of its own, whatever the faults."""
    if "sides" not in record:
        return [_short(side, record, faults) for side in RED_AND_BLUE]
    for key in RED_AND_BLUE:
        if key in record:
            faults.add(f"give either sides, or red and blue; {key} is here too", record.at(key))
    sides: list[Fields] = [side for side, _ in record["sides"]]
    if not 2 <= len(sides) <= MAX_SIDES and "sides" not in record.faulty:
        faults.add(f"a map has 2 to {MAX_SIDES} sides, not {len(sides)}", record.at("sides"))
    sides = (sides + [Fields(record.at("sides")) for _ in range(2 - len(sides))])[:MAX_SIDES]
    taken = set()
    for seat, side in enumerate(sides, 1):
        if fold(side.get("name", "")) in taken:
            faults.add(f"{quoted(side.pop('name'))} is already a side", side.at("name"))
        taken.add(fold(side.setdefault("name", f"side {seat}")))
    if len({fold(side.get("team", "")) or seat for seat, side in enumerate(sides)}) == 1:
        faults.add("every side is on one team, so none has an enemy", sides[-1].at("team"))
    return sides


def _short(side: Side, record: Fields, faults: Faults) -> Fields:
    if side not in record and not record.faulty & {side, "sides"} and side not in record.misspelt:
        faults.add(f"{side} is missing from the map", record.place)
    keys: Fields = record.get(side, Fields(record.place))
    keys["name"] = side
    return keys


def check_sides(board: Board, sides: Sequence[Fields], faults: Faults) -> None:
    first: dict[Cell, str] = {}
    for camp, keys in zip(board.sides, sides, strict=True):
        if camp.base != NOWHERE and (other := first.setdefault(camp.base, camp.name)) != camp.name:
            cause = f"{other} and {camp.name} both have their base on {camp.base}"
            faults.add(f"{cause}; give each side its own", keys.at("base"), [camp.base])


def is_short_form(board: Board) -> bool:
    """Whether `red` and `blue` can say all that these sides have in common between the games."""
    plain = not any(camp.color or camp.team or camp.units for camp in board.sides)
    return plain and tuple(camp.name for camp in board.sides) == RED_AND_BLUE
