"""`ptwgen referee`: the one-line rulings, and a prompt for them."""

from collections.abc import Sequence

import click

from ptwgen import catalog
from ptwgen.cli import options
from ptwgen.cli.lazy import LazyGroup
from ptwgen.cli.prompt.follow_up import answer_line
from ptwgen.cli.ruling_flags import command_for, rule_command


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("args", nargs=-1, type=click.UNPROCESSED)
@click.pass_context
def _ask(ctx: click.Context, args: Sequence[str]) -> None:
    answer_line([*args, *ctx.obj], lambda _game: ())


class _Referee(LazyGroup):
    """Any line that is not `play` asks for a ruling, whether or not it starts with one's word."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*catalog.questions(), "rule", *self.modules]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if found := catalog.questions().get(cmd_name):
            return command_for(found[1])
        return rule_command() if cmd_name == "rule" else super().get_command(ctx, cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0].lower() in self.modules or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        if args[0].lower() == "help":
            args = [*args[1:2], "--help"]
        return ("ask", _ask, args) if args[0] != "--help" else super().resolve_command(ctx, args)


@click.group(cls=_Referee, modules={"play": "play:play"}, invoke_without_command=True)
@options.map_ref
@options.map_changes
@options.as_json
@click.pass_context
def referee(
    ctx: click.Context,
    map_ref: str | None,
    units: Sequence[str],
    house: Sequence[str],
    locations: Sequence[str],
    as_json: bool,
) -> None:
    """Settle a dispute, with the arithmetic and the rule.

    Ask in your own words: "three infantry vs a tank", "can I shoot over a lake". With no command,
    it opens a prompt for these rulings and remembers the map.
    """
    if ctx.invoked_subcommand is None:
        from ptwgen.cli.prompt.remembered import Remembered
        from ptwgen.cli.prompt.rulings import RulingPrompt

        kept = Remembered().with_map(map_ref) if map_ref else Remembered()
        kept = kept.with_units(units).with_house(house).with_locations(locations)
        ctx.exit(RulingPrompt(kept, as_json).run())
    ctx.default_map = {"play": {name: value for name, value in ctx.params.items() if value}}
    flags = {
        "map": [map_ref] if map_ref else [],
        "units": units,
        "house": house,
        "location": locations,
    }
    ctx.obj = [f"--{flag}={value}" for flag, values in flags.items() for value in values]
    ctx.obj += ["--json"] if as_json else []
