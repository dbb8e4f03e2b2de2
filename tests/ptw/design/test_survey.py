"""The survey moves whole areas at once. It must agree with the referee, who moves one token."""

from random import Random

import pytest
from msgspec import structs

from ptwgen.catalog import load_units
from ptwgen.ptw.design.survey import Reach, Survey
from ptwgen.ptw.model.map import Camp, HouseRules, Map, Square
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import Token, blank
from ptwgen.ptw.rules import mobilize, routes

UNITS = tuple(unit for unit in load_units(["siege", "beyond-land"], "ptw") if not unit.carries)
CRAWLER = structs.replace(UNITS[2], name="Crawler", size="large")


def scattered(random):
    columns, rows = random.randint(3, 7), random.randint(5, 8)
    letters = random.choice(["....FFLTA", "..FLLLLA", "........F"])
    return Map(
        name="Scattered",
        grid=tuple("".join(random.choices(letters, k=columns)) for _ in range(rows)),
        sides=(
            Camp("red", Square(0, random.randrange(columns)), build_rows=2),
            Camp("blue", Square(rows - 1, random.randrange(columns)), build_rows=2),
        ),
        units=(*UNITS, CRAWLER),
        house_rules=HouseRules(
            always_one_step=random.random() < 0.2, forest=random.choice(["step", "whole-move"])
        ),
    )


def turn_by_turn(board, side, unit):
    state = blank(board)
    found = mobilize.places(board, state, side, unit)
    for square in found:
        token = Token(1, side, unit.name, covered(unit, square))
        found += [to for to in routes.reach(board, state, token) if to not in found]
    return sorted(found)


@pytest.mark.parametrize("seed", range(30))
def test_reach_is_what_the_rules_allow(seed):
    board = scattered(Random(seed))
    survey, side = Survey(board), ("red", "blue")[seed % 2]
    reach = Reach(survey, side, board.units)
    for unit in board.units:
        assert list(survey.areas.squares(reach.stands[unit])) == turn_by_turn(board, side, unit)
