"""Measure "the same answer" on labelled pairs.

usage: python benchmarks/matching.py PAIRS.tsv [tune | held-out]

The file has the columns a, b, label and kind. A pair's half is fixed by a checksum of its first
answer, so every misspelling of one word falls in the same half.
"""

import csv
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator

from scatterkit.game.rules import HouseRules
from scatterkit.words.answer import Answer
from scatterkit.words.groups import likenesses

ARTICLES = frozenset(HouseRules().articles)
GROUPS = {"plural": "plural", "near": "near", "typo_essay": "typo"}


def pairs(path: str, half: str) -> Iterator[dict[str, str]]:
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if (zlib.crc32(row["a"].lower().encode()) % 2 == 0) == (half == "tune"):
                yield row


def judge(a: str, b: str) -> tuple[bool, bool]:
    """Whether the scorer takes them as the same, and whether it asks."""
    found = likenesses([Answer(a, ARTICLES), Answer(b, ARTICLES)], plurals=True)
    return (found[0, 1].same, not found[0, 1].sure) if found else (False, False)


def main(path: str, half: str = "held-out") -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in pairs(path, half):
        same, asked = judge(row["a"], row["b"])
        kind = next(
            (group for start, group in GROUPS.items() if row["kind"].startswith(start)), row["kind"]
        )
        counts[kind].update(
            pairs=1, same=same, either=same or asked, silent=same and not asked, asked=asked
        )
    print("| kind | pairs | taken as the same | the same or asked | the same, unasked | asked |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind, count in sorted(counts.items()):
        shares = [
            f"{count[key] / count['pairs']:.2%}" for key in ("same", "either", "silent", "asked")
        ]
        print(f"| {kind} | {count['pairs']:,} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
