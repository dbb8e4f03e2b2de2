"""More sides, teams, goals and reinforcements."""

import pytest

from ptwgen.ptw.game import GAME
from ptwgen.ptw.rules import funds
from tests.support.ptw_table import Table, covers, small_map

CONVOY = {"name": "Convoy", "cost": 0, "movement": 2, "modifier": 6, "size": "medium"}
CONVOY |= {"range": 1, "health": 2, "buyable": False}
YETI = CONVOY | {"name": "Yeti", "cost": 10, "buyable": True}
CORNERS = [("North", "A1", "A1:C2"), ("East End", "H1", "F1:H2")]
CORNERS += [("South", "H8", "F7:H8"), ("West", "A8", "A7:C8")]


def sides(count=4, teams="", own=()):
    found = [{"name": n, "base": base, "build": zone} for n, base, zone in CORNERS[:count]]
    for side, team in zip(found, teams, strict=False):
        side["team"] = team
    found[0]["units"] = list(own)
    return {"red": None, "blue": None, "sides": found}


def table(*setup, phase="move", **keys):
    return Table(board=small_map(setup, units=[CONVOY], keys=keys), phase=phase)


def turns(game, count):
    played = []
    for _ in range(count):
        game.do("end")
        played.append((game.state.active, game.state.round))
    return played


def winners(game):
    outcome = GAME.referee.outcome(game.board, game.state)
    return outcome and outcome.winners


@covers("sides")
def test_sides_take_turns_in_order_and_buy_in_their_own_squares():
    game = table(phase="mobilize", **sides(3))
    assert turns(game, 4) == [("east-end", 1), ("south", 1), ("north", 2), ("east-end", 2)]
    game.refuses("buy tank B2", "F1:H2")
    assert game.do("buy tank F2").facts["left"] == 70


@covers("sides.army")
def test_only_its_own_side_fields_a_sides_unit():
    game = table(phase="mobilize", **sides(2, own=[YETI]))
    game.do("buy yeti B2", "end")
    game.refuses("buy yeti G2", "Only North")
    game.refuses("edit add east end yeti G2")
    assert "Yeti" not in {
        getattr(it, "unit", "") for it in GAME.referee.legal(game.board, game.state)
    }


@covers("buyable")
def test_a_unit_that_is_not_buyable_is_not_for_sale():
    table(phase="mobilize").refuses("buy convoy B2")


@covers("sides.team")
def test_allies_do_not_fight_and_win_together():
    setup = "north tank G7", "south tank G6", "north tank B7", "north tank G2"
    game = table(*setup, phase="attack", **sides(4, "abab"))
    game.refuses("attack G6 with G7")
    game.refuses("attack H8 with G7")
    game.do("edit base west 50", "edit base east-end 50", "attack base with B7 rolls 6")
    assert winners(game) is None
    game.do("attack base with G2 rolls 6")
    assert (winners(game), game.state.winner) == (("north", "south"), "north")
    assert GAME.referee.out(game.board, game.state) == ("east-end", "west")


def test_allies_share_squares_when_enemies_may_not():
    keys = sides(3, "aba") | {"house_rules": {"mixed_squares": False}}
    game = table("north infantry D4", "south infantry D5", "east-end infantry E4", **keys)
    game.refuses("move D4 E4")
    assert game.cost("move D4 D5") == 1


@pytest.mark.parametrize(
    ("counts", "held", "holder"),
    [
        ((1, 2, 2, 0), None, "south"),
        ((1, 2, 1, 0), "west", "west"),
        ((2, 3, 2, 0), None, "north"),
        ((2, 3, 2, 0), "south", "south"),
        ((2, 3, 2, 0), "east-end", "north"),
        ((0, 1, 0, 1), None, None),
    ],
)
def test_a_location_goes_to_a_team_and_then_to_a_side(counts, held, holder):
    assert funds.holder(small_map(keys=sides(4, "abac")), counts, held) == holder


@covers("sides.control")
def test_control_is_counted_among_all_the_sides():
    game = table("north infantry A4", "south 2 infantry B4", "east-end infantry A5", **sides(3))
    game.do("edit control mill north", "end")
    assert game.state.control["Mill"] == "south"


@covers("sides.out")
def test_a_side_that_is_out_loses_its_tokens_locations_and_turns():
    game = table("north tank G2", "east-end infantry A4", phase="attack", **sides(3))
    game.do("edit base east end 50", "attack base with G2 rolls 6")
    assert (list(game.state.tokens), game.state.control["Mill"]) == ([1], None)
    game.refuses("edit add east-end tank D4", "out of the game")
    assert turns(game, 2) == [("south", 1), ("north", 2)]
    game.do("resign")
    assert winners(game) == ("south",)


def test_resigning_passes_the_turn_and_rounds_go_on_without_the_first_side():
    game = table(**sides(3))
    game.do("resign")
    assert game.state.active == "east-end"
    assert turns(game, 2) == [("south", 1), ("east-end", 2)]


def test_the_referee_asks_which_base_only_when_several_are_in_range():
    game = table("north artillery E4", "north tank G2", phase="attack", **sides(3))
    choices = game.refuses("attack base with E4").choices
    assert [game.parse(it.command).target for it in choices] == ["east-end", "south"]
    assert game.parse("attack base with G2").target == "east-end"


def test_an_edit_names_a_winner_or_lets_the_game_go_on():
    game = table("red tank D4")
    game.do("edit winner blue")
    assert winners(game) == ("blue",)
    game.do("edit winner none", "resign")
    assert (winners(game), GAME.referee.out(game.board, game.state)) == (("blue",), ("red",))
    game.do("edit winner none")
    assert (turns(game, 2), list(game.state.tokens)) == ([("blue", 1), ("red", 2)], [1])


@covers("goal.hold")
def test_a_hold_counts_the_sides_own_funds_phases_running():
    game = table(
        "blue infantry A4", "blue infantry C4", victory=[{"hold": "Mill, Old Fort", "rounds": 2}]
    )
    turns(game, 2)
    assert [it.done for it in GAME.referee.progress(game.board, game.state)] == [0, 1]
    game.do("edit add red 2 infantry A5", "end")
    assert [it.done for it in GAME.referee.progress(game.board, game.state)] == [0, 0]
    game.do("edit remove 2 A5")
    turns(game, 3)
    assert winners(game) is None
    game.do("end")
    assert winners(game) == ("blue",)


@pytest.mark.parametrize(("partner", "won"), [("south", ("north", "south")), ("west", None)])
def test_an_allys_locations_count_towards_a_hold(partner, won):
    goal = {"hold": "Mill, Old Fort", "rounds": 2}
    game = table("north infantry A4", f"{partner} infantry C4", victory=[goal], **sides(4, "abab"))
    for _ in range(8):
        if not winners(game):
            game.do("end")
    assert winners(game) == won


@covers("goal.survive")
def test_a_survivor_wins_as_the_round_ends():
    game = table(victory=[{"side": "red", "survive": 2}])
    turns(game, 3)
    assert (winners(game), GAME.referee.progress(game.board, game.state)[0].done) == (None, 1)
    game.do("end")
    assert (winners(game), GAME.referee.progress(game.board, game.state)[0].done) == (("red",), 2)


@covers("goal.escort")
def test_an_escort_wins_by_ending_a_move_on_the_goal():
    goal = {"side": "red", "escort": "Convoy", "to": "D4:E4"}
    game = table("red convoy D3", "red convoy F4", "red tank E3", victory=[goal])
    game.do("move D3 D4 D5", "move E3 D4")
    assert winners(game) is None
    game.do("move F4 E4")
    assert winners(game) == ("red",)


@covers("goal.destroy")
def test_when_one_fight_meets_two_goals_the_acting_side_wins():
    goals = [{"side": "blue", "destroy": "Infantry"}, {"side": "red", "destroy": "Artillery"}]
    for rolls, winner in (("6,6", "red"), ("1,6", "blue")):
        game = table("red infantry D4", "blue artillery D5", phase="attack", victory=goals)
        game.do(f"attack D5 with D4 rolls {rolls}")
        assert winners(game) == (winner,)


def test_the_referee_gives_return_fire_to_a_token_that_does_not_lose_the_game():
    setup = "red convoy D4", "red tank E4", "blue artillery D5"
    game = table(*setup, phase="attack", victory=[{"destroy": "Convoy"}])
    game.do("attack D5 with D4,E4 rolls 1,1,6")
    assert (winners(game), 1 in game.state.tokens) == (None, True)
    game.do("hit D4")
    assert winners(game) == ("blue",)


@covers("reinforce")
def test_reinforcements_arrive_free_and_the_rest_wait_in_reserves():
    game = table(reinforcements=[{"round": 2, "add": "blue 2 tank A4"}])
    turns(game, 2)
    assert not game.state.tokens
    game.do("end")
    assert (game.at(1), game.state.reserves["blue"]) == ("A4", ("Tank",))
    assert (game.state.control["Mill"], game.state.funds["blue"]) == ("blue", 110)
    game.do("deploy tank B8")
