"""The games folder: the only place, beside bundled content, that the app reads or writes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import cast

from flask import current_app

from ptwgen import catalog
from ptwgen.catalog import AnyMap
from ptwgen.errors import InputError, quoted
from ptwgen.files import bundled
from ptwgen.files.shelf import Shelf

SAVE_SUFFIX = ".ptw"
MAP_SUFFIXES = (".yaml", ".yml")

_PLAIN_NAME = re.compile(r'(?![. ])[^\x00-\x1f\x7f/\\:*?"<>|\ud800-\udfff]+(?<![. ])')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.I)  # Not files, on Windows.
_LONGEST_NAME = 200


class GamesFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def shelf(self, uploads: Mapping[str, bytes] | None = None) -> Shelf:
        return Shelf(fence=self.path, uploads=uploads)

    def files(self) -> list[Path]:
        """What lies directly in the folder, less hidden files and links that lead out of it."""
        found = []
        for path in sorted(self.path.glob("*")):
            with suppress(InputError, OSError):
                if self.file(path.name).is_file():
                    found.append(path)
        return found

    def file(self, name: str) -> Path:
        """The path for a file name, whether or not it exists yet."""
        plain = _PLAIN_NAME.fullmatch(name) and not _DEVICE.fullmatch(name)
        if not plain or len(name.encode()) > _LONGEST_NAME:
            raise InputError(f"{quoted(name)} cannot name a file; use letters, digits and spaces")
        path = self.path / name
        if path.is_symlink() and not self._leads_inside(path):
            raise InputError(f"{quoted(name)} leads outside the games folder")
        return path

    def map_refs(self) -> list[str]:
        """The bundled maps, then each file here that may be a map."""
        own = [path.name for path in self.files() if path.suffix.lower() in MAP_SUFFIXES]
        return [*bundled.names(bundled.MAPS), *own]

    def load_map(self, ref: str) -> AnyMap:
        if ref in bundled.names(bundled.MAPS):
            return _bundled_map(ref)
        return catalog.load_map(ref, shelf=self.shelf())

    def _leads_inside(self, link: Path) -> bool:
        try:
            return link.resolve().is_relative_to(self.path)
        except (OSError, RuntimeError):
            return False


def games_folder() -> GamesFolder:
    return cast(GamesFolder, current_app.extensions["games_folder"])


@lru_cache
def _bundled_map(name: str) -> AnyMap:
    return catalog.load_map(name)
