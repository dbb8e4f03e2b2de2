"""`ptwgen export`."""

import click

from ptwgen.cli.lazy import LazyGroup


@click.group(
    cls=LazyGroup,
    modules={
        "pieces": "publish:pieces",
        "shop": "publish:shop",
        "tts": "publish:tts",
        "site": "site:site",
    },
)
def export() -> None:
    """Publish a game: as pictures, for a print shop, or online."""
