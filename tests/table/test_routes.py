import subprocess
import sys

import pytest

from ptwgen.core.errors import InputError
from ptwgen.table.folder import GamesFolder
from ptwgen.table.routes import respond

NOT_IN_A_BROWSER = [
    "flask",
    "werkzeug",
    "threading",
    "multiprocessing",
    "PIL",
    "reportlab",
    "click",
]

IMPORT_ALL = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import ptwgen.table
for module in pkgutil.walk_packages(ptwgen.table.__path__, "ptwgen.table."):
    importlib.import_module(module.name)
"""


def test_the_table_imports_without_a_server_threads_or_printing():
    subprocess.run([sys.executable, "-c", IMPORT_ALL, *NOT_IN_A_BROWSER], check=True, timeout=120)


def test_an_unknown_address_is_404(tmp_path):
    assert respond(GamesFolder(tmp_path), "GET", "/api/nothing?at=all").status == 404


@pytest.mark.parametrize("hidden", "\u202e\u2066\u200f\u2028\x9b\x7f\x1b\t\n\0")
def test_a_name_cannot_hold_what_a_screen_would_obey(tmp_path, hidden):
    with pytest.raises(InputError, match="cannot name a file"):
        GamesFolder(tmp_path).file(f"fri{hidden}day.ptw")
