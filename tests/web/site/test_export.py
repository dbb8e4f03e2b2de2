"""The export's files and its runtime. Nothing here needs a browser or a network."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest

from ptwgen.core import bundled
from ptwgen.table.standalone import open_folder
from ptwgen.web.site import bundle, runtime
from tests.support.painting import FORD


@pytest.fixture
def local(tmp_path, monkeypatch):
    """A folder as npm and pip leave it, with small files pinned in place of the real ones."""
    wheel = BytesIO()
    with ZipFile(wheel, "w") as archive:
        archive.writestr("msgspec/__init__.py", "")
        archive.writestr("msgspec.dist-info/licenses/LICENSE", "BSD")
    files = {name: name.encode() for name in runtime.HASHES} | {runtime.WHEEL: wheel.getvalue()}
    monkeypatch.setattr(runtime, "HASHES", {n: sha256(it).hexdigest() for n, it in files.items()})
    monkeypatch.setenv("PTWGEN_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "runtime"
    folder.mkdir()
    (folder / runtime.WHEEL).write_bytes(files.pop(runtime.WHEEL))
    with tarfile.open(folder / runtime.TARBALL, "w:gz") as tarball:
        for name, data in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            tarball.addfile(member, BytesIO(data))
    return folder


def test_a_new_export_replaces_the_old_and_keeps_a_users_files(ptwgen, local, tmp_path):
    def export(*maps):
        return ptwgen("export", "site", *maps, "-o", "site", "--runtime", local)

    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("mine")
    (tmp_path / "My Ford.yaml").write_text(FORD)
    assert "--force" in export("My Ford.yaml").err
    (site / "index.html").rename(site / "CNAME")
    assert export("My Ford.yaml").status == 0
    answers = json.loads(re.search(r'id="site">(.*?)</', (site / "index.html").read_text())[1])
    first = json.loads((site / answers["languages"]["en"]["answers"]["/api/maps"]).read_bytes())[0]
    assert (first["ref"], first["name"]) == ("my-ford", "Old Ford")

    assert export().status == 0
    worker = (site / "service-worker.js").read_text()
    listed = json.loads(re.search(r"const FILES = (.*?);", worker, re.S)[1])
    present = {it.relative_to(site).as_posix() for it in site.rglob("[!.]*") if it.is_file()}
    assert present == {*listed, "service-worker.js", "CNAME"}
    assert not any("painter" in name for name in present)
    for page in site.glob("*.html"):
        assert set(re.findall(r'(?:href|src)="([^"#]+)"', page.read_text())) <= present
    assert {f"licences/{it}.txt" for it in ("Pyodide", "Python", "msgspec", "PyYAML")} <= present


def test_no_module_that_the_site_imports_is_left_out(local, tmp_path):
    packed = bundle.archive({}, (local / runtime.WHEEL).read_bytes())
    with tarfile.open(fileobj=BytesIO(packed)) as archive:
        for member in archive:
            if member.name.startswith(("ptwgen/", "content/", "templates/")):
                (tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    shutil.copytree(bundled.TEMPLATES / "fonts", tmp_path / "templates/fonts")
    script = (
        "import ptwgen.table.standalone\n"
        "for game in ptwgen.catalog.GAMES.values():\n"
        "    game.referee, game.language, game.players, game.app, game.pictures"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_the_runtime_is_fetched_once_and_a_damaged_cache_is_mended(local, monkeypatch):
    clients = []

    def fetch(command, folder, client):
        clients.append(client)
        name = runtime.TARBALL if client == "npm" else runtime.WHEEL
        runtime.shutil.copy(local / name, folder)

    monkeypatch.setattr(runtime, "_fetch", fetch)
    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    files = runtime.load()
    assert runtime.load() == files
    (runtime.cache_folder() / runtime.WHEEL).write_bytes(b"cut short")
    assert runtime.load() == files
    assert clients == ["npm", "pip", "pip"]


def test_a_missing_client_or_a_wrong_file_says_what_to_do(ptwgen, local, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    no_npm = ptwgen("export", "site", "-o", "site")
    assert no_npm.status == 2
    assert "install Node.js" in no_npm.err
    (local / "pyodide.mjs").write_text("another version")
    wrong = ptwgen("export", "site", "-o", "site", "--runtime", local)
    assert "checksum of pyodide.mjs" in wrong.err
    assert f"npm pack pyodide@{runtime.PYODIDE}" in wrong.err
    assert not (tmp_path / "site").exists()


def test_a_map_that_was_opened_on_the_phone_is_kept(tmp_path):
    for name in ("games", "maps"):
        (tmp_path / name).mkdir()
    open_folder(tmp_path / "games", tmp_path / "maps").keep_map({"ford.yml": FORD.encode()})
    later = open_folder(tmp_path / "games", tmp_path / "maps")
    [listed] = json.loads(later.answer("GET", "/api/maps").body)
    assert (listed["name"], listed["own"]) == ("Old Ford", True)
    assert later.answer("GET", f"/api/maps/{listed['ref']}").status == 200
    assert later.answer("POST", "/api/maps", '{"files": {"x.yaml": "e30="}}').status == 400
