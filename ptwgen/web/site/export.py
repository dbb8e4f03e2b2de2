"""Writing the site: the pages, the runtime, the maps, and the answers that need no Python."""

import json
import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.core.errors import InputError
from ptwgen.core.messages import ENGLISH, Language, speaking, spoken, to_json
from ptwgen.core.words import slug
from ptwgen.files import languages
from ptwgen.files.output.folders import replace_files
from ptwgen.table.standalone import READ_MAP, open_folder
from ptwgen.web.languages import page_script
from ptwgen.web.pages import PAGES, SECTIONS
from ptwgen.web.site import bundle, runtime
from ptwgen.web.site.bundle import Files, tree

_WEB = Path(__file__).resolve().parent.parent
_FONTS = (
    *(f"DejaVuSansCondensed{it}.ttf" for it in ("", "-Bold", "-Latin", "-Bold-Latin")),
    "Play-Bold.ttf",
)
_ICON_SIZES = (192, 512)


def write_site(
    refs: Sequence[str],
    folder: Path,
    local_runtime: Path | None = None,
    force: bool = False,
    tell: Callable[[str], None] = print,
    language_chosen: bool = False,
) -> dict[str, bytes]:
    """Write the site in place of any earlier one, and return its files."""
    own = _named_maps(refs)
    python, first = runtime.load(local_runtime, tell), spoken().code if language_chosen else ""
    files = site_files(own | _bundled_maps(own), python, list(own), first)
    replace_files(folder, "export site", files.items(), force)
    return files


def site_files(
    boards: Mapping[str, catalog.AnyMap],
    python: Mapping[str, bytes],
    own: Sequence[str] = (),
    language: str = "",
) -> dict[str, bytes]:
    """The site is for its `own` maps, if it has any, and takes the name of an only one.

    It opens in `language`, or with none in the browser's, until a player chooses another.
    """
    maps = {
        f"{number:03}.{ref}{READ_MAP}": to_json(board)
        for number, (ref, board) in enumerate(boards.items())
    }
    packed = bundle.archive(maps, python[runtime.WHEEL])
    offered = {code: languages.load(code) for code in languages.codes()} | {spoken().code: spoken()}
    folders = {code: _language_folder(it, maps) for code, it in offered.items()}
    # These names change with their contents, so that no cache can mix two exports.
    pyodide, ours = (
        f"python/pyodide-{runtime.PYODIDE}/",
        f"python/ptwgen-{_hash(packed)[:12]}.tar.xz",
    )
    readers = bundle.workbook_libraries()
    workbooks = f"python/workbooks-{_hash(readers)[:12]}.zip"
    files = {
        **dict(_static()),
        **{f"licences/{name}": text for name, text in _licences(python[runtime.WHEEL])},
        **{name: data for folder in folders.values() for name, data in folder.files.items()},
        # Some hosts do not know that .mjs is JavaScript.
        **{pyodide + it.replace(".mjs", ".js"): python[it] for it in python if it != runtime.WHEEL},
        ours: packed,
        workbooks: readers,
    }
    fonts = [f"static/fonts/{name}" for name in _FONTS]
    loaded = [ours, *fonts, f"{pyodide}pyodide.asm.wasm", f"{pyodide}python_stdlib.zip"]
    settings = {
        "version": _hash(json.dumps(_hashes(files)).encode())[:12],
        "pyodide": pyodide,
        "bundle": ours,
        "workbooks": workbooks,
        "fonts": fonts,
        "bytes": sum(len(files[name]) for name in loaded),
        "languages": {code: folder.settings for code, folder in folders.items()},
        "language": language,
        "own": own,
        "name": boards[own[0]].name if len(own) == 1 else "",
    }
    scored = not own or any(catalog.game_of(boards[ref]).scored for ref in own)
    files |= _pages(settings, [name for name in files if name.startswith("licences/")], scored)
    names = dict.fromkeys(("name", "short_name"), settings["name"]) if settings["name"] else {}
    files["manifest.webmanifest"] = json.dumps(_MANIFEST | names, indent=1).encode()
    worker = (_WEB / "site" / "service-worker.js").read_text("utf-8")
    listed = f"const FILES = {json.dumps(_hashes(files), indent=1)};"
    files["service-worker.js"] = worker.replace("const FILES = {};", listed).encode()
    return files | {".nojekyll": b"", ".gitattributes": _git_attributes(files)}


def _git_attributes(names: Iterable[str]) -> bytes:
    """Git must not convert these files' line ends, or they would fail their checksums."""
    paths = {".gitattributes", *(re.sub("/.*", "/**", name) for name in names)}
    return "".join(f"/{path} -text\n" for path in sorted(paths)).encode()


def _named_maps(refs: Sequence[str]) -> dict[str, catalog.AnyMap]:
    """Under their files' names."""
    boards: dict[str, catalog.AnyMap] = {}
    for ref in dict.fromkeys(refs):
        board = catalog.load_map(ref)
        name = slug(Path(ref).stem) or f"map-{len(boards) + 1}"
        if boards.setdefault(name, board) != board:
            raise InputError(f"two maps would both be called '{name}' on the site; rename one file")
    return boards


def _bundled_maps(replaced: Container[str]) -> dict[str, catalog.AnyMap]:
    others = sorted(bundled.names(bundled.MAPS), key=lambda name: name != bundled.DEFAULT_MAP)
    return {name: catalog.load_map(name) for name in others if name not in replaced}


class _LanguageFolder(NamedTuple):
    settings: dict[str, Any]  # Where the pages find each file.
    files: dict[str, bytes]


def _language_folder(language: Language, maps: Mapping[str, bytes]) -> _LanguageFolder:
    files: dict[str, bytes] = {}

    def kept(data: bytes, suffix: str = "json") -> str:
        files[name := f"languages/{language.code}/{_hash(data)[:12]}.{suffix}"] = data
        return name

    with speaking(language):
        answers = {url: kept(body) for url, body in _answers(maps).items()}
    index = {
        "name": languages.own_name(language),
        "answers": answers,
        "script": "",
        "catalogue": "",
    }
    if language is not ENGLISH:
        index |= {"script": kept(page_script(language), "js"), "catalogue": kept(to_json(language))}
    return _LanguageFolder(index, files)


def _answers(maps: Mapping[str, bytes]) -> dict[str, bytes]:
    """What the pages need before they can be drawn, so that they need not wait for Python."""
    with TemporaryDirectory() as games, TemporaryDirectory() as exported:
        for name, data in maps.items():
            (Path(exported) / name).write_bytes(data)
        site = open_folder(games, exported)
        urls = ["/api/maps"]
        for ref in site.exported:
            urls += [f"/api/maps/{quote(ref)}", f"/api/rules?{urlencode({'map': ref})}"]
        replies = {url: site.reply("GET", url) for url in urls}
    for url, reply in replies.items():
        if reply.status != 200:
            raise InputError(f"the site could not answer {url}: {reply.body.decode()}")
    return {url: reply.body for url, reply in replies.items()}


def _static() -> Files:
    import resvg_py

    for name, data in tree(_WEB / "static"):
        if not name.startswith(("js/painter", "css/painter")):
            yield f"static/{name}", data
    for name in _FONTS:
        yield f"static/fonts/{name}", (bundled.TEMPLATES / "fonts" / name).read_bytes()
    logo = (_WEB / "static" / "logo.svg").read_text("utf-8")
    for side in _ICON_SIZES:
        png = resvg_py.svg_to_bytes(svg_string=logo, width=side, height=side, background="#f2c14e")
        yield f"static/icon-{side}.png", bytes(png)


def _licences(wheel: bytes) -> Files:
    yield from tree(_WEB / "site" / "licences")
    yield from bundle.licences(wheel)
    for font in ("DejaVu", "Play"):
        yield f"{font}-font.txt", (bundled.TEMPLATES / "fonts" / f"LICENSE-{font}.txt").read_bytes()


def _pages(settings: Mapping[str, Any], licences: Sequence[str], scored: bool) -> dict[str, bytes]:
    templates = Environment(loader=PackageLoader("ptwgen.web"), autoescape=True)
    sections = [it for it in SECTIONS if it.url in PAGES and (scored or it.url != "/score")]
    shared = {
        "site": settings,
        "static": "static",
        "_": lambda english: english,  # site/language.js translates what is marked data-say.
        "language": ENGLISH.code,
        "languages": {code: index["name"] for code, index in settings["languages"].items()},
        "sections": [it._replace(url=_file_of(it.url)) for it in sections],
        "licences": sorted(licences, key=str.lower),
    }
    pages = {_file_of(url): ("page.html", page._asdict()) for url, page in PAGES.items()}
    pages["about.html"] = "about.html", {"name": "", "title": "About", "section": ""}
    return {
        file: templates.get_template(template).render(shared | own).encode()
        for file, (template, own) in pages.items()
    }


def _file_of(url: str) -> str:
    """As lib/addresses.js has it."""
    return "game.html" if url.startswith("/games/") else f"{url[1:] or 'index'}.html"


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()


def _hashes(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: _hash(data) for name, data in sorted(files.items())}


_MANIFEST = {
    "name": "ptwgen referee",
    "short_name": "Referee",
    "start_url": "index.html",
    "scope": "./",
    "display": "standalone",
    "background_color": "#f3f0e4",
    "theme_color": "#2c3e3a",
    "icons": [
        {"src": f"static/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in _ICON_SIZES
    ],
}
