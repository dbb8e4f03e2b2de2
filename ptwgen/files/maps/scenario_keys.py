"""The keys that make a map a scenario: `victory`, `reinforcements` and `special_rules`."""

from collections.abc import Collection, Sequence
from typing import Any, get_args

from ptwgen.core.board import Board
from ptwgen.core.cells import name_ranges
from ptwgen.core.errors import Faults, InputError, quoted
from ptwgen.core.scenario import Goal, GoalKind, SpecialRule
from ptwgen.core.victory import claimants
from ptwgen.core.words import Named, find, listed
from ptwgen.files import schema
from ptwgen.files.maps.map_keys import LINES, SQUARES, Grid
from ptwgen.files.schema import Fields, Key

MAX_ROUND = 999
MAX_GOALS = 20
MAX_SPECIAL_RULES = 20

_ROUND = schema.whole(1, MAX_ROUND)
_KINDS: tuple[GoalKind, ...] = get_args(GoalKind)
_GOAL = {
    "side": Key(schema.text(), "Who can win this way; any side when absent."),
    "hold": Key(schema.list_of(schema.text(), commas=True), "Locations to control together."),
    "rounds": Key(_ROUND, "How many of its own Funds phases running; 1 when absent."),
    "survive": Key(_ROUND, "The round to the end of which it must stay in."),
    "escort": Key(schema.text(), "A unit of its own to bring to `to`."),
    "to": Key(SQUARES, 'Where the escort ends, such as "D8" or "A8:C8".'),
    "destroy": Key(schema.text(), "A unit, of which it must destroy one enemy token."),
}
_ARRIVAL = {
    "round": Key(_ROUND, "They come as their side's turn in this round begins.", True),
    "add": Key(LINES, "Written as in setup.", True),
}
_SPECIAL = {
    "title": Key(schema.text(60), "What players call it.", True),
    "text": Key(schema.text(1000), "The rule, which the players apply.", True),
}


def scenario_keys(has_locations: bool) -> dict[str, Key]:
    goal = {k: key for k, key in _GOAL.items() if has_locations or k not in ("hold", "rounds")}
    return {
        "victory": Key(schema.list_of(schema.fields(goal)), "More ways to win."),
        "reinforcements": Key(schema.list_of(schema.fields(_ARRIVAL)), "Tokens that come later."),
        "special_rules": Key(schema.list_of(schema.fields(_SPECIAL)), "Rules of your own."),
    }


def _at_most(most: int, record: Fields, key: str, faults: Faults) -> list[Fields]:
    entries = [entry for entry, _ in record.get(key, [])]
    if len(entries) > most:
        faults.add(f"{key} has {len(entries):,} entries; the limit is {most}", entries[most].place)
    return entries[:most]


def read_special_rules(record: Fields, faults: Faults) -> tuple[SpecialRule, ...]:
    entries = _at_most(MAX_SPECIAL_RULES, record, "special_rules", faults)
    return tuple(SpecialRule(**entry) for entry in entries if entry.whole)


def read_goals(
    record: Fields, board: Board, locations: Sequence[Named], faults: Faults
) -> tuple[Goal, ...]:
    goals = []
    for entry in _at_most(MAX_GOALS, record, "victory", faults):
        before = len(faults)
        if not (entry.faulty or entry.misspelt):
            with faults.at(entry.place):
                goal = _goal(entry, board, locations, faults)
                goals += [goal] if len(faults) == before else []
    return tuple(goals)


def _goal(entry: Fields, board: Board, locations: Sequence[Named], faults: Faults) -> Goal:
    kind = _kind_of(entry)
    side = None
    if "side" in entry:
        with faults.at(entry.at("side")):
            side = board.side(entry["side"])
    if kind == "survive":
        return Goal(kind, side, entry[kind])
    if kind == "hold":
        names = []
        for name, place in faults.until_full(entry[kind]):
            with faults.at(place):
                names.append(find(name, locations, "location").name)
        return Goal(kind, side, entry.get("rounds", 1), tuple(dict.fromkeys(names)))
    goal = Goal(kind, side)
    with faults.at(entry.at(kind)):
        unit = find(entry[kind], board.units).name
        goal = Goal(kind, side, unit=unit, to=Grid(board.grid).cells(entry, "to", faults))
        _check_fielded(board, goal)
        if gaps := [cell for cell in goal.to if cell not in board.terrain]:
            faults.add(f"there is no tile at {listed(name_ranges(gaps))}", entry.at("to"), gaps)
    return goal


def _kind_of(entry: Fields) -> GoalKind:
    kinds = [kind for kind in _KINDS if kind in entry]
    if not kinds:
        raise InputError(f"a way to win needs one of {listed(_KINDS, 'or')}")
    if kinds[1:]:
        raise InputError(f"this has {listed(kinds)}; give each way to win an entry of its own")
    [kind] = kinds
    for key, owner in (("rounds", "hold"), ("to", "escort")):
        if key in entry and kind != owner:
            raise InputError(f"{key} goes with {owner}, not with {kind}", entry.at(key))
    if kind == "survive" and "side" not in entry:
        raise InputError("survive needs a side, or every side would win at once")
    if kind == "escort" and "to" not in entry:
        raise InputError("escort needs `to`, which says where the unit must get")
    if kind == "hold" and not entry[kind]:
        raise InputError("hold names no location", entry.at(kind))
    return kind


def _check_fielded(board: Board, goal: Goal) -> None:
    sides: Collection[str] = claimants(board, goal)
    if goal.kind == "destroy":
        sides = {foe for side in sides for foe in board.enemies[side]}
    if not any(board.may_field(side, goal.unit) for side in sides):
        who = "no enemy of this side" if goal.kind == "destroy" else "this side never"
        raise InputError(f"{who} fields {quoted(goal.unit)}, so the goal cannot be met")


def canonical_goal(goal: Goal) -> dict[str, Any]:
    keys: dict[GoalKind, dict[str, Any]] = {
        "hold": {"hold": list(goal.locations), "rounds": goal.rounds},
        "survive": {"survive": goal.rounds},
        "escort": {"escort": goal.unit, "to": name_ranges(goal.to)},
        "destroy": {"destroy": goal.unit},
    }
    return {"side": goal.side} | keys[goal.kind]
