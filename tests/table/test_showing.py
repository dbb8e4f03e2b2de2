"""What a game's page is told of goals, odds and past turns."""

import pytest

from ptwgen.catalog import load_map
from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Refusal
from ptwgen.ptw.model.commands import EditProgress
from ptwgen.table.recap import recap
from ptwgen.table.taps import preview
from ptwgen.tracked import TrackedGame
from tests.support.table_maps import write_maps


@pytest.fixture
def start(tmp_path):
    def game_on(map, *lines, computer=None):
        write_maps(tmp_path)
        board = load_map(str(tmp_path / f"{map}.yaml"))
        game = TrackedGame.create(tmp_path / "g.ptw", board, 1, computer)
        for line in lines:
            game.play(line)
        return game

    return game_on


def test_progress_to_a_hold_goal_is_set_and_wins_when_it_is_complete(start):
    game = start("crown")
    for rounds, winner in ((1, None), (2, "ostland"), (0, None)):
        game.do(EditProgress("ostland", rounds), "edit")
        assert (game.state.held["ostland"][0], game.state.winner) == (rounds, winner)
    for edit in (
        EditProgress("ostland", 3),
        EditProgress("southmoor", 1),
        EditProgress("ostland", 1, 2),
    ):
        with pytest.raises(Refusal):
            game.rules.referee.decide(game.board, game.state, edit, Dice())


def test_an_attack_that_could_meet_a_goal_cites_it(start):
    army = "edit add north-mark skier B5", "edit add westreach tank B4"
    game = start("crown", *army, "edit side westreach", "edit phase attack")
    command = game.rules.language.parse(game.board, game.state, "attack #1 with #2")
    assert "goal.destroy" in [rule.id for rule in preview(game, command).rules]


def test_odds_against_two_defenders_name_each(start):
    game = start("pass")
    marks = game.rules.app.options(game.board, game.state, [1], None).marks
    answers = [preview(game, it.offer.command) for it in marks if it.kind == "attack"]
    [both, *_] = [it for it in answers if "fights" in it.facts]
    for unit in ("Lurker", "Reed Witch"):
        assert sum(unit in chance.label for chance in both.odds) == 2


def test_a_loss_that_was_given_to_another_token_is_told_once(start):
    army = "edit add red 2 infantry C4", "edit add blue tank D5", "edit phase attack"
    game = start("ford", *army, "attack #3 with #1 #2 rolls 1,1,6")
    [hit] = {1, 2} - set(game.state.tokens)
    for line in (f"hit #{3 - hit}", "end"):
        game.play(line)
    [turn] = recap(game)
    assert (turn.side, [it.token for it in turn.losses]) == ("red", [3 - hit])


def test_the_computer_waits_after_an_undo_until_it_is_told_to_play(start):
    game = start("ford", "edit side blue", "computer red", "undo")
    for line in ("level easy", "status"):
        game.play(line)
        assert not list(game.computer_moves()) and game.history.undone
    game.play("computer red")
    assert list(game.computer_moves())
