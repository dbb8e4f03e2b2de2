"""What a Unix shell and terminal do for a program, and Windows leaves to the program itself."""

import os
import sys
from collections.abc import Sequence

_STREAMS = (-11, -12)  # Windows' numbers for stdout and stderr.
_OBEY_ESCAPES = 0x0004  # ENABLE_VIRTUAL_TERMINAL_PROCESSING


def on_windows() -> bool:
    return sys.platform == "win32"


def arguments(typed: Sequence[str]) -> list[str]:
    """The arguments, with ~ and * expanded where no shell has done so."""
    return [path for word in typed for path in _expanded(word)] if on_windows() else list(typed)


def _expanded(word: str) -> list[str]:
    import glob

    word = os.path.expanduser(word)  # noqa: PTH111 - it may be no path, and must stay as typed.
    # A ? alone is a question or a die to be rolled, and [ is an ordinary letter of a file's name.
    found = glob.glob(word.replace("[", "[[]")) if "*" in word else []  # noqa: PTH207
    return sorted(found) or [word]


def colour() -> bool | None:
    """False if colour codes must not be sent, or else None, for colour in a terminal only."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return False if on_windows() and not all(map(_obeys_escapes, _STREAMS)) else None


def _obeys_escapes(stream: int) -> bool:
    """Ask the console to obey colour codes. One from before Windows 10 declines."""
    import ctypes

    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009 - only Windows has it.
    kernel.GetStdHandle.restype = ctypes.c_void_p
    handle, mode = ctypes.c_void_p(kernel.GetStdHandle(stream)), ctypes.c_ulong()
    if not kernel.GetConsoleMode(handle, ctypes.pointer(mode)):
        return True  # A file or a pipe, which is sent no colour anyway.
    return bool(kernel.SetConsoleMode(handle, mode.value | _OBEY_ESCAPES))
