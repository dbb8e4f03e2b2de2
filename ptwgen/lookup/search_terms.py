"""A player's words as the terms that rule search compares."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module

from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.messages import Pattern, cache_by_language, named, say, spoken
from ptwgen.core.words import unaccented

STEMMERS = {"en": "english", "de": "german", "es": "spanish"}  # Other languages' words stay whole.
_LONGEST = 4  # Words in a name, or in a synonym such as "line-of-sight".

Terms = frozenset[str]
Meanings = Mapping[tuple[str, ...], Terms]


@cache
def patterns() -> dict[str, Pattern]:
    """The lists of content/words/synonyms.yaml and rules.yaml, which a catalogue may translate."""
    lists = read_own_yaml(CONTENT / "words" / "synonyms.yaml")
    lists["same"] = "; ".join(lists["same"])
    found = {key: Pattern(words, context=f"search: {key}") for key, words in lists.items()}
    for id, ways in read_own_yaml(CONTENT / "words" / "rules.yaml").items():
        found |= {f"{id} {key}": Pattern(ways[key], context=f"search {key}") for key in ways}
    return found


def word_list(key: str) -> str:
    return say(patterns()[key], {}) if key in patterns() else ""


def read(text: str, names: Meanings | None = None) -> Iterator[Terms]:
    """What each word may mean, in order and without the idle ones. "Over/past" means either."""
    words, roots, at, (spelled, stemmed) = _words(text), stems(text), 0, _synonyms()
    while at < len(words):
        for end in range(min(at + _LONGEST, len(words)), at, -1):
            found = names.get(roots[at:end]) if names else None
            if (
                found := found or spelled.get(words[at:end], stemmed.get(roots[at:end]))
            ) is not None:
                break
        else:
            found = terms(words[at].replace("/", " , ")) if "/" in words[at] else Terms([roots[at]])
        at = end
        if found:
            yield found


def meanings(names: Mapping[str, str]) -> Meanings:
    """A name stands for itself, and for each of the things that it is."""
    found = {}
    for english, kinds in names.items():
        words = list(read(name := named(english)))
        itself = words[0] if len(words) == 1 else Terms()
        found[stems(name)] = itself | {name} | terms(",".join(map(named, kinds.split(","))))
    return found


@cache_by_language
def terms(text: str) -> Terms:
    return Terms().union(*read(text))


@cache_by_language
def stems(text: str) -> tuple[str, ...]:
    language = spoken().code.partition("-")[0]
    return tuple(_stem(word, language) for word in _words(text))


@cache_by_language
def _synonyms() -> tuple[Meanings, Meanings]:
    """As they are spelled, and by their stems. So "flying" can differ from "flies"."""
    groups = [line.split() for line in word_list("same").split(";") if line.strip()]
    same = [(word, Terms([group[0].upper()])) for group in groups for word in group]
    spelled = {_words(word): Terms() for word in (*word_list("idle").split(), ",", ".")}
    spelled |= {_words(word): term for word, term in same}
    return spelled, {stems(word): term for word, term in reversed(same)}


def _words(text: str) -> tuple[str, ...]:
    """A comma or a full stop is one too, so that no synonym runs across it."""
    text = text.casefold() if text.isascii() else unaccented(text.casefold()).replace("’", "'")
    return tuple(re.findall(r"[\w-]+/[\w/-]+|[^\W_]+|[,.]", re.sub(r"'s\b|'", "", text)))


@lru_cache(maxsize=8192)
def _stem(word: str, language: str) -> str:
    if (name := STEMMERS.get(language)) is None or "/" in word:
        return word
    # A stemmer keeps its word as state, so threads cannot share one.
    stemmer = getattr(import_module(f"snowballstemmer.{name}_stemmer"), f"{name.title()}Stemmer")
    return str(stemmer().stemWord(word))
