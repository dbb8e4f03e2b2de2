import os

import pytest

from ptwgen.web.app import create_app
from tests.support.table import LAPTOP, PHONE, Server, lacking, launch_chromium
from tests.support.table_maps import write_maps

# Only a failing test waits this long.
PATIENCE_MS = int(os.environ.get("PTWGEN_PATIENCE_MS", 60_000))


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


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """One server for a file of tests, with the test maps in its folder."""
    folder = tmp_path_factory.mktemp("games")
    write_maps(folder)
    with Server(folder) as running:
        yield running


# Playwright runs an event loop in this thread, which must not outlast the tests that need it.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        if chromium is None:
            lacking("no browser: install Chromium or Chrome, or run `playwright install chromium`")
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser):
    """device(url, phone=True) opens a page in a browser context of its own.

    The test fails if a script throws, or if the page breaks the content security policy.
    """
    contexts, faults = [], []

    def note_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, phone=True):
        contexts.append(browser.new_context(**PHONE if phone else LAPTOP, reduced_motion="reduce"))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or str(error)))
        page.on("console", note_policy)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(shared_server, device):
    """visit(path, map) opens one of the shared pages on a phone, with a test map chosen."""

    def open_page(path, map="ford"):
        page, _, tab = path.partition("#")
        return device(f"{shared_server.url}{page}?map={map}#{tab}")

    return open_page


def pytest_configure(config):
    config.addinivalue_line("markers", "server: it uses `visit`, but makes sense only with `serve`")
