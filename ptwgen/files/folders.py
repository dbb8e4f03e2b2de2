"""Replacing several files in a folder: all of them, or none."""

import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ptwgen.files.saving import cannot_write

_DRAFTS = ".ptwgen-draft-"
_ABANDONED_AFTER = 3600  # Seconds. Only a killed process leaves its drafts behind.


def replace_files(
    folder: Path, files: Iterable[tuple[str, bytes]], outdated: Callable[[Path], bool]
) -> list[str]:
    """Write the files, remove the others that are `outdated`, and return the names written.

    Nothing in the folder changes until all are drafted, and a failure after that is rolled back.
    """
    drafts = folder / f"{_DRAFTS}{os.urandom(6).hex()}"
    names = []
    try:
        (drafts / "earlier").mkdir(parents=True)
        for name, data in files:
            (drafts / name).write_bytes(data)
            names.append(name)
        written = set(names)
        stale = [p.name for p in folder.iterdir() if p.name not in written and outdated(p)]
        _swap(folder, drafts, names, stale)
    except OSError as error:
        failed = Path(error.filename2 or error.filename or drafts).name
        raise cannot_write(folder / failed if failed in names else folder, error) from None
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
    _sweep(folder)
    return names


def _swap(folder: Path, drafts: Path, names: list[str], stale: list[str]) -> None:
    earlier = drafts / "earlier"
    touched = []
    try:
        for name in names:
            if (folder / name).is_file():
                _keep(folder / name, earlier / name)
            touched.append(name)
            (drafts / name).replace(folder / name)
        for name in stale:
            touched.append(name)
            (folder / name).replace(earlier / name)
    except BaseException:
        for name in touched:
            with suppress(OSError):
                if (earlier / name).exists():
                    (earlier / name).replace(folder / name)
                elif name not in stale and not (drafts / name).exists():
                    (folder / name).unlink()
        raise


def _keep(path: Path, copy: Path) -> None:
    """The file stays where it is meanwhile, so that there is no moment without one."""
    try:
        copy.hardlink_to(path)
    except OSError:
        shutil.copy2(path, copy)


def _sweep(folder: Path) -> None:
    for drafts in folder.glob(f"{_DRAFTS}*"):
        with suppress(OSError):
            if time.time() - drafts.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(drafts)
