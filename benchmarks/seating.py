"""Print a Markdown table of rematches and CPU seconds, each the worst over a few seeds.

Run it as `python benchmarks/seating.py`, or name the cases: `... seating.py 27/4/3 16/4/5`.
"""

import sys
import time

from scatterkit.seating import rematches, seat

SEEDS = (1, 2, 3)
TARGETS = ["16/4/5", "32/4/8", "24/4/6", "30/5/4", "60/6/5", "200/4/6"]
OTHERS = ["14/4/3", "27/4/3", "23/4/6", "29/4/8", "40/4/9", "58/6/5", "64/8/9", "5000/4/6"]
ZERO_MISSED = ["13/4/4", "42/4/11", "50/4/13"]
ZERO_IMPOSSIBLE = ["8/4/5", "12/4/6"]


def measure(case: str, seed: int) -> tuple[int, float]:
    count, table_size, rounds = map(int, case.split("/"))
    players = [f"Player {number}" for number in range(count)]
    started = time.process_time()
    seating = seat(players, table_size, rounds, seed)
    seconds = time.process_time() - started
    return rematches(seating), seconds


def main() -> None:
    print("| Players/table size/rounds | Rematches | CPU seconds |")
    print("| --- | ---: | ---: |")
    for case in sys.argv[1:] or TARGETS + OTHERS + ZERO_MISSED + ZERO_IMPOSSIBLE:
        counts, seconds = zip(*(measure(case, seed) for seed in SEEDS), strict=True)
        print(f"| {case} | {max(counts)} | {max(seconds):.2f} |", flush=True)


if __name__ == "__main__":
    main()
