"""A deck's YAML to cards."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, InputError, did_you_mean, refusal
from scatterkit.base.resources import built_in, find
from scatterkit.base.yamlfile import Node, read_yaml
from scatterkit.game.cards import Card, Deck, in_capitals
from scatterkit.words.language import language_code
from scatterkit.words.text import fold

FORMAT = 1


def load_deck(name_or_path: str | Path, findings: Findings, tags: Collection[str] = ()) -> Deck:
    """The deck, or an InputError with everything that is wrong with it."""
    path = find("decks", name_or_path)
    return tagged(
        _built_in(path) if path.parent == built_in("decks") else _read(path, findings), tags
    )


def _read(path: Path, findings: Findings) -> Deck:
    own = findings.apart()
    name, places = read_deck(path, own)
    own.stop_if_refused()
    return Deck(name, tuple(places))


@cache
def _built_in(path: Path) -> Deck:
    return _read(path, Findings())


def tagged(deck: Deck, tags: Collection[str]) -> Deck:
    """The cards that have any of the tags, or with no tags all of them."""
    known = {fold(tag): tag for card in deck.cards for tag in card.tags}
    findings, wanted = Findings(), {fold(tag.strip()) for tag in tags}
    for tag in sorted(wanted.difference(known)):
        fix = did_you_mean(tag, sorted(known.values())) if known else "Tag its cards first."
        findings.refuse(deck.name, f'No card has the tag "{tag}".', fix)
    findings.stop_if_refused()
    cards = (card for card in deck.cards if not tags or wanted & {*map(fold, card.tags)})
    return Deck(deck.name, tuple(cards))


def read_deck(
    path: Path, findings: Findings, data: bytes | None = None
) -> tuple[str, dict[Card, str]]:
    """The deck's name, and the place of each card that could be read. `data` may be a draft."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods"):
        raise refusal(
            path, "This is a spreadsheet.", "Make a deck of it with `scatterkit deck import`."
        )
    document = read_yaml(path, findings, data)
    document.check_format(FORMAT)
    fields = document.fields(("name", "language", "cards", "format"), "a deck")
    name = fields["name"].text("name") if "name" in fields else ""
    nodes = fields["cards"].items("cards") if "cards" in fields else []
    if not nodes:
        document.refuse("The deck has no cards.", "List them under `cards:`, as `deck new` shows.")
    places: dict[Card, str] = {}
    language = read_language(fields.get("language"))
    firsts: dict[str, str] = {}
    for node in nodes:
        if card := read_card(node):
            card = replace(card, language=language)
            if card.category in firsts:
                cause = f"{card.category} is in the deck twice (first on {firsts[card.category]})."
                node.refuse(cause, "Remove one: sheets know a card by its category alone.")
            firsts.setdefault(card.category, f"line {node.line}")
            places.setdefault(card, node.place)
    return name or path.stem, places


def line_of(place: str) -> int:
    """The line that a place in a deck names, or 0 for the whole deck."""
    found = re.search(r", line (\d+)$", place)
    return int(found[1]) if found else 0


def read_card(node: Node) -> Card | None:
    fields = node.fields(("category", "clue", "proper", "tags", "answers"), "a card")
    if node.value and not isinstance(node.value, dict):
        return None
    category = fields["category"].text("category") if "category" in fields else ""
    clue = fields["clue"].text("clue") if "clue" in fields else ""
    proper = fields.get("proper")
    card = Card(
        in_capitals(category),
        clue,
        proper.flag("proper") if proper and proper.value else None,
        answers=_texts(fields, "answers"),
        tags=tuple(tag.casefold() for tag in _texts(fields, "tags")),
    )
    if not clue:
        node.refuse(f"{card.category or 'This card'} has no clue.", "Give it a clue to read out.")
    if not card.letters:
        node.refuse(
            "This card has no category with letters in it.", "Give it a category, such as PICNIC."
        )
    elif len(category) > limits.TEXT_LENGTH:
        node.refuse(f"The category is over {limits.TEXT_LENGTH} characters long.", "Shorten it.")
    else:
        return card
    return None


def _texts(fields: dict[str, Node], key: str) -> tuple[str, ...]:
    items = fields[key].items(key) if key in fields else []
    return tuple(filter(None, (item.text(key) for item in items)))


def read_language(node: Node | None) -> str:
    if not node or not node.value:
        return ""
    try:
        return language_code(node.text("language"), node.place)
    except InputError as error:
        node.findings.problems += error.problems
        return ""
