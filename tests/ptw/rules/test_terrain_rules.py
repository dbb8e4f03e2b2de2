"""A map's own terrain: what it costs, whom it bars, and what it does in a fight."""

import random
from fractions import Fraction
from itertools import product

import pytest

from ptwgen.core.dice import FACES, Dice
from ptwgen.core.ruling import Refusal
from ptwgen.ptw.model.commands import Attack, Move
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.rules import referee, room, routes
from tests.support.ptw_table import Table, covers

LEGEND = {
    "R": {"name": "Road", "move": 0.5},
    "D": {"name": "Drift", "move": {"default": 3, "small": 2, "Scout": 1}, "cover": 1},
    "S": {"name": "Swamp", "like": "forest"},
    "B": {"name": "Bridge", "closed_to": ["large"], "open_to": ["sea"]},
    "X": {"name": "Cliff", "closed_to": ["all"], "cover": 5},
    "O": {"name": "Ford", "like": "lake", "open_to": ["small", "Tank"], "closed_to": ["Scout"]},
    "H": {"name": "Hill", "range": 1},
    "V": {"name": "Valley", "range": -3},
    "F": {"name": "Pines", "cover": 2},
    "T": {"cover": 3},
}


def table(*setup, rows, **options):
    """`rows` are rows 3 to 6, each filled out with open ground."""
    middle = " ".join(row.ljust(8, ".") for row in [*rows.split(), "", "", ""][:4])
    return Table(*setup, middle=middle, keys={"legend": LEGEND}, **options)


@covers("terrain.move")
@pytest.mark.parametrize(("unit", "cost"), [("tank", 3), ("infantry", 2), ("scout", 1)])
def test_a_name_beats_a_size_which_beats_the_default(unit, cost):
    game = table(f"red {unit} A3", "red tank A6", rows="D . . D")
    assert game.cost("move A3 B3") == cost
    game.do("move A6 B6")


def test_halves_add_up_and_a_whole_cost_is_a_whole_number():
    game = table("red tank A3", rows="RRRRRR")
    assert game.cost("move A3 B3") == 0.5
    assert repr(game.cost("move B3 F3")) == "2"
    assert game.cost("move F3 G3") == 0.5
    assert repr(game.state.tokens[1].spent) == "3"
    game.refuses("move G3 H3", "1 short")


def test_rulings_use_the_maps_name_and_like_decides_the_rest():
    game = table("red tank A3", "red tank C3", rows="S.F")
    for line, name in (("move A3 A4", "Swamp"), ("move C3 C4", "Pines")):
        ruling = game.do(line)
        assert ruling.facts["cost"] == 2
        assert name in game.text(ruling)
        assert "forest" not in " ".join(reason.text for reason in ruling.reasons)


def test_a_large_token_pays_for_its_dearest_square():
    assert table("red giant A3", rows="RR RD").cost("move A3 B3") == 3


def test_the_forest_house_rules_apply_to_every_cost():
    assert table("red tank A3", rows="R", forest="whole-move").cost("move A3 G3") == 3
    table("red artillery A3", rows="D").refuses("move A3 B3")
    assert table("red artillery A3", rows="D", always_one_step=True).cost("move A3 B3") == 1


@covers("terrain.closed")
def test_closed_terrain_bars_entering_and_being_placed():
    game = table("red tank A3", "red giant C3", "red ferry F3", rows=".X..BL")
    game.refuses("move A3 B3", "Cliff")
    game.refuses("edit add red infantry B3", "Cliff")
    game.refuses("move C3 D3", "Bridge")
    assert game.cost("move F3 E3") == 1


@pytest.mark.parametrize(
    ("unit", "enters"), [("infantry", True), ("tank", True), ("artillery", False), ("scout", False)]
)
def test_open_to_admits_what_like_bars_and_closed_beats_it(unit, enters):
    game = table(f"red {unit} A3", rows=".O")
    assert game.do("move A3 B3") if enters else game.refuses("move A3 B3", "Ford")


@covers("terrain.cover")
def test_cover_comes_off_each_die_both_ways():
    game = table("red tank A3", "red tank A4", "blue giant B3", rows="DFF DFF", phase="attack")
    facts = game.do("attack B3 with A3,A4 rolls 6,2,3").facts
    assert (facts["damage"], facts["return_damage"]) == (3, 2)
    assert game.state.tokens[1].damage == 2


def test_a_large_token_has_its_least_cover_and_a_base_none():
    game = table("red tank A3", "blue giant B3", rows=".FF .FD", phase="attack")
    assert game.do("attack B3 with A3 rolls 6,1").facts["damage"] == 4
    game = Table("red tank H7", phase="attack", keys={"legend": {".": {"cover": 2}}})
    assert game.do("attack base with H7 rolls 6").facts["damage"] == 5


def test_passing_the_hit_uses_the_cover_of_the_new_token():
    game = table("red tank A3", "red tank A4", "blue giant B3", rows=". F", phase="attack")
    game.do("attack B3 with A3,A4 rolls 1,1,4 hit A3")
    assert 1 not in game.state.tokens
    game.do("hit A4")
    assert [game.state.tokens[id].damage for id in (1, 2)] == [0, 2]


def test_a_flipped_tunnel_has_the_cover_of_wasteland():
    game = table("red tank A3", "blue giant B3", rows=".TT .TT", phase="attack")
    assert game.ask("attack B3 with A3").rules.count("terrain.cover")
    game.do("edit terrain B3 wasteland")
    assert game.do("attack B3 with A3 rolls 6,1").facts["damage"] == 5


@covers("terrain.range")
def test_range_changes_for_return_fire_too_and_never_goes_below_1():
    game = table("red tank A3", "blue tank D3", "red artillery D5", rows="H..H . ...V")
    game.do("next")
    game.refuses("attack D3 with D5", "range 1")
    assert game.do("attack D3 with A3 rolls 1,2").facts["return_damage"] == 1


@covers("terrain.air")
def test_aircraft_ignore_it_all():
    game = table("red jet A3", "blue tank D4", rows="DXX")
    assert game.cost("move A3 C3") == 2
    assert game.do("next", "attack D4 with C3 rolls 1,2").facts["return_damage"] == 1


def patchwork(rng):
    return " ".join("".join(rng.choices("..RRDSBXOHVF", k=8)) for _ in range(4))


def scattered(rng, units, **options):
    game = table(rows=patchwork(rng), **options)
    for line in units:
        for _ in range(20):
            try:
                game.do(f"edit add {line} {rng.choice('BCDE')}{rng.randint(3, 5)}")
                break
            except Refusal:
                continue
    return game


def step_cost(board, unit, square):
    """The rule worked out again, with none of the referee's code."""
    costs = {"R": 0.5, "D": 1 if unit.name == "Scout" else 2 if unit.size == "small" else 3}
    costs |= dict.fromkeys("SF", 1 if unit.size == "small" else 2)
    return max(costs.get(board.grid[row][col], 1) for row, col in covered(unit, square))


@pytest.mark.parametrize("seed", range(12))
def test_routes_and_reach_agree_with_brute_force(seed):
    rng = random.Random(seed)
    game = scattered(rng, [f"red {rng.choice(['tank', 'scout', 'infantry', 'giant'])}"])
    board, state = game.board, game.state
    for token in state.tokens.values():
        unit = board.unit[token.unit]
        legal = {it for it in board.terrain if not room.obstacle(board, state, token, it)}
        best, changed = {token.square: 0}, True
        while changed:
            changed = False
            for here, there in product(list(best), legal):
                beside = max(abs(here.row - there.row), abs(here.col - there.col)) == 1
                if beside and (cost := best[here] + step_cost(board, unit, here)) < best.get(
                    there, 99
                ):
                    best[there], changed = cost, True
        found = {it: routes.route(board, state, token, it) for it in board.terrain}
        assert {it: route.cost for it, route in found.items() if route} == best
        within = {it: cost for it, cost in best.items() if cost <= unit.movement}
        assert routes.reach(board, state, token) == within
        assert all(referee.ask(board, state, Move((token.id,), it)).allowed for it in within)


@pytest.mark.parametrize("seed", range(12))
def test_odds_with_cover_agree_with_every_throw(seed):
    rng = random.Random(seed)
    units = ["blue tank", "red artillery", rng.choice(["red tank", "red scout"])]
    game = scattered(rng, units, phase="attack")
    attacks = [it for it in referee.legal(game.board, game.state) if isinstance(it, Attack)]
    for command in attacks[-1:]:
        throws = list(product(FACES, repeat=len(command.attackers) + 1))
        results = [referee.decide(game.board, game.state, command, Dice(it)).facts for it in throws]
        odds = referee.ask(game.board, game.state, command).facts
        for chance, fact in (("destroy", "target_destroyed"), ("lose", "attacker_destroyed")):
            assert Fraction(odds[chance]) == Fraction(sum(it[fact] for it in results), len(throws))
