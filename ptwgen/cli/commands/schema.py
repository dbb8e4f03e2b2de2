"""`ptwgen schema`."""

import json

import click

from ptwgen import catalog
from ptwgen.core.rulebook import GAMES, GameId


@click.command()
@click.argument("kind", type=click.Choice(["map", "units"], case_sensitive=False))
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), default="ptw")
def schema(kind: str, game: GameId) -> None:
    """Print the JSON Schema of a map or a unit file.

    Editors use it to complete keys and flag slips as you type.
    """
    files = catalog.GAMES[game].files
    file = files.MAP if kind == "map" else files.UNITS.file
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"ptwgen {game} {kind}"}
    click.echo(json.dumps(head | file.schema, indent=2))
