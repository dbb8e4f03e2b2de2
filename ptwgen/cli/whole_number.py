"""A flag's whole number, with a fault told in plain words and no range cluttering the help."""

import re
from collections.abc import Callable

import click

from ptwgen.core.errors import quoted


def whole_number(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        word = str(value).strip().lstrip("$£€")
        if not (re.fullmatch("[0-9]{1,20}", word) and least <= int(word) <= most):
            wanted = f"a whole number from {least} to {most:,}"
            raise click.BadParameter(f"give {wanted}, not {quoted(word)}")
        return int(word)

    return read


def half_number(least: int, most: int) -> Callable[[object], float]:
    """A whole number, or one that ends in .5."""

    def read(value: object) -> float:
        half = re.fullmatch(r"([0-9]*)[.,]5", str(value).strip())
        whole = whole_number(least, most)((half[1] or "0") if half else value)
        return whole + 0.5 if half else whole

    return read
