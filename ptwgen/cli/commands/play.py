"""`ptwgen referee play`: open or start a tracked game, and read its commands."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ptwgen import catalog
from ptwgen.cli import options, output
from ptwgen.cli.prompt import lines
from ptwgen.cli.prompt.game import GamePrompt
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.errors import InputError, visible
from ptwgen.core.messages import _, named, ngettext
from ptwgen.players import LEVELS, Level
from ptwgen.tracked import DamagedError, TrackedGame, recover
from ptwgen.tracked.commands import Computer


@click.command()
@click.argument("path", metavar="GAME", type=click.Path(path_type=Path, readable=False))
@options.map_ref
@options.map_changes
@options.seed
@click.option(
    "--computer",
    "computers",
    multiple=True,
    metavar="SIDE",
    help="A side that the computer plays. It may be given for several.",
)
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    help="How well the computer plays.  [default: normal]",
)
@click.option(
    "--recover",
    "recovering",
    is_flag=True,
    help="If GAME is damaged, copy all before the damage into a new file, and play on there.",
)
@options.as_json
def play(
    path: Path,
    map_ref: str | None,
    seed: int | None,
    computers: tuple[str, ...],
    level: Level | None,
    recovering: bool,
    as_json: bool,
    **changes: Any,
) -> None:
    """Track a whole game, saved in the file GAME as you go.

    It starts the game, or resumes it if the file exists. Commands come from the keyboard or a
    pipe; `help` lists them.
    """
    game = None
    if not path.exists() and not recovering:
        board = catalog.load_map(map_ref or DEFAULT_MAP, **changes)
        with suppress(FileExistsError):  # Someone else has just started it.
            game = TrackedGame.create(path, board, seed, computers, level)
    if game is None:
        game = _opened(path, recovering, may_ask=lines.at_terminal() and not as_json)
        if map_ref or any(changes.values()) or seed is not None:
            output.warn(
                _(
                    "Resuming {path}, which keeps its own map ({map}) and rules.",
                    path=path,
                    map=named(game.board.name),
                )
            )
    sides, now = set(map(game.board.side, computers)), game.history
    if (sides and sides != set(now.computers)) or (level and level != now.level):
        game.manage(Computer(computers or None, level))
    worst = GamePrompt(game, as_json).run()
    raise click.exceptions.Exit(output.ALLOWED if lines.at_terminal() else worst)


def _opened(path: Path, recovering: bool, may_ask: bool) -> TrackedGame:
    try:
        return TrackedGame.open(path)
    except DamagedError:
        question = visible(
            _("{Path} is damaged. Copy all before the damage into a new file?", path=path)
        )
        if not (recovering or (may_ask and click.confirm(question, default=True))):
            raise
    except InputError:
        if not recovering:
            raise
    found = recover(path)
    blanks = {"game": str(path), "copy": str(found.path), "when": found.when}
    if found.earlier:
        notice = _("{game} was recovered before. Playing on in {copy}, from {when}.", **blanks)
    else:
        notice = ngettext(
            "Recovered {count} record into {copy}, as far as {when}. "
            "{game} has been left as it is.",
            "Recovered {count} records into {copy}, as far as {when}. "
            "{game} has been left as it is.",
            found.entries,
            **blanks,
        )
    output.warn(notice)
    return TrackedGame.open(found.path)
