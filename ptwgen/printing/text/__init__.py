"""Measuring, wrapping and fitting text. Nothing is clipped, and nothing is set under 6 pt."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Literal

from ptwgen.core.errors import InputError, quoted
from ptwgen.printing.drawing.shapes import PT as PT
from ptwgen.printing.drawing.shapes import Anchor, Box, Color, Font, Text
from ptwgen.printing.text.fonts import advance, in_use

Place = Literal["top", "middle", "bottom"]

MIN_SIZE = 6
_CAPITALS = 0.73  # Heights, as shares of the type size.
_LEADING = 1.2
_TAILS = 0.22  # Room below the last baseline, and as much again above the first capitals.
ALONG = {"start": 0, "middle": 0.5, "end": 1, "top": 0, "bottom": 1}

# A line may end after a space, a hyphen inside a word, or any Chinese or Japanese character.
_WIDE = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]"
_WORD = re.compile(r"[^ ]+?(?:(?<=\w\w-)|(?= |$)) *")
_WORD_OR_WIDE = rf"(?:{_WIDE}[、。，！？）」ー]*|[^ ]+?(?:(?<=\w\w-)|(?= |{_WIDE}|$))) *"

_misfits: ContextVar[list[str] | None] = ContextVar("misfits", default=None)


def width(text: str, size: float, font: Font = "regular") -> float:
    return advance(text, font) * size * PT


def cap_height(size: float) -> float:
    return size * PT * _CAPITALS


def line_height(size: float) -> float:
    return size * PT * _LEADING


def left_edge(text: Text) -> float:
    if text.anchor == "start":
        return text.x
    return text.x - width(text.text, text.size, text.font) * ALONG[text.anchor]


def centred(text: str, x: float, y: float, size: float, color: Color, font: Font = "bold") -> Text:
    """One line, with its capitals and digits centred on a point."""
    return Text(x, y + cap_height(size) / 2, text, size, color, font, "middle")


def word_pattern(line: str) -> re.Pattern[str]:
    """Finds the pieces that a line may be broken between, each with the spaces after it."""
    # The pattern for wide characters is slow to compile, so it waits until one is met.
    return _WORD if line.isascii() or max(line) < "\u2e80" else re.compile(_WORD_OR_WIDE)


def wrap(text: str, width: float, size: float, font: Font = "regular") -> list[str]:
    """Lines no wider than this. A word is broken only if it is too long for a line of its own."""
    return _wrap(text, width / (size * PT), font)[0]


def fits(
    text: str,
    width: float,
    height: float,
    font: Font = "regular",
    lines: int | None = None,
    size: float = MIN_SIZE,
) -> bool:
    return _lines_within(text, width, height, size, font, lines, whole=True) is not None


def fit(
    text: str,
    box: Box,
    size: float,
    color: Color,
    font: Font = "regular",
    anchor: Anchor = "middle",
    place: Place = "middle",
    lines: int | None = None,
) -> list[Text]:
    """The text wrapped inside the box, as large as it will go up to `size`."""
    for trial, whole_words in trials(size):
        found = _lines_within(text, box.width, box.height, trial, font, lines, whole_words)
        if found is not None:
            break
    else:
        refuse(text)
        return []
    x, ys = box.x + box.width * ALONG[anchor], baselines(len(found), trial, box, place)
    return [
        Text(x, y, it, trial, color, font, anchor) for y, it in zip(ys, found, strict=True) if it
    ]


def baselines(lines: int, size: float, box: Box, place: Place) -> list[float]:
    top = box.y + (box.height - height_of(lines, size)) * ALONG[place]
    return [top + size * PT * (_TAILS + _CAPITALS) + n * line_height(size) for n in range(lines)]


@contextmanager
def noting_misfits() -> Iterator[list[str]]:
    """Within the block `fit` lists what does not fit and goes on, so that one run finds it all."""
    found: list[str] = []
    token = _misfits.set(found)
    try:
        yield found
    finally:
        _misfits.reset(token)


def too_long(text: str) -> str:
    return f"{quoted(text)} is too long to print in its space, even at {MIN_SIZE} pt; shorten it"


def refuse(text: str) -> None:
    noted = _misfits.get()
    if noted is None:
        raise InputError(too_long(text))
    noted.append(text)


def trials(size: float) -> Iterator[tuple[float, bool]]:
    """Sizes to try, and whether words must stay whole."""
    while size > MIN_SIZE:
        yield size, True
        size = round(size * 0.94, 1)
    yield MIN_SIZE, True
    yield MIN_SIZE, False


def height_of(lines: int, size: float) -> float:
    return size * PT * ((lines - 1) * _LEADING + _CAPITALS + 2 * _TAILS)


def _lines_within(
    text: str, width: float, height: float, size: float, font: Font, most: int | None, whole: bool
) -> list[str] | None:
    room = width / (size * PT)
    # One line needs room only for its capitals; ascenders and tails may lean out.
    if cap_height(size) > height + 1e-6:
        return None
    if "\n" not in text and advance(text, font) <= room + 1e-6:
        return [text]
    lines, broke_a_word = _wrap(text, room, font)
    too_many = len(lines) > 1 and (
        len(lines) > (most or 1e9) or height_of(len(lines), size) > height
    )
    if too_many or (broke_a_word and (whole or any(advance(n, font) > room for n in lines))):
        return None
    return lines


def _wrap(text: str, room: float, font: Font) -> tuple[list[str], bool]:
    lines = []
    broke_a_word = False
    room += 1e-6
    for paragraph in text.strip().split("\n"):
        line, used = "", 0.0
        for word, bare, spaced in _measured(paragraph, font, in_use()):
            pieces = [(word, bare, spaced)]
            if bare > room:
                pieces = [(letter, advance(letter, font), advance(letter, font)) for letter in word]
                broke_a_word = True
            for piece, needed, taken in pieces:
                if line and used + needed > room and piece != " ":
                    lines.append(line.rstrip(" "))
                    line, used = "", 0.0
                line += piece
                used += taken
        lines.append(line.rstrip(" "))
    return lines, broke_a_word


@lru_cache(maxsize=2000)
def _measured(paragraph: str, font: Font, _fonts: object) -> list[tuple[str, float, float]]:
    """Each word, and its width without and with its spaces. A text is tried at several sizes."""
    words = word_pattern(paragraph).findall(paragraph)
    return [(word, advance(word.rstrip(" "), font), advance(word, font)) for word in words]
