import gc
import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from ptwgen.cli.main import status_of
from ptwgen.designer import evening
from ptwgen.workers import cores

os.environ["LANGUAGE"] = "en"  # Whatever the system speaks.

gc.set_threshold(100_000)  # As in the command line: the tests make many objects, and few cycles.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Most tests need a new map, and not the seconds of play that even it. See test_evening.py.
evening.COMMANDS = 0


def pytest_itemcollected(item):
    # The pages' `table` asks for its browser only as it runs, by its parameter.
    table = item.callspec.params.get("table") if hasattr(item, "callspec") else None
    if "browser" in item.fixturenames or table:
        item.add_marker("browser")
    if "site_phone" in item.fixturenames or table == "site":  # Only one worker need start it.
        item.add_marker(pytest.mark.xdist_group("site"))


def pytest_xdist_auto_num_workers(config):
    """A browser test waits for frames and timers, during which another can use its core."""
    return cores() + 2 if config.option.markexpr == "browser" else cores()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Browser tests go last, as the prompt cannot start inside Playwright's event loop."""
    items.sort(key=lambda item: bool(item.get_closest_marker("browser")))


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def ptwgen(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder: ptwgen("check", path)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PTWGEN_DEBUG", "1")

    def run(*args, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        status = status_of([str(arg) for arg in args])
        return Result(status, *capsys.readouterr())

    return run
