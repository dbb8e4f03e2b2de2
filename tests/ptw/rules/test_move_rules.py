"""Room on a square, steps, terrain and tunnels."""

import pytest

from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.ptw.language import questions
from ptwgen.ptw.model.commands import Move
from ptwgen.ptw.model.state import grid
from ptwgen.ptw.rules import referee
from tests.support.asking import ask
from tests.support.ptw_table import Table, cited, covers, small_map

GAP = "........ LLL.LLLL ........ ........"
WOOD = "........ FFFFFFFF ........ ........"
MINE = "........ TT...... ........ TT......"


@covers("size")
def test_a_square_holds_four_small_tokens_or_one_medium():
    table = Table(phase="mobilize")
    table.refuses("buy 5 infantry A1", "Only 4 of the 5")
    table.do("buy 4 infantry A1", "buy artillery B1", "buy infantry C1")
    table.refuses("buy infantry A1", "4 red Infantry")
    table.refuses("buy infantry B1", "1 red Artillery")
    table.refuses("buy artillery C1", "1 red Infantry")


@covers("size.large")
def test_a_large_token_fills_a_block_named_by_its_top_left_square():
    table = Table("red giant D3", "red infantry F4")
    assert table.at(1) == "D3 E3 D4 E4"
    table.refuses("move F4 E4", "1 red Giant")
    table.refuses("move D3 E3", "F4 holds")
    table.refuses("move D3 H3", "off the board")
    assert table.cost("move E4 D4") == 1
    assert table.at(1) == "D4 E4 D5 E5"


@covers("size.mixed")
def test_enemies_share_a_square_unless_the_house_forbids_it():
    setup = "red 2 infantry D3", "blue infantry D4"
    assert Table(*setup, middle=GAP).do("move D3 D4", "move D3 D5").facts["cost"] == 2
    table = Table(*setup, middle=GAP, mixed_squares=False)
    table.refuses("move D3 D4", "may not share")
    table.refuses("move D3 D5", "may not share")


@covers("move")
@pytest.mark.parametrize("square", ["C3", "D3", "E3", "C4", "E4", "C5", "D5", "E5"])
def test_a_step_goes_to_any_neighbour_for_1(square):
    assert Table("red tank D4").cost(f"move D4 {square}") == 1


def test_movement_is_spent_in_any_parts_up_to_the_total():
    table = Table("red tank A1")
    assert table.refuses("move A1 E5", "1 short").facts["cost"] == 4
    table.do("move A1 B2", "move B2 D4")
    table.refuses("move D4 D5", "used 3 of its 3")


@covers("move.example")
def test_infantry_moves_one_square_as_in_the_source_or_two():
    rulings = [cited(ask(questions.MOVE, small_map(), f"infantry A1 A{row}")) for row in (2, 3, 4)]
    assert [ruling.allowed for ruling in rulings] == [True, True, False]


@covers("move.fit")
def test_a_token_must_fit_in_the_squares_it_passes():
    table = Table("red tank D3", "red 3 infantry D4", "red 2 infantry C3", middle=GAP)
    assert table.refuses("move D3 D5", "every route", "D4 holds").facts["cost"] is None
    table.do("move C3 D5", "move C3 D4")
    table.do("edit add red infantry E3")
    table.refuses("move E3 D5", "every route")


def test_a_route_goes_round_and_says_what_it_avoids():
    ruling = Table("red tank B3", middle=GAP).refuses("move B3 B5", "lake on B4")
    assert ruling.facts == {"cost": 4, "path": ["B3", "C3", "D4", "C5", "B5"]}


def test_a_route_can_be_given_square_by_square():
    table = Table("red tank A1", "red tank B1")
    table.refuses("move A1 B1 C1", "cannot enter B1")
    assert table.do("move A1 A2 B3 C3").facts["path"] == ["A1", "A2", "B3", "C3"]


@covers("move.diagonal")
def test_a_diagonal_passes_between_blocked_squares_but_a_large_token_needs_four():
    middle = "...LLLLL LLL..... ........ ........"
    assert Table("red tank C3", middle=middle).cost("move C3 D4") == 1
    Table("red giant B2", middle=middle).refuses("move B2 D4", "every route")


@covers("lake")
@pytest.mark.parametrize("unit", ["infantry", "tank"])
def test_no_land_token_enters_a_lake(unit):
    Table(f"red {unit} A3", middle=GAP).refuses("move A3 A4", "lake on A4")


@covers("forest")
def test_leaving_forest_costs_double_but_not_for_small_tokens():
    table = Table("red tank A3", "red infantry C3", middle=WOOD)
    assert [table.cost("move A3 A4"), table.cost("move A4 A5")] == [1, 2]
    assert table.cost("move C3 C5") == 2


@covers("forest.step")
@pytest.mark.parametrize(("forest", "through", "out"), [("step", 4, 3), ("whole-move", 3, 4)])
def test_forest_doubles_a_step_or_by_house_rule_the_whole_move(forest, through, out):
    board = small_map(middle=WOOD, forest=forest)
    assert cited(ask(questions.MOVE, board, "tank A3 A6")).facts["cost"] == through
    assert cited(ask(questions.MOVE, board, "tank A4 A6")).facts["cost"] == out


def test_a_whole_move_remembers_where_the_phase_began():
    table = Table("red tank A3", "red tank C4", "red tank E3", middle=WOOD, forest="whole-move")
    assert [table.cost(f"move {it}") for it in ("A3 A4", "A4 A5", "C4 C5", "E3 E4")] == [1, 1, 2, 1]
    table.refuses("move C5 C6", "began this phase in forest")
    table.do("next", "next")
    assert [table.cost("move C5 C6"), table.cost("move E4 E5")] == [1, 2]


def test_a_large_token_is_slowed_by_any_square_in_forest():
    assert Table("red giant A3", middle=WOOD).cost("move A3 A2") == 2


@covers("forest.stuck")
def test_artillery_is_warned_into_a_forest_and_never_leaves():
    table = Table("red artillery A3", middle=WOOD)
    assert "can never leave" in table.text(table.do("move A3 A4"))
    table.do("end", "end", "next")
    table.refuses("move A4 A5", "forest.stuck")


def test_the_house_can_always_allow_one_step():
    table = Table("red artillery A4", "red tank C3", middle=WOOD, always_one_step=True)
    table.refuses("move A4 A6")
    assert "never leave" not in table.text(table.do("move A4 B4"))
    table.refuses("move B4 B5")
    table.do("move C3 D3 D4")
    table.refuses("move D4 D5")


def test_one_step_does_not_move_what_has_no_movement():
    gun = {"name": "Gun", "cost": 1, "move": 0, "modifier": 0, "size": "m", "range": 1, "hp": 1}
    Table("red gun A4", units=[gun], always_one_step=True).refuses("move A4 A5")


@covers("second-move")
def test_what_is_left_can_be_spent_after_attacking():
    table = Table("red tank D2", "blue infantry D5")
    table.do("move D2 D3", "next", "attack D5 with D3 rolls 1", "next", "move D3 D1")
    table.refuses("move D1 C1", "1 short")


@covers("square.tunnel")
def test_a_mega_unit_flips_tunnels_on_4_or_more():
    table = Table("red mole A2", middle=MINE)
    table.do("move A2 A3 rolls 4,6")
    assert (table.at(1), grid(table.board, table.state)[3]) == ("A3 B3 A4 B4", "WW......")
    assert "rolls" not in table.do("move A3 A2", "move A2 A3").facts


@pytest.mark.parametrize("unit", ["tank", "giant", "jet"])
def test_other_tokens_treat_tunnels_as_open(unit):
    table = Table(f"red {unit} A2", middle=MINE)
    assert (table.cost("move A2 A4"), table.state.flipped) == (2, ())


def test_a_failed_roll_keeps_earlier_steps_and_flips_and_ends_the_turn():
    table = Table("red mole A1", middle=MINE)
    assert table.do("move A1 A2 A3 rolls 4,3").facts["path"] == ["A1", "A2"]
    assert (table.at(1), grid(table.board, table.state)[3]) == ("A2 B2 A3 B3", "WT......")
    assert (table.state.active, table.state.phase) == ("blue", "mobilize")


def test_by_house_rule_only_the_token_is_done():
    table = Table("red mole A2", "red tank E2", "blue tank C3", middle=MINE, failed_tunnel="token")
    table.do("move A2 A3 rolls 3", "move E2 E3")
    table.refuses("move A2 A1")
    table.do("next")
    table.refuses("attack C3 with A2", "no attack left")


def test_by_house_rule_one_die_serves_the_whole_step():
    table = Table("red mole A2", middle=MINE, tunnel_roll="per-move")
    assert "1/2" in table.text(table.ask("move A2 A3"))
    table.do("move A2 A3 rolls 4")
    assert len(table.state.flipped) == 2


def test_asking_gives_the_odds_and_too_few_dice_are_refused():
    table = Table("red mole A2", middle=MINE)
    assert "1/4 (25%)" in table.text(table.ask("move A2 A3"))
    with pytest.raises(InputError, match="needs 2 dice"):
        table.do("move A2 A3 rolls 6")


def test_of_equal_routes_a_mega_unit_takes_the_one_with_no_roll():
    table = Table("red mole A4", middle="........ ..T..... ........ ........")
    assert table.do("move A4 D4").facts["path"] == ["A4", "B5", "C5", "D4"]


@covers("square.reserves")
def test_enemies_in_a_flipped_tunnel_go_to_reserves_and_come_back_free():
    table = Table("red mole A2", "blue 2 infantry A4", "blue tank B4", "blue jet A4", middle=MINE)
    table.do("move A2 A3 rolls 5,2")
    assert (table.state.reserves["blue"], list(table.state.tokens)) == (
        ("Infantry",) * 2,
        [1, 4, 5],
    )
    table.refuses("deploy tank A7", "no Tanks in reserves")
    table.refuses("deploy infantry A6", "build line")
    funds = table.state.funds
    table.do("deploy 2 infantry A7")
    assert (table.state.funds, table.state.reserves["blue"]) == (funds, ())


@pytest.mark.parametrize("other", ["red infantry A4", "blue infantry C4"])
def test_friends_in_tunnels_and_enemies_outside_them_block_the_step(other):
    goal = "A3" if "red" in other else "B3"
    Table("red mole A2", other, middle=MINE).refuses(f"move A2 {goal}", "holds 1")


@covers("square.tunnel.place")
def test_a_mega_unit_is_not_bought_onto_a_tunnel():
    table = Table(phase="mobilize", top="........ .T......")
    table.refuses("buy mole A1", "B2 is tunnel")
    table.do("buy giant A1")


@pytest.mark.parametrize("line", ["move A2 C2 rolls 4", "move A2 B2 C2 rolls 4"])
def test_a_large_enemy_that_is_dug_out_blocks_no_later_step(line):
    table = Table("red mole A2", "blue giant C3", middle="..T..... LL..LLLL ........ ........")
    assert table.ask("move A2 D2").facts["path"] == ["A2", "B2", "C2", "D2"]
    table.do(line)
    assert (table.at(1), table.state.reserves["blue"]) == ("C2 D2 C3 D3", ("Giant",))


@pytest.mark.parametrize(
    ("tokens", "count"),
    [((1, 2), 3), ((1,), 2), ((1, 1), 2), ((1, 2), 0), ((1, 2), -1), ((), None)],
)
def test_a_move_whose_count_does_not_fit_its_tokens_is_refused(tokens, count):
    table = Table("red 2 infantry D4")
    command = Move(tokens, table.board.square("D5"), count=count)
    with pytest.raises(Refusal):
        referee.events_of(table.board, table.state, command, Dice(seed=1))


@pytest.mark.parametrize(
    "line", ["move #3 D3", "move 3 D4 D3", "move A3 A4", "move artillery A4", "move D4 D5"]
)
def test_a_refusal_calls_a_side_by_its_name(line):
    sides = [
        {"name": "North March", "base": "H1", "build": "A1:G2"},
        {"name": "South March", "base": "H8", "build": "A7:G8"},
    ]
    setup = "north-march 2 infantry D4", "south-march tank D5"
    table = Table(*setup, keys={"sides": sides, "red": None, "blue": None})
    text = table.text(table.refuses(line, " March"))
    assert "-march" not in text
