"""Windows is simulated here. None of this has been run on it."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ptwgen.cli import console
from tests.support.maps import CLEAN


@pytest.fixture
def windows(monkeypatch):
    """A console whose `modern` says whether it can be told to obey colour codes."""
    screen = SimpleNamespace(modern=True, modes=[])

    def get_mode(handle, mode):
        mode.contents.value = 3
        return 1

    def set_mode(handle, mode):
        screen.modes.append(mode)
        return int(screen.modern)

    kernel = SimpleNamespace(
        GetStdHandle=lambda n: -n, GetConsoleMode=get_mode, SetConsoleMode=set_mode
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(console, "on_windows", lambda: True)
    monkeypatch.setenv("TERM", "")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return screen


@pytest.fixture
def terminal(ptwgen, monkeypatch):
    def run(*args):
        for stream in (sys.stdout, sys.stderr):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        result = ptwgen(*args)
        return result.out + result.err

    return run


def test_windows_expands_stars_and_the_home_folder(ptwgen, windows, monkeypatch, tmp_path):
    Path("home").mkdir()
    for name in ("one[1].yaml", "two.yaml", "home/three.yaml"):
        Path(name).write_text(CLEAN, encoding="utf-8")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    assert len(ptwgen("check", "*.yaml", "~/t*.yaml", "--json").json["maps"]) == 3
    assert console.arguments(["one[1]*", "????", "3*tank"]) == ["one[1].yaml", "????", "3*tank"]
    assert "'*.yml'" in ptwgen("check", "*.yml").err


def test_elsewhere_the_shell_has_had_its_say(ptwgen, monkeypatch):
    monkeypatch.setattr(console, "on_windows", lambda: False)
    Path("one.yaml").write_text(CLEAN, encoding="utf-8")
    assert ptwgen("check", "*.yaml").status == 2


COLOURFUL = [("referee", "move", "tank", "B2", "B3"), ("check", "gone.yaml"), ("biuld",), ("list",)]


@pytest.mark.parametrize("args", COLOURFUL)
@pytest.mark.parametrize("modern", [True, False])
def test_only_a_console_that_obeys_colour_codes_gets_them(terminal, windows, args, modern):
    windows.modern = modern
    assert ("\x1b[" in terminal(*args)) == modern
    assert set(windows.modes) == {7}


def test_no_color_is_honoured(terminal, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in terminal(*COLOURFUL[0])


def test_a_bare_group_prints_its_help(ptwgen):
    result = ptwgen("map")
    assert (result.status, result.err, result.out[:6]) == (0, "", "Usage:")


@pytest.mark.parametrize("name", ["a\0b.png", "x" * 300 + ".png", "no/a\x9b.png"])
@pytest.mark.parametrize("what", ["position", "scoresheet"])
def test_an_impossible_file_name_is_bad_input_and_the_game_goes_on(ptwgen, name, what):
    result = ptwgen("referee", "play", "g", "--json", stdin=f"export {what} {name}\nstatus")
    refused, status = result.json_lines
    assert (result.status, refused["allowed"], status["allowed"]) == (2, False, True)


@pytest.mark.parametrize("line", ["map a\0b.yaml", "units a\0b.csv", "funds --map a\0b.yaml"])
def test_a_nul_in_a_name_at_the_ruling_prompt_is_bad_input(ptwgen, line):
    assert ptwgen("referee", stdin=line).status == 2
