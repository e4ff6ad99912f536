"""YAML read as plain text with line numbers, so that NO stays a word and errors have a place."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from scatterkit.base import limits
from scatterkit.base.files import decode, read_bytes
from scatterkit.base.problems import Findings, did_you_mean, refusal

if TYPE_CHECKING:
    import yaml  # elsewhere only where it is used, since scoring a lone sheet reads no YAML

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LEAD = re.compile(r"^[- \xa0]*([\w \xa0-]{1,40}:[ \xa0]*)?", re.MULTILINE)
_SYNTAX_FIX = (
    "Check the indentation (spaces, not tabs), and put quotes round text with : or # in it."
)


@dataclass(frozen=True)
class Node:
    """One value. Its readers record a problem and return a harmless stand-in if it is wrong."""

    value: "str | list[Node] | dict[str, Node]"
    place: str
    findings: Findings
    line: int = 0
    comment: str = ""  # what follows unquoted text on its line

    def refuse(self, cause: str, fix: str) -> None:
        self.findings.refuse(self.place, cause, fix)

    def fields(self, known: Collection[str], what: str) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            if self.value:
                fix = f"Write lines of `key: value`, with the keys {', '.join(known)}."
                self.refuse(f"This is not how {what} is written.", fix)
            return {}
        for key, node in self.value.items():
            if key not in known:
                node.refuse(f'"{key}" is not a key of {what}.', did_you_mean(key, known))
        return {key: node for key, node in self.value.items() if key in known}

    def items(self, key: str) -> "list[Node]":
        if isinstance(self.value, list):
            return self.value
        if self.value:
            self.refuse(f"`{key}` must be a list.", "Start each item on its own line with `- `.")
        return []

    def text(self, key: str) -> str:
        if not isinstance(self.value, str):
            self.refuse(f"`{key}` must be text.", "Put quotes round it.")
            return ""
        whole = f"{self.value}{self.comment}".strip()
        if re.match(r"\s*#\S", self.comment):
            self.refuse(f"`{key}` is cut short by an unquoted #.", f"Write it as {quoted(whole)}.")
        elif re.match(r" # ", self.comment):
            advice = f"If it belongs to the text, write {quoted(whole)}."
            self.findings.warn(self.place, f"`{key}` ends at the #.", advice)
        return " ".join(self.value.split())

    def choice(self, key: str, choices: Collection[str]) -> str:
        word = self._word()
        if word in choices:
            return word
        self.refuse(f'`{key}` cannot be "{word}".', did_you_mean(word, choices))
        return next(iter(choices))

    def flag(self, key: str) -> bool:
        if self._word() not in _FLAGS:
            self.refuse(f'`{key}` cannot be "{self._word()}".', "Write true or false.")
        return _FLAGS.get(self._word(), False)

    def number(self, key: str, least: float, most: float) -> float:
        word = self._word()
        if re.fullmatch(r"[+-]?[0-9]*\.?[0-9]+", word) and least <= float(word) <= most:
            return float(word)
        self.refuse(f'`{key}` cannot be "{word}".', f"Write a number from {least} to {most}.")
        return least

    def whole_number(self, key: str, least: int, most: int) -> int:
        digits = re.fullmatch(r"([+-]?[0-9]{1,20})(\.0*)?", self._word())
        if digits and least <= int(digits[1]) <= most:
            return int(digits[1])
        fix = f"Write a whole number from {least} to {most}."
        self.refuse(f'`{key}` cannot be "{self._word()}".', fix)
        return least

    def check_format(self, newest: int) -> None:
        """Stop at a `format:` that a later scatterkit wrote, rather than misread the file."""
        node = self.value.get("format") if isinstance(self.value, dict) else None
        if node and node.whole_number("format", 1, 1000) > newest:
            cause = "This file's format is from a newer scatterkit."
            raise refusal(node.place, cause, "Upgrade scatterkit to open it.")

    def _word(self) -> str:
        return self.value.strip().casefold() if isinstance(self.value, str) else "a list"


def quoted(text: str) -> str:
    """Text as a YAML value that reads back unchanged."""
    literal = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda c: f"\\u{ord(c[0]):04x}", literal)


def read_text(path: Path, findings: Findings, data: bytes | None = None) -> str:
    text = decode(read_bytes(path, limits.YAML_BYTES) if data is None else data, path, findings)
    if text == "\0":
        raise refusal(path, "This is not a text file.", "Save it as UTF-8 text.")
    return text


def read_yaml(path: Path, findings: Findings, data: bytes | None = None) -> Node:
    """The file's one document. Broken YAML is raised at once; lesser faults go to `findings`."""
    import yaml

    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    text = _LEAD.sub(lambda lead: lead[0].replace("\xa0", " "), read_text(path, findings, data))
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return _Composer(str(path), text, events, findings).document()
    except yaml.MarkedYAMLError as error:
        marks = [mark.line + 1 for mark in (error.problem_mark, error.context_mark) if mark]
        start = f" in the part that starts on line {marks[-1]}" if len(set(marks)) > 1 else ""
        cause = f"This is not valid YAML: {error.problem}{start}."
        raise refusal(f"{path}, line {marks[0] if marks else 1}", cause, _SYNTAX_FIX) from None
    except (yaml.YAMLError, ValueError):
        cause = "The file holds characters that are not text."
        raise refusal(path, cause, "Save it as plain UTF-8 text.") from None


class _Composer:
    """Builds nodes from parser events, counting as it goes, so no alias can blow a file up."""

    def __init__(
        self, file: str, text: str, events: "Iterator[yaml.Event]", findings: Findings
    ) -> None:
        self.file, self.events, self.findings = file, events, findings
        self.lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = 0

    def document(self) -> Node:
        import yaml

        found = [self.node(e, 0) for e in self.events if isinstance(e, yaml.NodeEvent)]
        found = [node for node in found if node.value]
        if len(found) > 1:
            raise refusal(found[1].place, "A second document starts here.", "Remove the `---`.")
        return found[0] if found else Node("", f"{self.file}, line 1", self.findings)

    def node(self, event: "yaml.Event", depth: int, line: int = 0) -> Node:
        import yaml

        assert isinstance(event, yaml.NodeEvent)
        assert event.start_mark
        line = line or event.start_mark.line + 1
        place = f"{self.file}, line {line}"
        before = self.size
        self.grow(1, depth, place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise refusal(place, f"*{event.anchor} refers to nothing.", "Put quotes round it.")
            node, size = self.anchors[event.anchor]
            self.grow(size, depth, place)
            return node
        if isinstance(event, yaml.ScalarEvent):
            self.grow(len(event.value) // 100, depth, place)
            node = Node(event.value, place, self.findings, line, self.comment(event))
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [self.node(e, depth + 1) for e in self.children()]
            node = Node(items, place, self.findings, line)
        else:
            node = Node(self.mapping(depth + 1), place, self.findings, line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
        return node

    def children(self) -> "Iterator[yaml.Event]":
        import yaml

        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self.children():
            key = self.node(event, depth)
            node = self.node(next(self.events), depth, key.line)
            if not isinstance(key.value, str):
                key.refuse("A key must be a plain word.", _SYNTAX_FIX)
            elif key.value == "<<" and isinstance(node.value, dict):
                merged |= node.value
            elif key.value in fields:
                first = f"line {fields[key.value].line}"
                fix = "Remove one, or start the next item with `- `."
                key.refuse(f"The key `{key.value}` is given twice (first on {first}).", fix)
            else:
                fields[key.value] = node
        return merged | fields

    def comment(self, event: "yaml.ScalarEvent") -> str:
        end = event.end_mark
        if event.style or not end or end.line >= len(self.lines):
            return ""
        rest = self.lines[end.line][end.column : end.column + 300]
        return rest.rstrip() if rest.lstrip().startswith("#") else ""

    def grow(self, size: int, depth: int, place: str) -> None:
        self.size += size
        if self.size > limits.YAML_VALUES or depth > limits.YAML_DEPTH:
            cause = (
                f"The file is over the limit of {limits.YAML_VALUES:,} values, aliases included, "
                f"or {limits.YAML_DEPTH} levels."
            )
            raise refusal(place, cause, "Split it, or remove the nested aliases.")
