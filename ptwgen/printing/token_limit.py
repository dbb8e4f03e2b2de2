"""The most tokens that one kit prints."""

from ptwgen.core.errors import InputError
from ptwgen.files.unit_sets import MAX_TOKENS


def check_token_total(total: int) -> None:
    """The unit reader knows only each `count`; this total has the kit's own counts in it too."""
    if total > MAX_TOKENS:
        raise InputError(
            f"this kit would have {total:,} tokens, and the limit is {MAX_TOKENS:,}; "
            "give the units a lower count"
        )
