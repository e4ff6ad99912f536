"""Checking a deck, making one from a spreadsheet or a word list, and teaching it from play."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import read_bytes, write_files
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.resources import built_in, find
from scatterkit.base.translation import counted, listing
from scatterkit.deck.check import remarks
from scatterkit.deck.from_words import TopicCards, cards_from
from scatterkit.deck.learn import Lesson, lessons
from scatterkit.deck.load import line_of, read_deck
from scatterkit.deck.write import card_lines, deck_yaml
from scatterkit.drawing.template import Template
from scatterkit.event.folder import find_event
from scatterkit.game.cards import Card, Deck, in_capitals
from scatterkit.game.scores import Scores
from scatterkit.printing.card_face import card_faults
from scatterkit.sheets.cards import deck_heading, read_cards
from scatterkit.sheets.word_list import read_word_list
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading
from scatterkit.tabular.load import load_tabs


def check_deck(
    path: Path, template: Template, findings: Findings, data: bytes | None = None
) -> Deck:
    """Refuses a deck that will not print, and warns of what would play badly.

    `data` is a draft to check in the file's place.
    """
    name, places = _printable(path, template, findings, data)
    for card, cause, fix in remarks(list(places)):
        findings.warn(places[card], cause, fix)
    findings.stop_if_refused()
    return Deck(name, tuple(places))


def check_draft(deck: Deck, template: Template) -> tuple[Findings, list[Findings]]:
    """What `check_deck` would say of a deck that is not saved: of the whole, and of each card."""
    text, findings = deck_yaml(deck.name, deck.cards), Findings()
    with findings.gather():
        check_deck(Path("The deck"), template, findings, text.encode())
    whole, cards = Findings(), {line: Findings() for line in card_lines(text)}
    for problem in dict.fromkeys(findings.problems):
        cause = re.sub(r" \(first on line \d+\)", "", problem.cause)  # of a text that nobody sees
        cards.get(line_of(problem.place), whole).refuse("", cause, problem.advice)
    for warning in findings.warnings:
        cards.get(line_of(warning.place), whole).warn("", warning.cause, warning.advice)
    return whole, list(cards.values())


def printable_deck(path: Path, template: Template, findings: Findings) -> Deck:
    name, places = _printable(path, template, findings)
    findings.stop_if_refused()
    return Deck(name, tuple(places))


def _printable(
    path: Path, template: Template, findings: Findings, data: bytes | None = None
) -> tuple[str, dict[Card, str]]:
    name, places = read_deck(path, findings, data)
    if lacking := template.missing_glyphs(name.upper()):
        findings.refuse(
            path,
            f'The font has no "{lacking}" for the name.',
            "Change it, or name another font in a template.",
        )
    for card, place in places.items():
        for cause, fix in card_faults(card, template):
            findings.refuse(place, cause, fix)
    return name, places


def word_list_cards(tabs: Sequence[Tab], language: str, findings: Findings) -> list[TopicCards]:
    """With no `language`, the list's own is found."""
    words = read_word_list(tabs, language, findings)
    made = cards_from(words.topics, words.language)
    report = findings.warn if any(topic.cards for topic in made) else findings.refuse
    for topic in made:
        if not topic.cards:
            what = f'The topic "{topic.topic}"' if topic.topic else "The list"
            cause = f"{what} is too thin for a card, with {counted(topic.words, 'word')}."
            report(tabs[0].file, cause, topic.advice)
    if not made:
        findings.refuse(tabs[0].file, "No words were found.", "Put one in each row.")
    findings.stop_if_refused()
    return made


def teach_deck(
    deck: str | Path, played: Sequence[Path], out: Path | None, findings: Findings
) -> tuple[list[Lesson], list[Path]]:
    """What each played card has learnt, and the file if one was written."""
    from scatterkit.deck.revise import revised
    from scatterkit.jobs.load import load_inputs
    from scatterkit.jobs.request import Request

    path = find("decks", deck)
    if not out and path.parent == built_in("decks"):
        raise refusal(deck, "A built-in deck is never changed.", "Name your own copy with --out.")
    target = out or path
    if target.exists() and not target.samefile(path):
        raise refusal(target, "This file exists, and is never overwritten.", "Choose another name.")
    data = read_bytes(path, limits.YAML_BYTES)
    name, cards = read_deck(path, findings, data)
    findings.stop_if_refused()
    events = []
    for place in {place.resolve(): place for place in played}.values():
        with findings.gather():
            # An event has its own copy of each card, with the clue that was read out.
            request = Request([place], deck=None if find_event(None, [place]) else path)
            events.append(Scores(load_inputs(request, Findings()).contest))
    findings.stop_if_refused()
    learnt = lessons(list(cards), events, findings)
    if not learnt:
        raise refusal(path, "None of its cards was played there.", "Name the deck that was used.")
    if not out and not any(lesson.added for lesson in learnt):
        return learnt, []
    taught = {lesson.card: lesson.card for lesson in learnt}
    text = revised(path, data, Deck(name, tuple(taught.get(card, card) for card in cards)))
    write_files({target: text}, as_read={target: data if target.exists() else None})
    return learnt, [target]


def pasted_cards(text: str, findings: Findings) -> list[Card]:
    """From lines of "Category: clue", or two columns copied from a spreadsheet."""
    cards = []
    for line in filter(str.strip, text.splitlines()):
        line = re.sub(r"^\s*(\d+[.)]|[-•*])\s+", "", line)
        parting = next((p for p in ("\t", ":", " – ", " — ", " - ") if p in line), ":")
        category, _, clue = line.partition(parting)
        cards.append(Card(in_capitals(category), " ".join(clue.split())))
    if not cards:
        raise refusal("The lines", "There are none.", 'Write each card as "Category: clue".')
    if bare := [card.category for card in cards if not card.clue]:
        findings.note(f"No clue was found for {listing(bare)}.")
    return cards


def import_cards(path: Path, findings: Findings, data: bytes | None = None) -> list[Card]:
    tabs = [tab for tab in load_tabs(path, findings, data) if tab.lines]
    headings = [heading for tab in tabs if (heading := deck_heading(tab, findings))]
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
    if len(languages := {card.language for card, _ in cards.values()} - {""}) > 1:
        findings.refuse(path, "Its cards are in several languages.", "Make a deck for each.")
    findings.stop_if_refused()
    if not cards:
        raise refusal(
            path,
            "No cards were found.",
            'Head two columns "category" and "clue", with a card in each row.',
        )
    for tab in tabs:
        if all(heading.tab is not tab for heading in headings):
            findings.note(f"Skipped {tab.label}: it has no category and clue columns.")
    return [replace(card, language="".join(languages)) for card, _ in cards.values()]
