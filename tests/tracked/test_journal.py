import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.tracked import DamagedError, Stale, TrackedGame, recover
from ptwgen.tracked.journal import FORMAT, Journal, file_uri
from tests.support.maps import FIXTURES

BOARD = catalog.load_map("mill-crossing")


@pytest.fixture
def game(tmp_path):
    return TrackedGame.create(tmp_path / "g.ptw", BOARD, seed=1)


def lines_in(path):
    return [entry.line for entry in TrackedGame.open(path).history.entries[1:]]


def test_opening_a_save_leaves_this_process_its_locks(game):
    write = (
        "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    )
    with closing(sqlite3.connect(game.journal.path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        TrackedGame.open(game.journal.path).journal.copy()
        other = subprocess.run(
            [sys.executable, "-c", write, game.journal.path], capture_output=True
        )
    assert b"database is locked" in other.stderr


@pytest.mark.parametrize("put_back", [shutil.copyfile, shutil.copy2, shutil.move])
def test_a_backup_put_over_an_open_save_is_played_on_from(game, tmp_path, put_back):
    path = game.journal.path
    game.play("buy tank A1")
    shutil.copy2(path, tmp_path / "backup")
    for line in ("next", "next", "end"):
        game.play(line)
    put_back(tmp_path / "backup", path)
    with pytest.raises(Stale):
        game.play("end")
    game.play("buy tank B1")
    assert lines_in(path) == ["buy tank A1", "buy tank B1"]


def test_a_copy_that_went_another_way_is_noticed_though_it_ends_alike(game, tmp_path):
    other = TrackedGame.open(shutil.copy(game.journal.path, tmp_path / "other.ptw"))
    for each, square in ((game, "A1"), (other, "B1")):
        each.play(f"buy tank {square}")
        each.play("next")
    shutil.copyfile(other.journal.path, game.journal.path)
    assert not game.journal.add([b"{}"])
    with pytest.raises(Stale):
        game.play("next")
    assert game.state == other.state


def test_a_prompt_in_another_process_refuses_to_write_after_a_backup(game, tmp_path):
    path, backup = game.journal.path, game.journal.path.read_bytes()
    command = [sys.executable, "-m", "ptwgen", "referee", "play", path, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as prompt:

        def allowed(line):
            prompt.stdin.write(f"{line}\n".encode())
            prompt.stdin.flush()
            return b'"allowed": true' in prompt.stdout.readline()

        assert all(map(allowed, ["end"] * 3))
        path.write_bytes(backup)
        assert [allowed("end"), allowed("next")] == [False, True]
    assert lines_in(path) == ["next"]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a b.ptw"), "file:////nas/games/a%20b.ptw"),
        (PureWindowsPath(r"\\?\UNC\nas\games\a.ptw"), "file:////nas/games/a.ptw"),
        (PureWindowsPath(r"\\?\C:\games\a.ptw"), "file:///C:/games/a.ptw"),
        (PureWindowsPath(r"C:\games\#1.ptw"), "file:///C:/games/%231.ptw"),
        (PurePosixPath("/games/100%?.ptw"), "file:///games/100%25%3F.ptw"),
    ],
)
def test_a_uri_has_no_host(path, uri):
    assert file_uri(path) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="there it would name a server")
def test_sqlite_takes_the_uri_of_a_network_path(game):
    uri = file_uri(PureWindowsPath(f"/{game.journal.path}"))
    with closing(sqlite3.connect(f"{uri}?mode=ro", uri=True)) as db:
        assert uri.startswith("file:////")
        assert db.execute("SELECT count(*) FROM records").fetchone() == (2,)


@pytest.mark.parametrize("name", ["a\u202eb.ptw", "a\x9bb.ptw"])
def test_a_new_game_is_not_named_with_a_control_character(tmp_path, name):
    with pytest.raises(InputError, match="cannot name a game"):
        TrackedGame.create(tmp_path / name, BOARD)


@pytest.mark.parametrize("name", ["squares", "hexes"])
def test_format_1_stays_so_until_it_is_played_on(tmp_path, name):
    path = tmp_path / "old.ptw"
    path.write_bytes(before := (FIXTURES / "format-1" / f"{name}.ptw").read_bytes())
    game = TrackedGame.open(path)
    records, state = Journal(path).read().records, game.state
    game.play("status")
    assert path.read_bytes() == before
    for line in ("computer off", "undo", "redo"):
        game.play(line)
    assert int.from_bytes(path.read_bytes()[60:64]) == FORMAT
    assert Journal(path).read().records[: len(records)] == records
    assert TrackedGame.open(path).state == state


@pytest.fixture(scope="module")
def long_save(tmp_path_factory):
    """The bytes of a save of many pages, and its records."""
    game = TrackedGame.create(tmp_path_factory.mktemp("long") / "g.ptw", BOARD, seed=1)
    for _ in range(120):
        game.play("end")
    return game.journal.path.read_bytes(), Journal(game.journal.path).read().records


def zeroed(data, start, end):
    return data[:start] + bytes(end - start) + data[end:]


@pytest.mark.parametrize(
    ("spoil", "least", "most"),
    [
        (lambda data, records: data[: len(data) // 8192 * 4096 + 100], 30, 70),
        (lambda data, records: data.replace(records[41], records[41].upper()), 40, 40),
        (lambda data, records: zeroed(data, 0, 4096), 121, 121),
        (lambda data, records: zeroed(data, 4096, 8192), 121, 121),
    ],
    ids=["cut short", "one record", "the header", "the index"],
)
def test_all_before_the_damage_is_recovered(long_save, tmp_path, spoil, least, most):
    path, records = tmp_path / "g.ptw", long_save[1]
    path.write_bytes(spoilt := spoil(*long_save))
    with pytest.raises(InputError):
        TrackedGame.open(path)
    found = recover(path)
    assert (found.path.name, path.read_bytes()) == ("g-recovered.ptw", spoilt)
    assert least <= found.entries <= most
    assert Journal(found.path).read().records == records[: found.entries + 1]
    assert TrackedGame.open(found.path).play("end").allowed
    again = recover(path)
    assert (again.path, again.entries, again.earlier) == (found.path, found.entries + 1, True)


def test_random_damage_never_recovers_a_wrong_record(long_save, tmp_path):
    (data, records), luck, recovered = long_save, random.Random(1), 0
    for n in range(30):
        path, at = tmp_path / f"{n}.ptw", luck.randrange(len(data))
        noise = luck.randbytes(luck.choice([1, 40, 5000]))
        path.write_bytes(data[:at] + noise + data[at + len(noise) :])
        try:
            found = recover(path)
        except InputError:
            continue
        assert Journal(found.path).read().records == records[: found.entries + 1]
        recovered += 1
    assert recovered > 20


def test_a_record_that_spans_pages_is_recovered(tmp_path):
    path = tmp_path / "g.ptw"
    TrackedGame.create(path, replace(BOARD, description="A long story. " * 1000))
    records = Journal(path).read().records
    assert len(records[0]) > 4096
    assert Journal(recover(path).path).read().records == records


def test_the_prompt_offers_recovery_of_a_save_with_a_gap(game, ptwgen):
    for line in ("buy tank A1", "next", "next"):
        game.play(line)
    with closing(sqlite3.connect(game.journal.path)) as db, db:
        db.execute("DELETE FROM records WHERE number = 3")
    with pytest.raises(DamagedError):
        TrackedGame.open(game.journal.path)
    assert "--recover" in ptwgen("referee", "play", "g.ptw").err
    assert ptwgen("referee", "play", "g.ptw", "--recover", stdin="end\n").status == 0
    assert lines_in(game.journal.path.with_name("g-recovered.ptw")) == ["buy tank A1", "end"]


def test_recovery_passes_over_another_game_of_the_copys_name(game, tmp_path):
    TrackedGame.create(tmp_path / "g-recovered.ptw", BOARD, seed=2)
    assert recover(game.journal.path).path.name == "g-recovered-2.ptw"


def crash_while_writing(path):
    """Leave the files as a crash would: the save half written, and its journal beside it."""
    journal = path.with_name(f"{path.name}-journal")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA cache_size = 1; BEGIN")
        db.executemany("INSERT INTO records VALUES (NULL, ?, 0)", [(bytes(3000),)] * 40)
        left = {file: file.read_bytes() for file in (path, journal)}
    for file, data in left.items():
        file.write_bytes(data)


@pytest.mark.parametrize("then", ["nothing", "a backup", "a new game"])
def test_a_crashs_journal_is_applied_only_to_its_own_save(game, then):
    path = game.journal.path
    game.play("buy tank A1")
    backup = path.read_bytes()
    for _ in range(30):
        game.play("end")
    played = lines_in(path)
    crash_while_writing(path)
    if then == "a backup":
        path.write_bytes(backup)
    elif then == "a new game":
        path.unlink()
        TrackedGame.create(path, catalog.load_map("twin-lakes"))
    assert lines_in(path) == {"nothing": played, "a backup": played[:1], "a new game": []}[then]
    assert TrackedGame.open(path).play("end").allowed
