"""The tokenizer: it gives each word of a line every tag that it could have.

Names, numbers and cells have tags in capitals. Any other tag is a keyword of the lexicon.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.errors import InputError
from ptwgen.core.messages import ENGLISH, _, named, plural_of, spoken
from ptwgen.core.words import find, fold, forms, typed
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.lexicon import (
    Lexicon,
    as_command,
    bilingual,
    english,
    in_english,
    in_own_words,
    plain,
    words,
)

MAX_WORDS = 150
_MAX_PIECES = 1500

_CELL = r"(?<!\w)-?[A-Za-z]{1,2}-?[0-9]{1,3}(?!\w)"
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]*\.[0-9](?![0-9])|[0-9]+"
_PIECE = re.compile(
    rf"(?P<CELL>{_CELL})|(?P<ID>#[0-9]{{1,9}}(?![0-9]))|(?P<NUM>{_NUMBER})"
    r"|(?<=[^\W\d])[-_](?=[^\W\d])|[\"“”]"
    r"|(?P<word>(?<=\w)['’]s\b|[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?|\S)"
)
_JOINED = re.compile(r"(?<=[^\W\d])[-_](?=[^\W\d])")
_MARKS = {
    **dict.fromkeys(",;.!()¿¡", "comma"),
    **{"?": "query", ":": "colon", "=": "equals", "/": "slash", "+": "plus", "@": "at_sign"},
    **dict.fromkeys("-–—", "minus"),
}


class Piece(NamedTuple):
    text: str
    tag: str
    start: int
    end: int


class Token(NamedTuple):
    value: Any
    start: int  # Among the pieces.
    end: int


class _Name(NamedTuple):
    name: str


def _pieces(text: str) -> list[Piece]:
    found = _PIECE.finditer(text)
    return [Piece(fold(it[0]) or it[0], it.lastgroup, *it.span()) for it in found if it.lastgroup]


def _key(text: str) -> str:
    """Names are equal whatever their spaces, hyphens and quotes."""
    return re.sub("[_'\"“”]", "", fold(text))


@cache
def _nicknames() -> Any:
    return read_own_yaml(CONTENT / "words" / "nicknames.yaml")


class Vocabulary:
    """What things are called. `sides` has each side's id, in turn order, with its name."""

    def __init__(
        self,
        units: Iterable[str],
        sides: Mapping[str, str],
        terrains: Iterable[str] = (),
        locations: Iterable[str] = (),
    ) -> None:
        self.sides = tuple(sides)
        self.things = {"UNIT": [*units], "TERRAIN": [*terrains], "LOCATION": [*locations]}
        self.names: dict[str, dict[str, str]] = {}
        self.nicknames: dict[str, dict[str, str]] = {}
        for tag, names in self.things.items():
            for name in names:
                _enter(self.names, tag, name, name)
                for nickname in _nicknames().get(name, "").split():
                    _enter(self.nicknames, tag, nickname, name)
        for side, name in sides.items():
            for word in (side, name):
                self.names.setdefault(_key(word), {})["SIDE"] = side
        self.translated: dict[str, str] = {}  # By the English, each as it is typed.
        if spoken() is not ENGLISH:
            self._translate(sides)
        self.longest = max(map(len, self.names))

    def _translate(self, sides: Mapping[str, str]) -> None:
        """A name that the map itself has is never taken for a translation."""
        found: dict[str, dict[str, str]] = {}
        every = [(tag, name, name) for tag, names in self.things.items() for name in names]
        for tag, name, value in [*every, *(("SIDE", name, id) for id, name in sides.items())]:
            self.translated[typed(value)] = typed(one := named(name))
            several = plural_of(name) if tag == "UNIT" else one
            for key in map(_key, (several, plain(several), one, plain(one))):
                is_one = key in (_key(one), _key(plain(one)))
                found.setdefault(key, {})[tag if is_one else "UNITS"] = value
        self.names = found | self.names

    def in_english(self, word: str, among: Collection[str] | None = None) -> str:
        """A translated name or keyword as it is typed in English. Any other word stays."""
        name = next(iter(self.names.get(_key(word), {}).values()), None)
        return word if not self.translated else typed(name) if name else in_english(word, among)

    def as_command(self, line: str, commands: Collection[str]) -> str:
        """For the commands that the grammar does not read, with their words in English."""
        word, *rest = (line := as_command(line, commands)).split() or [""]
        if word.lower() not in ("help", "computer", "level"):
            return line
        among = commands if word == "help" else ("off", "all", "none", "easy", "normal", "hard")
        return " ".join([word, *(self.in_english(it, among) for it in rest)])

    def in_both(self, offered: Iterable[str]) -> list[str]:
        """Words to complete a line with: first in the language being spoken, and then as given."""
        offered = list(offered)
        names = [self.translated[it] for it in offered if it in self.translated]
        return [*dict.fromkeys([*names, *in_own_words(offered), *offered])]

    def shortened(self, word: str) -> dict[str, str]:
        """What a word is the start or the last word of. "Or" is too short to mean the Orchard."""
        found = {}
        for tag in ("UNIT", "LOCATION") if word[2:] or not word.isascii() else ():
            if any(word.rstrip("s")[:3] in fold(it) or not it.isascii() for it in self.things[tag]):
                with suppress(InputError):
                    found[tag] = find(word, map(_Name, self.things[tag])).name
        return found


def _enter(names: dict[str, dict[str, str]], tag: str, word: str, name: str) -> None:
    one, *several = forms(_key(word))
    for form in several:
        if tag not in names.setdefault(form, {}):
            names[form]["UNITS" if tag == "UNIT" else tag] = name
    names.setdefault(one, {}).pop("UNITS", None)
    names[one][tag] = name


class Line:
    """`tokens[n]` has, by tag, whatever can be read next after n pieces."""

    def __init__(self, text: str, known: Vocabulary) -> None:
        self.text, self.known = text, known
        too_long = len(text.split()) > MAX_WORDS or len(text) > 20 * _MAX_PIECES
        self.pieces = pieces = [] if too_long else _pieces(text)
        if too_long or len(pieces) > _MAX_PIECES:
            raise UnreadError(
                _("That line is too long: the limit is {most} words.", most=MAX_WORDS)
            )
        self._tag(english())
        # Only then, as a word such as "die" means one thing in each language.
        if self.unknown and (both := bilingual()):
            self._tag(both)

    def _tag(self, lexicon: Lexicon) -> None:
        self.lexicon, pieces = lexicon, self.pieces
        self.tokens: list[dict[str, list[Token]]] = [{} for _n in range(len(pieces) + 1)]
        self.unknown: list[Piece] = []
        reached = 0
        for at, piece in enumerate(pieces):
            for tag, value, end in self._tags(at, loosely=at >= reached):
                self.tokens[at].setdefault(tag, []).append(Token(value, at, end))
                reached = max(reached, end)
            if at >= reached:
                self.unknown.append(piece)
        self.tokens[-1]["END"] = [Token(None, len(pieces), len(pieces))]
        self.tokens[0]["START"] = [Token(None, 0, 0)]
        for here in reversed(self.tokens):
            for filler in here.pop("", ()):
                for tag, later in self.tokens[filler.end].items():
                    here[tag] = [*here.get(tag, ()), *later]

    def has(self, *tags: str) -> bool:
        return any(tag in here for here in self.tokens for tag in tags)

    def starts(self, *tags: str) -> bool:
        return any(tag in self.tokens[0] for tag in tags)

    def is_person(self, piece: Piece) -> bool:
        """Whether it has a capital, and stands where only a player can, as in "Sam says"."""
        at = self.pieces.index(piece)
        opens = not at or self.tokens[at - 1].keys() & {"comma", "query", "and", "so", "do"}
        acts = self.tokens[at + 1].keys() & {"s", "says", "roll", "wish", "bought", "spent", "has"}
        return bool(opens and acts) and self.text[piece.start : piece.end].istitle()

    def offset(self, at: int) -> int:
        return self.pieces[at].start if at < len(self.pieces) else len(self.text)

    def _tags(self, at: int, loosely: bool) -> Iterator[tuple[str, Any, int]]:
        piece, (names, end) = self.pieces[at], self._name(at)
        yield from ((tag, name, end) for tag, name in names.items())
        if names and (end > at + 1 or self.text[piece.start - 1 : piece.start] in ('"', "“")):
            return
        others = [*self._keywords(at), *self._figures(at)]
        yield from others
        if not names:
            loose = self.known.nicknames.get(piece.text, {})
            if loosely and not (loose or others) and piece.text.isalpha():
                loose = self.known.shortened(piece.text)
            yield from ((tag, name, at + 1) for tag, name in loose.items())

    def _name(self, at: int) -> tuple[dict[str, str], int]:
        """The longest name that starts here, unless its words are each a count or a unit."""
        names, key, apart = self.known.names, "", True
        found: tuple[dict[str, str], int] = {}, at
        for end, piece in enumerate(self.pieces[at : at + self.known.longest], at + 1):
            key += (part := _key(piece.text))
            if not key or len(key) > self.known.longest:
                break
            apart = apart and (piece.tag == "NUM" or "UNIT" in names.get(part, ()))
            spaced = " " in self.text[self.pieces[at].start : piece.end]
            if part and key in names and not (apart and spaced) and piece.text != "'s":
                found = names[key], end
        return found

    def _keywords(self, at: int) -> Iterator[tuple[str, Any, int]]:
        if mark := _MARKS.get(self.pieces[at].text):
            yield mark, mark, at + 1
        for end, piece in enumerate(self.pieces[at:], at + 1):
            phrase = plain(_JOINED.sub(" ", self.text[self.pieces[at].start : piece.end]))
            if not self.lexicon.starts(phrase) or phrase == ",":
                return
            yield from ((keyword, keyword, end) for keyword in self.lexicon.keywords(phrase))

    def _figures(self, at: int) -> Iterator[tuple[str, Any, int]]:
        text, tag = self.pieces[at][:2]
        if tag == "CELL":
            yield tag, self.text[slice(*self.pieces[at][2:])].upper(), at + 1
            if re.fullmatch("x[0-9]+", text):
                yield "TIMES", int(text[1:]), at + 1
        elif tag == "ID":
            yield tag, int(text[1:]), at + 1
        elif tag == "NUM" and len(text) < 20:
            yield tag, float(text) if "." in text else int(text.replace(",", "")), at + 1
            if re.match(r"[1-6]['’]?s\b", self.text[self.pieces[at].start :]):
                yield "FACES", int(text), at + 2
        elif text in (faces := words()["faces"].split()):
            yield "FACES", faces.index(text) + 1, at + 1
        elif plain(text) in self.lexicon.numbers:
            spelled = [plain(it.text) for it in self.pieces[at : at + 5]]
            number, size = _spelled(spelled, self.lexicon.numbers)
            yield "NUM", number, at + size


def mended(line: Line) -> dict[Piece, str]:
    """The word for each unknown one, if every one of them is a letter from exactly one word.

    A short word is too near to too many others, unless two of its letters have changed places.
    One player's name stands for the opponent.
    """
    phrases, names = line.lexicon.phrases(), line.known.names
    found = {}
    if len({piece.text for piece in line.unknown}) == 1 and all(map(line.is_person, line.unknown)):
        return dict.fromkeys(line.unknown, "my opponent")
    for piece in line.unknown:
        near = [it for it in sorted({*phrases, *names}) if _slipped(piece.text, it)]
        # "Damage" and "damages" are one word here, and so are a name and its plural.
        near = [it for it in near if not any(it in forms(other)[1:] for other in near)]
        if len({str(line.lexicon.keywords(it) or it) for it in near}) != 1:
            return {}
        found[piece] = near[0]
    return found


def _slipped(typo: str, word: str) -> bool:
    if typo[0] != word[0] or abs(len(typo) - len(word)) > 1 or not word.isalpha():
        return False
    at = next((n for n, pair in enumerate(zip(typo, word, strict=False)) if len({*pair}) > 1), None)
    rest, meant = typo[at:], word[at:]
    if at is None or len(typo) < 4:
        return False  # With another ending, it may be a word of its own: "point" and "points".
    swapped = rest[1::-1] + rest[2:] == meant
    return swapped or (len(typo) > 4 and bool({rest, rest[1:]} & {meant, meant[1:]}))


def _spelled(spelled: Sequence[str], numbers: Mapping[str, int]) -> tuple[int, int]:
    """The number that these words start with, as "fifty one", and how many words it takes."""
    total = size = 0
    for at, word in enumerate(spelled):
        number = numbers.get(word)
        if number is None and total >= 100 and at == size and word == "and":
            continue
        if word in ("hundred", "dozen") and number and 0 < total < 10:
            total *= number
        elif number is not None and (
            not at or (total >= 20 and total % (10 if number < 10 else 100) == 0 and number < 100)
        ):
            total += number
        else:
            break
        size = at + 1
    return total, size
