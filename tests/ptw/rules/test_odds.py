from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.core.dice import FACES, Dice
from ptwgen.ptw.language import questions
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.combat import Attacker, Combat, Target, exposed, fight
from ptwgen.ptw.rules.odds import Odds, in_words, odds
from tests.support.ptw_table import small_map


def unit(cost, modifier, range, health):
    return Unit("Unit", cost, 1, modifier, "small", range, health)


UNITS = st.builds(unit, st.integers(1, 9), st.integers(-2, 7), st.integers(0, 3), st.integers(1, 9))


@st.composite
def combats(draw, most):
    attackers = [
        Attacker(str(n), it, draw(st.integers(0, it.range)), draw(st.integers(0, it.health - 1)))
        for n, it in enumerate(draw(st.lists(UNITS, min_size=1, max_size=most)))
    ]
    kind = draw(st.none() | UNITS)
    health = kind.health if kind else 51
    return Combat(tuple(attackers), Target("it", kind, health, draw(st.integers(0, health - 1))))


@given(combats(most=3), st.booleans())
def test_odds_equal_every_throw_put_through_the_real_combat(combat, choose):
    able = exposed(combat)
    choice = able[-1] if able and choose else None
    throws = list(product(FACES, repeat=len(combat.attackers) + bool(able)))
    outcomes = [fight(combat, Dice(throw), choice) for throw in throws]
    assert odds(combat, choice) == Odds(
        Fraction(sum(it.destroyed for it in outcomes), len(throws)),
        Fraction(sum(bool(it.reply and it.reply.destroyed) for it in outcomes), len(throws)),
        Fraction(sum(it.damage for it in outcomes), len(throws)),
    )


@given(combats(most=40))
def test_odds_agree_with_icepool(combat):
    dice = [(icepool.d6 - it.unit.damage_modifier).clip(0, None) for it in combat.attackers]
    needed = combat.target.health - combat.target.taken
    assert odds(combat).destroy == sum(dice).probability(">=", needed)


def test_forty_attackers_on_the_base_agree_with_icepool():
    expected = (40 @ (icepool.d6 - 3).clip(0, None)).probability(">=", 51)
    assert questions.ODDS.ask(small_map(), "40 infantry vs base").facts["destroy"] == str(expected)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (Fraction(0), "none"),
        (Fraction(1), "certain"),
        (Fraction(5, 6), "5/6 (83.3%)"),
        (Fraction(1, 6**9), "under 0.1%"),
        (1 - Fraction(1, 6**9), "over 99.9%"),
    ],
)
def test_a_doubt_is_never_rounded_to_a_certainty(chance, words):
    assert in_words(chance) == words
