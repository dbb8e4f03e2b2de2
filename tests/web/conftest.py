import pytest

from ptwgen.web.app import create_app
from ptwgen.web.site import bundle
from tests.support.device import Device
from tests.support.site import Host, SiteTable, wait_until_compiled
from tests.support.table import PATIENCE_MS, Server, lacking, launch_chromium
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
    with Server(tmp_path_factory.mktemp("games"), program="tests.support.hasty") as running:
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


@pytest.fixture(scope="session")
def used_devices():
    """Phones and laptops that have the shared server's scripts, and so open a page sooner."""
    return {True: [], False: []}


@pytest.fixture
def device(browser, used_devices, request):
    """device(url, phone=True) opens a page in a browser context that has nothing stored.

    The shared server's tests hand theirs on. One that installs a clock, a script or a lasting
    listener must ask for a `new` one.
    """
    opened = []

    def open_page(url, phone=True, new=False):
        used = used_devices[phone] if "shared_server" in request.fixturenames and not new else None
        own = used.pop() if used else Device(browser, phone)
        opened.append((own, used))
        if used is not None:
            own.wipe(request.getfixturevalue("shared_server").url)
        return own.open(url)

    yield open_page
    for own, used in opened:
        if used is None:
            own.context.close()
        else:
            own.tidy()
            used.append(own)
    assert [fault for own, _ in opened for fault in own.take_faults()] == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """An exported site with the test maps, on a host of its own."""
    maps = tmp_path_factory.mktemp("maps")
    write_maps(maps)
    with Host(tmp_path_factory.mktemp("host")) as host:
        host.publish(*sorted(maps.iterdir()))
        yield host


@pytest.fixture(scope="session")
def site_visitor(site, browser):
    """A phone, and the page of it that keeps the site's Python running from test to test."""
    phone = Device(browser)
    keeper = phone.context.new_page()
    keeper.goto(f"{site.url}rules.html")
    wait_until_compiled(keeper)
    yield phone, keeper
    phone.context.close()


@pytest.fixture
def site_phone(site, site_visitor, games):
    """A phone that has been to the site before, and has no games or maps of its own."""
    write_maps(games)
    phone = SiteTable(site, *site_visitor, games)
    yield phone
    phone.clear()
    assert phone.device.take_faults() == []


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
