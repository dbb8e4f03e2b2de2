"""A question is surely answered by a rule only if every word of it is accounted for."""

import random
from functools import cache
from pathlib import Path

import pytest

from ptwgen import catalog
from ptwgen.lookup.map_rules import bundled_names
from ptwgen.lookup.rule_search import search
from ptwgen.lookup.search_terms import Terms, meanings, read, terms, word_list

LINES = (Path(__file__).parents[1] / "fixtures" / "rule-questions.txt").read_text("utf-8")
ASKED = [line.split(" | ") for line in LINES.splitlines() if not line.startswith("#")]


@cache
def book(name):
    return catalog.rules_on(None if name == "-" else catalog.load_map(name))


def sure(question, name="-"):
    found = search(question, book(name))
    return found.rules[0].id if found.sure else None


def test_no_question_gets_a_wrong_rule_and_none_loses_its_rule():
    faults = []
    for name, question, answers in ASKED:
        if (found := sure(question, name)) not in answers.split() and (found or "?" not in answers):
            faults.append((question, found))
    assert faults == []


@pytest.mark.parametrize("word", ["poison", "downhill", "never", "not"])
def test_an_added_word_or_a_negation_is_never_dropped(word):
    """It stays sure only if the word is part of a whole phrase that the rule declares."""
    chance = random.Random(word)
    for name, question, _answers in chance.sample([it for it in ASKED if "?" not in it[2]], 40):
        words = question.split()
        words.insert(chance.randrange(len(words) + 1), word)
        if found := sure(" ".join(words), name):
            names = meanings(bundled_names("ptw") | dict(book(name).names))
            said = Terms().union(*read(" ".join(words), names))
            words_of, questions = word_list(f"{found} words"), word_list(f"{found} questions")
            phrases = (
                it
                for it in [*words_of.split(","), *questions.split("?")]
                if terms(word) <= terms(it)
            )
            assert any(all(slot & said for slot in read(it)) for it in phrases), words


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can a mega hop", "mega.slide"),
        ("can I hop a mega", "mega.hop"),
        ("can a mega be hopped", "mega.hop"),
        ("can the wyrm hop over a scout", "mega.slide"),
        ("can a scout hop over the wyrm", "mega.hop"),
        ("can a tank attack twice", "attack.once"),
        ("can a tank be attacked twice", "return-fire.each"),
        ("can a tank cross a lake", "lake"),
        ("can a bomber cross a lake", "air"),
        ("can a submarine cross a lake", "sea"),
        ("can a scout cross a lake", "hex.hazard"),
        ("in the hex game can I cross a lake", "hex.hazard"),
        ("can the colossus cross a lake", "mega.hazard"),
    ],
)
def test_it_matters_who_does_what_to_whom(question, rule):
    assert sure(question) == rule


def test_a_slip_leads_a_search_but_is_never_sure():
    found = search("stackng", book("twin-lakes"))
    assert (found.rules[0].id, found.likely, found.sure) == ("size", True, False)
