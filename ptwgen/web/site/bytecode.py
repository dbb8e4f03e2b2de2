"""Compiling in the browser, once. Pyodide keeps no bytecode, and compiling is most of its start."""

import py_compile
import sys
from collections.abc import Iterator
from importlib.util import cache_from_source
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from ptwgen.catalog import GAMES

_SCRATCH = Path("/tmp/source.py")


def compile_all(app: str, library: str, found: dict[str, bytes]) -> Iterator[None]:
    """Fill `found` with the files of `app` and the standard `library`'s zip, as compiled.

    It yields after each module, so that a request never waits long.
    """
    for game in GAMES.values():
        # Loading these shows which parts of the standard library are used.
        for room in ("referee", "language", "players", "app", "pictures"):
            getattr(game, room)
            yield
    for path in sorted(it for it in Path(app).rglob("*") if it.is_file()):
        if path.suffix == ".py":
            imported = Path(cache_from_source(str(path)))
            found[f"{path}c"] = (
                imported.read_bytes()
                if imported.exists()
                else _compiled(path.read_bytes(), str(path))
            )
            yield
        elif path.suffix != ".pyc":
            found[str(path)] = path.read_bytes()
    zipped = BytesIO(Path(library).read_bytes())
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(zipped, "a") as archive:
        for name in archive.namelist():
            if f"{library}/{name}" in used:
                archive.writestr(f"{name}c", _compiled(archive.read(name), f"{library}/{name}"))
                yield
    found[library] = zipped.getvalue()


def _compiled(source: bytes, name: str) -> bytes:
    _SCRATCH.write_bytes(source)
    target = _SCRATCH.with_suffix(".pyc")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(_SCRATCH), str(target), name, True, invalidation_mode=unchecked)
    return target.read_bytes()
