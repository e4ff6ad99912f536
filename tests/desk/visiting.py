"""What people do in a browser."""

from pathlib import Path

from browser import COUNT_REQUESTS, SHOTS
from playwright.sync_api import expect

from scatterkit.desk.keys import Badge, Role

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
TYPING, READING = "type?round=1&table=1", "read-out?round=1&table=1"
# Pages ignore a decision that comes too soon after the last to have been meant. On this clock a
# second passes whenever a page looks, so none is too soon until a test sets the pace to 0.
UNHURRIED = f"""{COUNT_REQUESTS}
    window.clock = {{ now: 0, pace: 1000 }};
    performance.now = () => (clock.now += clock.pace);
"""


def link(desk, path="", table=""):
    return desk.link(Badge(Role.TABLE if table else Role.ORGANISER, table)) + path


def looks_right(page, name):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if SHOTS:
        page.screenshot(path=Path(SHOTS, f"{name}.png"))


def control(page, name):
    return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first


def press(page, name):
    control(page, name).click()


def answered(page):
    page.wait_for_function("() => !underWay")


def decide(page, name):
    """Pages ignore a decision while the last is on its way."""
    expect(control(page, name)).to_be_visible()
    answered(page)
    press(page, name)


def field(page, player, slot):
    return page.locator(f"input[aria-label^='{player}, '][aria-label*='line {slot},']").first


def saved(page):
    expect(page.locator("#state")).to_have_text("✓ All saved")


def cut_off(page):
    page.context.route("**/*", lambda route: route.abort())


def reconnect(page):
    page.context.unroute("**/*")
