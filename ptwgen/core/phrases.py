"""Loose English to plain words, for both games' parsers.

"three of my red tanks, on b2?" becomes ["3", "red", "tanks", "on", "b2"]. A name that the map
really has always comes first, so a unit may be called "The One" or "T34".
"""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from ptwgen.core.board import Board
from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.dice import parse_rolls
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.sides import RED_AND_BLUE, Side
from ptwgen.core.words import Named, fold, forms, split

MAX_COUNT = 1000
MAX_NUMBER = 999_999_999


def among(words: str) -> frozenset[str]:
    return frozenset(words.split())


_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_NUMBERS = {
    **{word: n for n, word in enumerate(f"{_COUNTING} fifteen sixteen".split())},
    **{word: n * 10 for n, word in enumerate(_TENS.split(), 2)},
    **{"seventeen": 17, "eighteen": 18, "nineteen": 19, "dozen": 12},
    **dict.fromkeys(("both", "pair", "couple"), 2),
}
_PADDING = among(
    "the my your his her our their its i i'm i've we he she they you me it of please just now then "
    "enemy enemy's opponent opponent's own this that token tokens unit units piece pieces"
)
_ROLLING = among("rolls roll rolled rolling dice die threw throws throw --rolls --roll --dice")
_CELL = "[A-Za-z]{1,2}[0-9]{1,3}"
_ARROW = r"(?:-{0,2}>|=>|→)"


class Vocabulary:
    """What things are called. With no board, the sides are red and blue."""

    def __init__(
        self, units: Iterable[Named], board: Board | None = None, others: Iterable[str] = ()
    ) -> None:
        """`others` are further names to keep whole, such as locations."""
        self.board = board
        self.units = {form: it.name for it in units for form in forms(fold(it.name))}
        self.units |= {fold(name): name for name in self.units.values()}
        order = board.turn_order if board else RED_AND_BLUE
        self.sides = {fold(side) + ending: side for ending in ("'s", "'", "") for side in order}
        self.others = {fold(name): name for name in others}
        known = (*self.units, *self.sides, *self.others)
        self._longest = max(name.count("_") for name in known) + 1

    def is_unit(self, word: str) -> bool:
        """Whether this is a unit's whole name or its plural, with or without an @ and a place."""
        name, _, place = word.rpartition("@")
        return fold(word) in self.units or (fold(name) in self.units and " " not in place)

    def is_name(self, word: str) -> bool:
        return self.is_unit(word) or fold(word) in self.sides or fold(word) in self.others

    def side(self, word: str) -> Side | None:
        return None if self.is_unit(word) else self.sides.get(fold(word))

    def starts_unit(self, word: str) -> bool:
        return any(name.startswith(fold(word)) for name in self.units)

    def name_at(self, words: Sequence[str]) -> int:
        """How many of these words, from the first, make one name. 0 if they start none."""
        for size in range(min(self._longest, len(words)), 0, -1):
            # Where each word is also a count or a unit of its own, that is what was written.
            apart = size > 1 and all(self.is_unit(it) or is_number(it) for it in words[:size])
            if self.is_name(" ".join(words[:size])) and not apart:
                return size
        return 0


def plain_words(text: str | Sequence[str], known: Vocabulary) -> list[str]:
    """The words of a line, or of a shell's arguments: each name as one word, numbers in digits,
    arrows as "to", and no articles, commas or other padding."""
    if isinstance(text, str):
        text = split(text)
    elif len(text) == 1 and not known.is_name(text[0]):
        text = split(text[0])  # A whole line in quotes is still a line.
    rest, words = list(text), []
    while rest:
        # A name may have punctuation of its own, so it is tried before and after that is parted.
        if not known.name_at(rest):
            ahead = [part for word in rest[:6] for part in _parted(word, known)]
            rest[:6] = ahead
        size = known.name_at(rest)
        if size or rest:
            words.append(" ".join(rest[:size]) if size else rest[0])
        del rest[: size or 1]
    plain = (
        _plain(word, after, known) for word, after in zip(words, [*words[1:], ""], strict=False)
    )
    return _counts_first([word for word in plain if word], known)


def _parted(word: str, known: Vocabulary) -> list[str]:
    """One word without its punctuation, or the several that were run together."""
    if known.is_name(word) or known.is_name(word.strip(",")):
        return [word.strip(",") if known.is_name(word.strip(",")) else word]
    word = word.strip(" ,;?!()").removesuffix(".").removesuffix(":")
    if re.fullmatch("[$£€]?[0-9]{1,3}(,[0-9]{3})*[$£€]?", word):
        return [re.sub("[^0-9]", "", word)]
    if re.fullmatch(rf"({_CELL})(?:(?:-|{_ARROW}){_CELL})+", word):
        return re.sub(rf"{_ARROW}|-", " to ", word).split()
    if re.fullmatch("#[0-9#,]+", word) or known.is_name(word):
        return [word]
    glued = re.fullmatch(r"([0-9]+)[x×*]?([^\W\d]{3,}.*)", word)
    if glued and known.is_unit(glued[2]):
        return [glued[1], glued[2]]
    return [part for it in re.split(r"[,;]", word) if (part := it.strip())]


def _plain(word: str, after: str, known: Vocabulary) -> str:
    if known.is_name(word):
        return known.side(word) or word
    lower = word.casefold().replace("’", "'")
    if lower in ("a", "an"):
        # Or it is short for Artillery, as in "buy a B2" and "a inf vs tank".
        article = known.is_name(after) or _nicknamed(after, known) or not known.starts_unit(lower)
        return "" if article or after.casefold() in (*_NUMBERS, *_ROLLING) else word
    if lower in _PADDING:
        # "i" is short for Infantry only where a unit could stand.
        short = lower == "i" and not (after.isalpha() and after.casefold() not in ("vs", "to", "a"))
        return word if short and known.starts_unit(lower) else ""
    if re.fullmatch(rf"{_ARROW}|-", lower):
        return "to"
    if counted := re.fullmatch("([0-9]+)[x×*]", lower):
        return counted[1]
    return str(_NUMBERS.get(lower, "")) or _nicknamed(word, known) or word


def _nicknamed(word: str, known: Vocabulary) -> str:
    name, at, place = word.partition("@")
    unit = _nicknames().get(fold(name), "")
    return unit + at + place if known.is_unit(unit) and not known.starts_unit(name) else ""


@cache
def _nicknames() -> dict[str, str]:
    found: dict[str, str] = read_own_yaml(CONTENT / "words" / "nicknames.yaml")
    return {form: unit for unit, all in found.items() for it in all.split() for form in forms(it)}


def _counts_first(words: list[str], known: Vocabulary) -> list[str]:
    """Puts the count of "tank x2" before its unit, unless the board has a column X."""
    wide = known.board is not None and known.board.columns > 23
    found: list[str] = []
    for word in words:
        times = re.fullmatch("[×*]([0-9]+)" if wide else "[x×*]([0-9]+)", word)
        if times and found and known.is_unit(found[-1]) and not known.is_name(word):
            found.insert(-1, times[1])
        elif not (word in ("x", "×", "*") and found and is_number(found[-1])):
            found.append(word)
    return found


def is_number(word: str) -> bool:
    return word.isascii() and word.removeprefix("-").isdigit()


def number(word: str, what: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if not (is_number(word) and len(word) < 20 and least <= int(word) <= most):
        raise InputError(
            f"{what} must be a whole number from {least} to {most:,}, not {quoted(word)}"
        )
    return int(word)


def count(word: str, most: int = MAX_COUNT) -> int:
    return number(word, "the number of tokens", 1, most)


def take_rolls(
    words: Sequence[str], known: Vocabulary, bare: bool = False
) -> tuple[list[str], tuple[int, ...] | None]:
    """The plain words without their dice, and the dice: "rolled 5 and 4", "rolls 5 ... rolls 4".

    With `bare`, numbers that end the line are dice too, as in "tunnel 4".
    """
    rest: list[str] = []
    dice: list[str] = []
    rolling = False
    for word, after in zip(words, [*words[1:], ""], strict=False):
        lower = word.casefold()
        if lower in _ROLLING and not known.is_name(word):
            rolling = True
            while rest and rest[-1].casefold() in ("and", "with"):
                rest.pop()
        elif rolling and is_number(word) and not (dice and known.is_unit(after)):
            dice.append(word)
        elif not (rolling and lower in ("and", "a", "was", "is", "were") and is_number(after)):
            rolling = False
            rest.append(word)
    while bare and rest and (is_number(rest[-1]) or (dice and rest[-1].casefold() == "and")):
        dice.insert(0, rest.pop())
    return rest, parse_rolls(" ".join(it for it in dice if is_number(it))) or None


def take_number(
    words: Sequence[str], known: Vocabulary, before: Collection[str], after: Collection[str]
) -> tuple[list[str], str | None, int]:
    """Finds a number by a word before or after it: "with 80", "80 funds".

    Gives the words without that phrase, the number, and where it stood.
    """
    lower = ["" if known.is_name(word) else word.casefold() for word in words]
    for at, word in enumerate(words):
        start, end = at, at + 1
        while start and lower[start - 1] in before:
            start -= 1
        while end < len(words) and lower[end] in after:
            end += 1
        counts = end == at + 1 < len(words) and known.is_unit(words[end])
        if is_number(word) and end - start > 1 and not counts:
            return [*words[:start], *words[end:]], word, start
    return list(words), None, 0
