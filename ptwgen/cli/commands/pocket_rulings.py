"""`ptwgen referee tunnel`, `hazard`, `sky` and `assault`."""

from collections.abc import Mapping

import click
import msgspec

from ptwgen.cli import options
from ptwgen.cli.output import answer
from ptwgen.cli.whole_number import whole_number
from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.dice import typed_dice
from ptwgen.pocket.language import questions
from ptwgen.pocket.model.map import HouseRules


def _house(map_ref: str | None, house: tuple[str, ...]) -> Mapping[str, object]:
    if not (map_ref or house):
        return {}
    # The readers are slow to import, and a plain roll of the die needs none of them.
    from ptwgen.catalog import load_house

    return load_house(map_ref, house)


@click.command()
@click.option(
    "--tiles",
    type=whole_number(1, 7),
    default=1,
    metavar="N",
    help="How many tunnel tiles the step enters; 1 if left out.",
)
@click.option("--occupied", is_flag=True, help="An enemy stands in the tunnel.")
@options.rolls
@options.seed
@options.map_ref
@options.house
@options.as_json
def tunnel(
    tiles: int,
    occupied: bool,
    rolls: str | None,
    seed: int | None,
    map_ref: str | None,
    house: tuple[str, ...],
    as_json: bool,
) -> None:
    """Roll for a Mega Unit to enter a tunnel, in either game."""
    settings = _house(map_ref, house)
    answer(questions.tunnel(tiles, occupied, typed_dice(rolls, seed), settings), settings, as_json)


@click.command()
@options.rolls
@options.seed
@options.map_ref
@options.house
@options.as_json
def hazard(
    rolls: str | None, seed: int | None, map_ref: str | None, house: tuple[str, ...], as_json: bool
) -> None:
    """Roll for a unit entering a hazard tile (hexes)."""
    settings = _house(map_ref, house)
    rules = msgspec.convert(settings, HouseRules)
    answer(questions.hazard(typed_dice(rolls, seed), rules), settings, as_json)


@click.command()
@click.option(
    "--open",
    "open_tiles",
    type=whole_number(1, MAX_SIDE**2),
    metavar="N",
    help="How many tiles are open, so that dice can pick one if the landing goes wrong.",
)
@options.rolls
@options.seed
@options.map_ref
@options.house
@options.as_json
def sky(
    open_tiles: int | None,
    rolls: str | None,
    seed: int | None,
    map_ref: str | None,
    house: tuple[str, ...],
    as_json: bool,
) -> None:
    """Roll for a flier landing from the Sky tile (hexes)."""
    settings = _house(map_ref, house)
    answer(questions.sky(open_tiles, typed_dice(rolls, seed)), settings, as_json)


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="ATTACKER vs DEFENDER")
@click.option("--ranged", is_flag=True, help="A shot: from 2 tiles, unless @N says otherwise.")
@click.option(
    "--rerolls",
    metavar="A:D",
    help="Each side's re-rolls for support and terrain. The referee adds those that it can see.",
)
@click.option("--dice", metavar="OFF/DEF", help="The attacker's dice after re-rolls, as 6,1/3,1.")
@click.option("--enemy-dice", metavar="OFF/DEF", help="The defender's dice; - stands for none.")
@options.map_ref
@options.units
@options.house
@options.as_json
def assault(
    words: tuple[str, ...],
    map_ref: str | None,
    units: tuple[str, ...],
    house: tuple[str, ...],
    as_json: bool,
    ranged: bool,
    **typed: str | None,
) -> None:
    """Give the exact odds of an assault, or judge its dice (hexes).

    After a unit, @3 is its distance, @sky puts it in the Sky, and @B2 puts it on a tile of --map.
    The referee sees the size of a Mega base, and the terrain under a unit on a tile.
    """
    from ptwgen import catalog
    from ptwgen.pocket.language import assault_question

    board = catalog.load_hex_map(map_ref, units, house) if map_ref else None
    known = board.units if board else catalog.load_units(units, "pocket-tactics")
    settings = board.house if board else _house(None, house)
    rules = msgspec.convert(settings, HouseRules)
    answer(assault_question.assault(words, known, rules, board, ranged, **typed), settings, as_json)
