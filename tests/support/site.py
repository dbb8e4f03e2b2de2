"""An exported site, on a host that only serves files."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from ptwgen.core.errors import InputError
from ptwgen.web.site import runtime
from ptwgen.web.site.export import write_site
from tests.support.table import lacking

PATH = "some one/our game"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.host.offline:
            super().do_GET()

    def log_message(self, *_):
        pass


class Host:
    """`url` is the site's folder, well below the host's root. While `offline`, it hangs up."""

    def __init__(self, root):
        self.folder = root / PATH
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.server.host, self.offline = self, False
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


def wait_until_compiled(page):
    """Until the site is kept for use offline, and Python for a quick start."""
    page.locator("html[data-offline=ready]").wait_for()
    stored = "import('./static/js/site/storage.js').then((it) => it.readCompiled()).then(Boolean)"
    for _ in range(600):
        if page.evaluate(stored):
            return
        page.wait_for_timeout(500)
    raise AssertionError("Python was never stored")
