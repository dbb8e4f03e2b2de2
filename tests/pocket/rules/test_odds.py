from fractions import Fraction
from itertools import product

import pytest

from ptwgen.core.dice import FACES
from ptwgen.pocket.rules import odds
from tests.support.skirmish import Skirmish

POOLS = [(offense, defense) for offense in range(4) for defense in range(4)]


def by_the_book(offense, defense):
    for mine, theirs in zip(sorted(offense)[::-1], sorted(defense)[::-1], strict=False):
        if mine != theirs:
            return mine > theirs
    return len(offense) > len(defense)


@pytest.mark.parametrize(("offense", "defense"), POOLS)
def test_odds_equal_enumeration(offense, defense):
    throws = [(d[:offense], d[offense:]) for d in product(FACES, repeat=offense + defense)]
    results = [odds.defeats(*throw) for throw in throws]
    assert results == [by_the_book(*throw) for throw in throws]
    assert odds.chance(offense, defense) == Fraction(sum(results), len(throws))


@pytest.mark.parametrize(("offense", "defense"), [(4, 6), (6, 3)])
def test_large_pools_agree_with_icepool(offense, defense):
    icepool = pytest.importorskip("icepool")
    throws = [
        icepool.d6.pool(count).expand().map(lambda t: t[::-1], star=False)
        for count in (offense, defense)
    ]
    assert odds.chance(offense, defense) == (throws[0] > throws[1]).probability(True)


def test_asked_odds_equal_playing_every_throw():
    s = Skirmish("red stout C3", "blue grunt C4")
    facts = s.ask("assault C3 C4").facts
    s.do("assault C3 C4")
    begun, fallen = s.state, [0, 0]
    for hit, guard in product(FACES, repeat=2):
        s.state = begun
        s.do(f"dice {hit}/6,6 1/{guard}")
        fallen[0] += s.at(2) == "lost"
    for hit, first, second in product(FACES, repeat=3):
        s.state = begun
        s.do(f"dice 1/{first},{second} {hit}/6")
        fallen[1] += s.at(1) == "lost"
    assert facts["destroy"] == str(Fraction(fallen[0], 36))
    assert facts["lose"] == str(Fraction(fallen[1], 216))


def test_a_tiny_risk_is_not_rounded_away():
    assert odds.show_chance(Fraction(1, 1000)) == "1/1000 (1%)"
    assert odds.show_chance(Fraction(0)) == "no chance"
