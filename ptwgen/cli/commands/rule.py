"""`ptwgen referee rule`."""

import click

from ptwgen import catalog
from ptwgen.cli import options, output
from ptwgen.core.rule_lookup import look_up


@click.command()
@click.argument("words", metavar="[ID-OR-WORD]", nargs=-1)
@options.map_ref
@options.house
@options.as_json
def rule(
    words: tuple[str, ...], map_ref: str | None, house: tuple[str, ...], as_json: bool
) -> None:
    """Look up a rule by its id or a word, or list them all."""
    board = catalog.load_map(map_ref, house=house) if map_ref else None
    settings = board.house if board else catalog.load_house(None, house)
    output.answer(look_up(" ".join(words), board, settings), settings, as_json)
