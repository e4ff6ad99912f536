"""Every word that a player sees is in the event's language."""

import re
from pathlib import Path

import pytest
from browser import SHOTS
from desk.running import cards_of
from desk.visiting import PHONE, decide, link, press
from organiser import fill, run, seating, write_csv
from playwright.sync_api import expect

from scatterkit.base.translation import reword, translations_for
from scatterkit.reports.wording import ordinal

NAMES = "Anaïs Benoît Chloé Damien Élise Farid Gaëlle Hugo".split()
DECKS = {"fr": "francais", "de": "deutsch", "es": "espanol"}
# Hidden text too, and what a screen reader says.
ALL_TEXT = """() => {
  const texts = (node) => node.nodeType === Node.TEXT_NODE ? [node.data]
    : ["SCRIPT", "STYLE", "NOSCRIPT"].includes(node.nodeName) ? []
    : ["aria-label", "alt", "title", "placeholder", "data-heading", "data-note", "data-why"]
      .map((name) => node.getAttribute?.(name) ?? "")
      .concat([...(node.content ?? node).childNodes ?? []].flatMap(texts));
  return texts(document.documentElement).join(" ");
}"""


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


def start(code):
    """Returns a check that a page has no word but the catalogue's and the event's own."""
    write_csv("names.csv", [["Name", "Team"], *([n, NAMES[at % 2]] for at, n in enumerate(NAMES))])
    run("new", "cup", "--players", "names.csv", "--seed", 1, "--table-size", 4, "--rounds", 2,
        "--deck", DECKS[code], "--title", "Zazie")  # fmt: skip
    written = []

    def answer(player, seat, card, slot, letter):
        usual = [f"{letter}azurikon{'aeiouy'[slot % 6] * slot} {card}{slot}", "-", "-", "-"]
        special = {1: [f"{letter}arimbole"] * 2 + ["-", "Ωmega"],
                   2: [usual[0], f"{letter}omboline", f"{letter}ombolinne", "-"]}  # fmt: skip
        written.append((special.get(slot, usual) if card == 1 else usual)[seat])
        return written[-1]

    run("print-pads", "--event", "cup")
    fill("cup/round1.xlsx", answer)
    catalogue = " ".join(said for key, said in translations_for(code)._catalog.items() if key)
    cards = [str(value) for card in cards_of() for value in card.values()]
    own = [*NAMES, *written, *cards, "Zazie Alt scatterkit"]
    known = words_in(" ".join([re.sub(r"\{\w+\}", " ", catalogue), *own]))

    def translated(page, name):
        assert page.locator("html").get_attribute("lang") == code
        assert words_in(page.evaluate(ALL_TEXT)) - known == set(), name
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        if SHOTS:
            page.screenshot(path=Path(SHOTS, f"{code}-{name}.png"))

    return translated


def browse_results(page, translated):
    name = seating()["1"]["1"][0]
    translated(page, "results")
    page.locator("#search").fill(name)
    translated(page, "search")
    page.keyboard.press("Enter")
    expect(page.locator("#view-heading")).to_have_text(name)
    translated(page, "player")
    page.locator(".played .button").click()
    expect(page.locator("#totals")).to_be_visible()
    translated(page, "game")
    page.set_viewport_size({"width": 1280, "height": 720})
    page.evaluate("location.hash = 'wall'")
    expect(page.locator("#wall")).to_be_visible()
    page.keyboard.press("p")
    translated(page, "wall")
    page.keyboard.press("r")
    expect(page.locator(".podium")).to_be_visible()
    translated(page, "reveal")


def test_a_french_table_from_typing_to_the_results(serve, visit):
    translated, desk = start("fr"), serve()
    host = visit(link(desk))
    press(host, "Open it")
    press(host, "The last pens are down")
    assert host.locator("html").get_attribute("lang") == "en"

    home = link(desk, "", "1")
    phone = visit(home, PHONE)
    expect(phone.get_by_role("link", name="Lire la partie")).to_be_visible()
    translated(phone, "home")
    press(phone, "Saisir les feuilles")
    expect(phone.locator("#lists input").first).to_be_visible()
    translated(phone, "type")
    for at, path in enumerate(["type?round=1&table=2", "judge", "../stale/"]):
        assert phone.goto(home + path).status == 403
        translated(phone, f"refusal-{at}")

    phone.goto(home)
    press(phone, "Lire la partie")
    expect(phone.get_by_role("button", name="Commencer")).to_be_visible()
    translated(phone, "begin")
    press(phone, "Commencer")
    expect(phone.locator(".ask").first).to_be_visible()
    translated(phone, "question")
    phone.locator(".said.scored").first.click()
    decide(phone, "Enregistrer le vote")
    expect(phone.get_by_role("dialog")).to_contain_text("Comptez les mains")
    translated(phone, "challenge")
    press(phone, "Mains contre +")
    decide(phone, "Enregistrer le vote")
    expect(phone.locator(".said.rejected")).to_be_visible()
    translated(phone, "voted")
    while phone.get_by_role("button", name="Carte suivante").count():
        press(phone, "Carte suivante")
    press(phone, "Le résultat")
    translated(phone, "outcome")
    decide(phone, "Nous sommes d’accord")
    expect(phone.locator("#game")).to_contain_text("a donné son accord")
    translated(phone, "agreed")

    press(phone, "Résultats")
    expect(phone.locator("#withheld")).to_be_visible()
    browse_results(phone, translated)


@pytest.mark.parametrize(
    ("code", "figures"),
    [
        ("fr", r"\d(er|e) sur 8\s*0 victoire\s*0 point$"),
        ("de", r"\d\. von 8\s*0 Siege\s*0 Punkte$"),
        ("es", r"\d\.º de 8\s*0 victorias\s*0 puntos$"),
    ],
)
def test_the_exported_page(page, code, figures):
    translated = start(code)
    write_csv("cup/adjustments.csv", [["player", "points", "why"], [NAMES[0], 1, "Zazie"]])
    run("score", "cup", "--out", "out")
    address = Path("out/index.html").resolve().as_uri()
    page.set_viewport_size(PHONE["viewport"])
    page.goto(f"{address}#player={seating()['1']['1'][3]}")
    expect(page.locator(".figures")).to_have_text(re.compile(figures))
    page.goto(address)
    expect(page.locator("#questions")).to_be_visible()
    browse_results(page, lambda page, name: translated(page, f"exported-{name}"))
    assert "Nobody else wrote it here" in run("score", "cup", "--format", "json").stdout


def test_ranks_follow_the_language():
    ranks = [*map(ordinal, (1, 2, 3, 4, 11, 12, 21, 23, 113))]
    assert ranks == "1st 2nd 3rd 4th 11th 12th 21st 23rd 113th".split()
    french = [reword(rank, translations_for("fr")) for rank in ranks]
    assert french == "1er 2e 3e 4e 11e 12e 21e 23e 113e".split()
