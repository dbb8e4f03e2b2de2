"""What a map of either game adds to the rules: its sides, goals and special rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from ptwgen.core.board import Board
from ptwgen.core.bundled import DEFAULT_MAP, MAPS, UNITS, read_own_yaml
from ptwgen.core.messages import N_, _, listed, named
from ptwgen.core.rulebook import GAMES, Amendment, GameId, MapRules, Rule
from ptwgen.core.victory import describe
from ptwgen.lookup.ability_rules import ability_rules


def map_rules(board: Board, victory: str, amendments: Mapping[str, Amendment]) -> MapRules:
    """Adds to a game's `amendments`. `victory` is the id of its rule on winning."""
    amended = dict(amendments)
    for id, figure in _figures(board, victory):
        before = amended.get(id, Amendment())
        amended[id] = before._replace(figures=(*before.figures, figure))
    names = {camp.name: "side" for camp in board.sides}
    names |= {place.name: "location" for place in getattr(board, "locations", ())}
    names |= {unit.name: _kinds(partial(getattr, unit)) for unit in board.units}
    for terrain in board.legend:
        names[terrain.name] = "terrain" if terrain.like == "open" else terrain.like
    return MapRules(
        board.game, board.house, amended, (*ability_rules(board), *_special(board)), names
    )


@cache
def bundled_names(game: GameId) -> dict[str, str]:
    """What each name that needs no map is. The files are read bare, as loading a game is slow."""
    sets = (read_own_yaml(path) for path in sorted(UNITS.glob("*.yaml")))
    own = (it["units"] for it in sets if it.get("game", GAMES[0]) == game)
    usual = read_own_yaml(MAPS / f"{DEFAULT_MAP}.yaml")["locations"] if game == GAMES[0] else ()
    places = {location["name"]: "location" for location in usual}
    return places | {unit["name"]: _kinds(unit.get) for units in own for unit in units}


def _kinds(trait: Callable[[str, Any], Any]) -> str:
    """One that has rules of its own is no "token", so that plain rules do not speak for it."""
    special = {
        "mega": trait("mega", None) or trait("shape", "single") != "single",
        "aircraft": trait("domain", None) == "air",
        "ship": trait("domain", None) == "sea",
    }
    also = {
        "token": not any(special.values()),
        "flier": "sky" in trait("terrain", ()),
        "submerged": trait("submerged", None),
        "transport": trait("carries", None),
        "unbuyable": not trait("buyable", True),
        **{size: trait("size", None) == size for size in ("small", "medium", "large")},
    }
    kinds = [kind for kind, is_one in (special | also).items() if is_one]
    return ",".join([*kinds, *(ability.name for ability in trait("abilities", ()))])


def names_listed(names: Iterable[str]) -> str:
    return listed(map(named, names))


def _figures(board: Board, victory: str) -> Iterator[tuple[str, str]]:
    for goal in board.victory:
        yield victory, describe(board, goal)
        yield goal.rule, describe(board, goal)
    if len(board.sides) > 2:
        order = names_listed(camp.name for camp in board.sides)
        yield "sides", _("The order of play is {sides}.", sides=order)
    for team in dict.fromkeys(board.team.values()):
        if len(team) > 1:
            allies = names_listed(map(board.name_of, team))
            yield "sides.team", _("{sides} are a team.", sides=allies)
    for camp in board.sides:
        if camp.units:
            side, units = named(camp.name), names_listed(camp.units)
            yield "sides.army", _("The army of {side}: {units}.", side=side, units=units)
    if unsold := [unit.name for unit in board.units if not unit.buyable]:
        yield "buyable", _("Not for sale on this map: {units}.", units=names_listed(unsold))


def _special(board: Board) -> Iterator[Rule]:
    for number, special in enumerate(board.special_rules, 1):
        yield Rule(
            f"special.{number}",
            "map",
            N_("This map"),
            special.title,
            special.text,
            words=",".join(["special rule", *special.title.split()]),
            questions=special.text.replace(".", "?"),
        )
