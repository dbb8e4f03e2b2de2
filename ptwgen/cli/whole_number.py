"""A flag's whole number, with a fault told in plain words and no range cluttering the help."""

import re
from collections.abc import Callable

import click

from ptwgen.core.errors import quoted


def whole_number(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        word = str(value).strip()
        if not (re.fullmatch("[0-9]{1,20}", word) and least <= int(word) <= most):
            wanted = f"a whole number from {least} to {most:,}"
            raise click.BadParameter(f"give {wanted}, not {quoted(word)}")
        return int(word)

    return read
