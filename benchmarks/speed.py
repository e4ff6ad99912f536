"""Time whole processes, ours beside the baseline script's, and print Markdown tables.

usage: python benchmarks/speed.py     (Linux or macOS; takes some minutes)
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SCATTERKIT = Path(sys.executable).with_name("scatterkit")
HERE = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(*command: object) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(
        [*map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(
        time.perf_counter() - start,
        usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024),
    )


def medians(runs: int, *commands: list[object]) -> list[Cost]:
    """The commands take turns, so that a busy moment slows them alike."""
    turns = [[run(*command) for command in commands] for _ in range(runs)]
    return [
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*turns, strict=True)
    ]


def make_round(folder: Path, players: int, table_size: int) -> Path:
    # In a process of its own: a child's peak memory starts from its parent's.
    path = folder / f"{players}-at-{table_size}.xlsx"
    if not path.exists():
        run(sys.executable, HERE / "rounds.py", path, players, table_size)
    return path


def against_the_script(folder: Path) -> None:
    print("| work | ours | the script | ratio | target | our memory |\n|---|--:|--:|--:|--:|--:|")
    for players, runs, targets in ((32, 9, (1.0, 2.0)), (4000, 5, (0.33, 1.0))):
        sheet = make_round(folder, players, 4)
        jobs = [
            ("`--format csv`", ["--format", "csv"], []),
            ("all exports", [], [folder / "script.xlsx"]),
        ]
        for (work, flags, extra), target in zip(jobs, targets, strict=True):
            ours, theirs = medians(
                runs,
                [SCATTERKIT, "score", sheet, *flags],
                [sys.executable, HERE / "baseline.py", sheet, *extra],
            )
            print(
                f"| {players * 50:,} answers, "
                f"{work} | {ours.seconds:.2f} s | {theirs.seconds:.2f} s "
                f"| {ours.seconds / theirs.seconds:.2f} | {target} | {ours.megabytes:.0f} MB |"
            )


def growth(folder: Path) -> None:
    print(
        "\n| all exports | 20,000 answers | 200,000 answers | "
        "time | memory |\n|---|--:|--:|--:|--:|"
    )
    for shape, size in (("tables of 4", 4), ("one table", 4000)):
        small, large = medians(
            3, *([SCATTERKIT, "score", make_round(folder, n, size)] for n in (400, 4000))
        )
        costs = " | ".join(
            f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB" for cost in (small, large)
        )
        print(
            f"| {shape} | {costs} | ×{large.seconds / small.seconds:.1f} | "
            f"×{large.megabytes / small.megabytes:.1f} |"
        )


def the_rest(folder: Path) -> None:
    load = "from scatterkit.words import lexicon as x; "
    every_list = (
        "x.entry('a'); [*map(x.table, ['spellings', 'plurals', 'short-forms', 'phrases'])]; "
        "[*map(x.written, ['given', 'modern', 'famous', 'everyday'])]"
    )
    helping, bare, loaded = medians(
        15,
        [SCATTERKIT, "--help"],
        [sys.executable, "-c", load],
        [sys.executable, "-c", load + every_list],
    )
    (crowd,) = medians(3, [SCATTERKIT, "score", make_round(folder, 1000, 1000)])
    print("\n| work | time |\n|---|--:|")
    print(f"| `--help` | {helping.seconds * 1000:.0f} ms |")
    print(f"| loading every word list | {(loaded.seconds - bare.seconds) * 1000:.0f} ms |")
    print(f"| one table of 1,000 players, all exports | {crowd.seconds:.1f} s |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in (against_the_script, growth, the_rest):
            part(Path(scratch))
