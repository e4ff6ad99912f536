"""How the host's screen looks: fit, contrast, thumbs and words."""

import re
from gettext import NullTranslations

import pytest
from jinja2 import UndefinedError
from organiser import ROOT
from printing.test_screen_host import Host

from scatterkit.base.pages import render
from scatterkit.game.cards import Card
from scatterkit.printing import screen

FAINT_TEXT = """() => {
    const rgba = (colour) => [...colour.match(/[\\d.]+/g).map(Number), 1].slice(0, 4);
    const over = (top, under) => under.map((c, i) => top[i] * top[3] + c * (1 - top[3]));
    const ground = (e) =>
        e ? over(rgba(getComputedStyle(e).backgroundColor), ground(e.parentElement)) : [0, 0, 0];
    const opacity = (e) => (e ? getComputedStyle(e).opacity * opacity(e.parentElement) : 1);
    const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    const light = (rgb) =>
        [0.2126, 0.7152, 0.0722].reduce((sum, w, i) => sum + w * linear(rgb[i] / 255), 0.05);
    return [...document.querySelectorAll("body *")].filter((e) => {
        if (![...e.childNodes].some((n) => n.data?.trim()) || !e.checkVisibility()) return false;
        const ink = rgba(getComputedStyle(e).color);
        ink[3] *= opacity(e);
        const ratio = light(over(ink, ground(e))) / light(ground(e));
        return Math.max(ratio, 1 / ratio) < 4.5;
    }).map((e) => e.textContent);
}"""
AWKWARD_BUTTONS = """() => [...document.querySelectorAll("button")].filter((button) => {
    const box = button.getBoundingClientRect();
    return button.checkVisibility() && (Math.min(box.width, box.height) < 44 || box.left < 0
        || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
}).map((button) => button.textContent)"""
SPILLS = """id => {
    const element = document.getElementById(id), range = document.createRange();
    range.selectNodeContents(element);
    const ink = range.getBoundingClientRect(), own = element.getBoundingClientRect();
    const box = element.parentElement.getBoundingClientRect();
    return Math.max(box.left - ink.left, ink.right - box.right, box.top - own.top,
        own.bottom - box.bottom, box.right - innerWidth, box.bottom - innerHeight) > 1
        || parseFloat(element.style.fontSize) < Math.min(innerWidth, innerHeight) / 50;
}"""


def tour(host):
    """Stops in every phase, in the last seconds, and at a notice."""
    yield host.page.evaluate("document.body.dataset.phase")
    steps = "Space ArrowRight Escape b b Space Space r Escape h Space Escape again Escape Space"
    steps += " ArrowDown Space Space 105 r 20 r reload"
    for step in steps.split():
        if step == "reload":
            host.page.reload()
        elif step == "again":
            host.wait(1)
            host.page.click("[data-event=startAgain]")
        else:
            host.do(int(step) if step.isdecimal() else step)
        yield host.page.evaluate("document.body.dataset.phase")


def test_every_phase_has_aa_contrast(page):
    faint = [(phase, page.evaluate(FAINT_TEXT)) for phase in tour(Host(page))]
    machine = (ROOT / "scatterkit/printing/web/screen-machine.js").read_text("utf-8")
    table = machine.partition("const MACHINE")[2].partition("\n};")[0]
    assert {phase for phase, _ in faint} == set(re.findall(r"(?m)^  (\w+):", table))
    assert [found for found in faint if found[1]] == []


def test_a_phone_has_controls_for_a_thumb(page):
    host = Host(page)
    for width, height in [(390, 844), (390, 664), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        host.afresh()
        for phase in tour(host):
            assert page.evaluate(AWKWARD_BUTTONS) == [], (width, height, phase)


class Greek(NullTranslations):
    def gettext(self, message):
        return " ".join(["λ", *re.findall(r"\{\w+\}", message)])

    def ngettext(self, one, many, n):
        return self.gettext(one)

    def pgettext(self, context, message):
        return self.gettext(message)

    def info(self):
        return {"language": "el"}


def test_every_word_is_marked_for_translation(page, monkeypatch):
    monkeypatch.setattr(screen, "translations_for", lambda _: Greek())
    cards = [Card("ΖΩΑ", "Ένα ζώο")]
    host = Host(page, title="Κύπελλο", rounds={"1": cards, "final": cards}, spares=cards)
    labels = (
        "[...document.querySelectorAll('[aria-label], [title]')].map(e => e.ariaLabel + e.title)"
    )
    for phase in tour(host):
        shown = f"{host.text} {page.evaluate(labels)}".replace("SCATTERGORIES CATEGORIES", "")
        assert re.findall("[A-Za-z]{2,}", shown) == [], phase


def test_a_missing_template_value_is_an_error():
    with pytest.raises(UndefinedError):
        render("printing/web/screen.html")


def test_markup_is_inert(page):
    markup = """</script></title><!--<b>"it's" &amp; {{ 1 }} {total} $&</b>"""
    host = Host(page, title=markup, rounds={markup: [Card(markup, markup)]})
    assert page.title() == page.text_content("#title") == markup
    assert f"{markup} has not been played." in host.do("Enter", "ArrowRight").text
    host.do("Escape", "Space")
    assert {page.text_content(f"#{part}") for part in ("round", "category", "clue")} == {markup}
    assert page.locator("b").count() == 0


def test_everything_fits(page):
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
    cards = [Card(name, "A very long clue " * 12) for name in categories]
    host = Host(page, title="Long title " * 20, rounds={"1": cards})
    for width, height in [(390, 844), (1024, 768), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        host.afresh()
        assert not page.evaluate(SPILLS, "title")
        for category in categories:
            assert host.do("Space", "Space", 200).see()["category"] == category
            for part in ("category", "tiles", "clue"):
                assert not page.evaluate(SPILLS, part), (width, category, part)
