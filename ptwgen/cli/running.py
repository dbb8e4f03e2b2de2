"""Running one command, and turning what it raises into words and an exit status."""

from collections.abc import Sequence
from typing import Any

import click

from ptwgen.cli import output
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal, as_json


def run(command: click.Command, args: Sequence[str], name: str = "ptwgen", **context: Any) -> int:
    wants_json = "--json" in args
    color = click.get_current_context().color
    try:
        with command.make_context(name, list(args), color=color, **context) as ctx:
            command.invoke(ctx)
    except click.exceptions.NoArgsIsHelpError as bare:
        click.echo(bare.format_message())
    except click.exceptions.Exit as done:
        return done.exit_code
    except Refusal as refusal:
        if wants_json:
            output.print_json(as_json(refusal.ruling, None))
        else:
            output.print_ruling(refusal.ruling, None)
        return output.REFUSED
    except InputError as error:
        output.print_errors(error.faults, wants_json)
        return output.BAD_INPUT
    except click.ClickException as error:
        output.print_errors([error.format_message()], wants_json)
        if isinstance(error, click.UsageError) and error.ctx:
            click.echo(f"Try `{error.ctx.command_path.strip()} --help`.", err=True)
        return output.BAD_INPUT
    return output.ALLOWED
