"""A game's pieces as files for other people: single pictures, a print shop, or a virtual table."""

import io
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlsplit

from ptwgen.core.errors import InputError, quoted, suggest
from ptwgen.files.output.folders import replace_files
from ptwgen.kit.exports import pictures, shop, tts
from ptwgen.kit.job import Files, Job
from ptwgen.kit.proofing import proofread
from ptwgen.printing.text import fonts

_NO_ADDRESS = "PUT-THE-ADDRESS-HERE"
_READ_ME = f"""\
Tabletop Simulator finds pictures by their full address, so save.json needs one change.

1. Put the folder "assets" on a web host, for everyone to see it. To play alone, leave it here.
2. In a text editor, replace every {_NO_ADDRESS} in save.json with the address of
   the folder that holds "assets", such as https://example.org/my-game or file:///C:/my-game.
3. Copy save.json and save.png to Tabletop Simulator's Saves folder, and load the game.

`ptwgen export tts` does step 2 for you.
"""


def export(kind: str, job: Job, folder: Path, force: bool, url: str | None) -> list[str]:
    """Write "pieces", "shop" or "tts", and return the files' names. On a failure nothing changes.

    `url` is where the folder will be on the web. Without it, a save names the files on this disk.
    """
    # The program takes a local path as it is, and would not undo any escapes in it.
    address = f"file:///{folder.resolve().as_posix()}" if url is None else _checked(url)
    files = _files(kind, job, address)
    # Games that were saved in Tabletop Simulator still use an earlier export's pictures.
    return replace_files(folder, f"export {kind}", files, force, lambda name: kind != "tts")


def export_zip(kind: str, job: Job) -> bytes:
    """The same files as a download, whose address is not known."""
    files = _files(kind, job, _NO_ADDRESS)
    notes = [("README.txt", _READ_ME.encode())] if kind == "tts" else []
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in (*files, *notes):
            entry = zipfile.ZipInfo(name)  # Its date is fixed.
            entry.external_attr = 0o644 << 16
            packed = name.endswith(".png")
            archive.writestr(entry, data, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _files(kind: str, job: Job, url: str) -> list[tuple[str, bytes]]:
    kinds: dict[str, Callable[[Job], Files]]
    kinds = {"pieces": pictures.files, "shop": shop.files, "tts": partial(tts.files, url=url)}
    if kind not in kinds:
        raise InputError(f"there is no export called {quoted(kind)}{suggest(kind, kinds)}")
    with fonts.using(job.options.fonts), proofread(job.board, job.sources):
        return list(kinds[kind](job))


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme == "file" or (parts.scheme in ("http", "https") and parts.netloc)
        address = quote(parts.geturl(), safe=":/%@[]~!$&'()*+,;=").rstrip("/")
    except ValueError:
        sound = False
    if not sound or parts.query or parts.fragment:
        raise InputError(
            f"{quoted(url)} is not the address of a folder, such as https://example.org/my-game"
        )
    return url.strip().rstrip("/") if parts.scheme == "file" else address
