"""Our Python, its data and its libraries, as one .tar.xz for the browser to unpack."""

import tarfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ptwgen.core import bundled
from ptwgen.lookup.search_terms import STEMMERS

Files = Iterator[tuple[str, bytes]]

XZ_PRESET: Literal[0, 6] = 6

_PACKAGE = Path(__file__).resolve().parents[2]
_LEFT_OUT = (
    *("cli/*", "web/*", "kit/*", "designer/*", "_data/*", "__main__.py"),
    *("design/*", "*/design/*"),  # Only the painter makes and judges maps.
    # Nothing is printed from the site.
    *("*/artwork/rulebook/*", "*/artwork/api.py", "*/artwork/score*", "*/artwork/cards.py"),
    *(f"printing/rulebook/{it}.py" for it in ("binding", "book", "details", "lesson", "reference")),
    *("printing/writers/pdf*", "printing/sheets/packing.py", "printing/sheets/slabs.py"),
)

# Pure Python from this installation, by distribution. Of fontTools and reportlab, only what we use.
_LIBRARIES = {
    "PyYAML": ("yaml", ["*.py"]),
    "webencodings": ("webencodings", ["*.py"]),
    "tinycss2": ("tinycss2", ["*.py"]),
    "fonttools": (
        "fontTools",
        [
            *("__init__.py", "svgLib/**/*.py", "misc/loggingTools.py", "misc/textTools.py"),
            *(f"misc/{it}.py" for it in ("__init__", "etree", "transform")),
            *(f"pens/{it}.py" for it in ("__init__", "basePen", "filterPen", "pointPen")),
            *(f"pens/{it}.py" for it in ("recordingPen", "transformPen")),
        ],
    ),
    # Without its __init__.py, which loads every language.
    "snowballstemmer": (
        "snowballstemmer",
        ["among.py", "basestemmer.py", *(f"{it}_stemmer.py" for it in STEMMERS.values())],
    ),
    "svgwrite": ("svgwrite", ["*.py", "data/*.py"]),
    "reportlab": (
        "reportlab",
        [
            *("__init__.py", "rl_config.py", "rl_settings.py"),
            *(f"lib/{it}.py" for it in ("__init__", "abag", "logger", "pagesizes", "rl_accel")),
            *(f"lib/{it}.py" for it in ("rl_safe_eval", "rltempfile", "units", "utils")),
            *(f"pdfbase/{it}.py" for it in ("__init__", "_fontdata*", "pdfdoc", "pdfmetrics")),
            *(f"pdfbase/{it}.py" for it in ("pdfutils", "rl_codecs", "ttfonts")),
        ],
    ),
}
# These are a zip of their own, which is loaded only when a workbook is opened.
_FOR_WORKBOOKS = {"openpyxl": ("openpyxl", ["**/*.py"]), "et_xmlfile": ("et_xmlfile", ["*.py"])}
# reportlab imports Pillow, which has no build for the browser, but reads fonts without it.
_NO_PILLOW = ("PIL.py", b"Image = None\n")


def archive(maps: Mapping[str, bytes], wheel: bytes) -> bytes:
    """The same files give the same bytes. `maps` are by file name."""
    files = dict([*_ours(), *_libraries(_LIBRARIES), *_unpacked(wheel), _NO_PILLOW])
    files |= {f"maps/{name}": data for name, data in maps.items()}
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w:xz", preset=XZ_PRESET) as opened:
        for name, data in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            opened.addfile(member, BytesIO(data))
    return packed.getvalue()


def workbook_libraries() -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as opened:
        for name, data in _libraries(_FOR_WORKBOOKS):
            opened.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # Its date is fixed.
    return packed.getvalue()


def licences(wheel: bytes) -> Files:
    """Those of the libraries in the archive."""
    for name in _LIBRARIES | _FOR_WORKBOOKS:
        files = distribution(name).files or ()
        named = (it for it in files if it.name.upper().startswith(("LICEN", "COPYING")))
        found = (it for it in named if "-info" in str(it))
        yield f"{name}.txt", b"\n".join(it.read_binary() for it in found)
    with ZipFile(BytesIO(wheel)) as opened:
        yield "msgspec.txt", opened.read(next(it for it in opened.namelist() if "LICENSE" in it))


def _ours() -> Files:
    yield "bytecode.py", Path(__file__).with_name("bytecode.py").read_bytes()
    for name, data in tree(_PACKAGE, "**/*.py"):
        if not any(fnmatchcase(name, it) for it in _LEFT_OUT):
            yield f"ptwgen/{name}", data
    for name, data in tree(bundled.CONTENT):
        if not name.startswith("languages/"):  # A device fetches only its own.
            yield f"content/{name}", data
    for name, data in tree(bundled.TEMPLATES):
        if not name.startswith("fonts/"):  # The pages load the same files.
            yield f"templates/{name}", data


def _libraries(wanted: Mapping[str, tuple[str, list[str]]]) -> Files:
    for package, patterns in wanted.values():
        spec = find_spec(package)
        assert spec and spec.origin, f"{package} is a dependency"
        for pattern in patterns:
            for name, data in tree(Path(spec.origin).parent, pattern):
                yield f"{package}/{name}", data


def _unpacked(wheel: bytes) -> Files:
    with ZipFile(BytesIO(wheel)) as opened:
        yield from (
            (it, opened.read(it)) for it in opened.namelist() if it.endswith((".py", ".so"))
        )


def tree(folder: Path, pattern: str = "**/*") -> Files:
    """The files that match, less hidden ones, by their names within the folder."""
    for path in sorted(folder.glob(pattern)):
        if path.is_file() and not path.name.startswith("."):
            yield path.relative_to(folder).as_posix(), path.read_bytes()
