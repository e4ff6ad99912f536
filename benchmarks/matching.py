"""Measure "the same answer" on labelled pairs, and on tables of six dealt from their words.

usage: python benchmarks/matching.py (FOLDER | pairs.tsv) [tune | held-out | all]

The file has the columns a, b, label, kind and source. A pair's half is fixed by a checksum of its
first answer, so every misspelling of one word falls in the same half.
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator

from labelled import LANGUAGE, Row, in_half, print_pairs, rows

from scatterkit.words.answer import Answer
from scatterkit.words.groups import group

GROUPS = {"plural": "plural", "near": "near", "typo_essay": "typo"}
PLAYED = ("semnet", "protoqa")  # the sources whose words people typed as answers
SLOTS, SEATS = 20_000, 6
VARIANT = 0.1  # the chance that a player writes one of a word's other recorded forms


def things(pairs: list[Row], half: str) -> dict[tuple[str, str], list[list[str]]]:
    """By source and letter, the one-word forms of each thing, the usual one first."""
    forms: dict[tuple[str, str], list[str]] = {}
    played = [row for row in pairs if row["source"].startswith(PLAYED)]
    for row in sorted(played, key=lambda row: (row["label"] != "same", row["kind"] == "typo_both")):
        a, b = ((row["source"], row[side].lower()) for side in "ab")
        one = forms.setdefault(a, [a[1]])
        other = forms.setdefault(b, [b[1]])
        if row["label"] == "same" and one is not other:
            one += other
            forms.update({(row["source"], form): one for form in other})
    shelves = defaultdict(list)
    for (source, word), found in forms.items():
        if word == found[0] and word.isalpha() and in_half(word, half):
            shelves[source, word[0]].append([form for form in found if form.isalpha()])
    return shelves


def slots(pairs: list[Row], half: str) -> Iterator[list[tuple[str, str]]]:
    """What each of six players meant and wrote. The file has no counts, so a word's popularity
    is taken from the number of ways in which people have been seen to write it."""
    chance = random.Random(1)
    shelves = list(things(pairs, half).values())
    for shelf in chance.choices(shelves, [sum(map(len, s)) for s in shelves], k=SLOTS):
        yield [
            (usual, chance.choice(others) if others and chance.random() < VARIANT else usual)
            for usual, *others in chance.choices(shelf, [len(f) for f in shelf], k=SEATS)
        ]


def print_tables(pairs: list[Row], half: str) -> None:
    questions = unaided = reviewed = 0
    for slot in slots(pairs, half):
        meaning = {text: meant for meant, text in slot}
        texts = sorted(meaning)
        answers = [Answer(text, LANGUAGE) for text in texts]
        numbers, doubts = group(answers, {}, plurals=True, english=True)
        ruled = {(i, j): meaning[texts[i]] == meaning[texts[j]] for (i, j), _, _ in doubts}
        after = group(answers, ruled, plurals=True, english=True)[0] if ruled else numbers
        questions += len(doubts)
        unaided += right_verdicts(slot, dict(zip(texts, numbers, strict=True)))
        reviewed += right_verdicts(slot, dict(zip(texts, after, strict=True)))
    total = SLOTS * SEATS
    print("\n| answers at tables of six | questions for 1,000 | right unaided | after review |")
    print("|--:|--:|--:|--:|")
    shares = f"{unaided / total:.2%} | {reviewed / total:.2%}"
    print(f"| {total:,} | {1000 * questions / total:.1f} | {shares} |")


def right_verdicts(slot: list[tuple[str, str]], numbers: dict[str, int]) -> int:
    truth = Counter(meant for meant, _ in slot)
    found = Counter(numbers[text] for _, text in slot)
    return sum((truth[meant] > 1) == (found[numbers[text]] > 1) for meant, text in slot)


def main(path: str, half: str = "held-out") -> None:
    kinds = defaultdict(list)
    for row in rows(path, "pairs.tsv", half):
        wider = (kind for start, kind in GROUPS.items() if row["kind"].startswith(start))
        kinds[next(wider, row["kind"])].append(row)
    print_pairs(kinds)
    print_tables(rows(path, "pairs.tsv", "all"), half)


if __name__ == "__main__":
    main(*sys.argv[1:])
