"""Replacing several files in a folder: all of them, or none."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, json

from ptwgen.core.errors import MAX_FAULTS, Fault, InputError
from ptwgen.files.output.saving import cannot_write

# Which of a folder's files each command wrote, so that they can be told from the user's.
RECORD = ".ptwgen-files.json"
Checksums = dict[str, str]  # By the file's path within the folder.

_DRAFTS = ".ptwgen-draft-"
_ABANDONED_AFTER = 3600  # Seconds. Only a killed process leaves its drafts behind.


def replace_files(
    folder: Path,
    command: str,
    files: Iterable[tuple[str, bytes]],
    force: bool = False,
    outdated: Callable[[str], bool] = lambda name: True,
) -> list[str]:
    """Write a command's files, remove its earlier ones that are `outdated`, and return the names.

    A name may have folders in it, with "/" between. A file is replaced or removed only if this
    command wrote it here and it is unchanged; `force` replaces others too. Nothing in the folder
    changes until all are drafted, and a failure after that is rolled back.
    """
    drafts = folder / f"{_DRAFTS}{os.urandom(6).hex()}"
    written: Checksums = {}
    try:
        drafts.mkdir(parents=True)
        for name, data in files:
            _made_room(drafts / "new" / name).write_bytes(data)
            written[name] = checksum(data)
        record = _read_record(folder)
        ours = {
            name: recorded
            for name, recorded in record.get(command, {}).items()
            if recorded and recorded == _checksum_on_disk(folder, name)
        }
        if not force:
            _refuse_others(folder, command, written, ours)
        stale = [name for name in ours if name not in written and outdated(name)]
        record[command] = {name: ours[name] for name in ours.keys() - stale} | written
        _made_room(drafts / "new" / RECORD).write_bytes(record_bytes(record))
        _swap(folder, drafts, [*written, RECORD], stale)
    except OSError as error:
        paths = [Path(it) for it in (error.filename, error.filename2) if it]
        named = (it for it in paths if it.is_relative_to(folder) and not it.is_relative_to(drafts))
        raise cannot_write(next(named, folder), error) from None
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
    _sweep(folder)
    return list(written)


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read_record(folder: Path) -> dict[str, Checksums]:
    """By command. A record that is missing or damaged claims nothing."""
    try:
        return json.decode((folder / RECORD).read_bytes(), type=dict[str, Checksums])
    except (OSError, ValueError, DecodeError):
        return {}


def record_bytes(record: dict[str, Checksums]) -> bytes:
    return json.format(json.encode(record, order="sorted"), indent=1) + b"\n"


def _checksum_on_disk(folder: Path, name: str) -> str:
    """Empty for a link, for what is no readable file, and for a name that leads out of `folder`."""
    path = folder / name
    try:
        inside = not Path(name).anchor and ".." not in Path(name).parts
        ordinary = inside and path.is_file() and not path.is_symlink()
        return checksum(path.read_bytes()) if ordinary else ""
    except (OSError, ValueError):
        return ""


def _refuse_others(folder: Path, command: str, written: Checksums, ours: Checksums) -> None:
    """A file that already has the new bytes loses nothing."""
    others = [
        folder / name
        for name, new in written.items()
        if name not in ours
        and ((folder / name).is_file() or (folder / name).is_symlink())
        and _checksum_on_disk(folder, name) != new
    ]
    if not others:
        return
    hint = "move them, choose another folder with -o, or replace them with --force"
    if not ours:
        hint += ", which files from ptwgen 0.2.0 or earlier need once"
    cause = f"was not written here by `ptwgen {command}`, or has been changed since"
    faults = [Fault(f"'{path}' {cause}") for path in others]
    raise InputError([*faults, Fault("no file has been replaced", flag_hint=hint)][-MAX_FAULTS:])


def _made_room(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _swap(folder: Path, drafts: Path, names: list[str], stale: list[str]) -> None:
    new, earlier = drafts / "new", drafts / "earlier"
    touched = []
    try:
        for name in names:
            if (folder / name).is_file():
                _keep(folder / name, _made_room(earlier / name))
            touched.append(name)
            (new / name).replace(_made_room(folder / name))
        for name in stale:
            touched.append(name)
            (folder / name).replace(_made_room(earlier / name))
    except BaseException:
        for name in touched:
            with suppress(OSError):
                if (earlier / name).exists():
                    (earlier / name).replace(folder / name)
                elif name not in stale and not (new / name).exists():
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
