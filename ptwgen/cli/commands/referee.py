"""`ptwgen referee`: the one-line rulings, and a prompt for them."""

import click

from ptwgen import catalog
from ptwgen.cli import options
from ptwgen.cli.commands.rulings import command_for
from ptwgen.cli.lazy import LazyGroup


class Referee(LazyGroup):
    """Beside its own commands, it has each ruling that a game declares."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*catalog.questions(), *super().list_commands(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found = catalog.questions().get(cmd_name.lower())
        return command_for(*found) if found else super().get_command(ctx, cmd_name)


@click.group(
    cls=Referee,
    modules={"rule": "rule:rule", "play": "play:play"},
    invoke_without_command=True,
)
@options.map_ref
@options.units
@options.house
@options.as_json
@click.pass_context
def referee(ctx: click.Context, /, **flags: object) -> None:
    """Settle a dispute, with the arithmetic and the rule.

    With no command, it opens a prompt for these rulings and remembers the map.
    """
    remembered = {name: value for name, value in flags.items() if value}
    if ctx.invoked_subcommand is None:
        from ptwgen.cli.prompt.rulings import RulingPrompt

        ctx.exit(RulingPrompt(ctx, remembered).run())
    ctx.default_map = {ctx.invoked_subcommand: remembered}
