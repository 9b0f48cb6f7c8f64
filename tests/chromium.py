"""Chromium at the size of a phone, for any test."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

# The headless shell has no windows to draw, and takes about half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"width": 360, "height": 740}

# A full Chromium loads pages of its own for each new window, at more cost than the page under test.
# This switch replaces Playwright's, so it repeats those of its features that tests rely on.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
    PreloadTopChromeWebUI SpareRendererForSitePerProcess
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades PaintHolding
    ThirdPartyStoragePartitioning MediaRouter OptimizationHints NetworkTimeServiceQuerying
    PreconnectToSearch LensOverlay AimEnabled
"""
SWITCHES = ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES.split())}"]
# A test clicks faster than a person, and the site would take two of its clicks for a double tap.
# So each press is stamped an hour after the last, unless a test of timing sets `window.realTime`.
UNHURRIED = """{
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let hours = 1000 * Math.random();  // or two pages would stamp their first presses alike
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
        get() { return window.realTime ? stamp.call(this) : 3_600_000 * ++hours; },
    });
}"""


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium was found on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=SWITCHES)


@pytest.fixture
def page(browser):
    """A phone's page, on which an error, a dialog or a request to another host fails the test."""
    context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
    page, faults = context.new_page(), []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    page.set_default_timeout(20_000)
    context.add_init_script(UNHURRIED)
    yield page
    context.close()
    assert faults == []
