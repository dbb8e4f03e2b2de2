"""Why a line gets no ruling, and what to ask so that it does."""

from typing import NamedTuple

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _
from ptwgen.core.ruling import Choice

MAX_COUNT = 1000
MAX_NUMBER = 999_999_999


class FollowUp(NamedTuple):
    """The answer to the question goes between `before` and `after`, to make a new line."""

    question: str
    before: str
    after: str = ""


class ImpossibleError(InputError):
    """The words were understood, but no game could ever be like that."""


class UnreadError(InputError):
    """A line that was not wholly understood. `unknown` counts the words that mean nothing here."""

    def __init__(
        self,
        cause: str,
        follow_up: FollowUp | None = None,
        choices: tuple[Choice, ...] = (),
        unknown: int = 0,
        heading: str = "",
    ) -> None:
        super().__init__(cause)
        self.follow_up, self.choices, self.unknown = follow_up, choices, unknown
        self.heading = heading  # For a menu of the choices, if they are not readings of the line.

    def showing(self, form: str) -> "UnreadError":
        cause = _("{cause} Write: {form}", cause=self.faults[0].cause, form=form)
        return UnreadError(cause, self.follow_up, self.choices, self.unknown)


def whole(number: float, least: int = 0, most: int = MAX_NUMBER) -> int:
    if number != int(number) or not least <= number <= most:
        text = _(
            "{number} is not a whole number from {least} to {most}.",
            number=quoted(str(number)),
            least=least,
            most=f"{most:,}",
        )
        raise ImpossibleError(text)
    return int(number)
