"""The one-line PTW rulings under `ptwgen referee`."""

from typing import Any

import click
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.cli import options
from ptwgen.cli.output import answer
from ptwgen.cli.whole_number import whole_number
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.dice import typed_dice
from ptwgen.core.errors import Faults
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.sides import RED_AND_BLUE
from ptwgen.files.map_keys import house_rules
from ptwgen.ptw.language import questions
from ptwgen.ptw.language.phrases import MAX_COUNT, MAX_NUMBER
from ptwgen.ptw.model.map import Camp, HouseRules, Map, Square

Words = tuple[str, ...]

_AMOUNT = whole_number(0, MAX_NUMBER)
_damage = click.option(
    "--damage", type=_AMOUNT, default=0, metavar="N", help="Damage that the target has already."
)


def _board(map_ref: str | None, units: Words, house: Words) -> Map:
    """The map if one is named, or else an open plain with the core units."""
    if map_ref:
        return catalog.load_square_map(map_ref, units, house)
    faults = Faults()
    rules = house_rules(HouseRules, {}, house, faults)
    faults.raise_any()
    sides, grid = tuple(Camp(it, Square(0, 0)) for it in RED_AND_BLUE), ("." * MAX_SIDE,) * MAX_SIDE
    known = catalog.load_units(units, "ptw")
    return Map(name="", grid=grid, sides=sides, units=known, house_rules=rules)


def _naming_map(ruling: Ruling[Any], board: Map, map_ref: str) -> Ruling[Any]:
    """Players who forgot --map must not take the answer to be about their own board."""
    if map_ref != DEFAULT_MAP:
        return ruling
    which = because(f"This is on {board.name}; --map picks another.")
    return replace(ruling, reasons=(*ruling.reasons, which))


@click.command()
@click.argument("words", nargs=-1, metavar="ATTACKER... vs TARGET")
@options.rolls
@_damage
@click.option(
    "--hit",
    type=whole_number(1, MAX_COUNT),
    metavar="N",
    help="Which attacker, from 1, takes the return fire.",
)
@options.seed
@options.map_ref
@options.units
@options.house
@options.as_json
def combat(
    words: Words,
    rolls: str | None,
    damage: int,
    hit: int | None,
    seed: int | None,
    map_ref: str | None,
    units: Words,
    house: Words,
    as_json: bool,
) -> None:
    """Settle an attack and its return fire.

    After @ comes an attacker's distance (1 if left out) or its square. Give real dice for the
    attackers in order, then for the return fire; without them, the referee rolls.

    \b
    ptwgen referee combat tank vs infantry --rolls 5,4
    ptwgen referee combat tank@2 3 infantry vs base --damage 45
    ptwgen referee combat tank@B2 vs artillery@C4
    """
    board = _board(map_ref, units, house)
    dice = typed_dice(rolls, seed)
    answer(questions.combat(board, words, dice, damage, hit), board.house, as_json)


@click.command()
@click.argument("words", nargs=-1, metavar="ATTACKER... vs TARGET")
@_damage
@options.map_ref
@options.units
@options.house
@options.as_json
def odds(
    words: Words, damage: int, map_ref: str | None, units: Words, house: Words, as_json: bool
) -> None:
    """Give the exact odds of an attack.

    \b
    ptwgen referee odds tank 2 infantry vs tank
    ptwgen referee odds 4 artillery@4 vs base --damage 45
    """
    board = _board(map_ref, units, house)
    answer(questions.odds(board, words, damage), board.house, as_json)


@click.command()
@click.argument("words", nargs=-1, metavar="[N] UNIT...")
@click.option(
    "--funds", type=_AMOUNT, metavar="N", help="What you have; the starting funds if left out."
)
@options.map_ref
@options.units
@options.house
@options.as_json
def buy(
    words: Words, funds: int | None, map_ref: str | None, units: Words, house: Words, as_json: bool
) -> None:
    """Check that you can afford some tokens.

    \b
    ptwgen referee buy 2 tank 4 infantry --funds 100
    """
    board = _board(map_ref, units, house)
    purse = board.red.starting_funds if funds is None else funds
    answer(questions.buy(board, words, purse), board.house, as_json)


@click.command()
@click.argument("counts", nargs=-1, metavar="[LOCATION=RED:BLUE]...")
@click.option(
    "--held", multiple=True, metavar="LOCATION=SIDE", help="Who held it before: red, blue or none."
)
@options.default_map
@options.units
@options.house
@options.as_json
def funds(
    counts: Words, held: Words, map_ref: str, units: Words, house: Words, as_json: bool
) -> None:
    """Work out who controls each location, and each side's income.

    Give red's and blue's token counts. A location that you leave out is empty.

    \b
    ptwgen referee funds Mill=3:1 --map mill-crossing
    """
    board = _board(map_ref, units, house)
    answer(_naming_map(questions.funds(board, counts, held), board, map_ref), board.house, as_json)


@click.command()
@click.argument("words", nargs=-1, metavar="UNIT FROM [VIA...] TO")
@click.option("--side", default="red", metavar="SIDE", help="Whose token it is; red if left out.")
@click.option(
    "--token", "tokens", multiple=True, metavar="TEXT", help='Other tokens: "blue 2 infantry C4".'
)
@click.option("--spent", type=_AMOUNT, default=0, metavar="N", help="Movement used this turn.")
@options.default_map
@options.units
@options.house
@options.as_json
def move(
    words: Words,
    side: str,
    tokens: Words,
    spent: int,
    map_ref: str,
    units: Words,
    house: Words,
    as_json: bool,
) -> None:
    """Check a move, and draw its cheapest route.

    The referee sees the terrain, the bases and each --token.

    \b
    ptwgen referee move tank B2 E5
    ptwgen referee move tank B2 B5 --token "blue tank B3" --spent 1
    """
    from ptwgen.ptw.views.terminal import draw_route

    board = _board(map_ref, units, house)
    trip = questions.trip(board, words, side, tokens, spent)
    ruling = _naming_map(questions.judge(board, trip), board, map_ref)
    picture = [] if as_json else draw_route(board, trip.state, trip.token, trip.stops)
    answer(ruling, board.house, as_json, picture)
