"""Cards as YAML that a person can go on editing."""

from collections.abc import Iterable
from pathlib import Path

from scatterkit.answers.cards import cards_heading, read_cards
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.yamlfile import quoted
from scatterkit.game.cards import Card
from scatterkit.tabular.headings import Heading
from scatterkit.tabular.load import load_tabs

_ADVICE = """\
# A scatterkit deck. `scatterkit deck check` finds slips and rates each card.
#
# category  Its letters are the key letters. Five to twelve work best; spaces are skipped.
# clue      Read out to the room. It needs an answer for every letter of the category.
#           Keep the quotes if it has a # or a : in it.
# proper    true if every answer is a name or title, false if none is, left out if it varies.
"""
STARTER = (
    Card("School Bag", "Something carried to lessons"),
    Card("Famous Face", "Somebody known the world over", proper=True),
    Card("Toolshed", "Something for mending or making", proper=False),
)


def deck_yaml(name: str, cards: Iterable[Card]) -> str:
    return f"{_ADVICE}\nname: {quoted(name)}\ncards:\n{cards_yaml(cards)}"


def cards_yaml(cards: Iterable[Card]) -> str:
    return "".join(
        f"  - category: {quoted(card.category)}\n    clue: {quoted(card.clue)}\n"
        + ("" if card.proper is None else f"    proper: {str(card.proper).lower()}\n")
        for card in cards
    )


def import_cards(path: Path, findings: Findings) -> list[Card]:
    tabs = [tab for tab in load_tabs(path) if tab.lines]
    headings = [heading for tab in tabs if (heading := cards_heading(tab, findings))]
    if (
        not headings
        and len(tabs) == 1
        and all(len(list(tabs[0].filled(row))) == 2 for row in tabs[0].lines)
    ):
        first, second = (column for column, _ in tabs[0].filled(tabs[0].lines[0]))
        headings = [Heading(tabs[0], -1, {"category": first, "clue": second})]
        findings.note(f"{path} has no heading: assumed categories, then clues.")
    cards: dict[str, tuple[Card, str]] = {}
    for heading in headings:
        for row, card in read_cards(heading, findings):
            place = heading.place(row, "category")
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
