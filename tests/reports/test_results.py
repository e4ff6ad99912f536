import csv
import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from organiser import HEADING, ROOT, SAMPLE, run, score, totals, write_csv, write_list
from pdf_reading import read_pages
from wcwidth import wcswidth

from scatterkit.game.verdicts import Status
from scatterkit.reports import workbook

AWKWARD = [
    "=SUM(A1)",
    "<b>",
    "Łukasz",
    "</script><img src=x>",
    "李小龙",
    "Ann\x1b[31m\uffff",
    "Wolfeschlegelstein " * 6 + "Jr",
]


def csv_rows(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def tab(name):
    heading, *rows = openpyxl.load_workbook("out/results.xlsx")[name].values
    return [dict(zip(heading, row, strict=True)) for row in rows]


def pdf_text(name):
    return " ".join(page.text for page in read_pages(Path("out", name).read_bytes()))


def summed(rows):
    sums = Counter()
    for row in rows:
        sums[row["player"]] += row["points"]
    return dict(sums)


def awkward_round():
    rows = [[1, name, "GO", 1, f"G{n} <i>&"] for n, name in enumerate(AWKWARD)]
    return write_csv(
        "round1.csv", [HEADING, *rows, [1, "=SUM(A1)", "GO", 2, "Oil"], [1, "<b>", "GO", 2, "=1+1"]]
    )


def test_the_sample_shows_every_rule_and_has_a_winner_at_each_table():
    result = score(SAMPLE)
    assert {answer["status"] for answer in result["answers"]} == {*Status} - {
        "not-a-word",
        "misspelt",
    }
    assert [game["totals"][game["winners"][0]] >= 25 for game in result["games"]] == [True] * 3
    assert result["warnings"] == []


@pytest.mark.parametrize("source", [SAMPLE, ROOT / "samples/library-cup"])
def test_every_format_agrees_on_every_total(source):
    result = score(source)
    terminal = run("score", source, "--out", "out").stdout
    expected = totals(result)
    assert {row["player"]: int(row["points"]) for row in csv_rows("out/standings.csv")} == expected
    assert run("score", source, "--format", "csv").stdout == Path("out/standings.csv").read_text(
        "utf-8-sig"
    )
    assert summed(tab("Standings")) == summed(tab("Games")) == summed(tab("Answers")) == expected
    page = re.sub(r"<[^>]*>", " ", Path("out/index.html").read_text("utf-8"))
    for row in result["standings"]:
        for text in (terminal, pdf_text("standings.pdf"), page):
            assert re.search(r"{rank}\s+{player}\s+{wins}\s+{points}\b".format(**row), text)
    winners = [(name, game["totals"][name]) for game in result["games"] for name in game["winners"]]
    assert [(row["player"], int(row["points"])) for row in csv_rows("out/winners.csv")] == winners
    assert [(row["player"], row["points"]) for row in tab("Winners")] == winners


def test_text_stays_text():
    done = run(
        "score", awkward_round(), "--out", "out", "--target", 1, "--marked-pads", "--certificates"
    )
    assert "\x1b" not in done.output
    assert max(map(wcswidth, done.stdout.splitlines())) <= 80
    assert "李小龙" in done.stderr  # the font lacks it
    assert csv_rows("out/standings.csv")[0]["player"] == "'=SUM(A1)"
    book = openpyxl.load_workbook("out/results.xlsx")
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {
        "s",
        "n",
        "inlineStr",
    }
    assert {"=SUM(A1)", "李小龙"} <= {row["player"] for row in tab("Standings")}
    for name in ("standings.pdf", "marked-pads.pdf"):
        assert all(player in pdf_text(name) for player in AWKWARD[:4])
    assert "=SUM(A1)" in pdf_text("certificates.pdf")


@pytest.mark.parametrize(("target", "mark"), [(2, "provisional"), (25, "unfinished")])
def test_unsettled_games_are_marked_everywhere(target, mark):
    write_list("Ana | MUG | 1 | Mickey Mouse\nBen | MUG | 1 | Milk")
    terminal = run(
        "score", "round1.csv", "--target", target, "--out", "out", "--marked-pads"
    ).stdout
    texts = [
        terminal,
        pdf_text("standings.pdf"),
        pdf_text("marked-pads.pdf"),
        tab("Winners")[0]["note"],
        csv_rows("out/winners.csv")[0]["note"],
    ]
    assert all(mark in text for text in texts)
    assert f'<span class="flag">{mark}' in Path("out/index.html").read_text("utf-8")
    assert csv_rows("out/standings.csv")[0][mark] in ("yes", "1")


def test_a_tab_that_is_too_long_is_split(monkeypatch):
    monkeypatch.setattr(workbook, "ROWS_IN_A_TAB", 400)
    run("score", SAMPLE, "--out", "out")
    assert summed(tab("Answers") + tab("Answers 2")) == totals(score(SAMPLE))
    sheet = openpyxl.load_workbook("out/results.xlsx")["Answers 2"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", sheet.dimensions)


def test_a_tab_holds_as_many_rows_as_excel_allows_below_a_heading():
    assert workbook.ROWS_IN_A_TAB == openpyxl.xml.constants.MAX_ROW - 1


def test_card_statistics_and_highlights():
    write_list("Ana | GO | 1 | Gum\nBen | GO | 1 | gum\nAna | GO | 2 | Olive Oyl*")
    run("score", "round1.csv", "--out", "out")
    (card,) = tab("Cards")
    assert [card[key] for key in ("blank_rate", "duplicate_rate", "mean_score", "most_common")] == [
        0.25,
        0.5,
        1,
        "gum (2)",
    ]
    assert [row["detail"] for row in tab("Highlights")] == [
        "2 points on GO",
        "50% of answers matched nobody",
        "1 bonus point",
    ]


def test_a_big_event_is_summarised_but_printed_whole():
    write_list("\n".join(f"P{n}@{n // 4 + 1} | GO | 1 | G{n}" for n in range(200)))
    assert len(run("score", "round1.csv", "--out", "out").stdout.splitlines()) < 60
    assert set(re.findall(r"P\d+", pdf_text("standings.pdf"))) == {f"P{n}" for n in range(200)}
