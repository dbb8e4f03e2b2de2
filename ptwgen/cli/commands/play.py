"""`ptwgen referee play`: open or start a tracked game, and read its commands."""

from contextlib import closing, suppress
from pathlib import Path

import click

from ptwgen import catalog
from ptwgen.cli import options, output
from ptwgen.cli.prompt import lines
from ptwgen.cli.prompt.game import GamePrompt
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.sides import SIDES, parse_side
from ptwgen.tracked import TrackedGame


@click.command()
@click.argument("path", metavar="GAME", type=click.Path(path_type=Path, readable=False))
@options.map_ref
@options.units
@options.house
@options.seed
@click.option(
    "--computer",
    type=click.Choice(SIDES, case_sensitive=False),
    help="The side that the computer plays (PTW only).",
)
@options.as_json
def play(
    path: Path,
    map_ref: str | None,
    units: tuple[str, ...],
    house: tuple[str, ...],
    seed: int | None,
    computer: str | None,
    as_json: bool,
) -> None:
    """Track a whole game, saved in the file GAME as you go.

    It starts the game, or resumes it if the file exists. Commands come from the keyboard or a
    pipe; `help` lists them.
    """
    side = parse_side(computer) if computer else None
    game = None
    if not path.exists():
        board = catalog.load_map(map_ref or DEFAULT_MAP, units, house)
        with suppress(FileExistsError):  # Someone else has just started it.
            game = TrackedGame.create(path, board, seed, side)
    if game is None:
        game = TrackedGame.open(path)
        if map_ref or units or house or seed is not None:
            output.warn(f"Resuming {path}, which keeps its own map ({game.board.name}) and rules.")
    with closing(game):
        if side and side != game.history.computer:
            game.play(f"computer {side}")
        worst = GamePrompt(game, as_json).run()
    raise click.exceptions.Exit(output.ALLOWED if lines.at_terminal() else worst)
