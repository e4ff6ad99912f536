"""Plurals and close words in other languages: python benchmarks/languages.py PAIRS_FOLDER

The folder has fr.tsv, de.tsv and es.tsv, with the columns a, b and label (same or different).
"""

import csv
import sys
from collections import Counter, defaultdict
from pathlib import Path

from scatterkit.words.answer import Answer
from scatterkit.words.groups import likenesses
from scatterkit.words.language import Language


def fate(a, b, language):
    like = likenesses([Answer(a, language), Answer(b, language)], plurals=True).get((0, 1))
    return "apart" if not like else "merged" if like.same and like.sure else "asked"


if __name__ == "__main__":
    for code in ("fr", "de", "es"):
        language, tally = Language(code), defaultdict(Counter)
        with Path(sys.argv[1], f"{code}.tsv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                tally[row["label"]][fate(row["a"], row["b"], language)] += 1
        for label, fates in sorted(tally.items(), reverse=True):
            shares = ", ".join(
                f"{fates[name] / fates.total():.1%} {name}" for name in ("merged", "asked")
            )
            kind = "plurals" if label == "same" else "close words"
            print(f"{code}, {fates.total()} {kind}: {shares}")
