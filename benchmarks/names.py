"""Measure the guess at proper names, in lower case.

usage: python benchmarks/names.py (FOLDER | titles.tsv) [tune | held-out | all]

The file has the columns answer, label (`name` or `common`) and kind. Given a folder, the
alliterative phrases in its pairs.tsv are measured too, since titles.tsv has few common ones.
"""

import sys
from pathlib import Path

from labelled import LANGUAGE, Row, in_half, rows

from scatterkit.words.answer import Answer
from scatterkit.words.names import guess_name

# Whether the phrases from each source of pairs.tsv are names.
SOURCES = {"semnet": "common", "protoqa": "common"} | dict.fromkeys(
    [f"corpora:{kind}" for kind in ("celebrities", "english_towns", "us_cities", "tv_shows")],
    "name",
)
# Clues that fit every row, so that they give no label away.
CLUES = ("", "Something you have heard of")
FITTING = "Something found in a town"


def alliterative(folder: str, half: str) -> list[Row]:
    found = {}
    for row in rows(folder, "pairs.tsv", "all"):
        label = next((x for start, x in SOURCES.items() if row["source"].startswith(start)), "")
        for text in (row["a"], row["b"]) if label else ():
            initials = Answer(text, LANGUAGE).initials
            if initials and initials.count(initials[0]) > 1 and in_half(text, half):
                found[text.lower()] = {"answer": text, "label": label}
    return list(found.values())


def share(tests: list[bool]) -> str:
    return f"{sum(tests) / len(tests):.1%} of {len(tests)}" if tests else ""


def print_row(title: str, group: list[Row], clue: str = "") -> None:
    guesses = [
        (guess_name(Answer(row["answer"].lower(), LANGUAGE), clue), row["label"] == "name")
        for row in group
    ]
    columns = [
        [guess.is_name for guess, is_name in guesses if is_name],
        [guess.is_name for guess, is_name in guesses if not is_name],
        [guess.sure for guess, _ in guesses],
        [guess.is_name == is_name for guess, is_name in guesses if guess.sure],
    ]
    print(f"| {title} | {' | '.join(map(share, columns))} |")


def main(path: str, half: str = "held-out") -> None:
    titles = rows(path, "titles.tsv", half)
    sets = {"titles": titles}
    if Path(path).is_dir():
        sets["pairs"] = alliterative(path, half)
    print("| answers | names found | false bonuses | sure | right when sure |")
    print("|---|--:|--:|--:|--:|")
    for clue in CLUES:
        for name, group in sets.items():
            print_row(f"{name}, {clue or 'no clue'}", group, clue)
    for kind in sorted({row["kind"] for row in titles}):
        print_row(kind, [row for row in titles if row["kind"] == kind])
    common = [row for row in titles if row["label"] == "common"]
    print_row(f"common phrases, {FITTING}", common, FITTING)


if __name__ == "__main__":
    main(*sys.argv[1:])
