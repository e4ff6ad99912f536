"""Time whole commands, ours beside the baseline script, and print Markdown tables.

usage: python benchmarks/speed.py [--scale]     (Linux or macOS; takes some minutes)
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

SCATTERKIT = Path(sys.executable).with_name("scatterkit")
HERE = Path(__file__).resolve().parent
SCRIPT = [sys.executable, HERE / "baseline.py"]
FLOOR = [sys.executable, HERE / "floor.py"]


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


def make_round(players: int, table_size: int = 4) -> str:
    # In a process of its own: a child's peak memory starts from its parent's.
    name = f"{players}-at-{table_size}.xlsx"
    run(sys.executable, HERE / "rounds.py", name, players, table_size)
    return name


def print_pads(players: int) -> list[object]:
    """The command for a new event of three rounds."""
    Path("names.csv").write_text("\n".join(f"Guest {n}" for n in range(players)))
    run(SCATTERKIT, "new", f"cup{players}", "--players", "names.csv", "--rounds", 3, "--seed", 1)
    return [SCATTERKIT, "print-pads", "--event", f"cup{players}"]


def against_the_script() -> None:
    pads = print_pads(60)
    small, large = make_round(32), make_round(4000)
    score, csv = [SCATTERKIT, "score"], ["--format", "csv"]
    rows = [
        ("1,600 answers, standings", 15, [*score, small, *csv], [small], ["standings", small]),
        ("1,600 answers, all exports", 15, [*score, small], [small, "x.xlsx"], ["exports", small]),
        ("200,000 answers, standings", 3, [*score, large, *csv], [large], ["standings", large]),
        ("200,000 answers, all exports", 3, [*score, large], [large, "x.xlsx"], ["exports", large]),
        ("`print-pads`, 60 players and 3 rounds", 9, pads, [small], ["pads"]),
    ]
    print(
        "| work | runs | ours | the script | ratio | libraries alone | bare scorer | our memory |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for work, runs, command, files, part in rows:
        floors = ([*FLOOR, least, *part] for least in ("libraries", "scorer"))
        ours, theirs, *others = medians(runs, command, [*SCRIPT, *files], *floors)
        ratios = " | ".join(f"{cost.seconds / theirs.seconds:.2f}" for cost in (ours, *others))
        print(
            f"| {work} | {runs} | {ours.seconds:.2f} s | {theirs.seconds:.2f} s "
            f"| {ratios} | {ours.megabytes:.0f} MB |",
            flush=True,
        )


def growth() -> None:
    print("| all exports | 20,000 answers | 200,000 answers | time | memory |")
    print("|---|--:|--:|--:|--:|")
    for shape, size in (("tables of 4", 4), ("one table", 4000)):
        small, large = medians(
            3, *([SCATTERKIT, "score", make_round(n, size)] for n in (400, 4000))
        )
        costs = " | ".join(
            f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB" for cost in (small, large)
        )
        print(
            f"| {shape} | {costs} | ×{large.seconds / small.seconds:.1f} | "
            f"×{large.megabytes / small.megabytes:.1f} |"
        )


def the_rest() -> None:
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
    crowd, pads, cards = medians(
        3,
        [SCATTERKIT, "score", make_round(1000, 1000)],
        print_pads(600),
        [SCATTERKIT, "print-cards"],
    )
    print("\n| work | time |\n|---|--:|")
    print(f"| `--help` | {helping.seconds * 1000:.0f} ms |")
    print(f"| loading every word list | {(loaded.seconds - bare.seconds) * 1000:.0f} ms |")
    print(f"| one table of 1,000 players, all exports | {crowd.seconds:.1f} s |")
    print(f"| `print-pads`, 600 players | {pads.seconds:.1f} s |")
    print(f"| `print-cards`, the classic deck | {cards.seconds:.1f} s |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--scale", action="store_true", help="time growth and extremes instead")
    parts = (growth, the_rest) if parser.parse_args().scale else (against_the_script,)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        # An installed program has its bytecode, whatever this shell or checkout does about it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        os.environ["SCATTERKIT_FIT_MODEL"] = "none"
        for part in parts:
            part()
