"""When the computer would give up, in either game."""

import pytest
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.core.scenario import Goal, SpecialRule
from ptwgen.designer.matches import Match, lineup, steps

MILL = catalog.load_map("mill-crossing")
PTW = catalog.game_of(MILL)
ROUTED = replace(PTW.opening(MILL), round=5, funds={"red": 10, "blue": 300})


@pytest.mark.parametrize("name", ["mill-crossing", "sunken-road"])
def test_only_a_loser_would_resign_and_a_playtest_plays_on(name):
    board = catalog.load_map(name)
    game, losers = catalog.game_of(board), 0
    for seed in range(6):
        states = [state for state, _ in steps(board, lineup(board, Match(seed)), seed)]
        hopeless = {
            game.referee.to_act(it) for it in states[:-1] if game.players.resignation(board, it)
        }
        assert hopeless.isdisjoint(game.referee.outcome(board, states[-1]).winners)
        losers += len(hopeless)
    assert losers


@pytest.mark.parametrize(
    ("board", "state"),
    [
        (MILL, replace(ROUTED, round=1)),
        (MILL, replace(ROUTED, phase="move")),
        (MILL, replace(ROUTED, held={"red": {0: 1}})),
        (MILL, replace(ROUTED, reserves={"red": ("Tank",) * 3, "blue": ()})),
        (replace(MILL, victory=(Goal("survive", "red", 9),)), ROUTED),
        (replace(MILL, special_rules=(SpecialRule("No parley", "Nobody resigns."),)), ROUTED),
    ],
)
def test_it_plays_on_while_there_is_a_way_out(board, state):
    assert PTW.players.resignation(MILL, ROUTED)
    assert not PTW.players.resignation(board, state)
