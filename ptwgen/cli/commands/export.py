"""`ptwgen export`."""

import click

from ptwgen.cli.lazy import LazyGroup


@click.group(cls=LazyGroup, modules={"site": "site:site"})
def export() -> None:
    """Write a game in another form."""
