"""Hebrew and Arabic, which are typed in reading order and must be printed from the left."""

import sys
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import pairwise


def is_backwards(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def has_vowel_marks(text: str) -> bool:
    """Whether a mark sits on a right-to-left letter. Placing one takes a shaping engine."""
    return any(is_backwards(a) and unicodedata.category(b) == "Mn" for a, b in pairwise(text))


def as_printed(line: str) -> str:
    """The line's letters from left to right, with Arabic ones in their joined forms."""
    if sys.platform == "emscripten":  # It has neither library, and the browser does this itself.
        return line
    from bidi.algorithm import get_display  # Unlike the package's default, it mirrors brackets.

    # One of our sentences may open with a user's name, so the first letter does not decide.
    forwards = sum(unicodedata.bidirectional(letter) == "L" for letter in line)
    direction = "R" if sum(map(is_backwards, line)) > forwards else "L"
    return str(get_display(_joiner()(line), base_dir=direction))


@cache
def _joiner() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    # Our fonts lack this whole-word ligature, which is part of many names.
    join: Callable[[str], str] = ArabicReshaper({"ARABIC LIGATURE ALLAH": False}).reshape
    return join
