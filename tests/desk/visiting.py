"""What people do in a browser."""

import os
from pathlib import Path

from playwright.sync_api import expect

from scatterkit.desk.keys import Badge, Role

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SHOTS = os.environ.get("DESK_SHOTS")  # a folder for a picture of each page
TYPING, READING = "type?round=1&table=1", "read-out?round=1&table=1"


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


def decide(page, name):
    """Pages ignore a decision that comes too soon after the last to have been meant."""
    expect(control(page, name)).to_be_visible()
    page.wait_for_timeout(500)
    press(page, name)


def field(page, player, slot):
    return page.locator(f"input[aria-label^='{player}, '][aria-label*='line {slot},']").first


def saved(page):
    expect(page.locator("#state")).to_have_text("✓ All saved")


def cut_off(page):
    page.context.route("**/*", lambda route: route.abort())


def reconnect(page):
    page.context.unroute("**/*")
