"""How often a right round gets a warning, and a slip that changes a winner gets none.

usage: python benchmarks/slips.py [ROUNDS]
"""

import copy
import csv
import random
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

from rounds import CARDS, rows

import scatterkit

PLAYERS = 60


def valid_round(seed):
    """Each table's blocks. One answer in twenty has the wrong letter, as on real pads."""
    chance, tables = random.Random(seed), {}
    every = list(rows(PLAYERS, seed=seed))
    for _, table, player, card, _, answer in every:
        answer = chance.choice(every)[-1] if chance.random() < 0.05 else answer
        tables.setdefault(table, {}).setdefault(card, {}).setdefault(player, []).append(answer)
    return {table: list(cards.items()) for table, cards in tables.items()}


def pad_typed_twice(blocks, at, one, other, tables):
    blocks[at][1][other] = blocks[at][1][one]


def table_typed_twice(blocks, at, one, other, tables):
    source = next(found for found in tables.values() if found is not blocks)
    for (_, lists), (_, copied) in zip(blocks, source, strict=True):
        lists.update(zip(list(lists), copied.values(), strict=True))


def block_pasted_twice(blocks, at, one, other, tables):
    blocks.insert(at, blocks[at])


def card_left_untyped(blocks, at, one, other, tables):
    del blocks[at]


def list_left_untyped(blocks, at, one, other, tables):
    blocks[at][1][one] = [None] * len(blocks[at][1][one])


def line_slipped(blocks, at, one, other, tables):
    blocks[at][1][one] = [None, *blocks[at][1][one][:-1]]


def ditto_for_a_duplicate(blocks, at, one, other, tables):
    for lists in (lists for _, lists in blocks):
        for left, right in pairwise(lists.values()):
            for slot, text in enumerate(right):
                if text and text.lower() == (left[slot] or "").lower():
                    right[slot] = '"'
                    return


def name_misspelt(blocks, at, one, other, tables):
    card, lists = blocks[at]
    blocks[at] = card, {p.replace("ay", "ya") if p == one else p: t for p, t in lists.items()}


SLIPS = [
    pad_typed_twice, table_typed_twice, block_pasted_twice, card_left_untyped, list_left_untyped,
    line_slipped, ditto_for_a_duplicate, name_misspelt,
]  # fmt: skip


def scored(tables, path):
    """The winners and the warnings, or None if the sheet is refused."""
    with path.open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        for table, blocks in tables.items():
            sheet.writerow([f"Table {table}"])
            for card, lists in blocks:
                sheet.writerows(
                    [[card, *lists], *zip(card.replace(" ", ""), *lists.values(), strict=True), []]
                )
    try:
        result = scatterkit.score(path)
    except scatterkit.InputError:
        return None
    return result.winners["player"].tolist(), result.warnings


def measure(rounds):
    tally = Counter({"of those, in silence": 0})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "round1.csv")
        for seed in range(rounds):
            tables, chance, slip = valid_round(seed), random.Random(seed), SLIPS[seed % len(SLIPS)]
            winners, warnings = scored(tables, path)
            tally["right rounds with a warning"] += bool(warnings)
            tables = copy.deepcopy(tables)
            blocks = chance.choice(list(tables.values()))
            slip(
                blocks,
                chance.randrange(len(CARDS) - 2),
                *chance.sample(list(blocks[0][1]), 2),
                tables,
            )
            after = scored(tables, path)
            changed = not after or after[0] != winners
            tally["slips that changed a winner"] += changed
            if changed and after and after[1] == warnings:
                tally["of those, in silence"] += 1
                print(f"In silence: {slip.__name__} with seed {seed}")
    return tally


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    print(f"{count} rounds of {PLAYERS} players")
    for name, number in measure(count).items():
        print(f"{number:5} {name}")
