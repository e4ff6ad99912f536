"""How well the fit check finds off-clue answers and sheets, and how much it asks of the judge.

usage: python benchmarks/fit.py FIT [tune|held-out]
"""

import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from labelled import rows

from scatterkit.fit.likeness import Fit
from scatterkit.fit.meanings import Meanings
from scatterkit.fit.model import fit_model
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules, Unfinished
from scatterkit.game.rulings import Call
from scatterkit.game.scores import Contest, Scores
from scatterkit.game.tables import Line, Table, Turn

Pools = dict[str, list[tuple[str, int]]]  # each clue's answers, with how many people gave them
ROUNDS = 60


def pools_of(path: str, half: str, source: str, wanted: Callable[[int], bool]) -> Pools:
    pools = defaultdict(list)
    for row in rows(path, "answers.tsv", half):
        answer, people = row["answer"], int(row["people"])
        usable = answer[0].isalpha() and answer.split()[0] not in ("a", "an", "the")
        if row["source"] == source and row["label"] == "fits" and wanted(people) and usable:
            pools[row["clue"]].append((answer, people))
    return {clue: pool for clue, pool in pools.items() if len(pool) >= 20}


def off_clue(pools: Pools, clue: str, letter: str, chance: random.Random) -> str:
    own = {answer for answer, _ in pools[clue]}
    others = [a for pool in pools.values() for a, _ in pool if a[0] == letter and a not in own]
    return chance.choice(others) if others else ""


def one_table(pools: Pools, chance: random.Random, bluffs: float) -> Iterator[tuple[Turn, set]]:
    """Five answers each to five cards, dealt without replacement. Player 0 may be bluffing."""
    for number, clue in enumerate(chance.sample(sorted(pools), 5)):
        players = min(8, len(pools[clue]) // 5) if number else 4
        dealt = [answer for answer, _ in chance.sample(pools[clue], 5 * players)]
        off = {at for at in range(5) if chance.random() < bluffs}
        for at in off:
            dealt[at] = off_clue(pools, clue, dealt[at][0], chance)
        # So that no answer is wasted, each has a slot of its own.
        card = Card("".join(answer[:1] or "x" for answer in dealt).upper(), clue)
        lists = {
            str(p): tuple(Line(text if at // 5 == p else "") for at, text in enumerate(dealt))
            for p in range(players)
        }
        yield Turn("1", card, lists), {("0", at) for at in off if dealt[at]}


def finding(fit: Fit, name: str, pools: Pools) -> None:
    tally = Counter()
    for seed in range(ROUNDS * 5):
        for bluffs in (0.1, 0.5, 1):
            turns, offs = zip(*one_table(pools, random.Random(seed), bluffs), strict=True)
            (table,), _ = fit.checked([Table("1", "1", [], turns)])
            doubted = table.turns[0].doubted
            tally[bluffs] += "0" in doubted
            if bluffs == 0.1:
                tally["honest"] += len(doubted - {"0"})
                for turn, off in zip(table.turns, offs, strict=True):
                    tally["good"] += 5 * len(turn.lists) - len(off)
                    tally["asked"] += len(turn.unlikely - off)
                    tally["off"] += len(off)
                    tally["caught"] += len(turn.unlikely & off)
    shares = (
        tally["asked"] / tally["good"],
        tally["caught"] / tally["off"],
        tally["honest"] / (ROUNDS * 5 * 3),
        tally[0.5] / (ROUNDS * 5),
        tally[1] / (ROUNDS * 5),
    )
    print(f"| {name} | {len(pools)} | {' | '.join(f'{share:.1%}' for share in shares)} |")


def honest_round(pools: Pools, chance: random.Random) -> list[Table]:
    """32 players answer six cards of eight slots, each as often as people really do."""
    tables = [Table("1", str(t), [f"{t}.{seat}" for seat in range(4)], []) for t in range(8)]
    for clue in chance.sample(sorted(pools), 6):
        by_letter = defaultdict(list)
        for answer, people in pools[clue]:
            by_letter[answer[0]].append((answer, people**0.5))
        letters = sorted(by_letter, key=lambda letter: -len(by_letter[letter]))[:8]
        card = Card("".join(letters).upper(), clue)

        def answer(letter: str, by_letter: dict = by_letter) -> Line:
            texts, weights = zip(*by_letter[letter], strict=True)
            return Line(chance.choices(texts, weights)[0] if chance.random() < 0.85 else "-")

        for table in tables:
            table.turns.append(
                Turn("1", card, {p: tuple(map(answer, letters)) for p in table.players})
            )
    return tables


def judging(fit: Fit, name: str, pools: Pools) -> None:
    needed, asked = [], []
    for seed in range(ROUNDS // 3):
        tables, likeness = fit.checked(honest_round(pools, random.Random(seed)))
        rules = HouseRules(unfinished=Unfinished.LEADER_WINS)
        scores = Scores(Contest("", tables, rules, likeness=likeness))
        asked.append(len(scores.questions))
        while scores.provisional:
            first = scores.questions[0]
            rulings = [*scores.contest.rulings, first.ruled(Call(first.assumed))]
            scores = Scores(replace(scores.contest, rulings=rulings))
        needed.append(len(scores.contest.rulings))
    print(f"| {name} | {mean(asked):.0f} | {mean(needed):.1f} | {max(needed)} |")


def first_scoring(pools: Pools) -> None:
    texts = [answer for pool in pools.values() for answer, _ in pool][:1600]
    with tempfile.TemporaryDirectory() as empty:
        for run in ("first", "next"):
            with patch("scatterkit.fit.meanings.user_cache_path", return_value=Path(empty)):
                start = time.perf_counter()
                Fit(Meanings(fit_model())).meanings.of(texts)
            print(
                f"{len(texts):,} different answers, {run} time: {time.perf_counter() - start:.2f} s"
            )


def main(path: str, half: str = "held-out") -> None:
    closed, open_ = (pools_of(path, half, source, bool) for source in ("battig", "protoqa"))
    first_scoring(closed)
    fit = Fit(Meanings(fit_model()))
    print(
        "| answers | clues | good ones asked about | off-clue ones caught "
        "| honest sheets doubted | half off-clue | all off-clue |\n|---|--:|--:|--:|--:|--:|--:|"
    )
    finding(
        fit,
        "Closed clues, from ten or more people",
        pools_of(path, half, "battig", lambda n: n >= 10),
    )
    finding(fit, "Closed clues, rarer", pools_of(path, half, "battig", lambda n: n < 10))
    finding(fit, "Open clues", open_)
    print(
        "\n| round of 32 | questions | needed to settle every game | at most |\n|---|--:|--:|--:|"
    )
    judging(fit, "Closed clues", closed)
    judging(fit, "Open clues", open_)


if __name__ == "__main__":
    main(*sys.argv[1:])
