"""Running one command, and turning what it raises into words and an exit status."""

from collections.abc import Callable, Sequence

import click

from ptwgen.cli import output
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal, as_json


def run(command: click.Command, args: Sequence[str]) -> int:
    def invoke() -> None:
        color = click.get_current_context().color
        with command.make_context("ptwgen", list(args), color=color) as ctx:
            command.invoke(ctx)

    return status_after(invoke, "--json" in args)


def status_after(work: Callable[[], None], wants_json: bool) -> int:
    try:
        work()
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
