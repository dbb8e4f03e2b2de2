import os
from pathlib import Path

import pytest

from ptwgen.core.errors import InputError
from ptwgen.files.folders import replace_files
from tests.support.printouts import contents

EARLIER = {"a": b"old", "b": b"old", "stale": b"old", "mine": b"mine"}
NEW = {"a": b"new", "b": b"new", "c": b"new"}


@pytest.fixture
def folder(tmp_path):
    for name, data in EARLIER.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def replace(folder):
    return replace_files(folder, NEW.items(), lambda path: path.name == "stale")


def test_files_are_replaced_and_only_outdated_ones_removed(folder):
    assert replace(folder) == list(NEW)
    assert contents(folder) == NEW | {"mine": b"mine"}


@pytest.mark.parametrize("step", range(4))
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
    assert [path.name for path in folder.glob(".*")] == [".ptwgen-draft-running"]
