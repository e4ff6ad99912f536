"""A page follows the desk, and always has a way on."""

from types import SimpleNamespace

import pytest
from desk.running import Visitor, pad_lines, small_event, type_in
from desk.visiting import READING, control, link, press
from organiser import run, seating
from playwright.sync_api import expect

from scatterkit.desk.keys import Role

FAIL_ONCE = """
    const fetchNow = fetch;
    window.asked = [];
    window.fetch = (url, options) => {
        asked.push(url.split("/").pop().split("?")[0]);
        return asked.length > 1 ? fetchNow(url, options) : Promise.reject(new TypeError());
    };
"""


@pytest.fixture
def desk(serve):
    small_event(4)
    return serve()


def test_a_refused_download_leads_back_to_the_first_page(desk, visit):
    page = visit(link(desk, "export/standings.pdf"))
    press(page, "Go to the first page")
    expect(page).to_have_url(link(desk))


def test_an_update_leaves_the_focus_on_the_same_table(desk, visit):
    page = visit(link(desk))
    page.get_by_label("Type table 2").focus()
    type_in(Visitor(desk), pad_lines(seating()["1"]["1"][0], "Bun"))
    expect(page.get_by_text("Coming in")).to_be_visible()
    expect(page.get_by_label("Type table 2")).to_be_focused()


def test_the_fit_models_banner_goes_with_its_words(desk, visit, monkeypatch):
    monkeypatch.setattr("scatterkit.desk.judging.FIT", SimpleNamespace(usable=True))
    page = visit(link(desk, "judge"))
    expect(control(page, "Get the fit model")).to_be_visible()
    monkeypatch.setattr("scatterkit.desk.judging.fit_model", object)
    desk.inbox.changes += 1
    expect(page.locator("form.banner")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "table", "shown"),
    [
        (READING, "1", "Begin"),
        ("judge", "", "Nothing to judge"),
        ("photos", "", "Nothing to check"),
    ],
)
def test_a_lost_first_request_is_made_again_and_only_once(desk, visit, path, table, shown):
    for player in seating()["1"]["1"]:
        type_in(Visitor(desk), pad_lines(player, "Bun"))
    run("round", "pens-down", 1, "--event=cup")
    desk.live.now(fresh=True)
    page = visit(link(desk, path, table), script=FAIL_ONCE)
    expect(page.get_by_text(shown, exact=True)).to_be_visible()
    for _ in range(2):
        page.wait_for_event("requestfinished", lambda request: request.url.endswith("/version"))
    assert page.evaluate("asked.filter((path) => path === asked[0]).length") == 2


@pytest.mark.parametrize(("path", "role"), [("", Role.VOLUNTEER), ("screen", Role.ORGANISER)])
def test_a_page_that_was_overtaken_does_not_pass_for_the_latest(desk, monkeypatch, path, role):
    visitor, before = Visitor(desk, role), desk.live.now(fresh=True)
    assert visitor.look("version") in visitor.look(path)
    run("round", "pens-down", 1, "--event=cup")
    desk.live.now(fresh=True)
    monkeypatch.setattr("scatterkit.desk.screens.snapshot", lambda fresh: before)
    assert visitor.look("version") not in visitor.look(path)
