"""Nobody's work is lost when several people write at once."""

import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment
from organiser import (
    fill,
    first_seat_wins,
    refused,
    run,
    score,
    snapshot,
    typed,
    write_csv,
    write_list,
)

from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, InputError
from scatterkit.game.rulings import Call
from scatterkit.game.scores import Scores
from scatterkit.jobs import handouts
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.load import load_inputs
from scatterkit.jobs.request import Request


def start(*args, **streams):
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True} | streams
    return subprocess.Popen([sys.executable, *args], stderr=subprocess.DEVNULL, **streams)


def doubtful_round(size):
    write_list("\n".join(f"P{n}@{n // 2} | GO | 1 | {n} Gum" for n in range(size)))


def test_two_reviews_keep_every_ruling_that_they_call_saved():
    doubtful_round(40)
    judges = [start("-m", "scatterkit", "review", "round1.csv") for _ in range(2)]
    for judge in judges:
        judge.stdin.write("y" * 20 + "q")
        judge.stdin.flush()
    said = "".join(judge.communicate()[0] for judge in judges)
    saved = said.count("Saved: accept") + said.count("has just saved the same")
    # Where both answered one question at once, the later row takes the earlier one's place.
    kept = Path("round1-rulings.csv").read_text("utf-8").count("accept")
    assert saved == 40 and kept >= 20
    assert [q["answers"] for q in score("round1.csv")["review"]] == [
        [f"{n} Gum"] for n in range(kept, 40)
    ]


def test_a_judge_sees_anothers_rulings_and_undoes_only_their_own():
    doubtful_round(4)

    def now():
        inputs = load_inputs(Request([Path("round1.csv")]), Findings())
        return inputs, Scores(inputs.contest)

    one, other = Judge(now), Judge(now)
    for judge, question in zip((one, other), now()[1].questions, strict=False):
        judge.answer(question, Call.ACCEPT)
    one.undo()
    assert [q.answers[0] for q in now()[1].questions] == ["0 Gum", "2 Gum", "3 Gum"]


def test_the_lock_dies_with_its_process(monkeypatch):
    monkeypatch.setattr("scatterkit.base.locks.PATIENCE", 0.2)
    hold = (
        "import pathlib, scatterkit.base.locks as locks\n"
        "with locks.locked(pathlib.Path()): print(flush=True); input()"
    )
    with start("-c", hold) as holder:
        holder.stdout.readline()
        with pytest.raises(InputError, match="Another scatterkit"), locked(Path()):
            pass
        holder.kill()
    with locked(Path()):
        pass
    assert snapshot() == {}


def test_a_workbook_saved_during_print_pads_is_kept(monkeypatch):
    run("print-pads", "--seed", 1, "--cards", 1)
    draw = handouts.screen_html

    def save_meanwhile(*args, **options):
        fill("round1.xlsx", first_seat_wins)
        return draw(*args, **options)

    monkeypatch.setattr(handouts, "screen_html", save_meanwhile)
    assert "saved by another program" in refused("print-pads", "--seed", 1, "--cards", 1)
    assert typed(score("round1.xlsx"))


def test_a_comment_is_typing():
    run("print-pads", "--seed", 1, "--cards", 1)
    workbook = openpyxl.load_workbook("round1.xlsx")
    workbook.active["B5"].comment = Comment("Ask Ana", "Me")
    workbook.save("round1.xlsx")
    assert "never overwritten" in refused("print-pads", "--seed", 2, "--cards", 1)


def test_seat_keeps_the_organisers_own_column():
    run("new", "cup", "--players", write_csv("names.csv", "Ana\nBen\nCy\nDi"), "--table-size", 2)
    lines = Path("cup/seating.csv").read_text("utf-8-sig").splitlines()
    rows = [f"{line},{'by the door' * line.endswith('Ana')}" for line in lines[1:]]
    Path("cup/seating.csv").write_text("\n".join([lines[0] + ",access", *rows]))
    run("seat", "--round", 1, "--event", "cup")
    assert Path("cup/seating.csv").read_text("utf-8").count("Ana,by the door") == 3
