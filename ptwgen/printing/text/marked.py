"""Setting a text that may have **bold** and *italic* in it. Any other star stays as typed."""

import re
from itertools import groupby

from msgspec import Struct

from ptwgen.printing import text
from ptwgen.printing.drawing.shapes import Anchor, Box, Color, Font, Text
from ptwgen.printing.text.right_to_left import is_backwards

Line = list[tuple[str, Font]]

_FONTS: tuple[tuple[Font, Font], ...] = (("regular", "italic"), ("bold", "bold-italic"))


# Stars open before a word and close after one, so `2 * 3 * 4` and `2*3*4` are left alone.
_OPENS = re.compile(r"(?<![A-Za-z0-9])\*+[^\s*]")
_CLOSES = re.compile(r"(?<=\S)\*+(?![0-9*])")


class Span(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False


def spans(text: str) -> list[Span]:
    """The text in runs of one style, without its marks. A backslash keeps a star as it is."""
    pieces = list(re.finditer(r"\\\*|\*+|\n|[^*\\\n]+|\\", text))
    words = [piece[0].replace("\\*", "*") for piece in pieces]
    styles: list[set[int]] = [set() for _ in pieces]  # One star for italic, and two for bold.
    opened: list[int] = []
    for index, piece in enumerate(pieces):
        if piece[0] == "\n":
            opened.clear()
        if not piece[0].startswith("*"):
            continue
        while words[index] and opened and _CLOSES.match(text, piece.start()):
            start = opened[-1]
            stars = min(2, len(words[start]), len(words[index]))
            words[start], words[index] = words[start][stars:], words[index][stars:]
            for style in styles[start + 1 : index]:
                style.add(stars)
            if not words[start]:
                opened.pop()
        if words[index] and _OPENS.match(text, piece.start()):
            opened.append(index)
    return [Span(it, 2 in style, 1 in style) for it, style in zip(words, styles, strict=True) if it]


def wrap(words: str, width: float, size: float) -> list[Line]:
    """As `text.wrap`, with each line in runs of one font."""
    letters = [(it, _FONTS[span.bold][span.italic]) for span in spans(words) for it in span.text]
    plain = "".join(letter for letter, _ in letters)
    # Runs are placed from the left, which would scramble Hebrew or Arabic.
    if any(map(is_backwards, plain)) or all(font == "regular" for _, font in letters):
        return [[(line, "regular")] for line in text.wrap(plain, width, size)]
    lines: list[Line] = []
    at = 0
    for paragraph in plain.split("\n"):
        lines.append([])
        for found in text.word_pattern(paragraph).finditer(paragraph):
            word = letters[at + found.start() : at + found.end()]
            for piece in [word] if _width(word, size) <= width else ([it] for it in word):
                if lines[-1] and _width(lines[-1] + piece, size) > width:
                    lines.append([])
                lines[-1] += piece
        at += len(paragraph) + 1
    return [_runs(line) for line in lines]


def fit(
    words: str,
    box: Box,
    size: float,
    color: Color,
    anchor: Anchor = "middle",
    place: text.Place = "middle",
) -> list[Text]:
    """As `text.fit`."""
    for trial, _ in text.trials(size):
        lines = wrap(words, box.width, trial)
        if text.height_of(len(lines), trial) <= box.height:
            break
    else:
        text.refuse(words)
        return []
    shapes = []
    for line, y in zip(lines, text.baselines(len(lines), trial, box, place), strict=True):
        x = box.x + (box.width - _width(line, trial)) * text.ALONG[anchor]
        for run, font in line:
            if run.strip():
                indent = text.width(run.removesuffix(run.lstrip(" ")), trial, font)
                shapes.append(Text(x + indent, y, run.strip(" "), trial, color, font))
            x += text.width(run, trial, font)
    return shapes


def _runs(line: Line) -> Line:
    """Neighbours in one font are joined, and spaces at the end are dropped."""
    while line and line[-1][0] == " ":
        line = line[:-1]
    return [("".join(it for it, _ in run), font) for font, run in groupby(line, lambda it: it[1])]


def _width(line: Line, size: float) -> float:
    return sum(text.width(run, size, font) for run, font in _runs(line))
