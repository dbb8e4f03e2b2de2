"""What commands print: results on stdout; errors and warnings on stderr."""

import json
import sys
from collections.abc import Iterable
from typing import Any, NoReturn

import click

from ptwgen.core import ruling as rulings
from ptwgen.core.errors import Fault, visible
from ptwgen.core.messages import _
from ptwgen.core.rulebook import MapRules
from ptwgen.core.ruling import Ruling

ALLOWED, REFUSED, BAD_INPUT, OUR_BUG, INTERRUPTED = 0, 1, 2, 70, 130


def answer(
    ruling: Ruling[Any], book: MapRules | None, as_json: bool, board: Iterable[str] = ()
) -> NoReturn:
    """Print a one-line ruling and end the command with its status."""
    tell(ruling, book, as_json, board)
    raise click.exceptions.Exit(ALLOWED if ruling.allowed else REFUSED)


def tell(
    ruling: Ruling[Any], book: MapRules | None, as_json: bool, board: Iterable[str] = ()
) -> None:
    if as_json:
        print_json(rulings.as_json(ruling, book))
    else:
        print_ruling(ruling, book, board=board)


def print_ruling(
    ruling: Ruling[Any],
    book: MapRules | None,
    brief: bool = False,
    board: Iterable[str] = (),
) -> None:
    """The verdict in bold, the working, a drawn board if there is one, then the rules."""
    click.secho(wrapped(visible(ruling.verdict)), bold=True, fg=None if ruling.allowed else "red")
    for line in rulings.working(ruling):
        say(line)
    for line in board:
        click.echo(line)
    for line in rulings.citations(ruling, book, brief):
        click.secho(wrapped(line), dim=brief)


def wrapped(line: str, indent: int = 0) -> str:
    """The line, broken between words to fit a terminal. A pipe gets it whole."""
    if not sys.stdout.isatty():
        return line
    import shutil
    import textwrap

    width = max(30, min(shutil.get_terminal_size().columns - 1, 100))
    hanging = " " * (indent or len(line) - len(line.lstrip()) + 2)
    return textwrap.fill(line, width, subsequent_indent=hanging, break_on_hyphens=False)


def say(text: str) -> None:
    click.echo("\n".join(map(wrapped, visible(text).split("\n"))))


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_errors(errors: Iterable[object], as_json: bool, **more: object) -> None:
    lines = []
    for error in errors:
        lines.append(line := visible(str(error)))
        # Editors look for FILE:LINE:COLUMN at the very start of one line.
        located = isinstance(error, Fault) and error.place and error.place.line
        click.secho(
            line if located else wrapped(_("Error: {cause}", cause=line)), err=True, fg="red"
        )
    if as_json:
        print_json({**more, "errors": lines})


def warn(text: object) -> None:
    click.secho(visible(str(text)), err=True, fg="yellow")


def warn_of(oddities: Iterable[Fault]) -> None:
    for it in oddities:
        warn(it._replace(cause=f"warning: {it.cause}"))
