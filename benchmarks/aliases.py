"""Measure how often one thing under two names is noticed.

usage: python benchmarks/aliases.py (FOLDER | aliases.tsv) [tune | held-out | all]

The file has the columns a, b and label, which is `same` or `different`.
"""

import sys

from labelled import print_pairs, rows


def main(path: str, half: str = "held-out") -> None:
    pairs = rows(path, "aliases.tsv", half)
    kinds = {"one thing": "same", "two things": "different"}
    print_pairs({kind: [r for r in pairs if r["label"] == label] for kind, label in kinds.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
