from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.hosting import PHONE, Host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open an address in a browser of its own, which keeps all that it is sent in `heard`."""
    faults, pages = [], []

    def open_page(address, size=PHONE):
        pages.append(page := browser.new_page(viewport=size))
        page.heard = heard = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("websocket", lambda link: link.on("framereceived", lambda data: heard.append(data)))
        page.on("response", lambda r: r.request.resource_type == "fetch" and heard.append(r))
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


@pytest.fixture
def hosting(tmp_path):
    with ExitStack() as hosts:
        yield lambda scenario, name="box": hosts.enter_context(
            closing(Host.of(tmp_path / name, scenario, seed="a-secret-seed"))
        )
