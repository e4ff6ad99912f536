"""Changing a deck's YAML while keeping its comments."""

import io
import re
from collections.abc import Mapping
from copy import copy
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.yamlfile import read_text
from scatterkit.deck.load import read_deck
from scatterkit.game.cards import Card, Deck


class _OnlyText(VersionedResolver):
    """NULL, 007 and 1.50 are words here, as they are when a deck is read."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def revised(path: Path, data: bytes, deck: Deck, renamed: Mapping[str, str] | None = None) -> bytes:
    """The file that held `data`, changed as little as will make it hold `deck`.

    Cards keep their order, and new ones go last. `renamed` gives a card's new category by its old.
    """
    findings, yaml = Findings(), YAML()
    name, before = read_deck(path, findings, data)
    findings.stop_if_refused()
    text = read_text(path, findings, data)
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _OnlyText, True, 1_000_000
    flush = re.search(r"(?m)^- ", text)
    yaml.indent(mapping=2, sequence=2 if flush else 4, offset=0 if flush else 2)
    tangled = refusal(
        path,
        "This deck's YAML cannot be changed safely, so it was left alone.",
        "Write each card out in full, with plain spaces and no anchors.",
    )
    try:
        document = yaml.load(text.replace("\r\n", "\n"))
    except YAMLError:
        raise tangled from None
    if deck.name != name:
        _put(document, "name", _scalar(deck.name))
    wanted, nodes = {card.category: card for card in deck.cards}, document["cards"]
    for at, old in reversed(list(enumerate(before))):
        if new := wanted.pop((renamed or {}).get(old.category, old.category), None):
            _change(nodes[at], old, new)
        else:
            del nodes[at]
    for new in wanted.values():
        nodes.append(node := CommentedMap())
        _change(node, Card(""), new)
    out = io.StringIO(newline="\r\n" if "\r\n" in text else "\n")
    yaml.dump(document, out)
    result = out.getvalue().encode()
    after = read_deck(path, findings, result)[1]
    if findings.problems or {*map(_whole, after)} != {*map(_whole, deck.cards)}:
        raise tangled
    return result


def _whole(card: Card) -> object:
    return card.category, " ".join(card.clue.split()), card.proper, card.tags, card.answers


def _change(node: CommentedMap, old: Card, new: Card) -> None:
    for key in ("category", "clue", "proper", "tags", "answers"):
        was, value = getattr(old, key), getattr(new, key)
        if value == was:
            continue
        if value is None or value == ():
            node.pop(key, None)
        elif isinstance(value, tuple):
            _change_list(node, key, value)
        else:
            _put(node, key, _scalar(str(value).lower() if key == "proper" else value))


def _change_list(node: CommentedMap, key: str, texts: tuple[str, ...]) -> None:
    items = node.get(key)
    if not isinstance(items, CommentedSeq) or items.anchor.value:  # an alias shares its list
        items = CommentedSeq()
        items.fa.set_flow_style()
        _put(node, key, items)
    for at in reversed(range(len(items))):
        if " ".join(items[at].split()) not in texts:
            del items[at]
    held = {" ".join(item.split()) for item in items}
    last = len(items) - 1
    items.extend(_scalar(text) for text in texts if text not in held)
    _move_what_follows(items, last, len(items) - 1, 0)


def _put(node: CommentedMap, key: str, value: object) -> None:
    last = next(reversed(node), None)
    node[key] = value
    _move_what_follows(node, last, next(reversed(node)), 2)


def _move_what_follows(
    node: CommentedMap | CommentedSeq, was: object, now: object, at: int
) -> None:
    """ruamel hangs the lines above the next card on the end of this one, which has just moved."""
    token = node.ca.items.get(was, [None] * 4)[at]
    if was != now and token:
        own, _, below = token.value.partition("\n")
        if below:
            node.ca.items[now] = [None] * 4
            moved = node.ca.items[now][at] = copy(token)
            token.value, moved.value = f"{own}\n", f"\n{below}"


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"\w[\w '’.-]*", text)
    return text if plain else DoubleQuotedScalarString(text)
