"""Symbolic links, where the system can make them."""

import pytest

_PRIVILEGE_NOT_HELD = 1314


def make_link(path, target):
    """On Windows that takes a privilege. Wine reports success, and makes none."""
    try:
        path.symlink_to(target)
    except OSError as error:
        if getattr(error, "winerror", None) != _PRIVILEGE_NOT_HELD:
            raise
    if not path.is_symlink():
        pytest.skip("this system makes no symbolic links")
