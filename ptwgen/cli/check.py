"""`ptwgen check`."""

from typing import Any

import click

from ptwgen import catalog, designer
from ptwgen.cli import options, output
from ptwgen.errors import Fault, Faults
from ptwgen.files.shelf import Shelf
from ptwgen.files.unit_sets import canonical_unit
from ptwgen.words import counted, listed


@click.command()
@click.argument("refs", metavar="FILE...", nargs=-1, required=True)
@options.as_json
def check(refs: tuple[str, ...], as_json: bool) -> None:
    """Check maps and unit files, and list every fault.

    An unfair or odd map earns warnings; only an impossible one fails.
    """
    faults = Faults()
    understood: dict[str, list[Any]] = {"maps": [], "units": [], "warnings": []}
    for ref in refs:
        with faults.at(None):
            summary = _check(ref, understood)
            if not as_json:
                output.say(f"{ref}: {summary}")
    if faults:
        output.print_errors(dict.fromkeys(faults.found), as_json, ok=False, **understood)
        raise click.exceptions.Exit(output.BAD_INPUT)
    if as_json:
        output.print_json({"ok": True, **understood})


def _check(ref: str, understood: dict[str, list[Any]]) -> str:
    shelf = Shelf()
    found = catalog.load_either(ref, shelf)
    output.warn_of(shelf.skipped)
    understood["warnings"] += [fault.cause for fault in shelf.skipped]
    if isinstance(found, tuple):
        understood["units"] += map(canonical_unit, found)
        names = f": {listed(unit.name for unit in found)}" if len(found) <= 12 else ""
        return f"ok. {counted(len(found), 'unit')}{names}."
    understood["maps"].append(catalog.canonical(found))
    warnings = designer.warnings(found)
    understood["warnings"] += [warning.cause for warning in warnings]
    output.warn_of(Fault(warning.cause, shelf.at(*warning.path)) for warning in warnings)
    verdict = f"playable, with {counted(len(warnings), 'warning')}" if warnings else "ok"
    parts = [found.name, f"{found.columns}x{found.rows}", counted(len(found.units), "unit")]
    if isinstance(found, catalog.SquareMap):
        parts.append(counted(len(found.locations), "location"))
    return f"{verdict}. {', '.join(parts)}."
