"""The survey moves whole areas at once. It must agree with the referee, who moves one token."""

from random import Random

import pytest
from msgspec import structs

from ptwgen.catalog import load_units
from ptwgen.ptw.design.reach import Reach
from ptwgen.ptw.design.survey import Survey
from ptwgen.ptw.model.map import Camp, HouseRules, Map, Square, around
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import Token, blank
from ptwgen.ptw.model.terrain import Terrain
from ptwgen.ptw.rules import carry, mobilize, routes

UNITS = load_units(["siege", "beyond-land"], "ptw")
TANK = next(unit for unit in UNITS if unit.name == "Tank")
WALKERS = (
    *(unit for unit in UNITS if not unit.carries),
    structs.replace(TANK, name="Crawler", size="large", movement=1),
)
CARRIERS = (
    *(unit for unit in UNITS if unit.carries),
    structs.replace(TANK, name="Truck", carries=1),
    structs.replace(TANK, name="Lifter", domain="air", carries=16),
)
LEGEND = (
    Terrain("B", "Bridge", "open", closed_to=("large",), open_to=("sea",)),
    Terrain("D", "Drift", "open", move={"default": 3, "Tank": 1}),
)


def scattered(random, units):
    columns, rows = random.randint(3, 7), random.randint(5, 8)
    letters = random.choice(["....FFLTA", "..FLLLLA", "........F", "...LLLBDDA"])
    return Map(
        name="Scattered",
        grid=tuple("".join(random.choices(letters, k=columns)) for _ in range(rows)),
        sides=(
            Camp("red", Square(0, random.randrange(columns)), build_rows=2),
            Camp("blue", Square(rows - 1, random.randrange(columns)), build_rows=2),
        ),
        units=units,
        legend=LEGEND,
        house_rules=HouseRules(
            always_one_step=random.random() < 0.2, forest=random.choice(["step", "whole-move"])
        ),
    )


def token(id, unit, square, side):
    return Token(id, side, unit.name, covered(unit, square))


def among(board, *tokens):
    return structs.replace(blank(board), tokens={it.id: it for it in tokens})


def turn_by_turn(board, side, unit, starts):
    state, found = blank(board), list(starts)
    for square in found:
        steps = routes.reach(board, state, token(1, unit, square, side))
        found += [to for to in steps if to not in found]
    return set(found)


def bought_and_moved(board, side, unit):
    return turn_by_turn(board, side, unit, mobilize.places(board, blank(board), side, unit))


@pytest.mark.parametrize("seed", range(30))
def test_reach_is_what_the_rules_allow(seed):
    board = scattered(Random(seed), WALKERS)
    survey, side = Survey(board), board.turn_order[seed % 2]
    reach = Reach(survey, side, board.units)
    for unit in board.units:
        assert set(survey.areas.squares(reach.stands[unit])) == bought_and_moved(board, side, unit)


def ferried(board, side, unit, ship):
    """Where the referee lets a unit be bought, walk, board this carrier and get off it."""
    berths, stands = bought_and_moved(board, side, ship), bought_and_moved(board, side, unit)
    afloat = {berth: token(2, ship, berth, side) for berth in berths}
    for carrier in afloat.values() if unit.flies else ():
        stands |= turn_by_turn(
            board, side, unit, mobilize.places(board, among(board, carrier), side, unit)
        )
    aboard = Token(1, side, unit.name, (), aboard=2)
    sailed = set()

    def boards_at(berth):
        near = {at for part in afloat[berth].squares for one in around(part) for at in around(one)}
        for square in stands & near:
            rider = token(1, unit, square, side)
            if carry.carriers(board, among(board, rider, afloat[berth]), rider):
                return True
        return False

    while voyage := turn_by_turn(board, side, ship, filter(boards_at, berths - sailed)) - sailed:
        sailed |= voyage
        for berth in voyage:
            shore = carry.landings(board, among(board, aboard, afloat[berth]), aboard)
            stands |= turn_by_turn(board, side, unit, set(shore) - stands)
    return stands


@pytest.mark.parametrize("seed", range(120))
def test_carriers_take_passengers_where_the_rules_allow(seed):
    random = Random(seed)
    unit, ship = random.choice(WALKERS), random.choice(CARRIERS)
    board = scattered(random, (unit, ship))
    survey, side = Survey(board), board.turn_order[seed % 2]
    found = Reach(survey, side, board.units).stands[unit]
    assert set(survey.areas.squares(found)) == ferried(board, side, unit, ship)
