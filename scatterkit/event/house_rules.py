"""House rules from YAML: a `--rules` file, or `rules:` in event.yaml."""

import math
from dataclasses import fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from scatterkit.base.problems import Findings
from scatterkit.base.yamlfile import Node, quoted, read_yaml
from scatterkit.deck.load import read_language
from scatterkit.game.rules import Bonus, HouseRules

_REMARKS = {
    "target": "or none: every card counts",
    "unfinished": "leader-wins or no-winner; a table that stops at its own 25 may really have 24",
    "penalty": "points lost for a rejected answer",
    "articles": "words that never supply the key letter",
}


def read_rules(path: Path, base: HouseRules, findings: Findings) -> HouseRules:
    document = read_yaml(path, findings)
    if isinstance(document.value, dict) and list(document.value) == ["rules"]:
        document = document.value["rules"]  # pasted from an event.yaml
    return rules_from(document, base)


def rules_from(node: Node, base: HouseRules) -> HouseRules:
    given = node.fields([field.name for field in fields(HouseRules)], "the house rules")
    base = base.in_language(read_language(given.pop("language", None)))
    return replace(base, **{key: _value(key, value) for key, value in given.items()})


def _value(key: str, node: Node) -> Any:
    word = node.value.casefold() if isinstance(node.value, str) else None
    if key == "target":
        return (
            None if word in ("none", "null", "~") else math.ceil(node.number(key, 0.1, 1_000_000))
        )
    if key == "penalty":
        return node.whole_number(key, 0, 1000)
    if key == "articles":
        return tuple(item.text(key) for item in node.items(key))
    if key == "bonus" and word == "false":  # how most YAML writers save `off`
        return Bonus.OFF
    choices: type[StrEnum] = type(getattr(HouseRules(), key))
    return choices(node.choice(key, list(choices)))


def rule_text(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(quoted, value))}]"
    return "none" if value is None else str(value)


def rules_yaml(rules: HouseRules) -> str:
    """The lines under `rules:`. A rule with its usual value is a comment that lists the others."""
    lines = []
    for key, value in vars(rules).items():
        if key == "language":
            continue
        others = (
            [other for other in type(value) if other != value] if isinstance(value, StrEnum) else []
        )
        remark = _REMARKS.get(key) or f"or {', '.join(others)}"
        usual = getattr(rules, key) == getattr(HouseRules().in_language(rules.language), key)
        lines.append(f"  {'# ' if usual else ''}{key}: {rule_text(value)}  # {remark}\n")
    return "".join(lines)
