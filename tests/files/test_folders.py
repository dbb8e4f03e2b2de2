import os
from pathlib import Path

import pytest

from ptwgen.core.errors import InputError
from ptwgen.files.output.folders import RECORD, checksum, record_bytes, replace_files
from ptwgen.files.output.saving import save
from tests.support.printouts import contents

OLD, FRESH = b"old", b"new"
EARLIER = {"a": OLD, "b": OLD, "stale": OLD, "mine": b"mine"}
NEW = {"a": FRESH, "b": FRESH, "c": FRESH}


@pytest.fixture
def folder(tmp_path):
    replace_files(tmp_path, "build", [(name, OLD) for name in EARLIER])
    (tmp_path / "mine").write_bytes(b"mine")
    return tmp_path


def replace(folder):
    return replace_files(folder, "build", NEW.items())


def test_files_are_replaced_and_only_outdated_ones_removed(folder):
    assert replace(folder) == list(NEW)
    assert contents(folder) == NEW | {"mine": b"mine"}


@pytest.mark.parametrize("step", range(5))
@pytest.mark.parametrize(
    ("failure", "raised"), [(KeyboardInterrupt, KeyboardInterrupt), (PermissionError, InputError)]
)
def test_a_failure_at_any_step_of_the_swap_is_rolled_back(
    folder, monkeypatch, step, failure, raised
):
    real, steps = Path.replace, iter(range(100))

    def failing(path, target):
        if next(steps) == step:
            raise failure
        return real(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(raised):
        replace(folder)
    assert contents(folder) == EARLIER


def test_a_folder_in_the_way_is_named_and_kept(folder):
    (folder / "c").mkdir()
    with pytest.raises(InputError, match=r"cannot write '.*c'"):
        replace(folder)
    assert contents(folder) == EARLIER | {"c": False}


def test_drafts_of_a_killed_build_are_swept_up_but_not_those_of_a_running_one(folder):
    for name in (".ptwgen-draft-killed", ".ptwgen-draft-running"):
        (folder / name).mkdir()
    os.utime(folder / ".ptwgen-draft-killed", (0, 0))
    replace(folder)
    assert [path.name for path in folder.glob(".ptwgen-draft*")] == [".ptwgen-draft-running"]


def test_a_users_file_is_replaced_only_by_force(folder):
    (folder / "b").write_text("retouched")
    before = contents(folder)
    with pytest.raises(InputError, match=r"(?s)b' was not written.*--force"):
        replace(folder)
    assert contents(folder) == before
    replace_files(folder, "build", NEW.items(), force=True)
    assert contents(folder)["b"] == FRESH


def test_files_are_ours_until_they_are_edited(tmp_path):
    def write(files):
        return replace_files(tmp_path, "site", files.items())

    write({"index.html": b"1", "js/old.js": b"1", "js/edited.js": b"1"})
    (tmp_path / "js/edited.js").write_text("mine")
    write({"index.html": b"2"})
    assert contents(tmp_path / "js") == {"edited.js": b"mine"}
    with pytest.raises(InputError, match=r"edited\.js"):
        write({"index.html": b"3", "js/edited.js": b"3"})
    assert (tmp_path / "index.html").read_text() == "2"


def test_a_file_that_windows_holds_open_is_named_with_a_hint(folder, monkeypatch):
    real = Path.replace

    def held(path, target):
        if target == folder / "b":
            raise PermissionError(13, "Access is denied", str(path), 5, str(target))
        return real(path, target)

    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(InputError, match=r"b': Access is denied.*close it"):
        replace(folder)
    assert contents(folder) == EARLIER


def test_a_copy_of_our_file_and_another_commands_files_are_kept(folder):
    (folder / "copy").write_bytes(OLD)
    before = contents(folder)
    replace_files(folder, "export", [("d", FRESH)])
    assert contents(folder) == before | {"d": FRESH}
    with pytest.raises(InputError):
        replace_files(folder, "export", [("a", FRESH)])
    replace(folder)
    assert contents(folder) == NEW | {"copy": OLD, "d": FRESH, "mine": b"mine"}


def test_files_that_are_not_outdated_stay_ours(folder):
    replace_files(folder, "build", [("a", FRESH)], outdated=lambda name: False)
    assert contents(folder)["stale"] == OLD
    replace(folder)
    assert "stale" not in contents(folder)


def test_a_record_cannot_claim_a_file_outside_its_folder(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "thesis").write_bytes(OLD)
    claims = dict.fromkeys(("../thesis", str(tmp_path / "thesis")), checksum(OLD))
    (tmp_path / "out" / RECORD).write_bytes(record_bytes({"build": claims}))
    replace(tmp_path / "out")
    assert (tmp_path / "thesis").exists()


def test_an_earlier_releases_build_needs_force_once(tmp_path):
    (tmp_path / "a").write_bytes(OLD)
    with pytest.raises(InputError, match=r"--force.*0\.2\.0"):
        replace(tmp_path)
    replace_files(tmp_path, "build", [("a", b"newer")], force=True)
    assert replace(tmp_path) == list(NEW)


def test_one_named_file_is_replaced_only_by_force(tmp_path):
    save(tmp_path / "a", OLD)
    with pytest.raises(InputError, match="--force"):
        save(tmp_path / "a", FRESH)
    assert contents(tmp_path) == {"a": OLD}
    save(tmp_path / "a", FRESH, force=True)
    assert contents(tmp_path) == {"a": FRESH}


@pytest.mark.parametrize("what", ["position", "scoresheet"])
def test_the_prompts_export_replaces_a_file_only_by_force(ptwgen, tmp_path, what):
    (mine := tmp_path / "my.svg").write_bytes(OLD)
    play = ("referee", "play", "g", "--map", "mill-crossing")
    assert "--force" in ptwgen(*play, stdin=f"export {what} my.svg\n").err
    assert mine.read_bytes() == OLD
    assert ptwgen(*play, stdin=f"export {what} my.svg --force\n").status == 0
    assert mine.read_bytes().startswith(b"<svg")
