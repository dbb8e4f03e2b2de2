import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.tracked import Stale, TrackedGame
from tests.support.maps import CLEAN
from tests.support.workers import posix_only

FACE_OFF = catalog.map_from_text(CLEAN + "setup: [red tank A4, red tank A3, blue tank A5]")


@pytest.fixture
def path(tmp_path):
    return tmp_path / ("our game #1.ptw" if sys.platform == "win32" else "our game #1?.ptw")


@pytest.fixture
def game(path):
    game = TrackedGame.create(path, FACE_OFF, seed=1)
    yield game


def play(game, *lines):
    return [game.play(line) for line in lines][-1]


def reopened(path):
    return TrackedGame.open(path)


def test_undo_takes_back_a_whole_command_and_redo_brings_it_back(game, path):
    play(game, "next", "next")
    before = game.state
    play(game, "attack A5 with A4 rolls 6,6")
    after = game.state
    assert len(after.tokens) == 1
    assert (play(game, "undo").allowed, game.state, reopened(path).state) == (True, before, before)
    assert (play(game, "redo").allowed, game.state, reopened(path).state) == (True, after, after)


def test_a_new_command_ends_redo_and_the_start_cannot_be_undone(game):
    play(game, "next", "undo", "end")
    with pytest.raises(Refusal, match="nothing to redo"):
        game.play("redo")
    game.play("undo")
    with pytest.raises(Refusal, match="nothing to undo"):
        game.play("undo")


@pytest.mark.parametrize("rolls", ["", " rolls 2,3"])
def test_undo_cannot_buy_better_dice(game, path, rolls):
    play(game, "next", "next", f"attack A5 with A4{rolls}")
    dice = game.history.entries[-1].dice
    play(game, "undo", "undo", "undo", "buy infantry A1", "next", "next")
    again = TrackedGame.open(path)
    again.play("attack A5 with A4")
    assert again.history.entries[-1].dice == dice
    log = "\n".join(again.history.story())
    assert f"attack A5 with A4{rolls} (undone)" in log
    assert log.count(f": {dice[0][1]} and {dice[1][1]}.") == 2
    assert again.history.entries[-1].kept_dice == ((0, 1) if rolls else ())
    assert ("referee's dice" in log) == (not rolls)


def test_a_refused_mistyped_or_asked_command_writes_nothing(game, path):
    saved = path.read_bytes()
    with pytest.raises(Refusal):
        game.play("buy 9 tank A1")
    with pytest.raises(InputError):
        game.play("buy tnak A1")
    assert play(game, "ask buy tank A1", "status", "log").allowed
    assert path.read_bytes() == saved


def test_a_long_game_reopens_to_the_same_state_across_undo(game, path):
    states = [game.state]
    for _ in range(110):
        game.play("end")
        states.append(game.state)
    assert reopened(path).state == states[-1]
    for _ in range(15):
        game.play("undo")
    assert reopened(path).state == game.state == states[-16]


def test_of_two_writers_the_second_is_refused_and_catches_up(game, path):
    other = TrackedGame.open(path)
    game.play("buy tank A1")
    with pytest.raises(Stale) as refusal:
        other.play("buy tank B1")
    assert "buy tank A1" in refusal.value.ruling.reasons[0].text
    other.play("buy tank B1")
    assert reopened(path).state.funds["red"] == 40


def test_racing_processes_lose_no_accepted_command(game, path):
    command = [sys.executable, "-m", "ptwgen", "referee", "play", path, "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen(command, **pipes) for _ in range(3)]
    for writer in writers:
        writer.stdin.write("end\n" * 25)
        writer.stdin.flush()
    accepted = sum(writer.communicate()[0].count('"allowed": true') for writer in writers)
    assert accepted >= 25
    assert reopened(path).revision == 1 + accepted


def test_an_answered_command_survives_a_kill(game, path):
    command = [sys.executable, "-m", "ptwgen", "referee", "play", path, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"buy tank A1\n")
        process.stdin.flush()
        assert b'"allowed": true' in process.stdout.readline()
        process.kill()
    assert reopened(path).state.funds["red"] == 70


@posix_only
def test_a_full_disk_never_reports_success(game, path):
    import resource

    def no_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [sys.executable, "-B", "-m", "ptwgen", "referee", "play", path]
    done = subprocess.run(command, input=b"buy tank A1\n", capture_output=True, preexec_fn=no_room)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"the command was not done" in done.stderr
    assert reopened(path).state == game.state


def test_a_deleted_save_never_reports_success(game, path):
    before = game.state
    path.unlink()
    with pytest.raises(InputError, match="moved or deleted"):
        game.play("buy tank A1")
    assert game.state == before


def foreign_database(data):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE recipes (name)")
        return db.serialize()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: CLEAN.encode(), "not a ptwgen saved game"),
        (foreign_database, "not a ptwgen saved game"),
        (lambda data: data[:50], "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data.replace(b'"cost":30', b'"cost":20'), "damaged"),
        (lambda data: data[:4096] + bytes(len(data) - 4096), "damaged"),
        (lambda data: data[:63] + b"\x04" + data[64:], "format 4, .* up to format 3"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_left_untouched(game, path, spoil, cause):
    bad = path.with_name("bad.ptw")
    bad.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(InputError, match=f"bad.ptw: .*{cause}"):
        TrackedGame.open(bad)
    assert bad.read_bytes() == spoilt
    assert {file.name for file in path.parent.iterdir()} == {path.name, "bad.ptw"}


def test_a_new_game_never_replaces_a_file(game, path):
    with pytest.raises(FileExistsError):
        TrackedGame.create(path, catalog.load_map("twin-lakes"))
    assert reopened(path).board == FACE_OFF


def test_opening_a_game_judges_nothing_again(game, path, monkeypatch):
    play(game, "buy tank A1", "next", "next", "attack A5 with A4")
    monkeypatch.delattr(game.rules.referee, "decide")
    monkeypatch.delattr(game.rules.language, "parse")
    assert reopened(path).state == game.state


@pytest.mark.parametrize(
    ("lines", "sides", "level"),
    [
        (["computer blue"], ("blue",), "normal"),
        (["computer Blue, red"], ("red", "blue"), "normal"),
        (["computer red", "computer blue hard"], ("blue",), "hard"),
        (["computer all", "level easy"], ("red", "blue"), "easy"),
        (["level hard", "computer red", "computer off"], (), "hard"),
    ],
)
def test_the_save_keeps_which_sides_the_computer_plays_and_how_well(
    game, path, lines, sides, level
):
    play(game, *lines)
    assert (reopened(path).history.computers, reopened(path).history.level) == (sides, level)


@pytest.mark.parametrize("line", ["computer", "computer red pink", "level", "level red hard"])
def test_a_side_or_level_that_does_not_exist_is_a_fault(game, line):
    with pytest.raises(InputError):
        game.play(line)


def test_a_hint_is_accepted_and_is_not_recorded(game):
    line = game.play("hint").facts["command"]
    assert game.revision == 1
    assert game.play(line).allowed


def test_the_computer_drops_its_plan_when_someone_else_writes(game, path):
    play(game, "computer red")
    assert game.computer_move()
    reopened(path).play("edit funds red 0")
    list(game.computer_moves())
    assert (game.to_act, game.state.funds["red"]) == ("blue", 0)
    assert game.computer_move() is None
