"""The unit tests of the pages' scripts, which `node --test` runs."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.table import lacking

FILES = sorted(Path(__file__).parent.rglob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_scripts(file):
    node = shutil.which("node") or lacking("no Node: install Node.js 18 or later")
    run = subprocess.run([node, "--test", file], capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
