"""`ptwgen schema`."""

import json
from importlib import import_module

import click

from ptwgen import catalog
from ptwgen.rulebook import GAMES, Game


@click.command()
@click.argument("kind", type=click.Choice(["map", "units"], case_sensitive=False))
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), default="ptw")
def schema(kind: str, game: Game) -> None:
    """Print the JSON Schema of a map or a unit file.

    Editors use it to complete keys and flag slips as you type.
    """
    maps = import_module("ptwgen.ptw.map_file" if game == "ptw" else "ptwgen.pocket.map_file")
    file = maps.MAP if kind == "map" else catalog.unit_format(game).file
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"ptwgen {game} {kind}"}
    click.echo(json.dumps(head | file.schema, indent=2))
