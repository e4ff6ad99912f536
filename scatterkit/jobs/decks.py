"""Checking that a deck will print, and making one from a spreadsheet."""

from pathlib import Path

from scatterkit.base.problems import Findings, refusal
from scatterkit.deck.load import read_deck
from scatterkit.drawing.template import Template
from scatterkit.game.cards import Card, Deck
from scatterkit.printing.card_face import card_faults
from scatterkit.sheets.cards import cards_heading, read_cards
from scatterkit.tabular.headings import Heading
from scatterkit.tabular.load import load_tabs


def check_deck(path: Path, template: Template, findings: Findings) -> Deck:
    name, places = read_deck(path, findings)
    if lacking := template.missing_glyphs(name):
        findings.refuse(
            path,
            f'The font has no "{lacking}" for the name.',
            "Change it, or name another font in a template.",
        )
    for card, place in places.items():
        for cause, fix in card_faults(card, template):
            findings.refuse(place, cause, fix)
    findings.stop_if_refused()
    return Deck(name, tuple(places))


def import_cards(path: Path, findings: Findings) -> list[Card]:
    tabs = [tab for tab in load_tabs(path, findings) if tab.lines]
    headings = [heading for tab in tabs if (heading := cards_heading(tab, findings))]
    if (
        not headings
        and len(tabs) == 1
        and all(len(list(tabs[0].filled(row))) == 2 for row in tabs[0].lines)
    ):
        first, second = (column for column, _ in tabs[0].filled(tabs[0].lines[0]))
        headings = [Heading(tabs[0], -1, {"card": first, "clue": second})]
        findings.note(f"{path} has no heading: assumed categories, then clues.")
    cards: dict[str, tuple[Card, str]] = {}
    for heading in headings:
        for row, card in read_cards(heading, findings):
            place = heading.place(row, "card")
            if not card.clue:
                findings.refuse(
                    heading.place(row, "clue"), f"{card.category} has no clue.", "Type one in."
                )
            if card.category in cards:
                cause = f"{card.category} is here twice (also {cards[card.category][1]})."
                findings.refuse(place, cause, "Remove one.")
            cards.setdefault(card.category, (card, place))
    findings.stop_if_refused()
    if not cards:
        raise refusal(
            path,
            "No cards were found.",
            "Head two columns `category` and `clue`, with a card in each row.",
        )
    for tab in tabs:
        if all(heading.tab is not tab for heading in headings):
            findings.note(f"Skipped {tab.label}: it has no category and clue columns.")
    return [card for card, _ in cards.values()]
