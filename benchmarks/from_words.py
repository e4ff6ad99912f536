"""How long `deck from-words` takes for 500 words: python benchmarks/from_words.py

The time is the whole command's, with an empty cache. The target is 3 s.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck

DECKS = {"en": "classic", "fr": "francais", "de": "deutsch", "es": "espanol"}


def timed(words, topics, code):
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "list.csv").open("w", newline="", encoding="utf-8") as file:
            rows = ((f"Unit {at % topics + 1}", word) for at, word in enumerate(words))
            csv.writer(file).writerows([("topic", "word"), *rows])
        command = ["-m", "scatterkit", "deck", "from-words", "list.csv", "--language", code]
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, *command],
            cwd=folder,
            env=os.environ | {"XDG_CACHE_HOME": folder},
            check=True,
            capture_output=True,
        )
        seconds = time.perf_counter() - start
        return seconds, len(load_deck(Path(folder, "list.yaml"), Findings()).cards)


if __name__ == "__main__":
    for code, deck in DECKS.items():
        cards = load_deck(deck, Findings()).cards
        words = list(dict.fromkeys(sample for card in cards for sample in card.answers))[:500]
        for topics in (1, 10, 25):
            seconds, made = timed(words, topics, code)
            print(f"{code}: {len(words)} words, {topics} topics: {made} cards in {seconds:.2f} s")
