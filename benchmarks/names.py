"""Measure the guess at proper names on a model-labelled list.

usage: python benchmarks/names.py [benchmarks/names-held-out.tsv]
"""

import csv
import sys
from pathlib import Path

from scatterkit.game.rules import HouseRules
from scatterkit.words import lexicon
from scatterkit.words.answer import Answer
from scatterkit.words.names import guess_name

HELD_OUT = Path(__file__).with_name("names-held-out.tsv")


def main(path: str | Path = HELD_OUT) -> None:
    rows = csv.DictReader(Path(path).read_text("utf-8").splitlines(), delimiter="\t")
    articles = frozenset(HouseRules().articles)
    answers = [(Answer(row["answer"].lower(), articles), row["label"] == "name") for row in rows]
    own = lexicon.written("famous") | lexicon.written("everyday")
    groups = {
        "all": answers,
        "on neither of our lists": [a for a in answers if a[0].plain not in own],
    }
    print("| answers | count | right | names found | false bonuses |\n|---|--:|--:|--:|--:|")
    for title, group in groups.items():
        names = [guess_name(answer) for answer, is_name in group if is_name]
        phrases = [guess_name(answer) for answer, is_name in group if not is_name]
        right = (sum(names) + phrases.count(False)) / len(group)
        found, false = sum(names) / len(names), sum(phrases) / len(phrases)
        print(f"| {title} | {len(group)} | {right:.1%} | {found:.1%} | {false:.1%} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
