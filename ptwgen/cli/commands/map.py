"""`ptwgen map`: making a map, and looking at it."""

import os
import secrets
import shlex
from pathlib import Path
from typing import Any

import click

from ptwgen import catalog, designer
from ptwgen.cli import boards, options, output
from ptwgen.cli.lazy import LazyGroup
from ptwgen.core.design.recipe import MOST_OF_A_TERRAIN, SYMMETRIES, USUAL_SIZE, Recipe, parse_size
from ptwgen.core.errors import Fault, InputError, visible
from ptwgen.files.saving import save
from ptwgen.files.sources import SourceFiles

_AMOUNT = f"How much of the ground between the sides, from 0 to {MOST_OF_A_TERRAIN}."


@click.group("map", cls=LazyGroup, modules={"playtest": "playtest:playtest"})
def map_group() -> None:
    """Make a map, look at it, and have the computer test it."""


@map_group.command()
@click.option("--size", metavar="12x16", help="Columns by rows. [default: 12x16, or 9x8 hexes]")
@options.seed
@click.option("--game", type=click.Choice(list(USUAL_SIZE), case_sensitive=False), default="ptw")
@click.option("--name", help="The map's title. [default: one to suit it]")
@click.option("--forest", type=int, metavar="PERCENT", help=_AMOUNT)
@click.option("--lake", type=int, metavar="PERCENT", help=_AMOUNT)
@click.option("--locations", type=int, metavar="N", help="How many locations a PTW map has.")
@click.option(
    "--symmetry",
    type=click.Choice(SYMMETRIES, case_sensitive=False),
    default="turn",
    show_default=True,
    help="Blue's half is red's turned round, or reflected, or has terrain of its own.",
)
@click.option("--tunnels", is_flag=True, help="Add tunnels, and a Mega Unit to cave them in.")
@click.option("--blank", is_flag=True, help="Leave the ground open, for you to fill in.")
@click.option("-o", "--output", "file", metavar="FILE", help="Write it here, not to the terminal.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def new(size: str | None, seed: int | None, file: str | None, force: bool, **choices: Any) -> None:
    """Generate a fair map, as YAML that you can edit.

    The same seed and options give the same map. The file's first line records them.
    """
    columns, rows = (None, None) if size is None else parse_size(size)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    recipe = Recipe(columns=columns, rows=rows, seed=seed, **choices)
    made = designer.new_map(recipe)
    if file is None or file == "-":
        click.echo(made.text.encode(), nl=False)
        return
    if Path(file).is_dir() or file.endswith(("/", os.sep)):
        raise InputError(f"'{file}' is a folder; give a file name, such as my-map.yaml")
    if os.path.lexists(file) and not force:
        raise InputError(f"'{file}' already exists; add --force to replace it")
    save(Path(file), made.text.encode())
    board = made.board
    output.say(f"Wrote {file}: {board.name}, {board.columns}x{board.rows}, seed {seed}.")
    output.say(f"See it with: ptwgen map show {shlex.quote(file)}")


@map_group.command()
@click.argument("ref", metavar="MAP")
@options.units
def show(ref: str, units: tuple[str, ...]) -> None:
    """Draw a map in the terminal, with any warnings."""
    sources = SourceFiles()
    board = catalog.load_map(ref, units, shelf=sources)
    click.secho(visible(f"{board.name}, {board.columns}x{board.rows}"), bold=True)
    if board.description:
        output.say(board.description)
    click.echo("\n".join(["", *boards.draw(board), ""]))
    output.say(f"Units: {', '.join(unit.name for unit in board.units)}")
    if isinstance(board, catalog.SquareMap):
        red, blue = board.red.starting_funds, board.blue.starting_funds
        output.say(f"Starting funds: red {red:,}, blue {blue:,}")
    output.warn_of(Fault(it.cause, sources.at(*it.path)) for it in designer.warnings(board))
