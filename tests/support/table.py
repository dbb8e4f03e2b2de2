"""A real `ptwgen serve` on loopback, and a real browser to point at it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ptwgen.tracked import TrackedGame
from tests.support.workers import hear_ctrl_c

# Only a failing test waits this long.
PATIENCE_MS = int(os.environ.get("PTWGEN_PATIENCE_MS", 60_000))
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}

# The headless shell opens a page in a third of the time.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# Otherwise Chromium calls home.
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Server:
    """`url` has no final slash. `link` is the printed one, which with --lan has the key."""

    def __init__(self, games, *flags, program="ptwgen"):
        self.games, self.flags, self.program, self.port = games, flags, program, 0
        self.start()

    def start(self):
        """Start it, or start it again on the same port."""
        command = ["serve", "--port", str(self.port), "--games", str(self.games), *self.flags]
        self.process = subprocess.Popen(
            [sys.executable, "-m", self.program, *command],
            cwd=Path(__file__).parents[2],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=hear_ctrl_c,
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl" in line:  # The pseudo-language lengthens the word.
                break
        found = re.search(r"(http://127\.0\.0\.1:(\d+))\S*", self.greeting)
        assert found, f"the server printed no link: {self.greeting!r}"
        self.link, self.url, self.port = found[0], found[1], int(found[2])

    def read(self, name):
        return TrackedGame.open(self.games / f"{name}.ptw")

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def lacking(reason):
    """Skip a test whose tool is not installed; in CI, fail it."""
    (pytest.fail if os.environ.get("PTWGEN_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


def chromiums():
    return [path for path in map(shutil.which, _CHROMIUMS) if path]


def launch_chromium(playwright, *flags):
    """The one on PATH, else Playwright's own, else Chrome. None if there is none."""
    from playwright.sync_api import Error

    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    # Phones do not snap letters to whole pixels, which would make words wider.
    args = [*_QUIET, *flags, "--font-render-hinting=none"]
    args += ["--no-sandbox"] if as_root else []
    for choice in (*({"executable_path": path} for path in chromiums()), {}, {"channel": "chrome"}):
        try:
            return playwright.chromium.launch(args=args, **choice)
        except Error:
            continue
    return None
