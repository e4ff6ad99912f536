"""Changing a deck's YAML while keeping its comments."""

import io
import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from scatterkit.base.problems import Findings, InputError, Problem
from scatterkit.base.yamlfile import read_text
from scatterkit.deck.load import line_of, read_deck
from scatterkit.game.cards import Card, Deck


class TangledError(InputError):
    """The deck reads, but a change could not be made to its text."""


class _OnlyText(VersionedResolver):
    """NULL, 007 and 1.50 are words here, as they are when a deck is read."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def revised(path: Path, data: bytes, deck: Deck, renamed: Mapping[str, str] | None = None) -> bytes:
    """The file that held `data`, changed as little as will make it hold `deck`.

    Cards keep their order, and new ones go last. `renamed` gives a card's new category by its old,
    and nothing for a card that has gone.
    """
    findings, yaml = Findings(), YAML()
    name, before = read_deck(path, findings, data)
    findings.stop_if_refused()
    text = read_text(path, findings, data)
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _OnlyText, True, 1_000_000
    flush = re.search(r"(?m)^- ", text)
    yaml.indent(mapping=2, sequence=2 if flush else 4, offset=0 if flush else 2)
    tangled = TangledError(
        Problem(
            str(path),
            "This deck's YAML cannot be changed safely, so it was left alone.",
            "Write each card out in full, with plain spaces and no anchors.",
        )
    )
    rest, above = _lift_comments(text.replace("\r\n", "\n"), before.values())
    try:
        document = yaml.load(rest)
    except YAMLError:
        raise tangled from None
    for key, was, value in (
        ("name", name, deck.name),
        ("language", next(iter(before)).language, deck.cards[0].language),
    ):
        if value != was:
            if key not in document:
                document.insert(list(document).index("cards"), key, "")
            document[key] = _scalar(value)
    wanted, nodes = {card.category: card for card in deck.cards}, document["cards"]
    for at, old in reversed(list(enumerate(before))):
        if new := wanted.pop((renamed or {}).get(old.category, old.category), None):
            _change(nodes[at], old, new)
        else:
            del nodes[at]
            above[at : at + 2] = [above[at] + above[at + 1]]  # it may head the cards that follow
    for new in wanted.values():
        nodes.append(node := CommentedMap())
        above.insert(-1, "")
        _change(node, Card(""), new)
    out = io.StringIO()
    yaml.dump(document, out)
    lines = out.getvalue().split("\n")
    places = read_deck(path, findings, out.getvalue().encode())[1].values()
    for line, comments in zip([*map(line_of, places), len(lines)], above, strict=False):
        lines[line - 1] = comments + lines[line - 1]
    result = ("\r\n" if "\r\n" in text else "\n").join("\n".join(lines).split("\n")).encode()
    after = read_deck(path, findings, result)[1]
    if findings.problems or {*map(_whole, after)} != {*map(_whole, deck.cards)}:
        raise tangled
    return result


def _lift_comments(text: str, places: Iterable[str]) -> tuple[str, list[str]]:
    """The text without the comments above each card and at its end, and those comments.

    ruamel hangs them on the last value before them, and loses them when that goes.
    """
    lines = text.removesuffix("\n").split("\n")
    above = []
    for line in reversed([*map(line_of, places), len(lines) + 1]):
        start = end = min(line - 1, len(lines))
        while start and lines[start - 1].strip()[:1] in ("", "#"):
            start -= 1
        above.append("".join(f"{comment}\n" for comment in lines[start:end]))
        del lines[start:end]
    return "".join(f"{line}\n" for line in lines), above[::-1]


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
            node[key] = _scalar(str(value).lower() if key == "proper" else value)


def _change_list(node: CommentedMap, key: str, texts: tuple[str, ...]) -> None:
    items = node.get(key)
    if not isinstance(items, CommentedSeq) or items.anchor.value:  # an alias shares its list
        items = CommentedSeq()
        items.fa.set_flow_style()
        node[key] = items
    held = [" ".join(item.split()) for item in items]
    edits = SequenceMatcher(None, held, texts, autojunk=False).get_opcodes()
    for kind, start, end, first, last in reversed(edits):
        if kind != "equal":
            for at in reversed(range(start, end)):
                del items[at]
            for text in reversed(texts[first:last]):
                items.insert(start, _scalar(text))


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"\w[\w '’.-]*", text)
    return text if plain else DoubleQuotedScalarString(text)
