"""Ranking the rules against a player's question."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib import import_module
from math import log, sqrt
from typing import NamedTuple

from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.messages import ENGLISH, Pattern, cache_by_language, say, speaking, spoken
from ptwgen.core.rulebook import GAMES, QUESTIONS, WORDS, MapRules, Rule, rules
from ptwgen.core.words import fold, unaccented

STEMMERS = {"en": "english", "de": "german", "es": "spanish"}  # Other languages' words stay whole.
MOST_ANSWERS = 5
_GOOD_ENOUGH = 0.85  # A score runs from 0 to 2.
_SURE, _TIED = 1, 0.97  # Below the first, a runner-up with that much of the score makes it a guess.
_NEAR_ENOUGH = 0.7  # Of the best answer's score.
_VARIANT, _SECOND_GAME = 0.88, 0.9  # What their scores are worth. With a map, its game is first.
_IN_TEXT, _IN_QUESTIONS = 0.4, 0.7  # A term's weight there, beside 1 in the title or `words`.

Terms = frozenset[str]


class _Match(NamedTuple):
    score: float
    rule: Rule


def search(query: str, book: MapRules) -> list[Rule]:
    """The rules that answer a word, an id or a question, best first. With no query, all of them.

    It is empty if none answers it well.
    """
    every = book.all()
    if not query.strip():
        return every
    if exact := next((rule for rule in every if fold(rule.id) == fold(query)), None):
        return [rule for rule in every if rule is exact or rule.id.startswith(f"{exact.id}.")]
    found = _ranked(query, book)
    if not found or found[0].score < _GOOD_ENOUGH:
        return []
    if found[1:] and found[0].score < _SURE and found[1].score > _TIED * found[0].score:
        return []
    return [rule for score, rule in found[:MOST_ANSWERS] if score >= found[0].score * _NEAR_ENOUGH]


def sure(query: str, book: MapRules) -> Rule | None:
    """The rule that answers a question beyond doubt."""
    return next(iter(search(query, book)), None)


def nearest(query: str, book: MapRules) -> list[Rule]:
    """The few rules that have the most to do with a question, however little that is."""
    return [rule for score, rule in _ranked(query, book)[:3] if score]


def mentions(query: str, name: str) -> bool:
    return frozenset() < _stems(name) <= _stems(query)


def _ranked(query: str, book: MapRules) -> list[_Match]:
    """In the language being spoken or in English, whichever has the better answer."""
    found = []
    for language in dict.fromkeys([spoken(), ENGLISH]):
        with speaking(language):
            found.append(_ranked_as_spoken(query, book))
    return max(found, key=lambda matches: matches[0].score if matches else 0)


def _ranked_as_spoken(query: str, book: MapRules) -> list[_Match]:
    every = book.all()
    entries = [
        _entry(it.id, it.shown_title, _words(it), _said(it.questions, QUESTIONS), _body(it, book))
        for it in every
    ]
    asked = _asked(query[:300], entries, book.names)
    used = Counter(term for entry in entries for term in entry.weights)
    if asked & used.keys() <= _language().weak:
        return []
    # A word that no rule has counts as the rarest, so that the rest cannot answer without it.
    rarity = {term: log(1 + len(every) / max(1, used[term])) for term in (*used, *asked)}
    found = []
    for rule, entry in zip(every, entries, strict=True):
        worth = _VARIANT if rule.origin == "variant" else 1
        worth *= 1 if book.game or rule.id in rules(GAMES[0]) else _SECOND_GAME
        found.append(_Match(worth * _score(asked, entry, rarity), rule))
    return sorted(found, key=lambda match: (-match.score, _terms(match.rule.shown_title) != asked))


def _said(english: str, context: str) -> str:
    return say(Pattern(english, context=context), {})


def _words(rule: Rule) -> str:
    return ",".join((_said(rule.words, WORDS), *rule.switches))


def _body(rule: Rule, book: MapRules) -> str:
    others = (_said(it, "") for it in rule.otherwise.values())
    return " ".join((rule.shown_topic, rule.wording(), book.text(rule), *others))


class _Entry(NamedTuple):
    weights: Mapping[str, float]  # How much each term has to do with the rule, up to 1.
    phrases: tuple[Terms, ...]  # Its title, and each of its words and questions.


@cache_by_language
def _entry(id: str, title: str, words: str, questions: str, body: str) -> _Entry:
    weights: dict[str, float] = {}
    for text, weight in (
        (body, _IN_TEXT),
        (questions, _IN_QUESTIONS),
        (f"{id} {title} {words}", 1),
    ):
        weights |= dict.fromkeys(_terms(text), weight)
    phrases = map(_terms, (id, title, *words.split(","), *questions.split("?")))
    return _Entry(weights, tuple(filter(None, phrases)))


def _score(asked: Terms, entry: _Entry, rarity: Mapping[str, float]) -> float:
    """How much of the question the rule covers, plus how like it the nearest phrase is."""

    def mass(terms: Iterable[str]) -> float:
        return sum(rarity[term] for term in sorted(terms))

    covered = sum(rarity[term] * entry.weights.get(term, 0) for term in sorted(asked))
    likeness = max(mass(asked & it) / sqrt(mass(asked) * mass(it)) for it in entry.phrases)
    return covered / mass(asked) + likeness


def _asked(query: str, entries: Iterable[_Entry], names: Mapping[str, str]) -> Terms:
    """The question's terms, with slips mended and the map's names explained."""
    from difflib import get_close_matches

    weights: dict[str, float] = {}
    for entry in entries:
        weights |= {term: max(weights.get(term, 0), it) for term, it in entry.weights.items()}
    meant = {term: _terms(words) for name, words in names.items() for term in _terms(name)}
    found: set[str] = set()
    for term in _terms(query):
        if term in meant and weights.get(term, 0) < _IN_QUESTIONS:
            found |= meant[term]
        elif term in weights:
            found.add(term)
        else:
            begun = sorted((it for it in weights if len(term) > 3 and it.startswith(term)), key=len)
            slips = get_close_matches(term, list(weights), 1, 0.82) if len(term) > 4 else []
            found.update(begun[:1] or slips or [term])
    return frozenset(found)


class _Language(NamedTuple):
    same: Mapping[str, str]
    idle: frozenset[str]
    weak: Terms


@cache
def patterns() -> dict[str, Pattern]:
    """The lists of content/words/synonyms.yaml, which a catalogue may translate."""
    found = read_own_yaml(CONTENT / "words" / "synonyms.yaml")
    found["same"] = "; ".join(found["same"])
    return {key: Pattern(words, context=f"search: {key}") for key, words in found.items()}


@cache_by_language
def _language() -> _Language:
    found = {key: unaccented(say(it, {}).casefold()) for key, it in patterns().items()}
    groups = [list(map(_stem, line.split())) for line in found["same"].split(";")]
    return _Language(
        {word: group[0] for group in groups for word in group},
        frozenset(found["idle"].split()),
        frozenset(map(_stem, found["weak"].split())),
    )


def _terms(text: str) -> Terms:
    return frozenset(_language().same.get(stem, stem) for stem in _stems(text))


def _stems(text: str) -> Terms:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<![^\W_])re_", "re", fold(text)))
    idle = _language().idle
    plain = words if text.isascii() else map(unaccented, words)
    return frozenset(_stem(word) for word in plain if word not in idle)


def _stem(word: str) -> str:
    name = STEMMERS.get(spoken().code.partition("-")[0])
    return _stem_in(name, word) if name else word


@lru_cache(maxsize=8192)
def _stem_in(name: str, word: str) -> str:
    # A stemmer keeps its word as state, so threads cannot share one.
    stemmer = getattr(import_module(f"snowballstemmer.{name}_stemmer"), f"{name.title()}Stemmer")
    return str(stemmer().stemWord(word))
