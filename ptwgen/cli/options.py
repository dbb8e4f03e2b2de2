"""The flags that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from ptwgen.cli.whole_number import whole_number
from ptwgen.core.bundled import DEFAULT_MAP

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
map_ref = click.option(
    "--map", "map_ref", metavar="MAP", help="A bundled map's name, or a map file."
)
default_map = click.option(
    "--map",
    "map_ref",
    metavar="MAP",
    default=DEFAULT_MAP,
    show_default=True,
    help="A bundled map's name, or a map file.",
)
units = click.option(
    "--units", multiple=True, metavar="SET", help="More units: a bundled set, a file or a table."
)
house = click.option(
    "--house", multiple=True, metavar="KEY=VALUE", help="A house rule, such as control=occupy."
)
location = click.option(
    "--location",
    "locations",
    multiple=True,
    metavar="NAME=SQUARES",
    help="Where an overlay lies: its squares, its top-left square, or off.",
)


def map_changes(command: Decorated) -> Decorated:
    """The flags that `catalog.load_map` takes by the same names."""
    return units(house(location(command)))


rolls = click.option("--rolls", metavar="DICE", help="Your real dice, in order, such as 5,2,4.")
seed = click.option(
    "--seed", type=whole_number(0, 2**63 - 1), metavar="N", help="Repeat the same random choices."
)
