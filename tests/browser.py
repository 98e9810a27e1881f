"""Real Chromium for tests. In a conftest.py: `from browser import browser, page`."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


@pytest.fixture(scope="module")
def browser():
    """The Chromium in CERB_CHROMIUM, else one on PATH, else Playwright's own."""
    with sync_playwright() as playwright:
        candidates = (*NAMES, playwright.chromium.executable_path)
        path = os.environ.get("CERB_CHROMIUM") or next(
            filter(None, map(shutil.which, candidates)), None
        )
        if not path:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("No Chromium: install it, or name it in CERB_CHROMIUM.")
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A fresh tab. The test fails if a script throws."""
    context = browser.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    context.set_default_timeout(20_000)
    tab, errors = context.new_page(), []
    tab.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield tab
    context.close()
    assert not errors
