import pytest

from ptwgen.web.app import create_app
from ptwgen.web.site import bundle
from tests.support.browser import LOOKING_FIRST
from tests.support.site import Host, SiteTable, wait_until_compiled
from tests.support.table import LAPTOP, PATIENCE_MS, PHONE, Server, lacking, launch_chromium
from tests.support.table_maps import write_maps

bundle.XZ_PRESET = 0  # Packing tightly is half of an export's time. tests/platforms does it.

THRIFTY = [
    # Each process more is another hop for every request and frame.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Optimising more of the site's Python costs more than a test wins back.
    "--js-flags=--wasm-tiering-budget=500000000",
]


@pytest.fixture
def games(tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    return folder


@pytest.fixture
def client(games):
    app = create_app(games)
    app.testing = True
    return app.test_client()


@pytest.fixture
def server(games):
    with Server(games) as running:
        yield running


@pytest.fixture(scope="session")
def lasting_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as running:
        yield running


@pytest.fixture
def shared_server(lasting_server):
    """A server that is already running, with only the test maps in its folder."""
    for path in lasting_server.games.iterdir():
        path.unlink(missing_ok=True)
    write_maps(lasting_server.games)
    return lasting_server


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright, *THRIFTY)
        if chromium is None:
            lacking("no browser: install Chromium or Chrome, or run `playwright install chromium`")
        yield chromium
        chromium.close()


def new_context(browser, faults, phone=True):
    """A script that throws, or a page that breaks the content security policy, is a fault."""

    def note_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context = browser.new_context(**PHONE if phone else LAPTOP, reduced_motion="reduce")
    context.add_init_script(LOOKING_FIRST)
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda it: faults.append(it.error.stack or str(it.error)))
    context.on("console", note_policy)
    return context


@pytest.fixture
def device(browser):
    """device(url, phone=True) opens a page in a browser context of its own."""
    contexts, faults = [], []

    def open_page(url, phone=True):
        contexts.append(new_context(browser, faults, phone))
        page = contexts[-1].new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """An exported site with the test maps, on a host of its own."""
    maps = tmp_path_factory.mktemp("maps")
    write_maps(maps)
    with Host(tmp_path_factory.mktemp("host")) as host:
        host.publish(*sorted(maps.iterdir()))
        yield host


@pytest.fixture(scope="session")
def site_keeper(site, browser):
    """A page that keeps the site's Python running from test to test, and its list of faults."""
    faults = []
    context = new_context(browser, faults)
    keeper = context.new_page()
    keeper.goto(f"{site.url}rules.html")
    wait_until_compiled(keeper)
    yield keeper, faults
    context.close()


@pytest.fixture
def site_phone(site, site_keeper, games):
    """A phone that has been to the site before, and has no games or maps of its own."""
    keeper, faults = site_keeper
    write_maps(games)
    phone = SiteTable(site, keeper, games)
    yield phone
    phone.clear()
    found, faults[:] = faults[:], []
    assert found == []


@pytest.fixture(params=["serve", "site"])
def table(request):
    """By each transport: what holds the games and the test maps, and what opens a page of it."""
    if request.param == "serve":
        return request.getfixturevalue("shared_server"), request.getfixturevalue("device")
    phone = request.getfixturevalue("site_phone")
    return phone, phone.open


@pytest.fixture
def visit(table):
    """visit(path, map) opens a page on a phone with a test map chosen."""
    server, device = table

    def open_page(path, map="ford"):
        page, _, tab = path.partition("#")
        return device(f"{server.url}{page}?map={map}#{tab}")

    return open_page
