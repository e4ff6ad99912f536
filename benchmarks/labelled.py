"""Labelled rows for the accuracy benchmarks, in a half to tune on and a half to report."""

import csv
import zlib
from pathlib import Path

from scatterkit.words.answer import Answer
from scatterkit.words.groups import likenesses
from scatterkit.words.language import Language

LANGUAGE = Language()
Row = dict[str, str]


def rows(path: str, name: str, half: str) -> list[Row]:
    """`half` is tune, held-out or all. `path` is the file, or a folder that has `name`."""
    file = Path(path) / name if Path(path).is_dir() else Path(path)
    lines = file.read_text("utf-8").splitlines()
    found = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [row for row in found if in_half(next(iter(row.values())), half)]


def in_half(text: str, half: str) -> bool:
    return half in ("all", "held-out" if zlib.crc32(text.lower().encode()) % 2 else "tune")


def judge(a: str, b: str) -> tuple[bool, bool]:
    """Whether the scorer takes them as the same, and whether it asks."""
    found = likenesses([Answer(a, LANGUAGE), Answer(b, LANGUAGE)], plurals=True)
    return (found[0, 1].same, not found[0, 1].sure) if found else (False, False)


def print_pairs(kinds: dict[str, list[Row]]) -> None:
    print("| kind | pairs | taken as the same | the same or asked | the same, unasked | asked |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind, pairs in sorted(kinds.items()):
        verdicts = [judge(row["a"], row["b"]) for row in pairs]
        tests = [(same, same or asked, same and not asked, asked) for same, asked in verdicts]
        shares = [f"{sum(column) / len(pairs):.2%}" for column in zip(*tests, strict=True)]
        print(f"| {kind} | {len(pairs):,} | {' | '.join(shares)} |")
