"""Failed and interrupted writes lose nothing, and output survives awkward surroundings."""

import errno
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner
from organiser import SAMPLE, made_once, refused, run, snapshot, write_csv, write_list

from scatterkit.cli.main import main

WRITES = {
    "results": ["score", "round1.csv", "--target", "1"],
    "pads": ["print-pads", "--event", "cup", "--paper", "letter"],
    "event": ["new", "deep/other", "--players", "names.csv"],
    "seating": ["seat", "--round", "2", "--event", "cup"],
    "rulings": ["review", "round1.csv"],
    "questions": ["review", "round1.csv", "--export", "q.xlsx"],
    "deck": ["deck", "new"],
}


@pytest.fixture
@made_once
def desk():
    write_list("Ana | MUG | 1 | Mango Moon*\nBen | MUG | 1 | Milk")
    write_csv("round1-rulings.csv", "answer | ruling\nMilk | accept")
    run("score", "round1.csv", "--marked-pads")
    run("new", "cup", "--players", write_csv("names.csv", "Ana\nBen"), "--rounds", 1, "--cards", 1)
    run("print-pads", "--event", "cup")


@pytest.mark.parametrize("kind", WRITES)
@pytest.mark.parametrize(
    ("step", "fault", "words"),
    [
        ("fsync", OSError(errno.ENOSPC, "full"), "disk is full"),
        ("replace", PermissionError(errno.EACCES, "busy"), "such as Excel"),
        ("replace", KeyboardInterrupt(), ""),
    ],
    ids=["full", "open", "interrupted"],
)
def test_a_failure_at_any_step_changes_nothing(desk, monkeypatch, kind, step, fault, words):
    monkeypatch.setattr("scatterkit.base.files._WINDOWS", False)  # or one refusal is waited out
    before, real = snapshot(), getattr(os, step)
    for failing in count():
        calls = count()

        def step_or_fail(*args, calls=calls, failing=failing):
            if next(calls) == failing:
                raise fault
            return real(*args)

        monkeypatch.setattr(os, step, step_or_fail)
        done = CliRunner().invoke(main, WRITES[kind], input="yq", catch_exceptions=False)
        if next(calls) <= failing:
            break
        assert words in done.output
        assert snapshot() == before
        assert not Path("deep").exists()
    assert failing > 0
    assert snapshot() != before


def test_scoring_again_touches_only_its_own_files(desk):
    Path("round1-results/notes.txt").write_text("mine")
    Path("round1-results/certificates.pdf").write_text("mine too")
    run("score", "round1.csv")
    names = {path.name for path in Path("round1-results").iterdir()}
    assert names - {
        "index.html",
        "results.xlsx",
        "standings.csv",
        "standings.pdf",
        "winners.csv",
    } == {"notes.txt", "certificates.pdf"}


def test_an_output_never_replaces_an_input():
    write_list("Ana | GO | 1 | Gum", "standings.csv")
    before = snapshot()
    assert "one of the inputs" in refused("score", "standings.csv", "--out", ".")
    assert snapshot() == before


@pytest.mark.parametrize("format_", ["table", "csv", "json"])
def test_a_windows_code_page_and_spaces(format_):
    command = [
        sys.executable,
        "-m",
        "scatterkit",
        "score",
        SAMPLE,
        "--format",
        format_,
        "--out",
        "my results",
    ]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True
    )
    assert {"table": b"?ukasz", "csv": "Łukasz".encode(), "json": b"\\u0141ukasz"}[
        format_
    ] in done.stdout


def test_a_name_that_the_system_refuses():
    assert "Check" in refused("score", "x" * 300 + ".csv")


def test_a_closed_pipe():
    command = [sys.executable, "-m", "scatterkit", "score", SAMPLE, "--out", "out"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert b"Error" not in child.stderr.read()
    assert Path("out/winners.csv").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_and_progress_on_a_terminal(no_color):
    import pexpect

    write_list("\n".join(f"P{n}@{n // 4} | GO | 1 | G{n}" for n in range(3004)))
    shown = pexpect.run(
        f"'{sys.executable}' -m scatterkit score round1.csv",
        env=os.environ | {"NO_COLOR": no_color},
        timeout=120,
    )
    assert (b"\x1b[33m" in shown) != bool(no_color)
    assert b"Scoring  [" in shown


@pytest.mark.parametrize(
    "args",
    [
        ["score"],
        ["score", "x.csv", "--target", "0"],
        ["seat"],
        ["print-pads", "--players", "p", "--copies", "2"],
    ],
)
def test_a_wrong_call_is_exit_2(args):
    assert "Usage" in run(*args, status=2).stderr
