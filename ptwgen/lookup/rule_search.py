"""Finding the rule that answers a player's question.

A rule claims those words of a question that make up whole phrases which it declares. It is sure if
it claims most of the words, and more than any other rule does, and has a use for all the rest.
"""

from collections.abc import Iterator
from itertools import dropwhile
from math import log
from typing import NamedTuple

from msgspec.structs import replace

from ptwgen.core.errors import nearest
from ptwgen.core.messages import ENGLISH, cache_by_language, named, speaking, spoken
from ptwgen.core.rulebook import GAMES, MapRules, Rule, rules
from ptwgen.core.words import fold
from ptwgen.lookup.map_rules import bundled_names
from ptwgen.lookup.search_terms import Terms, meanings, read, stems, terms, word_list

_LONGEST = 300  # Letters in a question.
_NEAR = 0.4  # A score runs from 0 to 1.
_LIKELY = 3  # Words that a rule must claim, if it is to lead a search without being sure.


class Found(NamedTuple):
    rules: list[Rule]  # Those that are near, the best first.
    sure: bool = False
    likely: bool = False  # Whether the first is worth showing to a player who asked for a search.


class _Entry(NamedTuple):
    phrases: list[tuple[list[Terms], bool]]  # Each with whether its order matters.
    declared: Terms
    known: Terms  # Those of its text too.


class _Match(NamedTuple):
    claim: tuple[int, ...]
    whole: bool  # It claims most of the words, and has a use for the rest.
    no_use: int  # The words that it has no use for.
    score: float  # How much of the question it has anything to do with; rare words count most.
    rule: Rule


def search(query: str, book: MapRules) -> Found:
    """For a word, an id, a title or a question, in the language being spoken or in English."""
    every = book.all()
    if exact := next((rule for rule in every if fold(query) in _called(rule)), None):
        return Found([it for it in every if f"{it.id}.".startswith(f"{exact.id}.")], True, True)
    if not query.strip() or len(query) > _LONGEST:
        return Found([] if query.strip() else every)
    found = []
    for language in dict.fromkeys([spoken(), ENGLISH]):
        with speaking(language):
            found.append(_found(_matches(query.replace("/", ","), book)))
        if found[-1].sure:
            break
    return max(found, key=lambda it: (it.sure, it.likely, bool(it.rules)))


def mentions(query: str, name: str) -> bool:
    return set() < set(stems(name)) <= set(stems(query))


def _called(rule: Rule) -> tuple[str, str]:
    return fold(rule.id), fold(rule.shown_title)


def _found(matches: list[_Match]) -> Found:
    best, second, *_others = sorted(matches, key=lambda it: it.claim, reverse=True)
    sure = best.whole and best.claim > second.claim
    first, *rest = sorted(matches, key=lambda it: (sure and it is best, it.score), reverse=True)
    near = [it.rule for it in rest[:4] if it.score >= max(_NEAR, 0.7 * first.score)]
    rivals = [it for it in matches if it is not best and it.no_use <= best.no_use]
    likely = first is best and best.claim > second.claim and best.score >= _NEAR
    likely = likely and (best.score > 0.99 or (best.claim[0] >= _LIKELY and not rivals))
    return Found([first.rule, *near] if sure or first.score >= _NEAR else [], sure, sure or likely)


def _matches(query: str, book: MapRules) -> list[_Match]:
    book = _with_names(query, book)
    entries = [(rule, _entry_of(rule, book)) for rule in book.all()]
    typed = list(read(query, meanings(book.names)))
    weak, negations = terms(word_list("weak")), terms(word_list("negations"))
    known = Terms().union(*(entry.known for _rule, entry in entries))
    asked = [word if word & (known | weak) else _mended(word, known) for word in typed]
    telling = {word for word in asked if not word <= weak}  # A unit's name is one, though a token.
    uses = {it: sum(bool(it & entry.known) for _rule, entry in entries) for it in telling}
    rarity = {it: log(1 + len(entries) / max(1, uses[it])) for it in telling if not it & weak}
    found = []
    for rule, entry in entries:
        claimed = Terms(_claimed(asked, entry))
        no_use = [it for it in rarity if not it & (claimed if it & negations else entry.known)]
        most = 2 * sum(bool(word & claimed) for word in telling) > len(telling) or not telling
        claim = (
            sum(bool(word & (claimed - weak)) for word in telling),
            not no_use,
            bool(claimed) and rule in book.own,
            bool(claimed) and rule.id in rules(book.game or GAMES[0]),
            len(claimed),
        )
        score = sum(
            worth * sum(bool(word & it) for it in (entry.known, entry.declared, claimed)) / 3
            for word, worth in rarity.items()
        ) / (sum(rarity.values()) or 1)
        whole = bool(claimed) and most and not no_use and asked == typed
        found.append(_Match(claim, whole, len(no_use), score, rule))
    return found


def _claimed(asked: list[Terms], entry: _Entry) -> Iterator[str]:
    """The terms of each phrase that was said. One word is a phrase only if it is all there is."""
    said = Terms().union(*asked)
    for phrase, in_order in entry.phrases:
        if any(map(said.isdisjoint, phrase)) or len(phrase) == 1 < len(asked):
            continue
        left = asked
        for slot in phrase if in_order else ():  # A name may fill two, as "small" and "token".
            left = list(dropwhile(slot.isdisjoint, left))
        if left:
            yield from said & Terms().union(*phrase)


def _mended(word: Terms, known: Terms) -> Terms:
    """A word that no rule has may be half typed, or have a slip in it."""
    if len(typed := min(word)) < 4:
        return word
    begun = sorted(it for it in known if it.lower().startswith(typed))
    return Terms([min(begun, key=len, default="") or nearest(typed, known, 0.82) or typed])


def _with_names(query: str, book: MapRules) -> MapRules:
    """With the bundled names too. If there is no map, those that are said may tell the game."""
    told = {}
    for game in GAMES:
        firm, _semicolon, loose = word_list(game).partition(";")
        cues = [*map(named, bundled_names(game)), *firm.split()], loose.split()
        told[game] = [any(mentions(query, cue) for cue in it) for it in cues]
    games = [book.game] if book.game else [it for it in GAMES if told[it] == max(told.values())]
    names = {name: kinds for game in games for name, kinds in bundled_names(game).items()}
    return replace(book, game=None if games[1:] else games[0], names={**names, **book.names})


def _entry_of(rule: Rule, book: MapRules) -> _Entry:
    words = ",".join((rule.words, word_list(f"{rule.id} words"), *rule.switches))
    questions = rule.questions or word_list(f"{rule.id} questions")
    return _entry(rule.shown_title, words, questions, book.text(rule))


@cache_by_language
def _entry(title: str, words: str, questions: str, body: str) -> _Entry:
    phrases = [(list(read(it)), False) for it in words.split(",")]
    phrases += [(list(read(it)), True) for it in questions.split("?")]
    phrases.append(([Terms([title])], True))  # A unit's entry has its name, however many words.
    declared = terms(title).union(*(slot for phrase, _in_order in phrases for slot in phrase))
    return _Entry(phrases, declared, declared | terms(body))
