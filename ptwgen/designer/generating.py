"""A new map of either game."""

from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from ptwgen.catalog import GAMES, AnyMap, map_from_text
from ptwgen.core.cells import MAX_SIDE
from ptwgen.core.errors import Fault, InputError
from ptwgen.design.recipe import Recipe
from ptwgen.design.sketch import CannotFit
from ptwgen.designer.checking import warnings
from ptwgen.designer.evening import even_funds
from ptwgen.designer.matches import Progress
from ptwgen.designer.writing import map_yaml

ATTEMPTS = 60


class NewMap(NamedTuple):
    board: AnyMap
    document: dict[str, Any]
    text: str
    fairness: str  # What was done to make it fair, as a sentence.


def new_map(recipe: Recipe, progress: Progress | None = None, *, play: bool = True) -> NewMap:
    """The first of the seed's drafts that earns no warning, with funds that play has evened.

    `progress` hears how many hundredths of that play are done. A very large map is not played.
    """
    recipe = sized(recipe)
    board, document = _draft(recipe)
    if play and (evened := even_funds(board, recipe.seed, progress)):
        document["starting_funds"] = evened.funds
        fairness = f"Its starting funds were set by {evened.games} games of the computer's play."
    elif GAMES[recipe.game].players.economy(board):
        fairness = (
            "It has not been played, so its starting funds are a guess. "
            "`ptwgen map balance` evens them."
        )
    else:
        fairness = "It has not been played. `ptwgen map playtest` tells how fair it is."
    comment = (
        f"Made by: {recipe.command}\n{fairness}\n"
        "Edit it as you like, then try it with `ptwgen map show`, `check` and `build`."
    )
    text = map_yaml(document, comment)
    return NewMap(_read(text), document, text, fairness)


def _draft(recipe: Recipe) -> tuple[AnyMap, dict[str, Any]]:
    design, random = GAMES[recipe.game].design, Random(recipe.seed)
    advice = "try another seed, less terrain or a bigger map"
    for _ in range(ATTEMPTS):
        try:
            document = {"game": recipe.game} | design.draft(recipe, random)
        except CannotFit as failure:
            advice = str(failure)
            continue
        if not warnings(board := _read(map_yaml(document))):
            return board, document
    columns, rows = recipe.size
    raise InputError(f"these options do not fit a fair {columns}x{rows} map; {advice}")


def sized(recipe: Recipe) -> Recipe:
    """The recipe with its columns and rows settled, or an InputError with all that they must be."""
    sizes = GAMES[recipe.game].design.SIZES[recipe.sides]
    columns = sizes.usual[0] if recipe.columns is None else recipe.columns
    rows = sizes.usual[1] if recipe.rows is None else recipe.rows
    least, square = sizes.least, sizes.square
    fits = least[0] <= columns <= MAX_SIDE and least[1] <= rows <= MAX_SIDE
    if not fits or (square and columns != rows):
        board = "a square board of " if square else ""
        raise InputError(
            f"{columns}x{rows} will not do for {recipe.sides} sides; a new map needs {board}"
            f"at least {least[0]} columns and {least[1]} rows, "
            f"and the limit is {MAX_SIDE}x{MAX_SIDE}"
        )
    return structs.replace(recipe, columns=columns, rows=rows)


def _read(text: str) -> AnyMap:
    try:
        return map_from_text(text)
    except InputError as error:
        # Only the name can be at fault, and there is no file yet for a line number to mean much.
        raise InputError(Fault(fault.cause) for fault in error.faults) from None
