"""The host's screen in French, German and Spanish."""

import pytest
from printing.test_languages import english_in
from printing.test_screen_host import Host
from printing.test_screen_look import AWKWARD_BUTTONS, tour

from scatterkit.game.cards import Card

CUT = """() => [...document.querySelectorAll("button, dd, kbd, #status, #asking, #piles")]
    .filter((e) => e.checkVisibility()
        && (e.scrollWidth > e.clientWidth + 1
            || (e.id == "piles" && e.scrollHeight > e.clientHeight)
            || e.getBoundingClientRect().right > innerWidth))
    .map((e) => e.textContent)"""


@pytest.mark.parametrize(
    ("code", "running", "played"),
    [
        ("fr", "Écrivez", "1 jouée sur 2"),
        ("de", "Schreibt", "1 von 2 gespielt"),
        ("es", "¡A escribir!", "1 jugada de 2"),
    ],
)
def test_every_phase_is_in_the_language_and_fits(page, code, running, played):
    cards = [Card("ZOO", "Zed")] * 2
    host = Host(page, title="Zed", rounds=dict.fromkeys("123", cards), spares=cards, language=code)
    assert host.do("Space", "Space", 5).showing == f"ZOO 1:55 {running}"
    assert played in host.do("Space", "h").text
    for width, height in [(1024, 768), (390, 664)]:
        page.set_viewport_size({"width": width, "height": height})
        host.afresh()
        for phase in tour(host):
            assert english_in(host.text, code, "Zed Zoo Scattergories Categories") == set(), phase
            assert page.evaluate(CUT) == [], (width, phase)
            assert width > 700 or page.evaluate(AWKWARD_BUTTONS) == [], phase
