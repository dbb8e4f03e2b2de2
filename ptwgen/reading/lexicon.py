"""The words for each keyword of the grammar: in English, and in the language being spoken."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.messages import ENGLISH, Pattern, cache_by_language, spoken
from ptwgen.core.words import unaccented

TYPED = "typed words"  # Their context in a catalogue.
_VALUES = [*range(20), *range(20, 101, 10), 12]  # Of the English number words, in their order.


class Lexicon:
    """A line has few words, so they are searched for, and no index is built."""

    def __init__(self, ways: Mapping[str, str], numbers: dict[str, int]) -> None:
        self.ways = {keyword: f", {it}, " for keyword, it in ways.items()}  # A filler's is "".
        self.numbers, self._all = numbers, "".join(self.ways.values())
        self.keywords = lru_cache(4096)(self._keywords)
        self.starts = lru_cache(4096)(self._starts)

    def _keywords(self, phrase: str) -> list[str]:
        way = f", {phrase}, "
        return [it for it, ways in self.ways.items() if way in ways] if way in self._all else []

    def _starts(self, phrase: str) -> bool:
        return f", {phrase}" in self._all

    def phrases(self) -> set[str]:
        return set(self._all.split(", ")) - {""}


@cache
def words() -> Any:
    return read_own_yaml(CONTENT / "words" / "english.yaml")


@cache
def english() -> Lexicon:
    numbers = dict(zip(words()["numbers"].split(), _VALUES, strict=True))
    return Lexicon({"": words()["fillers"], **words()["commands"], **words()["prose"]}, numbers)


def word_for(keyword: str) -> str:
    """As the referee writes it."""
    return str(words()["commands"][keyword].partition(", ")[0])


def patterns() -> dict[str, Pattern]:
    """What a catalogue may translate, by keyword. Its first few ways show what one means."""
    found = {"": words()["fillers"], **words()["commands"]}
    found = {keyword: ", ".join(ways.split(", ")[:3]) for keyword, ways in found.items()}
    found["NUM"] = ", ".join(words()["numbers"].split()[:13])
    return {keyword: Pattern(ways, context=TYPED) for keyword, ways in found.items()}


@cache_by_language
def _translated() -> dict[str, list[str]]:
    texts = {} if spoken() is ENGLISH else {k: spoken().text(it) for k, it in patterns().items()}
    return {k: [way.strip() for way in it.lower().split(",")] for k, it in texts.items() if it}


@cache_by_language
def bilingual() -> Lexicon | None:
    """English and the language being spoken, whose words may be typed with no accents."""
    if not (own := dict(_translated())):
        return None
    numbers = {plain(it): n for n, it in enumerate(own.pop("NUM", ()))} | english().numbers
    ways = {keyword: it.strip(", ") for keyword, it in english().ways.items()}
    ways |= {k: ", ".join([ways[k], *map(plain, filter(None, it))]) for k, it in own.items()}
    return Lexicon(ways, numbers)


def plain(text: str) -> str:
    text = " ".join(text.casefold().replace("’", "'").split())
    return text if text.isascii() else unaccented(text)


def in_english(word: str, among: Collection[str] | None = None) -> str:
    """For a word of the language being spoken, that of the first keyword that it stands for.

    With `among`, it must stand for just one of those words. Any other word comes back as it is.
    """
    own = (k for k, ways in _translated().items() if plain(word) in map(plain, ways))
    found = [word_for(keyword) for keyword in own if keyword in words()["commands"]]
    if among is not None:
        found = [it for it in found if it.split()[0] in among and word.lower() not in among]
    return found[0] if found and (among is None or not found[1:]) else word


def as_command(line: str, commands: Collection[str]) -> str:
    """The line, with its first word in English if that stands for one of these commands."""
    word, space, rest = line.partition(" ")
    return in_english(word, commands) + space + rest


def in_own_words(offered: Iterable[str]) -> list[str]:
    """The first single word that the language being spoken has for each of these."""
    firsts = {
        word_for(keyword): next((way for way in ways if " " not in way), "")
        for keyword, ways in _translated().items()
        if keyword in words()["commands"]
    }
    return [firsts[word] for word in offered if firsts.get(word)]
