"""Running one command, and turning what it raises into words and an exit status."""

from collections.abc import Callable, Sequence

import click

from ptwgen.cli import output
from ptwgen.core.errors import InputError
from ptwgen.core.messages import ENGLISH, speaking
from ptwgen.core.ruling import Refusal
from ptwgen.files import languages

_CHOSEN = "ptwgen.language_chosen"
_ALWAYS_ENGLISH = ("check", "list", "map", "schema")  # The designer's commands.


def run_in_language(command: click.Command, args: Sequence[str]) -> int:
    """--lang may stand anywhere, so it is taken out before any command sees it."""
    try:
        ref, rest = _without_language(args)
        language = languages.of_system() if ref is None else languages.load(ref)
    except InputError as error:
        output.print_errors(error.faults, "--json" in args)
        return output.BAD_INPUT
    click.get_current_context().meta[_CHOSEN] = ref is not None
    with speaking(ENGLISH if rest and rest[0].lower() in _ALWAYS_ENGLISH else language):
        return run(command, rest)


def language_chosen() -> bool:
    """Whether the language being spoken is from --lang, and not the system's."""
    return bool(click.get_current_context().meta.get(_CHOSEN))


def _without_language(args: Sequence[str]) -> tuple[str | None, list[str]]:
    ref, rest, words = None, [], iter(args)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word.partition("=")[0] != "--lang":
            rest.append(word)
        elif not (ref := word.partition("=")[2] if "=" in word else next(words, "")):
            raise InputError("--lang needs a language's code, or a .po file")
    return ref, rest


def run(command: click.Command, args: Sequence[str]) -> int:
    def invoke() -> None:
        outer = click.get_current_context()
        with command.make_context("ptwgen", list(args), color=outer.color) as ctx:
            ctx.meta.update(outer.meta)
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
        output.tell(refusal.ruling, None, wants_json)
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
