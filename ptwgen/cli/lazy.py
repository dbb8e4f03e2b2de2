"""A group of commands that imports only the one that is run, to keep start-up quick."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click

from ptwgen.core.errors import quoted, suggest


class LazyGroup(click.Group):
    """`modules` maps each command's word to "module:function", within ptwgen.cli.commands."""

    def __init__(self, *args: Any, modules: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *self.modules]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        word = cmd_name.lower()
        if word not in self.modules:
            return super().get_command(ctx, word)
        module, _, name = self.modules[word].partition(":")
        command: click.Command = getattr(import_module(f"ptwgen.cli.commands.{module}"), name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known = self.list_commands(ctx)
        if not (args[0].lower() in known or args[0].startswith("-") or ctx.resilient_parsing):
            ctx.fail(f"there is no command {quoted(args[0])}{suggest(args[0], known)}")
        return super().resolve_command(ctx, args)
