"""How many real answers are taken for mash, and how much mash and how many made-up words get by.

usage: python benchmarks/mash.py PAIRS FIT
"""

import random
import string
import sys
from collections import Counter
from collections.abc import Iterable

from labelled import rows

from scatterkit.words.answer import Answer
from scatterkit.words.language import Language
from scatterkit.words.spelling import Kind, spelt

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def at_random(chance: random.Random) -> str:
    return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 8)))


def along_a_row(chance: random.Random) -> str:
    keys = chance.choices(chance.choice(KEYBOARD), k=chance.randint(4, 7))
    return chance.choice(string.ascii_lowercase) + "".join(keys)


def made_up(chance: random.Random) -> str:
    onsets = "b bl br d f fl g gr k l m n p pl r s sn t tr v z".split()
    sounds = [chance.choice(onsets) + chance.choice("aeiou") for _ in range(chance.randint(2, 3))]
    return "".join(sounds) + chance.choice(["", "n", "sk", "x", "rp", "tz", "le"])


def report(name: str, texts: Iterable[str], code: str = "en") -> None:
    language, texts = Language(code), set(texts)
    kinds = Counter(spelt(Answer(text, language)) for text in texts)
    shares = " | ".join(f"{kinds[kind] / len(texts):.2%}" for kind in Kind)
    print(f"| {name} | {len(texts):,} | {shares} |")


def main(pairs: str, fit: str) -> None:
    print("| answers | number | known | a clear misspelling | asked about | not a word |")
    print("|---|--:|--:|--:|--:|--:|")
    report("Answers to clues", (row["answer"] for row in rows(fit, "answers.tsv", "all")))
    typos = [row for row in rows(pairs, "pairs.tsv", "held-out") if row["kind"].startswith("typo")]
    report("Misspellings", (row["b"] for row in typos))
    for name in ("pairs", "aliases", "fr", "de", "es"):
        code = name if len(name) == 2 else "en"
        found = rows(pairs, f"{name}.tsv", "held-out" if code == "en" else "all")
        report(f"{name}.tsv", (row[side] for row in found for side in "ab"), code)
    report("titles.tsv", (row["answer"] for row in rows(pairs, "titles.tsv", "held-out")))
    for code in ("en", "fr", "de", "es"):
        for make in (at_random, along_a_row, made_up):
            chance = random.Random(1)
            texts = [make(chance).capitalize() for _ in range(500)]
            report(f"{make.__name__.replace('_', ' ').capitalize()} ({code})", texts, code)


if __name__ == "__main__":
    main(*sys.argv[1:])
