"""What every game must do, tried by random play on every bundled map."""

import random

import pytest
from msgspec import json

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.core.dice import Dice
from ptwgen.core.rulebook import rules
from ptwgen.core.ruling import Refusal

STEPS = 60
TRIED = 4  # Of the legal commands at each step.


@pytest.fixture(params=bundled.names(bundled.MAPS))
def board(request):
    return catalog.load_map(request.param)


def some(commands, rng):
    """A few of them, with each kind as likely as any other."""
    kinds = {}
    for command in commands:
        kinds.setdefault(type(command), []).append(command)
    weights = [len(it) ** 0.5 for it in kinds.values()]
    return [rng.choice(it) for it in rng.choices(list(kinds.values()), weights, k=TRIED)]


def test_every_game_has_a_bundled_map():
    played = {catalog.load_map(name).game for name in bundled.names(bundled.MAPS)}
    assert played == set(catalog.GAMES)


def test_legal_commands_are_accepted_and_the_events_replay(board):
    game, rng = catalog.game_of(board), random.Random(board.name)
    language, referee = game.language, game.referee
    history, state = list(game.referee.start(board)), game.opening(board)
    for _ in range(STEPS):
        commands = list(game.referee.legal(board, state))
        over = game.referee.outcome(board, state) is not None
        assert over == (not commands) == (game.referee.to_act(state) is None)
        if over:
            break
        assert game.referee.to_act(state) not in game.referee.out(board, state)
        for command in some(commands, rng):
            assert language.parse(board, state, language.spell(board, state, command)) == command
            assert json.decode(json.encode(command), type=referee.Command) == command
            assert game.referee.ask(board, state, command).events == ()
            ruling = game.referee.decide(board, state, command, Dice(seed=1))
            assert ruling.allowed
            assert ruling == game.referee.decide(board, state, command, Dice(seed=1))
            assert set(ruling.rules) <= set(rules(game.id)) | {"mega.tunnel", "mega.tunnel.several"}
        history += ruling.events
        state = game.after(board, state, ruling.events)
    saved = json.decode(json.encode(history), type=list[referee.Event])
    assert game.after(board, game.referee.blank(board), saved) == state
    assert json.decode(json.encode(state), type=referee.State) == state
    assert json.decode(json.encode(board), type=game.map_type) == board


def test_resigning_ends_the_game_once_one_team_is_left(board):
    game = catalog.game_of(board)
    state, gone = game.opening(board), []
    while side := game.referee.to_act(state):
        gone.append(side)
        before, command = game.referee.step(state), game.language.parse(board, state, "resign")
        state = game.after(board, state, game.referee.decide(board, state, command, Dice()).events)
        assert game.referee.step(state) != before
    left = [side for side in board.turn_order if side not in gone]
    status = game.language.status(board, state).facts
    assert game.referee.outcome(board, state).winners == board.team[left[0]]
    assert (status["winners"], status["out"]) == (list(board.team[left[0]]), gone)
    with pytest.raises(Refusal) as caught:
        game.referee.decide(board, state, command, Dice())
    assert caught.value.ruling.kind == "over"


def test_the_canonical_form_reads_back_as_the_same_map(board):
    assert catalog.map_from_text(json.encode(catalog.canonical(board))) == board
