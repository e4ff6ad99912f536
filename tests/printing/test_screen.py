"""The host's screen, driven in a real browser on a fake clock."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pytest
from jinja2 import UndefinedError
from playwright.sync_api import Page

from scatterkit.base.pages import render
from scatterkit.game.cards import Card
from scatterkit.printing.screen import screen_html

WEDDING = Card("MARRIAGE", "Something found at a wedding")
ROUNDS = {
    "1": [WEDDING, Card("CAMPING TRIP", "Something to pack"), Card("ZOO", "An animal")],
    "final": [Card("OCEAN", "Something wet")],
}
SPARES = [Card("KITCHEN", "A utensil")]
NOON = 1_800_000_000
COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
"""
Show = Callable[..., None]


@pytest.fixture
def show(page: Page, tmp_path: Path) -> Show:
    page.clock.install(time=NOON - 3600)
    page.clock.pause_at(NOON)
    page.add_init_script(COUNT_TONES)

    def show(rounds: Mapping[str, Sequence[Card]] = ROUNDS, title: str = "Spring Cup") -> None:
        path = tmp_path / "screen.html"
        path.write_text(screen_html(title, rounds, SPARES, 120), encoding="utf-8")
        page.goto(path.as_uri())

    return show


@pytest.fixture
def screen(page: Page, show: Show) -> Page:
    """On the first card of round 1."""
    show()
    click(page, "Round 1")
    return page


def click(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).click()


def press(page: Page, *keys: str) -> None:
    for key in keys:
        page.keyboard.press(key)


def text(page: Page, name: str) -> str | None:
    return page.text_content(f"#{name}")


def timer(page: Page) -> str:
    return f"{text(page, 'time')} {text(page, 'status')}"


def test_a_missing_template_value_is_an_error() -> None:
    with pytest.raises(UndefinedError):
        render("screen.html")


def test_the_timer_needs_some_time() -> None:
    with pytest.raises(ValueError, match="at least 1 second"):
        screen_html("Cup", ROUNDS, [], 0)


def test_the_start_page_lists_rounds_and_keys_but_no_category(page: Page, show: Show) -> None:
    show({**ROUNDS, "2": []})
    names = page.locator("#piles strong").all_inner_texts()
    assert names == ["Round 1", "Final", "Round 2", "Spares"]
    assert page.get_by_role("button", name="Round 2").is_disabled()
    shown = page.inner_text("body")
    assert "Full screen" in shown
    assert not any(card.category in shown for card in [*ROUNDS["1"], *ROUNDS["final"], *SPARES])


def test_space_reveals_the_clue_and_starts(screen: Page) -> None:
    press(screen, "p")
    screen.clock.run_for(5000)
    assert timer(screen) == "2:00 Ready"
    assert WEDDING.clue not in screen.inner_text("body")
    press(screen, "Space")
    screen.clock.run_for(5000)
    assert (text(screen, "clue"), timer(screen)) == (WEDDING.clue, "1:55 Write")


@pytest.mark.parametrize("key", ["Space", "p", "P", "."])
def test_pause_and_resume(screen: Page, key: str) -> None:
    press(screen, "Space")
    screen.clock.run_for(1500)
    press(screen, key)
    screen.clock.fast_forward(600_000)
    assert timer(screen) == "1:59 Paused"
    press(screen, key)
    screen.clock.run_for(500)
    assert timer(screen) == "1:58 Write"


def test_the_timer_follows_the_clock_when_the_tab_sleeps(screen: Page) -> None:
    press(screen, "Space")
    screen.clock.fast_forward(90_000)
    assert timer(screen) == "0:30 Write"
    screen.clock.fast_forward(90_000)
    press(screen, "Space")
    assert timer(screen) == "0:00 Time’s up"


@pytest.mark.parametrize(("keys", "ticks", "bell"), [("", 10, 7), ("m", 0, 0)])
def test_ticks_then_one_bell_unless_muted(screen: Page, keys: str, ticks: int, bell: int) -> None:
    press(screen, *keys, "Space")
    screen.clock.fast_forward(109_000)
    assert screen.evaluate("tones") == 0
    screen.clock.run_for(10_900)
    assert screen.evaluate("tones") == ticks
    screen.clock.run_for(5000)
    press(screen, "ArrowRight", "ArrowLeft")
    assert screen.evaluate("tones") == ticks + bell


def test_moving_between_cards(screen: Page) -> None:
    press(screen, "ArrowLeft", "ArrowRight")
    assert (text(screen, "category"), text(screen, "place")) == ("CAMPING TRIP", "card 2 of 3")
    assert screen.locator(".tile").all_inner_texts() == list("CAMPINGTRIP")
    press(screen, "ArrowRight", "ArrowRight")
    assert text(screen, "message") == "Round 1 is over"
    press(screen, "Space")
    assert (text(screen, "category"), timer(screen)) == ("OCEAN", "2:00 Ready")


def test_a_card_left_by_mistake_keeps_its_time(screen: Page) -> None:
    press(screen, "Space")
    screen.clock.fast_forward(20_000)
    press(screen, "ArrowRight")
    screen.clock.fast_forward(20_000)
    press(screen, "ArrowLeft")
    assert timer(screen) == "1:40 Paused"
    press(screen, "r")
    assert timer(screen) == "2:00 Ready"
    assert text(screen, "clue") != WEDDING.clue


def test_a_held_key_moves_one_card(screen: Page) -> None:
    for _ in range(3):
        screen.keyboard.down("ArrowRight")
    assert text(screen, "place") == "card 2 of 3"


def test_a_clicker_alone_runs_a_round(page: Page, show: Show) -> None:
    show()
    press(page, "PageDown", "PageDown")
    assert timer(page) == "2:00 Write"
    page.clock.fast_forward(120_000)
    press(page, "PageDown")
    assert (text(page, "place"), timer(page)) == ("card 2 of 3", "2:00 Ready")
    press(page, "PageUp")
    assert timer(page) == "0:00 Time’s up"


def test_a_trip_to_the_spares_keeps_the_place(screen: Page) -> None:
    press(screen, "ArrowRight", "h")
    click(screen, "Spares")
    assert text(screen, "category") == "KITCHEN"
    press(screen, "h")
    click(screen, "Round 1")
    assert text(screen, "place") == "card 2 of 3"


def test_time_changed_before_the_start_holds_for_later_cards(screen: Page) -> None:
    press(screen, "-", "-", "Space", "+")
    assert timer(screen) == "1:45 Write"
    press(screen, "p", "=")
    assert timer(screen) == "2:00 Paused"
    press(screen, "ArrowRight")
    assert timer(screen) == "1:30 Ready"
    press(screen, *"-" * 8)
    assert timer(screen) == "0:15 Ready"


def test_extra_time_after_the_bell(screen: Page) -> None:
    press(screen, "Space")
    screen.clock.fast_forward(200_000)
    press(screen, "+")
    assert timer(screen) == "0:15 Write"


def test_a_reload_keeps_the_place_and_the_countdown(screen: Page) -> None:
    press(screen, "ArrowRight", "m", "Space")
    screen.clock.fast_forward(30_000)
    screen.reload()
    screen.clock.run_for(1000)
    assert (text(screen, "place"), timer(screen)) == ("card 2 of 3", "1:29 Write")
    assert text(screen, "mute") == "Unmute"


def test_another_event_opens_on_its_start_page(screen: Page, show: Show) -> None:
    show(title="Autumn Cup")
    assert screen.is_visible("#start")


def test_it_works_without_storage(page: Page, show: Show) -> None:
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw 1; }})")
    show()
    press(page, "Enter", "Space")
    assert timer(page) == "2:00 Write"


def test_buttons(screen: Page) -> None:
    for name in ("Next", "Next", "Previous", "+15 s", "+15 s", "−15 s", "Mute"):
        click(screen, name)
    screen.click("#toggle")
    assert (text(screen, "place"), timer(screen)) == ("card 2 of 3", "2:15 Write")
    click(screen, "Restart")
    press(screen, "Space")  # must not press the button that was clicked last
    click(screen, "Pause")
    assert timer(screen) == "2:15 Paused"
    click(screen, "Rounds")
    assert screen.is_visible("#start")


def test_full_screen(screen: Page) -> None:
    screen.evaluate("void (window.changed = new Promise(r => document.onfullscreenchange = r))")
    press(screen, "f")
    assert screen.evaluate("changed.then(() => document.fullscreenElement !== null)")


def test_markup_is_inert(page: Page, show: Show) -> None:
    markup = """</script></title><!--<b>"it's" &amp; {{ 1 }}</b>"""
    show({markup: [Card(markup, markup)]}, title=markup)
    assert page.title() == text(page, "title") == markup
    press(page, "Enter", "Space")
    assert text(page, "round") == text(page, "category") == text(page, "clue") == markup
    assert page.locator("b").count() == 0


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1920, 1080)])
def test_everything_fits(page: Page, show: Show, width: int, height: int) -> None:
    categories = [
        "OX",
        "THINGS YOU FIND AT THE BACK OF THE KITCHEN DRAWER",
        "DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFT",
        "W" * 60,
        "ДОСТОПРИМЕЧАТЕЛЬНОСТИ",
        "ΚΑΛΟΚΑΙΡΙΝΕΣ ΔΙΑΚΟΠΕΣ",
        "夏休みの思い出と家族旅行",
        "رحلة تخييم",
    ]
    page.set_viewport_size({"width": width, "height": height})
    show({"1": [Card(name, "A very long clue " * 12) for name in categories]}, "Long title " * 20)
    spills = """id => {
        const element = document.getElementById(id), range = document.createRange();
        range.selectNodeContents(element);
        const ink = range.getBoundingClientRect(), own = element.getBoundingClientRect();
        const box = element.parentElement.getBoundingClientRect();
        return Math.max(box.left - ink.left, ink.right - box.right, box.top - own.top,
            own.bottom - box.bottom, box.right - innerWidth, box.bottom - innerHeight) > 1
            || parseFloat(element.style.fontSize) < innerHeight / 50;
    }"""
    assert not page.evaluate(spills, "title")
    press(page, "Enter")
    for category in categories:
        press(page, "Space")
        for part in ("category", "tiles", "clue"):
            assert not page.evaluate(spills, part), (category, part)
        press(page, "ArrowRight")
