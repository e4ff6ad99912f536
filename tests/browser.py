"""The suite's one Chromium, and a tab in it that fails its test on any error or request."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Page, Request, expect, sync_playwright

PROGRAMS = (
    "chromium-headless-shell",  # opens a tab for a quarter of the work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "Google Chrome",
)
# The browser itself must stay off the network too.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)
SHOTS = os.environ.get("DESK_SHOTS")  # a folder for a picture of each page, in the machine's fonts
FONTS = {} if SHOTS else {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}
# Counts the requests under way, so that a test can wait for their answers.
COUNT_REQUESTS = """{
    window.underWay = 0;
    const counted = (real) => function (...given) {
        underWay++;
        return real.apply(this, given).finally(() => underWay--);
    };
    window.fetch = counted(fetch);
    Response.prototype.text = counted(Response.prototype.text);
}"""

expect.set_options(timeout=30_000)  # as for any other wait; only a failing test takes that long


def browser_path() -> str:
    for program in PROGRAMS:
        if path := shutil.which(program):
            return path
    reason = f"no browser on PATH (looked for {', '.join(PROGRAMS)})"
    if "CI" in os.environ:
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """A process can run only one Playwright, so every test takes its contexts from here."""
    path = browser_path()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS, env=os.environ | FONTS)


@pytest.fixture(autouse=True)
def fresh_contexts(request: pytest.FixtureRequest) -> Iterator[None]:
    """No test leaves a tab running behind the next one."""
    shared = request.getfixturevalue("browser") if "browser" in request.fixturenames else None
    yield
    for context in shared.contexts if shared else []:
        context.close()


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    faults: list[str] = []

    def on_console(message: ConsoleMessage) -> None:
        if message.type == "error":
            faults.append(f"console error: {message.text}")

    def on_request(request: Request) -> None:
        if not request.url.startswith(("file:", "data:")):
            faults.append(f"request: {request.url}")

    context = browser.new_context(offline=True)
    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda fault: faults.append(f"page error: {fault.error}"))
    yield context.new_page()
    context.close()
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
