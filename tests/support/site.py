"""An exported site, on a host that only serves files."""

from base64 import b64decode, b64encode
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from ptwgen.core.errors import InputError
from ptwgen.tracked import TrackedGame
from ptwgen.web.site import runtime
from ptwgen.web.site.export import write_site
from tests.support.table import PATIENCE_MS, lacking

PATH = "some one/our game"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        host.asked.append(self.path)
        if host.withheld and self.path.endswith(host.withheld):
            self.send_error(404)
        elif not host.offline:
            with suppress(ConnectionError):  # The page may have closed.
                super().do_GET()

    def log_message(self, *_):
        pass


class Host:
    """`url` is the site's folder, well below the host's root. While `offline`, it hangs up."""

    def __init__(self, root):
        self.folder = root / PATH
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.server.host, self.offline, self.withheld = self, False, None
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server.server_port}/{PATH.replace(' ', '%20')}/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    def publish(self, *maps):
        try:
            runtime.load()
        except InputError as error:
            lacking(f"no runtime for the site: {error}")
        return write_site([str(it) for it in maps], self.folder)

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def wait_until_kept(page):
    """Until the site is kept for use offline."""
    page.locator("html[data-offline=ready]").wait_for(timeout=5 * PATIENCE_MS)


def wait_until_compiled(page):
    """Until Python, too, is kept for a quick start."""
    wait_until_kept(page)
    page.locator("html[data-compiled]").wait_for(timeout=5 * PATIENCE_MS)
    stored = "import('./static/js/site/storage.js').then((it) => it.readCompiled()).then(Boolean)"
    assert page.evaluate(stored)


def ask(page, verb, *arguments):
    """Call the page's own `get` or `post`."""
    script = "([verb, args]) => import('./static/js/lib/api.js').then((it) => it[verb](...args))"
    return page.evaluate(script, [verb, arguments])


class SiteTable:
    """Stands in for a Server: `open` takes its addresses, and loads a save made in `games`."""

    url = ""

    def __init__(self, host, device, keeper, games):
        self.host, self.device, self.keeper, self.games = host, device, keeper, games

    def open(self, url):
        path, _, query = url.partition("?")
        _, file, *name = path.split("/")
        if name:
            file, query = "game", f"name={name[0]}"
            if name[0] not in [it["name"] for it in ask(self.keeper, "get", "/api/games")]:
                data = b64encode((self.games / f"{name[0]}.ptw").read_bytes()).decode()
                ask(self.keeper, "post", "/api/saves", {"name": name[0], "data": data})
        return self.device.open(f"{self.host.url}{file or 'index'}.html?{query}")

    def read(self, name):
        save = ask(self.keeper, "get", f"/api/games/{name}/save")
        path = self.games / "downloaded.ptw"
        path.write_bytes(b64decode(save["data"]))
        return TrackedGame.open(path)

    def clear(self):
        self.device.tidy(spare=self.keeper)
        self.keeper.evaluate(
            """async () => {
              localStorage.clear();
              const { readFolder, writeFolder } = await import("./static/js/site/storage.js");
              const { generation, files } = await readFolder();
              if (files.length) await writeFolder(generation, [], files.map((it) => it.name));
            }"""
        )
