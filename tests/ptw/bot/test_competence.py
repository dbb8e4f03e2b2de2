"""The computer on positions with a plain best move. It is red, and its tokens come first."""

from collections import Counter

import pytest
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.designer.matches import Match, lineup, record, steps
from ptwgen.ptw.bot import api
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.model.events import Boarded, Dug
from ptwgen.ptw.model.squares import distance
from tests.support.ptw_table import UNITS, Table
from tests.support.solo import next_lines, play_turn

NO_LOCATIONS = {"locations": []}
STRAIT = "........ LLLLLLLL LLLLLLLL ........"
FAR_SHORE = {"locations": [{"name": "Port", "value": 20, "squares": "A6:B6"}]}

every_seed = pytest.mark.parametrize("seed", range(4))


def attacks(lines):
    return [line for line in lines if line.startswith("attack")]


@every_seed
def test_it_splits_up_to_take_every_location(seed):
    table = Table("red 2 infantry B2")
    play_turn(table, seed)
    assert table.state.control == {"Mill": "red", "Old Fort": "red"}


@every_seed
def test_it_stays_in_a_location_that_leaving_would_lose(seed):
    mill = {"locations": [{"name": "Mill", "value": 20, "squares": "A4"}]}
    table = Table("red infantry A4", control="occupy", keys=mill)
    for _ in range(6):
        play_turn(table, seed) if table.state.active == "red" else table.do("end")
        assert table.state.control["Mill"] == "red"


@every_seed
def test_it_masses_fire_on_what_one_token_cannot_destroy(seed):
    setup = "red tank A1", "red tank C1", "red tank E1", "blue giant C5"
    lines = play_turn(Table(*setup, keys=NO_LOCATIONS), seed)
    assert attacks(lines)[0].startswith("attack #4 with")
    assert attacks(lines)[0].count("#") == 4


@every_seed
def test_a_location_that_one_token_can_take_does_not_keep_the_rest_from_fighting(seed):
    table = Table(board=catalog.load_map("mill-crossing"))
    for side, army in (("blue", "3 D5, 4 C5, 3 B6"), ("red", "2 A2, 3 B2, 2 D2, 3 E2")):
        for stack in army.split(", "):
            table.do(f"edit add {side} {stack.replace(' ', ' infantry ')}")
    table.do("edit phase move")
    fired = sum(line.partition("with")[2].count("#") for line in attacks(play_turn(table, seed)))
    assert fired >= 6


@every_seed
def test_it_does_not_throw_a_token_at_what_it_cannot_hurt(seed):
    table = Table("red infantry C4", "blue giant C5", phase="attack")
    assert not attacks(play_turn(table, seed))


@every_seed
def test_it_fires_from_beyond_the_reply(seed):
    table = Table("red tank C2", "blue infantry C5", keys=NO_LOCATIONS)
    while table.state.phase == "move":
        table.do(next_lines(table.board, table.state, seed)[0])
    assert distance(table.state.tokens[1].squares, table.state.tokens[2].squares) == 2


@every_seed
def test_it_uses_its_second_move_to_get_away(seed):
    setup = "red tank C3", "blue infantry C5", "blue 1 giant A7", "blue giant C7", "blue giant E7"
    table = Table(*setup, phase="attack", keys=NO_LOCATIONS)
    lines = play_turn(table, seed)
    assert attacks(lines) == ["attack #2 with #1"]
    tank, giants = table.state.tokens[1], [table.state.tokens[id] for id in (3, 4, 5)]
    assert sum(distance(tank.squares, giant.squares) <= 5 for giant in giants) < 3


@every_seed
def test_it_finishes_the_base_rather_than_fight(seed):
    table = Table("red tank F6", "red tank G6", "blue tank F7", phase="attack")
    table.do("edit base blue 49")
    assert next_lines(table.board, table.state, seed)[0] == "attack blue base with #1,#2"


@every_seed
def test_it_turns_back_to_defend_its_base(seed):
    table = Table("red tank B5", "red tank C5", "blue infantry H2")
    table.do("edit control mill red", "edit base red 30")
    play_turn(table, seed)
    raider = (table.board.square("H2"),)
    assert min(distance(table.state.tokens[id].squares, raider) for id in (1, 2)) <= 3


@every_seed
def test_artillery_walks_round_a_forest(seed):
    woods = "FFFFFFF. FFFFFFF. ........ ........"
    table = Table("red artillery C2", middle=woods)
    for _ in range(9):
        table.do("edit funds red 0")
        play_turn(table, seed)
        table.do("end")
        assert table.board.terrain[table.state.tokens[1].square] != "forest"
    assert table.state.tokens[1].square.row > 2


def test_it_brings_back_its_reserves():
    table = Table(phase="mobilize")
    table.do("edit funds red 0", "edit reserves red 2 tank")
    play_turn(table)
    assert [token.unit for token in table.state.army("red")] == ["Tank", "Tank"]


@every_seed
def test_it_digs_after_everything_else(seed):
    tunnels = "........ TTTTTTTT ........ ........"
    table = Table(
        "red mole G2", "red infantry A2", "red tank C1", middle=tunnels, keys=NO_LOCATIONS
    )
    moves = [line for line in play_turn(table, seed) if line.startswith("move")]
    assert moves[-1].endswith("3")
    assert [line.split()[1] for line in moves][-1] == "#1"
    assert len(moves) == 3


@every_seed
@pytest.mark.parametrize("carrier", ["ferry E4", "blimp E2"])
def test_it_carries_troops_over_water(seed, carrier):
    table = Table("red infantry D2", f"red {carrier}", middle=STRAIT, keys=FAR_SHORE)
    lines = []
    for _ in range(3):
        table.do("edit funds red 0")
        lines += play_turn(table, seed)
        table.do("end")
    assert "load #1 #2" in lines
    assert table.state.control["Port"] == "red"


@every_seed
def test_a_submarine_strikes_from_where_it_cannot_be_hit(seed):
    table = Table("red diver A4", "blue ferry E5", middle=STRAIT, keys=NO_LOCATIONS)
    assert "attack #2 with #1" in play_turn(table, seed)
    assert 1 in table.state.tokens


def test_it_buys_no_ships_for_a_map_without_water():
    table = Table(phase="mobilize", units=UNITS, keys={"starting_funds": 400})
    play_turn(table)
    assert {table.board.unit[token.unit].domain for token in table.state.army("red")} == {"land"}


@pytest.mark.parametrize(("name", "event"), [("archipelago", Boarded), ("undermountain", Dug)])
def test_it_uses_what_each_map_offers(name, event):
    board = catalog.load_map(name)
    players = dict.fromkeys(board.turn_order, api.player(Style(quotas={"Driller": 0.5})))
    games = (steps(board, players, seed) for seed in range(20))
    assert any(isinstance(it, event) for game in games for _, events in game for it in events)


@pytest.mark.parametrize("name", ["mill-crossing", "twin-lakes", "undermountain", "archipelago"])
@pytest.mark.parametrize("side", ["red", "blue"])
def test_it_beats_a_random_player(name, side):
    board = catalog.load_map(name)
    match = Match(1, guest="random", seat=board.enemies[side][0])
    assert record(board, lineup(board, match), 1).winners == (side,)


def test_it_has_no_favourite_direction():
    """On a board that is the same both ways, it opens to the left as often as to the right."""
    table = Table("red tank D1", keys=NO_LOCATIONS)
    board = replace(
        table.board,
        grid=(".......",) * 12,
        sides=(
            replace(table.board.camp("red"), base=table.board.square("D2")),
            replace(table.board.camp("blue"), base=table.board.square("D8")._replace(row=11)),
        ),
    )
    state = replace(catalog.game_of(board).opening(board), phase="second-move")
    columns = Counter(next_lines(board, state, seed)[0].split()[-1][0] for seed in range(300))
    left, right = (sum(columns[letter] for letter in half) for half in ("ABC", "EFG"))
    assert left > 90 and right > 90


@pytest.mark.parametrize(
    ("name", "bought"),
    [("twin-lakes", {"Infantry": 10}), ("long-valley", {"Tank": 3, "Infantry": 2})],
)
def test_it_opens_with_tanks_only_where_they_win_the_race_for_the_locations(name, bought):
    table = Table(board=catalog.load_map(name), phase="mobilize")
    play_turn(table, 0)
    assert Counter(token.unit for token in table.state.army("red")) == bought
