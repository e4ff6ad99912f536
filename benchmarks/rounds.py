"""Realistic rounds of any size: mostly distinct answers, with phrases, misspellings and blanks.

usage: python benchmarks/rounds.py ROUND.xlsx PLAYERS [TABLE_SIZE]
"""

import argparse
import gzip
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from xlsxwriter import Workbook

CARDS = ("MARRIAGE", "CAMPING TRIP", "DESSERTS", "BEACH DAY", "FOOTBALL", "HOLIDAY")  # 50 slots
HEADING = ("round", "table", "player", "card", "slot", "answer")


@cache
def vocabulary(tag: str) -> dict[str, list[str]]:
    """Words of one part of speech that most people know, by first letter."""
    words = defaultdict(list)
    packed = (files("scatterkit.words") / "lists/words.gz").read_bytes()
    for line in gzip.decompress(packed).decode().splitlines():
        word, entry = line.split()
        if entry[0] in "12345" and tag in entry and len(word) > 3 and word.isascii():
            words[word[0].upper()].append(word)
    return words


def rows(players: int, table_size: int = 4, seed: int = 1) -> Iterator[tuple[object, ...]]:
    chance = random.Random(seed)
    nouns, adjectives = vocabulary("n"), vocabulary("a")
    every_noun = [noun for found in nouns.values() for noun in found]

    def answer(card: str, letter: str) -> str:
        roll = chance.random()
        if roll < 0.15:
            return ""
        if roll < 0.40:  # the few answers that occur to everybody
            text = random.Random(f"{card}{letter}{chance.randrange(3)}").choice(nouns[letter])
        elif roll < 0.66:
            text = chance.choice(nouns[letter])
        else:
            text = f"{chance.choice(adjectives[letter])} {chance.choice(every_noun)}"
        if chance.random() < 0.06:
            at = chance.randrange(1, len(text) - 1)
            text = text[:at] + chance.choice(["", text[at] * 2, "e"]) + text[at + 1 :]
        text += "s" * (chance.random() < 0.1)
        return text.capitalize() if chance.random() < 0.5 else text

    for player in range(players):
        for card in CARDS:
            for slot, letter in enumerate(card.replace(" ", ""), 1):
                yield (
                    1,
                    player // table_size + 1,
                    f"Player {player + 1}",
                    card,
                    slot,
                    answer(card, letter) or None,
                )


def write_round(path: Path, players: int, table_size: int = 4) -> None:
    # With shared strings, as Excel saves. The baseline reads openpyxl's own files far more slowly.
    with Workbook(path) as workbook:
        sheet = workbook.add_worksheet("Answers")
        for number, row in enumerate([HEADING, *rows(players, table_size)]):
            sheet.write_row(number, 0, row)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("path", type=Path)
    parser.add_argument("players", type=int)
    parser.add_argument("table_size", type=int, nargs="?", default=4)
    write_round(**vars(parser.parse_args()))
