"""`ptwgen referee`: the one-line rulings, and a prompt for them."""

import click

from ptwgen.cli import options
from ptwgen.cli.lazy import LazyGroup

_MODULES = {word: f"ptw_rulings:{word}" for word in ("combat", "odds", "buy", "funds", "move")}
_MODULES |= {word: f"pocket_rulings:{word}" for word in ("tunnel", "hazard", "sky", "assault")}


@click.group(
    cls=LazyGroup,
    modules=_MODULES | {"rule": "rule:rule", "play": "play:play"},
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
