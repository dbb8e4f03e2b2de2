"""The maps, units, rule texts and templates that come with ptwgen."""

from pathlib import Path
from typing import Any

import yaml

from ptwgen.core.words import fold

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the two data folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

CONTENT = _DATA / "content"
TEMPLATES = _DATA / "templates"
MAPS = CONTENT / "maps"
UNITS = CONTENT / "units"
ICONS = TEMPLATES / "icons"

DEFAULT_MAP = "twin-lakes"


def names(folder: Path, suffix: str = ".yaml") -> list[str]:
    return sorted(path.stem for path in folder.glob(f"*{suffix}"))


def named(ref: str, folder: Path) -> str | None:
    """The bundled name that a user means by this, however they typed it."""
    return next((name for name in names(folder) if fold(name) == fold(ref)), None)


def read_own_yaml(path: Path) -> Any:
    """For our own files only: it is quick, and has none of the care that users' files need."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
