"""Faults in what a user gave us, each with its place and its cause."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

# Control characters, and the invisible ones that reorder a line or cannot be encoded.
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Place(NamedTuple):
    """Lines and columns count from 1; line 0 means the file as a whole."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Fault(NamedTuple):
    cause: str
    place: Place | None = None
    cells: tuple[tuple[int, int], ...] = ()  # Where to look on the board, by row and column.
    flag_hint: str = ""  # Advice about the command line's flags, which the app leaves out.

    def __str__(self) -> str:
        text = f"{self.cause}; {self.flag_hint}" if self.flag_hint else self.cause
        return visible(f"{self.place}: {text}" if self.place else text)


class InputError(Exception):
    """Bad input or usage, or a file that cannot be read or written."""

    def __init__(
        self,
        cause: str | Iterable[Fault],
        place: Place | None = None,
        cells: Iterable[tuple[int, int]] = (),
        flag_hint: str = "",
    ) -> None:
        faults = [Fault(cause, place, tuple(cells), flag_hint)] if isinstance(cause, str) else cause
        self.faults = list(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Faults:
    """Gathers faults, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def __len__(self) -> int:
        return len(self.found)

    def add(
        self, cause: str, place: Place | None = None, cells: Iterable[tuple[int, int]] = ()
    ) -> None:
        self.found.append(Fault(cause, place, tuple(cells)))

    @contextmanager
    def at(self, place: Place | None) -> Iterator[None]:
        """Note an InputError from the block and go on. A fault with no place gets this one."""
        try:
            yield
        except InputError as error:
            self.found.extend(f._replace(place=f.place or place) for f in error.faults)

    def in_order(self) -> list[Fault]:
        return sorted(dict.fromkeys(self.found), key=lambda fault: fault.place or Place(""))

    def raise_any(self) -> None:
        if self.found:
            raise InputError(self.in_order())


def visible(text: str) -> str:
    """Spell out the characters that a terminal would obey rather than show."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str) -> str:
    """A user's words in a message, cut short if they would swamp it."""
    text = " ".join(text.split())
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def nearest(word: str, options: Iterable[str]) -> str:
    """The option that is most like this word, or "" if none is near."""
    from difflib import get_close_matches

    known = {option.casefold(): option for option in options}
    close = get_close_matches(word.casefold()[:100], known, n=1)
    return known[close[0]] if close else ""


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest option, if any is near."""
    return f"; did you mean '{near}'?" if (near := nearest(word, options)) else ""


def suggest(word: str, options: Iterable[str]) -> str:
    """As `did_you_mean`, or else all of the options."""
    names = list({option.casefold(): option for option in options}.values())
    if near := did_you_mean(word, names):
        return near
    more = f" and {len(names) - 16} more" if len(names) > 16 else ""
    return f"; choose from {', '.join(names[:16])}{more}" if names else ""
