"""`ptwgen list`."""

import click

from ptwgen import catalog
from ptwgen.cli import output
from ptwgen.core import bundled
from ptwgen.files.sources import SourceFiles


@click.command("list")
def listing() -> None:
    """List the bundled maps, unit sets, icons and themes."""
    maps = {name: catalog.load_map(name) for name in bundled.names(bundled.MAPS)}
    for title, kind in (("PTW", catalog.SquareMap), ("Pocket-Tactics", catalog.HexMap)):
        click.secho(f"{title} maps", bold=True)
        for name, board in sorted(maps.items(), key=lambda pair: len(pair[1].terrain)):
            if isinstance(board, kind):
                usual = " (the default)" * (name == bundled.DEFAULT_MAP)
                size = f"{board.columns}x{board.rows}"
                _row(name, f"{board.name}, {size}{usual}. {board.description}")
    click.secho("Unit sets", bold=True)
    for name in bundled.names(bundled.UNITS):
        units = catalog.load_either(name, SourceFiles())
        assert isinstance(units, tuple)
        _row(name, ", ".join(unit.name for unit in units))
    click.secho("Looks", bold=True)
    _row("icons", ", ".join(bundled.names(bundled.ICONS, ".svg")))
    _row("themes", ", ".join(bundled.names(bundled.TEMPLATES / "themes")))


def _row(name: str, about: str) -> None:
    click.echo(output.wrapped(f"  {name:<15} {about.strip()}", indent=18))
